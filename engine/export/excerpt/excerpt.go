// Package excerpt cuts a form's Java down to exactly what was checked, so that an export runs nothing else.
package excerpt

import (
	"slices"
	"strings"

	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
)

// Excerpt is the source of exactly what was checked, and what it needs around it to compile. Javac reads the same
// tokens from it as the checker did.
type Excerpt struct {
	Form bind.Form
	// Text is an expression, with no comment at either end; or a body's statements; or the members that stood outside
	// any class, which for the method form include getPartition.
	Text string
	// Classes are the class form's top-level declarations, from "abstract", "class", "enum" or "interface" on. They can
	// stand together in one file, or each after "static " in a class that also holds Text.
	Classes []string
	// Class is the partitioner's name among Classes, such as "Tally.Alphabet". It has a constructor without parameters.
	Class string
	// OldAPI is true if Class implements org.apache.hadoop.mapred.Partitioner.
	OldAPI bool
	// Imports are such as "java.util.Map" and "static java.lang.Math.abs", sorted.
	Imports []string
	// Variables lists the names in scope that an expression or a body mentions.
	Variables  []string
	Key, Value Parameter
	// Release is the oldest Java that compiles the code, from 8 on. Newer names what needs more than 8.
	Release int
	Newer   []string
	// UsesLocale and UsesCharset are true if the result depends on the JVM's defaults being the root locale and UTF-8.
	UsesLocale, UsesCharset bool
}

// Parameter tells how code sees a key or a value of several fields. It is zero for a Writable.
type Parameter struct {
	// Bean is the name that the code uses for the job's bean without declaring it, if any.
	Bean string
	// Accessors is what the code reads from the job's bean.
	Accessors []Accessor
	// Pasted names the class in the excerpt that stands for the bean. That class has gained a static method which
	// makes one from all the fields in order: keyFromFields or valueFromFields.
	Pasted string
	// Null is true if the parameter is declared as the other one's bean but is never used, and so must be given null.
	Null bool
}

// Accessor is a getter or a public field that code expects of the job's bean.
type Accessor struct {
	Name   string
	Method bool
	// Field is the job's field. Type is its own, or the wrapper or Writable that the code treats it as.
	Field, Type string
}

func (c *writer) noteLibraryUse(m *vm.Method) {
	takes := func(name string) bool { return strings.Contains(vm.TypeList(m.Params), name) }
	switch m.Owner.Name + "." + m.Name {
	case "String.toLowerCase", "String.toUpperCase", "String.format", "String.formatted":
		c.excerpt.UsesLocale = c.excerpt.UsesLocale || !takes("Locale")
	case "String.getBytes", "Charset.defaultCharset":
		c.excerpt.UsesCharset = c.excerpt.UsesCharset || m.Params == nil
	case "String.new":
		c.excerpt.UsesCharset = c.excerpt.UsesCharset || takes("byte") && !takes("Charset") && !takes("String")
	}
}

// writer is the state of writing one excerpt.
type writer struct {
	*bind.Checked
	excerpt Excerpt
}

// Of returns the excerpt of some code.
func Of(checked *bind.Checked) Excerpt {
	c := &writer{checked, Excerpt{
		Form: checked.Form, Variables: checked.Variables,
		Imports: slices.Clone(checked.Uses.Imports), Release: max(checked.Uses.Release, 8), Newer: checked.Uses.Newer,
	}}
	e := &c.excerpt
	for _, m := range c.Uses.Methods {
		c.noteLibraryUse(m)
	}
	if c.Partitioner == nil {
		e.Text = c.Unit.Range.Copy(false)
	} else {
		e.Text = strings.Join(c.membersText(c.Top, e.Form == bind.MethodForm), "\n\n")
		e.Class, e.OldAPI = c.Partitioner.SourceName(), bind.IsOldAPI(c.Partitioner.Class)
	}
	for _, m := range c.Top.Decl.Members {
		if k := c.ClassOf(c.Top.Nested[m.Name]); e.Form == bind.ClassForm && m.Kind == syntax.Nested && k.Decl == m.Class && k.Included {
			e.Classes = append(e.Classes, c.classText(k, ""))
		}
	}
	if c.Sides != nil {
		e.Key, e.Value = parameterOf(c.Sides[0]), parameterOf(c.Sides[1])
	}
	slices.Sort(e.Imports)
	return *e
}

func parameterOf(s *bind.Side) (p Parameter) {
	if s.Own == nil && s.Class.Pasted {
		p.Pasted = s.Class.SourceName()
	}
	p.Bean, p.Null = s.Alias, s.Ignored
	for _, g := range s.Getters {
		p.Accessors = append(p.Accessors, Accessor{g.Name, g.Method, g.Field, g.Type})
	}
	return p
}

// declares reports whether there is a class of that name anywhere within one.
func declares(outer *vm.Class, name string) bool {
	for _, nested := range outer.Nested {
		if nested.Name == name || declares(nested, name) {
			return true
		}
	}
	return false
}

func joinNames(names []string) string { return strings.Join(names, ", ") }
