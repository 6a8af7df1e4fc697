package library

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
)

// classObject is a java.lang.Class: that of a class or a primitive, or of an array of them. Equal ones are one object.
type classObject struct {
	of         *vm.Class
	primitive  vm.Kind
	dimensions int
}

func (classObject) Class() *vm.Class { return ClassClass }

// ClassValue returns a class's Class object, or null for nil.
func ClassValue(class *vm.Class) vm.Value {
	if class == nil {
		return value{}
	}
	return value{Ref: classObject{of: class}}
}

// TypeValue returns the Class object of a type's erasure.
func TypeValue(t *vm.Type) vm.Value {
	var object classObject
	for ; t.Elem != nil; t = t.Elem {
		object.dimensions++
	}
	object.of = t.Class
	if t.Class == nil {
		object.primitive = t.Kind
	}
	return value{Ref: object}
}

// TypeOf returns the type that a Class object stands for.
func TypeOf(class vm.Value) *vm.Type {
	object := class.Ref.(classObject)
	t := object.primitive.Type()
	if object.of != nil {
		t = object.of.Type()
	}
	for range object.dimensions {
		t = vm.ArrayOf(t)
	}
	return t
}

func className(t *vm.Type) string {
	switch {
	case t.Elem != nil:
		return t.Descriptor()
	case t.Class != nil:
		return t.Class.FullName()
	}
	return t.String()
}

func isAnonymous(class *vm.Class) bool {
	return class != nil && class.Decl != nil && class.Decl.Name == ""
}

// findConstructor returns the constructor that Class.getDeclaredConstructor does, or nil.
func findConstructor(m machine, class *vm.Class, parameters []value) *vm.Method {
	if class == nil || class.Inner {
		return nil
	}
	for _, method := range slices.Concat(m.Methods[class], class.Methods) {
		if method.Name == "new" && slices.EqualFunc(method.Params, parameters, func(t *vm.Type, given value) bool { return TypeValue(t) == given }) {
			return method
		}
	}
	return nil
}

// mainOf returns the static main method of a type, or nil.
func mainOf(m machine, t *vm.Type) *vm.Method {
	if t.Class == nil {
		return nil
	}
	main := m.Method(t.Class, "main", 1)
	if main == nil || !main.Has(vm.Static) || !main.Params[0].SameErasure(vm.StringArray) {
		return nil
	}
	return main
}

// constructorObject is the state of a java.lang.reflect.Constructor.
type constructorObject struct{ *vm.Method }

func (constructorObject) Class() *vm.Class { return vm.ObjectClass }

// onType makes a native method of Class.
//
//go:noinline
func onType(code func(m machine, t *vm.Type, a []value) value) vm.Native {
	return func(m machine, a []value) value { return code(m, TypeOf(a[0]), a[1:]) }
}

var _ = addNatives(map[string]vm.Native{
	"java.lang.Class.getName": onType(func(_ machine, t *vm.Type, _ []value) value { return vm.OfString(className(t)) }),
	"java.lang.Class.getSimpleName": onType(func(_ machine, t *vm.Type, _ []value) value {
		if isAnonymous(t.Class) {
			return vm.OfString("")
		}
		return vm.OfString(t.String())
	}),
	"java.lang.Class.isInterface": onType(func(_ machine, t *vm.Type, _ []value) value { return vm.OfBool(t.Class != nil && t.Class.Interface) }),
	"java.lang.Class.isAbstract":  onType(func(_ machine, t *vm.Type, _ []value) value { return vm.OfBool(t.Class == nil || t.Class.Abstract) }),
	"java.lang.Class.isPrimitive": onType(func(_ machine, t *vm.Type, _ []value) value { return vm.OfBool(!t.Kind.IsReference()) }),
	"java.lang.Class.isInstance":  onType(func(m machine, t *vm.Type, a []value) value { return vm.OfBool(m.IsInstance(a[0], t)) }),
	"java.lang.Class.accepts": onType(func(_ machine, t *vm.Type, a []value) value {
		return vm.OfBool(TypeOf(a[0]).Within(t) || TypeOf(a[0]).SameErasure(t))
	}),
	"java.lang.Class.getSuperclass": onType(func(_ machine, t *vm.Type, _ []value) value {
		switch {
		case t.Elem != nil:
			return ClassValue(vm.ObjectClass)
		case t.Class == nil || t.Class.Interface || t.Class == vm.ObjectClass:
			return value{}
		}
		return ClassValue(t.Class.Superclass())
	}),
	"java.lang.Class.getEnclosingClass": onType(func(_ machine, t *vm.Type, _ []value) value {
		if t.Class == nil {
			return value{}
		}
		return ClassValue(t.Class.Enclosing)
	}),
	"java.lang.Class.getComponentType": onType(func(_ machine, t *vm.Type, _ []value) value {
		if t.Elem == nil {
			return value{}
		}
		return TypeValue(t.Elem)
	}),
	"java.lang.Class.constants": onType(func(m machine, t *vm.Type, _ []value) value {
		return m.OfElems(vm.ArrayOf(t), m.EnumConstants(t.Class))
	}),
	"java.lang.Class.find": func(m machine, a []value) value {
		class := m.ClassNamed(a[0].Str())
		if class == nil || class.FullName() != a[0].Str() || strings.HasPrefix(a[0].Str(), ".") {
			return value{}
		}
		return ClassValue(class)
	},
	"java.lang.Class.initialize": onType(func(m machine, t *vm.Type, _ []value) value {
		m.Initialize(t.Class)
		return value{}
	}),
	"java.lang.Class.findConstructor": onType(func(m machine, t *vm.Type, a []value) value {
		found := findConstructor(m, t.Class, a[0].Elems())
		switch {
		case found == nil && t.Class != nil && t.Class.Decl != nil && !t.Class.Inner && !t.Class.Abstract && m.Methods[t.Class] == nil:
			m.Unsupported(t.Class.Name + ".class.newInstance()")
		case found == nil, a[1].N != 0 && found.Decl != nil && !found.Decl.Has(syntax.Public):
			return value{}
		}
		return value{Ref: constructorObject{found}}
	}),
	"java.lang.Class.hasMain":  onType(func(m machine, t *vm.Type, _ []value) value { return vm.OfBool(mainOf(m, t) != nil) }),
	"java.lang.Class.callMain": onType(func(m machine, t *vm.Type, a []value) value { return m.Call(mainOf(m, t), a[0]) }),
	"java.lang.reflect.Constructor.construct": func(m machine, a []value) value {
		constructor, arguments := a[0].Ref.(constructorObject).Method, slices.Clone(a[1].Elems())
		for i, param := range constructor.Params {
			if param.Kind.IsPrimitive() {
				arguments[i] = value{N: m.Cast(arguments[i], param.Boxed()).N}
			} else {
				m.Cast(arguments[i], param)
			}
		}
		return m.New(constructor, arguments...)
	},
	"java.lang.reflect.Array.newInstance": func(m machine, a []value) value {
		if a[0].IsNull() {
			m.ThrowBare(vm.NullPointerException)
		}
		return m.NewArray(vm.ArrayOf(TypeOf(a[0])), a[1].Int())
	},
	"java.lang.reflect.Array.getLength": func(m machine, a []value) value { return vm.OfInt(anyArray(m, a[0]).Length) },
	"java.lang.reflect.Array.get": func(m machine, a []value) value {
		array := anyArray(m, a[0])
		m.CheckIndex(a[1].Int(), array.Length)
		if kind := array.Type.Elem.Kind; kind.IsPrimitive() {
			return array.At(a[1].Int()).Box(kind)
		}
		return array.At(a[1].Int())
	},
})

func anyArray(m machine, v value) *vm.Array {
	array, ok := v.Ref.(*vm.Array)
	if !ok {
		m.Throw(Class("java.lang.IllegalArgumentException"), "Argument is not an array")
	}
	return array
}
