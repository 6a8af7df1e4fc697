// Package partition holds the partitioners. Each routes a whole table at once, and can explain one record.
package partition

import (
	"cmp"
	"context"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/job"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/report"
)

// Spec is the choice of a partitioner, with all that it may know of the job.
type Spec struct {
	job.Partition
	Shape column.Shape
	Sort  []order.Key
}

// Partitioner is a compiled Spec. It is immutable.
type Partitioner interface {
	// Traits tells what the partitioner depends on.
	Traits() Traits
	// Route partitions every row among n reducers, at least one. The error is only ever ctx's.
	Route(ctx context.Context, in *Input, n int) (*Routing, error)
	// Explain partitions one record, given as columns of one row, as it was in routing. number is the record's place
	// in the map's output, or -1 for one that is not there.
	Explain(routing *Routing, record []column.Column, number int64) Explanation
}

// Traits is what can be known of a partitioner without running it.
type Traits struct {
	// Reads lists the map's fields that the partitioner looks at.
	Reads []int
	// PerRecord is set if it must see every record, and not just each distinct key.
	PerRecord bool
	// Stateful is set if a record's partition may depend on the records before it.
	Stateful bool
	// Modular is set if the partition among n is the partition among any multiple of n, modulo n.
	Modular bool
	// IgnoresCount is set if the number of reducers makes no difference to it.
	IgnoresCount bool
	// Default is set for Hadoop's HashPartitioner, HasRules for a mapping, and Samples where a sampler reads the input first.
	Default, HasRules, Samples bool
	// Nulls has, for another system, the texts that stand for null in each key field.
	Nulls [][]string
	// Unit is what its system calls a reducer.
	Unit  message.Unit
	Notes []message.Text
}

// Input is what partitioners work on. It remembers their costly steps, for a new rule or reducer count to reuse.
type Input struct {
	Table *mapper.Table
	// Sorted is empty in a job with no reducers.
	Sorted order.Sorted
	// KeyNumbers, if set, gives rows with the same key the same number, which is less than the number of rows.
	KeyNumbers []int32

	recent []remembered
	ties   *order.Sorted
	census *Census
	// unweighted is set in an Input that Weighted made.
	unweighted *Input
}

// Weighted returns the same rows with other weights. The two share their hashes and classes, which weights do not change.
func (in *Input) Weighted(weights []uint64) *Input {
	return &Input{Table: in.Table.Weighted(weights), Sorted: in.Sorted, unweighted: in.forHashes()}
}

// isForm reports whether a form's map made the rows, and not a program's mapper.
func (in *Input) isForm() bool { return in.Table.Plan.Program != nil }

// forHashes returns the Input that remembers what does not depend on weights.
func (in *Input) forHashes() *Input { return cmp.Or(in.unweighted, in) }

type remembered struct {
	name  string
	value any
}

// remember returns what compute last gave under that name, if it is among the latest few.
func remember[T any](in *Input, name string, compute func() (T, error)) (T, error) {
	const kept = 3
	if at := slices.IndexFunc(in.recent, func(r remembered) bool { return r.name == name }); at >= 0 {
		found := in.recent[at]
		in.recent = append(slices.Delete(in.recent, at, at+1), found)
		if value, ok := found.value.(T); ok {
			return value, nil
		}
	}
	value, err := compute()
	if err == nil {
		in.recent = append(slices.Delete(in.recent, 0, max(0, len(in.recent)+1-kept)), remembered{name, value})
	}
	return value, err
}

// Explanation is the way that one record takes through a partitioner.
type Explanation struct {
	Steps     []report.Step
	Partition int32
	// Gist, if set, sums up the last of the Steps in one clause.
	Gist message.Text
	// Failure, if set, is what was raised in place of a partition.
	Failure *message.Problem
}

func (e *Explanation) add(title, value message.Text) {
	e.Steps = append(e.Steps, report.Step{Stage: report.ShuffleStage, Title: title, Value: value})
}

func (e *Explanation) addJava(steps []snippet.Step) {
	for _, step := range steps {
		title := message.Verbatim(message.Clip(step.Source))
		if step.Line > 0 {
			title = sourceLine.With(step.Line, title)
		}
		e.add(title, message.Verbatim(message.Clip(step.Value)))
	}
}

// Compile checks the code and the values in a valid setting.
func Compile(s *Spec) (Partitioner, message.Problems) {
	if s.Kind.IsSystem() {
		return compileForeign(s)
	}
	switch s.Kind {
	case job.Mapping:
		return compileMapping(s)
	case job.Java:
		return compileJava(s)
	case job.TotalOrder:
		return compileTotalOrder(s)
	case job.KeyField:
		return compileKeyField(s)
	case job.Binary:
		return newBinary(s), nil
	default:
		return newHash(s), nil
	}
}

func scope(shape *column.Shape) snippet.Scope {
	scope := snippet.Scope{KeyFields: shape.KeyFields, FieldSeparator: shape.Separator}
	for _, field := range shape.Fields {
		scope.Vars = append(scope.Vars, job.Field{Name: field.Name, Type: field.Type})
	}
	return scope
}

func readsValue(shape *column.Shape, reads []int) bool {
	return slices.ContainsFunc(reads, func(field int) bool { return field >= shape.KeyFields })
}
