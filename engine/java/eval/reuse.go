package eval

import (
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// Most of what a mapper allocates is the array of a split, and the objects that it makes only to write them. Where nothing
// can still refer to such an object, the next one takes its memory.

// releasing returns the code of a call's native method. If that Releases its arguments, the code discards those that the
// call has made itself.
//
//go:noinline
func releasing(call *tree.Node, method *vm.Method, native vm.Native) vm.Native {
	if !method.Has(vm.Releases) {
		return native
	}
	var made int64
	for i, argument := range call.Kids[1:] {
		// A constructor of the user's might have kept its object.
		if argument.Op == tree.New && !argument.Class.Pasted {
			made |= 1 << i
		}
	}
	if made == 0 {
		return native
	}
	return func(m machine, a []value) value {
		first, _ := a[1].Ref.(*vm.Instance)
		second, _ := a[2].Ref.(*vm.Instance)
		free := native(m, a).N & made
		if free&1 != 0 {
			m.Discarded[0] = first
		}
		if free&2 != 0 {
			m.Discarded[1] = second
		}
		return value{}
	}
}

// reusingArray returns the code of a confined split within the method that has that Index. Each split discards the array of
// the one before. While the method is recursing it does not, since an outer call may still be using that array.
//
//go:noinline
func reusingArray(method int, split vm.Native) vm.Native {
	var last *vm.Array
	return func(m machine, a []value) value {
		if m.IsRecursing(method) {
			return split(m, a)
		}
		m.DiscardedArray, last = last, nil
		parts := split(m, a)
		last = parts.Array()
		return parts
	}
}

// isConfinedSplit reports whether n is a split whose array is out of reach by the time that n runs again.
func (c *compiler) isConfinedSplit(n *tree.Node) bool {
	if !c.WholeProgram || c.wanted != Silent || n.Method.Name != "split" || n.Method.Decl != nil {
		return false
	}
	if c.frame.confined == nil {
		c.frame.confined = confinedArrays(c.frame.Function)
	}
	return c.frame.confined[n]
}

// confinedArrays returns the expressions whose arrays are only indexed, measured or looped over: at once, or through a
// local that is given no other value.
func confinedArrays(f *tree.Function) map[*tree.Node]bool {
	confined := map[*tree.Node]bool{}
	// mentions counts each local's mentions, less those that only look into it.
	mentions, values := map[*tree.Local]int{}, map[*tree.Local]*tree.Node{}
	for _, param := range f.Locals {
		mentions[param]++
	}
	f.Body.Walk(func(n *tree.Node) {
		if n.Op != tree.Declare && n.Op != tree.Evaluate { // Those two only declare their Local.
			mentions[n.Local]++
		}
		switch {
		case n.Op == tree.Element || n.Op == tree.Length || n.Op == tree.ForEach:
			confined[n.Kids[0]] = true
			if n.Kids[0].Op == tree.Variable {
				mentions[n.Kids[0].Local]--
			}
		case n.Op == tree.Evaluate && n.Kids[0].Op == tree.Assign && n.Kids[0].Kids[0].Op == tree.Variable:
			values[n.Kids[0].Kids[0].Local] = n.Kids[0].Kids[1]
		}
	})
	for local, value := range values {
		confined[value] = mentions[local] == 1
	}
	return confined
}
