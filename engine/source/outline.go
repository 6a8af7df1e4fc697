package source

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
)

// Class is the outline of a named class, interface, enum or record.
type Class struct {
	// Name is qualified by its package and by the classes around it, all with dots.
	Name string
	// Unit indexes the Code's Units, and Span is the declaration in that unit's text.
	Unit             int
	Span             syntax.Span
	TopLevel, Public bool
	HasMain          bool
	supertypes       []string
}

// SimpleName returns the last part of the class's name.
func (c Class) SimpleName() string { return syntax.SimpleName(c.Name) }

// Is reports whether the class directly extends or implements one with that simple name.
func (c Class) Is(supertype string) bool {
	return slices.ContainsFunc(c.supertypes, func(name string) bool { return syntax.SimpleName(name) == supertype })
}

// outline finds a unit's package and classes. It makes what it can of code with mistakes.
func (c *Code) outline(index int) {
	unit := &c.Units[index]
	if keyword, name, _, ok := readDirective(unit.Text, int(syntax.TokenAt(unit.Text, 0).Start)); ok && keyword == "package" {
		unit.Package = name
	}
	const noClass = -1
	// open has an entry for each open brace: the class whose body it begins, or noClass.
	var open []int
	// A member begins after a brace or a semicolon. Only there is a header looked for.
	atMember := true
	for at := cursorAt(unit.Text, 0); at.Kind != syntax.End; at.next() {
		owner, prefix := noClass, unit.Package
		if len(open) > 0 {
			owner = open[len(open)-1]
		}
		if owner != noClass {
			prefix = c.Classes[owner].Name
			c.Classes[owner].HasMain = c.Classes[owner].HasMain || at.is("void") && isMain(*at)
		}
		if atMember && (owner != noClass || len(open) == 0) && len(open) < syntax.MaxNesting {
			if h, body, ok := readHeader(unit.Text, int(at.Start)); ok {
				c.Classes = append(c.Classes, Class{
					Name: strings.TrimPrefix(prefix+"."+h.name, "."), Unit: index, TopLevel: len(open) == 0, Public: h.public,
					Span: syntax.Span{Start: at.Start, End: int32(len(unit.Text))}, supertypes: h.supertypes,
				})
				open, at = append(open, len(c.Classes)-1), cursorAt(unit.Text, body)
				continue
			}
		}
		atMember = at.is("{", "}", ";")
		switch {
		case at.is("{"):
			open = append(open, noClass)
		case at.is("}") && len(open) > 0:
			open = open[:len(open)-1]
			if owner != noClass {
				c.Classes[owner].Span.End = at.End
			}
		}
	}
}

// isMain reports whether a method that begins with this "void" is named main, and takes one array of strings.
// Whether it is public and static is left for the checker to say.
func isMain(c cursor) bool {
	if !c.accept("void") || !c.accept("main") || !c.accept("(") {
		return false
	}
	c.accept("final")
	if syntax.SimpleName(c.name()) != "String" {
		return false
	}
	isArray := false
	for c.is("[", "]", "...") || c.Kind == syntax.Identifier {
		isArray = isArray || c.Kind != syntax.Identifier
		c.next()
	}
	return isArray && c.is(")")
}
