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

// The box for a pasted table, and the link that opens it, have paths as if they were settings.
const (
	tablePath     = "partition.table"
	tableLinkPath = "partition.paste"
)

func (f *form) toggleTable() {
	if f.mapping.pasting = !f.mapping.pasting; f.mapping.pasting {
		f.reveal(tablePath)
	}
}

// previewedRules is how many of a pasted table's rules are shown, and previewedValues how many values of each.
const previewedRules, previewedValues = 8, 6

// pastedTable reads what the box holds, by the columns that the user chose or else by a guess.
func (f *form) pastedTable() (edit.Table, edit.Columns) {
	table := edit.ReadTable(f.mapping.table)
	if chosen := f.mapping.columns; chosen != nil && max(chosen.Value, chosen.Partition) < table.Width {
		return table, *chosen
	}
	return table, table.Guess(f.job().Reducers)
}

// tableBox takes a mapping as text, and shows the rules that it would make before anything is changed.
func (f *form) tableBox() app.UI {
	if !f.mapping.pasting {
		return group()
	}
	table, columns := f.pastedTable()
	rules, err := table.Rules(columns)
	outcome := []app.UI{hint(ui.T(tableHint))}
	if err != nil {
		outcome = []app.UI{app.P().Class("mistake-text").Text(ui.Say(message.ProblemsOf(err)[0].Text))}
	} else if len(rules) > 0 {
		outcome = f.tablePreview(table, rules)
	}
	take := func(name string, label message.Template, replace bool) app.HTMLButton {
		return f.action(name, label, func(j *job.Job) string {
			table, columns := f.pastedTable()
			if rules, _ := table.Rules(columns); len(rules) > 0 {
				if replace {
					j.Partition.Rules = []job.Rule{}
				}
				edit.AddRules(j, rules...)
				f.mapping.pasting, f.mapping.table, f.mapping.columns = false, "", nil
			}
			return tableLinkPath
		}).Disabled(len(rules) == 0)
	}
	return group(group(
		&ui.Input{
			Multiline: true, Value: f.mapping.table, OnInput: func(text string) { f.mapping.table = text },
			Attrs: ui.Attrs{
				"data-field": tablePath, "class": "mono", "rows": "4", "wrap": "off", "placeholder": "135=0\n136=1",
				"aria-label": ui.T(pasteTable), "aria-describedby": "table-outcome",
			},
		},
		f.columnChoices(table, columns),
		group(outcome...).ID("table-outcome"),
		group(take("replace rules", replaceRules, true).Class("primary"), take("add rules", addToRules, false)).Class("buttons"),
	).Class("editor"))
}

// columnChoices lets the user say which column is which. Giving one the other's column swaps the two.
func (f *form) columnChoices(table edit.Table, columns edit.Columns) app.UI {
	if table.Width < 2 {
		return group()
	}
	first := table.Rows[0]
	if table.Heading != nil {
		first = *table.Heading
	}
	options := make([]ui.Option, min(table.Width, job.MaxFields))
	for at := range options {
		options[at] = ui.Option{Value: strconv.Itoa(at), Label: ui.T(tableColumn, at+1, visible(first.Cell(at)))}
	}
	choice := func(id string, label message.Template, own, other *int) app.UI {
		return row(labelled(ui.T(label), &ui.Select{
			Value: strconv.Itoa(*own), Options: options, Attrs: ui.Attrs{"id": id},
			OnChange: func(value string) {
				chosen, _ := strconv.Atoi(value)
				if chosen == *other {
					*other = *own
				}
				*own, f.mapping.columns = chosen, &columns
			},
		}))
	}
	return group(app.Div().Class("settings").Body(
		choice("table-values", valuesColumn, &columns.Value, &columns.Partition),
		choice("table-partitions", partitionsColumn, &columns.Partition, &columns.Value),
	))
}

// tablePreview shows the first of a table's rules, counts them all, and warns if they need more reducers.
func (f *form) tablePreview(table edit.Table, rules []job.Rule) []app.UI {
	var rows []app.UI
	for _, rule := range rules[:min(len(rules), previewedRules)] {
		values := chips(len(rule.Equals), previewedValues, func(at int) app.UI {
			return app.Code().Class("tag").Text(visible(rule.Equals[at]))
		})

		rows = append(rows, row(app.Div().Class("tags", "grows").Body(values...), arrow(), ui.Swatch(rule.Partition),
			app.Code().Text(strconv.Itoa(rule.Partition))))
	}
	if more := len(rules) - previewedRules; more > 0 {
		rows = append(rows, hint(ui.T(andMore, more)))
	}
	values, after := 0, job.Job{Reducers: f.job().Reducers}
	for _, rule := range rules {
		values += len(rule.Equals)
	}
	count := ui.T(tableRead, values, len(rules))
	if table.Heading != nil {
		count = ui.T(tableReadWithHeading, values, len(rules), message.Clip(table.Heading.Text))
	}
	preview := []app.UI{group(rows...).ID("table-rules"), hint(count)}
	edit.AddRules(&after, rules...)
	if after.Reducers != f.job().Reducers {
		preview = append(preview, hint(ui.T(tableRaisesReducers, f.job().Reducers, after.Reducers)).Class("caution"))
	}
	return preview
}

// pasteIntoRule takes over a paste of several lines, or of cells, into one value. A table opens in its box, and a
// single column becomes values of that rule.
func (f *form) pasteIntoRule(e app.Event, rule, at int) {
	text := strings.Trim(e.Get("clipboardData").Call("getData", "text/plain").String(), "\r\n")
	if !strings.ContainsAny(text, "\t\r\n") {
		return
	}
	e.PreventDefault()
	table := edit.ReadTable(text)
	_, err := table.Rules(table.Guess(f.job().Reducers))
	isTable := err == nil || strings.ContainsAny(text, "\t=")
	f.store.EditForm("", func(j *job.Job) {
		if !isTable {
			values := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
			j.Partition.Rules[rule].Equals = slices.Insert(j.Partition.Rules[rule].Equals, at+1, values...)
		}
		if j.Partition.Rules[rule].Equals[at] == "" {
			edit.RemoveValue(j, rule, at)
		}
	})
	if isTable {
		f.mapping.pasting, f.mapping.table, f.mapping.columns = true, text, nil
		f.reveal(tablePath)
		return
	}
	f.keepFocus(rulesPath)
}
