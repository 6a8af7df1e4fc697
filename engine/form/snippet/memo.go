package snippet

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
)

const (
	// memoRows and memoBytes bound what a memo holds before it starts again.
	memoRows  = 1 << 17
	memoBytes = 16 << 20
	// memoTrial is how many rows a memo is given to show that it saves half the evaluations.
	memoTrial = 16 * column.BatchRows
)

// memo evaluates once for each distinct input. It gives up at the first row that fails or is costly, since the
// reserve must be drawn on in the order of the rows.
type memo struct {
	inputs *column.Dictionary
	// results is in the order of the inputs' numbers.
	results       column.Column
	numPartitions int
	read, fresh   []column.Column
	ids           []int32
	gathered      column.Column
	rows, misses  int
}

// pays reports whether to use the memo for the next batch. Once false, it stays so.
func (m *memo) pays(ev *Evaluator) bool {
	if m.rows >= memoTrial && 2*m.misses > m.rows {
		m.retire()
		return false
	}
	return len(ev.expr.Reads) > 0
}

func (m *memo) retire() { *m = memo{rows: memoTrial, misses: memoTrial} }

func (m *memo) full() bool {
	size := len(m.results.Data)
	for _, keys := range m.inputs.Keys {
		size += len(keys.Data)
	}
	return m.inputs.Len() > memoRows || size > memoBytes
}

func (m *memo) eval(ev *Evaluator, columns []column.Column, rows int) (column.Column, *Failure) {
	m.read = m.read[:0]
	for _, i := range ev.expr.Reads {
		m.read = append(m.read, columns[i])
	}
	if m.inputs == nil || m.numPartitions != ev.NumPartitions || m.full() {
		m.inputs, m.numPartitions = column.NewDictionary(m.read), ev.NumPartitions
		m.results, m.fresh = column.Column{Type: ev.out.Type}, make([]column.Column, len(columns))
	}
	m.ids = slices.Grow(m.ids[:0], rows)[:rows]
	fresh := m.inputs.Intern(m.read, m.ids)
	m.rows, m.misses = m.rows+rows, m.misses+len(fresh)
	for _, i := range ev.expr.Reads {
		m.fresh[i].Gather(&columns[i], fresh)
	}

	machine := ev.scalar.machine
	budget := machine.Budget
	machine.Budget = vm.Budget{}
	results, failure := ev.evalAll(m.fresh, len(fresh))
	machine.Budget = budget
	if failure != nil {
		m.retire()
		return ev.evalAll(columns, rows)
	}
	ev.scalar.earn(rows)
	m.results.Append(&results)
	m.gathered.Gather(&m.results, m.ids)
	return m.gathered, nil
}
