package vm

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
)

// Class is a class or interface: the user's, a library's that is written in Java, or one that Go tables define.
// A library's classes are shared by all programs, so what a program knows of a class is kept in its Code.
type Class struct {
	// Name is the simple name. Prefix is the package or the enclosing classes, with its last '.' or '$'.
	Name, Prefix string
	// ID numbers the class within a program: a library's have even numbers, and the user's odd ones.
	ID int
	// TypeParams names the class's type variables, and then, for an Inner class, those of the class around it.
	TypeParams []string
	// Supers lists the superclass, if it is not Object, and then the interfaces.
	Supers []*Type
	// Ancestors is every class that Supers lead to.
	Ancestors []*Class

	Interface, Abstract, Final bool
	// Extensible marks a library class that other classes may extend or implement.
	Extensible bool
	// Pasted is true for a class of the user's.
	Pasted bool
	// Missing names the class that we lack, if this one stands in for it or extends it.
	Missing string
	// Wraps is the kind that a wrapper class holds.
	Wraps Kind
	// Slots is how many fields an Instance has: the superclass's, then those declared, then the Inner one.
	Slots int

	// Methods and Constants are the members that Go defines. Constructors are named "new".
	Methods   []*Method
	Constants []*Field
	// Decl holds the members that are written in Java, if there are any.
	Decl *syntax.Class
	// Enclosing is the class around a nested one. If Inner is true, each object belongs to an object of that class.
	Enclosing *Class
	Inner     bool
	Nested    map[string]*Class
}

// Declare returns the class of a declaration, and of each class nested in it, without their supertypes.
// enclosing may be nil.
func Declare(decl *syntax.Class, prefix string, enclosing *Class, visit func(*Class)) *Class {
	c := &Class{
		Name: decl.Name, Prefix: prefix, Decl: decl, Enclosing: enclosing, Interface: decl.Keyword == "interface",
		Inner: enclosing != nil && !decl.Has(syntax.Static), Final: decl.Has(syntax.Final) || decl.Keyword == "record",
	}
	c.Abstract = c.Interface || decl.Has(syntax.Abstract)
	for _, param := range decl.TypeParams {
		c.TypeParams = append(c.TypeParams, param.Name)
	}
	if c.Inner && c.Name != "" {
		c.TypeParams = append(c.TypeParams, enclosing.TypeParams...)
	}
	visit(c)
	c.DeclareNested(decl, visit)
	return c
}

// DeclareNested adds the classes that are members of a declaration.
func (c *Class) DeclareNested(decl *syntax.Class, visit func(*Class)) {
	for _, m := range decl.Members {
		if m.Kind != syntax.Nested || c.Nested[m.Name] != nil {
			continue
		}
		if c.Nested == nil {
			c.Nested = map[string]*Class{}
		}
		c.Nested[m.Name] = Declare(m.Class, c.FullName()+"$", c, visit)
	}
}

// OwnTypeParams returns those of the TypeParams that the class itself declares.
func (c *Class) OwnTypeParams() []string {
	if c.Inner {
		return c.TypeParams[:len(c.Decl.TypeParams)]
	}
	return c.TypeParams
}

// SourceName returns the name by which a class is imported.
func (c *Class) SourceName() string { return strings.ReplaceAll(c.FullName(), "$", ".") }

// Member returns the first of Methods that has the name.
func (c *Class) Member(name string) *Method {
	return c.Methods[slices.IndexFunc(c.Methods, func(m *Method) bool { return m.Name == name })]
}

// Lineage lists a class and then all that it inherits from, each before its own ancestors, and classes before interfaces.
func (c *Class) Lineage() []*Class {
	line := append([]*Class{c}, c.Ancestors...)
	if c != ObjectClass {
		line = append(line, ObjectClass)
	}
	slices.SortStableFunc(line[1:], func(a, b *Class) int {
		if a.Interface && b.Interface {
			return len(b.Ancestors) - len(a.Ancestors)
		}
		return OfBool(a.Interface).Int() - OfBool(b.Interface).Int()
	})
	return line
}

// Type returns the class's raw type.
func (c *Class) Type() *Type { return &Type{Kind: Reference, Class: c} }

// FullName is what Class.getName gives.
func (c *Class) FullName() string { return c.Prefix + c.Name }

// Extends reports whether c is other or inherits from it.
func (c *Class) Extends(other *Class) bool {
	return c == other || other == ObjectClass || slices.Contains(c.Ancestors, other)
}

// Inherit adds a direct supertype, whose own supertypes must be complete.
func (c *Class) Inherit(super *Type) {
	c.Supers = append(c.Supers, super)
	c.Slots = max(c.Slots, super.Class.Slots)
	for _, ancestor := range append([]*Class{super.Class}, super.Class.Ancestors...) {
		if !c.Extends(ancestor) {
			c.Ancestors = append(c.Ancestors, ancestor)
		}
	}
}

// Superclass returns the class that c extends.
func (c *Class) Superclass() *Class {
	if len(c.Supers) > 0 && !c.Supers[0].Class.Interface {
		return c.Supers[0].Class
	}
	return ObjectClass
}

const lang = "java.lang."

// The classes that the language itself needs. Package library completes them.
var (
	ObjectClass = &Class{Prefix: lang, Name: "Object"}
	StringClass = &Class{Prefix: lang, Name: "String"}
	EnumClass   = &Class{Prefix: lang, Name: "Enum", Slots: 2}

	Throwable             = &Class{Prefix: lang, Name: "Throwable", Slots: 4}
	Error                 = &Class{Prefix: lang, Name: "Error"}
	RuntimeException      = &Class{Prefix: lang, Name: "RuntimeException"}
	ArithmeticException   = &Class{Prefix: lang, Name: "ArithmeticException"}
	NullPointerException  = &Class{Prefix: lang, Name: "NullPointerException"}
	ClassCastException    = &Class{Prefix: lang, Name: "ClassCastException"}
	ArrayIndexException   = &Class{Prefix: lang, Name: "ArrayIndexOutOfBoundsException"}
	ArrayStoreException   = &Class{Prefix: lang, Name: "ArrayStoreException"}
	NegativeSizeException = &Class{Prefix: lang, Name: "NegativeArraySizeException"}
	InitializerError      = &Class{Prefix: lang, Name: "ExceptionInInitializerError"}

	boxes = [...]Class{
		Boolean: {Prefix: lang, Name: "Boolean", Wraps: Boolean},
		Byte:    {Prefix: lang, Name: "Byte", Wraps: Byte},
		Short:   {Prefix: lang, Name: "Short", Wraps: Short},
		Char:    {Prefix: lang, Name: "Character", Wraps: Char},
		Int:     {Prefix: lang, Name: "Integer", Wraps: Int},
		Long:    {Prefix: lang, Name: "Long", Wraps: Long},
		Float:   {Prefix: lang, Name: "Float", Wraps: Float},
		Double:  {Prefix: lang, Name: "Double", Wraps: Double},
	}
)

// The methods through which the library calls back into pasted classes. Package library completes them.
var (
	HashCodeMethod  = &Method{}
	EqualsMethod    = &Method{}
	ToStringMethod  = &Method{}
	CompareToMethod = &Method{}
)
