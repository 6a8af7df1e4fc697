package results

import (
	"slices"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// smallColumns is how many columns a table shows until it is enlarged.
const smallColumns = 8

// card is one table. It is plain data, so go-app skips the ones that an edit leaves alone; tables handles its events.
type card struct {
	app.Compo
	Stage    report.Stage
	Headings []report.Heading
	Table    report.Table
	Language message.Language
	// Large is set on the table that is enlarged, and Target on the one that the user jumped to.
	Large, Target bool
	// Traced is the place among the table's Rows of the one whose trace is open, or -1.
	Traced int
}

func (c *card) Render() app.UI {
	table, colour := c.Table, -1
	if c.Stage.ByPartition() {
		colour = table.Index
	}
	section := app.Div().Class("card", "table-card", ui.PartitionClass(colour)).DataSet("table", table.Index)
	if c.Stage == report.OutputStage {
		section.DataSet("partition", table.Index).DataSet("rows", table.Total)
	}
	if c.Large {
		section.Class("large")
	}
	if c.Target {
		section.Class("target")
	}
	name, label := visible(table.Name), visible(ui.Say(table.Label))
	head := app.Div().Class("card-head").Body(app.H3().Text(name), app.Span().Class("muted").Title(label).Text(label))
	if table.Total == 0 {
		words := noRecords
		if c.Stage == report.OutputStage {
			words = emptyFile
		}
		return section.Class("empty").Body(head, app.Div().Class("table-rows").Text(ui.T(words)), c.foot(name))
	}
	return section.Body(head, app.Div().Class("table-rows").Body(c.rows(name)), c.foot(name))
}

func (c *card) rows(name string) app.UI {
	headings := c.Headings
	if !c.Large {
		headings = headings[:min(len(headings), smallColumns)]
	}
	titles := ui.Each(headings, c.columnTitle)
	if more := len(c.Headings) - len(headings); more > 0 {
		titles = append(titles, app.Th().Text(ui.T(moreColumns, more)))
	}
	rows := ui.Each(c.Table.Rows, func(at int, row report.Row) app.UI {
		cells := ui.Each(row.Cells[:min(len(row.Cells), len(headings))], func(column int, text string) app.UI {
			return cell(text, headings[column].Numeric)
		})
		tr := app.Tr().TabIndex(tabStop(at == max(c.Traced, 0))).Body(cells...)
		if at == c.Traced {
			tr.Aria("current", true)
		}
		return tr
	})
	return app.Table().Aria("label", name).Body(app.THead().Body(app.Tr().Body(titles...)), app.TBody().Body(rows...))
}

// columnTitle sorts the table's view when it is clicked. Only a large table's are buttons, or 64 tables would have hundreds
// of stops for Tab.
func (c *card) columnTitle(at int, heading report.Heading) app.UI {
	name := visible(ui.Say(heading.Name))
	th := app.Th().DataSet("action", "sort").Text(name)
	if c.Large {
		th.Body(app.Button().Type("button").Text(name))
	}
	if by := c.Table.SortedBy; by != 0 {
		heading.Sorted = 0
		if max(by, -by) == at+1 {
			heading.Sorted = by / (at + 1)
			th.Class("viewed")
		}
	}
	if heading.Numeric {
		th.Class("number")
	}
	switch heading.Sorted {
	case 1:
		th.Aria("sort", "ascending")
	case -1:
		th.Aria("sort", "descending")
	}
	return th
}

// longCell is the length in bytes from which a cell may be cut to fit, and so repeats its text as a tooltip.
const longCell = 32

func cell(text string, numeric bool) app.UI {
	td := app.Td()
	switch {
	case text == "":
		return td.Class("blank").Text(ui.T(emptyCell))
	case numeric:
		return td.Class("number").Text(text)
	case len(text) >= longCell:
		td.Title(text)
	}
	return td.Text(visible(text))
}

func (c *card) foot(name string) app.UI {
	table := c.Table
	end, amount := table.Offset+int64(len(table.Rows)), wordsOf(c.Stage).amount.With(table.Total)
	if int64(len(table.Rows)) < table.Total {
		amount = rowRange.With(table.Offset+1, end, amount)
	}
	if table.SortedBy != 0 {
		amount = sortedView.With(amount)
	}
	return app.Div().Class("table-foot").Body(app.Span().Text(ui.Say(amount)), &cardTools{
		Name: name, Language: c.Language, Earlier: table.Offset > 0, Later: end < table.Total,
		Filled: table.Total > 0, Large: c.Large, Part: c.Stage == report.OutputStage,
	})
}

// cardTools is a card's buttons. New rows seldom change them, so go-app can skip them.
type cardTools struct {
	app.Compo
	Name     string
	Language message.Language
	// Earlier and Later tell whether there are such rows, Filled whether there are any, and Part whether they are a file.
	Earlier, Later, Filled, Large, Part bool
}

func (c *cardTools) Render() app.UI {
	var tools []app.UI
	if c.Earlier || c.Later {
		tools = append(tools,
			pageButton("previous", ui.T(previousRows, c.Name), c.Earlier), pageButton("next", ui.T(nextRows, c.Name), c.Later))
	}
	if c.Filled || c.Large {
		tools = append(tools, tool("enlarge", ui.T(enlargeTable, c.Name)).Aria("pressed", c.Large))
	}
	if c.Filled {
		tools = append(tools, tool("copy", ui.T(copyTableLabel, c.Name)))
	}
	if c.Part {
		tools = append(tools, tool("download", ui.T(downloadPart, c.Name)))
	}
	return app.Div().Class("tools").Body(tools...)
}

// tool makes a small button of one element. CSS draws its icon, by its action.
func tool(action, label string) app.HTMLButton {
	return app.Button().Class("tool").DataSet("action", action).Title(label)
}

// pageButton stays focusable at the last page, so that the keyboard does not lose its place.
func pageButton(action, label string, enabled bool) app.HTMLButton {
	return tool(action, label).Aria("disabled", !enabled)
}

// widthClass picks how wide the cards are, from how many characters their widest row needs.
func widthClass(tables report.Tables) string {
	const cellPadding, longest = 2, 40
	widths := make([]int, min(len(tables.Headings), smallColumns))
	for column := range widths {
		widths[column] = utf8.RuneCountInString(ui.Say(tables.Headings[column].Name))
	}
	for _, table := range tables.Tables {
		for _, row := range table.Rows {
			for column, text := range row.Cells[:min(len(row.Cells), len(widths))] {
				widths[column] = max(widths[column], min(textWidth(text), longest))
			}
		}
	}
	total := 0
	for _, width := range widths {
		total += width + cellPadding
	}
	switch {
	case total <= 28 && !slices.ContainsFunc(tables.Tables, func(t report.Table) bool { return t.Total > 999 }):
		return "narrow"
	case total <= 44:
		return "medium"
	case total <= 66:
		return "wide"
	default:
		return "full"
	}
}

// textWidth counts a Chinese character, of three bytes, as two letters.
func textWidth(text string) int { return (len(text) + utf8.RuneCountInString(text)) / 2 }
