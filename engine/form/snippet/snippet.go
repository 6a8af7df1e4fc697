// Package snippet runs the Java in a form job over columns: the map's expressions, a mapping's, and a pasted partitioner.
//
// Package kernel computes the simplest expressions a column at a time. Everything else runs a record at a time on the
// interpreter in engine/java. Problems carry a Source, and the caller adds the Field and the Record.
package snippet

import (
	"cmp"
	"strings"
	"sync"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/java/eval"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

type (
	// Scope is what code can see.
	Scope = bind.Scope
	// Console gathers what code prints, up to a cap.
	Console = vm.Console
)

// Failure is an exception or a passed limit. The results for earlier rows stand.
type Failure struct {
	Row     int
	Problem *message.Problem
}

// program is what an Expr and a Partitioner have in common. Evaluation touches no column but those that it Reads.
type program struct {
	*bind.Checked
	code   *vm.Code
	traced func() *vm.Code
}

func newProgram(checked *bind.Checked) *program {
	tracing := eval.Lines
	if checked.Form == bind.ExpressionForm {
		tracing = eval.Parts
	}
	return &program{
		Checked: checked, code: eval.Compile(checked.Program, eval.Silent),
		traced: sync.OnceValue(func() *vm.Code { return eval.Compile(checked.Program, tracing) }),
	}
}

// runner runs a program a record at a time.
type runner struct {
	*program
	machine       *vm.Machine
	numPartitions int
}

func (p *program) newRunner() *runner {
	r := &runner{program: p, machine: p.code.NewMachine()}
	r.machine.Budget = vm.Budget{Reserve: reserveSteps, Cap: reserveSteps}
	return r
}

// run evaluates one row, and leaves the call for finish to end. The result lasts until the next. It panics with a *vm.Fault.
func (r *runner) run(columns []column.Column, row int) *vm.Value {
	m, size := r.machine, 0
	inputs := m.Parameters(r.Call.Method)
	for _, i := range r.Reads {
		c, field := &columns[i], &inputs[1+i]
		if c.Type != column.String {
			field.N = c.Int(row)
			continue
		}
		text := vm.View(c.Bytes(row))
		size += len(text)
		if r.Stateful {
			// The code may keep it for longer than the batch lasts.
			text = strings.Clone(text)
		}
		v := vm.OfString(text)
		field.N, field.Ref = v.N, v.Ref
	}
	inputs[0].N = int64(r.numPartitions)
	r.begin(size * stepsPerByte)
	if r.Stateful {
		m.Occupy(size)
	} else {
		m.Recycle()
	}
	return m.Enter(r.Call.Method)
}

// guard runs work, and returns the problem that ended it, if any.
func (r *runner) guard(work func()) *message.Problem {
	fault := r.machine.Try(work)
	if fault == nil {
		return nil
	}
	r.finish()
	fault.At = r.place(fault.At)
	return fault.Problem()
}

// place returns where a fault is. One that is nowhere in particular is put on the whole of the code.
func (r *runner) place(at syntax.Span) syntax.Span { return cmp.Or(at, r.Unit.File.Whole()) }

// eachRow calls work for the rows from start on, until it returns false or fails. It returns the first row not done.
func (r *runner) eachRow(start, rows int, work func(row int) (more bool)) (next int, failure *Failure) {
	next = start
	problem := r.guard(func() {
		for more := true; more && next < rows; next++ {
			more = work(next)
		}
	})
	if problem != nil {
		return next, &Failure{Row: next, Problem: problem}
	}
	return next, nil
}
