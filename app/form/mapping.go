package form

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/protocol"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	rulesPath   = "partition.rules"
	defaultPath = "partition.default"
	// valuesPerPage is how many values of one rule, and how many unmapped values, are drawn at a time.
	valuesPerPage = 8
	// Many rules with over manyValues, such as Balance makes, show only fewValues each. More would hold up the page.
	manyValues, fewValues = 200, 3
)

// mappingState is what the mapping's editor remembers beside the job.
type mappingState struct {
	// sought is the text in the search box, and found the path of the value that it led to.
	sought, found string
	// pasting is set while the box for a table is open, and table is what that holds. columns is nil until the user
	// has said which column is which.
	pasting bool
	table   string
	columns *edit.Columns
	moving  *move
	// dragged is the value that is being dragged, if one is.
	dragged *string
}

func valuePath(rule, at int) string { return job.Element(job.Element(rulesPath, rule)+".equals", at) }

// valuesShown returns how many values of one rule are drawn at a time.
func valuesShown(rules []job.Rule) int {
	listed := 0
	for _, rule := range rules {
		listed += len(rule.Equals)
	}
	if listed > manyValues && len(rules) > valuesPerPage {
		return fewValues
	}
	return valuesPerPage
}

func (f *form) mappingEditor() app.UI {
	p := f.job().Partition
	by := f.text("partition.by", ui.T(byLabel), "mono", p.By, func(j *job.Job, text string) { j.Partition.By = text })
	addRule := func(name string, label message.Template, isRange bool) app.UI {
		return f.action(name, label, func(j *job.Job) string {
			edit.AddBlankRule(j, isRange)
			return job.Element(rulesPath, len(j.Partition.Rules)-1)
		})
	}
	return group(
		row(labelled(ui.T(byLabel), with(by, "title", ui.T(byHint)))),
		f.mistakes("partition.by"),
		group(ui.If(f.store.Program() != nil, variables(f.job().Map.Fields()))), // A program has no Map section to show them.
		f.tableBox(),
		f.valueSearch(),
		f.list(rulesPath, len(p.Rules), pageSize, f.rule).Class("rules"),
		f.defaultRule(),
		f.unmapped(),
		group(
			addRule("add rule", addRuleLabel, false),
			addRule("add range", addRangeLabel, true),
			f.proposeButton(onePerValue, onePerValueHint, protocol.OnePerValue),
		).Class("buttons"),
	)
}

// valueSearch turns to a value, in a mapping too long to see at once.
func (f *form) valueSearch() app.UI {
	rules := f.job().Partition.Rules
	if len(rules) <= pageSize && !slices.ContainsFunc(rules, func(r job.Rule) bool { return len(r.Equals) > valuesPerPage }) {
		return group()
	}
	var outcome string
	if f.mapping.sought != "" && f.mapping.found == "" {
		outcome = ui.T(noSuchValue)
	}
	return group(row(&ui.Input{
		Value: f.mapping.sought,
		Attrs: ui.Attrs{"id": "find-value", "type": "search", "class": "grows", "aria-label": ui.T(findValue), "placeholder": ui.T(findValue)},
		OnInput: func(text string) {
			f.mapping.sought, f.mapping.found = text, ""
			if rule, at, found := edit.FindValue(f.job().Partition.Rules, text); found && text != "" {
				f.mapping.found = valuePath(rule, at)
				f.turnTo(f.mapping.found)
			}
			f.store.Draw()
		},
		Events: ui.Events{"keydown": func(_ app.Context, e app.Event) {
			if ui.Pressed(e, "Enter") {
				f.reveal(f.mapping.found)
			}
		}},
	}, app.Span().Class("muted").Role("status").Text(outcome)))
}

func (f *form) defaultRule() app.UI {
	fallback := job.Or(f.job().Partition.Default, job.Target{})
	hash := &ui.Checkbox{
		Label: ui.T(hashRest), Checked: fallback.Hash, Attrs: ui.Attrs{"id": "default-hash", "aria-label": ui.T(hashRestLabel)},
		OnChange: func(hashed bool) {
			f.store.EditForm("", func(j *job.Job) {
				if left := f.shelf.take(hashesTheRest(hashed)); left != nil {
					j.Partition.Default = left.Partition.Default
				} else {
					j.Partition.Default = edit.NewDefault(j, hashed)
				}
			})
		},
	}
	var target app.UI = app.Span().Class("target", "hashed").Text(ui.T(anyPartition))
	if fallback.Hash {
		hash.Attrs["data-field"] = defaultPath
	} else {
		target = f.target(defaultPath, ui.T(defaultPartition), fallback.Partition, func(j *job.Job, n int) {
			j.Partition.Default = &job.Target{Partition: n}
		})
	}
	records := int64(-1)
	if counted := f.caught(); counted != nil {
		records = counted.DefaultRecords
	}
	return group(
		app.Div().Class("rule", "default-rule").DataSet("drop", dropToDefault).Body(
			row(app.Span().Class("muted", "grows").Text(ui.T(everythingElse)), hash), arrow(), target, recordCount(records),
		),
		f.mistakes(defaultPath),
	)
}

// unmapped lists the values that no rule matches. A click gives one a rule.
func (f *form) unmapped() app.UI {
	counted := f.caught()
	if counted == nil || len(counted.Unmapped) == 0 {
		return group()
	}
	values := f.list("unmapped", len(counted.Unmapped), valuesPerPage, func(at int) app.UI {
		value, records := counted.Unmapped[at].Value, counted.Unmapped[at].Records
		scope := strconv.Quote(value)
		return app.Button().Type("button").Class("tag").Draggable(true).Title(ui.T(mapValue, visible(value), records)).
			Body(chip("+ "+visible(value), message.Count(records))...).
			OnDragStart(func(_ app.Context, e app.Event) { f.beginDrag(e, value) }, scope).
			OnClick(func(app.Context, app.Event) {
				f.store.EditForm("", func(j *job.Job) {
					edit.AddRules(j, job.Rule{Equals: []string{value}, Partition: edit.FreePartition(j)})
				})
				f.paged[rulesPath] = len(f.job().Partition.Rules)
			}, scope)
	})
	label := ui.T(unmappedLabel)
	if counted.UnmappedValues > len(counted.Unmapped) {
		label = ui.T(unmappedCount, counted.UnmappedValues)
	}
	return group(row(app.Span().Class("muted").Text(label), values.Class("grows")).ID("unmapped").Class("top-aligned"))
}

// caught returns what the rules caught in the last run, or nil if that failed before it came to them.
func (f *form) caught() *report.Mapping {
	if summary := f.summary(); len(summary.Problems) == 0 || f.records() > 0 {
		return summary.Mapping
	}
	return nil
}
