package check

import (
	"cmp"
	"slices"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

func (f *Function) try(s *syntax.Node) *tree.Node {
	n, outer := node(tree.Try, nil, nil, nil), f.handlers
	inner := slices.Clone(outer)
	for _, clause := range s.Kids[2:] {
		handler := node(tree.Handler, nil)
		for _, alternative := range clause.Kids[1:] {
			t := f.resolve(alternative.Type)
			if !t.Within(vm.Throwable.Type()) && (t.Class == nil || t.Class.Missing == "") {
				syntax.Fail(alternative.Span, wrongType.With(t, vm.Throwable.Name))
			}
			handler.Types, inner = append(handler.Types, t), append(inner, t.Class)
		}
		n.Kids = append(n.Kids, handler)
	}
	f.handlers = inner
	n.Kids[0] = f.statement(s.Kids[0])
	f.handlers = outer
	for i, clause := range s.Kids[2:] {
		f.handler(n.Kids[2+i], clause)
	}
	n.Kids[1] = f.statement(s.Kids[1])
	return n
}

func (f *Function) handler(n *tree.Node, clause *syntax.Node) {
	defer f.openScope()()
	// Nothing can throw a class that we lack, so it has no say in the variable's type.
	var t *vm.Type
	for _, other := range n.Types {
		if other.Class == nil || other.Class.Missing == "" {
			t = commonType(cmp.Or(t, other), other)
		}
	}
	t = cmp.Or(t, n.Types[0])
	l := f.Declare(clause.Text, t, clause.Mark)
	l.caught, n.Local = true, l.Local
	n.Kids = []*tree.Node{f.statement(clause.Kids[0])}
}

// resource checks one resource of a try, with the code that uses it. If that code throws, its exception suppresses any
// that closing throws.
func (f *Function) resource(s *syntax.Node) *tree.Node {
	defer f.openScope()()
	var open *tree.Node
	var held *tree.Local
	if declared := s.Kids[0]; declared.Kind == syntax.Declare && declared.Kids[0] != nil {
		open = placed(f.declaration(declared), declared)
		held = open.Local
	} else {
		value := f.value(declared)
		held = f.Declare("", value.Type, s.Span).Local
		open = Assignment(variable(held), value)
	}
	// One of these needs a name, which no source can spell, to be the argument of a call.
	failure, caught := f.Declare("", vm.Throwable.Type(), s.Span), f.Declare("#caught", vm.Throwable.Type(), s.Span)
	caught.Hideable = true
	suppress := f.callOn(failure.Node(), nil, spelled(syntax.Call, "addSuppressed", s, nil, spelled(syntax.Name, "#caught", s))).complete(nil)
	// catching runs a statement. If that throws, it runs then, which may throw the exception again.
	catching := func(body *tree.Node, then ...*tree.Node) *tree.Node {
		handler := &tree.Node{Op: tree.Handler, Types: []*vm.Type{caught.Type}, Local: caught.Local, Kids: []*tree.Node{node(tree.Block, nil, then...)}}
		return node(tree.Try, nil, body, nil, handler)
	}
	rethrow := node(tree.Throw, nil, caught.Node())
	closing := node(tree.If, nil, not(node(tree.Same, booleanType, variable(held), null())), evaluate(f.send(variable(held), "close", s)), nil)
	n := catching(f.statement(s.Kids[1]), Assignment(failure.Node(), caught.Node()), rethrow)
	n.Kids[1] = catching(closing, node(tree.If, nil, node(tree.Same, booleanType, failure.Node(), null()), rethrow, evaluate(suppress)))
	return node(tree.Block, nil, open, Assignment(failure.Node(), null()), n)
}
