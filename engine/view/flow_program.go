package view

import (
	"context"

	"shuffleboard/engine/partition"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

func (r recorded) countBands(ctx context.Context, tally *bandTally) error {
	if r.Report.Summary.MapOnly {
		for task := range r.Output.Tasks {
			start, end := r.Output.Range(task)
			tally.add(task, task, int64(end-start), outputRow.number(start))
		}
		return nil
	}
	for task := range r.Map.Tasks {
		start, end := r.Map.Range(task)
		for row := start; row < end; row++ {
			tally.add(task, int(r.Map.Partitions[row]), 1, mapRow.number(row))
		}
	}
	for task := range r.Combined.Tasks {
		start, end := r.Combined.Range(task)
		for _, part := range r.Combined.Partitions[start:end] {
			tally.addCombined(task, int(part))
		}
	}
	return ctx.Err()
}

func (r recorded) link(flow *report.Flow) (explained []partition.Explanation, _ error) {
	itself := func(cause int) []int { return []int{cause} }
	if flow.MapOnly {
		linkCauses(flow.Items[report.MapStage], &r.Output, itself)
		linkMapOnly(flow, func(part int) int { return part })
		return nil, nil
	}
	linkCauses(flow.Items[report.MapStage], &r.Map, itself)
	linkCauses(flow.Items[report.CombineStage], &r.Combined, func(call int) []int { return widen(r.CombineCalls.Given(call)) })
	linkCauses(flow.Items[report.OutputStage], &r.Output, itself)
	for call := range flow.Items[report.ShuffleStage] {
		flow.Items[report.ShuffleStage][call].From = widen(r.ReduceCalls.Given(call))
	}
	flow.Sorted = widen(r.ReduceCalls.Rows)
	if flow.Combine {
		flow.Sorted = widen(r.CombineCalls.Rows)
	}
	explained = make([]partition.Explanation, r.Map.Len())
	for row := 0; row < len(explained) && r.Report.Reducers > 1; row++ {
		explained[row] = r.Partitioner.Explain(r.Routing, oneRow(r.Map.Columns, row), int64(row))
	}
	return explained, nil
}

// linkCauses sets the From of the items that some records are. What setup or cleanup wrote comes from nothing.
func linkCauses(items []report.Item, records *plan.Records, given func(cause int) []int) {
	for row := range items {
		if cause := records.Causes[row]; cause >= 0 {
			items[row].From = given(int(cause))
		}
	}
}

func widen(rows []int32) []int {
	wide := make([]int, len(rows))
	for i, row := range rows {
		wide[i] = int(row)
	}
	return wide
}
