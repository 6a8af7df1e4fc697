package vm

import (
	"unsafe"

	"shuffleboard/engine/column"
)

// Array is a Java array. An array of references keeps them in Elems. An array of primitives keeps them in Data, packed
// as a Go slice of that primitive would be, with one byte for a boolean.
type Array struct {
	Type   *Type
	Length int
	Elems  []Value
	Data   []byte
	mark   uint32
}

// Types of array that Go code often makes.
var (
	ByteArray   = ArrayOf(Byte.Type())
	CharArray   = ArrayOf(Char.Type())
	StringArray = ArrayOf(StringClass.Type())
	ObjectArray = ArrayOf(ObjectClass.Type())
)

var widths = [...]int{Boolean: 1, Byte: 1, Short: 2, Char: 2, Int: 4, Long: 8, Float: 4, Double: 8}

// Width returns how many bytes an array takes for each element of this kind.
func (k Kind) Width() int {
	if k.IsReference() {
		return ValueBytes
	}
	return widths[k]
}

// Array returns the array that v refers to.
func (v Value) Array() *Array { return v.Ref.(*Array) }

// Elems returns the elements of an array of references. Writing to them changes the array.
func (v Value) Elems() []Value { return v.Array().Elems }

// Bytes returns the elements of a byte[]. Writing to them changes the array.
func (v Value) Bytes() []byte { return v.Array().Data }

// Packed returns the elements of an array of primitives as the matching Go type, which is uint16 for char.
// Writing to them changes the array.
func Packed[T int8 | int16 | uint16 | int32 | int64 | float32 | float64](a *Array) []T {
	return column.SliceAt((*T)(unsafe.Pointer(unsafe.SliceData(a.Data))), a.Length)
}

// At returns an element of any array. The index must be in range.
func (a *Array) At(i int) Value {
	switch a.Type.Elem.Kind {
	case Boolean, Byte:
		return Value{N: int64(int8(a.Data[i]))}
	case Short:
		return Value{N: int64(Packed[int16](a)[i])}
	case Char:
		return OfInt(Packed[uint16](a)[i])
	case Int:
		return OfInt(Packed[int32](a)[i])
	case Long, Double:
		return OfInt(Packed[int64](a)[i])
	case Float:
		return OfFloat(float64(Packed[float32](a)[i]))
	default:
		return a.Elems[i]
	}
}

// Set stores an element of any array. The index must be in range, and the value of the right type.
func (a *Array) Set(i int, v Value) {
	switch a.Type.Elem.Kind {
	case Boolean, Byte:
		a.Data[i] = byte(v.N)
	case Short, Char:
		Packed[uint16](a)[i] = uint16(v.N)
	case Int:
		Packed[int32](a)[i] = int32(v.N)
	case Long, Double:
		Packed[int64](a)[i] = v.N
	case Float:
		Packed[float32](a)[i] = float32(v.Float())
	default:
		a.Elems[i] = v
	}
}

// Copy copies count elements from another array of the same kind, or from elsewhere in this one.
func (a *Array) Copy(at int, from *Array, start, count int) {
	if kind := a.Type.Elem.Kind; kind.IsPrimitive() {
		width := kind.Width()
		copy(a.Data[at*width:], from.Data[start*width:][:count*width])
	} else {
		copy(a.Elems[at:], from.Elems[start:][:count])
	}
}

// Holds visits the elements.
func (a *Array) Holds(visit func(Value)) int { return VisitAll(a.Elems, visit) + len(a.Data) }

// OfElems makes an array of the array type t that owns the references given. It does not count their memory.
func (m *Machine) OfElems(t *Type, elements []Value) Value {
	return m.array(t, len(elements), elements, nil)
}

// OfBytes makes a byte[] that owns the bytes given. It does not count their memory.
func (m *Machine) OfBytes(bytes []byte) Value { return m.array(ByteArray, len(bytes), nil, bytes) }

// NewArray makes an array of the array type t, with every element zero or null.
func (m *Machine) NewArray(t *Type, length int) Value {
	if length < 0 {
		m.Throw(NegativeSizeException, "%d", length)
	}
	size := length * t.Elem.Kind.Width()
	m.Allocate(size)
	switch {
	case t.Elem.Kind.IsReference():
		return m.OfElems(t, m.zeros(length))
	case size == length && size <= len(m.scratch.bytes):
		bytes := m.Buffer(size)[:size]
		clear(bytes)
		return m.array(t, length, nil, bytes)
	}
	// Wider elements stay out of the scratch memory, which does not align them.
	return m.array(t, length, nil, make([]byte, size))
}

func (m *Machine) array(t *Type, length int, elements []Value, data []byte) Value {
	if m.taken.arrays == len(m.scratch.arrays) {
		return Value{Ref: &Array{Type: t, Length: length, Elems: elements, Data: data}}
	}
	array := &m.scratch.arrays[m.taken.arrays]
	array.Type, array.Length, array.Elems, array.Data = t, length, elements, data
	m.taken.arrays++
	return Value{Ref: array}
}

// StringsFor returns a String[] of that length for the caller to fill, all of it.
func (m *Machine) StringsFor(length int) *Array {
	m.Allocate(length * ValueBytes)
	array := m.DiscardedArray
	if array == nil {
		return m.OfElems(StringArray, m.Values(length)[:length]).Array()
	}
	if length > cap(array.Elems) {
		array.Elems = make([]Value, length)
	}
	m.DiscardedArray, array.Length, array.Elems = nil, length, array.Elems[:length]
	return array
}
