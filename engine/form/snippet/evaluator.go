package snippet

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/kernel"
	"shuffleboard/engine/java/vm"
)

const (
	// A record's strings may have freeBytes, and freeGrowth for each byte that the expression reads. More make it costly.
	// Other records keep a batch well below MaxBatchBytes, however the input is cut into batches.
	freeBytes, freeGrowth = 16 << 10, 4
	// MaxBatchBytes bounds the strings that one Eval makes.
	MaxBatchBytes = 512 << 20
	// eachElements and eachBytes are how much EvalEach gathers before it stops.
	eachElements = 4 * column.BatchRows
	eachBytes    = 16 << 20
)

// Evaluator runs an Expr on batch after batch, on one goroutine. A result is read-only, may share memory with the
// input, and is valid until the next call.
type Evaluator struct {
	NumPartitions int
	// Seeds has a seed for each row of the next call, if the expression Draws.
	Seeds []int64

	expr    *Expr
	scalar  *runner
	out     column.Column
	parents []int32
	// room is how many more bytes the row at hand may give without being costly. long is true once a row gave more.
	room int
	long bool

	// kernel and splitter are nil where the expression has none.
	kernel   *kernel.Kernel
	splitter *kernel.Splitter
	memo     memo
	costly   costlyResults

	// lines is what the splitter is working through, but for the doubtful rows, and resume is the row it is at, of rows.
	lines        column.Column
	doubtful     []int32
	resume, rows int
}

// NewEvaluator makes an Evaluator.
func (e *Expr) NewEvaluator() *Evaluator {
	return &Evaluator{
		expr: e, scalar: e.newRunner(), out: column.Column{Type: e.result},
		kernel: kernel.New(e.Value), splitter: kernel.NewSplitter(e.Value),
	}
}

// Eval returns the expression's value for the first rows of columns.
func (ev *Evaluator) Eval(columns []column.Column, rows int) (column.Column, *Failure) {
	if (ev.kernel == nil || ev.kernel.Costly) && !ev.expr.Draws && ev.memo.pays(ev) {
		return ev.memo.eval(ev, columns, rows)
	}
	return ev.evalAll(columns, rows)
}

// evalAll is Eval without the memo.
func (ev *Evaluator) evalAll(columns []column.Column, rows int) (column.Column, *Failure) {
	known, doubtful := column.Column{Type: ev.out.Type}, []int32(nil)
	if ev.kernel != nil {
		known.Cells, known.Data, doubtful = ev.kernel.Run(columns, rows, ev.NumPartitions)
		if len(doubtful) == 0 {
			ev.scalar.earn(rows)
			return known, nil
		}
	}
	ev.begin()
	_, failure := ev.scalar.eachRow(0, rows, func(row int) bool {
		if ev.kernel == nil || take(&doubtful, row) {
			ev.add(ev.run(columns, row))
			ev.scalar.finish()
			return true
		}
		ev.scalar.earn(1)
		if known.Type == column.String {
			ev.out.AppendBytes(known.Bytes(row))
		} else {
			ev.out.Cells = append(ev.out.Cells, known.Cells[row])
		}
		return true
	})
	return ev.out, failure
}

func (ev *Evaluator) run(columns []column.Column, row int) vm.Value {
	ev.room = freeBytes
	for _, i := range ev.expr.Reads {
		if columns[i].Type == column.String {
			ev.room += freeGrowth * column.Length(columns[i].Cells[row])
		}
	}
	m := ev.scalar.machine
	if ev.expr.Draws {
		m.World.Reseed(ev.Seeds[row])
		return *ev.scalar.run(columns, row)
	}
	if ev.costly.byInput != nil {
		if result, known := ev.costly.byInput[string(ev.inputOf(columns, row))]; known {
			ev.scalar.begin(0)
			return result
		}
	}
	result := *ev.scalar.run(columns, row)
	if m.Excess() > 0 {
		ev.remember(columns, row, result)
	}
	return result
}

// take removes row from the front of an ascending list, and reports whether it was there.
func take(rows *[]int32, row int) bool {
	found := len(*rows) > 0 && int((*rows)[0]) == row
	if found {
		*rows = (*rows)[1:]
	}
	return found
}

// EvalEach evaluates an Elements expression from the row start on, and returns all the elements with the row that
// each came from. To bound memory it may stop before rows, after one row at least; next is where to go on, in the
// same columns.
func (ev *Evaluator) EvalEach(columns []column.Column, start, rows int) (elements column.Column, parents []int32, next int, failure *Failure) {
	if ev.splitter != nil {
		if start == 0 || start != ev.resume || rows != ev.rows {
			ev.rows = rows
			ev.lines.Cells, ev.lines.Data, ev.doubtful = ev.splitter.Source.Run(columns, rows, ev.NumPartitions)
		}
		for len(ev.doubtful) > 0 && int(ev.doubtful[0]) < start {
			ev.doubtful = ev.doubtful[1:]
		}
		if len(ev.doubtful) > 0 {
			rows = int(ev.doubtful[0])
		}
		if start < rows {
			elements = column.Column{Type: column.String, Data: ev.lines.Data}
			elements.Cells, parents, ev.resume = ev.splitter.Split(ev.lines.Cells[:rows], ev.lines.Data, start)
			ev.scalar.earn(ev.resume - start)
			return elements, parents, ev.resume, nil
		}
		for rest := ev.doubtful; take(&rest, rows); {
			rows++
		}
	}
	ev.begin()
	ev.resume, failure = ev.scalar.eachRow(start, rows, func(row int) bool {
		array := ev.present(ev.run(columns, row))
		for _, element := range array.Elems() {
			ev.add(element)
		}
		ev.scalar.finish()
		for range array.Elems() {
			ev.parents = append(ev.parents, int32(row))
		}
		return len(ev.parents) < eachElements && len(ev.out.Data) < eachBytes
	})
	return ev.out.Slice(0, len(ev.parents)), ev.parents, ev.resume, failure
}

// Explain evaluates one row and returns the value of each part, innermost first.
func (ev *Evaluator) Explain(columns []column.Column, row int) []Step {
	ev.scalar.numPartitions = ev.NumPartitions
	return ev.scalar.explain(columns, row)
}

func (ev *Evaluator) begin() {
	ev.out.Reset()
	ev.out.Data, ev.parents = slices.Grow(ev.out.Data, column.Slack), ev.parents[:0]
	ev.scalar.numPartitions = ev.NumPartitions
}

// present fails as a mapper would that passed null to Text.set.
func (ev *Evaluator) present(v vm.Value) vm.Value {
	if m := ev.scalar.machine; v.IsNull() {
		m.At = 0
		m.Throw(vm.NullPointerException, "the expression gave null")
	}
	return v
}

func (ev *Evaluator) add(v vm.Value) {
	if ev.out.Type != column.String {
		ev.out.Cells = append(ev.out.Cells, uint64(v.N))
		return
	}
	text := ev.present(v).Str()
	ev.room -= len(text)
	ev.long = ev.long || ev.room < 0
	if len(ev.out.Data)+len(text) >= MaxBatchBytes {
		ev.scalar.machine.Refuse(batchTooBig.With(MaxBatchBytes >> 20))
	}
	if ev.expr.want != Any && !v.IsASCII() {
		text = vm.ToUTF8(text)
	}
	ev.out.Cells = append(ev.out.Cells, column.Span(len(ev.out.Data), len(text)))
	ev.out.Data = append(slices.Grow(ev.out.Data, len(text)+column.Slack), text...)
}
