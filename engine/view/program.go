package view

import (
	"context"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// recorded is the source of one of a program's jobs, whose rows were kept as it ran.
type recorded struct {
	*plan.Recording
	// jobs holds all the program's jobs, and index is this one's place among them.
	jobs  []*plan.Recording
	index int
}

// OfJob returns the Viewer of the program's job with that number, which counts from 1.
func OfJob(jobs []*plan.Recording, number int) Viewer {
	r := recorded{jobs[number-1], jobs, number - 1}
	return Viewer{r, &r.Report.Summary, len(r.Report.Summary.Problems) == 0, r.Shuffled() == &r.Combined, ""}
}

// rowKind says which stage a row is of. The number by which a row is traced has its kind above its index.
type rowKind int64

const (
	mapRow rowKind = iota
	inputRow
	combinedRow
	groupRow
	outputRow

	indexBits = 32
)

func (k rowKind) number(index int) int64 { return int64(k)<<indexBits | int64(index) }

func (r recorded) tablesOf(stage report.Stage) stageTables {
	mapOnly := r.Report.Summary.MapOnly
	texts := []report.Heading{{Name: keyHeading.With(), Key: true}, {Name: valueHeading.With()}}
	outputCells := func(row int) []string { return Cells(r.Output.Columns, row) }
	switch {
	case stage == report.InputStage:
		headings := []report.Heading{{Name: lineHeading.With(), Numeric: true}, {Name: textHeading.With()}}
		return listing(headings, inputRow, r.Input.Tasks, r.Input.Len(), r.splitTable, r.inputCells)
	case stage == report.MapStage && mapOnly:
		return listing(texts, outputRow, r.Output.Tasks, r.Output.Len(), r.splitTable, outputCells)
	case stage == report.MapStage:
		return r.recordTables(&r.Map, mapRow)
	case stage == report.CombineStage:
		return r.recordTables(&r.Combined, combinedRow)
	case stage == report.ShuffleStage:
		headings := fieldHeadings(&r.Shape, column.Indexes(r.Shape.KeyFields), r.Sort)
		headings = append(headings, report.Heading{Name: recordsHeading.With(), Numeric: true})
		if r.listsValues() {
			headings = append(headings, report.Heading{Name: valuesHeading.With()})
		}
		return listing(headings, groupRow, r.ReduceCalls.Tasks, len(r.ReduceCalls.Starts), r.partTable, r.groupCells)
	case stage == report.OutputStage:
		return listing(texts, outputRow, r.Output.Tasks, r.Output.Len(), r.partTable, outputCells)
	default:
		return stageTables{}
	}
}

// listing makes a table of each task's part of a list with that length.
func listing(headings []report.Heading, kind rowKind, tasks plan.Tasks, length int,
	name func(task int) report.Table, cells func(row int) []string,
) stageTables {
	describe := func(task int) report.Table {
		start, end := tasks.Range(task, length)
		table := name(task)
		table.Total = int64(end - start)
		return table
	}
	fill := func(table *report.Table, limit int) error {
		for i := range limit {
			row := tasks[table.Index] + int(table.Offset) + i
			table.Rows = append(table.Rows, report.Row{Cells: cells(row), Record: kind.number(row)})
		}
		return nil
	}
	return stageTables{headings, len(tasks), describe, fill}
}

func (r recorded) splitTable(task int) report.Table {
	return report.Table{Name: r.Report.Summary.Input.Files[task].Name}
}

func (r recorded) partTable(task int) report.Table {
	table := report.Table{Name: r.Report.Parts[task]}
	if r.Report.Summary.MapOnly {
		table.Label = message.Verbatim(r.splitTable(task).Name)
	} else if r.Routing != nil {
		table.Label = r.Routing.Label(task)
	}
	return table
}

func (r recorded) inputCells(row int) []string {
	place, _ := r.Place(row)
	return []string{strconv.FormatInt(place.Line, 10), place.Text}
}

func (r recorded) recordTables(records *plan.Records, kind rowKind) stageTables {
	headings := append(fieldHeadings(&r.Shape, column.Indexes(len(r.Shape.Fields)), nil), report.Heading{Name: partitionHeading.With(), Numeric: true})
	return listing(headings, kind, records.Tasks, records.Len(), r.splitTable, func(row int) []string {
		partition := "–"
		if row < len(records.Partitions) {
			partition = strconv.Itoa(int(records.Partitions[row]))
		}
		return append(r.cells(records, row, 0, len(r.Shape.Fields)), partition)
	})
}

// cells returns the text of a record's fields from start up to end.
func (r recorded) cells(records *plan.Records, row, start, end int) []string {
	var cells []string
	for field := start; field < end; field++ {
		c := &records.Columns[field]
		if show := r.Opaque[field]; show != nil {
			cells = append(cells, message.Clip(show(c.Bytes(row))))
		} else {
			cells = append(cells, message.Clip(jvm.AppendCell(nil, c, row)))
		}
	}
	return cells
}

// keysVary reports whether the keys within one reduce call may differ.
func (r recorded) keysVary() bool { return r.Report.Roles[report.GroupingRole].Name != "" }

func (r recorded) listsValues() bool { return len(r.Shape.Value()) > 0 || r.keysVary() }

func (r recorded) groupCells(call int) []string {
	given := r.ReduceCalls.Given(call)
	if len(given) == 0 {
		return make([]string, r.Shape.KeyFields) // The task failed as it read the call's first record.
	}
	cells := append(r.cells(r.Shuffled(), int(given[0]), 0, r.Shape.KeyFields), strconv.Itoa(len(given)))
	if r.listsValues() {
		cells = append(cells, r.valuesText(r.Shuffled(), given))
	}
	return cells
}

// valuesText lists the first values of a call, each with the fields of its key that differ among them.
func (r recorded) valuesText(records *plan.Records, given []int32) string {
	listed := given[:min(len(given), listedValues)]
	values := make([][]string, len(listed))
	for field := range r.Shape.Fields {
		shown := field >= r.Shape.KeyFields
		for _, row := range listed {
			shown = shown || !column.SameRow(records.Columns[field:field+1], int(row), records.Columns[field:], int(listed[0]))
		}
		for i := 0; shown && i < len(listed); i++ {
			values[i] = append(values[i], r.cells(records, int(listed[i]), field, field+1)...)
		}
	}
	var texts []string
	for _, cells := range values {
		texts = append(texts, tuple(cells))
	}
	return listOf(texts, int64(len(given)))
}

// Search is as a form's. Where the job writes no keys, it looks in the values.
func (r recorded) Search(ctx context.Context, query string) (report.Matches, error) {
	key := r.Output.Columns[:1]
	if len(key[0].Data) == 0 {
		key = r.Output.Columns[1:]
	}
	return search(ctx, query, key, func(scores []uint8, yield func(int, report.Match)) {
		for task := range r.Output.Tasks {
			start, end := r.Output.Range(task)
			for row := start; row < end; row++ {
				if scores[row] != noMatch {
					yield(row, report.Match{Partition: task, OutputRow: int64(row - start), Record: outputRow.number(row)})
				}
			}
		}
	})
}
