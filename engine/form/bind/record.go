package bind

import (
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Side is the key or the value.
type Side struct {
	// Name is "key" or "value", and word is that for people.
	Name string
	word message.Text
	// Fields are the columns from First on.
	Fields []job.Field
	First  int
	// Class is the Writable, the job's own bean, or the pasted class that stands for it.
	Class *vm.Class
	// Own is set for the job's own bean, and Alias is the name by which code knows that.
	Own   *check.Class
	Alias string
	// Ignored is true if getPartition declares this side as the other's bean, and never looks at it.
	Ignored bool
	// Held lists the bean's fields that hold columns.
	Held    []Held
	Getters []*Getter
	// variable is key or value, in an expression or a body.
	variable *check.Variable
}

// Held is a bean's field with the column that fills it.
type Held struct {
	*vm.Field
	Column int
}

func (b *binder) newSides() {
	keys, values := b.scope.Vars[:b.scope.KeyFields], b.scope.Vars[b.scope.KeyFields:]
	b.Sides = []*Side{{Name: "key", word: keyWord.With(), Fields: keys}, {Name: "value", word: valueWord.With(), Fields: values, First: len(keys)}}
	for _, s := range b.Sides {
		if len(s.Fields) > 1 {
			b.newBean(s)
		} else {
			s.Class = Library().Find(hadoopIO + job.Writable(s.Fields, ""))
		}
	}
}

// sideOf returns the side whose own bean t is, or nil.
func (b *binder) sideOf(t *vm.Type) *Side {
	for _, s := range b.Sides {
		if s.Own != nil && t.Is(s.Class) {
			return s
		}
	}
	return nil
}

func (b *binder) column(index int) *tree.Node { return b.inputs[1+index].Node() }

// columnAs reads a column as a bean's field of the type t, or returns nil if such a field cannot hold it.
func (b *binder) columnAs(index int, t *vm.Type) *tree.Node {
	n := b.column(index)
	switch {
	case t.Is(writableOf(b.scope.Vars[index].Type)):
		return native(t, b.lender(t.Class), n)
	case t.Unboxed() == n.Type.Kind && t.Boxed().SameErasure(n.Type.Boxed()) || t.Is(vm.ObjectClass):
		return check.Coerce(n, t)
	}
	return nil
}

// fieldValue is columnAs for a pasted bean, whose float stands for the job's double: a job has no floats.
func (b *binder) fieldValue(index int, t *vm.Type) *tree.Node {
	if t.Unboxed() == vm.Float && b.scope.Vars[index].Type == column.Double {
		return check.Coerce(check.Coerce(b.column(index), vm.Float.Type()), t)
	}
	return b.columnAs(index, t)
}

// lender returns code that puts its argument in the record's own Text or number. Unless the code can keep that object,
// one serves for every record.
func (b *binder) lender(class *vm.Class) vm.Native {
	k, slot, checked, isText := b.ClassOf(class), b.NewStatic(), b.Checked, IsText(class)
	b.Instantiate(k)
	if !isText {
		b.FieldOf(k, k.Members["value"][0]).Guard = refuseChange
	}
	return func(m *vm.Machine, a []vm.Value) vm.Value {
		object := &m.Statics[slot]
		if checked.Stateful || object.IsNull() {
			object.Ref = &vm.Instance{Of: class, Fields: make([]vm.Value, class.Slots), Borrowed: true}
		}
		if isText {
			hadoop.SetString(*object, a[0])
		} else {
			object.Fields()[0].N = a[0].N
		}
		return *object
	}
}

// record makes the key or the value. All code must have been checked, since a bean is given only the fields read.
func (b *binder) record(s *Side) *tree.Node {
	t := s.Class.Type()
	switch len(s.Fields) {
	case 0:
		return check.Call(b.method(nullWritableClass, "get", 0))
	case 1:
		return b.columnAs(s.First, t)
	}
	made := &tree.Node{Op: tree.New, Type: t, Class: s.Class, Method: b.plainConstructor(b.ClassOf(s.Class))}
	if s.Own != nil {
		b.holdAll(s)
	} else {
		b.matchFields(s)
	}
	bean, fill := b.call.Declare("", t, syntax.Span{}), block()
	for _, h := range s.Held {
		h.Guard = refuseChange
		field := &tree.Node{Op: tree.Member, Type: h.Type, Field: h.Field, Kids: []*tree.Node{bean.Node()}}
		fill.Kids = append(fill.Kids, check.Assignment(field, b.fieldValue(h.Column, h.Type)))
	}
	fill.Kids = append(fill.Kids, statement(tree.Evaluate, native(vm.Void.Type(), func(_ *vm.Machine, a []vm.Value) vm.Value {
		a[0].Ref.(*vm.Instance).Borrowed = true
		return vm.Value{}
	}, bean.Node())))
	return &tree.Node{Op: tree.With, Type: t, Local: bean.Local, Kids: []*tree.Node{made, fill}}
}

// plainConstructor reaches the constructor through which Hadoop makes an object of the class k.
func (b *binder) plainConstructor(k *check.Class) *vm.Method {
	if k.Abstract {
		syntax.Fail(k.Decl.Mark, check.CannotCreate.With(k.Name))
	}
	if k.Inner {
		syntax.Fail(k.Decl.Mark, innerClass.With(k.Name))
	}
	b.UseAsType(k)
	constructors := b.DeclaredMethods(k.Class, "new", 0)
	i := slices.IndexFunc(constructors, func(m *vm.Method) bool { return m.Params == nil })
	if i < 0 {
		syntax.Fail(k.Decl.Mark, needsPlainConstructor.With(k.Name))
	}
	b.Reach(constructors[i])
	b.Instantiate(k)
	b.Drain()
	return constructors[i]
}

// plain is a name without what differs between one author's spelling and another's.
func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// find returns the column of the one field that goes by a name, or -1.
func (s *Side) find(name string) int {
	for _, same := range []func(a, b string) bool{
		func(a, b string) bool { return a == b },
		func(a, b string) bool { return a != "" && b != "" && strings.EqualFold(a[:1], b[:1]) && a[1:] == b[1:] },
		func(a, b string) bool { return plain(a) == plain(b) },
	} {
		matches := func(f job.Field) bool { return same(f.Name, name) }
		if i := slices.IndexFunc(s.Fields, matches); i >= 0 && !slices.ContainsFunc(s.Fields[i+1:], matches) {
			return s.First + i
		}
	}
	return -1
}

// fieldNames lists the fields for a sentence.
func (s *Side) fieldNames() string {
	names := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		names[i] = f.Name
	}
	return strings.Join(names, ", ")
}

// matchFields pairs each field of a pasted bean that the code reads with the job's field of that name.
func (b *binder) matchFields(s *Side) {
	read := map[*vm.Field]bool{}
	for _, f := range b.Functions {
		f.Body.Loads(func(n *tree.Node) { read[n.Field] = true })
	}
	for _, owner := range b.Lineage(s.Class) {
		if k := b.ClassOf(owner); owner.Pasted {
			for _, m := range k.Decl.Members {
				if f := k.Fields[m]; f != nil && !f.Static && read[f] {
					b.Attempt(func() { b.matchField(s, f) })
				}
			}
		}
	}
	b.Drain()
}

func (b *binder) matchField(s *Side, f *vm.Field) {
	index := s.find(f.Name)
	switch {
	case index >= 0 && f.Final:
		syntax.Refuse(f.Decl.Mark, finalBeanField.With(f.Name))
	case index >= 0 && b.fieldValue(index, f.Type) == nil:
		given := b.scope.Vars[index]
		panic(&syntax.Error{
			Span: f.Decl.Mark, Text: beanFieldType.With(s.Class.Name, f.Name, f.Type, given.Type), Fixes: b.retype(s, index, f.Type),
		})
	case index >= 0:
		s.Held = append(s.Held, Held{f, index})
		b.Notes = append(b.Notes, filledFrom.With(s.Class.Name, f.Name, b.scope.Vars[index].Name))
	case !f.Final:
		syntax.FailWith(f.Decl.Mark, noSuchField.With(s.word, s.Class.Name+"."+f.Name), fieldsAre.With(s.fieldNames()))
	}
}
