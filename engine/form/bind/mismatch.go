package bind

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// bindSide squares the type of getPartition's key or value, its parameter at index, with the job's. owner declares
// the method decl that k runs; both are nil for HashPartitioner's.
func (b *binder) bindSide(s *Side, k, owner *check.Class, decl *syntax.Member, index int) {
	if decl != nil {
		x, written := b.MethodScope(owner, decl), decl.Params[index].Type
		name := written.Name
		if variable := x.TypeParameter(name); variable != nil {
			name = cmp.Or(variable.Bound, &syntax.Type{Name: "Object"}).Name
		}
		declared := x.FindClass(name, b.Top.Decl.Mark)
		if s.Own != nil && b.Sides[1-index].Own != nil && declared == b.Sides[1-index].Class && !mentions(decl, index) {
			s.Ignored = true
			return
		}
		if written.Dims > 0 || (declared == nil || !s.Class.Extends(declared)) && !b.nameBean(x, s, name) {
			panic(b.mismatch(s, declared, owner, decl, index))
		}
		if declared == nil || declared.Pasted || s.Alias == name || b.nameBean(x, s, castOf(decl.Params[index].Text, decl.Code)) {
			return
		}
	}
	// The parameter takes anything, so only the class's header or the driver can tell which class the bean is.
	for _, ancestor := range b.Lineage(k.Class) {
		if heir := b.ClassOf(ancestor); ancestor.Pasted && apiOf(heir) != nil {
			if x, name := b.Within(heir), apiOf(heir).Args[index].Name; x.TypeParameter(name) == nil && b.nameBean(x, s, name) {
				return
			}
		}
	}
	if set := b.classesSetBy([]string{"setMapOutputKeyClass", "setMapOutputValueClass"}[index]); len(set) == 1 {
		b.nameBean(b.Within(k), s, set[0])
	}
}

// mentions reports whether a method's body names one of its parameters.
func mentions(decl *syntax.Member, param int) bool {
	return decl.Code.Mentions(decl.Params[param].Text)
}

// apiOf returns the supertype in k's header that names the key's and the value's types, or nil.
func apiOf(k *check.Class) *syntax.Type {
	for i, super := range k.Written {
		class := k.Supers[i].Class
		if super != nil && len(super.Args) == 2 && isPartitioner(class) {
			return super
		}
	}
	return nil
}

// nameBean takes a pasted class, or a name that is not known, for the job's bean, and reports whether it could.
func (b *binder) nameBean(x check.Scope, s *Side, name string) bool {
	switch declared := x.FindClass(name, b.Top.Decl.Mark); {
	case s.Own == nil || name == "" || name == "?" || vm.Primitive(name) != nil:
	case !strings.Contains(name, ".") && (declared == nil || b.isNamesake(declared)):
		s.Alias, s.Class.Name = name, name
		return true
	case declared != nil && declared.Pasted && b.sideOf(declared.Type()) == nil:
		s.Own, s.Class = nil, declared
		return true
	}
	return false
}

// isNamesake reports whether a library's class merely has the name of a bean, such as Period or Counter.
func (b *binder) isNamesake(class *vm.Class) bool {
	isUsual := class.Prefix == "java.lang." || class.Interface || extends(class, hadoopIO+"Writable")
	return !class.Pasted && !isUsual && b.Unit.File.Imported(class.Name) == ""
}

func (b *binder) mismatch(s *Side, declared *vm.Class, owner *check.Class, decl *syntax.Member, index int) *syntax.Error {
	param := decl.Params[index]
	e := &syntax.Error{Span: param.Type.Span}
	if name := e.Span.Source(); s.Own != nil {
		e.Text = sideIsBean.With(s.word, name, s.fieldNames())
	} else {
		e.Text = sideMismatch.With(s.word, name, s.Class.Name)
	}
	switch wanted := columnTypeOf(declared); {
	case declared == nil || declared.Pasted:
		e.Hint = beanNeedsFields.With(s.word)
	case extends(declared, nullWritableClass) && index == 1:
		e.Fixes = []message.Fix{message.Set(removeValue.With(), "map.value", nil)}
	case wanted != "" && len(s.Fields) == 1:
		e.Fixes = b.retype(s, s.First, declared.Type())
	case wanted != "" && len(s.Fields) == 0:
		e.Fixes = []message.Fix{message.Set(addValue.With(declared.Name), "map.value", []job.Field{b.newValueField(wanted)})}
	}
	if !mentions(decl, index) {
		e.Fixes = append(e.Fixes, b.redeclare(s, owner, param, index))
	}
	return e
}

// columnTypeOf returns the type of field that a Writable holds, or "".
func columnTypeOf(class *vm.Class) column.Type {
	for _, t := range []column.Type{column.String, column.Int, column.Long, column.Double} {
		if class == writableOf(t) {
			return t
		}
	}
	return ""
}

func (b *binder) newValueField(t column.Type) job.Field {
	f := job.Field{Name: "one", Type: t, Expr: "1"}
	if t == column.String {
		f.Name, f.Expr = "text", "line"
	}
	for slices.ContainsFunc(b.scope.Vars, func(other job.Field) bool { return other.Name == f.Name }) {
		f.Name += "_"
	}
	return f
}

// retype offers to change one of the job's fields so that it suits the Java type t.
func (b *binder) retype(s *Side, index int, t *vm.Type) []message.Fix {
	to := columnTypeOf(t.Class)
	for _, candidate := range []column.Type{column.String, column.Int, column.Long, column.Double} {
		if TypeOf(candidate).Boxed().SameErasure(t.Boxed()) {
			to = candidate
		}
	}
	if to == "" {
		return nil
	}
	f, path := b.scope.Vars[index], fmt.Sprintf("map.%s[%d]", s.Name, index-s.First)
	fix := message.Set(message.ChangeType.With(f.Name, to), path+".type", to)
	switch {
	case to == column.String:
		fix = fix.And(path+".expr", "String.valueOf("+f.Source()+")")
	case f.Type == column.String:
		fix = fix.And(path+".expr", check.ParseMethod(TypeOf(to).Kind)+"("+f.Source()+")")
	case TypeOf(to).Kind < TypeOf(f.Type).Kind:
		fix = fix.And(path+".expr", "("+string(to)+") ("+f.Source()+")")
	}
	return []message.Fix{fix}
}

// redeclare offers to write the job's type in the code, for a parameter that the code does not use.
func (b *binder) redeclare(s *Side, owner *check.Class, param *syntax.Node, index int) message.Fix {
	source := b.Unit.File.Text
	replace := func(at syntax.Span) { source = source[:at.Start] + s.Class.Name + source[at.End:] }
	replace(param.Type.Span)
	if header := apiOf(owner); header != nil {
		replace(header.Args[index].Span)
	}
	return message.Set(changeCode.With(s.word, s.Class.Name), "partition.source", source)
}
