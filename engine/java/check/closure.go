package check

import (
	"strconv"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// closure is what a class keeps of the code around it. Each thing is copied to a field of its own before the
// constructor runs.
type closure struct {
	// outerField holds the object that an inner class's object belongs to.
	outerField *vm.Field
	// captured lists the variables that a local class or a lambda copies, and copies has their fields.
	captured []*Variable
	copies   map[*Variable]*vm.Field
	// around is the scope in which a local class is declared, and variables has those of its variables that the class mentions.
	around    *Scope
	variables map[string]*Variable
	// lambda is set for the class of a lambda, and is the method that stands for the interface's one, implemented.
	lambda, implemented *vm.Method
}

// header returns the scope of the names in a class's header.
func (k *Class) header(c *Checker) Scope {
	if k.around != nil {
		return *k.around
	}
	return c.Within(k.Outer)
}

func (k *Class) capture(v *Variable) *vm.Field {
	if k.copies[v] == nil {
		if k.copies == nil {
			k.copies = map[*Variable]*vm.Field{}
		}
		k.copies[v], k.captured = &vm.Field{Name: v.Name, Owner: k.Class, Type: v.Type, Slot: k.Slots}, append(k.captured, v)
		k.Slots++
	}
	return k.copies[v]
}

// read returns a node that reads a variable, which may be one of the code around this function.
func (f *Function) read(v *Variable) *tree.Node {
	switch {
	case v.value != nil && (v.owner == f || v.value.IsConstant()):
		return new(*v.value)
	case v.owner == f:
		return v.Node()
	case f.parent != nil:
		return member(variable(f.Locals[0]), f.closure.capture(v))
	}
	for k := f.class; k != nil; k = k.Outer {
		if field := k.copies[v]; field != nil {
			return member(f.instanceOf(k, &syntax.Node{Text: v.Name, Mark: v.capturedAt}), field)
		}
	}
	syntax.Fail(v.capturedAt, staticContext.With(v.Name))
	return nil
}

// instanceOf returns the object of one of the classes around the code. e is what needs it.
func (f *Function) instanceOf(scope *Class, e *syntax.Node) *tree.Node {
	n := f.enclosing(func(k *Class) bool { return k == scope })
	if n == nil {
		syntax.Fail(e.Mark, staticContext.With(e.Text))
	}
	return n
}

// enclosing returns this, or the innermost object around it, whose class passes a test. It returns nil if there is none.
func (f *Function) enclosing(test func(*Class) bool) *tree.Node {
	if f.this == nil {
		return nil
	}
	n := f.read(f.this)
	for k := f.class; !test(k); k = k.Outer {
		if k.outerField == nil {
			return nil
		}
		n, k.UsesOuter = member(n, k.outerField), true
	}
	return n
}

// environment returns the fields in which an object of the class k keeps the code around it, and their values here.
// outer is the object that it belongs to, or nil for the nearest that will do other than one of the class except.
func (f *Function) environment(k *Class, outer *tree.Node, except *Class, at syntax.Span) (fields []*vm.Field, values []*tree.Node) {
	if k.outerField != nil {
		if outer == nil {
			outer = f.enclosing(func(around *Class) bool { return around != except && around.Extends(k.Outer.Class) })
		}
		if outer != nil {
			fields, values = append(fields, k.outerField), append(values, outer)
		} else if f.Whole {
			syntax.FailWith(at, needsOuter.With(k.Name, k.Outer.Name), declareStatic.With(k.Name))
		}
	}
	for _, v := range k.captured {
		value := f.read(v)
		if k.lambda != nil && value.Op == tree.Variable {
			// A lambda captures only what it uses, so the variable must have a value by now.
			value.Span = v.capturedAt
		}
		fields, values = append(fields, k.copies[v]), append(values, value)
	}
	return fields, values
}

// nameWithin returns the prefix that javac gives the next local or anonymous class within the code.
func (f *Function) nameWithin() (prefix, number string) {
	f.class.nameless++
	return f.class.FullName() + "$", strconv.Itoa(f.class.nameless)
}

// localClass declares a class within code. super is set for an anonymous class, and is what it extends or implements.
func (f *Function) localClass(written *syntax.Class, super *vm.Type) *Class {
	decl := *written
	if f.this == nil {
		decl.Modifiers |= syntax.Static
	}
	prefix, number := f.nameWithin()
	k := f.NewClass(&decl, prefix+number, f.class)
	k.TypeParams = k.OwnTypeParams()
	if super == nil {
		f.localClasses = &localClasses{k, f.localClasses}
	} else {
		k.Prefix, k.Name = prefix, number
		f.extend(k, super, nil)
	}
	k.around, k.variables = new(f.Scope), map[string]*Variable{}
	f.Link(k)
	// The methods are checked later, when it is too late to capture more. So the class captures all that it mentions.
	for _, token := range decl.Range.Tokens() {
		f.Spend(1)
		if v := f.lookUp(token.Text); v != nil && v.Type != nil && token.Kind == syntax.Identifier {
			k.variables[token.Text] = v
			k.capture(v)
		}
		if other := f.localClasses.find(token.Text); other != nil {
			for _, v := range other.captured {
				k.capture(v)
			}
		}
	}
	if super != nil && f.ClassOf(super.Class) != nil {
		for _, v := range f.ClassOf(super.Class).captured {
			k.capture(v)
		}
	}
	f.UseAsType(k)
	if k.Pasted && !f.Whole {
		// An export copies the class with the code around it, so all of it must have been checked.
		f.ReachAll(k)
	}
	return k
}
