// Package eval turns checked trees into instructions on a vm.Machine's registers, and runs them.
package eval

import (
	"math"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

type (
	machine = *vm.Machine
	value   = vm.Value
)

// Tracing says what compiled code reports to the machine's Observe.
type Tracing uint8

// The levels of tracing.
const (
	Silent Tracing = iota
	// Parts reports every part of an expression that is not a constant.
	Parts
	// Lines reports each simple statement and each condition, after the arithmetic and the calls within it.
	Lines
)

// compiler lays out the registers as the static fields, the constants, and then each method's own.
// Its small methods are not inlined, because they are used so often that the download would grow. Nor are the
// functions that return closures, since Go inlines nothing within a closure that it has copied.
type compiler struct {
	*program
	machine machine
	calls   *calls
	// writers remembers which nodes may assign to a local.
	writers map[*tree.Node]bool

	// The rest is about the method at hand, which has that index. top is its first free register, and end the highest that top has been.
	// Its tracing is Silent in a library's code. site is the place that new instructions take the blame for.
	index   int
	tracing Tracing
	site    int32
	// whole is the expression that the line at hand reports itself.
	whole   *tree.Node
	frame   *frame
	regions int
	carried register
	// unread is a new register that the object about to be constructed goes to, or nowhere.
	unread   register
	list     []*instruction
	top, end register
	// inlined counts the nodes that inlining has copied.
	depth, height, inlined int
	showing                bool
}

// program is what the compilers of all machines share. It is read-only.
type program struct {
	*tree.Program
	wanted    Tracing
	constants map[value]register
	identities
	// sizes has the number of nodes in each function, and heights their nesting.
	sizes, heights []int
}

// Compile returns the code of a program.
func Compile(checked *tree.Program, tracing Tracing) *vm.Code {
	count := len(checked.Functions)
	p := &program{Program: checked, wanted: tracing, constants: map[value]register{}, sizes: make([]int, count), heights: make([]int, count)}
	for i, f := range p.Functions {
		p.sizes[i], p.heights[i] = f.Body.Size()
	}
	p.findIdentities()
	return &vm.Code{
		Linkage: p.Linkage, Statics: p.Statics, Bodies: count, Registers: p.addConstants(make([]value, p.Statics)),
		NewCompiler: func(m machine) func(int) vm.Body {
			c := &compiler{program: p, machine: m, writers: map[*tree.Node]bool{}, calls: &calls{callees: make([]callee, count), callers: []*instruction{nil}}}
			return func(index int) vm.Body { return c.body(p.Functions[index]) }
		},
	}
}

func registerAt(index int) register { return register(0).plus(index) }

var neverNull = value{}.Box(vm.Int)

// addConstants appends a register for each constant.
func (p *program) addConstants(registers []value) []value {
	add := func(v value) {
		if _, known := p.constants[v]; !known {
			p.constants[v], registers = registerAt(len(registers)), append(registers, v)
		}
	}
	for _, n := range []int{0, 1, math.MaxUint16} {
		add(vm.OfInt(n))
	}
	add(neverNull)
	for _, f := range p.Functions {
		f.Body.Walk(func(n *tree.Node) {
			switch n.Op {
			case tree.Const:
				add(n.Value)
			case tree.Box:
				add(value{}.Box(n.Kids[0].Type.Kind))
			default:
				for _, one := range n.Cases {
					add(one.Value)
				}
			}
		})
	}
	return registers
}

// fixed returns the register of one of the numbers that addConstants starts with. That of 0 is also null.
//
//go:noinline
func (c *compiler) fixed(n int) register { return c.constants[vm.OfInt(n)] }

func (c *compiler) body(f *tree.Function) vm.Body {
	first := registerAt(len(c.machine.Registers))
	c.index, c.unread = f.Index, nowhere
	c.list, c.top, c.end, c.height, c.inlined, c.tracing = c.list[:0], first, first, 0, 0, c.wanted
	if f.InLibrary {
		c.tracing = Silent
	}
	base, result := c.reserve(f.Slots), c.reserve(1)
	c.carried = c.reserve(1)
	c.expand(&frame{Function: f, base: base}, result)
	c.emit(instruction{op: opReturn, a: result, calls: c.calls})
	c.link()
	// A call without arguments may point just past its method's registers.
	c.machine.Registers = append(c.machine.Registers, make([]value, 1+(c.end-first).index())...)
	start, cost := c.list[0], steps(f.Body)
	c.calls.callees[f.Index] = callee{start, first, f.Index, cost}
	return vm.Body{
		Run:   func(m machine) { run(m, start) },
		First: first.index(), End: c.end.index(), Result: result.index(), Steps: cost, Height: c.heights[f.Index] + c.height,
		InLibrary: f.InLibrary,
	}
}

// steps bounds the cost of running n once. A loop's passes and a switch's arms are counted as they run.
func steps(n *tree.Node) int {
	switch {
	case n == nil:
		return 0
	case n.Op == tree.If || n.Op == tree.Choose:
		return 1 + steps(n.Kids[0]) + max(steps(n.Kids[1]), steps(n.Kids[2]))
	case n.Op == tree.Loop || n.Op == tree.ForEach || n.Op == tree.Switch || n.Op == tree.SwitchValue:
		return 1 + steps(n.Kids[0])
	}
	return stepsOfKids(n)
}

func stepsOfKids(n *tree.Node) int {
	total := 1
	for _, kid := range n.Kids {
		total += steps(kid)
	}
	return total
}

// reserve returns the first of count registers, which are free again at the end of the node at hand.
//
//go:noinline
func (c *compiler) reserve(count int) register {
	first := c.top
	c.top = first.plus(count)
	c.end = max(c.end, c.top)
	return first
}

// outside is what the compiler goes back to at the end of a node.
type outside struct {
	top  register
	site int32
}

// enter starts on a node, and returns what to give exit at its end.
//
//go:noinline
func (c *compiler) enter(n *tree.Node) outside {
	syntax.LimitStack(c.depth, c.depth+1)
	c.depth++
	before := outside{c.top, c.site}
	c.blame(n)
	return before
}

// blame has the next instructions fail at n, if the user wrote it. Otherwise the code around it, or its caller, takes the blame.
func (c *compiler) blame(n *tree.Node) {
	if n.Mark.IsUsers() && n.Op != tree.Variable && n.Op != tree.Const {
		c.site = int32(len(c.machine.Sites))
		c.machine.Sites = append(c.machine.Sites, &vm.Site{Span: n.Mark, Method: c.frame.Method, Caller: c.frame.site})
	}
}

func (c *compiler) exit(to outside) { c.top, c.site, c.depth = to.top, to.site, c.depth-1 }

//go:noinline
func (c *compiler) emit(in instruction) {
	in.site = c.site
	c.place(&in)
}

// label returns an instruction to jump to, which does nothing.
//
//go:noinline
func label() *instruction { return &instruction{} }

//go:noinline
func (c *compiler) place(in *instruction) { c.list = append(c.list, in) }

//go:noinline
func (c *compiler) jump(to *instruction) { c.emit(instruction{next: to}) }

// attempt emits an instruction with what to do in the cases that its opcode does not cover.
//
//go:noinline
func (c *compiler) attempt(in instruction, otherwise func(machine)) {
	in.general = func(m machine) *instruction {
		otherwise(m)
		return nil
	}
	c.emit(in)
}

//go:noinline
func (c *compiler) do(work func(machine)) { c.attempt(instruction{op: opGeneral}, work) }

//go:noinline
func (c *compiler) spend(steps int) {
	c.attempt(instruction{op: opSpend, number: steps}, func(m machine) { m.Spend(steps) })
}

// link joins the instructions up, and lets each skip the labels and jumps after it.
func (c *compiler) link() {
	for i, in := range c.list[1:] {
		if c.list[i].next == nil {
			c.list[i].next = in
		}
	}
	// Every loop spends, so these searches end.
	skip := func(from *instruction) *instruction {
		to := from
		for to != nil && to.op == opGoto {
			to = to.next
		}
		for from != to {
			from.next, from = to, from.next
		}
		return to
	}
	for _, in := range c.list {
		in.next, in.target = skip(in.next), skip(in.target)
	}
	for _, in := range c.list {
		if in.op == opIfNull && in.number == throwsIfNull {
			mergeNullCheck(in)
		}
	}
}

// throwsIfNull is the number of an opIfNull whose target throws.
const throwsIfNull = 1

// mergeNullCheck has a null check do the work of the next instruction too, if that loads a field of the same object.
func mergeNullCheck(check *instruction) {
	if load, throw := check.next, check.target; load.a == check.a && (load.op == opMember || load.op == opNumber) {
		*check = *load
		check.site, check.general = throw.site, throw.general
	}
}

// observe reports what the source at gave.
//
//go:noinline
func (c *compiler) observe(from register, at syntax.Span, t *vm.Type) {
	if at.Start != at.End {
		c.do(func(m machine) { m.Observe(at, t, fetch(m, from, t)) })
	}
}

// fetch returns a register's value as it may be kept or passed on: a primitive has no Ref.
func fetch(m machine, from register, t *vm.Type) value {
	if t.Kind.IsReference() {
		return *from.of(m)
	}
	return value{N: from.of(m).N}
}
