package check

import (
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

func (f *Function) bareExpression(e *syntax.Node) *tree.Node {
	switch e.Kind {
	case syntax.Literal:
		if e.Token.Kind == syntax.String {
			return f.stringLiteral(e)
		}
		return literal(e, false)
	case syntax.Name, syntax.Select:
		return f.named(e)
	case syntax.This:
		return f.self(e)
	case syntax.NewArray:
		n := node(tree.NewArray, f.resolve(e.Type))
		for _, length := range e.Kids {
			n.Kids = append(n.Kids, f.valueAs(length, intType))
		}
		return n
	case syntax.ArrayOf:
		if e.Type != nil {
			return f.arrayOf(e, f.resolve(e.Type))
		}
	case syntax.Index:
		array := f.value(e.Kids[0])
		if array.Type.Elem == nil {
			syntax.Fail(array.Span, notArray.With(array.Type))
		}
		return node(tree.Element, array.Type.Elem, array, f.valueAs(e.Kids[1], intType))
	case syntax.Prefix, syntax.Postfix:
		return f.unary(e)
	case syntax.Binary:
		return f.binary(e.Text, f.value(e.Kids[0]), f.value(e.Kids[1]), e.Mark)
	case syntax.Assign:
		return f.assign(e)
	case syntax.Conditional:
		return f.conditional(e, nil)
	case syntax.Cast:
		return f.explicitCast(e)
	case syntax.InstanceOf:
		return f.instanceTest(e)
	case syntax.ClassLiteral:
		return f.classLiteral(e)
	case syntax.SwitchValue:
		return f.switchValue(e, nil)
	default:
	}
	syntax.Fail(e.Span, noValue.With())
	return nil
}

func (f *Function) arrayOf(e *syntax.Node, t *vm.Type) *tree.Node {
	if t.Elem == nil {
		syntax.Fail(e.Span, notArray.With(t))
	}
	n := placed(node(tree.ArrayOf, t), e)
	for _, element := range e.Kids {
		n.Kids = append(n.Kids, f.valueAs(element, t.Elem))
	}
	return n
}

func (f *Function) explicitCast(e *syntax.Node) *tree.Node {
	to := f.resolveValue(e.Type)
	var want *vm.Type
	if functionIn(e.Kids[0]) != nil {
		want = to
	}
	operand := f.valueFor(e.Kids[0], want)
	n := cast(operand, to)
	if n == nil {
		f.needPresent(to, e.Span)
		f.mismatch(operand, to, e.Span)
	}
	if n == operand && n.Op != tree.Const {
		// A cast is never a place to assign to, and has a source of its own.
		return wrap(tree.Convert, to, n)
	}
	return n
}

func (f *Function) instanceTest(e *syntax.Node) *tree.Node {
	operand, t := f.value(e.Kids[0]), f.resolve(e.Type)
	f.needPresent(t, e.Type.Span)
	if !operand.Type.Kind.IsReference() || !t.Kind.IsReference() || !castable(operand.Type, t) {
		syntax.Fail(e.Span, badOperands.With("instanceof", operand.Type, t))
	}
	if e.Text == "" && len(e.Kids) == 1 {
		return &tree.Node{Op: tree.InstanceOf, Type: booleanType, Kids: []*tree.Node{operand}, Types: []*vm.Type{t}}
	}
	f.needRelease(16, "instanceof "+t.String()+" "+e.Text)
	return f.typePattern(operand, e, false)
}

// conditional checks a ? b : c. want may be nil.
func (f *Function) conditional(e *syntax.Node, want *vm.Type) *tree.Node {
	test, yes, no := f.valueAs(e.Kids[0], booleanType), f.valueFor(e.Kids[1], want), f.valueFor(e.Kids[2], want)
	t := armType(yes, no)
	if want != nil && t.Kind.IsReference() && !passes(t, want, true) {
		// The arms may have several supertypes in common, and the one that is wanted need not be the first.
		t, yes, no = plain(want), f.assignable(yes, want), f.assignable(no, want)
	}
	n := node(tree.Choose, t, test, Coerce(yes, t), Coerce(no, t))
	if test.IsConstant() && n.Kids[1].IsConstant() && n.Kids[2].IsConstant() {
		return n.Kids[2-test.Value.N]
	}
	return n
}

// armType is the type of a conditional with these two arms.
func armType(a, b *tree.Node) *vm.Type {
	switch x, y := a.Type.Unboxed(), b.Type.Unboxed(); {
	case x == y && x.IsPrimitive() && a.Type.Kind != b.Type.Kind:
		return x.Type()
	case x == y && x.IsPrimitive():
		return a.Type
	case !x.IsNumeric() || !y.IsNumeric():
		return commonType(a.Type.Boxed(), b.Type.Boxed())
	case max(x, y) == vm.Short:
		return vm.Short.Type()
	case y == vm.Int && fits(b, x):
		return x.Type()
	case x == vm.Int && fits(a, y):
		return y.Type()
	default:
		return promoted(x, y).Type()
	}
}
