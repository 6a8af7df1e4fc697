package eval

import (
	"slices"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// held returns the register in which n's value already is, if there is one.
func (c *compiler) held(n *tree.Node) (register, bool) {
	switch {
	case n.Op == tree.Const:
		return c.constants[n.Value], true
	case c.tracing == Parts:
	case n.Op == tree.Variable:
		return c.frame.register(n.Local), true
	case n.Op == tree.Convert && vm.SameBits(n.Kids[0].Type.Kind, n.Type.Kind):
		return c.held(n.Kids[0])
	}
	return 0, false
}

// operand evaluates n, and returns a register that holds it until a local is assigned to.
func (c *compiler) operand(n *tree.Node) register {
	if r, ok := c.held(n); ok {
		return r
	}
	return c.copied(n)
}

// operands evaluates nodes in order, and returns registers that hold them all.
func (c *compiler) operands(list []*tree.Node) []register {
	last := len(list) - 1
	for last > 0 && !c.writes(list[last]) {
		last--
	}
	registers := make([]register, len(list))
	for i, n := range list {
		if i < last {
			registers[i] = c.copied(n)
		} else {
			registers[i] = c.operand(n)
		}
	}
	return registers
}

// copied evaluates n into a new register.
//
//go:noinline
func (c *compiler) copied(n *tree.Node) register {
	r := c.reserve(1)
	if n.Op == tree.New {
		c.unread = r
	}
	c.evaluate(n, r)
	return r
}

// writes reports whether n may assign to a local.
func (c *compiler) writes(n *tree.Node) bool {
	if n == nil || n.Kids == nil {
		return false
	}
	writes, known := c.writers[n]
	if !known {
		writes = n.Op == tree.Assign || n.Local != nil || slices.ContainsFunc(n.Kids, c.writes)
		c.writers[n] = writes
	}
	return writes
}

// line is operand for an expression that a trace of lines shows, as the source at.
func (c *compiler) line(n *tree.Node, at syntax.Span) register {
	c.whole = n
	r := c.operand(n)
	if c.tracing == Lines {
		c.observe(r, at, n.Type)
	}
	return r
}

//go:noinline
func (c *compiler) move(to, from register, t *vm.Type) {
	switch {
	case to == from:
	case t.Kind.IsReference():
		c.emit(instruction{op: opMove, to: to, a: from, b: from})
	default:
		c.emit(instruction{op: opOr, to: to, a: from, b: from})
	}
}

// evaluate puts n's value in a register, which it writes last of all: that may be a local that n reads.
func (c *compiler) evaluate(n *tree.Node, to register) {
	defer c.exit(c.enter(n))
	if from, ok := c.held(n); ok {
		c.move(to, from, n.Type)
		return
	}
	c.compute(n, to)
	if c.tracing == Parts || c.tracing == Lines && c.isWorking(n) {
		c.observe(to, n.Span, n.Type)
	}
}

// isWorking reports whether n is a part of a line that a reader would otherwise have to work out by hand.
func (c *compiler) isWorking(n *tree.Node) bool {
	whole := c.whole
	for whole != nil && whole != n && (whole.Op == tree.Assign || whole.Op == tree.Update || whole.Span == syntax.Span{} && whole.Kids != nil) {
		whole = whole.Kids[len(whole.Kids)-1]
	}
	return n != whole && n.Type.Kind != vm.Void &&
		(n.Op == tree.Call || n.Op == tree.Element || n.Op == tree.Convert || n.Op == tree.Arithmetic && !vm.IsComparison(n.Symbol))
}

func (c *compiler) compute(n *tree.Node, to register) {
	switch n.Op {
	case tree.Variable:
		c.move(to, c.frame.register(n.Local), n.Type)
	case tree.Static, tree.Member, tree.Element:
		c.load(n, c.operands(n.Kids), to)
	case tree.Assign, tree.Update:
		c.move(to, c.assign(n, n.Postfix), n.Type)
	case tree.Arithmetic:
		c.arithmetic(n, to)
	case tree.Convert:
		c.convert(n, to)
	case tree.Not, tree.And, tree.Or, tree.Same:
		c.truth(n, to)
	case tree.Choose:
		c.either(func(yes, no *instruction) { c.branch(n.Kids[0], yes, no) },
			func() { c.evaluate(n.Kids[1], to) }, func() { c.evaluate(n.Kids[2], to) })
	case tree.Concat:
		c.concat(n, to)
	case tree.Call:
		c.call(n, to)
	case tree.New:
		c.construct(n, to)
	case tree.NewArray, tree.ArrayOf:
		c.array(n, to)
	case tree.With:
		local := c.frame.register(n.Local)
		c.evaluate(n.Kids[0], local)
		c.statement(n.Kids[1])
		c.move(to, local, n.Type)
	case tree.SwitchValue:
		c.switchOf(n, to)
	default:
		c.unary(n, c.operand(n.Kids[0]), to)
	}
}

func (c *compiler) unary(n *tree.Node, from, to register) {
	switch n.Op {
	case tree.Length:
		c.attempt(instruction{op: opArrayLength, to: to, a: from}, func(m machine) { throwNull(m, n) })
	case tree.Box:
		c.box(from, n.Kids[0].Type.Kind, to)
	case tree.Unbox:
		c.checkNull(from, n)
		c.move(to, from, n.Type)
	case tree.Cast:
		c.cast(from, n.Type, to)
	default:
		if n.Local != nil {
			c.move(c.frame.register(n.Local), from, n.Kids[0].Type)
		}
		c.attempt(instruction{op: testOpcode(opIsInstance, n.Types[0]), to: to, a: from, class: n.Types[0].Class}, func(m machine) {
			to.of(m).N = vm.OfBool(m.IsInstance(*from.of(m), n.Types[0])).N
		})
	}
}

func (c *compiler) cast(from register, t *vm.Type, to register) {
	if t.Is(vm.ObjectClass) {
		c.move(to, from, t)
		return
	}
	c.attempt(instruction{op: testOpcode(opCast, t), to: to, a: from, class: t.Class}, func(m machine) { *to.of(m) = m.Cast(*from.of(m), t) })
}

// testOpcode returns op if that can test for the type t, which it cannot for Object or an array.
func testOpcode(op opcode, t *vm.Type) opcode {
	if t.Class == nil || t.Is(vm.ObjectClass) {
		return opGeneral
	}
	return op
}

// checkNull throws if a register, which holds the first operand of n, is null.
//
//go:noinline
func (c *compiler) checkNull(r register, n *tree.Node) {
	c.emit(instruction{op: opIfNull, a: r, number: throwsIfNull, target: &instruction{op: opGeneral, site: c.site, general: func(m machine) *instruction {
		throwNull(m, n)
		return nil
	}}})
}

func (c *compiler) concat(n *tree.Node, to register) {
	first := c.reserve(len(n.Kids))
	for i, kid := range n.Kids {
		part := first.plus(i)
		c.evaluate(kid, part)
		// A later part may change an object, so that is printed at once.
		if !kid.Type.Is(vm.StringClass) && kid.Op != tree.Box {
			c.do(func(m machine) {
				text := m.String(*part.of(m))
				*part.of(m) = text
			})
		}
	}
	c.emit(instruction{op: opGeneral, to: to, call: c.newLibraryCall((*vm.Machine).Concat, first, len(n.Kids))})
}

func (c *compiler) array(n *tree.Node, to register) {
	parts := c.operands(n.Kids)
	c.do(func(m machine) {
		if n.Op == tree.ArrayOf {
			array := m.NewArray(n.Type, len(parts))
			for i, part := range parts {
				array.Array().Set(i, *part.of(m))
			}
			*to.of(m) = array
			return
		}
		for _, length := range parts {
			if length.of(m).N < 0 {
				m.Throw(vm.NegativeSizeException, "%d", length.of(m).N)
			}
		}
		*to.of(m) = newArrays(m, n.Type, parts)
	})
}

func newArrays(m machine, t *vm.Type, lengths []register) value {
	array := m.NewArray(t, lengths[0].of(m).Int())
	for i := 0; len(lengths) > 1 && i < lengths[0].of(m).Int(); i++ {
		m.Allocate(2 * vm.ValueBytes)
		array.Elems()[i] = newArrays(m, t.Elem, lengths[1:])
	}
	return array
}
