package form

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// draft is what was last typed into a control whose setting cannot hold it as it is, such as "-" or "007". It is
// shown for as long as job is the present one.
type draft struct {
	path, text string
	job        *job.Job
	// unusable says why the text was not put into the job.
	unusable message.Text
	// before is the job as it was when typing began.
	before *job.Job
}

func (f *form) drafting(path string) bool { return f.draft.path == path && f.draft.job == f.job() }

// attrs names a control, and marks it if its setting is at fault.
func (f *form) attrs(path, label, class string) ui.Attrs {
	attrs := ui.Attrs{"data-field": path, "aria-label": label, "class": class}
	if at := slices.IndexFunc(f.problems, func(p *message.Problem) bool { return blames(p, path) }); at >= 0 {
		attrs["aria-invalid"], attrs["aria-describedby"] = "true", f.mistakeID(f.problems[at])
	}
	return attrs
}

// text is a control for a setting that holds any text.
func (f *form) text(path, label, class, value string, set func(*job.Job, string)) *ui.Input {
	return &ui.Input{Value: value, Attrs: f.attrs(path, label, class), OnInput: func(text string) {
		f.store.EditForm(path, func(j *job.Job) { set(j, text) })
	}}
}

// drafted is a control that keeps what is typed while the job holds set's reading of it. set is given the job as it
// was when typing began, so that the texts on the way leave no trace. It returns why it cannot use the text, if so.
func (f *form) drafted(path, label, class, value string, set func(*job.Job, string) message.Text) *ui.Input {
	if f.drafting(path) {
		value = f.draft.text
	}
	return &ui.Input{Value: value, Attrs: f.attrs(path, label, class), OnInput: func(text string) {
		next := draft{path: path, text: text, before: f.job()}
		if f.drafting(path) {
			next.before = f.draft.before
		}
		edited := next.before.Clone()
		if next.unusable = set(edited, text); next.unusable == usable {
			f.store.EditForm(path, func(j *job.Job) { *j = *edited })
		}
		next.job = f.job()
		f.draft = next
		f.store.Draw()
	}}
}

var usable message.Text

// name is a control that renames something, and all its uses.
func (f *form) name(path, label, value string, rename func(*job.Job, string)) *ui.Input {
	return f.drafted(path, label, "mono name", value, func(j *job.Job, text string) message.Text {
		rename(j, text)
		return usable
	})
}

func (f *form) integer(path, label string, value int, set func(*job.Job, int)) *ui.Input {
	return numeric(f.drafted(path, label, "number", strconv.Itoa(value), func(j *job.Job, text string) message.Text {
		n, err := strconv.Atoi(text)
		if err != nil {
			return needsInteger.With()
		}
		set(j, n)
		return usable
	}))
}

// optionalInteger is a control that omits its setting when it is empty, and then shows the placeholder.
func (f *form) optionalInteger(path, label, placeholder string, setting func(*job.Job) **int) *ui.Input {
	value := ""
	if n := *setting(f.job()); n != nil {
		value = strconv.Itoa(*n)
	}
	input := numeric(f.drafted(path, label, "number", value, func(j *job.Job, text string) message.Text {
		switch n, err := strconv.Atoi(text); {
		case text == "":
			*setting(j) = nil
		case err != nil:
			return needsInteger.With()
		default:
			*setting(j) = &n
		}
		return usable
	}))
	return with(input, "placeholder", placeholder)
}

func numeric(input *ui.Input) *ui.Input { return with(input, "type", "number") }

func with(input *ui.Input, attribute, value string) *ui.Input {
	input.Attrs[attribute] = value
	return input
}

// choose is a drop-down list for a setting.
func (f *form) choose(path, label, class, value string, options []ui.Option, set func(*job.Job, string)) *ui.Select {
	return &ui.Select{Value: value, Options: including(options, value, message.Clip(value)), Attrs: f.attrs(path, label, class), OnChange: func(value string) {
		f.store.EditForm("", func(j *job.Job) { set(j, value) })
	}}
}

// including adds a value that is none of the options, as a job file may have.
func including(options []ui.Option, value, label string) []ui.Option {
	if slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == value }) {
		return options
	}
	return append(slices.Clip(options), ui.Option{Value: value, Label: label})
}

func optionsOf[Value ~string](values []Value, label func(Value) string) []ui.Option {
	options := make([]ui.Option, len(values))
	for i, value := range values {
		options[i] = ui.Option{Value: string(value), Label: label(value)}
	}
	return options
}

func fieldOptions(fields []job.Field) []ui.Option {
	options := make([]ui.Option, len(fields))
	for i, field := range fields {
		options[i] = ui.Option{Value: field.Name, Label: field.Name}
	}
	return options
}

func (f *form) chooseType(path, label string, value column.Type, set func(*job.Job, column.Type)) app.UI {
	options := optionsOf(job.Types, func(t column.Type) string { return string(t) })
	return f.choose(path, label, "mono type", string(value), options, func(j *job.Job, t string) { set(j, column.Type(t)) })
}

// tick is a checkbox for a setting.
func (f *form) tick(path string, label message.Template, checked bool, set func(*job.Job, bool)) app.UI {
	return &ui.Checkbox{Label: ui.T(label), Checked: checked, Attrs: f.attrs(path, ui.T(label), ""), OnChange: func(checked bool) {
		f.store.EditForm("", func(j *job.Job) { set(j, checked) })
	}}
}

// maxInserted is how many characters a setting's control takes at once. Laying out much more would freeze the page.
const maxInserted = 1_000_000

// refuseHugeText stops a paste that was surely meant for the data's box, which has a way of its own with it.
func (f *form) refuseHugeText(e app.Value) {
	if !e.Get("defaultPrevented").Bool() && textLength(e.Get("data")) > maxInserted {
		e.Call("preventDefault")
		f.store.Notify(store.Notice{Severity: report.Warning, Title: notPasted.With(), Detail: tooLong.With(maxInserted)})
	}
}

// textLength measures a JavaScript string without copying it. Any other value has length 0.
func textLength(text app.Value) int {
	if text.Type() != app.TypeString {
		return 0
	}
	return app.Window().Call("Object", text).Length()
}

// action is a small button that edits the job. name tells it from the other buttons that its place may hold.
func (f *form) action(name string, label message.Template, change func(*job.Job) (focus string)) app.HTMLButton {
	return ui.Button(ui.T(label), func() {
		var focus string
		f.store.EditForm("", func(j *job.Job) { focus = change(j) })
		f.reveal(focus)
	}, name).Class("small").DataSet("action", name)
}

// remover is a button that removes one row of a list. If that takes the button away, the list gets the focus.
// scope holds what change captures, beside the path.
func (f *form) remover(path, label string, change func(*job.Job), scope ...any) app.HTMLButton {
	return ui.IconButton("close", label, func() {
		f.store.EditForm("", change)
		f.keepFocus(path)
	}, append(scope, path)...).Class("small", "quiet").DataSet("action", "close "+path)
}
