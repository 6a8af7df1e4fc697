package mapper

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/order"
)

// In a folded table, the key's columns are followed by these.
const (
	countColumn = iota
	firstRecordColumn
	partialColumns
)

// foldedColumns returns the empty columns of a folded table.
func (p *Plan) foldedColumns() []column.Column {
	columns := append(column.Empty(p.Fields[:p.KeyFields]), column.Column{Type: column.Long}, column.Column{Type: column.Long})
	for _, partial := range p.Partials {
		columns = append(columns, column.Column{Type: p.Fields[partial.Field].Type})
	}
	return columns
}

// folder aggregates records by key as they are emitted.
type folder struct {
	partials []Partial
	keys     *column.Dictionary
	totals   []column.Column
	ids      []int32
	records  uint64
	// constant marks the partials whose field is a constant integer, as in a word count. Their sums are not kept up,
	// but multiplied out from the counts at the end.
	constant []bool
	// magnitudes has every bit that is set in the magnitude of any summed value.
	magnitudes uint64
	// rounded is set once a sum of doubles has not fitted its parts.
	rounded bool
	// room is how many keys expect has made room for, and seenKeys and seenRecords are what it saw last.
	room                  int
	seenKeys, seenRecords float64
}

func newFolder(plan *Plan) *folder {
	columns := plan.foldedColumns()
	keyFields := plan.KeyFields
	f := &folder{partials: plan.Partials, keys: column.NewDictionary(columns[:keyFields]), totals: columns[keyFields:]}
	for _, partial := range plan.Partials {
		f.constant = append(f.constant, plan.Program.IsConstant(partial.Field) && plan.Fields[partial.Field].Type != column.Double)
	}
	return f
}

// place finds the folded row of each of some rows, and returns those as ids. The rows in fresh have new keys. They
// become new folded rows with totals of zero, after the known rows that the folder had before.
func (f *folder) place(columns []column.Column, rows int) (ids, fresh []int32, known int) {
	f.ids, known = slices.Grow(f.ids[:0], rows)[:rows], f.keys.Len()
	fresh = f.keys.Intern(columns[:len(f.keys.Keys)], f.ids)
	for i := range f.totals {
		f.totals[i].AppendZeros(len(fresh))
	}
	return f.ids, fresh, known
}

func (f *folder) add(records []column.Column, rows int) {
	ids, fresh, known := f.place(records, rows)
	firsts := f.totals[firstRecordColumn].Cells[known:]
	for i, row := range fresh {
		firsts[i] = f.records + uint64(row)
	}
	f.records += uint64(rows)
	counts := f.totals[countColumn].Cells
	for _, id := range ids {
		*column.Element(counts, int(id))++
	}
	for i, partial := range f.partials {
		if values := &records[partial.Field]; f.constant[i] {
			f.start(i, values, fresh, known)
		} else if partial.Part == 0 {
			f.magnitudes |= f.combine(i, values, ids, fresh, known)
		}
	}
}

// expect makes room for the keys to come, judging from how often records have lately brought a new one. That spares most of
// the copying and rehashing that doubling takes. left is the input to come, as a multiple of the input so far.
func (f *folder) expect(left float64) {
	const fewKeys, margin, mostGrowth = 1 << 14, 1.1, 32
	if f.keys.Len()+column.BatchRows < max(f.room, fewKeys) {
		return
	}
	keys, records := float64(f.keys.Len()), float64(f.records)
	if f.room > 0 {
		// If a share of the records is new, the keys so far are about the other share of all that there are.
		fresh := (keys - f.seenKeys) / (records - f.seenRecords)
		likely := min(keys/(1-fresh), keys+fresh*left*records)
		f.room = int(min(max(margin*likely, min(2, 1+left)*keys), mostGrowth*keys)) + 2*column.BatchRows
		f.keys.Reserve(f.room)
		for i := range f.totals {
			f.totals[i].Reserve(f.room, 0)
		}
	} else {
		f.room = int(keys) + fewKeys/2
	}
	f.seenKeys, f.seenRecords = keys, records
}

// absorb merges the rows of another finished folder into this finished one. The other's records come later in the
// input. records is their number, and magnitudes is that folder's field of the same name.
func (f *folder) absorb(columns []column.Column, records, magnitudes uint64) {
	_ = column.Batches(context.Background(), columns, len(columns), 0, len(columns[0].Cells), func(batch []column.Column, from, to int) bool {
		ids, fresh, known := f.place(batch, to-from)
		totals := batch[len(f.keys.Keys):]
		firsts := f.totals[firstRecordColumn].Cells[known:]
		for i, row := range fresh {
			firsts[i] = f.records + totals[firstRecordColumn].Cells[row]
		}
		addUp(f.totals[countColumn].Cells, totals[countColumn].Cells, ids)
		for i, partial := range f.partials {
			f.combine(i-partial.Part, &totals[partialColumns+i], ids, fresh, known)
		}
		return true
	})
	f.records, f.magnitudes = f.records+records, f.magnitudes|magnitudes
}

// start sets a partial of each new key to its first value.
func (f *folder) start(partial int, values *column.Column, fresh []int32, known int) {
	totals := f.totals[partialColumns+partial].Cells[known:]
	for i, row := range fresh {
		totals[i] = values.Cells[row]
	}
}

// combine takes values into a partial. For a sum of integers it returns their magnitudes.
func (f *folder) combine(partial int, values *column.Column, ids, fresh []int32, known int) (magnitudes uint64) {
	switch totals, op := f.totals[partialColumns+partial:], f.partials[partial].Op; {
	case op != column.Sum:
		f.start(partial, values, fresh, known)
		keepExtremes(totals[0].Cells, values, ids, op == column.Max)
	case values.Type != column.Double:
		return addUp(totals[0].Cells, values.Cells, ids)
	case !addExactly(totals, values.Cells, ids):
		f.rounded = true
	}
	return 0
}

func addUp(totals, values []uint64, ids []int32) (magnitudes uint64) {
	for i, value := range values[:len(ids)] {
		*column.Element(totals, int(*column.Element(ids, i))) += value
		magnitudes |= magnitude(value)
	}
	return magnitudes
}

// addExactly adds doubles to sums in SumParts columns, and reports whether nothing was lost.
func addExactly(parts []column.Column, values []uint64, ids []int32) bool {
	for i, value := range values[:len(ids)] {
		rest := math.Float64frombits(value)
		for part := 0; rest != 0; part++ {
			if part == SumParts {
				return false
			}
			total := &parts[part].Cells[ids[i]]
			var sum float64
			sum, rest = jvm.TwoSum(math.Float64frombits(*total), rest)
			*total = math.Float64bits(sum)
		}
	}
	return true
}

func keepExtremes(totals []uint64, values *column.Column, ids []int32, largest bool) {
	ranker := order.NewRanker(values.Type)
	for i, value := range values.Cells[:len(ids)] {
		if total := &totals[ids[i]]; ranker.Rank(value) > ranker.Rank(*total) == largest {
			*total = value
		}
	}
}

// inexact reports whether a sum of doubles was rounded, or integers were large and many enough to leave 64 bits.
func (f *folder) inexact() bool {
	return f.rounded || bits.Len64(f.magnitudes)+bits.Len64(f.records) > 63
}

func (f *folder) bytes() int64 { return memoryOf(f.keys.Keys) + memoryOf(f.totals) }

// finish works out the sums of constants, after the last record.
func (f *folder) finish() {
	for i, partial := range f.partials {
		if totals := f.totals[partialColumns+i].Cells; partial.Op == column.Sum && f.constant[i] {
			for row, count := range f.totals[countColumn].Cells {
				f.magnitudes |= magnitude(totals[row])
				totals[row] *= count
			}
		}
	}
}

// columns returns a finished folder's rows.
func (f *folder) columns() []column.Column { return slices.Concat(f.keys.Keys, f.totals) }

func magnitude(value uint64) uint64 { return value ^ uint64(int64(value)>>63) }
