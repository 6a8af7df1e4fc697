package eval

import (
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

func (c *compiler) call(n *tree.Node, to register) {
	method, declared := n.Method, n.Method
	if outer := c.showing; method.Has(vm.Prints|vm.Shows) && !c.WholeProgram && !c.frame.InLibrary {
		c.show(true)
		defer c.show(outer)
	}
	arguments := c.operands(n.Kids)
	dispatches := n.Virtual && c.Overrides[method] != nil || method.Has(vm.Abstract)
	if only := c.onlyImplementation(n, dispatches); only != nil {
		n, arguments = c.bridge(n, only, arguments)
		method, dispatches = only, false
	}
	if method.Native != nil && !dispatches {
		c.callLibrary(n, arguments, to)
		return
	}
	if method.Has(vm.Static) {
		c.initialize(method.Owner)
	} else if receiver := n.Kids[0]; !dispatches && method == declared && (receiver.Op != tree.Variable || receiver.Local.Name != "this") {
		c.checkNull(arguments[0], n)
	}
	if !dispatches && c.shouldInline(method) {
		c.inline(method, arguments, to)
	} else {
		c.invoke(n, arguments, dispatches, to)
	}
}

// onlyImplementation returns the method that a virtual call runs, if that is the same for every object that it can meet.
func (c *compiler) onlyImplementation(n *tree.Node, dispatches bool) (only *vm.Method) {
	if !dispatches {
		return nil
	}
	if !n.Method.Has(vm.Abstract) {
		// Go may make objects that the checker did not hear of, and those run the method itself.
		only = n.Method
	}
	selector, receiver := c.Selectors[n.Method], n.Kids[0].Type.Class
	for _, class := range c.Instantiated {
		if found := c.Override(class, selector); found != nil && found != only && class.Extends(receiver) {
			if only != nil {
				return nil
			}
			only = found
		}
	}
	return only
}

// bridge returns the direct call of an override that a virtual call comes to, and its arguments once they are cast.
func (c *compiler) bridge(n *tree.Node, override *vm.Method, arguments []register) (*tree.Node, []register) {
	if override == n.Method {
		return n, arguments
	}
	c.checkNull(arguments[0], n)
	// Only an object that the checker did not hear of can fail the first of these casts.
	if !n.Kids[0].Type.Within(override.Owner.Type()) {
		c.cast(arguments[0], override.Owner.Type(), arguments[0])
	}
	for i, param := range override.Params {
		if param.Kind.IsReference() && !n.Kids[1+i].Type.Within(param) {
			c.cast(arguments[1+i], param, arguments[1+i])
		}
	}
	direct := *n
	direct.Method = override
	return &direct, arguments
}

//go:noinline
func (c *compiler) show(showing bool) {
	c.showing = showing
	c.do(func(m machine) { m.Showing = showing })
}

// invoke calls n's Method, or what overrides it. The arguments start with any receiver.
func (c *compiler) invoke(n *tree.Node, arguments []register, dispatches bool, to register) {
	site := &callSite{compiler: c, node: n, arguments: arguments, first: c.reserve(max(len(arguments), quickArguments)), to: to, site: c.site}
	if dispatches {
		site.selector = c.Selectors[n.Method]
		c.place(site.dispatch())
	} else {
		c.place(site.callSource(n.Method))
	}
}

// rejectsNull reports whether a null argument throws before a native method runs. Unless the method looks at its
// arguments itself, it gets null only as an Object.
func rejectsNull(method *vm.Method, param int) bool {
	t := method.Params[param]
	return !method.Has(vm.Nullable) && t.Kind.IsReference() && !t.Is(vm.ObjectClass)
}

func checkArguments(m machine, native *vm.Method, arguments []value) {
	for i, argument := range arguments {
		if argument.IsNull() && rejectsNull(native, i) {
			m.ThrowVague(vm.NullPointerException)
		}
	}
}

func (c *compiler) callLibrary(n *tree.Node, operands []register, to register) {
	site := &callSite{compiler: c, node: n, arguments: operands, to: to, site: c.site}
	// Arguments that lie side by side need no copy. A primitive does, to lose the Ref that its register may have.
	site.first = c.top
	if len(operands) > 0 {
		site.first = operands[0]
	}
	for i, from := range operands {
		if from != site.first.plus(i) || !n.Kids[i].Type.Kind.IsReference() || i == quickArguments {
			site.first = c.reserve(max(len(operands), quickArguments))
			break
		}
	}
	in := site.callNative(n.Method)
	if c.distinguished(n.Method) == nil {
		quick := shortcut(n)
		in.op, in.number = quick.op, quick.number
	}
	var used [3]register
	copy(used[:], operands)
	in.a, in.b, in.c = used[0], used[1], used[2]
	if c.isConfinedSplit(n) {
		in.call.native = reusingArray(c.index, in.call.native)
	}
	c.place(in)
}

// shortcut returns the opcode that covers a library call's commonest cases.
func shortcut(n *tree.Node) instruction {
	if n.Method.Owner == vm.StringClass && n.Method.Decl == nil {
		switch name, count := n.Method.Name, len(n.Method.Params); {
		case name == "length":
			return instruction{op: opLength}
		case name == "charAt":
			return instruction{op: opCharAt}
		case name == "substring":
			return instruction{op: opSubstring, number: 2 - count}
		case name == "equals":
			return instruction{op: opEquals}
		case name == "startsWith" && count == 1:
			return instruction{op: opHolds}
		case name == "endsWith":
			return instruction{op: opHolds, number: 1}
		}
	}
	return instruction{op: opGeneral}
}

// throwForArgument throws because one of a library call's Kids is null.
func throwForArgument(m machine, n *tree.Node, kid int) {
	if kid < len(n.Kids)-len(n.Method.Params) {
		throwNull(m, n)
	}
	m.ThrowVague(vm.NullPointerException)
}

func (c *compiler) construct(n *tree.Node, to register) {
	object, operands := to, len(n.Kids)-len(n.Fields)
	if to != c.unread {
		object = c.reserve(1) // The arguments may read what is in to.
	}
	c.unread = nowhere
	c.initialize(n.Class)
	class := n.Class
	c.emit(instruction{op: opGeneral, general: func(m machine) *instruction {
		made := m.NewInstance(class)
		set(object.of(m), 0, made.Ref)
		return nil
	}})
	for i, field := range n.Fields {
		place := &tree.Node{Op: tree.Member, Type: field.Type, Field: field}
		c.store(place, []register{object}, c.operand(n.Kids[operands+i]))
	}
	if n.Method != nil {
		arguments := append([]register{object}, c.operands(n.Kids[:operands])...)
		if c.shouldInline(n.Method) {
			c.inline(n.Method, arguments, c.reserve(1))
		} else {
			c.invoke(n, arguments, false, c.reserve(1))
		}
	}
	c.move(to, object, n.Type)
}
