package collect

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/plan"
)

// store is a stage's records. Its columns are the shape's, and then those that only hold the bytes of beans.
type store struct {
	*plan.Records
	columns []column.Column
	// ids holds the number of each row's key. The keys of the newest rows have none yet, and wait in newKeys. The others are
	// in the stored column, which shares the text of the distinct keys.
	ids     []int32
	newKeys column.Column
}

// add appends a record to a store, and returns its serialised size.
func (s *shuffle) add(to *store, key, value *vm.Instance, site int32) int {
	// The user's write methods run first, so that an exception in one leaves no half of a row behind.
	keyBytes := 0
	if s.hasBeans {
		s.outputBytes = s.outputBytes[:0]
		s.serialise(&s.key, key)
		keyBytes = len(s.outputBytes)
		s.serialise(&s.value, value)
	}
	if len(to.Causes) == cap(to.Causes) {
		s.makeRoom(to.Records, to.columns[:s.key.stored], to.columns[s.key.stored+1:])
	}
	size := s.key.serialisedSize(s.key.appendTo(to, &to.newKeys, key, s.outputBytes[:keyBytes]))
	if s.value.kind != nullKind {
		size += s.value.serialisedSize(s.value.appendTo(to, &to.columns[s.value.stored], value, s.outputBytes[keyBytes:]))
	}
	s.m.Steps -= size / vm.BytesPerStep
	if size >= checkedBytes {
		s.number(to)
	} else if len(to.newKeys.Cells) >= batchRows {
		s.beginNumbering(to)
	}
	s.note(to.Records, site, size)
	return size
}

func (s *shuffle) serialise(side *side, object *vm.Instance) {
	if start := len(s.outputBytes); side.kind == beanKind && !s.writePlainly(side.written, object) {
		s.outputBytes = s.outputBytes[:start]
		s.m.Invoke(side.write, vm.Value{Ref: object}, s.output)
	}
}

// appendTo adds an object to the side's columns, with c for the stored one. serialised is only for a bean. It returns the
// length of a text or of a bean's bytes.
func (s *side) appendTo(to *store, c *column.Column, object *vm.Instance, serialised []byte) (length int) {
	switch s.kind {
	case nullKind:
		c.AppendString("(null)")
	case textKind:
		content := hadoop.ContentOf(object)
		c.AppendString(content)
		return len(content)
	case intKind, longKind:
		c.Cells = append(c.Cells, uint64(object.Fields[0].N))
	case doubleKind:
		c.Cells = append(c.Cells, jvm.DoubleBits(uint64(object.Fields[0].N)))
	default:
		for i := range s.leaves {
			s.leaves[i].appendTo(&to.columns[s.first+i], vm.Value{Ref: object})
		}
		c.AppendBytes(serialised)
	}
	return len(serialised)
}

// recordSize returns the serialised size of a record that a mapper wrote.
func (s *shuffle) recordSize(row int) int {
	key, value := s.key.length(s.mapped.storedOf(&s.key), int32(row)), s.value.length(s.mapped.storedOf(&s.value), int32(row))
	return s.key.serialisedSize(key) + s.value.serialisedSize(value)
}

// transferSize returns how many bytes some rows take on their way to a reducer, where each key and value has its size before it.
func (s *shuffle) transferSize(from *store, rows []int32) (total int) {
	for _, side := range []*side{&s.key, &s.value} {
		stored := from.storedOf(side)
		for _, row := range rows {
			size := side.serialisedSize(side.length(stored, row))
			total += lengthBytes(size) + size
		}
	}
	return total
}

// length returns how many bytes of text or of a bean a side has in a row of its stored column.
func (s *side) length(stored *column.Column, row int32) int {
	if s.kind != textKind && s.kind != beanKind {
		return 0
	}
	return column.Length(stored.Cells[row])
}

// serialisedSize returns how many bytes an object of that length is written as.
func (s *side) serialisedSize(length int) int {
	switch s.kind {
	case textKind:
		return lengthBytes(length) + length
	case intKind:
		return 4
	case longKind, doubleKind:
		return 8
	default:
		return length
	}
}

// refill gives an object the content of a row of a side's stored column.
func (s *shuffle) refill(side *side, object *vm.Instance, stored *column.Column, row int) {
	switch side.kind {
	case nullKind:
	case textKind:
		hadoop.FillText(s.m, object, vm.View(stored.Bytes(row)))
	case beanKind:
		s.inputBytes, s.taken = stored.Bytes(row), 0
		if !s.readPlainly(side.read, object) {
			s.taken = 0
			s.m.Invoke(side.readFields, vm.Value{Ref: object}, s.input)
		}
	default:
		object.Fields[0].N = stored.Int(row)
	}
}

// storedOf returns the column from which a side of a store's records is refilled. A NullWritable value has none.
func (s *store) storedOf(side *side) *column.Column {
	if side.stored == len(s.columns) {
		return nil
	}
	return &s.columns[side.stored]
}
