package snippet

import (
	"maps"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/form/kernel"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// Partitioner is checked partition code: an expression, a body, a method, a class or a source file. It is immutable.
type Partitioner struct {
	*program
	conf map[string]string
}

var recentPartitioners recent[Partitioner]

// CompilePartitioner checks source. conf is what a Configurable is given.
func CompilePartitioner(source string, conf map[string]string, scope Scope) (*Partitioner, message.Problems) {
	return recentPartitioners.get(func() (*Partitioner, message.Problems) { return compilePartitioner(source, conf, scope) }, source, conf, scope)
}

func compilePartitioner(source string, conf map[string]string, scope Scope) (*Partitioner, message.Problems) {
	checked, problems := bind.Partitioner(source, scope)
	if problems != nil {
		return nil, problems
	}
	if checked.Draws {
		checked.Notes = append(checked.Notes, RandomNote.With())
	}
	return &Partitioner{newProgram(checked), maps.Clone(conf)}, nil
}

// Task is the fresh instance, with fresh static fields, that one map task gets.
type Task struct {
	runner *runner
	conf   map[string]string
	// kernel is nil unless the code is a simple expression.
	kernel *kernel.Kernel
	// pristine is true if nobody could tell this instance from a new one.
	pristine bool
}

// NewTask runs initialisers, the constructor and setConf or configure. console may be nil.
func (p *Partitioner) NewTask(numPartitions int, console *Console) (*Task, *message.Problem) {
	t := &Task{runner: p.newRunner(), conf: p.conf, kernel: kernel.New(p.Value)}
	t.runner.numPartitions, t.runner.machine.Console = numPartitions, console
	if problem := t.Restart(0); problem != nil {
		return nil, problem
	}
	return t, nil
}

// Restart makes t the map task of that number, which seeds its random numbers. Unlike NewTask it keeps count of the work
// done, so that many small files cannot each spend the whole reserve.
func (t *Task) Restart(number int) *message.Problem {
	r, m := t.runner, t.runner.machine
	if t.pristine {
		return nil
	}
	clear(m.Statics) // Each task has fresh static fields.
	clear(m.Started)
	m.World.Reseed(vm.Derive(0, int64(number)))
	if r.Setup == nil {
		return nil
	}
	m.Parameters(r.Setup.Method)[0] = bind.Settings(m, t.conf, r.numPartitions)
	problem := r.guard(func() {
		// Setting up earns the steps of a record, and a few for each byte of a table written out in the source.
		const stepsPerSourceByte = 4
		r.begin(len(r.Unit.File.Text) * stepsPerSourceByte)
		m.Keep()
		m.Enter(r.Setup.Method)
		r.finish()
	})
	t.pristine = problem == nil && !r.Stateful && !r.Prints && !m.Printed
	return problem
}

// Partition calls getPartition on the first len(out) rows of columns, in order. It does not check the results' range.
func (t *Task) Partition(columns []column.Column, out []int32) *Failure {
	var cells []uint64
	var doubtful []int32
	if t.kernel != nil {
		cells, _, doubtful = t.kernel.Run(columns, len(out), t.runner.numPartitions)
	}
	r, row := t.runner, 0
	problem := r.guard(func() {
		for ; row < len(out); row++ {
			if t.kernel == nil || take(&doubtful, row) {
				out[row] = int32(r.run(columns, row).N)
				r.finish()
			} else {
				out[row] = int32(cells[row])
				r.earn(1)
			}
		}
	})
	if problem != nil {
		return &Failure{Row: row, Problem: problem}
	}
	return nil
}

// Explain calls getPartition on one row and returns an expression's parts or the lines run, capped.
func (t *Task) Explain(columns []column.Column, row int) []Step {
	return t.runner.explain(columns, row)
}
