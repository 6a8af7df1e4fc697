// Package reduce turns a partition's sorted rows into the lines of its part file. It formats only what is asked for.
package reduce

import (
	"iter"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
	"shuffleboard/engine/shuffle"
)

// Reducer carries out a Plan on the map's output. It serves one goroutine.
type Reducer struct {
	*Plan
	shape      *column.Shape
	table      *mapper.Table
	aggregates []aggregate
}

// New makes a Reducer. combined says that it has also run on each map task's output, as the combiner.
func New(p *Plan, shape *column.Shape, table *mapper.Table, combined bool) *Reducer {
	r := &Reducer{Plan: p, shape: shape, table: table}
	for _, asked := range p.Aggregates {
		a := aggregate{Aggregate: asked, table: table, combined: combined}
		if a.Op != column.Count {
			a.parts = table.Operand(a.partial())
			a.operand = &a.parts[0]
		}
		r.aggregates = append(r.aggregates, a)
	}
	return r
}

// Lines yields, for each line of a partition's output, the range of entries that it is made from.
func (r *Reducer) Lines(p shuffle.Partition) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		// rank is a record's place in its group, from 1. It is only counted where there is a limit on it.
		rank := 0
		for start, end := 0, 0; start < len(p); start = end {
			end = start + 1
			switch {
			case r.Aggregating:
				end = p.GroupEnd(start)
			case r.First == 0:
			case p[start].NewGroup():
				rank = 1
			default:
				rank++
			}
			if rank <= r.First && !yield(start, end) {
				return
			}
		}
	}
}

// CountLines returns the number of lines in the output of a partition.
func (r *Reducer) CountLines(shuffled *shuffle.Shuffle, partition int) (lines int64) {
	if r.Aggregating {
		return shuffled.Groups[partition]
	}
	if r.First == 0 {
		return shuffled.Rows[partition]
	}
	for range r.Lines(shuffled.Partition(partition)) {
		lines++
	}
	return lines
}

// Width returns the number of cells in a line.
func (r *Reducer) Width() int { return len(r.KeyFields) + len(r.ValueFields) + len(r.aggregates) }

// AppendCell appends one cell of the line that is made from some entries.
func (r *Reducer) AppendCell(out []byte, line shuffle.Partition, cell int) []byte {
	switch value := cell - len(r.KeyFields); {
	case value < 0:
		return jvm.AppendCell(out, &r.table.Fields()[r.KeyFields[cell]], line[0].Row())
	case r.Aggregating:
		return r.aggregates[value].appendTo(out, line)
	default:
		return jvm.AppendCell(out, &r.table.Fields()[r.ValueFields[value]], line[0].Row())
	}
}

// Overflow returns the failure of the first integer sum, in a combiner or a reducer, that its type does not hold,
// with the row that its key first has there.
func (r *Reducer) Overflow(shuffled *shuffle.Shuffle) (failure *message.Problem, row int) {
	for i := range r.aggregates {
		a := &r.aggregates[i]
		if !a.mayOverflow() {
			continue
		}
		check := func(entries shuffle.Partition) {
			if first := entries[0].Row(); (failure == nil || first < row) && a.overflows(entries) {
				failure, row = r.overflowProblem(i, entries), first
			}
		}
		for _, p := range shuffled.All() {
			for start, end := range r.Lines(p) {
				check(p[start:end])
			}
			for start, end := 0, 0; start < len(p) && a.combined; start = end {
				end = p.RunEnd(start, r.table)
				check(p[start:end])
			}
		}
	}
	return failure, row
}

func (r *Reducer) overflowProblem(index int, entries shuffle.Partition) *message.Problem {
	a := &r.aggregates[index]
	wider, exception := column.Double, "long overflow"
	if a.operand.Type == column.Int {
		wider, exception = column.Long, "integer overflow"
	}
	field := r.shape.Fields[a.Field]
	var key []byte
	for cell := range r.KeyFields {
		key = append(r.AppendCell(key, entries, cell), ' ')
	}
	return &message.Problem{
		Text:  message.Text{Code: "sum-overflow", English: "java.lang.ArithmeticException: " + exception},
		Hint:  sumOverflow.With(field.Name, message.Clip(key[:len(key)-1]), a.operand.Type),
		Field: a.Path,
		Fixes: []message.Fix{message.Set(message.ChangeType.With(field.Name, wider), field.Path+".type", wider)},
	}
}
