package vm

import (
	"cmp"
	"slices"

	"shuffleboard/engine/java/syntax"
)

// Linkage is what a program knows of classes and their members. It covers only what the checker reached.
type Linkage struct {
	// WholeProgram is true if the code runs once, as on one JVM. Whatever then differs from run to run follows from the
	// World's Seed. In other code that is refused, because there is no one answer.
	WholeProgram bool
	// Initializers has the method that runs each class's static initialisers.
	Initializers map[*Class]*Method
	// Selectors numbers the methods that are called virtually. Tables gives, by a class's ID and then by that number,
	// the method that its objects run instead.
	Selectors map[*Method]int
	Tables    [][]*Method
	// Methods and Fields list each class's own members that are written in Java, in no special order.
	Methods map[*Class][]*Method
	Fields  map[*Class][]*Field
	// FindClass returns the class with that full name, or nil.
	FindClass func(name string) *Class
}

// Callbacks lists the methods that Hash, Equal, Append and Compare call, in the order of their selectors.
var Callbacks = [...]*Method{HashCodeMethod, EqualsMethod, ToStringMethod, CompareToMethod}

const (
	hashCodeSelector = iota
	equalsSelector
	toStringSelector
	compareToSelector
)

// Override returns what a class runs in place of the method with that selector, or nil.
func (l *Linkage) Override(class *Class, selector int) *Method {
	if class != nil && class.ID < len(l.Tables) && selector < len(l.Tables[class.ID]) {
		return l.Tables[class.ID][selector]
	}
	return nil
}

// Implementation returns the method that a class's objects run for a call of another.
func (l *Linkage) Implementation(class *Class, method *Method) *Method {
	if selector, virtual := l.Selectors[method]; virtual {
		return cmp.Or(l.Override(class, selector), method)
	}
	return method
}

// Code is a program, ready to run. It is immutable. Most of what a program reaches never runs, so each machine compiles
// a method only when it first calls it.
type Code struct {
	Linkage
	// Registers is what a machine's start as: so many Statics, and then the constants. Each method adds its own.
	Registers       []Value
	Statics, Bodies int
	// NewCompiler returns what compiles the method with an Index for one machine. It adds to the machine's Registers and Sites.
	NewCompiler func(*Machine) func(index int) Body
}

// Body is a method that is written in Java.
type Body struct {
	Run func(*Machine)
	// Its registers go from First, where its parameters are, up to End. It leaves its value in Result.
	First, End, Result int
	// Steps is the cost of a pass without loops, and Height is the nesting.
	Steps, Height int
	InLibrary     bool
}

// Site is a place in the user's code at which something can fail or be called.
type Site struct {
	syntax.Span
	Method *Method
	// Caller is the site of the call, where Method was inlined. Otherwise it is 0.
	Caller int32
}

// NewMachine returns a machine that has run nothing yet.
func (c *Code) NewMachine() *Machine {
	m := &Machine{Started: make([]bool, c.Bodies), Calls: make([]int64, c.Bodies), stack: make([]call, 16)}
	m.Load(c)
	m.Keep()
	return m
}

// Load has the machine run other code of the same program, and keeps the static fields.
func (m *Machine) Load(code *Code) {
	m.Linkage, m.bodies, m.Sites = code.Linkage, make([]Body, code.Bodies), []*Site{nil}
	m.Registers, m.running = slices.Clone(code.Registers), make([]int, code.Bodies)
	copy(m.Registers, m.Statics)
	m.Statics = m.Registers[:code.Statics]
	compile := code.NewCompiler(m)
	m.compile = func(method *Method) {
		m.bodies[method.Index] = compile(method.Index)
		m.Statics = m.Registers[:code.Statics]
	}
}

// bodyOf returns the code of a method that is written in Java. Compiling it may move the Registers.
func (m *Machine) bodyOf(method *Method) *Body {
	body := &m.bodies[method.Index]
	if body.Run == nil {
		m.compile(method)
	}
	return body
}

// ClassNamed returns the user's or a library's class with that full name, or nil.
func (m *Machine) ClassNamed(name string) *Class { return m.FindClass(name) }

type methodKey struct {
	class *Class
	name  string
	count int
}

// Method returns the method with so many parameters that a class declares or inherits, or nil if none was reached.
// Constructors are named "new".
func (m *Machine) Method(class *Class, name string, count int) *Method {
	key := methodKey{class, name, count}
	found, known := m.methods[key]
	if known {
		return found
	}
	for _, owner := range class.Lineage() {
		own := slices.Concat(m.Methods[owner], owner.Methods)
		if i := slices.IndexFunc(own, func(method *Method) bool { return method.Name == name && len(method.Params) == count }); i >= 0 {
			found = own[i]
		}
		if found != nil || name == "new" {
			break
		}
	}
	if m.methods == nil {
		m.methods = map[methodKey]*Method{}
	}
	m.methods[key] = found
	return found
}

// EnumConstants returns an enum's constants, in order.
func (m *Machine) EnumConstants(class *Class) (constants []Value) {
	m.Initialize(class)
	for _, field := range m.Fields[class] {
		if field.Decl.Kind == syntax.EnumConstant {
			constants = append(constants, m.Statics[field.Slot])
		}
	}
	slices.SortFunc(constants, func(a, b Value) int { return a.Fields()[OrdinalSlot].Int() - b.Fields()[OrdinalSlot].Int() })
	return constants
}
