package vm

import (
	"runtime"
	"slices"
)

// Frame is the state of the calls under way.
type Frame struct {
	calls, depth, height int
	// Showing is true while the arguments of a print, a log line or an exception are being worked out.
	Showing bool
}

// call is one call under way: the Index of its method, the site that it came from, and what Push was given.
type call struct{ index, from, back int32 }

// Push starts a call that the interpreter makes by itself, with no call of Go's. It reports false if the call needs
// Invoke. back, which is not 0, is for Pop to return.
func (m *Machine) Push(index, steps int, from, back int32) bool {
	if m.running[index] > 0 || m.Steps < steps || m.calls >= len(m.stack) || m.Showing {
		return false
	}
	m.stack[m.calls] = call{int32(index), from, back}
	m.running[index], m.Steps, m.calls = 1, m.Steps-steps, m.calls+1
	return true
}

// Pop ends the innermost call if Push started it, and otherwise returns 0.
func (m *Machine) Pop() (back int32) {
	if m.calls == 0 {
		return 0
	}
	top := m.stack[m.calls-1]
	if top.back != 0 {
		m.running[top.index], m.calls = 0, m.calls-1
	}
	return top.back
}

// IsRecursing reports whether the method with that Index has several calls under way.
func (m *Machine) IsRecursing(index int) bool { return m.running[index] > 1 }

// Call calls a method as Java code would. An instance method takes its receiver first, and may be overridden.
func (m *Machine) Call(method *Method, args ...Value) Value {
	if method.Has(Static) {
		m.Initialize(method.Owner)
		return m.Invoke(method, args...)
	}
	if args[0].IsNull() {
		m.ThrowVague(NullPointerException)
	}
	if selector, virtual := m.Selectors[method]; virtual {
		method = m.Dispatch(method, selector, args)
	}
	return m.Invoke(method, args...)
}

// New makes an object with one of its class's constructors.
func (m *Machine) New(constructor *Method, args ...Value) Value {
	if constructor.Has(Static) {
		// A constructor that Go defines makes the object itself.
		return m.Invoke(constructor, args...)
	}
	m.Initialize(constructor.Owner)
	object := m.NewInstance(constructor.Owner)
	m.Invoke(constructor, append([]Value{object}, args...)...)
	return object
}

// Dispatch returns the method that a virtual call runs, and casts the arguments as a bridge method would.
func (m *Machine) Dispatch(method *Method, selector int, args []Value) *Method {
	found := m.Override(args[0].Class(), selector)
	if found == nil {
		if method.Has(Abstract) {
			m.Unsupported(typeName(args[0]) + "." + method.Signature())
		}
		return method
	}
	for i, param := range found.Params {
		if param.Class != method.Params[i].Class {
			m.Cast(args[1+i], param)
		}
	}
	return found
}

// Invoke runs exactly the method given. Each has its own registers, so one that is already running has them saved for
// the while.
func (m *Machine) Invoke(method *Method, args ...Value) Value {
	if method.Native != nil {
		// Copied to the machine's own memory, the arguments need not escape to the heap in every caller.
		start := len(m.arguments)
		m.arguments = append(m.arguments, args...)
		result := method.Native(m, m.arguments[start:])
		m.arguments = m.arguments[:start]
		return result
	}
	body, caller, at := m.bodyOf(method), m.Frame, m.At
	m.Descend(body.Height)
	m.Spend(body.Steps)
	own := m.Registers[body.First:body.End]
	recursing := m.running[method.Index] > 0
	if recursing {
		m.save(own)
	}
	m.running[method.Index]++
	if m.calls == len(m.stack) {
		m.stack = append(m.stack, make([]call, 1+m.calls)...)
	}
	m.stack[m.calls] = call{index: int32(method.Index), from: at}
	m.calls, m.At, m.Showing = m.calls+1, 0, m.Showing && body.InLibrary
	for i := range args {
		own[i].N, own[i].Ref = args[i].N, args[i].Ref
	}
	body.Run(m)
	result := m.Registers[body.Result]
	if recursing || m.calls > caller.calls+1 {
		m.unwind(caller)
		// If the registers have moved, a native method under way still has its arguments in the old ones.
		copy(own, m.Registers[body.First:])
	} else {
		m.running[method.Index], m.Frame = 0, caller
	}
	m.At = at
	return result
}

func (m *Machine) save(registers []Value) {
	m.Spend(len(registers))
	if len(m.saved)+len(registers) > MaxAllocation/ValueBytes {
		m.Refuse(tooMuchMemory.With(MaxAllocation >> 20))
	}
	if len(m.saved)+len(registers) > cap(m.saved) {
		// Left to append, it would grow in small steps and leave several times its size as garbage.
		m.saved = slices.Grow(m.saved, len(m.saved)+len(registers))
	}
	m.saved = append(m.saved, registers...)
}

// Parameters returns the registers that hold a method's parameters, for Enter.
func (m *Machine) Parameters(method *Method) []Value {
	body := m.bodyOf(method)
	return m.Registers[body.First:][:len(method.Params)]
}

// Enter is a quicker Invoke for a static method that no code calls. The caller has filled its Parameters.
// It returns the register of the result.
func (m *Machine) Enter(method *Method) *Value {
	body := m.bodyOf(method)
	m.height, m.At = body.Height, 0
	m.Spend(body.Steps)
	body.Run(m)
	return &m.Registers[body.Result]
}

// unwind ends the calls that were made from a frame.
func (m *Machine) unwind(to Frame) {
	for ; m.calls > to.calls; m.calls-- {
		index := m.stack[m.calls-1].index
		m.running[index]--
		if m.running[index] > 0 {
			body := &m.bodies[index]
			rest := len(m.saved) - (body.End - body.First)
			copy(m.Registers[body.First:], m.saved[rest:])
			m.saved = m.saved[:rest]
		}
	}
	m.Frame = to
}

// Descend counts one more call under way. Restoring the Frame undoes it.
func (m *Machine) Descend(height int) {
	if runtime.GOARCH == "wasm" {
		// See syntax.LimitStack. Only what was called since the last yield is on the browser's stack.
		const levels = 256
		m.lowest = min(m.lowest, m.height)
		if m.height > m.lowest+levels {
			m.lowest = m.height
			runtime.Gosched()
		}
	}
	m.depth++
	m.height += height
	if m.depth > MaxCallDepth || m.height > MaxHeight {
		m.Refuse(tooDeep.With(MaxCallDepth, MaxHeight))
	}
}

// Initialize runs a class's static initialisers, unless they have begun.
func (m *Machine) Initialize(class *Class) {
	initializer := m.Initializers[class]
	if initializer == nil || m.Started[initializer.Index] {
		return
	}
	m.Keep()
	m.Started[initializer.Index] = true
	m.Initialize(class.Superclass())
	if fault := m.Try(func() { m.Invoke(initializer) }); fault != nil {
		// The class is unusable from here on, so no handler gets the chance to go on with it.
		m.Started[initializer.Index] = false
		if fault.Exception.Ref != nil {
			fault.Wrapper = InitializerError
		}
		panic(fault)
	}
}
