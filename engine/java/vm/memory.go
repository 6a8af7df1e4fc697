package vm

import (
	"cmp"
	"unsafe"

	"shuffleboard/engine/column"
)

// scratch is memory for the first few objects that a call makes. After Recycle the next call uses it again, which spares
// most small functions the allocator and the garbage collector altogether.
type scratch struct {
	bytes     [512]byte
	values    [64]Value
	arrays    [4]Array
	instances [4]Instance
}

// taken counts how much of the scratch is in use.
type taken struct{ values, arrays, instances int }

// Recycle says that nothing made so far is in use any more, so that its memory can serve again.
func (m *Machine) Recycle() {
	m.occupied, m.taken, m.text, m.textTaken = 0, taken{}, m.scratch.bytes[:], 0
	m.decoded[0].text.N, m.decoded[1].text.N, m.decoded[2].text.N = 0, 0, 0
}

// Keep says that what is made from now on must outlive a Recycle.
func (m *Machine) Keep() {
	m.text, m.textTaken = nil, 0
	m.taken = taken{len(m.scratch.values), len(m.scratch.arrays), len(m.scratch.instances)}
}

// TypicalText is the room to give a string of unknown size.
const TypicalText = 32

// Short strings share blocks of memory, which spares most of them the allocator. A string that is kept keeps its whole
// block, which the memory limit does not count. So a block is only a few times what holding a string costs anyway.
const shortString, textBlock = 64, 128

// Buffer returns room for a string of about that size, without counting it.
func (m *Machine) Buffer(size int) []byte {
	if m.textTaken+size > len(m.text) {
		if size > shortString {
			return make([]byte, 0, size)
		}
		m.text, m.textTaken = make([]byte, textBlock), 0
	}
	start := m.textTaken
	m.textTaken += size
	return m.text[start:start:m.textTaken]
}

// giveBack returns the unused end of the last Buffer, which had that size.
func (m *Machine) giveBack(size, used int) {
	if size <= shortString {
		m.textTaken -= size - used
	}
}

// Values returns room for so many values, without counting it.
func (m *Machine) Values(count int) []Value {
	if start := m.taken.values; start+count <= len(m.scratch.values) {
		m.taken.values += count
		return m.scratch.values[start : start : start+count]
	}
	return make([]Value, 0, count)
}

func (m *Machine) zeros(count int) []Value {
	values := m.Values(count)[:count]
	if count <= len(m.scratch.values) {
		for i := range values {
			values[i].N, values[i].Ref = 0, nil
		}
	}
	return values
}

// allocate returns an Instance with so many fields. A small one takes them from the same allocation.
func allocate(slots int) *Instance {
	switch slots {
	case 0:
		return &Instance{}
	case 1:
		return withFields[[1]Value](slots)
	case 2:
		return withFields[[2]Value](slots)
	case 3:
		return withFields[[3]Value](slots)
	case 4:
		return withFields[[4]Value](slots)
	case 5, 6:
		return withFields[[6]Value](slots)
	}
	return &Instance{Fields: make([]Value, slots)}
}

func withFields[Fields any](slots int) *Instance {
	both := new(struct {
		Instance
		fields Fields
	})
	both.Fields = column.SliceAt((*Value)(unsafe.Pointer(&both.fields)), slots)
	return &both.Instance
}

// NewInstance makes an object with default fields.
func (m *Machine) NewInstance(class *Class) Value {
	m.Allocate((2 + class.Slots) * ValueBytes)
	for i := range m.Discarded {
		if object := m.Discarded[i]; object != nil && object.Of == class {
			m.Discarded[i] = nil
			for slot := range object.Fields {
				object.Fields[slot].N, object.Fields[slot].Ref = 0, nil
			}
			return Value{Ref: object}
		}
	}
	if m.taken.instances == len(m.scratch.instances) {
		object := allocate(class.Slots)
		object.Of = class
		return Value{Ref: object}
	}
	object := &m.scratch.instances[m.taken.instances]
	object.Of, object.Fields, object.Borrowed = class, m.zeros(class.Slots), false
	m.taken.instances++
	return Value{Ref: object}
}

// Occupy counts memory, but no steps. Once enough has been counted to pass the limit, it measures what is still alive.
func (m *Machine) Occupy(bytes int) {
	m.occupied, m.largest = m.occupied+bytes, max(m.largest, bytes)
	if m.occupied > m.MaxMemory {
		m.measure(bytes)
	}
}

// measure refuses a program if what it keeps alive leaves no room for the bytes wanted.
func (m *Machine) measure(wanted int) {
	m.MaxMemory = cmp.Or(m.MaxMemory, MaxAllocation)
	limit := m.MaxMemory
	if m.occupied <= limit {
		return
	}
	if wanted > limit {
		m.Refuse(tooMuchMemory.With(limit >> 20))
	}
	m.measurements++
	c := census{mark: m.measurements, seen: map[Value]bool{}}
	visit := c.visit
	VisitAll(m.Statics, visit)
	for _, registers := range [][]Value{m.Registers, m.saved} {
		for _, v := range registers {
			// A register that holds a primitive keeps its last reference. A string there counts only if its length is likely one.
			if !v.IsString() {
				visit(Value{Ref: v.Ref})
			} else if size := int(uint32(v.N)); v.Len() <= size && size <= min(3*v.Len(), 2*m.largest) {
				c.countText(v, size)
			}
		}
	}
	for len(c.pending) > 0 {
		last := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		own := last.Holds(visit)
		c.bytes += own + 2*ValueBytes
	}
	if c.bytes+wanted > limit {
		m.Refuse(keepsTooMuch.With(limit >> 20))
	}
	// Measuring again only after a quarter of the limit keeps its cost in proportion to what is allocated.
	m.occupied = min(c.bytes+wanted, limit-limit/4)
}

// census adds up the memory that some values lead to.
type census struct {
	bytes   int
	pending []Holder
	// Instances and arrays that have been counted carry mark. Other objects, and long strings, are in seen.
	mark uint32
	seen map[Value]bool
}

func (c *census) visit(v Value) {
	switch ref := v.Ref.(type) {
	case *Instance:
		c.once(ref, &ref.mark)
	case *Array:
		if ref.Length > 0 { // An empty one may be shared with other machines.
			c.once(ref, &ref.mark)
		} else {
			c.bytes += 2 * ValueBytes
		}
	case *Class:
		if ref != ref.Wraps.Box() {
			c.bytes += int(unsafe.Sizeof(*ref))
		}
	case text:
		c.countText(v, len(v.Str()))
	case Holder:
		if !c.seen[v] {
			c.seen[v] = true
			c.pending = append(c.pending, ref)
		}
	}
}

func (c *census) countText(v Value, size int) {
	const shortText = 64
	if size <= shortText {
		c.bytes += size
	} else if !c.seen[v] {
		c.seen[v] = true
		c.bytes += size
	}
}

func (c *census) once(holder Holder, mark *uint32) {
	if *mark != c.mark {
		*mark = c.mark
		c.pending = append(c.pending, holder)
	}
}
