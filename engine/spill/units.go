package spill

import (
	"context"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
)

// units groups a task's records. A unit is all those with the same key number and the same partition, so only the units
// need sorting.
type units struct {
	// of has each record's unit.
	of []int32
	// The rest has an entry for each unit. A unit may have no records.
	keys, counts []int32
	partitions   []uint64
}

func unitsOf(task Task) *units {
	if u := keysAsUnits(task); u != nil {
		return u
	}
	pairs := []column.Column{{Type: column.Long}}
	u, numbers := &units{of: make([]int32, len(task.Keys))}, column.NewDictionary(pairs)
	for start := 0; start < len(task.Keys); start += column.BatchRows {
		end := min(start+column.BatchRows, len(task.Keys))
		pairs[0].Reset()
		for record := start; record < end; record++ {
			pairs[0].Cells = append(pairs[0].Cells, uint64(task.Partitions[record])<<32|uint64(task.Keys[record]))
		}
		numbers.Intern(pairs, u.of[start:end])
	}
	u.partitions, u.keys, u.counts = numbers.Keys[0].Cells, make([]int32, numbers.Len()), make([]int32, numbers.Len())
	for unit, pair := range u.partitions {
		u.keys[unit], u.partitions[unit] = int32(pair), pair>>32
	}
	for _, unit := range u.of {
		u.counts[unit]++
	}
	return u
}

// keysAsUnits takes the keys' own numbers for units. It returns nil if a key goes to several partitions, or if earlier tasks
// have brought more keys than this one has records.
func keysAsUnits(task Task) *units {
	count := 0
	for _, key := range task.Keys {
		count = max(count, int(key)+1)
	}
	if count > len(task.Keys) {
		return nil
	}
	u := &units{of: task.Keys, keys: make([]int32, count), counts: make([]int32, count), partitions: make([]uint64, count)}
	counts, partitions := u.counts, u.partitions
	for record, key := range task.Keys {
		partition := uint64(task.Partitions[record])
		if counts[key] > 0 && partitions[key] != partition {
			return nil
		}
		counts[key], partitions[key] = counts[key]+1, partition
	}
	for key := range u.keys {
		u.keys[key] = int32(key)
	}
	return u
}

// sort orders the units by partition and key.
func (u *units) sort(ctx context.Context, fields *ByFields) (order.Sorted, error) {
	columns := make([]column.Column, len(fields.Columns)+1)
	for _, key := range fields.Keys {
		columns[key.Column].Gather(&fields.Columns[key.Column], u.keys)
	}
	columns[len(fields.Columns)] = column.Column{Type: column.Long, Cells: u.partitions}
	return order.Sort(ctx, columns, len(u.keys), slices.Concat([]order.Key{{Column: len(fields.Columns)}}, fields.Keys), 0)
}

// haveOneValueEach reports whether the records of each unit all have the same value, as they do in a word count.
func (u *units) haveOneValueEach(values *column.Column) bool {
	if !slices.ContainsFunc(values.Cells, func(cell uint64) bool { return cell != values.Cells[0] }) {
		return true
	}
	// first holds the index of each unit's first record, plus one.
	first, columns := make([]int32, len(u.keys)), []column.Column{*values}
	for record, unit := range u.of {
		if first[unit] == 0 {
			first[unit] = int32(record) + 1
		} else if !column.SameRow(columns, int(first[unit])-1, columns, record) {
			return false
		}
	}
	return true
}

// Spread returns the indexes of some records, those with each of the ordered labels in turn. It uses up counts, which tells
// how many records have each label.
func Spread(labels, counts, ordered []int32) []int32 {
	next, start := counts, int32(0)
	for _, label := range ordered {
		next[label], start = start, start+next[label]
	}
	records := make([]int32, len(labels))
	for record, label := range labels {
		records[next[label]] = int32(record)
		next[label]++
	}
	return records
}
