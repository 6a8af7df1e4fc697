package results

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// trace shows the selected record's way through the job. It sticks to the foot of the window.
type trace struct {
	app.Compo
	store *store.Store
}

func (c *trace) OnMount(app.Context) {
	c.store.Watch(c, store.TraceChanged)
	c.store.Listen(c, store.TraceChanged, func() {
		// The tables scroll their rows clear of the trace by this.
		c.store.With("#trace", func(dock app.Value) {
			height := strconv.Itoa(dock.Get("offsetHeight").Int()) + "px"
			dock.Get("parentElement").Get("style").Call("setProperty", "--trace-height", height)
		})
	})
}

// offerKeyBoxes opens the trace with a box for each field of the key, the first ones filled with texts.
func offerKeyBoxes(s *store.Store, texts ...string) {
	s.TraceKey(texts)
	s.Focus("#trace input")
}

// dismiss closes the trace, and gives the focus back to where it came from.
func (c *trace) dismiss() {
	back := browser.Document().Call("querySelector", "#tables tr[aria-current]")
	if !back.Truthy() || c.store.Trace().Key != nil {
		back = app.Window().GetElementByID("trace-key")
	}
	if !back.Call("checkVisibility").Bool() {
		back = browser.Document().Call("querySelector", `.view:not([hidden]) [tabindex="0"]`)
	}
	if !back.Truthy() {
		back = app.Window().GetElementByID("present")
	}
	back.Call("focus", map[string]any{"preventScroll": true})
	c.store.CloseTrace()
}

func (c *trace) showRow() {
	c.store.ShowView(job.TablesView)
	c.store.ShowTracedRow()
}

// tracedRow returns the place among a table's rows of the one that is traced, or -1.
func tracedRow(t *store.Trace, stage report.Stage, table report.Table) int {
	if t == nil || t.Way == nil || t.Way.Hypothetical {
		return -1
	}
	switch way := t.Way; {
	case stage != report.OutputStage || table.SortedBy != 0:
		return slices.IndexFunc(table.Rows, func(row report.Row) bool { return row.Record == way.Record })
	case way.Partition == table.Index && way.OutputRow >= table.Offset && way.OutputRow < table.Offset+int64(len(table.Rows)):
		return int(way.OutputRow - table.Offset)
	default:
		return -1
	}
}

func (c *trace) Render() app.UI {
	t := c.store.Trace()
	if t == nil || !c.store.Result().Mapped() || t.Key == nil && t.Way == nil && t.Problems == nil {
		return nothing()
	}
	var steps []app.UI
	colour := -1
	if t.Way != nil {
		if steps = ui.Each(t.Way.Steps, c.step); c.arrives(t) {
			colour = t.Way.Partition
		}
	}
	return app.Section().ID("trace").Class("card", ui.PartitionClass(colour)).Aria("label", ui.T(traceLabel)).OnKeyDown(c.key).Body(
		app.Div().Class("card-head").Body(
			app.H2().Text(c.title(t)),
			ui.Button(ui.T(showTheRow), c.showRow).ID("trace-show-row").Class("small", "link").Hidden(t.Way == nil || t.Way.OutputRow < 0),
			ui.IconButton("close", ui.T(closeTrace), c.dismiss).ID("trace-close").Class("small", "quiet"),
		),
		app.Div().Class("trace-way").TabIndex(0).Attr("role", "status").Aria("label", ui.T(traceLabel)).Body(
			app.Ol().Body(steps...),
			when(t.Way == nil && c.store.Status().Cancelled, func() app.UI { return app.P().Text(ui.T(needsRun)) }),
			when(t.Problems != nil, func() app.UI { return problemList(t.Problems, nil) }),
		),
		// The boxes come last, where they stay put as the way above them grows and shrinks.
		app.Div().Class("trace-key").Hidden(t.Key == nil).Body(ui.Each(t.Key, c.keyBox)...),
	)
}

// arrives reports whether the way ends in a partition that exists.
func (c *trace) arrives(t *store.Trace) bool {
	return !t.Way.Threw && t.Way.Partition >= 0 && t.Way.Partition < len(c.store.Result().Summary.Loads.MapOutputRecords)
}

func (c *trace) title(t *store.Trace) string {
	if t.Way == nil {
		if t.Key != nil {
			return ui.T(typeAKey)
		}
		return ui.T(traceLabel)
	}
	result := c.store.Result()
	name := report.PartName(t.Way.Partition, result.Summary.MapOnly)
	switch {
	case !c.arrives(t) && t.Way.Hypothetical:
		return ui.T(wouldFail)
	case !c.arrives(t):
		return ui.T(whyItFails)
	case t.Way.Hypothetical:
		return ui.T(wouldGoTo, name)
	case t.Way.OutputRow < 0:
		return ui.T(whyHeadedFor, name)
	default:
		return ui.T(whyIn, name)
	}
}

func (c *trace) keyBox(at int, text string) app.UI {
	field := c.store.Trace().Job.Map.Key[at]
	return app.Label().Attr("translate", "no").Body(app.Text(field.Name), &ui.Input{
		Value: text,
		Attrs: ui.Attrs{"id": "trace-key-" + strconv.Itoa(at), "class": "mono", "placeholder": ui.T(anyValue)},
		OnInput: func(text string) {
			key := slices.Clone(c.store.Trace().Key)
			key[at] = text
			c.store.TraceKey(key)
		},
	})
}

func (c *trace) key(_ app.Context, event app.Event) {
	switch {
	case ui.Pressed(event, "Escape"):
		event.PreventDefault()
		c.dismiss()
	case ui.Pressed(event, "Enter") && closest(event, "input").Truthy():
		c.store.ShowTracedRow()
	}
}

func (c *trace) step(_ int, step report.Step) app.UI {
	value := ui.Say(step.Value)
	if c.store.Program() == nil && (step.Stage == report.InputStage || step.Stage == report.MapStage) {
		value = visible(value)
	}
	parts := []app.UI{app.Span().Text(ui.Say(step.Title)), app.Code().Text(value)}
	if step.Source != nil && step.Source.File != "" {
		parts = append(parts, sourceLink(c.store, step.Source))
	}
	if link := step.Link; link != nil {
		parts = append(parts, ui.Button(ui.Say(link.Label), func() { c.store.FollowLink(*link) }, link.Job, link.Record).Class("small", "trace-link"))
	}
	return app.Li().DataSet("step", string(step.Stage)).Body(parts...)
}
