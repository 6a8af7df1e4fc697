package partition

import (
	"context"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/message"
)

const sourcePath = "partition.source"

// pasted is the user's own Java.
type pasted struct {
	shape *column.Shape
	code  *snippet.Partitioner
}

func compileJava(s *Spec) (Partitioner, message.Problems) {
	code, problems := snippet.CompilePartitioner(s.Source, s.Conf, scope(&s.Shape))
	if len(problems) > 0 {
		return nil, problems.At(sourcePath)
	}
	return &pasted{shape: &s.Shape, code: code}, nil
}

// pure reports whether one call can stand for all the calls with the same input.
func (p *pasted) pure() bool { return !p.code.Stateful && !p.code.Prints }

func (p *pasted) Traits() Traits {
	return Traits{
		Reads: p.code.Reads, PerRecord: !p.pure() || readsValue(p.shape, p.code.Reads), Stateful: p.code.Stateful,
		IgnoresCount: !p.code.ReadsCount, Notes: p.code.Notes,
	}
}

func (p *pasted) Route(ctx context.Context, in *Input, n int) (*Routing, error) {
	routing, table := &Routing{In: in, Reducers: n, Rows: in.Table.Rows}, in.Table
	if len(table.Tasks) == 0 {
		return routing, nil
	}
	instance, problem := p.code.NewTask(n, &routing.Console)
	if problem != nil {
		routing.Failure, routing.AtStart, routing.Rows = problem.At(sourcePath), true, 0
		return routing, nil
	}
	if !p.pure() {
		routing.Partitions = make([]int32, table.Rows)
		for i, task := range table.Tasks {
			if i > 0 {
				if problem := instance.Restart(i); problem != nil {
					routing.AtStart = true
					routing.stop(task.Start, problem)
					break
				}
			}
			if err := p.call(ctx, instance, routing, table.Fields(), task.Start, task.End); err != nil || routing.Failure != nil {
				return routing, err
			}
		}
		return routing, nil
	}
	classes, err := ByFields(ctx, in, p.code.Reads)
	if err != nil {
		return nil, err
	}
	distinct := make([]column.Column, len(p.shape.Fields))
	for i, field := range p.code.Reads {
		distinct[field] = classes.Values[i]
	}
	routing.Classes, routing.Partitions = classes, make([]int32, classes.Len())
	return routing, p.call(ctx, instance, routing, distinct, 0, classes.Len())
}

// call routes the classes from start up to end.
func (p *pasted) call(ctx context.Context, instance *snippet.Task, routing *Routing, columns []column.Column, start, end int) error {
	return column.Batches(ctx, columns, len(p.shape.Fields), start, end, func(batch []column.Column, from, to int) bool {
		failure := instance.Partition(p.inputs(routing, batch), routing.Partitions[from:to])
		if failure != nil {
			routing.stop(from+failure.Row, failure.Problem)
		}
		return failure == nil
	})
}

// inputs returns some rows as the code takes them. It sees a Text's very bytes, unless it only asks for the string.
func (p *pasted) inputs(routing *Routing, columns []column.Column) []column.Column {
	return routing.In.asStrings(columns, p.code.Unwrapped)
}

// stop ends a routing at the class on which the code failed.
func (r *Routing) stop(class int, problem *message.Problem) {
	r.Failure, r.Partitions, r.Rows = problem.At(sourcePath), r.Partitions[:class], class
	if r.Classes != nil {
		r.Rows = int(r.Classes.FirstRows[class])
	}
}

func (p *pasted) Explain(routing *Routing, record []column.Column, number int64) Explanation {
	var e Explanation
	// Explaining a call may change the instance's state, so a second one gives the partition.
	explained, problem := p.taskBefore(routing, number)
	if e.Failure = problem; problem != nil {
		return e
	}
	record = p.inputs(routing, record)
	e.addJava(explained.Explain(record, 0))
	if row, known := routing.In.Table.RowOf(number); known && row < routing.Rows {
		e.Partition = routing.Of(row)
		return e
	}
	called, _ := p.taskBefore(routing, number)
	var partition [1]int32
	if failure := called.Partition(record, partition[:]); failure != nil {
		e.Failure = failure.Problem
	}
	e.Partition = partition[0]
	return e
}

// taskBefore returns an instance in the state in which the record with that number found it.
func (p *pasted) taskBefore(routing *Routing, number int64) (*snippet.Task, *message.Problem) {
	task, problem := p.code.NewTask(routing.Reducers, nil)
	if problem != nil || number < 0 || !p.code.Stateful {
		return task, problem
	}
	table := routing.In.Table
	index := table.TaskOfRecord(number)
	if p.code.Draws {
		if problem := task.Restart(index); problem != nil {
			return nil, problem
		}
	}
	start := table.Tasks[index].Start
	earlier := make([]column.Column, len(p.shape.Fields))
	for i := range earlier {
		earlier[i] = table.Fields()[i].Slice(start, int(number))
	}
	if failure := task.Partition(p.inputs(routing, earlier), make([]int32, int(number)-start)); failure != nil {
		return nil, failure.Problem
	}
	return task, nil
}
