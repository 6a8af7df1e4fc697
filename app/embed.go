package app

import (
	"cmp"
	"reflect"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// editedParameter in an address says that its link holds edits made in an embed, which the full page must save.
const editedParameter = "edited"

// embedBar stands in for the header in the embed view.
type embedBar struct {
	app.Compo
	Store *store.Store

	// fragment holds linked, the last playground that a link was made of. opened is how the page's own link was first shown.
	fragment string
	linked   store.Playground
	opened   *job.View
}

func (e *embedBar) OnMount(app.Context) {
	e.Store.Watch(e, store.JobChanged|store.DataChanged)
	e.Store.Listen(e, store.Opened, func() { e.opened = e.Store.Shared(false).Job.View })
	// The address is kept ready, because a link's context menu, and dragging it, wait for nothing.
	e.Store.Listen(e, store.ResultChanged|store.ViewChanged|store.SelectionChanged|store.PinsChanged, func() {
		if e.untouched() {
			e.Update()
		} else {
			e.link(func(message.Problems) {})
		}
	})
}

// untouched reports whether the page's own link still tells all that is on show.
func (e *embedBar) untouched() bool {
	return e.Store.Playground().Unedited && reflect.DeepEqual(e.Store.Shared(false).Job.View, e.opened)
}

func (e *embedBar) Render() app.UI {
	return app.Header().Class("top").Body(
		app.H1().Class("embed-title").Text(message.Clip(cmp.Or(e.Store.Job().Title, productName))),
		historyButtons(e.Store),
		app.A().ID("full-page").Class("button").Href(e.address()).Target("_blank").
			OnClick(e.open).On("auxclick", e.open).Text(ui.T(openFullPage)),
	)
}

// address returns that of the full page, with the embed's language and theme, and the reader's edits.
func (e *embedBar) address() string {
	query := browser.Query()
	query.Call("delete", "embed")
	if e.untouched() || e.fragment == "" {
		return browser.AddressWith(query, browser.Fragment())
	}
	if !e.Store.Playground().Unedited {
		query.Call("set", editedParameter, "")
	}
	return browser.AddressWith(query, e.fragment)
}

// link brings the address up to date, and then calls done, with the reason if the edits do not fit in a link.
func (e *embedBar) link(done func(message.Problems)) {
	p := e.Store.Shared(false)
	if store.SameFiles(p.Files, e.linked.Files) && reflect.DeepEqual(p.Job, e.linked.Job) {
		e.Update()
		done(nil)
		return
	}
	insist(e.Store, protocol.Link, p, func(answer store.Answer[string]) {
		if answer.OK() {
			e.fragment, e.linked = answer.Value, p
			e.Update()
		}
		done(answer.Problems)
	})
}

// open follows the link once it has the very last edit. Without edits the browser follows it.
func (e *embedBar) open(_ app.Context, event app.Event) {
	const middleButton = 1
	if e.untouched() || event.Get("button").Int() > middleButton {
		return
	}
	event.PreventDefault()
	e.link(func(problems message.Problems) {
		e.Store.Report(noFullPage, problems)
		if problems == nil {
			app.Window().Call("open", e.address(), "_blank", "noopener")
		}
	})
}
