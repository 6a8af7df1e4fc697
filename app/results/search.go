package results

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// listedMatches bounds the matches on show.
const listedMatches = 20

// search finds keys in every partition. It is a part of tables, which draws it in its toolbar.
type search struct {
	store  *store.Store
	redraw func()

	query    string
	question store.Question
	// found is the answer to the query answered. It is nil until the worker has given one.
	found    *report.Matches
	answered string
	// eager is set if Enter came before the answer.
	eager bool
}

func (c *search) box() app.UI {
	return &ui.Input{
		Value: c.query, OnInput: c.find, Events: ui.Events{"keydown": c.key},
		Attrs: ui.Attrs{"id": "search", "type": "search", "placeholder": ui.T(searchLabel), "aria-label": ui.T(searchLabel)},
	}
}

func (c *search) find(query string) {
	c.query, c.eager = query, false
	if strings.TrimSpace(query) == "" || !c.store.Result().Succeeded() || c.store.Stale() {
		c.question.Drop()
		c.found = nil
		return
	}
	store.Inquire(c.store, &c.question, protocol.Search, query, func(answer store.Answer[report.Matches]) {
		c.store.Report(searchFailed, answer.Problems)
		c.found, c.answered = &answer.Value, query
		c.redraw()
		if c.eager {
			c.take(0)
		}
	})
}

func (c *search) key(_ app.Context, event app.Event) {
	if !ui.Pressed(event, "Enter") {
		return
	}
	if c.eager = c.question.Waiting(); !c.eager {
		c.take(0)
	}
}

// take turns to a match and traces it. With no match, it traces the query as a key.
func (c *search) take(at int) {
	switch {
	case c.found == nil:
	case at < len(c.found.Matches):
		c.store.TraceRecord(c.found.Matches[at].Record, c.store.ShowTracedRow)
	default:
		offerKeyBoxes(c.store, c.query)
	}
}

func (c *search) matchList() app.UI {
	list := app.Div().ID("matches")
	if c.store.Status().Cancelled && c.query != "" {
		return list.Body(app.Span().Attr("role", "status").Text(ui.T(needsRun)))
	}
	if c.found == nil || c.answered != c.query && !c.question.Waiting() {
		return list.Hidden(true)
	}
	matches := c.found.Matches[:min(len(c.found.Matches), listedMatches)]
	count := ui.T(matchCount, c.found.Total)
	if int64(len(matches)) < c.found.Total {
		count = ui.T(firstMatches, len(matches), c.found.Total)
	}
	buttons := ui.Each(matches, func(at int, match report.Match) app.UI {
		return ui.Button("", func() { c.take(at) }, at).Class("small", "match").Body(
			app.Code().Text(visible(match.Key)),
			ui.Swatch(match.Partition),
			app.Span().Class("muted").Text(ui.Own(inPartition, match.Partition)),
		)
	})
	if len(matches) == 0 {
		count = ui.T(noMatch, visible(message.Clip(c.query)))
		buttons = append(buttons, ui.Button(ui.T(whereWouldItGo), func() { c.take(0) }).Class("small"))
	}
	return list.Body(append([]app.UI{app.Span().Attr("role", "status").Text(count)}, buttons...)...)
}
