// Package view shows the result of a job: the tables of each stage, the way of one record, and searches.
package view

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/reduce"
	"shuffleboard/engine/report"
	"shuffleboard/engine/shuffle"
)

// Viewer answers what can be asked about a job, whether a form's or a program's. It serves one goroutine.
type Viewer struct {
	source
	summary            *report.Summary
	succeeded, combine bool
	unit               message.Unit
}

// source is the part of a Viewer that differs between the two kinds of job.
type source interface {
	Trace(number int64) (report.Trace, error)
	TraceKey(ctx context.Context, texts []string) (report.Trace, error)
	Search(ctx context.Context, query string) (report.Matches, error)
	tablesOf(stage report.Stage) stageTables
	// countBands gives the tally all of the map's records, and all of the combiner's.
	countBands(ctx context.Context, tally *bandTally) error
	// link fills in the From of a small flow's items, and lists in Sorted the map's records, each task's in sorted order.
	// It returns the partitioner's account of each of those records.
	link(flow *report.Flow) ([]partition.Explanation, error)
}

// computed is the source of a form's job, whose rows are worked out when they are asked for.
type computed struct{ *plan.Result }

// Of returns the Viewer of a form's job.
func Of(result *plan.Result) Viewer {
	r := computed{result}
	return Viewer{r, &r.Summary, r.Shuffle != nil && !r.Failed(), r.Combine, r.unit()}
}

// MaxWindowRows is the most rows that one window shows.
const MaxWindowRows = 10_000

// stageTables describes the tables of one stage.
type stageTables struct {
	headings []report.Heading
	count    int
	// describe gives a table without its rows. fill adds up to limit rows, from the table's Offset.
	describe func(index int) report.Table
	fill     func(table *report.Table, limit int) error
}

// Tables returns windows on a stage. It leaves out those on tables that do not exist, or that the run did not reach.
// An offset past a table's end gives its last page.
func (viewer Viewer) Tables(ctx context.Context, stage report.Stage, windows []report.Window) (report.Tables, error) {
	v := viewer.tablesOf(stage)
	tables := report.Tables{Stage: stage, Headings: v.headings}
	for _, window := range windows {
		if window.Index < 0 || window.Index >= v.count {
			continue
		}
		table, limit := v.describe(window.Index), int64(min(window.Limit, MaxWindowRows))
		table.Index, table.Offset = window.Index, max(window.Offset, 0)
		if limit > 0 && table.Offset >= table.Total {
			table.Offset = max(table.Total-1, 0) / limit * limit
		}
		limit = min(limit, table.Total-table.Offset)
		var err error
		if by := window.SortBy; limit > 0 && by != 0 && max(by, -by) <= len(v.headings) && table.Total <= report.MaxSortedRows {
			err = v.fillSorted(&table, int(limit), by)
		} else if limit > 0 {
			err = v.fill(&table, int(limit))
		}
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return tables, err
		}
		tables.Tables = append(tables.Tables, table)
	}
	return tables, nil
}

func (r computed) tablesOf(stage report.Stage) stageTables {
	switch {
	case r.Input == nil:
		return stageTables{}
	case stage == report.InputStage:
		return r.inputTables()
	case stage == report.MapStage:
		return r.mapTables()
	case r.Failed():
		return stageTables{}
	case stage == report.OutputStage:
		return r.outputTables()
	case stage == report.ShuffleStage && r.Reducers > 0:
		return r.shuffleTables()
	case stage == report.CombineStage && r.Reducers > 0 && r.Combine:
		return r.combineTables()
	default:
		return stageTables{}
	}
}

func (r computed) inputTables() stageTables {
	return stageTables{
		headings: []report.Heading{{Name: lineHeading.With(), Numeric: true}, {Name: textHeading.With()}},
		count:    len(r.Table.Tasks),
		describe: func(index int) report.Table { return r.taskTable(index, r.Table.Tasks[index].Lines) },
		fill: func(table *report.Table, limit int) error {
			first := table.Offset + 1
			lines, err := r.Table.Lines(table.Index, first, limit)
			if err != nil {
				return err
			}
			records, err := r.Table.FirstRecords(table.Index, first, limit)
			for i, line := range lines {
				table.Rows = append(table.Rows, report.Row{Cells: []string{strconv.FormatInt(first+int64(i), 10), line}, Record: records[i]})
			}
			return err
		},
	}
}

func (r computed) taskTable(index int, total int64) report.Table {
	return report.Table{Name: r.Table.Tasks[index].File.Name, Total: total}
}

func (r computed) mapTables() stageTables {
	headings := fieldHeadings(&r.Shape, column.Indexes(len(r.Shape.Fields)), nil)
	if r.Routing != nil {
		headings = append(headings, report.Heading{Name: r.unit().Say(partitionHeading), Numeric: true})
	}
	fill := func(table *report.Table, limit int) error {
		replay, err := r.Table.Replay(table.Index, table.Offset, limit)
		for i := range replay.Lines {
			row := report.Row{Cells: Cells(replay.Fields, i), Record: r.Table.Tasks[table.Index].FirstRecord + table.Offset + int64(i)}
			if r.Routing != nil {
				row.Cells = append(row.Cells, r.partitionText(oneRow(replay.Fields, i), row.Record))
			}
			table.Rows = append(table.Rows, row)
		}
		return err
	}
	describe := func(index int) report.Table { return r.taskTable(index, r.Table.Tasks[index].Records) }
	return stageTables{headings, len(r.Table.Tasks), describe, fill}
}

// partitionText returns a record's partition, or a dash if it has none.
func (r computed) partitionText(record []column.Column, number int64) string {
	if row, known := r.Table.RowOf(number); known {
		if row >= r.Routing.Rows {
			return "–"
		}
		return strconv.Itoa(int(r.Routing.Of(row)))
	}
	if explained := r.explain(record, number); explained.Failure == nil {
		return strconv.Itoa(int(explained.Partition))
	}
	return "–"
}

func oneRow(columns []column.Column, row int) []column.Column {
	one := make([]column.Column, len(columns))
	for i := range columns {
		one[i] = columns[i].Slice(row, row+1)
	}
	return one
}

func (r computed) combineTables() stageTables {
	reducer := r.NewReducer()
	headings := append(r.lineHeadings(reducer), report.Heading{Name: r.unit().Say(partitionHeading), Numeric: true})
	totals := make([]int64, len(r.Table.Tasks))
	for _, p := range r.Shuffle.All() {
		for start := 0; start < len(p); start = p.RunEnd(start, r.Table) {
			totals[r.Table.TaskOfRow(p[start].Row())]++
		}
	}
	fill := func(table *report.Table, limit int) error {
		task, skip := &r.Table.Tasks[table.Index], table.Offset
		for partition, p := range r.Shuffle.All() {
			for start := 0; start < len(p) && len(table.Rows) < limit; start++ {
				if row := p[start].Row(); row < task.Start || row >= task.End {
					continue
				}
				end := p.RunEnd(start, r.Table)
				skip--
				if skip < 0 {
					row := r.lineRow(reducer, p[start:end])
					row.Cells = append(row.Cells, strconv.Itoa(partition))
					table.Rows = append(table.Rows, row)
				}
				start = end - 1
			}
		}
		return nil
	}
	return stageTables{headings, len(totals), func(index int) report.Table { return r.taskTable(index, totals[index]) }, fill}
}

func (r computed) partitionTable(index int, total int64) report.Table {
	table := report.Table{Name: report.PartName(index, r.Summary.MapOnly), Total: total}
	if r.Summary.MapOnly {
		table.Label = message.Verbatim(r.Table.Tasks[r.TaskOfPart[index]].File.Name)
	} else {
		table.Label = r.Routing.Label(index)
	}
	return table
}

func (r computed) outputTables() stageTables {
	reducer := r.NewReducer()
	fill := func(table *report.Table, limit int) error {
		var p shuffle.Partition
		skip := table.Offset
		if table.Total == r.Shuffle.Rows[table.Index] { // Each entry is a line.
			p, skip = r.Shuffle.Head(table.Index, skip+int64(limit))[skip:], 0
		} else {
			p = r.Shuffle.Partition(table.Index)
		}
		for start, end := range reducer.Lines(p) {
			skip--
			if skip < 0 {
				table.Rows = append(table.Rows, r.lineRow(reducer, p[start:end]))
			}
			if len(table.Rows) == limit {
				break
			}
		}
		return nil
	}
	describe := func(index int) report.Table { return r.partitionTable(index, r.Summary.Loads.OutputRecords[index]) }
	return stageTables{r.lineHeadings(reducer), r.Parts(), describe, fill}
}

func (r computed) lineRow(reducer *reduce.Reducer, line shuffle.Partition) report.Row {
	row := report.Row{Cells: make([]string, reducer.Width()), Record: r.Table.Record(line[0].Row())}
	var text []byte
	for cell := range row.Cells {
		text = reducer.AppendCell(text[:0], line, cell)
		row.Cells[cell] = message.Clip(text)
	}
	return row
}

// fieldHeadings names some fields, and marks those that the rows are sorted by.
func fieldHeadings(shape *column.Shape, fields []int, sort []order.Key) (headings []report.Heading) {
	for _, index := range fields {
		field := shape.Fields[index]
		heading := report.Heading{Name: message.Verbatim(field.Name), Numeric: field.Type != column.String, Key: index < shape.KeyFields}
		for _, key := range sort {
			if key.Column == index && key.Descending {
				heading.Sorted = -1
			} else if key.Column == index {
				heading.Sorted = 1
			}
		}
		headings = append(headings, heading)
	}
	return headings
}

func (r computed) lineHeadings(reducer *reduce.Reducer) []report.Heading {
	var sort []order.Key
	if r.Reducers > 0 {
		sort = r.Sort
	}
	headings := fieldHeadings(&r.Shape, slices.Concat(reducer.KeyFields, reducer.ValueFields), sort)
	for _, a := range reducer.Aggregates {
		heading := report.Heading{Name: message.Verbatim(string(a.Op)), Numeric: a.Op != column.List}
		if a.Op != column.Count {
			heading.Name.English += "(" + r.Shape.Fields[a.Field].Name + ")"
		}
		if a.Op == column.Min || a.Op == column.Max {
			heading.Numeric = r.Shape.Fields[a.Field].Type != column.String
		}
		headings = append(headings, heading)
	}
	return headings
}

func (r computed) shuffleTables() stageTables {
	groupFields := r.GroupFields()
	headings := append(fieldHeadings(&r.Shape, groupFields, r.Sort), report.Heading{Name: recordsHeading.With(), Numeric: true})
	values := r.newValueLister(groupFields)
	if values != nil {
		headings = append(headings, report.Heading{Name: valuesHeading.With()})
	}
	fill := func(table *report.Table, limit int) error {
		p, skip := r.Shuffle.Partition(table.Index), table.Offset
		for start, end := 0, 0; start < len(p) && len(table.Rows) < limit; start = end {
			end = p.GroupEnd(start)
			skip--
			if skip >= 0 {
				continue
			}
			group := p[start:end]
			row, size := report.Row{Record: r.Table.Record(group[0].Row())}, r.groupSize(group)
			row.Cells = append(Cells(pick(r.Table.Key(), groupFields), group[0].Row()), strconv.FormatInt(size, 10))
			if values != nil {
				first, err := values(group)
				if err != nil {
					return err
				}
				row.Cells = append(row.Cells, listOf(first, size))
			}
			table.Rows = append(table.Rows, row)
		}
		return nil
	}
	describe := func(index int) report.Table { return r.partitionTable(index, r.Summary.Loads.Groups[index]) }
	return stageTables{headings, r.Parts(), describe, fill}
}

// groupSize returns how many records a reduce call receives.
func (r computed) groupSize(group shuffle.Partition) int64 {
	if r.Combine {
		return r.CountRuns(group)
	}
	return reduce.Records(r.Table, group)
}

// Cells returns the text of each field in a row, clipped.
func Cells(columns []column.Column, row int) []string {
	cells := make([]string, len(columns))
	for i := range columns {
		cells[i] = message.Clip(jvm.AppendCell(nil, &columns[i], row))
	}
	return cells
}

// unit returns what the job's system calls a reducer.
func (r computed) unit() message.Unit {
	if r.Partitioner == nil {
		return ""
	}
	return r.Partitioner.Traits().Unit
}
