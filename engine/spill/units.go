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
	// These have an entry for each unit, which may have no records. keys is nil if units are numbered as their keys are.
	keys, counts, partitions []int32
	// ordered has the units by partition and key, once they are ranked.
	ordered []int32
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
	u.partitions, u.keys, u.counts = make([]int32, numbers.Len()), make([]int32, numbers.Len()), make([]int32, numbers.Len())
	for unit, pair := range numbers.Keys[0].Cells {
		u.keys[unit], u.partitions[unit] = int32(pair), int32(pair>>32)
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
	u := &units{of: task.Keys, counts: make([]int32, count), partitions: make([]int32, count)}
	counts, partitions := u.counts, u.partitions
	for record, key := range task.Keys {
		partition := task.Partitions[record]
		if counts[key] > 0 && partitions[key] != partition {
			return nil
		}
		counts[key], partitions[key] = counts[key]+1, partition
	}
	return u
}

// sort orders the units by key.
func (u *units) sort(ctx context.Context, fields *ByFields) (order.Sorted, error) {
	if u.keys == nil {
		return fields.Sort(ctx, len(u.counts))
	}
	columns := make([]column.Column, len(fields.Columns))
	for _, key := range fields.Keys {
		columns[key.Column].Gather(&fields.Columns[key.Column], u.keys)
	}
	return order.Sort(ctx, columns, len(u.keys), fields.Keys, 0)
}

// rank deals the sorted units out to their partitions, and so fills in ordered. It returns the rank of each, which is the
// place there of the first unit that sorts as equal to it, and whether any two such units differ in their keys' bytes.
func (u *units) rank(sorted order.Sorted, serialised *column.Column) (ranks []int32, keysDiffer bool) {
	// For each partition: the place of its next unit, and the run of equal keys that its last one came from.
	type progress struct{ next, run, rank int32 }
	var partitions []progress
	for _, partition := range u.partitions {
		for int(partition) >= len(partitions) {
			partitions = append(partitions, progress{})
		}
		partitions[partition].next++
	}
	start := int32(0)
	for i := range partitions {
		partitions[i].next, start = start, start+partitions[i].next
	}
	u.ordered, ranks = make([]int32, len(sorted.Rows)), make([]int32, len(sorted.Rows))
	keys, run := []column.Column{*serialised}, int32(0)
	for i, unit := range sorted.Rows {
		run += int32(sorted.Marks[i] & order.NewKey)
		p := &partitions[u.partitions[unit]]
		if p.run != run {
			p.run, p.rank = run, p.next
		} else if !keysDiffer {
			keysDiffer = len(serialised.Cells) == 0 || !column.SameRow(keys, u.key(u.ordered[p.rank]), keys, u.key(unit))
		}
		u.ordered[p.next], ranks[unit] = unit, p.rank
		p.next++
	}
	return ranks, keysDiffer
}

func (u *units) key(unit int32) int {
	if u.keys == nil {
		return int(unit)
	}
	return int(u.keys[unit])
}

// haveOneValueEach reports whether the records of each rank all have the same value, as they do in a word count.
func haveOneValueEach(units, ranks []int32, values *column.Column) bool {
	if !slices.ContainsFunc(values.Cells, func(cell uint64) bool { return cell != values.Cells[0] }) {
		return true
	}
	// first holds the index of each rank's first record, plus one.
	first, columns := make([]int32, len(ranks)), []column.Column{*values}
	for record, unit := range units {
		if at := &first[ranks[unit]]; *at == 0 {
			*at = int32(record) + 1
		} else if !column.SameRow(columns, int(*at)-1, columns, record) {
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
