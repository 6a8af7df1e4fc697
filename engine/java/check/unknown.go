package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/spell"
)

func (f *Function) unknownName(e *syntax.Node) {
	var known []string
	for g := f; g != nil; g = g.parent {
		for name, v := range g.visible {
			if v != nil && name != "" && name != "this" && name[0] != '#' {
				known = append(known, name)
			}
		}
	}
	lacking := slices.ContainsFunc(e.File.Imports, func(one syntax.Import) bool { return one.Static && strings.HasSuffix(one.Path, "*") })
	for scope := f.class; scope != nil; scope = scope.Outer {
		f.needPresent(scope.Type(), e.Mark)
		known = append(known, f.memberNames(scope.Class)...)
		lacking = lacking || e.Kind == syntax.Call && !scope.Superclass().Pasted && scope.Superclass() != vm.ObjectClass
	}
	slices.Sort(known)
	hint := cmp.Or(suggest(e.Text, known), suggestKeyword(e.Text))
	lacking = lacking && hint.Code == ""
	if hint.Code == "" && f.class.Decl.Members == nil && f.class.Outer == nil {
		hint = inScope.With(message.Clip(strings.Join(known, ", ")))
	}
	panic(&syntax.Error{Span: e.Mark, Text: unknownName.With(e.Text), Hint: hint, Lacking: lacking})
}

// memberNames lists the fields and methods that a class itself declares.
func (c *Checker) memberNames(class *vm.Class) (names []string) {
	for _, m := range class.Methods {
		names = append(names, m.Name)
	}
	for _, constant := range class.Constants {
		names = append(names, constant.Name)
	}
	if k := c.ClassOf(class); k != nil {
		names = append(names, slices.Sorted(maps.Keys(k.Members))...)
		names = slices.DeleteFunc(names, func(name string) bool { return len(k.Members[name]) == 1 && isHidden(k.Members[name][0]) })
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "new" || name == "" })
}

// unknownMember asks the host for a member that t lacks, and otherwise fails. receiver is nil for a static one.
func (f *Function) unknownMember(receiver *tree.Node, t *vm.Type, e *syntax.Node) *tree.Node {
	if receiver != nil && f.class.Pasted {
		if n := f.Host.Member(receiver, e); n != nil {
			return n
		}
	}
	if t.Class == nil {
		syntax.Fail(e.Mark, NoMember.With(t, e.Text))
	}
	f.needPresent(t, e.Mark)
	var known []string
	for _, class := range f.Lineage(t.Class) {
		known = append(known, f.memberNames(class)...)
	}
	mistake := &syntax.Error{Span: e.Mark, Text: NoMember.With(t, e.Text)}
	switch {
	case e.Kind == syntax.Select && slices.Contains(known, e.Text):
		mistake.Hint = syntax.DidYouMean.With(e.Text + "()")
	case isText(t.Class) && f.HasMethod(vm.StringClass, e.Text) && !slices.Contains(known, e.Text):
		mistake.Hint = tryThis.With("….toString()." + e.Text + "(…)")
		panic(mistake)
	default:
		mistake.Hint = suggest(e.Text, known)
	}
	if !t.Class.Pasted {
		mistake.Text, mistake.Lacking = notInLibrary.With(t.Class.Name, e.Text), mistake.Hint.Code == ""
	}
	panic(mistake)
}

// isText guesses from its name whether a library's class holds a string without being one.
func isText(class *vm.Class) bool { return !class.Pasted && strings.HasSuffix(class.Name, "Text") }

// suggest returns the hint for a misspelled name, which is empty if no known name is close.
func suggest(name string, known []string) message.Text {
	if nearest := spell.Nearest(name, known); nearest != "" && nearest != name {
		return syntax.DidYouMean.With(nearest)
	}
	return message.Text{}
}

// unknownClass fails for a name that is no class, with the nearest that is.
func (x Scope) unknownClass(name string, at syntax.Span) {
	x.FailIfBroken(name)
	syntax.FailWith(at, unknownClass.With(name), cmp.Or(x.suggestClass(name), suggestKeyword(name), pasteIt.With()))
}

// suggestKeyword is for a slip such as "retrun x;" or "retrun (x);", which parses as a declaration or a call.
func suggestKeyword(name string) message.Text {
	if keyword := syntax.NearestKeyword(name); keyword == "return" || keyword == "throw" {
		return syntax.DidYouMean.With(keyword)
	}
	return message.Text{}
}

func (x Scope) suggestClass(name string) message.Text {
	var known []string
	for _, k := range x.Declared {
		known = append(known, k.Name)
	}
	for _, qualified := range x.Library.Names() {
		_, simple := splitName(qualified)
		known = append(known, simple)
	}
	// The JDK has many classes that differ by a letter or two, such as Date and Byte, so only a slip counts.
	known = slices.DeleteFunc(known, func(other string) bool {
		return other != name && strings.HasPrefix(name, other) || other == "" || !strings.EqualFold(other[:1], name[:1]) || len(name) > len(other)+1
	})
	return suggest(name, known)
}
