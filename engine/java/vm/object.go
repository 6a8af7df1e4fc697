package vm

import (
	"cmp"
	"math"
	"strconv"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
)

// What a library Object implements to have Java's method of that purpose.
type (
	// Hasher has hashCode and equals by content.
	Hasher interface {
		Hash(m *Machine) int32
		Equals(m *Machine, other Value) bool
	}
	// Printer has toString.
	Printer interface {
		Append(m *Machine, out []byte) []byte
	}
	// Comparer has compareTo. other is of the same class.
	Comparer interface {
		Compare(m *Machine, other Value) int
	}
)

// within runs the method of an object that may hold others, even itself.
func within[T any](m *Machine, work func() T) T {
	const height, steps = 4, 8
	frame := m.Frame
	m.Descend(height)
	m.Spend(steps)
	result := work()
	m.Frame = frame
	return result
}

// Hash is Objects.hashCode.
func (m *Machine) Hash(v Value) int32 {
	switch ref := v.Ref.(type) {
	case nil:
		return 0
	case text:
		m.Read(len(v.Str()))
		return jvm.StringHash(v.Str())
	case *Class:
		return HashPrimitive(v, ref.Wraps)
	case *Instance:
	case Hasher:
		return within(m, func() int32 { return ref.Hash(m) })
	}
	if method := m.Override(v.Class(), hashCodeSelector); method != nil {
		return int32(m.Invoke(method, v).N)
	}
	return m.IdentityHash(v)
}

func typeName(v Value) string {
	if array, ok := v.Ref.(*Array); ok {
		return array.Type.String()
	}
	return v.Class().Name
}

// HashPrimitive is the hashCode of a primitive's wrapper.
func HashPrimitive(v Value, kind Kind) int32 {
	switch kind {
	case Boolean:
		return 1237 - 6*int32(v.N)
	case Long:
		return jvm.LongHash(uint64(v.N))
	case Double:
		return jvm.LongHash(jvm.DoubleBits(uint64(v.N)))
	case Float:
		if math.IsNaN(v.Float()) {
			return 0x7FC00000
		}
		return int32(math.Float32bits(float32(v.Float())))
	default:
		return int32(v.N)
	}
}

// Equal is Objects.equals.
func (m *Machine) Equal(a, b Value) bool {
	switch ref := a.Ref.(type) {
	case text:
		if a.N != b.N || !b.IsString() {
			return false
		}
		m.Read(len(a.Str()))
		return sameBytes(a.Str(), b.Str())
	case *Class:
		other, ok := b.Ref.(*Class)
		return ok && ref.Wraps == other.Wraps && ComparePrimitives(a, b, ref.Wraps) == 0
	case *Instance:
	case Hasher:
		return a.Ref == b.Ref || within(m, func() bool { return ref.Equals(m, b) })
	}
	if method := m.Override(a.Class(), equalsSelector); method != nil && a.Ref != b.Ref {
		return m.Invoke(method, a, b).N != 0
	}
	return a.Ref == b.Ref
}

// Compare is compareTo.
func (m *Machine) Compare(a, b Value) int {
	if method := m.Override(a.Class(), compareToSelector); method != nil {
		return m.Invoke(method, a, m.Cast(b, method.Params[0])).Int()
	}
	if a.Ref == nil || b.Ref == nil {
		m.ThrowVague(NullPointerException)
	}
	if class := a.Class(); class != nil && class == b.Class() {
		switch ref := a.Ref.(type) {
		case text:
			m.Read(min(len(a.Str()), len(b.Str())))
			return CompareStrings(a, b)
		case *Class:
			return ComparePrimitives(a, b, ref.Wraps)
		case Comparer:
			return ref.Compare(m, b)
		}
	}
	if enum := enumOf(a); enum != nil && enum == enumOf(b) {
		return a.Fields()[OrdinalSlot].Int() - b.Fields()[OrdinalSlot].Int()
	}
	m.ThrowVague(ClassCastException)
	return 0
}

// enumOf returns the enum of which v is a constant, or nil. A constant with a body has a class of its own.
func enumOf(v Value) *Class {
	class := v.Class()
	for class != nil && class != ObjectClass {
		if class.Superclass() == EnumClass {
			return class
		}
		class = class.Superclass()
	}
	return nil
}

// ComparePrimitives is the static compare of a primitive's wrapper.
func ComparePrimitives(a, b Value, kind Kind) int {
	switch kind {
	case Byte, Short, Char:
		return int(a.N - b.N)
	case Float, Double:
		if x, y := a.Float(), b.Float(); x < y || x > y {
			return cmp.Compare(x, y)
		}
		return cmp.Compare(int64(jvm.DoubleBits(uint64(a.N))), int64(jvm.DoubleBits(uint64(b.N))))
	default:
		return cmp.Compare(a.N, b.N)
	}
}

// AppendPrimitive appends a primitive as Java prints it.
func AppendPrimitive(out []byte, v Value, kind Kind) []byte {
	switch kind {
	case Boolean:
		return strconv.AppendBool(out, v.N != 0)
	case Char:
		return AppendRune(out, rune(v.N))
	case Float:
		return jvm.AppendFloat(out, v.Float(), 32)
	case Double:
		return jvm.AppendFloat(out, v.Float(), 64)
	default:
		return jvm.AppendInt(out, v.N)
	}
}

// Append appends a reference's string form, and counts the bytes.
func (m *Machine) Append(out []byte, v Value) []byte {
	switch ref := v.Ref.(type) {
	case nil:
		return append(out, "null"...)
	case text:
		m.Allocate(len(v.Str()))
		return AppendText(out, v.Str())
	case *Class:
		m.Allocate(longestNumber)
		return AppendPrimitive(out, v, ref.Wraps)
	case *Instance:
	case Printer:
		return within(m, func() []byte { return ref.Append(m, out) })
	}
	if method := m.Override(v.Class(), toStringSelector); method != nil {
		return m.Append(out, m.Invoke(method, v))
	}
	return m.AppendDefault(out, v)
}

// AppendDefault appends the toString that an Instance inherits from the library.
func (m *Machine) AppendDefault(out []byte, v Value) []byte {
	instance, ok := v.Ref.(*Instance)
	if ok && instance.Of.Extends(EnumClass) {
		return m.Append(out, instance.Fields[NameSlot])
	}
	if !ok || !instance.Of.Extends(Throwable) {
		if m.WholeProgram {
			var name string
			if class := v.Class(); class != nil {
				name = class.FullName()
			} else {
				name = v.Array().Type.Descriptor()
			}
			return strconv.AppendUint(append(out, name+"@"...), uint64(uint32(m.Hash(v))), 16)
		}
		// Object.toString names the package, which a paste may not have kept, and then the hash.
		if !m.Showing {
			m.Refuse(IdentityHash.With(typeName(v)))
		}
		return append(out, typeName(v)+"@…"...)
	}
	if instance.Of.Pasted && !m.Showing && !m.WholeProgram {
		m.Unsupported(instance.Of.Name + ".toString()")
	}
	out = append(out, instance.Of.FullName()...)
	if detail := m.localizedMessage(v); !detail.IsNull() {
		out = m.Append(append(out, ": "...), detail)
	}
	return out
}

// localizedMessage is Throwable.getLocalizedMessage, which only the user's classes override.
func (m *Machine) localizedMessage(exception Value) Value {
	if exception.Class().Pasted {
		if method := m.Method(Throwable, "getLocalizedMessage", 0); method != nil {
			return m.Call(method, exception)
		}
	}
	return m.Message(exception)
}

// String is String.valueOf.
func (m *Machine) String(v Value) Value {
	switch v.Ref.(type) {
	case text:
		return v
	case *Class:
		return m.Concat([]Value{v})
	case *Instance:
		if method := m.Override(v.Class(), toStringSelector); method != nil {
			return m.String(m.Invoke(method, v))
		}
	}
	return OfString(View(m.Append(m.Buffer(TypicalText), v)))
}

// longestNumber is the most bytes that a primitive prints as.
const longestNumber = 24

// Concat joins the string forms of strings, wrappers and nulls.
func (m *Machine) Concat(parts []Value) Value {
	size, plain := 0, true
	for i := range parts {
		if part := &parts[i]; part.IsString() {
			size, plain = size+int(uint32(part.N)), plain && part.IsASCII()
		} else if wrapper, _ := part.Ref.(*Class); wrapper != nil && wrapper.Wraps != Float && wrapper.Wraps != Double && part.N == int64(int32(part.N)) {
			size += len("-2147483648")
		} else {
			size += longestNumber
		}
	}
	m.Allocate(size)
	out := m.Buffer(size)
	for i := range parts {
		switch part := &parts[i]; ref := part.Ref.(type) {
		case text:
			if s := part.Str(); plain {
				column.Copy(out[len(out):], s)
				out = out[:len(out)+len(s)]
			} else {
				out = AppendText(out, s)
			}
		case *Class:
			out, plain = AppendPrimitive(out, *part, ref.Wraps), plain && (ref.Wraps != Char || part.N < utf8.RuneSelf)
		default:
			out = append(out, "null"...)
		}
	}
	m.giveBack(size, len(out))
	if plain {
		return OfCounted(View(out), len(out))
	}
	return OfString(View(out))
}
