package check

import (
	"slices"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// hasPattern reports whether one of a case's labels is a pattern or null.
func hasPattern(arm *syntax.Node) bool {
	return slices.ContainsFunc(arm.Kids[1:], func(label *syntax.Node) bool {
		return label != nil && (label.Kind == syntax.Declare || label.Kind == syntax.Literal && label.Text == "null")
	})
}

// patternSwitch checks a switch that tries its cases in turn. It becomes a switch on the number of the first that matches.
func (f *Function) patternSwitch(s *syntax.Node, selector *tree.Node, t *target) *tree.Node {
	f.needRelease(21, "switch … case Type name")
	defer f.openScope()()
	defer f.pushTarget(t)()
	subject := f.Declare("", selector.Type.Boxed(), s.Span)
	number := func(i int) *tree.Node { return constant(intType, vm.OfInt(i)) }
	isNull := func(n *tree.Node) *tree.Node { return node(tree.Same, booleanType, n, null()) }
	ifNull := placed(Call(nullSwitchMethod), s)
	choice := node(tree.Choose, intType, isNull(node(tree.Assign, subject.Type, subject.Node(), box(selector))), ifNull, number(0))
	n, last := &tree.Node{Op: tree.Switch, Label: t.label, Arrow: s.Kids[1].Text == "->", Kids: []*tree.Node{choice}}, choice
	for _, arm := range s.Kids[1:] {
		index := len(n.Kids)
		n.Cases = append(n.Cases, tree.Case{Value: vm.OfInt(index), Arm: index})
		for _, label := range arm.Kids[1:] {
			switch {
			case label == nil:
				n.Index = index
			case label.Kind == syntax.Literal && label.Text == "null":
				choice.Kids[1] = number(index)
			default:
				last.Kids[2] = node(tree.Choose, intType, f.matches(subject, label), number(index), number(0))
				last = last.Kids[2]
			}
		}
		n.Kids = append(n.Kids, f.statement(arm.Kids[0]))
	}
	if n.Index == 0 {
		// javac has made sure that the cases cover every value, which is not checked here.
		n.Index, last.Kids[2] = len(n.Kids)-1, placed(Call(noMatchMethod), s)
	}
	return n
}

// matches returns the test for one label. A pattern's variable stays in scope for the rest of the switch.
func (f *Function) matches(subject *Variable, label *syntax.Node) *tree.Node {
	if label.Kind != syntax.Declare {
		var value *tree.Node
		if label.Kind == syntax.Name && f.enumOf(subject.Type) != nil {
			value = f.named(spelled(syntax.Select, label.Text, label, spelled(syntax.Name, subject.Type.Class.Name, label)))
		} else {
			value = box(f.value(label))
		}
		return Call(vm.EqualsMethod, value, subject.Node())
	}
	test := f.typePattern(subject.Node(), label, true)
	if label.Kids[0] == nil {
		return test
	}
	return node(tree.And, booleanType, test, f.valueAs(label.Kids[0], booleanType))
}

// typePattern tests a value against a pattern, and binds its variables. If matched is true, they can be named only
// where they have their values.
func (f *Function) typePattern(value *tree.Node, pattern *syntax.Node, matched bool) *tree.Node {
	t := f.resolve(pattern.Type)
	if !t.Kind.IsReference() || !value.Type.Kind.IsReference() || !castable(value.Type, t) {
		syntax.Fail(pattern.Span, wrongType.With(value.Type, t))
	}
	parts := pattern.Kids[1:]
	if len(parts) > 0 && t.Class == value.Type.Class {
		t = value.Type
	}
	v := f.Declare(pattern.Text, t, pattern.Mark)
	v.Hideable, v.Matched = true, matched
	test := &tree.Node{Op: tree.InstanceOf, Type: booleanType, Kids: []*tree.Node{value}, Types: []*vm.Type{t}, Local: v.Local}
	if len(parts) == 0 {
		return test
	}
	f.needRelease(21, t.String()+"(…)")
	f.needPresent(t, pattern.Span)
	if t.Class == nil || t.Class.Decl == nil || len(t.Class.Decl.Components) != len(parts) {
		syntax.Fail(pattern.Span, wrongComponents.With(t, len(parts)))
	}
	for i, part := range parts {
		test = node(tree.And, booleanType, test, f.componentPattern(f.send(v.Node(), t.Class.Decl.Components[i].Text, part), part))
	}
	return test
}

// componentPattern is typePattern for a record's component. A variable of the component's own type takes any value, null too.
func (f *Function) componentPattern(value *tree.Node, pattern *syntax.Node) *tree.Node {
	t := value.Type
	if !isVar(pattern.Type) {
		t = f.resolve(pattern.Type)
	}
	takesAll := value.Type.SameErasure(t) || t.Kind.IsReference() && value.Type.Kind.IsReference() && value.Type.Within(t)
	if pattern.Text == "" || !takesAll {
		return f.typePattern(value, pattern, true)
	}
	v := f.Declare(pattern.Text, t, pattern.Mark)
	v.Hideable, v.Matched = true, true
	alwaysTrue := &vm.Method{Owner: vm.ObjectClass, Traits: vm.Static | vm.Nullable, Params: []*vm.Type{t}, Result: booleanType}
	alwaysTrue.Native = func(*vm.Machine, []vm.Value) vm.Value { return vm.OfBool(true) }
	return Call(alwaysTrue, node(tree.Assign, t, variable(v.Local), value))
}

var (
	nullSwitchMethod = &vm.Method{Owner: vm.ObjectClass, Traits: vm.Static, Result: intType, Native: func(m *vm.Machine, _ []vm.Value) vm.Value {
		m.ThrowBare(vm.NullPointerException)
		return vm.Value{}
	}}
	noMatchMethod = &vm.Method{Owner: vm.ObjectClass, Traits: vm.Static, Result: intType, Native: func(m *vm.Machine, _ []vm.Value) vm.Value {
		m.Refuse(needsDefault.With())
		return vm.Value{}
	}}
)
