package bind

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// Getter is a method or a public field through which code reads a field of the job's own bean.
type Getter struct {
	Name   string
	Method bool
	// Field is the job's field. Type is its own, or the wrapper or Writable that the code treats it as.
	Field, Type string

	side   *Side
	column int
	field  *vm.Field
	// hashedAt lists the calls whose results are hashed.
	hashedAt []syntax.Span
}

func (g *Getter) id() string { return g.side.Name + "." + g.Name }

// newBean makes the class of the job's own bean. Its fields appear as code asks for them.
func (b *binder) newBean(s *Side) {
	k := b.NewClass(&syntax.Class{Keyword: "class", Name: strings.ToUpper(s.Name[:1]) + s.Name[1:] + "Bean", Modifiers: syntax.Static, Mark: b.Top.Decl.Mark}, "", nil)
	s.Own, s.Class = k, k.Class
	b.Link(k)
	k.Inherit(&vm.Type{Kind: vm.Reference, Class: Library().Find(writableComparableClass), Args: []*vm.Type{k.Type()}})
	each := func(v vm.Value, visit func(field vm.Value)) {
		for _, h := range s.Held[len(s.Held)-len(s.Fields):] {
			visit(v.Fields()[h.Slot])
		}
	}
	define := func(base *vm.Method, code vm.Native) {
		k.Class.Methods = append(k.Class.Methods, &vm.Method{Name: base.Name, Owner: k.Class, Params: base.Params, Result: base.Result, Native: code})
	}
	define(vm.HashCodeMethod, func(m *vm.Machine, a []vm.Value) vm.Value {
		hash := int32(1)
		each(a[0], func(field vm.Value) { hash = 31*hash + m.Hash(field) })
		return vm.OfInt(hash)
	})
	separator := vm.OfString(b.scope.FieldSeparator)
	define(vm.ToStringMethod, func(m *vm.Machine, a []vm.Value) vm.Value {
		var text []byte
		each(a[0], func(field vm.Value) { text = m.Append(m.Append(text, separator), field) })
		return vm.OfString(vm.View(text[len(separator.Str()):]))
	})
	define(vm.EqualsMethod, func(m *vm.Machine, a []vm.Value) vm.Value {
		return vm.OfBool(a[1].Class() == k.Class && !slices.ContainsFunc(s.Held[len(s.Held)-len(s.Fields):], func(h Held) bool {
			return !m.Equal(a[0].Fields()[h.Slot], a[1].Fields()[h.Slot])
		}))
	})
	define(vm.CompareToMethod, func(m *vm.Machine, _ []vm.Value) vm.Value {
		m.Unsupported(k.Name + ".compareTo(…)")
		return vm.Value{}
	})
}

func (s *Side) hold(column int, t *vm.Type) *vm.Field {
	f := &vm.Field{Name: s.Fields[column-s.First].Name, Owner: s.Class, Type: t, Slot: s.Class.Slots}
	s.Class.Slots++
	s.Held = append(s.Held, Held{f, column})
	return f
}

// holdAll gives the bean, last of all, every field as an object, if one of its own methods may be called.
func (b *binder) holdAll(s *Side) {
	if b.IsCalledVirtually(s.Class) {
		for i := range s.Fields {
			s.hold(s.First+i, vm.ObjectClass.Type())
		}
		if s.Alias != "" {
			b.Notes = append(b.Notes, beanMethods.With(s.Alias, s.fieldNames()))
		}
	}
}

// access checks a getter or a public field of the job's own bean.
func (b *binder) access(s *Side, bean *tree.Node, e *syntax.Node) *tree.Node {
	isCall := e.Kind == syntax.Call
	i := slices.IndexFunc(s.Getters, func(g *Getter) bool { return g.Name == e.Text && g.Method == isCall })
	if i < 0 {
		i, s.Getters = len(s.Getters), append(s.Getters, b.newGetter(s, e))
	}
	if len(e.Kids) > 1 {
		syntax.Fail(e.Mark, check.NoMember.With(s.Class.Name, e.Text+"(…)"))
	}
	g := s.Getters[i]
	t := b.getterType(g)
	n := b.columnAs(g.column, t)
	if b.sideRead(bean) == nil {
		if g.field == nil {
			g.field = s.hold(g.column, t)
		}
		n = &tree.Node{Op: tree.Member, Type: t, Field: g.field, Kids: []*tree.Node{bean}}
	}
	b.getters[n] = g
	return n
}

func (b *binder) getterType(g *Getter) *vm.Type {
	if t := b.revised[g.id()]; t != nil {
		return t
	}
	return TypeOf(b.scope.Vars[g.column].Type)
}

func (b *binder) newGetter(s *Side, e *syntax.Node) *Getter {
	g := &Getter{Name: e.Text, Method: e.Kind == syntax.Call, side: s, column: -1}
	if name, isGetter := strings.CutPrefix(e.Text, "get"); isGetter && g.Method {
		g.column = s.find(name)
	}
	if g.column < 0 {
		g.column = s.find(e.Text)
	}
	if g.column < 0 {
		syntax.FailWith(e.Mark, noSuchField.With(s.word, e.Text), fieldsAre.With(s.fieldNames()))
	}
	g.Field, g.Type = b.scope.Vars[g.column].Name, b.getterType(g).String()
	if b.Unit.Top != nil || g.Type != string(b.scope.Vars[g.column].Type) {
		b.Notes = append(b.Notes, takenFor.With(e.Mark.Source(), s.word, g.Field, g.Type))
	}
	return g
}

// reconsider asks for another pass if n is a getter that the code shows to return class, and that class can hold it.
func (b *binder) reconsider(n *tree.Node, class *vm.Class) {
	g := b.getters[n]
	if g != nil && class != nil && class != vm.ObjectClass && !IsWritable(n.Type.Class) &&
		!n.Type.Is(class) && b.columnAs(g.column, class.Type()) != nil {
		b.revised[g.id()], b.again = class.Type(), true
	}
}

// Member implements check.Host. The job's own bean has whatever getters the code calls. Where a getter's result lacks a
// method, it may be meant to be a wrapper or a Writable that has it.
func (b *binder) Member(receiver *tree.Node, e *syntax.Node) *tree.Node {
	if s := b.sideOf(receiver.Type); s != nil {
		return b.access(s, receiver, e)
	}
	if g := b.getters[receiver]; g != nil && e.Kind == syntax.Call {
		for _, class := range []*vm.Class{receiver.Type.Boxed().Class, writableOf(b.scope.Vars[g.column].Type)} {
			if b.HasMethod(class, e.Text) {
				b.reconsider(receiver, class)
				break
			}
		}
	}
	return nil
}

// Mismatch implements check.Host.
func (b *binder) Mismatch(n *tree.Node, want *vm.Type, mistake *syntax.Error) {
	b.reconsider(n, want.Class)
	if g := b.getters[n]; g != nil && b.Unit.Top != nil {
		mistake.Fixes = b.retype(g.side, g.column, want)
	}
}
