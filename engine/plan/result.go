package plan

import (
	"context"
	"io"

	"shuffleboard/engine/jvm"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/reduce"
	"shuffleboard/engine/report"
	"shuffleboard/engine/shuffle"
)

// Result is one job, finished or failed. It holds each stage that the job reached, for reading only.
type Result struct {
	// Plan is empty if the job has mistakes.
	Plan
	Summary report.Summary

	// Table is the map output. Input is the same with its sort, and is nil if the job could not start.
	Table *mapper.Table
	Input *partition.Input
	// Routing is nil with no reducers.
	Routing *partition.Routing
	// Shuffle is nil unless the job succeeded.
	Shuffle *shuffle.Shuffle
	// TaskOfPart gives, with no reducers, the map task that writes each part file.
	TaskOfPart []int
	// Opaque and RecordSize are as in the Recording of a program's job, and nil for a form's.
	Opaque     map[int]func(data []byte) string
	RecordSize func(row int) int
}

// Failed reports whether the job has problems.
func (r *Result) Failed() bool { return len(r.Summary.Problems) > 0 }

// Parts returns the number of part files, which is 0 if the job failed.
func (r *Result) Parts() int {
	if r.Shuffle == nil {
		return 0
	}
	return len(r.Shuffle.Rows)
}

// NewReducer returns the job's reducer, for one goroutine.
func (r *Result) NewReducer() *reduce.Reducer {
	return reduce.New(&r.Reduce, &r.Shape, r.Table, r.Combine)
}

// WritePart writes one part file of a job that succeeded. It may be called from several goroutines at once.
func (r *Result) WritePart(w io.Writer, partition int) error {
	return r.NewReducer().Write(w, r.Shuffle.Partition(partition))
}

// KeyText returns the string form of a row's key, clipped.
func (r *Result) KeyText(row int) string {
	return message.Clip(jvm.AppendFields(nil, r.Table.Key(), row, r.Shape.Separator))
}

// Classify sorts the rows into classes by the value of a Java expression, as a mapping by it would. Past limit classes,
// unless that is 0, it gives partition.ErrManyValues.
func (r *Result) Classify(ctx context.Context, by string, limit int) (*partition.Classes, error) {
	return partition.ByExpression(ctx, r.Input, &r.Shape, by, max(r.Reducers, 1), limit)
}

// Finish partitions and reduces a result that has its Plan, Table and Input, and fills in its Summary. It returns the
// job's first failure. splitSizes has the size in bytes of each map task's input, as it is stored.
func (r *Result) Finish(ctx context.Context, splitSizes []int64) error {
	r.summariseMap()
	if err := r.route(ctx); err != nil {
		return err
	}
	if r.Table.Failure != nil {
		return r.Table.Failure
	}
	if r.Reducers == 0 {
		r.Shuffle = r.mapOnlyPartitions(splitSizes)
	} else {
		shuffled := shuffle.New(r.Routing)
		if failure, row := r.NewReducer().Overflow(shuffled); failure != nil {
			return r.atRow(failure, row)
		}
		r.Shuffle = shuffled
	}
	r.summariseOutput()
	return nil
}

// route calls the partitioner where Hadoop would, and returns its first failure.
func (r *Result) route(ctx context.Context) error {
	traits := r.Partitioner.Traits()
	// A mapping's rules are counted even where Hadoop would not ask them.
	if r.Reducers > 1 || traits.HasRules {
		routing, err := r.Partitioner.Route(ctx, r.Input, max(r.Reducers, 1))
		if err != nil {
			return err
		}
		r.Routing = routing
		r.Summary.Printed, r.Summary.PrintedCut = string(routing.Console.Text), routing.Console.Truncated
		r.Summary.SplitPoints, r.Summary.Mapping = routing.Points(), routing.RuleCounts()
	}
	if r.Reducers == 0 {
		r.Routing = nil
		return nil
	}
	if r.Reducers == 1 {
		r.Routing = partition.Single(r.Input)
	}
	routing := r.Routing
	r.Summary.Loads.MapOutputRecords = routing.Loads()
	r.Summary.PartitionerStopped = routing.Failure != nil
	if row := routing.FirstIllegal(); row >= 0 {
		r.Summary.Strays = routing.Strays()
		return r.atRow(routing.Illegal(traits, row, r.KeyText(row)), row)
	}
	switch {
	case routing.Failure == nil:
		return nil
	case !routing.AtStart:
		return r.atRow(routing.Failure, routing.Rows)
	case r.Table.Failure != nil && traits.Samples:
		// The sampler runs the map first, and would have met the map's failure.
		return r.Table.Failure
	default:
		return routing.Failure
	}
}

// atRow returns a failure with the place in the input of a row's first record.
func (r *Result) atRow(failure *message.Problem, row int) error {
	record, _, err := r.Table.Locate(r.Table.Record(row))
	if err != nil {
		return err
	}
	placed := *failure
	placed.Record = record
	return &placed
}
