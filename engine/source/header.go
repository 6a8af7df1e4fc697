package source

import (
	"strings"

	"shuffleboard/engine/java/syntax"
)

// header is what stands before the body of a class, an interface, an enum or a record.
type header struct {
	name string
	// supertypes holds the names after extends and implements, as they are written but without type arguments.
	supertypes []string
	public     bool
	// nestedOnly holds the modifiers that only a class within another may have.
	nestedOnly []syntax.Span
}

// maxHeader bounds how far a header is looked for, in bytes, so that the time for any text is linear in its length.
const maxHeader = 4 << 10

// readHeader reads a header that begins at an offset, and returns the offset of its body's opening brace.
func readHeader(text string, at int) (h header, body int, ok bool) {
	c := cursorAt(text[:min(len(text), at+maxHeader)], at)
	h.readModifiers(c)
	isRecord := c.is("record")
	if !c.accept("class", "interface", "enum", "record") || c.Kind != syntax.Identifier {
		return h, 0, false
	}
	h.name = c.Text
	c.next()
	c.skipBrackets("<", ">")
	if isRecord {
		if !c.is("(") {
			return h, 0, false
		}
		c.skipBrackets("(", ")")
	}
	for inherits := true; c.is("extends", "implements", "permits", ","); {
		inherits = inherits && !c.is("permits")
		c.next()
		name := c.name()
		if inherits {
			h.supertypes = append(h.supertypes, name)
		}
		c.skipBrackets("<", ">")
		if c.accept(".") { // as in Mapper<A, B, C, D>.Context
			c.name()
		}
	}
	return h, int(c.Start), c.is("{")
}

// maxModifiers is more modifiers and annotations than any class has.
const maxModifiers = 24

func (h *header) readModifiers(c *cursor) {
	for range maxModifiers {
		switch {
		case c.is("static", "private", "protected"):
			h.nestedOnly = append(h.nestedOnly, c.Span)
			c.next()
		case c.accept("public"):
			h.public = true
		case c.accept("abstract", "final", "strictfp", "sealed"):
		case strings.HasPrefix(c.text[c.Start:], "non-sealed"):
			*c = *cursorAt(c.text, int(c.Start)+len("non-sealed"))
		case c.accept("@"):
			c.name()
			c.skipBrackets("(", ")")
		default:
			return
		}
	}
}

// readDirective reads a package or import statement that begins at an offset, and returns its name and its end.
func readDirective(text string, at int) (keyword, name string, end int, ok bool) {
	c := cursorAt(text[:min(len(text), at+maxHeader)], at)
	keyword = c.Text
	if !c.accept("package", "import") {
		return "", "", 0, false
	}
	c.accept("static")
	name = c.name()
	if c.accept("*") {
		name += ".*"
	}
	return keyword, name, int(c.End), name != "" && c.is(";")
}
