package check

import (
	"slices"

	"shuffleboard/engine/java/vm"
)

// Inference is simpler than javac's. A call's type variables take their types from the arguments, then from the type
// that the result must have, and last from what its lambdas return. Whatever is inferred is Loose, so that code which
// javac accepts is not refused over a difference between the two.

// infer binds the variables named open by matching a parameter's type with an argument's.
func (b bindings) infer(open []string, param, arg *vm.Type) {
	switch {
	case arg.Kind == vm.Null || arg.Kind == vm.Void || arg.Unknown:
	case param.Kind == vm.Variable && slices.Contains(open, param.Name):
		switch known := b[param.Name]; {
		case known == nil:
			b[param.Name] = loose(arg.Boxed())
		case known.SameErasure(arg) && known.Args == nil && !known.Unknown:
			// A raw type stays raw, as it is once two arguments have had different type arguments.
		case known.SameErasure(arg) && (param.Super || isSubtype(arg.Boxed(), refine(known, arg)) || isSubtype(known, arg)):
			b[param.Name] = refine(known, arg)
		case !param.Super:
			b[param.Name] = loose(commonType(known, arg.Boxed()))
		}
	case param.Elem != nil && arg.Elem != nil && arg.Elem.Kind.IsReference():
		b.infer(open, param.Elem, arg.Elem)
	case param.Args != nil && arg.Class != nil:
		for i, actual := range AsSuper(arg, param.Class).Args {
			b.infer(open, param.Args[i], actual)
		}
	}
}

// inferFromBounds lets a variable such as M, in "M extends Map<K, V>", learn from K and V, and them from it.
func (b bindings) inferFromBounds(m *vm.Method) {
	for i, bound := range m.Bounds {
		name := m.TypeParams[i]
		known := b[name]
		if bound == nil || known == nil || known.Kind != vm.Reference || !known.Within(bound) {
			continue
		}
		learned := bindings{}
		learned.infer(m.TypeParams, bound, known)
		b.fillFrom(learned)
		own := bindings{}
		own.inferFromResult(known.Class.TypeParams, selfType(known.Class), b.apply(bound))
		b[name] = refine(known, own.withUnknown(known.Class.TypeParams).apply(selfType(known.Class)))
	}
}

// inferFromResult binds those of the variables named open that are still unknown, so that result is a want.
func (b bindings) inferFromResult(open []string, result, want *vm.Type) {
	if want == nil || !want.Kind.IsReference() || want.Is(vm.ObjectClass) && want.Kind != vm.Variable {
		return
	}
	if result.Kind == vm.Reference && want.Class != nil {
		result = AsSuper(result, want.Class)
	}
	learned := bindings{}
	learned.infer(open, result, want)
	b.fillFrom(learned)
}

func (b bindings) fillFrom(learned bindings) {
	for name, t := range learned {
		if b[name] == nil {
			b[name] = t
		}
	}
}

// refine returns t, with what other knows in place of what t does not.
func refine(t, other *vm.Type) *vm.Type {
	switch {
	case other.Unknown:
		return t
	case t.Unknown || t.Loose && !t.Super && !t.SameErasure(other) && other.Within(t):
		return loose(other)
	case !t.SameErasure(other) || other.Args == nil || t.Kind != vm.Reference:
		return t
	}
	refined := *t
	refined.Args = slices.Clone(other.Args)
	for i, arg := range t.Args {
		refined.Args[i] = refine(arg, other.Args[i])
	}
	return &refined
}

// mentions reports whether t has a variable in it whose name passes a test.
func mentions(t *vm.Type, test func(name string) bool) bool {
	return t.Kind == vm.Variable && test(t.Name) || t.Elem != nil && mentions(t.Elem, test) ||
		slices.ContainsFunc(t.Args, func(arg *vm.Type) bool { return mentions(arg, test) })
}
