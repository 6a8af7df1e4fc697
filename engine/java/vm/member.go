package vm

import "shuffleboard/engine/java/syntax"

// Field is a field or a library constant.
type Field struct {
	Name          string
	Owner         *Class
	Type          *Type
	Static, Final bool
	// Slot indexes an Instance's Fields, or the Machine's Statics.
	Slot int
	// Constant is the value, where it is known before the run.
	Constant *Value
	// Decl is nil for a field that no source declares.
	Decl *syntax.Member
	// Guard, if the host sets it, is called before code stores in this field of a Borrowed object.
	Guard func(*Machine)
}

// Native is the code of a library method. The receiver, if any, is the first argument, and is not null.
type Native func(m *Machine, a []Value) Value

// Traits says what a method is and does.
type Traits uint16

// The traits.
const (
	Static Traits = 1 << iota
	Variadic
	Abstract
	// Mutates marks a library method that may change its first argument, which may be its receiver.
	Mutates
	// Fresh marks a library method whose result shares no changeable state with anything.
	Fresh
	// Prints marks a library method that writes to the console.
	Prints
	// Nullable marks a library method that looks at null arguments itself. Others get null only as an Object.
	Nullable
	// TakesRegex marks a library method whose first parameter is a regular expression.
	TakesRegex
	// Unsure marks a library method that has no one answer, such as reading the clock.
	Unsure
	// Shows marks a logger's method or an exception's constructor, whose arguments are only for people to read.
	Shows
	// Fills marks a library method that may change the last of its arguments that is a reference.
	Fills
	// Draws marks a library method that takes a number from the World's Seed.
	Draws
	// Remembers marks a constructor whose object may change even when it is only read.
	Remembers
	// Releases marks a void library method of two parameters. Its native returns in N the bit 1 if nothing has kept the
	// first argument, and the bit 2 likewise for the second.
	Releases
)

// Method is a method or a constructor.
type Method struct {
	Name   string
	Owner  *Class
	Traits Traits
	// TypeParams names the method's own type variables.
	TypeParams []string
	// Bounds has their bounds where those have type arguments, and otherwise nil.
	Bounds []*Type
	Params []*Type
	Result *Type
	Throws []*Class
	// Release is the Java version that brought a library method, if later than 8.
	Release int

	// Decl is nil for a method that no source declares.
	Decl *syntax.Member
	// Native is nil for a method written in Java, whose Index is its place in the Code's Bodies.
	Native Native
	Index  int
}

// Has reports whether the method has any of the traits.
func (m *Method) Has(traits Traits) bool { return m.Traits&traits != 0 }

// Signature returns the name and parameter types.
func (m *Method) Signature() string {
	name := m.Name
	if name == "new" {
		name = m.Owner.Name
	}
	return name + "(" + TypeList(m.Params) + ")"
}
