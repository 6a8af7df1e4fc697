package results

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// tableAt returns the table whose card holds an event's target.
func (c *tables) tableAt(event app.Event) (table report.Table, ok bool) {
	card := closest(event, ".table-card")
	rows, _ := c.store.Rows()
	if !card.Truthy() || rows.Stage != c.store.Selection().Stage {
		return table, false
	}
	index := dataInt(card, "table")
	at := slices.IndexFunc(rows.Tables.Tables, func(t report.Table) bool { return t.Index == index })
	if at < 0 {
		return table, false
	}
	return rows.Tables.Tables[at], true
}

func (c *tables) click(_ app.Context, event app.Event) {
	table, ok := c.tableAt(event)
	if !ok {
		return
	}
	if button := closest(event, "[data-action]"); button.Truthy() {
		c.act(button.Get("dataset").Get("action").String(), table, button)
	} else if row := closest(event, "tbody tr"); row.Truthy() && app.Window().Call("getSelection").Get("isCollapsed").Bool() {
		c.traceRow(table, row, false)
	}
}

func (c *tables) key(_ app.Context, event app.Event) {
	table, ok := c.tableAt(event)
	row := closest(event, "tbody tr")
	if !ok || !row.Truthy() {
		return
	}
	switch event.Get("key").String() {
	case "Enter", " ":
		event.PreventDefault()
		c.traceRow(table, row, true)
	case "Escape":
		if !c.store.View().Presenting { // There the presenter sees to it.
			c.store.CloseTrace()
		}
	default:
		rove(event, row, "ArrowUp", "ArrowDown")
	}
}

// traceRow opens a row's trace. A user of the keyboard is taken there too.
func (c *tables) traceRow(table report.Table, row app.Value, byKey bool) {
	if at := row.Get("sectionRowIndex").Int(); at < len(table.Rows) {
		c.store.TraceRecord(table.Rows[at].Record, func() {
			c.scrollTo(store.TracedRowSought)
			if byKey {
				c.store.Focus("#trace .trace-way")
			}
		})
	}
}

func (c *tables) act(action string, table report.Table, button app.Value) {
	switch action {
	case "previous":
		c.store.TurnRows(table, -1)
	case "next":
		c.store.TurnRows(table, 1)
	case "sort":
		c.store.SortRows(table, button.Get("cellIndex").Int()+1)
	case "enlarge":
		c.resized = table.Index
		c.store.Resize(table.Index)
	case "copy":
		rows, _ := c.store.Rows()
		copyTable(c.store, rows.Tables, table, button)
	case "download":
		download(c.store, protocol.Download, table.Index, table.Name, func() {})
	}
}

func (c *tables) downloadAll() {
	if !c.zipping {
		c.zipping = true
		download(c.store, protocol.Download, protocol.AllParts, "output.zip", func() {
			c.zipping = false
			c.Update()
		})
	}
}

// download saves under a name the file that the worker makes for a request. done is called either way.
func download[Request any](s *store.Store, call protocol.Call[Request, protocol.None], request Request, name string, done func()) {
	store.Order(s, call, request, downloadFailed, func(answer store.Answer[protocol.None]) {
		if answer.OK() {
			ui.Download(name, answer.Blobs[0])
		}
		done()
	})
}
