package form

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/input"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/mapper"
)

// pipeline turns batches of input into batches of records: each, then where, then the fields. It implements mapper.Runner.
type pipeline struct {
	*mapProgram
	each   *snippet.Evaluator
	where  *step
	fields []*step
	// evaluators lists the evaluators of all those.
	evaluators []*snippet.Evaluator

	// batch is the input at hand, and batches numbers it.
	batch   *input.Batch
	batches int
	// afterEach and afterWhere mark the variables that are still needed past those steps.
	afterEach, afterWhere []bool
	expanded, filtered    []column.Column
	kept, keptOrigins     []int32
	identity              []int32
	records               []column.Column
	doubles               [][]uint64
}

func (p *mapProgram) NewRunner() mapper.Runner { return newPipeline(p) }

func newPipeline(program *mapProgram) *pipeline {
	p := &pipeline{
		mapProgram: program,
		expanded:   make([]column.Column, program.variables),
		filtered:   make([]column.Column, program.variables),
		records:    make([]column.Column, len(program.fields)),
		doubles:    make([][]uint64, len(program.fields)),
	}
	evaluator := func(e *expression) *snippet.Evaluator {
		p.evaluators = append(p.evaluators, e.NewEvaluator())
		return p.evaluators[len(p.evaluators)-1]
	}
	if program.each != nil {
		p.each = evaluator(program.each)
	}
	// perRecord lists the expressions that are evaluated for every record, and so need the line's variables repeated.
	var perRecord []*expression
	ofLine := func(e *expression) *lineValues {
		return &lineValues{reads: p.reads(e), inputs: make([]column.Column, p.variables)}
	}
	newStep := func(e *expression) *step {
		s := &step{expression: e, evaluator: evaluator(e)}
		if reads := e.Reads; p.each != nil && !e.IsField() && !e.Draws && len(reads) > 0 && !slices.Contains(reads, p.variables-1) {
			s.perLine = ofLine(e)
		} else {
			perRecord = append(perRecord, e)
		}
		if e.rest != nil {
			s.rest = evaluator(&expression{Expr: e.rest})
			for _, hoisted := range e.parts {
				part := &expression{Expr: hoisted}
				s.parts = append(s.parts, &step{expression: part, evaluator: evaluator(part), perLine: ofLine(part)})
			}
		}
		return s
	}
	for _, field := range program.fields {
		p.fields = append(p.fields, newStep(field))
	}
	p.afterWhere = p.reads(perRecord...)
	if program.where != nil {
		p.where = newStep(program.where)
	}
	p.afterEach = p.reads(perRecord...)
	return p
}

func (p *pipeline) Costly() bool {
	return slices.ContainsFunc(p.evaluators, (*snippet.Evaluator).Costly)
}

func (p *pipeline) Refund() {
	for _, evaluator := range p.evaluators {
		evaluator.Refund()
	}
}

func (p *pipeline) Wanted() []bool {
	wanted := p.reads(p.expressions()...)[:p.variables-1]
	if p.draws() {
		// A record's seed comes from its line's place and its file's name.
		wanted[len(wanted)-2], wanted[len(wanted)-1] = true, true
	}
	return wanted
}

func (p *pipeline) Run(batch *input.Batch, emit mapper.Sink) error {
	p.batch, p.batches = batch, p.batches+1
	for len(p.identity) < batch.Rows {
		p.identity = append(p.identity, int32(len(p.identity)))
	}
	if p.each == nil {
		return p.filter(batch.Columns, p.identity[:batch.Rows], emit)
	}
	if each := p.mapProgram.each; each.Draws {
		p.each.Seeds = new(seeder).seedsFor(p, each, p.identity[:batch.Rows])
	}
	element, pieceRows := p.variables-1, p.pieceRows(batch)
	for start := 0; start < batch.Rows; {
		elements, parents, next, failure := p.each.EvalEach(batch.Columns, start, batch.Rows)
		for from, to := 0, 0; from < len(parents); from = to {
			to = min(from+pieceRows, len(parents))
			if from > 0 && parents[from] == parents[from-1] {
				// A piece that goes on with a line ends with it, so that what was computed for the line can be reused.
				rest, _ := slices.BinarySearch(parents[from:to], parents[from]+1)
				to = from + rest
			}
			gather(p.expanded[:element], batch.Columns, p.afterEach, parents[from:to])
			p.expanded[element] = elements.Slice(from, to)
			if err := p.filter(p.expanded, parents[from:to], emit); err != nil {
				return err
			}
		}
		if failure != nil {
			return &mapper.RowFailure{Problem: failure.Problem.At(p.mapProgram.each.path), Row: failure.Row}
		}
		start = next
	}
	return nil
}

// pieceRows returns how many elements to take at a time: fewer than a batch where each would repeat a long string.
func (p *pipeline) pieceRows(batch *input.Batch) int {
	const pieceBytes = 4 << 20
	longest := 1
	for i := range batch.Columns {
		if c := &batch.Columns[i]; p.afterEach[i] && c.Type == column.String {
			for _, span := range c.Cells[:batch.Rows] {
				longest = max(longest, column.Length(span))
			}
		}
	}
	return min(max(pieceBytes/longest, 1), column.BatchRows)
}

func (p *pipeline) filter(variables []column.Column, origins []int32, emit mapper.Sink) error {
	if p.where == nil || len(origins) == 0 {
		return p.evaluate(variables, origins, emit)
	}
	var stop error
	keep, failure := p.eval(p.where, variables, origins)
	if failure != nil {
		stop = &mapper.RowFailure{Problem: failure.Problem.At(p.where.path), Row: int(origins[failure.Row])}
		origins = origins[:failure.Row]
	}
	p.kept, p.keptOrigins = p.kept[:0], p.keptOrigins[:0]
	for row, origin := range origins {
		if keep.Cells[row] != 0 {
			p.kept, p.keptOrigins = append(p.kept, int32(row)), append(p.keptOrigins, origin)
		}
	}
	gather(p.filtered[:len(variables)], variables, p.afterWhere, p.kept)
	if err := p.evaluate(p.filtered, p.keptOrigins, emit); err != nil {
		return err
	}
	return stop
}

func (p *pipeline) evaluate(variables []column.Column, origins []int32, emit mapper.Sink) error {
	var stop error
	for i, field := range p.fields {
		if len(origins) == 0 {
			break
		}
		var failure *snippet.Failure
		p.records[i], failure = p.eval(field, variables, origins)
		if failure != nil {
			// Later fields see only the earlier rows, so the failure that stands is the first in input order.
			stop = &mapper.RowFailure{Problem: failure.Problem.At(field.path), Row: int(origins[failure.Row])}
			origins = origins[:failure.Row]
		}
	}
	if len(origins) == 0 {
		return stop
	}
	for i := range p.records {
		record := &p.records[i]
		record.Cells = record.Cells[:len(origins)]
		if record.Type == column.Double {
			// With a single NaN, as Hadoop serialises it, equal doubles are equal bits.
			p.doubles[i] = append(p.doubles[i][:0], record.Cells...)
			record.Cells = p.doubles[i]
			for row, cell := range record.Cells {
				record.Cells[row] = jvm.DoubleBits(cell)
			}
		}
	}
	if err := emit(p.records, origins); err != nil {
		return err
	}
	return stop
}

func gather(to, from []column.Column, needed []bool, rows []int32) {
	for i := range to {
		if needed[i] {
			to[i].Gather(&from[i], rows)
		}
	}
}
