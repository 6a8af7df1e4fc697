package mapper

import (
	"slices"
	"sort"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// Table is the map's output over all files, in input order. A row is a record or, in a folded table, the records of
// one file that have the same key, at the place of the first of them.
type Table struct {
	Plan *Plan
	Rows int
	// Tasks has an entry for each file.
	Tasks []Task
	// Reading covers the headers too.
	Reading
	// Failure is what stopped the map. The table holds the records before it.
	Failure *message.Problem

	replayer *mapper
	*store
	volume int64
	// scale, unless it is nil, replaces the rows' weights.
	scale []uint64
	// load is the sum of those.
	load int64
}

// Task is one file's share of a Table.
type Task struct {
	File   input.File
	layout input.FileLayout
	// Its rows run from Start up to End, and its records from FirstRecord.
	Start, End           int
	FirstRecord, Records int64
	Lines                int64
	// checkpoints count from the start of the file. The last one is where reading ended.
	checkpoints []Checkpoint
}

// Fields returns a column for each of the key's fields and then the value's. A folded table has only the key's.
func (t *Table) Fields() []column.Column {
	if t.Plan.Fold {
		return t.Key()
	}
	return t.columns
}

// Key returns the key's columns.
func (t *Table) Key() []column.Column { return t.columns[:t.Plan.KeyFields] }

func (t *Table) total(index int) *column.Column { return &t.columns[t.Plan.KeyFields+index] }

// Weighted returns the table with other weights for its rows. That is for measuring loads, and not for reducing.
func (t *Table) Weighted(weights []uint64) *Table {
	weighted := *t
	weighted.scale, weighted.load = weights, 0
	for _, weight := range weights {
		weighted.load += int64(weight)
	}
	return &weighted
}

// Weights returns how many records each row stands for, or nil if each stands for one.
func (t *Table) Weights() []uint64 {
	if t.scale != nil || !t.Plan.Fold {
		return t.scale
	}
	return t.total(countColumn).Cells
}

// Weight returns how many records a row stands for.
func (t *Table) Weight(row int) int64 {
	if weights := t.Weights(); weights != nil {
		return int64(weights[row])
	}
	return 1
}

// Load returns how many records all the rows stand for.
func (t *Table) Load() int64 {
	if t.scale == nil {
		return t.Records()
	}
	return t.load
}

// Operand returns the column to aggregate for one of the plan's Partials or, if the table is not folded, any field.
// A folded sum of doubles has SumParts columns.
func (t *Table) Operand(partial Partial) []column.Column {
	if !t.Plan.Fold {
		return t.columns[partial.Field:][:1]
	}
	columns := t.columns[t.Plan.KeyFields+partialColumns+slices.Index(t.Plan.Partials, partial):]
	if partial.Op == column.Sum && columns[0].Type == column.Double {
		return columns[:SumParts]
	}
	return columns[:1]
}

// Record returns the number, from 0 across all files, of a row's first record.
func (t *Table) Record(row int) int64 {
	if !t.Plan.Fold {
		return int64(row)
	}
	return t.total(firstRecordColumn).Int(row)
}

// RowOf returns the row that is a record. A folded table cannot tell, and no table has a negative record.
func (t *Table) RowOf(record int64) (row int, known bool) {
	return int(record), !t.Plan.Fold && record >= 0
}

// Records returns how many records the map emitted.
func (t *Table) Records() int64 {
	if len(t.Tasks) == 0 {
		return 0
	}
	last := &t.Tasks[len(t.Tasks)-1]
	return last.FirstRecord + last.Records
}

// TaskOfRow returns the index of the task that emitted a row.
func (t *Table) TaskOfRow(row int) int {
	return sort.Search(len(t.Tasks), func(i int) bool { return t.Tasks[i].End > row })
}

// TaskOfRecord returns the index of the task that emitted a record.
func (t *Table) TaskOfRecord(record int64) int {
	return sort.Search(len(t.Tasks), func(i int) bool { return t.Tasks[i].FirstRecord+t.Tasks[i].Records > record })
}

func newTable(plan *Plan, files []input.File, layout *input.Layout, bytes int64) *Table {
	t := &Table{Plan: plan, store: newStore(plan, bytes, plan.MaxVolume)}
	for i, file := range files {
		start := layout.Files[i]
		t.Quoted, t.Spanned = t.Quoted || start.QuotedHeader, t.Spanned || start.SpannedHeader
		t.Tasks = append(t.Tasks, Task{
			File: file, layout: start, Lines: start.Lines, checkpoints: []Checkpoint{{start.Start, start.Lines, 0}},
		})
	}
	return t
}

// offset returns how far the task's file has been mapped.
func (t *Task) offset() int64 { return t.checkpoints[len(t.checkpoints)-1].offset() }

// add accounts for the next split, whose rows are in the store, and which is of the task with that index.
func (t *Table) add(index int, out *Outcome) {
	task := &t.Tasks[index]
	t.volume += out.Volume

	task.checkpoints = task.checkpoints[:len(task.checkpoints)-1]
	for _, at := range append(out.Checkpoints, Checkpoint{out.End.Offset, out.End.Lines, out.Records}) {
		task.checkpoints = append(task.checkpoints, Checkpoint{at.offset(), task.Lines + at.lines(), task.Records + at.records()})
	}
	t.extend(out.Reading, task.Lines)
	if out.Failure != nil {
		t.Failure = out.Failure.Later(task.Lines)
		t.completeFailure(index)
	}
	task.Records, task.Lines = task.Records+out.Records, task.Lines+out.End.Lines
}

// completeFailure adds the text of the line at which an expression failed.
func (t *Table) completeFailure(task int) {
	if record := t.Failure.Record; record != nil && record.Line > 0 && record.Text == "" {
		if lines, err := t.Lines(task, record.Line, 1); err == nil && len(lines) == 1 {
			record.Text = lines[0]
		}
	}
}

// open starts the task with that index where the one before it ended.
func (t *Table) open(index int) {
	t.Passed.Add(t.Tasks[index].layout.Passed, 0)
	if index > 0 {
		task, before := &t.Tasks[index], &t.Tasks[index-1]
		task.Start, task.FirstRecord = before.End, before.FirstRecord+before.Records
	}
}

// close ends the task with that index, after its last split.
func (t *Table) close(index int) {
	task := &t.Tasks[index]
	t.endFolding()
	t.Rows, task.End = t.rows(), t.rows()
	if t.Plan.Fold && task.FirstRecord > 0 {
		firsts := t.total(firstRecordColumn).Cells[task.Start:]
		for i := range firsts {
			firsts[i] += uint64(task.FirstRecord)
		}
	}
}

// Join makes a table of records that were mapped elsewhere, and so cannot be mapped again. ends has the row at which
// each task's records end.
func Join(shape *column.Shape, columns []column.Column, ends []int) *Table {
	t := &Table{Plan: &Plan{Fields: shape.Fields, KeyFields: shape.KeyFields}, store: &store{columns: columns}}
	for _, end := range ends {
		t.Tasks = append(t.Tasks, Task{Start: t.Rows, End: end, FirstRecord: int64(t.Rows), Records: int64(end - t.Rows)})
		t.Rows = end
	}
	return t
}
