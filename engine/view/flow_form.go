package view

import (
	"context"

	"shuffleboard/engine/column"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
	"shuffleboard/engine/shuffle"
)

// rowsBetweenChecks is how many rows are counted before the context is asked whether to go on.
const rowsBetweenChecks = 1 << 18

func (r computed) countBands(ctx context.Context, tally *bandTally) error {
	if r.Summary.MapOnly {
		for part, task := range r.TaskOfPart {
			tally.add(task, part, r.Table.Tasks[task].Records, r.Table.Tasks[task].FirstRecord)
		}
		return nil
	}
	for index, task := range r.Table.Tasks {
		for row := task.Start; row < task.End; row++ {
			if row%rowsBetweenChecks == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
			tally.add(index, int(r.Routing.Of(row)), r.Table.Weight(row), r.Table.Record(row))
		}
	}
	if r.Combine {
		for part, p := range r.Shuffle.All() {
			for start := 0; start < len(p); start = p.RunEnd(start, r.Table) {
				tally.addCombined(r.Table.TaskOfRow(p[start].Row()), part)
			}
		}
	}
	return nil
}

func (r computed) link(flow *report.Flow) (explained []partition.Explanation, _ error) {
	// A folded table has one row for many records, so the records are mapped again, and each is matched with its row.
	recordsOf := make([][]int, r.Table.Rows)
	mapped, firstLine := flow.Items[report.MapStage], 0
	for index, task := range r.Table.Tasks {
		replay, err := r.Table.Replay(index, 0, int(task.Records))
		if err != nil {
			return nil, err
		}
		for at, line := range replay.Lines {
			number, record := task.FirstRecord+int64(at), oneRow(replay.Fields, at)
			row := r.rowOf(number, record, task.End)
			recordsOf[row], mapped[number].From = append(recordsOf[row], int(number)), []int{firstLine + int(line) - 1}
			if !flow.MapOnly {
				explained = append(explained, r.explain(record, number))
			}
		}
		firstLine += int(task.Lines)
	}
	if flow.MapOnly {
		linkMapOnly(flow, func(part int) int { return r.TaskOfPart[part] })
	} else {
		r.linkShuffle(flow, recordsOf)
	}
	return explained, nil
}

// rowOf finds a record's row, given where the rows of its task end.
func (r computed) rowOf(number int64, record []column.Column, end int) int {
	row, known := r.Table.RowOf(number)
	if known {
		return row
	}
	row = end - 1
	for row > 0 && (r.Table.Record(row) > number || !column.SameRow(r.Table.Key(), row, record, 0)) {
		row--
	}
	return row
}

// linkShuffle walks each partition as its reducer does. recordsOf holds the records of each row of the table.
func (r computed) linkShuffle(flow *report.Flow, recordsOf [][]int) {
	combined, calls, output := flow.Items[report.CombineStage], flow.Items[report.ShuffleStage], flow.Items[report.OutputStage]
	// uncombined holds, for each map task, the items of the combiner's that the walk has yet to meet.
	uncombined := make([][]int, len(r.Table.Tasks))
	for task := range uncombined {
		uncombined[task] = inTable(combined, task)
	}
	call, line, reducer := -1, 0, r.NewReducer()
	for _, p := range r.Shuffle.All() {
		callOf := make([]int, len(p))
		for start, end := 0, 0; start < len(p); start = end {
			end = p.RunEnd(start, r.Table)
			if p[start].NewGroup() {
				call++
			}
			given := recordsIn(p[start:end], recordsOf)
			flow.Sorted = append(flow.Sorted, given...)
			if flow.Combine {
				waiting := &uncombined[r.Table.TaskOfRow(p[start].Row())]
				combined[(*waiting)[0]].From = given
				given, *waiting = (*waiting)[:1], (*waiting)[1:]
			}
			calls[call].From = append(calls[call].From, given...)
			for at := start; at < end; at++ {
				callOf[at] = call
			}
		}
		for start := range reducer.Lines(p) {
			output[line].From = []int{callOf[start]}
			line++
		}
	}
}

func recordsIn(entries shuffle.Partition, recordsOf [][]int) (records []int) {
	for _, entry := range entries {
		records = append(records, recordsOf[entry.Row()]...)
	}
	return records
}
