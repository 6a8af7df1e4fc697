package form

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// move is a value whose new partition is being typed. It is shown for as long as job is the present one.
type move struct {
	job       *job.Job
	rule, at  int
	partition string
}

// movePath names the box for the new partition, as if it were a setting.
const movePath = "partition.move"

func gripPath(rule, at int) string { return valuePath(rule, at) + ".grip" }

// grip is a value's handle. It can be dragged, moved by the arrow keys, or pressed to type a partition. It is no
// button element, which Firefox would not let be dragged.
func (f *form) grip(rule, at int) app.UI {
	current := func() (string, int) {
		r := f.job().Partition.Rules[rule]
		return r.Equals[at], r.Partition
	}
	ask := func() {
		_, partition := current()
		f.mapping.moving = &move{job: f.job(), rule: rule, at: at, partition: strconv.Itoa(partition)}
		f.reveal(movePath)
	}
	value, _ := current()
	return app.Span().Class("grip").Role("button").TabIndex(0).Draggable(true).DataSet("field", gripPath(rule, at)).
		Aria("label", ui.T(moveValue, visible(value))).Title(ui.T(moveValueHint)).Body(ui.Icon("grip")).
		OnClick(func(app.Context, app.Event) { ask() }, rule, at).
		OnDragStart(func(_ app.Context, e app.Event) {
			value, _ := current()
			f.beginDrag(e, value)
		}, rule, at).
		OnKeyDown(func(_ app.Context, e app.Event) {
			switch value, partition := current(); e.Get("key").String() {
			case "Enter", " ":
				ask()
			case "ArrowUp":
				f.moveByKey(value, partition-1)
			case "ArrowDown":
				f.moveByKey(value, partition+1)
			default:
				return
			}
			e.PreventDefault()
		}, rule, at)
}

func (f *form) moveByKey(value string, partition int) {
	if partition >= 0 && partition < max(f.job().Reducers, 2) {
		f.reveal(f.moveValue(value, partition))
	}
}

// moveValue sends a value to a partition, says so, and returns the path of the value's grip.
func (f *form) moveValue(value string, partition int) string {
	var rule int
	f.store.EditForm("", func(j *job.Job) { rule = edit.MoveValue(j, value, partition) })
	f.advice = advice{job: f.job(), remarks: []message.Text{valueMoved.With(visible(value), partition)}}
	return gripPath(rule, len(f.job().Partition.Rules[rule].Equals)-1)
}

// mover asks where a value of this rule should go, if its grip was pressed.
func (f *form) mover(rule int) app.UI {
	m := f.mapping.moving
	if m == nil || m.rule != rule || m.job != f.job() {
		return group()
	}
	partition, err := strconv.Atoi(m.partition)
	valid := err == nil && partition >= 0 && partition < job.MaxReducers
	value := f.job().Partition.Rules[rule].Equals[m.at]
	confirm := func() {
		if valid {
			f.reveal(f.moveValue(value, partition))
		}
	}
	cancel := func() {
		f.mapping.moving = nil
		f.reveal(gripPath(m.rule, m.at))
	}
	label := ui.T(moveTo, visible(value))
	return group(row(
		labelled(label, &ui.Input{
			Value: m.partition, OnInput: func(text string) { m.partition = text; f.store.Draw() },
			Attrs: ui.Attrs{"type": "number", "min": "0", "class": "number", "data-field": movePath, "aria-invalid": strconv.FormatBool(!valid)},
			Events: ui.Events{"keydown": func(_ app.Context, e app.Event) {
				if ui.Pressed(e, "Enter") {
					confirm()
				} else if ui.Pressed(e, "Escape") {
					cancel()
				}
			}},
		}),
		ui.Button(ui.T(moveIt), confirm, ui.Identity(m), m.partition).Class("small", "primary").Disabled(!valid),
		f.action("remove value", removeValue, func(j *job.Job) string {
			edit.RemoveValue(j, f.mapping.moving.rule, f.mapping.moving.at)
			return job.Element(rulesPath, f.mapping.moving.rule)
		}),
		ui.IconButton("close", ui.T(cancelLabel), cancel, ui.Identity(m)).Class("small", "quiet"),
	).Class("editor", "mover"))
}
