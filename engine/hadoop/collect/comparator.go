package collect

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/order"
	"shuffleboard/engine/spill"
)

// literalRows is the most records of a job for which the user's code is called exactly as Hadoop's sort would call it, so
// that what a comparator or readFields prints or counts is Hadoop's too. Past that, a comparator is taken to give the
// same answer to the same question.
var literalRows = 500

// comparator is one of a job's RawComparators, on the numbers of keys.
type comparator struct {
	*shuffle
	object vm.Value
	// onObjects is set if all that it does with bytes is to refill two keys and compare those.
	onObjects bool

	// fields is how it orders keys, if that is understood, and byFields is the same with the keys so far.
	fields   *fieldOrder
	byFields spill.ByFields
	// known counts the keys that byFields has.
	known int
	// byRanks takes the place of byFields for as long as it has every key.
	byRanks *spill.ByRanks

	remembering spill.Remembering
	// objects holds a refilled object for each key that has been compared as one.
	objects []vm.Value
	// serialised holds the bytes of each key, and array is its Data as Java sees it.
	serialised column.Column
	array      vm.Value
}

func (s *shuffle) newComparator(object vm.Value) *comparator {
	c := &comparator{shuffle: s, object: object, serialised: column.Column{Type: column.String}}
	c.remembering.Comparator = c
	c.onObjects = s.m.Implementation(object.Class(), s.java.compareBytes).Owner.FullName() == comparatorClass &&
		s.m.Call(s.java.refillsKeys, s.self, object).N != 0
	c.fields = c.understand()
	if c.fields != nil {
		c.byFields = spill.ByFields{Keys: c.fields.keys, Tie: c.fields.tie, Columns: make([]column.Column, len(c.fields.terms))}
		for i := range c.byFields.Columns {
			c.byFields.Columns[i].Type = c.fields.terms[i].columnType()
		}
	}
	return c
}

// useRanks has the comparator go by ranks, and lets go of the fields.
func (c *comparator) useRanks(ranks *spill.ByRanks) {
	f := &c.byFields
	c.byRanks, c.known, *f = ranks, 0, spill.ByFields{Columns: column.Like(f.Columns), Keys: f.Keys, GroupKeys: f.GroupKeys, Tie: f.Tie}
}

// ready returns the quickest way to compare the keys that have numbers so far.
func (c *comparator) ready() spill.Comparator {
	if c.byRanks != nil && len(c.byRanks.Of) == len(c.keys.Cells) {
		return c.byRanks
	}
	small := c.Map.Len() <= literalRows
	if small && c.key.kind == beanKind {
		return c
	}
	if c.fields != nil && !c.readFields() {
		c.fields = nil
	}
	switch {
	case c.fields != nil:
		return &c.byFields
	case small:
		return c
	default:
		return &c.remembering
	}
}

// readFields adds the fields of new keys to byFields. It returns false if the comparator would not order one of them
// as its fields do.
func (c *comparator) readFields() (holds bool) {
	f, columns, from := c.fields, c.byFields.Columns, c.known
	if from == len(c.keys.Cells) {
		return true
	}
	c.known = len(c.keys.Cells)
	if c.key.kind != beanKind && len(f.keys) == 1 && f.overLeaves(c.key.leaves) != nil && len(f.terms) == len(c.key.leaves[0].slots)+1 {
		columns[f.keys[0].Column] = *c.keys // The key is its own only term.
		return f.holdsFor(columns, from)
	}
	// The comparator sees what readFields makes of a key, which need not be what was written.
	values := make([]vm.Value, len(f.terms))
	for _, key := range f.keys {
		field := &columns[key.Column]
		field.Cells = slices.Grow(field.Cells, c.known-from)
		if from == 0 {
			field.Reserve(0, len(c.keys.Data)) // A text is mostly a part of its key's bytes.
		}
	}
	fault := c.m.Try(func() {
		key := c.newObject(&c.key)
		values[0] = vm.Value{Ref: key}
		for id := from; id < c.known; id++ {
			c.allow(0)
			c.refill(&c.key, key, c.keys, id)
			if !evaluate(f.terms, values) {
				return
			}
			for _, key := range f.keys {
				f.terms[key.Column].appendTo(&columns[key.Column], values[key.Column])
			}
		}
		holds = f.holdsFor(columns, from)
	})
	if fault != nil && !fault.Catchable() {
		panic(fault)
	}
	// If Hadoop's sort would meet the exception too, calling the comparator will.
	return holds
}

// Compare implements spill.Comparator by running the comparator's code.
func (c *comparator) Compare(a, b int32) int {
	c.allow(0)
	if c.onObjects && c.Map.Len() > literalRows {
		x, y := c.objectOf(a), c.objectOf(b)
		return c.m.Call(c.java.compareObjects, c.object, x, y).Int()
	}
	if len(c.serialised.Cells) < len(c.keys.Cells) {
		for id := len(c.serialised.Cells); id < len(c.keys.Cells); id++ {
			c.serialised.AppendBytes(c.key.appendSerialised(nil, c.keys, id))
		}
		c.array = c.m.OfBytes(c.serialised.Data[:len(c.serialised.Data)+column.Slack])
	}
	x, y := c.serialised.Cells[a], c.serialised.Cells[b]
	return c.m.Call(c.java.compareBytes, c.object,
		c.array, vm.OfInt(column.Start(x)), vm.OfInt(column.Length(x)), c.array, vm.OfInt(column.Start(y)), vm.OfInt(column.Length(y))).Int()
}

// objectOf returns a key's own object. Comparing a key with itself gives one object twice, where Hadoop has two equal ones.
func (c *comparator) objectOf(id int32) vm.Value {
	if missing := len(c.keys.Cells) - len(c.objects); missing > 0 {
		c.objects = append(c.objects, make([]vm.Value, missing)...)
	}
	if c.objects[id].IsNull() {
		object := c.newObject(&c.key)
		c.refill(&c.key, object, c.keys, int(id))
		c.objects[id] = vm.Value{Ref: object}
	}
	return c.objects[id]
}

// noteOrder tells the Recording how keys sort and group, where that goes by the fields that its tables show.
func (s *shuffle) noteOrder() {
	if s.sort.fields == nil {
		return
	}
	s.Sort = s.sort.fields.overLeaves(s.key.leaves)
	if groups := s.grouping.fields; groups != nil && groups.tie == 0 {
		keys := groups.overLeaves(s.key.leaves)
		if len(keys) <= len(s.Sort) && slices.EqualFunc(keys, s.Sort[:len(keys)], func(a, b order.Key) bool { return a.Column == b.Column }) {
			s.GroupKeys = len(keys)
			if groups.holdsWith(s.sort.fields) {
				s.sort.byFields.GroupKeys = len(keys)
			}
		}
	}
}
