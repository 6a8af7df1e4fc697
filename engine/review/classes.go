package review

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/source"
)

type node = syntax.Node

// unit is one parsed compilation unit. Its offsets are those of the user's file.
type unit struct {
	*syntax.File
	// FileIndex is the place in the program of the file that it lies in.
	FileIndex int
}

// class is one of the user's classes.
type class struct {
	*syntax.Class
	unit *unit
	// outer is nil for a top-level class.
	outer *class
	// methods holds the methods and constructors that have a body.
	methods []*method
}

type method struct {
	*syntax.Member
	class *class
	// parsed is filled in by nodes.
	parsed []*node
}

// classes is every named class of a program.
type classes []*class

func readClasses(files []job.SourceFile) (all classes) {
	var add func(declared *syntax.Class, u *unit, outer *class)
	add = func(declared *syntax.Class, u *unit, outer *class) {
		for _, member := range declared.Members {
			if member.Kind == syntax.Nested {
				c := &class{Class: member.Class, unit: u, outer: outer}
				all = append(all, c)
				add(member.Class, u, c)
			} else if outer != nil && member.HasCode() && member.Mark.IsUsers() && (member.Kind == syntax.Method || member.Kind == syntax.Constructor) {
				outer.methods = append(outer.methods, &method{Member: member, class: outer})
			}
		}
	}
	for _, found := range source.Of(files).Units {
		file, failure := syntax.Scan(found.File, found.Text)
		// A project may hold files that do not parse, as long as the program does not reach them.
		if failure == nil {
			_ = syntax.Catch(func() { add(file.Declarations().Top, &unit{file, found.FileIndex}, nil) })
		}
	}
	return all
}

// nodes returns the method's body and all that is in it, or nothing if it does not parse.
func (m *method) nodes() []*node {
	if m.parsed == nil {
		m.parsed = []*node{}
		_ = syntax.Catch(func() { m.parsed = m.Body().All() })
	}
	return m.parsed
}

func (c *class) place() *message.Source  { return c.Mark.Place() }
func (m *method) place() *message.Source { return m.Mark.Place() }

// binaryName is the name that Java's messages give the class, such as app.Job$Mapper.
func (c *class) binaryName() string {
	if c.outer != nil {
		return c.outer.binaryName() + "$" + c.Name
	}
	return strings.TrimPrefix(c.unit.Package+"."+c.Name, ".")
}

// supertype returns the direct supertype with one of some simple names, or nil.
func (c *class) supertype(names ...string) *syntax.Type {
	for _, super := range append(slices.Clip(c.Implements), c.Extends) {
		if super != nil && slices.Contains(names, simpleName(super.Name)) {
			return super
		}
	}
	return nil
}

// method returns the first method with one of some names, or nil. The class may be nil.
func (c *class) method(names ...string) *method {
	if c == nil {
		return nil
	}
	return first(c.methods, func(m *method) bool { return slices.Contains(names, m.Name) })
}

// simpleName also takes the binary name of a nested class.
func simpleName(name string) string { return name[strings.LastIndexAny(name, ".$")+1:] }

// first returns the first item that is wanted, or nil.
func first[T any](items []*T, wanted func(*T) bool) *T {
	if at := slices.IndexFunc(items, wanted); at >= 0 {
		return items[at]
	}
	return nil
}

// named finds a class by its binary name.
func (all classes) named(name string) *class {
	return first(all, func(c *class) bool { return c.binaryName() == name })
}

// playing returns the class that has a role in a job, or nil if that is not one of the user's.
func (all classes) playing(j *report.Job, role report.Role) *class {
	player := j.Roles[role]
	return first(all, func(c *class) bool {
		return player.Source != nil && c.Name == player.Name && c.unit.Name == player.Source.File
	})
}

// methodAt returns the innermost method that holds a place, or nil.
func (all classes) methodAt(place *message.Source) (found *method) {
	for _, c := range all {
		for _, m := range c.methods {
			if place != nil && c.unit.Name == place.File && covers(m.span(), place) {
				found = m
			}
		}
	}
	return found
}

// tokens returns the method's, from its first modifier to its last brace.
func (m *method) tokens() []syntax.Token {
	return syntax.Range{File: m.Code.File, From: m.Head.From, To: m.Code.To}.Tokens()
}

func (m *method) span() syntax.Span {
	tokens := m.tokens()
	return syntax.Span{File: m.Code.File, Start: tokens[0].Start, End: tokens[len(tokens)-1].End}
}

// covers reports whether a place is on one of a span's lines.
func covers(at syntax.Span, place *message.Source) bool {
	return at.Line() <= place.Line && place.Line <= lastLine(at)
}

func lastLine(at syntax.Span) int { return at.Line() + strings.Count(at.Source(), "\n") }

// isUsed reports whether any code makes, extends or takes the class literal of a class with that name.
func (all classes) isUsed(name string) bool {
	return slices.ContainsFunc(all, func(c *class) bool {
		if c.outer != nil {
			return false
		}
		tokens := c.unit.All().Tokens()
		for at := 1; at+2 < len(tokens); at++ {
			start := at
			for tokens[at].Text == name && start > 2 && tokens[start-1].Text == "." {
				start -= 2
			}
			before := tokens[start-1].Text
			if tokens[at].Text == name && (before == "new" || before == "extends" || tokens[at+1].Text == "." && tokens[at+2].Text == "class") {
				return true
			}
		}
		return false
	})
}

func isCall(n *node, names ...string) bool {
	return n.Kind == syntax.Call && slices.Contains(names, n.Text)
}

func isName(n *node, name string) bool { return n != nil && n.Kind == syntax.Name && n.Text == name }

// mentions reports whether some code names a variable or a field.
func mentions(nodes []*node, name string) bool {
	return slices.ContainsFunc(nodes, func(n *node) bool { return (n.Kind == syntax.Name || n.Kind == syntax.Select) && n.Text == name })
}
