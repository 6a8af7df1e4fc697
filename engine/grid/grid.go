// Package grid lays out the top of some data as a table, for a user who has no job for it yet.
package grid

import (
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// gridRows is how many rows a grid shows.
const gridRows = 6

// Of lays out the first rows with all their cells, under a header that may have none. places has the cell of each field: from 0,
// or negative from the end.
// Where rows differ in length, the columns that count from the end stand under each other.
func Of(header input.Row, rows []input.Row, fields []job.InputField, places []int) report.Grid {
	shown, width, fromEnd := rows[:min(len(rows), gridRows)], 0, 0
	for _, r := range shown {
		width = max(width, min(len(r.Cells), job.MaxFields))
	}
	for _, place := range places {
		width, fromEnd = max(width, place+1), max(fromEnd, -place)
	}
	var grid report.Grid
	for at := range width {
		place := at
		if at >= width-fromEnd {
			place = at - width
		}
		shownColumn := report.GridColumn{Field: slices.Index(places, place), Position: place}
		if place >= 0 {
			shownColumn.Position++
		}
		title, _ := header.Cell(place)
		shownColumn.Title = message.Clip(title)
		for _, r := range shown {
			text, _ := r.Cell(place)
			if place >= len(r.Cells)-fromEnd {
				text = "" // this row lacks the column
			}
			shownColumn.Cells = append(shownColumn.Cells, message.Clip(text))
		}
		if field := shownColumn.Field; field >= 0 && fields[field].Type == column.String {
			shownColumn.Amounts = amountsIn(rows, place)
		}
		grid = append(grid, shownColumn)
	}
	// A table that is drawn with a border has nothing before its first bar, or after its last.
	isBlank := func(c report.GridColumn) bool { return c.Field < 0 && c.Title == "" && strings.Join(c.Cells, "") == "" }
	if last := len(grid) - 1; last > 1 && isBlank(grid[0]) && isBlank(grid[last]) {
		return grid[1:last]
	}
	return grid
}

// isAmount reports whether a text is a number, perhaps with commas between thousands, a currency's sign or brackets.
func isAmount(text string) bool {
	whole, fraction, hasFraction := strings.Cut(strings.Trim(text, "()+-$€£¥￥元 "), ".")
	groups := strings.Split(whole, ",")
	for i, group := range groups {
		if !isDigits(group) || len(groups) > 1 && (len(group) > 3 || i > 0 && len(group) < 3) {
			return false
		}
	}
	return !hasFraction || isDigits(fraction)
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// amountsIn describes a column of text that is amounts all the same, or returns nil. Most of its cells are numbers or
// money, and the rest have no digit. A column of plain numbers alone is text for another reason, such as being ids.
func amountsIn(rows []input.Row, place int) *report.Amounts {
	var amounts report.Amounts
	numbers, gaps := 0, 0
	for i := range rows {
		text, _ := rows[i].Cell(place)
		switch {
		case isAmount(text):
			numbers++
			amounts.Fractions = amounts.Fractions || strings.Contains(text, ".")
			if amounts.Money == "" && strings.Trim(text, "+-.0123456789") != "" {
				amounts.Money = message.Clip(text)
			}
		case strings.ContainsAny(text, "0123456789"):
			return nil
		default:
			if gaps++; gaps == 1 {
				amounts.Gap = new(message.Clip(text))
			}
		}
	}
	if numbers < gaps || amounts.Money == "" && amounts.Gap == nil {
		return nil
	}
	return &amounts
}
