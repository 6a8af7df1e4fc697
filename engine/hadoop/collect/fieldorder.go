package collect

import (
	"math"
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
)

// fieldOrder is what a comparator is known to do: order keys by some terms, one after another.
type fieldOrder struct {
	terms []term
	// The Column of each of the keys indexes the terms.
	keys []order.Key
	// tie is the sign of its result for keys that are equal in those terms.
	tie int
}

// outcome is the sign of what a comparator returns, for keys whose terms stand in some relations.
type outcome struct {
	// relations holds -1, 0 or 1 for each term that the comparator compared: whether the first key's is less, equal or greater.
	relations map[int]int
	result    int
}

// maxOutcomes bounds the ways through a comparator that are followed.
const maxOutcomes = 1000

// understand returns the order of a comparator, or nil unless its code provably does nothing but compare terms.
// It follows every way through the code, and then looks for a list of terms that accounts for all the outcomes.
func (c *comparator) understand() *fieldOrder {
	f := &fieldOrder{terms: []term{{t: c.key.class.Type(), isField: true}}}
	var outcomes []outcome
	for pending := []map[int]int{{}}; len(pending) > 0; pending = pending[1:] {
		w := &walk{comparator: c, fieldOrder: f, relations: pending[0]}
		result, understood := w.run()
		if !understood || len(outcomes) == maxOutcomes {
			return nil
		}
		outcomes, pending = append(outcomes, outcome{w.relations, result}), append(pending, w.others...)
	}
	for slices.ContainsFunc(outcomes, func(o outcome) bool { return o.result != outcomes[0].result }) {
		key, found := decidingTerm(outcomes, len(f.terms))
		if !found {
			return nil
		}
		key.UTF16 = f.terms[key.Column].uses&asUnits != 0
		f.keys = append(f.keys, key)
		outcomes = slices.DeleteFunc(outcomes, func(o outcome) bool { return o.relations[key.Column] != 0 })
	}
	f.tie = outcomes[0].result
	return f
}

// decidingTerm finds a term that decides the result wherever the two keys differ in it.
func decidingTerm(outcomes []outcome, terms int) (key order.Key, found bool) {
	for term := range terms {
		for _, direction := range []int{1, -1} {
			differs, decides := false, true
			for _, o := range outcomes {
				relation, compared := o.relations[term]
				differs = differs || relation != 0
				decides = decides && compared && (relation == 0 || o.result == relation*direction)
			}
			if differs && decides {
				return order.Key{Column: term, Descending: direction < 0}, true
			}
		}
	}
	return key, false
}

// holdsFor reports whether the comparator orders the keys as the columns do, given that it did so before the row from.
func (f *fieldOrder) holdsFor(columns []column.Column, from int) bool {
	for _, key := range f.keys {
		c, t := &columns[key.Column], &f.terms[key.Column]
		for row := from; row < len(c.Cells) && t.uses != 0; row++ {
			if !t.holdsAt(c, row) {
				return false
			}
		}
	}
	return true
}

// holdsWith reports whether the order holds for all keys for which another does, given that its terms are the other's first.
func (f *fieldOrder) holdsWith(other *fieldOrder) bool {
	for i, key := range f.keys {
		if f.terms[key.Column].uses&^other.terms[other.keys[i].Column].uses != 0 {
			return false
		}
	}
	return true
}

func (t *term) holdsAt(c *column.Column, row int) bool {
	switch c.Type {
	case column.String:
		return utf8.Valid(c.Bytes(row))
	case column.Double:
		const negativeZero = 1 << 63
		return c.Cells[row] != negativeZero && math.Abs(c.Float(row)) <= math.MaxFloat64
	default:
		n := c.Int(row)
		if row == 0 {
			t.lowest, t.highest = n, n
		}
		t.lowest, t.highest = min(t.lowest, n), max(t.highest, n)
		spread := uint64(t.highest - t.lowest)
		return spread <= math.MaxInt32 || spread <= math.MaxInt64 && t.uses&byIntDifference == 0
	}
}

// overLeaves returns the order in terms of a key's leaves, or nil if it goes by anything else.
func (f *fieldOrder) overLeaves(leaves []leaf) (keys []order.Key) {
	for _, key := range f.keys {
		t := &f.terms[key.Column]
		key.Column = slices.IndexFunc(leaves, func(l leaf) bool {
			return t.isField && slices.Equal(l.slots, t.slots) && (l.columnType() == column.String) == (t.columnType() == column.String)
		})
		if key.Column < 0 {
			return nil
		}
		keys = append(keys, key)
	}
	return keys
}
