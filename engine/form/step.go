package form

import (
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
)

// step is the filter or a field, with its evaluator.
type step struct {
	*expression
	evaluator *snippet.Evaluator
	// perLine is set if the map has each, and the expression is computed from the line alone.
	perLine *lineValues
	seeder  seeder
	// rest is set if the expression reads both the line and the element, and has parts that read the line alone.
	parts  []*step
	rest   *snippet.Evaluator
	inputs []column.Column
}

// lineValues holds an expression's value for some lines. Computing it again for each of a line's words would take time
// quadratic in the length of the line.
type lineValues struct {
	reads []bool
	// values has a row for each of lines, which are rows of the batch with that number.
	batch  int
	lines  []int32
	values column.Column
	// malformed is set once a value has been text with half of a surrogate pair.
	malformed bool

	inputs   []column.Column
	picks    []int32
	repeated column.Column
}

// eval returns a step's value for some records. origins has the row of the input batch that each comes from.
func (p *pipeline) eval(s *step, variables []column.Column, origins []int32) (column.Column, *snippet.Failure) {
	if s.rest != nil {
		if values, ok := p.evalInParts(s, variables, origins); ok {
			return values, nil
		}
		// The expression may not have reached the part that failed. Only running it as it was written can tell.
		s.rest = nil
	}
	v := s.perLine
	if v == nil {
		if s.Draws {
			s.evaluator.Seeds = s.seeder.seedsFor(p, s.expression, origins)
		}
		return s.evaluator.Eval(variables, len(origins))
	}
	var failure *snippet.Failure
	if last := len(v.lines) - 1; v.batch == p.batches && v.lines[last] == origins[0] {
		// These are further records of the last line, and Run has put no other line with them.
		v.lines, v.values = append(v.lines[:0], origins[0]), v.values.Slice(last, last+1)
	} else {
		v.batch, v.lines = p.batches, slices.Compact(append(v.lines[:0], origins...))
		gather(v.inputs, p.batch.Columns, v.reads, v.lines)
		v.values, failure = s.evaluator.Eval(v.inputs, len(v.lines))
		for row := 0; failure == nil && v.values.Type == column.String && row < len(v.lines); row++ {
			v.malformed = v.malformed || !utf8.Valid(v.values.Bytes(row))
		}
	}
	if failure != nil {
		failure.Row = slices.Index(origins, v.lines[failure.Row])
		origins = origins[:failure.Row]
	}
	v.picks = v.picks[:0]
	line := int32(0)
	for _, origin := range origins {
		if origin != v.lines[line] {
			line++
		}
		v.picks = append(v.picks, line)
	}
	v.repeated.Gather(&v.values, v.picks)
	return v.repeated, failure
}

// evalInParts is eval for a step that has a rest. It reports whether the values can be trusted.
func (p *pipeline) evalInParts(s *step, variables []column.Column, origins []int32) (_ column.Column, ok bool) {
	s.inputs = append(s.inputs[:0], variables...)
	for _, part := range s.parts {
		values, failure := p.eval(part, variables, origins)
		if failure != nil || part.perLine.malformed {
			return values, false
		}
		s.inputs = append(s.inputs, values)
	}
	values, failure := s.rest.Eval(s.inputs, len(origins))
	return values, failure == nil
}
