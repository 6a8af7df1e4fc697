package collect

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/plan"
)

// store is a stage's records. Its columns are the shape's, and then those that only hold the bytes of beans.
type store struct {
	*plan.Records
	columns []column.Column
	// ids holds the number of each row's key, as far as rows have been sorted.
	ids []int32
}

// add appends a record to a store, and returns its serialised size.
func (s *shuffle) add(to *store, key, value vm.Value, site int32) int {
	// The user's write methods run first, so that an exception in one leaves no half of a row behind.
	s.outputBytes = s.outputBytes[:0]
	s.serialise(&s.key, key)
	keyBytes := len(s.outputBytes)
	s.serialise(&s.value, value)
	s.makeRoom(to.Records, to.columns)
	size := s.key.appendTo(to.columns, key, s.outputBytes[:keyBytes]) + s.value.appendTo(to.columns, value, s.outputBytes[keyBytes:])
	if s.key.kind == nullKind {
		to.columns[s.key.stored].AppendBytes([]byte("(null)"))
	}
	s.m.Read(size)
	s.note(to.Records, site, size)
	return size
}

func (s *shuffle) serialise(side *side, object vm.Value) {
	if side.kind == beanKind {
		s.m.Call(s.java.write, object, s.output)
	}
}

// appendTo adds an object to the side's columns, and returns its serialised size. serialised is only for a bean.
func (s *side) appendTo(columns []column.Column, object vm.Value, serialised []byte) int {
	for i := range s.leaves {
		s.leaves[i].appendTo(&columns[s.first+i], object)
	}
	if s.kind == nullKind {
		return 0
	}
	stored := &columns[s.stored]
	if s.kind == beanKind {
		stored.AppendBytes(serialised)
	}
	return s.serialisedSize(stored, len(stored.Cells)-1)
}

// recordSize returns the serialised size of a record that a mapper wrote.
func (s *shuffle) recordSize(row int) int {
	return s.key.serialisedSize(s.mapped.storedOf(&s.key), row) + s.value.serialisedSize(s.mapped.storedOf(&s.value), row)
}

func (s *side) serialisedSize(stored *column.Column, row int) int {
	switch s.kind {
	case beanKind:
		return column.Length(stored.Cells[row])
	case textKind:
		length := column.Length(stored.Cells[row])
		return lengthBytes(length) + length
	case intKind:
		return 4
	case longKind, doubleKind:
		return 8
	default:
		return 0
	}
}

// refill gives an object the content of a row of a side's stored column.
func (s *shuffle) refill(side *side, object vm.Value, stored *column.Column, row int) {
	switch side.kind {
	case nullKind:
	case textKind:
		hadoop.SetText(s.m, object, vm.View(stored.Bytes(row)))
	case beanKind:
		s.inputBytes = stored.Bytes(row)
		s.m.Call(s.java.readFields, object, s.input)
	default:
		object.Fields()[0].N = stored.Int(row)
	}
}

// storedOf returns the column from which a side of a store's records is refilled. A NullWritable value has none.
func (s *store) storedOf(side *side) *column.Column {
	if side.stored == len(s.columns) {
		return nil
	}
	return &s.columns[side.stored]
}

// number gives numbers to the keys of a store's newest rows.
func (s *shuffle) number(of *store) {
	from := len(of.ids)
	of.ids = append(of.ids, make([]int32, of.Len()-from)...)
	s.check(column.Batches(s.ctx, of.columns[s.key.stored:][:1], 1, from, of.Len(), func(batch []column.Column, from, to int) bool {
		s.keys.Intern(batch, of.ids[from:to])
		return true
	}))
}
