package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// ruleRow is one rule. Like a section, it is drawn again only when what it shows differs: an edit of one rule leaves
// the others on the page alone.
type ruleRow struct {
	app.Compo
	At       int
	Values   int
	Records  int64
	Problems message.Problems
	Shows    []any

	form *form
}

func (f *form) rule(at int) app.UI {
	rules, path := f.job().Partition.Rules, job.Element(rulesPath, at)
	drawn := &ruleRow{At: at, Values: valuesShown(rules), Records: -1, form: f}
	if counted := f.caught(); counted != nil && len(counted.RuleRecords) == len(rules) {
		drawn.Records = counted.RuleRecords[at]
	}
	if slices.ContainsFunc(f.problems, func(p *message.Problem) bool { return within(p.Field, path) }) {
		drawn.Problems = f.problems
	}
	drawn.Shows = []any{
		rules[at], f.strayWarning(rules[at].Partition), f.paged[path+".equals"], f.mapping.found, f.epoch, ui.Language(),
		within(f.draft.path, path) && f.drafting(f.draft.path),
	}
	why := edit.WhyUnreachable(rules, at)
	unreachable := ui.If(why != message.Text{}, hint(ui.Say(why)).Class("caution").DataSet("unreachable", path))
	return group(drawn, group(unreachable), f.mover(at), f.mistakes(path))
}

// Render draws the rule's values or range, its partition and its count.
func (r *ruleRow) Render() app.UI {
	f, at := r.form, r.At
	f.problems = r.Problems
	rule, path := f.job().Partition.Rules[at], job.Element(rulesPath, at)
	var matches []app.UI
	if !edit.IsRange(rule) {
		add := ui.IconButton("more", ui.T(addValue, at+1), func() { f.addValue(at) }, at).Class("small", "quiet", "add-value").
			DataSet("action", "more "+path)
		values := f.list(path+".equals", len(rule.Equals), r.Values, func(i int) app.UI { return f.ruleValue(at, i) })
		matches = append(matches, row(values.Class("values"), add))
	}
	if edit.IsRange(rule) || rule.Min != "" || rule.Max != "" {
		low := f.exactNumber(path+".min", ui.T(minOfRule, at+1), func(j *job.Job) *job.Number { return &j.Partition.Rules[at].Min })
		high := f.exactNumber(path+".max", ui.T(maxOfRule, at+1), func(j *job.Job) *job.Number { return &j.Partition.Rules[at].Max })
		matches = append(matches, row(with(low, "placeholder", "−∞"), app.Span().Class("muted").Text(ui.T(rangeTo)),
			with(high, "placeholder", "∞")).Class("range"))
	}
	return app.Div().Class("rule").DataSet("drop", rule.Partition).Body(
		group(matches...),
		arrow(),
		f.target(path+".partition", ui.T(partitionOfRule, at+1), rule.Partition, func(j *job.Job, n int) {
			j.Partition.Rules[at].Partition = n
		}),
		recordCount(r.Records),
		f.remover(path, ui.T(removeRule, at+1), func(j *job.Job) {
			j.Partition.Rules = slices.Delete(j.Partition.Rules, at, at+1)
		}),
	)
}

func arrow() app.UI { return app.Span().Class("muted").Aria("hidden", true).Text("→") }

// recordCount shows how many records a rule caught, unless that is negative for unknown.
func recordCount(records int64) app.UI {
	count := app.Span().Class("rule-count")
	if records >= 0 {
		count.DataSet("records", records).Title(ui.T(recordsCaught, records)).Text(ui.T(recordsCaught, records))
	}
	if records >= 10_000 {
		count.Text(message.Count(records))
	}
	return count
}

// target is a control for a partition's number. It warns of one that does not exist.
func (f *form) target(path, label string, partition int, set func(*job.Job, int)) app.UI {
	input := with(f.integer(path, label, partition, set), "min", "0")
	mark := ui.Swatch(partition)
	if warning := f.strayWarning(partition); warning != "" {
		mark = app.Span().Class("stray").Role("img").Aria("label", warning).Text("!")
		input.Attrs["title"] = warning
	}
	return app.Span().Class("target").Body(mark, input)
}

func (f *form) strayWarning(partition int) string {
	if reducers := f.job().Reducers; reducers > 1 && (partition < 0 || partition >= reducers) {
		return ui.T(noSuchPartition, reducers-1)
	}
	return ""
}

func (f *form) addValue(rule int) {
	f.store.EditForm("", func(j *job.Job) { j.Partition.Rules[rule].Equals = append(j.Partition.Rules[rule].Equals, "") })
	f.reveal(valuePath(rule, len(f.job().Partition.Rules[rule].Equals)-1))
}

func (f *form) ruleValue(rule, at int) app.UI {
	values, path := f.job().Partition.Rules[rule].Equals, valuePath(rule, at)
	value := values[at]
	input := f.text(path, ui.T(valueOfRule, at+1, rule+1), "mono", value, func(j *job.Job, text string) {
		j.Partition.Rules[rule].Equals[at] = text
	})
	input.Attrs["placeholder"], input.Attrs["size"] = ui.T(emptyValue), strconv.Itoa(min(max(len(value), 3), 20))
	input.Events = ui.Events{
		"paste": func(_ app.Context, e app.Event) { f.pasteIntoRule(e, rule, at) },
		"keydown": func(_ app.Context, e app.Event) {
			values := f.job().Partition.Rules[rule].Equals
			switch {
			case ui.Pressed(e, "Enter") && values[at] != "":
				f.addValue(rule)
			case ui.Pressed(e, "Backspace") && values[at] == "" && len(values) > 1 && !e.Get("repeat").Truthy():
				e.PreventDefault()
				f.store.EditForm("", func(j *job.Job) { edit.RemoveValue(j, rule, at) })
				f.reveal(valuePath(rule, max(at-1, 0)))
			}
		},
	}
	spaces := app.Span().Class("spaces").Role("img").Aria("label", ui.T(outerSpaces)).Title(ui.T(outerSpaces)).Text("␣")
	token := app.Span().Class("value").Body(f.grip(rule, at), input, ui.If(value != strings.TrimSpace(value), spaces))
	if f.mapping.found == path {
		token.Class("found")
	}
	return token
}
