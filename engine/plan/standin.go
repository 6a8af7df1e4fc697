package plan

import (
	"context"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/shuffle"
)

// Table returns some rows of the map's output as a table, for a partitioner to route.
func (r *Recording) Table(tasks Tasks, end int) *mapper.Table {
	columns, ends := make([]column.Column, len(r.Shape.Fields)), make([]int, len(tasks))
	for i := range columns {
		columns[i] = r.Map.Columns[i].Slice(tasks[0], end)
	}
	for task := range tasks {
		_, last := tasks.Range(task, end)
		ends[task] = last - tasks[0]
	}
	return mapper.Join(&r.Shape, columns, ends)
}

// Result returns the job as the executor holds a form's, so that the same advice applies to it. It has no Map or Reduce,
// and so nothing to show. It has no Table if no map task began to write.
func (r *Recording) Result(ctx context.Context) (*Result, error) {
	result := &Result{Summary: r.Report.Summary, Opaque: r.Opaque, RecordSize: r.RecordSize}
	if r.Partitioner == nil {
		return result, nil
	}
	sorted, err := r.SortAll(ctx)
	if err != nil {
		return nil, err
	}
	result.Table = r.Routing.In.Table
	result.Input = &partition.Input{Table: result.Table, Sorted: sorted, KeyNumbers: r.KeyNumbers}
	result.Plan = Plan{
		Shape: r.Shape, Sort: r.Sort, GroupKeys: r.GroupKeys,
		Reducers: r.Report.Reducers, Partitioner: r.Partitioner, Combine: len(r.Combined.Tasks) > 0,
	}
	if r.GroupKeys == 0 {
		result.Sort, result.GroupKeys = observedOrder(result.Table.Key(), sorted)
	}
	result.Routing = new(*r.Routing)
	result.Routing.In = result.Input
	if result.Reducers == 1 {
		result.Routing = partition.Single(result.Input)
	}
	if !result.Failed() {
		result.Shuffle = shuffle.New(result.Routing)
	}
	return result, nil
}

// observedOrder stands in for comparators whose workings are not known. It puts first the key fields that are the same
// throughout every group, and counts them. Partitioning by those keeps this data's groups whole.
func observedOrder(key []column.Column, sorted order.Sorted) (keys []order.Key, groupKeys int) {
	for field := range key {
		varies := false
		for i, mark := range sorted.Marks {
			varies = varies || mark == order.NewKey && !column.SameRow(key[field:field+1], int(sorted.Rows[i-1]), key[field:], int(sorted.Rows[i]))
		}
		if varies {
			keys = append(keys, order.Key{Column: field})
		} else {
			keys = slices.Insert(keys, groupKeys, order.Key{Column: field})
			groupKeys++
		}
	}
	return keys, groupKeys
}
