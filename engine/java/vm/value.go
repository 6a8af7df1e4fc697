package vm

import (
	"math"
	"unsafe"
)

// Value is any Java value. Its zero is every type's default. Neither a string nor a wrapper allocates.
//
//	primitive  N is the value, sign-extended; for float and double, the bits of a float64
//	wrapper    N likewise, and Ref is a *Class that Wraps its kind
//	String     Ref points at WTF-8 bytes; N holds their count, and above it the count of UTF-16 units
//	other      Ref is an *Array or an Object
type Value struct {
	N   int64
	Ref any
}

// ValueBytes is what a Value costs in an array or a field.
const ValueBytes = 24

type text *byte

// Object is a reference other than a string, a wrapper or an array.
type Object interface{ Class() *Class }

// Holder is an Object that keeps memory alive.
type Holder interface {
	// Holds visits the values inside, and returns the bytes that it takes besides.
	Holds(visit func(Value)) int
}

// Instance is an object of a class that is written in Java, or of one that such a class may extend.
type Instance struct {
	Of     *Class
	Fields []Value
	// Borrowed marks an object that the host has only lent to the code. See Field.Guard.
	Borrowed bool
	identity int32
	mark     uint32
}

// Class returns the object's class.
func (o *Instance) Class() *Class { return o.Of }

// Holds visits the fields.
func (o *Instance) Holds(visit func(Value)) int { return VisitAll(o.Fields, visit) }

// VisitAll is Holds for a slice.
func VisitAll(values []Value, visit func(Value)) int {
	for _, v := range values {
		visit(v)
	}
	return cap(values) * ValueBytes
}

// OfInt makes an int, or a long, of a number that fits.
func OfInt[T int | int32 | int64 | uint16](n T) Value { return Value{N: int64(n)} }

// OfBool makes a boolean.
func OfBool(b bool) Value {
	if b {
		return Value{N: 1}
	}
	return Value{}
}

// OfFloat makes a double, or a float of a number that one can hold.
func OfFloat(f float64) Value { return Value{N: int64(math.Float64bits(f))} }

// OfString makes a String that shares s's memory. s is WTF-8.
func OfString(s string) Value { return OfCounted(s, CountUnits(s)) }

// OfCounted is OfString where the count of UTF-16 units is known.
func OfCounted(s string, units int) Value {
	return Value{N: int64(units)<<32 | int64(len(s)), Ref: text(unsafe.StringData(s))}
}

// View returns bytes as a string without copying. They must not change while it is in use.
func View(bytes []byte) string { return unsafe.String(unsafe.SliceData(bytes), len(bytes)) }

// Box wraps a primitive of the given kind.
func (v Value) Box(kind Kind) Value { return Value{N: v.N, Ref: kind.Box()} }

// Int returns an integral value.
func (v Value) Int() int { return int(v.N) }

// Float returns a float or double.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v.N)) }

// IsNull is for references only.
func (v Value) IsNull() bool { return v.Ref == nil }

// IsString reports whether a reference is a String.
func (v Value) IsString() bool {
	_, ok := v.Ref.(text)
	return ok
}

// Str returns a String's WTF-8.
func (v Value) Str() string { return unsafe.String((*byte)(v.Ref.(text)), uint32(v.N)) }

// Len returns a String's length in UTF-16 units.
func (v Value) Len() int { return int(v.N >> 32) }

// IsASCII reports whether each of a String's units is one byte.
func (v Value) IsASCII() bool { return uint32(v.N>>32) == uint32(v.N) }

// Fields returns an Instance's fields.
func (v Value) Fields() []Value { return v.Ref.(*Instance).Fields }

// Class returns a reference's class, which is nil for null and for an array.
func (v Value) Class() *Class {
	if object, ok := v.Ref.(*Instance); ok {
		return object.Of
	}
	return classOf(v.Ref)
}

func classOf(ref any) *Class {
	switch ref := ref.(type) {
	case text:
		return StringClass
	case *Class:
		return ref.Wraps.Box()
	case Object:
		return ref.Class()
	}
	return nil
}

// Is is instanceof.
func (v Value) Is(t *Type) bool {
	if array, ok := v.Ref.(*Array); ok {
		return array.Type.Within(t)
	}
	return v.Ref != nil && t.Class != nil && v.Class().Extends(t.Class)
}
