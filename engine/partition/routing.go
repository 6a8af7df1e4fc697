package partition

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
)

// Routing is where a table's rows go.
type Routing struct {
	In       *Input
	Reducers int
	// Classes groups rows that the partitioner cannot tell apart. If it is nil, each row is its own class.
	Classes *Classes
	// Partitions holds each class's partition, legal or not.
	Partitions []int32
	// Rows is how many of the table's rows were routed. If there is a Failure, the next one raised it, unless the
	// partitioner failed AtStart, before any record.
	Rows    int
	Failure *message.Problem
	AtStart bool

	// Rules holds, for a mapping, the index of the rule that each class matched, or the number of rules for none.
	Rules []int32
	// Console holds what a Java partitioner printed.
	Console snippet.Console

	// mapping and totalOrder are the partitioner, if it is one of those.
	mapping    *mapping
	totalOrder *totalOrder
	// splitPoints holds total order's points, at the places of the key's columns that are sorted on.
	splitPoints []column.Column
	label       func(partition int) message.Text
	tallied     *tally
}

// Weighted returns the same routing for an Input that Weighted made of this one's.
func (r *Routing) Weighted(in *Input) *Routing {
	weighted := *r
	weighted.In, weighted.tallied = in, nil
	if r.Classes != nil {
		weighted.Classes = r.Classes.weighted(in.Table.Weights())
	}
	return &weighted
}

// Of returns a routed row's partition.
func (r *Routing) Of(row int) int32 {
	if r.Classes == nil {
		return r.Partitions[row]
	}
	return r.Partitions[r.Classes.OfRow[row]]
}

// Weights returns each class's number of records, or nil if that is always one.
func (r *Routing) Weights() []uint64 {
	if r.Classes == nil {
		return r.In.Table.Weights()
	}
	return r.Classes.Weights
}

// FirstIllegal returns the first row that goes to no partition, or -1.
func (r *Routing) FirstIllegal() int {
	if !r.tally().illegal {
		return -1
	}
	class := slices.IndexFunc(r.Partitions, func(partition int32) bool { return uint32(partition) >= uint32(r.Reducers) })
	if r.Classes == nil {
		return class
	}
	return int(r.Classes.FirstRows[class])
}

// Loads returns the records routed to each legal partition. The caller must not change them.
func (r *Routing) Loads() []int64 { return r.tally().records }

// RowCounts returns the table's rows routed to each legal partition. The caller must not change them.
func (r *Routing) RowCounts() []int64 { return r.tally().rows }

// tally is what the legal partitions get, and whether any other gets something.
type tally struct {
	records, rows []int64
	illegal       bool
}

func (r *Routing) tally() *tally {
	if r.tallied != nil {
		return r.tallied
	}
	records, rows, illegal := make([]int64, r.Reducers), make([]int64, r.Reducers), false
	var sizes []uint64
	if r.Classes != nil {
		sizes = r.Classes.sizes
	}
	weights := r.Weights()
	for class, partition := range r.Partitions {
		if uint(partition) >= uint(len(rows)) {
			illegal = true
			continue
		}
		size, weight := uint64(1), uint64(1)
		if sizes != nil {
			size = sizes[class]
		}
		if weights != nil {
			weight = weights[class]
		}
		rows[partition] += int64(size)
		records[partition] += int64(weight)
	}
	r.tallied = &tally{records, rows, illegal}
	return r.tallied
}

// Ties returns the Ties of the sorted rows, and the class of each.
func (r *Routing) Ties() (ties order.Sorted, classes []int32) {
	if r.In.ties == nil {
		r.In.ties = new(r.In.Sorted.Ties())
	}
	ties, c := *r.In.ties, r.Classes
	if c == nil {
		return ties, ties.Rows
	}
	if c.tied == nil {
		c.tied = column.Pick(make([]int32, len(ties.Rows)), c.OfRow, ties.Rows)
	}
	return ties, c.tied
}

// Label says what a partition is for, where the partitioner can tell.
func (r *Routing) Label(partition int) message.Text {
	if r.label == nil {
		return message.Text{}
	}
	return r.label(partition)
}

// Single sends every row to partition 0, as Hadoop does with one reducer.
func Single(in *Input) *Routing {
	return &Routing{In: in, Reducers: 1, Rows: in.Table.Rows, Partitions: make([]int32, in.Table.Rows)}
}
