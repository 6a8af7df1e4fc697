package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// link is a button that looks like a link.
func link(label string, onClick func()) app.HTMLButton {
	return ui.Button(label, onClick).Class("link", "pushed")
}

func row(children ...app.UI) app.HTMLDiv { return app.Div().Class("line").Body(children...) }

// group holds what comes and goes. go-app matches children by their place, so a control whose place shifts would
// lose the focus.
func group(children ...app.UI) app.HTMLDiv { return app.Div().Class("group").Body(children...) }

func labelled(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("labelled").Body(app.Span().Text(label), control)
}

func hint(text string) app.HTMLP { return app.P().Class("hint").Text(text) }

func remark(_ int, text message.Text) app.UI { return app.P().Class("remark").Text(ui.Say(text)) }

func subhead(text message.Template, note string) app.UI {
	return app.H3().Class("subhead", "explained").Body(app.Text(ui.T(text)), app.Span().Class("muted").Body(ui.Explained(note)...))
}

// chip is the inside of a small label: a name, and a quieter detail.
func chip(name, detail string) []app.UI {
	if detail != "" {
		detail = " " + detail
	}
	return []app.UI{app.Text(name), app.Span().Class("muted").Text(detail)}
}

// maxChips is how many chips of one list are shown.
const maxChips = 12

// chips draws up to limit of a list's chips, and counts the rest.
func chips(count, limit int, draw func(at int) app.UI) []app.UI {
	var drawn []app.UI
	for at := range min(count, limit) {
		drawn = append(drawn, draw(at))
	}
	if count > limit {
		drawn = append(drawn, app.Span().Class("muted").Text(ui.T(andMore, count-limit)))
	}
	return drawn
}

// tags puts a label before some chips.
func tags(label message.Template, chips []app.UI) app.HTMLDiv {
	return app.Div().Class("tags").Body(append([]app.UI{app.Span().Class("muted").Text(ui.T(label))}, chips...)...)
}

// settingChip is a chip that leads to a setting's control.
func (f *form) settingChip(path, name, detail string) app.HTMLButton {
	button := app.Button().Type("button").Class("tag").Body(chip(name, detail)...).
		OnClick(func(app.Context, app.Event) { f.reveal(path) }, path)
	if slices.ContainsFunc(f.problems, func(p *message.Problem) bool { return within(p.Field, path) }) {
		button.Class("faulty")
	}
	return button
}

// variables lists what some code can use.
func variables(fields []job.Field) app.UI {
	list := tags(inScope, ui.Each(fields, func(_ int, field job.Field) app.UI {
		return app.Code().Class("tag").Body(chip(field.Name, string(field.Type))...)
	})).Class("variables").Role("group").Aria("label", ui.T(inScope))
	if len(fields) > maxChips {
		list.Class("scrolling").TabIndex(0)
	}
	return list
}

// pageSize is how many rows of a list are drawn at a time.
const pageSize = 20

// list draws one page of a list's rows, and a pager if there are more.
func (f *form) list(path string, total, size int, draw func(at int) app.UI) app.HTMLDiv {
	from := max(min(f.paged[path], total-1), 0) / size * size
	to := min(from+size, total)
	var rows []app.UI
	for at := from; at < to; at++ {
		rows = append(rows, draw(at))
	}
	var pager app.UI
	if total > size {
		turn := func(icon string, label message.Template, to int) app.UI {
			return ui.IconButton(icon, ui.T(label), func() {
				if to >= 0 && to < total {
					f.paged[path] = to
					f.store.Draw()
				}
			}, path, to, total).Class("small", "quiet").Aria("disabled", to < 0 || to >= total).DataSet("action", icon+" "+path)
		}
		pager = app.Div().Class("list-pager").Body(
			app.Span().Class("muted").Text(ui.T(pageOf, from+1, to, total)),
			turn("previous", previousPage, from-size), turn("next", nextPage, to),
		)
	}
	return group(group(rows...).Class("list-rows"), pager)
}

// visible writes text so that spaces at its ends, and control characters, can be seen.
func visible(text string) string {
	if text != strings.TrimSpace(text) || text == "" || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }) {
		text = strconv.Quote(text)
	}
	return message.Clip(text)
}
