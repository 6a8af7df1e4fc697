package vm

import (
	"fmt"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/message"
)

// Fault is what running code panics with: an exception, or a refusal, which no handler can catch.
type Fault struct {
	// At is the user's code that is to blame. For an exception that was thrown again, Stack is from the first time.
	At        syntax.Span
	Stack     Stack
	Exception Value
	// Wrapper is the error that carries Exception out of a static initialiser.
	Wrapper       *Class
	Refusal, Hint message.Text
	// Stopped is the error with which the machine's Poll ended the run.
	Stopped error
}

// The slots of a Throwable.
const (
	MessageSlot = iota
	CauseSlot
	stackSlot
	SuppressedSlot
)

// The slots of an Enum.
const (
	NameSlot = iota
	OrdinalSlot
)

// ThrowSteps is about what unwinding costs.
const ThrowSteps = 200

// unknownMessage stands for the message of an exception whose wording depends on the JDK's insides.
var unknownMessage = Value{N: 1}

// Try runs work, and returns the Fault that ended it, if any.
func (m *Machine) Try(work func()) (fault *Fault) {
	frame, at, arguments := m.Frame, m.At, len(m.arguments)
	defer func() {
		if cause := recover(); cause != nil {
			var ok bool
			if fault, ok = cause.(*Fault); !ok {
				panic(cause)
			}
			m.unwind(frame)
			m.At, m.arguments = at, m.arguments[:arguments]
		}
	}()
	work()
	return nil
}

// Catchable reports whether Java code may handle the fault.
func (f *Fault) Catchable() bool { return f.Exception.Ref != nil && f.Wrapper == nil }

// Text says what happened, as the JVM would for an exception.
func (f *Fault) Text() message.Text {
	if f.Exception.Ref == nil {
		return f.Refusal
	}
	text := f.Exception.Class().FullName()
	if detail := f.Exception.Fields()[MessageSlot]; !detail.IsNull() {
		text += ": " + strings.Clone(message.Clip(ToUTF8(detail.Str())))
	}
	if f.Wrapper != nil {
		text = f.Wrapper.FullName() + ", caused by " + text
	}
	return message.Text{Code: JavaException, English: text}
}

// Refuse ends the run, because it passed a limit or because the JVM's answer is not certain.
func (m *Machine) Refuse(why message.Text) { m.fail(&Fault{Refusal: why}) }

// RefuseWith is Refuse with a hint.
func (m *Machine) RefuseWith(why, hint message.Text) { m.fail(&Fault{Refusal: why, Hint: hint}) }

// Problem places the fault in the user's code.
func (f *Fault) Problem() *message.Problem {
	return &message.Problem{Text: f.Text(), Hint: f.Hint, Source: f.At.Place()}
}

// Stop ends the run for a reason of the host's, which comes back as the fault's Stopped.
func (m *Machine) Stop(why error) { m.fail(&Fault{Stopped: why}) }

// Unsupported refuses something by name.
func (m *Machine) Unsupported(what any) { m.Refuse(syntax.Unsupported.With(what)) }

// Raise throws an exception object.
func (m *Machine) Raise(exception Value) {
	m.Spend(ThrowSteps + m.depth)
	m.fail(&Fault{Exception: exception})
}

func (m *Machine) throw(class *Class, detail Value) {
	exception := m.NewInstance(class)
	exception.Fields()[MessageSlot] = detail
	m.Raise(exception)
}

// Throw throws a new exception with Java's own message.
func (m *Machine) Throw(class *Class, format string, args ...any) {
	m.throw(class, m.NewString(fmt.Appendf(nil, format, args...)))
}

// ThrowBare throws a new exception that has no message in Java.
func (m *Machine) ThrowBare(class *Class) { m.throw(class, Value{}) }

// ThrowVague throws a new exception whose message we do not know. Code that reads the message is refused.
func (m *Machine) ThrowVague(class *Class) { m.throw(class, unknownMessage) }

// Message is Throwable.getMessage. The JVM's own for a bad cast or a null depend on class loaders and on compiler
// flags, so ours are fit to show but not to compute with.
func (m *Machine) Message(exception Value) Value {
	detail, class := exception.Fields()[MessageSlot], exception.Class()
	if !m.Showing && !m.WholeProgram && (detail == unknownMessage || class == ClassCastException || class == NullPointerException) {
		m.Refuse(vagueMessage.With(class.Name))
	}
	if detail.IsNull() {
		return Value{}
	}
	return detail
}

// CheckIndex throws unless index lies in an array of that length.
func (m *Machine) CheckIndex(index, length int) {
	if index < 0 || index >= length {
		m.Throw(ArrayIndexException, "Index %d out of bounds for length %d", index, length)
	}
}

// CheckStore throws unless a reference fits an array's run-time type.
func (m *Machine) CheckStore(array *Array, v Value) {
	if v.Ref != nil && array.Type.Elem.Kind.IsReference() && !m.IsInstance(v, array.Type.Elem) {
		m.ThrowVague(ArrayStoreException)
	}
}

// Cast throws unless v is null or of the type t.
func (m *Machine) Cast(v Value, t *Type) Value {
	if wrapper, ok := v.Ref.(*Class); v.Ref == nil || ok && wrapper == t.Class || v.IsString() && t.Class == StringClass || m.IsInstance(v, t) {
		return v
	}
	from := v.Class()
	if from == nil || t.Class == nil {
		m.ThrowVague(ClassCastException)
	}
	m.Throw(ClassCastException, "class %s cannot be cast to class %s", from.FullName(), t.Class.FullName())
	return v
}

// IsInstance is instanceof. It refuses where the library leaves out a supertype that the JDK's class may have.
func (m *Machine) IsInstance(v Value, t *Type) bool {
	if v.Is(t) || v.Ref == nil || t.Class == nil {
		return v.Is(t)
	}
	if name := t.Class.Name; t.Class.Pasted || name != "Serializable" && name != "Cloneable" {
		return false
	}
	class, wanted := v.Class(), t.Class.FullName()
	_, isInstance := v.Ref.(*Instance)
	container := !isInstance && class != StringClass && (class == nil || class.Wraps == Void)
	if container && (wanted == "java.io.Serializable" || wanted == "java.lang.Cloneable") {
		m.Unsupported("instanceof " + t.Class.Name)
	}
	return false
}

// JavaException is the code of the text that names an exception in Java's own words.
const JavaException = "java-exception"
