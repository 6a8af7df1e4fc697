package plan

import (
	"cmp"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/shuffle"
)

func (r *Result) summariseMap() {
	s, table := &r.Summary, r.Table
	s.Counters = map[string]int64{report.MapInputRecords: 0, report.MapOutputRecords: table.Records()}
	for _, task := range table.Tasks {
		s.Input.Files = append(s.Input.Files, report.File{
			Name: task.File.Name, Encoding: cmp.Or(task.File.Encoding, "utf-8"), Lines: task.Lines, Records: task.Records,
		})
		s.Counters[report.MapInputRecords] += task.Lines
	}
	s.MapStopped = table.Failure != nil
	s.Input.Skipped, s.Input.SkippedLines = table.Skipped.Count, table.Skipped.Lines
	s.Input.PassedOver, s.Input.PassedOverLines = table.Passed.Count, table.Passed.Lines
	s.Input.Quoted, s.Input.Spanned = table.Quoted, table.Spanned
	s.Notes = slices.Clone(r.Partitioner.Traits().Notes)
	if program, ok := table.Plan.Program.(interface{ Notes() []message.Text }); ok {
		s.Notes = append(s.Notes, slices.DeleteFunc(program.Notes(), func(note message.Text) bool { return slices.Contains(s.Notes, note) })...)
	}
	if r.Reducers == 0 {
		s.Notes = append(s.Notes, mapOnlyNote.With())
	} else if r.Reducers == 1 && r.Partitioner.Traits().Default {
		s.Notes = append(s.Notes, oneReducerNote.With())
	}
}

// mapOnlyPartitions gives each map task's records as they are. Hadoop numbers tasks by size, largest first.
func (r *Result) mapOnlyPartitions(sizes []int64) *shuffle.Shuffle {
	r.TaskOfPart = column.Indexes(len(sizes))
	slices.SortStableFunc(r.TaskOfPart, func(a, b int) int { return cmp.Compare(sizes[b], sizes[a]) })
	ranges := make([][2]int, len(sizes))
	r.Summary.Loads.MapOutputRecords = make([]int64, len(sizes))
	for part, index := range r.TaskOfPart {
		task := &r.Table.Tasks[index]
		ranges[part], r.Summary.Loads.MapOutputRecords[part] = [2]int{task.Start, task.End}, task.Records
	}
	return shuffle.Unsorted(ranges)
}

func (r *Result) summariseOutput() {
	s, n := &r.Summary, r.Parts()
	loads := &s.Loads
	loads.ReduceInputRecords, loads.Groups, loads.OutputRecords = make([]int64, n), make([]int64, n), make([]int64, n)
	if r.Reducers == 0 {
		copy(loads.OutputRecords, loads.MapOutputRecords)
		return
	}
	reducer, ties := r.NewReducer(), false
	for i, keys := range r.Shuffle.Keys {
		loads.Groups[i], loads.OutputRecords[i] = r.Shuffle.Groups[i], reducer.CountLines(r.Shuffle, i)
		switch {
		case !r.Combine:
			loads.ReduceInputRecords[i] = loads.MapOutputRecords[i]
		case len(r.Table.Tasks) == 1:
			loads.ReduceInputRecords[i] = keys
		default:
			loads.ReduceInputRecords[i] = r.CountRuns(r.Shuffle.Partition(i))
		}
		ties = ties || keys < r.Shuffle.Rows[i]
	}
	s.Counters[report.ReduceInputGroups] = report.Total(loads.Groups)
	s.Counters[report.ReduceInputRecords] = report.Total(loads.ReduceInputRecords)
	s.Counters[report.ReduceOutputRecords] = report.Total(loads.OutputRecords)
	s.Counters[report.CombineInputRecords], s.Counters[report.CombineOutputRecords] = 0, 0
	if r.Combine {
		s.Counters[report.CombineInputRecords] = s.Counters[report.MapOutputRecords]
		s.Counters[report.CombineOutputRecords] = s.Counters[report.ReduceInputRecords]
	}
	if ties && !reducer.Aggregating && len(r.Sort) < len(r.Shape.Fields) {
		s.Notes = append(s.Notes, tiesNote.With())
	}
}

// CountRuns returns how many records the combiners make of some entries.
func (r *Result) CountRuns(p shuffle.Partition) (runs int64) {
	for start := 0; start < len(p); start = p.RunEnd(start, r.Table) {
		runs++
	}
	return runs
}
