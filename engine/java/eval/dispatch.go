package eval

import (
	"slices"

	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// callSite is one call in the code. It makes the instructions that call a given method from there.
type callSite struct {
	*compiler
	node *tree.Node
	// arguments start with any receiver. first is where they are copied to for a call that Go makes.
	arguments []register
	first, to register
	site      int32
	// selector is that of a virtual call, and guards counts the classes that have their own way through it.
	selector, guards int
}

// maxGuards bounds the classes that a virtual call tests for, one after another.
const maxGuards = 6

// gather copies the arguments to the registers from first on.
func (s *callSite) gather(m machine) []value {
	values := s.first.span(m, len(s.arguments))
	for i, from := range s.arguments {
		set(&values[i], from.of(m).N, from.of(m).Ref)
		if s.isPrimitive(i) {
			values[i].Ref = nil
		}
	}
	return values
}

// param returns the index of the parameter that takes an argument. It is negative for a receiver.
func (s *callSite) param(argument int) int {
	return argument - len(s.arguments) + len(s.node.Method.Params)
}

func (s *callSite) isPrimitive(argument int) bool {
	return s.param(argument) >= 0 && !s.node.Method.Params[s.param(argument)].Kind.IsReference()
}

// callSource returns the instruction that calls a method which is written in Java.
//
//go:noinline
func (s *callSite) callSource(method *vm.Method) *instruction {
	call := &sourceCall{callee: &s.calls.callees[method.Index], arguments: s.arguments, back: int32(len(s.calls.callers))}
	in := &instruction{op: opCall, site: s.site, to: s.to, source: call, general: func(m machine) *instruction {
		result := m.Invoke(method, s.gather(m)...)
		set(s.to.of(m), result.N, result.Ref)
		return nil
	}}
	s.calls.callers = append(s.calls.callers, in)
	return in
}

// callNative returns the instruction that calls a method which is written in Go.
func (s *callSite) callNative(method *vm.Method) *instruction {
	native := releasing(s.node, method, s.nativeOf(method))
	call := s.newLibraryCall(native, s.first, len(s.arguments))
	call.node = s.node
	if len(s.arguments) > quickArguments {
		call.native = func(m machine, _ []value) value {
			values := s.gather(m)
			if s.param(0) < 0 && values[0].IsNull() {
				throwNull(m, s.node)
			}
			checkArguments(m, method, values[len(values)-len(method.Params):])
			return native(m, values)
		}
	}
	for i := 0; i < len(s.arguments) && len(s.arguments) <= quickArguments; i++ {
		from := s.arguments[i]
		call.numbers[i], call.copies = from, call.copies || from != s.first.plus(i)
		if s.node.Kids[i].Type.Kind.IsReference() {
			call.refs[i] = from
		}
		if s.param(i) < 0 || rejectsNull(method, s.param(i)) {
			call.required[i] = from
		}
	}
	return &instruction{op: opGeneral, site: s.site, to: s.to, call: call}
}

// newLibraryCall returns a call whose arguments are in place, and may all be null.
func (c *compiler) newLibraryCall(native vm.Native, first register, count int) *libraryCall {
	call := &libraryCall{native: native, first: first, count: count}
	for i := range quickArguments {
		call.refs[i], call.required[i] = c.fixed(0), c.constants[neverNull]
	}
	return call
}

func (p *program) nativeOf(method *vm.Method) vm.Native {
	if native := p.distinguished(method); native != nil {
		return native
	}
	return method.Native
}

// dispatch returns the instruction that makes a virtual call for any receiver. On meeting a new class, it turns into a
// test for that class which leads to a direct call, and another like itself follows.
func (s *callSite) dispatch() *instruction {
	in := &instruction{op: opGeneral, site: s.site}
	in.general = func(m machine) *instruction {
		after, values := in.next, s.gather(m)
		notNull(m, values[0], s.node)
		callee := m.Dispatch(s.node.Method, s.selector, values)
		if object, ok := values[0].Ref.(*vm.Instance); ok && s.guards < maxGuards {
			s.guards++
			others := s.dispatch()
			others.next = after
			*in = instruction{op: opIfClass, a: s.arguments[0], class: object.Of, target: s.callOverride(callee, after), next: others}
			return in
		}
		var result value
		if callee.Native != nil {
			checkArguments(m, callee, values[1:])
			result = s.nativeOf(callee)(m, values)
		} else {
			result = m.Invoke(callee, values...)
		}
		set(s.to.of(m), result.N, result.Ref)
		return after
	}
	return in
}

// callOverride returns the instructions that cast the arguments as a bridge method would, call the override, and go on to after.
func (s *callSite) callOverride(override *vm.Method, after *instruction) (in *instruction) {
	if override.Native != nil {
		in = s.callNative(override)
	} else {
		in = s.callSource(override)
	}
	in.next = after
	for i, param := range slices.Backward(override.Params) {
		if r := s.arguments[1+i]; param.Class != s.node.Method.Params[i].Class {
			in = &instruction{op: testOpcode(opCast, param), site: s.site, to: r, a: r, class: param.Class, next: in, general: func(m machine) *instruction {
				m.Cast(*r.of(m), param)
				return nil
			}}
		}
	}
	return in
}
