package app

import (
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
)

// chatLimit is the length past which chat tools cut a link.
const chatLimit = 2000

// share is the Share dialog's body. Only the user's own choice leaves the data out of a link.
type share struct {
	app.Compo
	Store *store.Store

	settingsOnly bool
	// presented makes links that open as a presentation.
	presented bool
	// links holds the worker's answers, by settingsOnly.
	links map[bool]store.Answer[string]
}

func (c *share) OnMount(app.Context) {
	c.Store.Listen(c, store.JobChanged|store.DataChanged, c.makeLinks)
	c.makeLinks()
}

func (c *share) makeLinks() {
	links := map[bool]store.Answer[string]{}
	c.links = links
	p := c.Store.Shared(c.presented)
	for _, settingsOnly := range []bool{true, false} {
		shared := p
		if settingsOnly {
			shared.Files = nil
		}
		insist(c.Store, protocol.Link, shared, func(answer store.Answer[string]) {
			links[settingsOnly] = answer
			c.Update()
		})
	}
	c.Update()
}

// insist asks the worker to pack a playground until it does, or gives the reason why it cannot.
func insist[Reply any](s *store.Store, call protocol.Call[protocol.Playground, Reply], p store.Playground, done func(store.Answer[Reply])) {
	store.AskWith(s, call, p.Request(), p.Files, func(answer store.Answer[Reply]) {
		if answer.Cancelled {
			insist(s, call, p, done)
		} else {
			done(answer)
		}
	})
}

func (c *share) Render() app.UI {
	p := c.Store.Playground()
	both, only := withData, settingsOnly
	if p.Job.Program != nil {
		both, only = withCode, codeOnly
	}
	choices := app.Div().Class("choices").Role("radiogroup").Aria("label", ui.T(shareWhat)).Body(
		c.choice("share-with-data", false, both, ui.T(withDataHelp, len(p.Files), ui.Size(p.Size()))),
		c.choice("share-settings-only", true, only, ui.T(settingsOnlyHelp)),
	)
	return app.Div().Class("stack").Body(
		app.P().Class("muted").Text(ui.T(shareIntro)),
		ui.If(len(p.Files) > 0, choices),
		&ui.Checkbox{Label: ui.T(openPresented), Checked: c.presented, Attrs: ui.Attrs{"id": "share-presented"}, OnChange: func(checked bool) {
			c.presented = checked
			c.makeLinks()
		}},
		c.link(),
		app.H3().Class("dialog-section").Text(ui.T(shareAsFile)),
		app.Div().Class("share-row").Body(
			app.P().Class("muted").Text(ui.T(shareAsFileHelp)),
			ui.Button(ui.T(saveFile), func() { savePlayground(c.Store) }).ID("share-save"),
		),
		c.embedding(),
	)
}

func (c *share) choice(id string, only bool, label message.Template, help string) app.UI {
	return app.Label().Class("choice").Body(
		app.Input().Type("radio").Name("share-what").ID(id).Checked(c.settingsOnly == only).
			OnChange(func(app.Context, app.Event) { c.settingsOnly = only }, only),
		app.Strong().Text(ui.T(label)),
		app.Span().Class("muted").Text(help),
	)
}

func (c *share) link() app.UI {
	answer, answered := c.links[c.settingsOnly]
	status := app.P().ID("share-length").Role("status")
	var row app.UI
	switch address := browser.Address() + "#" + answer.Value; {
	case !answered:
		status.Class("muted").Text(ui.T(makingLink))
	case !answer.OK():
		status.Class("callout").Text(ui.Say(answer.Problems[0].Text))
	default:
		row = copyRow("share-link", linkLabel, copyLink, "primary", address)
		status.Class("muted").Text(ui.T(linkLength, len(address)))
		if len(address) > chatLimit {
			status = app.P().ID("share-length").Role("status").Class("callout").Text(ui.T(linkTooLong, len(address), chatLimit))
		}
	}
	return app.Div().Class("stack").Body(app.Div().Body(row), status)
}

func (c *share) embedding() app.UI {
	answer, answered := c.links[c.settingsOnly]
	if !answered || !answer.OK() {
		return nil
	}
	snippet := `<iframe src="` + html.EscapeString(browser.Address()+"?embed#"+answer.Value) + `" title="` + productName +
		`" width="100%" height="600" loading="lazy" allowfullscreen style="border:1px solid #ccc"></iframe>`
	return app.Div().Class("stack").Body(
		app.H3().Class("dialog-section").Text(ui.T(embedTitle)),
		copyRow("share-embed", embedTitle, copySnippet, "", snippet),
	)
}

// copyRow shows a text that is selected whole by a click, beside a button that copies it.
func copyRow(id string, label, action message.Template, class, text string) app.UI {
	return app.Div().Class("share-row").Body(
		app.Input().ID(id).Class("mono").ReadOnly(true).Value(text).Aria("label", ui.T(label)).
			OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		&ui.CopyButton{ID: id + "-copy", Class: class, Label: ui.T(action), Text: text},
	)
}
