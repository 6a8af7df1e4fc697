package eval

import (
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// Limits on inlining: the nodes in a method of the user's, in one of a library's and in all within one caller, and calls within one another.
const (
	smallMethod        = 200
	smallLibraryMethod = 32
	maxInlined         = 2_000
	tinyMethod         = 12
	maxInlining        = 4
)

// frame is a method being compiled, on its own or within a caller.
type frame struct {
	*tree.Function
	caller *frame
	// site is that of the call, for an inlined method.
	site int32
	base register
	// borrowed holds the parameters that stay in the caller's registers.
	borrowed map[*tree.Local]register
	// targets is where each label leads, and returned where a return does.
	targets  map[int]*target
	returned *target
	// confined is worked out when it is first needed.
	confined map[*tree.Node]bool
}

//go:noinline
func (f *frame) register(local *tree.Local) register {
	if r, ok := f.borrowed[local]; ok {
		return r
	}
	return f.base.plus(local.Slot)
}

// expand compiles a method's body, which leaves its value in result.
func (c *compiler) expand(f *frame, result register) {
	f.caller, f.site, f.targets, f.returned = c.frame, c.site, map[int]*target{}, c.newTarget(result)
	c.frame = f
	if c.WholeProgram && !f.InLibrary && (f.caller == nil || !isAccessor(f.Function)) {
		c.emit(instruction{op: opCount, number: f.Index})
	}
	c.statement(f.Body)
	c.place(f.returned.label)
	c.frame = f.caller
}

// isAccessor reports whether a function only works on its arguments and their fields, so that nobody needs its calls counted.
func isAccessor(f *tree.Function) bool {
	plain := f.Name != "map" && f.Name != "reduce"
	f.Body.Walk(func(n *tree.Node) {
		plain = plain && n.Method == nil && n.Op != tree.Static && !n.Value.IsString()
	})
	return plain
}

// shouldInline reports whether to compile a method within the one at hand.
func (c *compiler) shouldInline(method *vm.Method) bool {
	if method.Native != nil || c.wanted != Silent || c.showing || c.inlined > maxInlined {
		return false
	}
	callee, depth := c.Functions[method.Index], 0
	for outer := c.frame; outer != nil; outer, depth = outer.caller, depth+1 {
		if outer.Function == callee {
			return false
		}
	}
	limit := smallMethod
	if callee.InLibrary || c.frame.InLibrary {
		limit = smallLibraryMethod
	}
	return depth <= maxInlining && (c.sizes[method.Index] <= limit || c.frame.Entry && !callee.InLibrary)
}

func (c *compiler) inline(method *vm.Method, arguments []register, to register) {
	f := &frame{Function: c.Functions[method.Index], borrowed: map[*tree.Local]register{}}
	f.base = c.reserve(f.Slots)
	c.inlined += c.sizes[method.Index]
	assigned, isLeaf := map[*tree.Local]bool{}, true
	f.Body.Walk(func(n *tree.Node) {
		isLeaf = isLeaf && (n.Method == nil || n.Method.Native != nil)
		if n.Op == tree.Assign || n.Op == tree.Update {
			assigned[n.Kids[0].Local] = true
		}
	})
	for i, param := range f.Locals {
		if assigned[param] {
			c.move(f.register(param), arguments[i], param.Type)
		} else {
			f.borrowed[param] = arguments[i]
		}
	}
	c.height = max(c.height, c.heights[method.Index])
	// A getter or the like is paid for by the step that calls it, and so in a whole program is any small method of a library.
	if (!isLeaf || c.sizes[method.Index] > tinyMethod) && (!c.WholeProgram || !f.InLibrary) {
		c.spend(steps(f.Body))
	}
	c.expand(f, to)
}
