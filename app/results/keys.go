package results

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// keysPerPage is how many of the heaviest keys the table shows at once.
const keysPerPage = 10

// keys is the view of how keys load the partitions, and of what would help.
type keys struct {
	app.Compo
	store *store.Store

	question store.Question
	workload report.Workload
	problems message.Problems
	// plotWidth is how many pixels the chart had when the workload came.
	plotWidth float64

	// What the user has chosen. measure is empty until then.
	measure  string
	remedy   report.RemedyKind
	recipe   string
	order    keyOrder
	reversed bool
	offset   int
}

type keyOrder int

const (
	byLoad keyOrder = iota
	byText
	byPartition
)

const inRecords, inBytes = "records", "bytes"

func (c *keys) OnMount(app.Context) {
	c.store.Watch(c, 0)
	c.store.Listen(c, store.ResultChanged|store.ViewChanged, c.ask)
	c.ask()
}

// ask fetches the workload, but only while it is on show.
func (c *keys) ask() {
	c.Update()
	if c.store.View().Name != job.KeysView || !c.store.Result().Succeeded() {
		c.question.Drop()
		c.workload, c.problems = report.Workload{}, nil
		return
	}
	bytes := c.measure == inBytes || c.measure == "" && c.store.Result().Form.Scale.Bytes != nil
	store.Inquire(c.store, &c.question, protocol.Workload, bytes, func(answer store.Answer[report.Workload]) {
		c.workload, c.problems = answer.Value, answer.Problems
		const padding = 30
		c.plotWidth = c.JSValue().Get("clientWidth").Float() - padding
		if c.offset >= len(c.workload.Keys) {
			c.offset = 0
		}
		c.Update()
	})
}

// amount writes a load in the workload's unit.
func (c *keys) amount(load int64) string {
	if c.workload.InBytes {
		return ui.Size(load)
	}
	return message.Count(load)
}

func (c *keys) Render() app.UI {
	w := &c.workload
	measure := cmp.Or(c.measure, inRecords)
	if w.InBytes {
		measure = cmp.Or(c.measure, inBytes)
	}
	parts := []app.UI{app.Div().Class("toolbar").Body(&ui.Select{
		Value: measure, Options: []ui.Option{{Value: inRecords, Label: ui.T(recordsUnit)}, {Value: inBytes, Label: ui.T(bytesUnit)}},
		Attrs: ui.Attrs{"id": "keys-measure", "aria-label": ui.T(measureLabel)},
		OnChange: func(measure string) {
			c.measure = measure
			c.ask()
		},
	})}
	switch {
	case len(c.problems) > 0:
		parts = append(parts, problemList(c.problems, nil))
	case len(w.Keys) > 0:
		remedy := c.chosen()
		parts = append(parts, c.chartCard(remedy), app.Div().Class("keys-columns").Body(c.table(remedy), c.remedies(remedy)), c.recipes(remedy))
	case !c.question.Waiting():
		parts = append(parts, app.P().Class("muted").Text(ui.T(noKeys)))
	}
	return app.Section().ID("keys").Aria("busy", c.question.Waiting()).Body(parts...)
}

// keyName writes a key so that null, the empty key and the word "null" all look different.
func keyName(key report.Key) (text, class string) {
	switch {
	case key.Key == nil:
		return ui.T(nullKey), "unnamed"
	case *key.Key == "":
		return ui.T(emptyCell), "unnamed"
	default:
		return visible(*key.Key), "named"
	}
}

// keyColour gives each hot key, by its rank, a colour of its own.
func (c *keys) keyColour(rank int) string {
	if rank >= c.workload.Hot {
		rank = -1
	}
	return ui.PartitionClass(rank)
}

// ranks returns the places of the keys among the heaviest, in the table's order.
func (c *keys) ranks() []int {
	list := c.workload.Keys
	ranks := column.Indexes(len(list))
	slices.SortStableFunc(ranks, func(a, b int) int {
		switch c.order {
		case byText:
			x, y := job.Or(list[a].Key, ""), job.Or(list[b].Key, "")
			m, notNumber := strconv.ParseFloat(x, 64)
			n, neither := strconv.ParseFloat(y, 64)
			if (notNumber == nil) != (neither == nil) { // Numbers go first, by their value.
				return cmp.Compare(strconv.FormatBool(notNumber != nil), strconv.FormatBool(neither != nil))
			}
			return cmp.Or(cmp.Compare(m, n), cmp.Compare(x, y))
		case byPartition:
			return list[a].Partition - list[b].Partition
		default:
			return a - b
		}
	})
	if c.reversed {
		slices.Reverse(ranks)
	}
	return ranks
}

func (c *keys) heading(label message.Template, order keyOrder) app.UI {
	cell := app.Th().Scope("col")
	if order == c.order {
		direction := "ascending"
		if c.reversed != (order == byLoad) {
			direction = "descending"
		}
		cell.Aria("sort", direction)
	}
	return cell.Body(ui.Button(ui.Own(label), func() {
		c.order, c.reversed, c.offset = order, order == c.order && !c.reversed, 0
		c.Update()
	}, order).Class("quiet", "small"))
}

func (c *keys) table(remedy *report.Remedy) app.UI {
	w, unit := &c.workload, recordsUnit
	if w.InBytes {
		unit = bytesUnit
	}
	total := float64(max(report.Total(w.Loads), 1))
	unsalted, last := remedy == nil || remedy.Salts == nil, min(c.offset+keysPerPage, len(w.Keys))
	rows := ui.Each(c.ranks()[c.offset:last], func(_, rank int) app.UI {
		key, salts := w.Keys[rank], "–"
		if !unsalted && rank < len(remedy.Salts) && remedy.Salts[rank] > 1 {
			salts = message.Count(int64(remedy.Salts[rank]))
		}
		name, class := keyName(key)
		return app.Tr().Body(
			app.Td().Class(class).Title(name).Text(name),
			app.Td().Text(c.amount(key.Load)),
			app.Td().Class("share", c.keyColour(rank)).Body(
				svg("svg").Aria("hidden", true).Body(svg("rect").Attr("rx", "2").Attr("height", "100%").
					Attr("width", percent(max(float64(key.Load)/float64(max(w.Keys[0].Load, 1)), 0.02)))),
				app.Text(percent(float64(key.Load)/total)),
			),
			app.Td().Text(key.Partition),
			app.Td().Hidden(unsalted).Text(salts),
		)
	})
	turn := func(action string, label message.Template, by int) app.UI {
		to := c.offset + by
		exists := to >= 0 && to < len(w.Keys)
		return pageButton(action, ui.T(label), exists).OnClick(func(app.Context, app.Event) {
			if exists {
				c.offset = to
				c.Update()
			}
		}, to, exists)
	}
	return app.Div().ID("heaviest").Class("card").Body(
		app.H2().Text(ui.T(heaviestTitle)),
		app.Table().Body(
			app.THead().Body(app.Tr().Body(
				c.heading(keyHeading, byText), c.heading(unit, byLoad), app.Th().Scope("col").Text(ui.T(shareHeading)),
				c.heading(partitionHeading, byPartition), app.Th().Scope("col").Hidden(unsalted).Text(ui.T(saltsHeading)),
			)),
			app.TBody().Body(rows...),
		),
		app.Div().Class("card-head").Body(
			app.P().Class("muted").Text(ui.T(keysShown, c.offset+1, last, len(w.Keys), w.Groups)),
			turn("previous", earlierKeys, -keysPerPage), turn("next", laterKeys, keysPerPage),
		),
	)
}
