// Package spill puts a program's records in Hadoop's order: it sorts one map task's output, and merges the sorted runs
// for a reducer. Unlike a form's reducer, a program's can tell in which order equal keys arrive.
//
// Keys are known by number. Records with the same number have the same serialised key. The more share a number, the less
// there is to compare.
package spill

import (
	"context"

	"shuffleboard/engine/column"
)

// Task is the records of one map task, in the order that it wrote them.
type Task struct {
	Keys, Partitions []int32
	// Values holds the serialised values. It has no rows if there is nothing to tell apart.
	Values column.Column
	// Serialised holds the bytes of each key, by its number. If it has no rows, keys with different numbers differ.
	Serialised column.Column
}

// Sort returns the indexes of a task's records, by partition and then by key. The error is only ever ctx's.
func Sort(ctx context.Context, task Task, comparator Comparator) ([]int32, error) {
	fields, known := comparator.(*ByFields)
	if !known {
		return replay(ctx, task.Keys, nil, quicksort{compare: func(a, b uint64) int {
			if apart := task.Partitions[int32(a)] - task.Partitions[int32(b)]; apart != 0 {
				return int(apart)
			}
			return comparator.Compare(int32(a>>32), int32(b>>32))
		}})
	}
	u := unitsOf(task)
	sorted, err := u.sort(ctx, fields)
	if err != nil {
		return nil, err
	}
	ranks, keysDiffer := u.rank(sorted, &task.Serialised)
	if !keysDiffer && haveOneValueEach(u.of, ranks, &task.Values) {
		// Records that sort as equal cannot be told apart, so any order of them is Hadoop's.
		return Spread(u.of, u.counts, u.ordered), nil
	}
	// The sort sees only the results of comparisons, so it makes the same moves on the records' ranks.
	return replay(ctx, u.of, ranks, quicksort{tie: fields.Tie})
}

// replay runs Hadoop's sort on items that hold a record's label in their high half, and its index in their low half.
// With ranks, the label's rank stands in for it.
func replay(ctx context.Context, labels, ranks []int32, q quicksort) ([]int32, error) {
	indexes := make([]int32, len(labels))
	if ranks != nil {
		labels = column.Pick(indexes, ranks, labels)
	}
	// Hadoop's list of records grows downwards in memory, so its sort starts with the last record first.
	q.items, q.stopped = make([]uint64, len(labels)), func() bool { return ctx.Err() != nil }
	for i, label := range labels {
		q.items[len(labels)-1-i] = uint64(label)<<32 | uint64(i)
	}
	q.sort()
	for i, item := range q.items {
		indexes[i] = int32(item)
	}
	return indexes, ctx.Err()
}
