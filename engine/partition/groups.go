package partition

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
	"shuffleboard/engine/report"
)

// ListedGroups is how many of the heaviest groups a Census has.
const ListedGroups = 100

// Census describes the groups that the job's grouping defines, whatever a partitioner makes of them.
type Census struct {
	Count int
	// Heaviest lists the heaviest groups, heaviest first, each by one of its rows. Rows has all the rows of each.
	Heaviest []report.Weighted
	Rows     [][]int32
}

// Census counts the groups once, and then remembers them.
func (in *Input) Census() *Census {
	if in.census != nil {
		return in.census
	}
	census, heaviest, toBeat := &Census{}, report.Heaviest{Limit: ListedGroups}, int64(-1)
	in.EachGroups(func(starts []int32, loads []int64) {
		census.Count += len(loads)
		for i, load := range loads {
			if load <= toBeat {
				continue
			}
			heaviest.Offer(int(starts[i]), load)
			if len(heaviest.Items) == ListedGroups {
				toBeat = heaviest.Items[ListedGroups-1].Weight
			}
		}
	})
	for _, item := range heaviest.Items {
		end := item.Index + 1
		for end < len(in.Sorted.Rows) && in.Sorted.Marks[end] != order.NewGroup {
			end++
		}
		rows := in.Sorted.Rows[item.Index:end]
		census.Heaviest, census.Rows = append(census.Heaviest, report.Weighted{Index: int(rows[0]), Weight: item.Weight}), append(census.Rows, rows)
	}
	in.census = census
	return census
}

// OneOfEachGroup returns a row of each group, in the table's order. To visit rows in the sort's order would miss the
// processor's cache at each.
func (in *Input) OneOfEachGroup() []int32 {
	leads := make([]bool, in.Table.Rows)
	for i, mark := range in.Sorted.Marks {
		leads[in.Sorted.Rows[i]] = i == 0 || mark == order.NewGroup
	}
	rows := make([]int32, 0, in.Census().Count)
	for row, leads := range leads {
		if leads {
			rows = append(rows, int32(row))
		}
	}
	return rows
}

// EachGroups calls visit on a batch of groups at a time, in sort order, with their loads. Group i lies in the sorted
// rows from starts[i] up to starts[i+1].
func (in *Input) EachGroups(visit func(starts []int32, loads []int64)) {
	rows, marks, weights := in.Sorted.Rows, in.Sorted.Marks, in.Table.Weights()
	// The group at index open has not ended yet, and is carried over to the next batch.
	starts, loads, open := make([]int32, column.BatchRows+2), make([]int64, column.BatchRows+1), -1
	picked := make([]uint64, column.BatchRows)
	for i := range picked {
		picked[i] = 1
	}
	for from := 0; from < len(rows); from += column.BatchRows {
		if weights != nil {
			column.Pick(picked, weights, rows[from:])
		}
		for i, mark := range marks[from:min(from+column.BatchRows, len(rows))] {
			if mark == order.NewGroup || open < 0 {
				open++
				starts[open], loads[open] = int32(from+i), 0
			}
			loads[open] += int64(picked[i])
		}
		visit(starts[:open+1], loads[:open])
		starts[0], loads[0], open = starts[open], loads[open], 0
	}
	if open == 0 {
		starts[1] = int32(len(rows))
		visit(starts[:2], loads[:1])
	}
}
