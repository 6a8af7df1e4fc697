package reduce

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/mapper"
)

// Plan says which lines a reducer writes.
type Plan struct {
	// KeyFields and ValueFields list the fields that a line copies from its first record.
	KeyFields, ValueFields []int
	// Aggregating makes a line of each whole group, and not of each record. Its value is the Aggregates, if there are any.
	Aggregating bool
	Aggregates  []Aggregate
	// First, unless 0, is how many records of each group are written.
	First int
	// Separator stands between a line's key and its value.
	Separator string
}

// Aggregate is one value that is worked out from a whole group.
type Aggregate struct {
	Op column.Op
	// Field indexes the shape's fields. Count does not use it.
	Field int
	// Path is the setting that asks for the aggregate.
	Path string
}

// partial returns the total that an aggregate is worked out from.
func (a Aggregate) partial() mapper.Partial {
	if a.Op == column.Avg {
		a.Op = column.Sum
	}
	return mapper.Partial{Op: a.Op, Field: a.Field}
}

// Partials returns the totals that the map must keep for the reducer to work on folded rows, if it can.
func (p *Plan) Partials(shape *column.Shape) (partials []mapper.Partial, foldable bool) {
	for _, a := range p.Aggregates {
		partial := a.partial()
		if a.Op == column.Count || slices.Contains(partials, partial) {
			continue
		}
		t := shape.Fields[a.Field].Type
		if a.Op == column.Distinct || a.Op == column.List || t == column.String {
			return nil, false
		}
		partials = append(partials, partial)
		for t == column.Double && partial.Op == column.Sum && partial.Part+1 < mapper.SumParts {
			partial.Part++
			partials = append(partials, partial)
		}
	}
	return partials, p.Aggregating
}
