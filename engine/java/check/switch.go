package check

import (
	"cmp"
	"slices"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

func (f *Function) switchOf(s *syntax.Node, t *target) *tree.Node {
	selector := f.value(s.Kids[0])
	if slices.ContainsFunc(s.Kids[1:], hasPattern) {
		return f.patternSwitch(s, selector, t)
	}
	subject, enum := selector.Type, f.enumOf(selector.Type)
	switch kind := subject.Unboxed(); {
	case enum != nil:
		selector = Call(vm.EnumClass.Member("ordinal"), selector)
		selector.Mark = s.Kids[0].Mark
	case kind.IsIntegral() && kind != vm.Long:
		selector = toKind(selector, kind)
	case !subject.Is(vm.StringClass):
		syntax.FailWith(selector.Span, badSwitch.With(subject), f.conversionHint(subject, intType))
	}
	defer f.openScope()()
	defer f.pushTarget(t)()
	n := &tree.Node{Op: tree.Switch, Label: t.label, Kids: []*tree.Node{selector}}
	taken := map[any]bool{}
	for i, arm := range s.Kids[1:] {
		n.Arrow = arm.Text == "->"
		if arm.Text != s.Kids[1].Text {
			syntax.Fail(arm.Mark, misplaced.With(arm.Text))
		}
		if n.Arrow || len(arm.Kids) > 2 || s.Kind == syntax.SwitchValue {
			f.needRelease(14, "switch … case … ->")
		}
		for _, label := range arm.Kids[1:] {
			refusal := f.guarded(selector.Type, func() *tree.Node {
				f.addCase(n, i+1, label, enum, taken, arm.Mark)
				return nil
			})
			n.Kids[0] = cmp.Or(refusal, n.Kids[0])
		}
		n.Kids = append(n.Kids, f.statement(arm.Kids[0]))
	}
	if s.Kind == syntax.SwitchValue && n.Index == 0 && (enum == nil || len(n.Cases) < len(enum)) {
		syntax.Fail(s.Mark, needsDefault.With())
	}
	return n
}

// enumOf returns the names of an enum's constants, or nil for another type.
func (c *Checker) enumOf(t *vm.Type) (names []string) {
	if pasted := c.ClassOf(t.Class); pasted != nil {
		c.Spend(len(pasted.Decl.Members))
		for _, m := range pasted.Decl.Members {
			if m.Kind == syntax.EnumConstant {
				names = append(names, m.Name)
			}
		}
	}
	return names
}

func (f *Function) addCase(n *tree.Node, arm int, label *syntax.Node, enum []string, taken map[any]bool, at syntax.Span) {
	var identity any
	if label == nil {
		n.Index = arm
	} else {
		value := f.caseValue(label, n.Kids[0].Type, enum)
		identity, at = value.N, label.Span
		if value.IsString() {
			identity = value.Str()
		}
		n.Cases = append(n.Cases, tree.Case{Value: value, Arm: arm})
	}
	if taken[identity] {
		syntax.Fail(at, AlreadyDeclared.With(at.Source()))
	}
	taken[identity] = true
}

func (f *Function) caseValue(label *syntax.Node, t *vm.Type, enum []string) vm.Value {
	if enum != nil {
		f.Spend(len(enum) / 16)
		ordinal := slices.Index(enum, label.Text)
		if ordinal < 0 || label.Kind != syntax.Name {
			syntax.Fail(label.Span, unknownName.With(label.Source()))
		}
		return vm.OfInt(ordinal)
	}
	value := f.valueAs(label, t)
	if !value.IsConstant() {
		syntax.Fail(label.Span, notConstant.With())
	}
	return value.Value
}

// switchValue checks a switch expression. want is nil unless it is assigned or returned.
func (f *Function) switchValue(e *syntax.Node, want *vm.Type) *tree.Node {
	var yields []*tree.Node
	mistakes := len(f.errors)
	n := f.switchOf(e, &target{wall: true, yields: &yields, want: want})
	if len(f.errors) > mistakes {
		panic(quiet)
	}
	if yields == nil && f.deferred != nil {
		panic(f.deferred)
	}
	if yields == nil {
		syntax.Fail(e.Mark, noValue.With())
	}
	n.Op, n.Type = tree.SwitchValue, want
	if want != nil {
		return n
	}
	n.Type = yields[0].Kids[0].Type
	for _, y := range yields {
		// Where the arms are numbers of different types, the result depends on what the value is passed to.
		arm := y.Kids[0]
		if x, y := n.Type.Unboxed(), arm.Type.Unboxed(); x != y && x.IsNumeric() && y.IsNumeric() {
			syntax.Refuse(e.Mark, mixedArms.With())
		}
		n.Type = armType(node(tree.Variable, n.Type), arm)
	}
	for _, y := range yields {
		y.Kids[0] = Coerce(y.Kids[0], n.Type)
	}
	return n
}
