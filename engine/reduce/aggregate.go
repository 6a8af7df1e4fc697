package reduce

import (
	"context"
	"math"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/order"
	"shuffleboard/engine/shuffle"
)

// aggregate is one column of an aggregating reducer, with its scratch space.
type aggregate struct {
	Aggregate
	table   *mapper.Table
	operand *column.Column
	// parts is the operand, followed by the other parts of a folded sum of doubles.
	parts []column.Column
	// combined is set if a combiner has rounded each map task's sum.
	combined bool

	total, run floatSum
	rows       []int32
	values     [1]column.Column
}

// stringOrder is how aggregates order a field's values.
var stringOrder = order.Key{UTF16: true}

// appendTo appends the aggregate of a group as Java prints it.
func (a *aggregate) appendTo(out []byte, group shuffle.Partition) []byte {
	switch a.Op {
	case column.Count:
		return strconv.AppendInt(out, Records(a.table, group), 10)
	case column.Sum:
		if a.operand.Type == column.Double {
			return jvm.AppendFloat(out, a.floatSum(group), 64)
		}
		sum := a.intSum(group)
		return strconv.AppendInt(out, int64(sum.low), 10)
	case column.Avg:
		return jvm.AppendFloat(out, a.floatSum(group)/float64(Records(a.table, group)), 64)
	case column.Min, column.Max:
		best := group[0].Row()
		for _, entry := range group[1:] {
			if stringOrder.Compare(a.operand, entry.Row(), a.operand, best) > 0 == (a.Op == column.Max) {
				best = entry.Row()
			}
		}
		return jvm.AppendCell(out, a.operand, best)
	case column.Distinct:
		distinct := 0
		for _, mark := range a.sort(group).Marks {
			distinct += int(mark & order.NewKey)
		}
		return strconv.AppendInt(out, int64(distinct), 10)
	default:
		for i, row := range a.sort(group).Rows {
			if i > 0 {
				out = append(out, ',')
			}
			out = jvm.AppendCell(out, &a.values[0], int(row))
		}
		return out
	}
}

// Records returns how many of the map's records some entries stand for.
func Records(table *mapper.Table, entries shuffle.Partition) int64 {
	weights := table.Weights()
	if weights == nil {
		return int64(len(entries))
	}
	var total uint64
	for _, entry := range entries {
		total += weights[entry.Row()]
	}
	return int64(total)
}

// sort gathers a group's values into a.values, and orders them.
func (a *aggregate) sort(group shuffle.Partition) order.Sorted {
	a.rows = a.rows[:0]
	for _, entry := range group {
		a.rows = append(a.rows, int32(entry.Row()))
	}
	a.values[0].Gather(a.operand, a.rows)
	sorted, _ := order.Sort(context.Background(), a.values[:], len(group), []order.Key{stringOrder}, 0)
	return sorted
}

func (a *aggregate) intSum(entries shuffle.Partition) (sum intSum) {
	for _, entry := range entries {
		sum.add(a.operand.Cells[entry.Row()])
	}
	return sum
}

func (a *aggregate) floatSum(group shuffle.Partition) float64 {
	if a.operand.Type != column.Double {
		sum := a.intSum(group)
		return sum.float()
	}
	if !a.combined {
		return exactSum(&a.total, a.parts, group)
	}
	a.total.reset()
	for start, end := 0, 0; start < len(group); start = end {
		end = group.RunEnd(start, a.table)
		a.total.add(exactSum(&a.run, a.parts, group[start:end]))
	}
	return a.total.round()
}

func exactSum(sum *floatSum, parts []column.Column, entries shuffle.Partition) float64 {
	sum.reset()
	for _, entry := range entries {
		for i := range parts {
			sum.add(parts[i].Float(entry.Row()))
		}
	}
	return sum.round()
}

func (a *aggregate) limit() uint64 {
	if a.operand.Type == column.Int {
		return math.MaxInt32
	}
	return math.MaxInt64
}

// mayOverflow reports whether any of the operand's values could add up to more than its type holds.
func (a *aggregate) mayOverflow() bool {
	if a.Op != column.Sum || a.operand.Type == column.Double {
		return false
	}
	total, limit := uint64(0), a.limit()
	for _, cell := range a.operand.Cells {
		sign := uint64(int64(cell) >> 63)
		if total += cell ^ sign - sign; total > limit {
			return true
		}
	}
	return false
}

func (a *aggregate) overflows(entries shuffle.Partition) bool {
	sum := a.intSum(entries)
	n, fits := sum.long()
	return !fits || uint64(n^n>>63) > a.limit()
}
