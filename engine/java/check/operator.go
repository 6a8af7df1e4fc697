package check

import (
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

func (f *Function) unary(e *syntax.Node) *tree.Node {
	if e.Text == "++" || e.Text == "--" {
		place := f.place(e.Kids[0])
		if !place.Type.Unboxed().IsNumeric() {
			syntax.Fail(e.Span, badOperand.With(e.Text, place.Type))
		}
		return f.update(e, place, e.Text[:1], func() *tree.Node { return constant(intType, vm.OfInt(1)) })
	}
	var operand *tree.Node
	if e.Text == "-" && e.Kids[0].Kind == syntax.Literal {
		operand = literal(e.Kids[0], true)
	} else {
		operand = f.value(e.Kids[0])
	}
	kind := operand.Type.Unboxed()
	wide, minusOne := promoted(kind, kind), constant(intType, vm.OfInt(-1))
	switch {
	case e.Text == "!" && kind == vm.Boolean:
		return not(toKind(operand, kind))
	case e.Text == "+" && kind.IsNumeric():
		return arithmetic("*", operand, constant(intType, vm.OfInt(1)), wide)
	case e.Text == "-" && kind.IsNumeric():
		return arithmetic("*", operand, minusOne, wide)
	case e.Text == "~" && kind.IsIntegral():
		return arithmetic("^", operand, minusOne, wide)
	}
	syntax.Fail(e.Span, badOperand.With(e.Text, operand.Type))
	return nil
}

func not(n *tree.Node) *tree.Node {
	if n.IsConstant() {
		return constant(booleanType, vm.OfBool(n.Value.N == 0))
	}
	return node(tree.Not, booleanType, n)
}

func arithmetic(symbol string, left, right *tree.Node, kind vm.Kind) *tree.Node {
	// A shift's distance is masked, so narrowing a long one to int changes nothing.
	n := node(tree.Arithmetic, kind.Type(), toKind(left, kind), toKind(right, kind))
	n.Symbol = symbol
	if vm.IsComparison(symbol) {
		n.Type = booleanType
	}
	if a, b := n.Kids[0], n.Kids[1]; a.IsConstant() && b.IsConstant() && (b.Value.N != 0 || !vm.Divides(symbol, kind)) {
		return constant(n.Type, vm.Value{N: vm.Binary(symbol, kind)(a.Value.N, b.Value.N)})
	}
	return n
}

func (f *Function) binary(symbol string, left, right *tree.Node, at syntax.Span) *tree.Node {
	x, y := left.Type.Unboxed(), right.Type.Unboxed()
	numeric, integral, logical := x.IsNumeric() && y.IsNumeric(), x.IsIntegral() && y.IsIntegral(), x == vm.Boolean && y == vm.Boolean
	switch symbol {
	case "&&", "||":
		if logical {
			return shortCircuit(symbol, toKind(left, x), toKind(right, y))
		}
	case "<<", ">>", ">>>":
		if integral {
			return arithmetic(symbol, left, right, promoted(x, x))
		}
	case "&", "|", "^":
		if integral {
			return arithmetic(symbol, left, right, promoted(x, y))
		} else if logical {
			return arithmetic(symbol, left, right, x)
		}
	case "==", "!=":
		if left.Type.Kind.IsReference() && right.Type.Kind.IsReference() {
			return f.identity(symbol, left, right, at)
		} else if logical {
			return arithmetic(symbol, left, right, x)
		}
		fallthrough
	default:
		if symbol == "+" && (left.Type.Is(vm.StringClass) || right.Type.Is(vm.StringClass)) {
			return f.concat(at, left, right)
		} else if numeric {
			return arithmetic(symbol, left, right, promoted(x, y))
		}
	}
	for _, pair := range [][2]*tree.Node{{left, right}, {right, left}} {
		if pair[1].Type.Kind == vm.Null {
			f.Host.Mismatch(pair[0], pair[0].Type.Boxed(), &syntax.Error{})
		}
	}
	syntax.FailWith(at, badOperands.With(symbol, left.Type, right.Type), f.conversionHint(left.Type, right.Type))
	return nil
}

func shortCircuit(symbol string, left, right *tree.Node) *tree.Node {
	switch {
	case left.IsConstant() && right.IsConstant():
		return arithmetic(symbol[:1], left, right, vm.Boolean)
	case symbol == "&&":
		return node(tree.And, booleanType, left, right)
	}
	return node(tree.Or, booleanType, left, right)
}

// identity compares references. Whether two equal strings or wrappers are one object is the JVM's secret,
// so outside a whole program the user's code may not ask.
func (f *Function) identity(symbol string, left, right *tree.Node, at syntax.Span) *tree.Node {
	if !castable(left.Type, right.Type) {
		syntax.FailWith(at, badOperands.With(symbol, left.Type, right.Type), useEquals.With())
	}
	n := node(tree.Same, booleanType, left, right)
	for _, t := range []*vm.Type{stringType, left.Type, right.Type, intType.Boxed()} {
		if !f.Whole && !f.InLibrary && (t == stringType || t.Unboxed() != t.Kind) && t.Within(left.Type) && t.Within(right.Type) {
			refusal := sameObject.With(symbol, left.Type)
			n = sameAsEmpty(left, right, refusal)
			if n == nil {
				syntax.FailWith(at, refusal, useEquals.With())
			}
			n.Mark = at
			break
		}
	}
	if symbol == "!=" {
		return not(n)
	}
	return n
}

// sameAsEmpty returns s == "", or nil if neither side is "". That is surely false, and refused only if s is empty too.
func sameAsEmpty(left, right *tree.Node, refusal message.Text) *tree.Node {
	if left.IsConstant() {
		left, right = right, left
	}
	if !right.IsConstant() || right.Value.Len() > 0 || left.IsConstant() || !left.Type.Is(vm.StringClass) {
		return nil
	}
	return Call(&vm.Method{
		Name: "==", Owner: vm.StringClass, Traits: vm.Static | vm.Nullable, Params: []*vm.Type{stringType}, Result: booleanType,
		Native: func(m *vm.Machine, a []vm.Value) vm.Value {
			if !a[0].IsNull() && a[0].Len() == 0 {
				m.Refuse(refusal)
			}
			return vm.OfBool(false)
		},
	}, left)
}

func (f *Function) concat(at syntax.Span, operands ...*tree.Node) *tree.Node {
	n, isConstant := node(tree.Concat, stringType), true
	for i, operand := range operands {
		if f.class.Pasted {
			f.callsBackWithin(operand.Type, []*vm.Method{vm.ToStringMethod})
		}
		isConstant = isConstant && operand.IsConstant()
		if i == 0 && operand.Op == tree.Concat {
			n.Kids = operand.Kids
		} else {
			n.Kids = append(n.Kids, box(operand))
		}
	}
	if !isConstant {
		return n
	}
	var text []byte
	for _, operand := range operands {
		if kind := operand.Type.Kind; kind.IsPrimitive() {
			text = vm.AppendPrimitive(text, operand.Value, kind)
		} else {
			text = vm.AppendText(text, operand.Value.Str())
		}
	}
	// This is the class file's own limit.
	const maxConstantBytes = 65_535
	f.Spend(len(text) / 16)
	if len(text) > maxConstantBytes {
		syntax.Fail(at, constantTooLong.With(maxConstantBytes))
	}
	return f.stringConstant(string(text))
}

func (f *Function) assign(e *syntax.Node) *tree.Node {
	place := f.place(e.Kids[0])
	if e.Text == "" {
		return node(tree.Assign, place.Type, place, f.valueAs(e.Kids[1], place.Type))
	}
	return f.update(e, place, e.Text, func() *tree.Node { return f.value(e.Kids[1]) })
}

func (f *Function) update(e *syntax.Node, place *tree.Node, symbol string, operand func() *tree.Node) *tree.Node {
	// The old value is read before anything else, so a local can stand for itself.
	old := place.Local
	if old == nil {
		old = f.Declare("", place.Type, e.Span).Local
	}
	before := variable(old)
	before.Mark = place.Mark
	if old.Name == "" {
		before.Symbol = place.Source()
	}
	result := f.binary(symbol, before, operand(), e.Mark)
	result.Mark = e.Mark
	if e.Kind != syntax.Assign {
		result = toKind(result, place.Type.Unboxed())
	}
	stored := cast(result, place.Type)
	if stored == nil {
		syntax.Fail(e.Span, wrongType.With(result.Type, place.Type))
	}
	return &tree.Node{Op: tree.Update, Type: place.Type, Kids: []*tree.Node{place, stored}, Local: old, Postfix: e.Kind == syntax.Postfix}
}

// place checks what is assigned to.
func (f *Function) place(e *syntax.Node) *tree.Node {
	n := f.value(e)
	if n.Op == tree.Cast && (e.Kind == syntax.Select || e.Kind == syntax.Name) {
		n = n.Kids[0]
	}
	switch n.Op {
	case tree.Element:
		return n
	case tree.Variable:
		if v := f.visible[n.Local.Name]; !v.Fixed && v.Name != "this" && v.Local == n.Local {
			v.changed = !v.blank
			v.checkCapture()
			return n
		}
	case tree.Static, tree.Member:
		own := f.initializes && n.Field.Owner == f.class.Class && n.Field.Static == (f.this == nil)
		if n.Field.Decl != nil && (!n.Field.Final || own && !n.Field.Decl.HasCode()) {
			return n
		}
		if k := f.ClassOf(n.Field.Owner); n.Field.Decl == nil && k != nil && k.copies != nil {
			syntax.Fail(e.Span, notFinal.With(n.Field.Name))
		}
	default:
	}
	syntax.Fail(e.Span, cannotAssign.With(e.Source()))
	return nil
}
