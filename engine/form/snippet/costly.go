package snippet

import (
	"encoding/binary"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/kernel"
	"shuffleboard/engine/java/vm"
)

// Limits on work. A record's allowance is stepsPerRecord, stepsPerByte of the strings that the code reads, and
// stepsPerPartition for a loop over those. A record that needs more is costly, and takes the rest from a reserve. Each
// expression has its own, which starts at reserveSteps and grows by earnedSteps with every record. One record may
// take reserveSteps at most.
const (
	stepsPerRecord    = 5 * kernel.MaxRowSteps
	stepsPerByte      = 100
	stepsPerPartition = 30
	reserveSteps      = 150_000_000
	earnedSteps       = 15_000
)

// begin starts a call whose allowance is that of any record, and so many steps more.
func (r *runner) begin(steps int) {
	r.machine.Begin(stepsPerRecord + r.numPartitions*stepsPerPartition + steps)
}

// finish ends the call for one record.
func (r *runner) finish() {
	r.machine.End()
	r.earn(1)
}

// earn lets the reserve grow for so many records.
func (r *runner) earn(records int) { r.machine.Budget.Reserve += records * earnedSteps }

// Costly reports whether any row so far has passed its allowance. Until one has, what a row gives does not depend on
// the rows before it, so that they can be shared among workers in any way.
func (ev *Evaluator) Costly() bool { return ev.scalar.machine.Budget.Taken > 0 || ev.long }

// Refund returns to the reserve all that rows have taken, so that the same rows can be evaluated again.
func (ev *Evaluator) Refund() { ev.scalar.machine.Budget.Taken = 0 }

// costlyResults remembers what costly rows gave, so that a later row with the same input costs nothing.
type costlyResults struct {
	byInput map[string]vm.Value
	bytes   int
	// input is the buffer in which keys are spelled.
	input []byte
}

// inputOf spells out what the expression reads of a row.
func (ev *Evaluator) inputOf(columns []column.Column, row int) []byte {
	input := binary.AppendUvarint(ev.costly.input[:0], uint64(ev.NumPartitions))
	for _, i := range ev.expr.Reads {
		if c := &columns[i]; c.Type == column.String {
			input = append(binary.AppendUvarint(input, uint64(len(c.Bytes(row)))), c.Bytes(row)...)
		} else {
			input = binary.AppendUvarint(input, c.Cells[row])
		}
	}
	ev.costly.input = input
	return input
}

// remember keeps a costly row's result, while there is room.
func (ev *Evaluator) remember(columns []column.Column, row int, result vm.Value) {
	const maxBytes, entryBytes = 8 << 20, 64
	if ev.costly.bytes > maxBytes || ev.expr.want == Elements {
		return
	}
	input := ev.inputOf(columns, row)
	if ev.out.Type == column.String {
		result = vm.OfString(strings.Clone(ev.present(result).Str()))
		ev.costly.bytes += len(result.Str())
	}
	if ev.costly.byInput == nil {
		ev.costly.byInput = map[string]vm.Value{}
	}
	ev.costly.bytes += entryBytes + len(input)
	ev.costly.byInput[string(input)] = result
}
