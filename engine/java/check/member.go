package check

import (
	"slices"
	"strconv"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// Method is a method or a constructor that source declares.
type Method struct {
	*vm.Method
	// Fault is why the signature cannot be resolved.
	Fault *syntax.Error
}

// isHidden reports whether a member is a library's own affair, which the user's code can neither use nor override.
func isHidden(decl *syntax.Member) bool {
	return decl != nil && decl.Mark.InLibrary() && !decl.Has(syntax.Public|syntax.Protected)
}

func isPrivate(m *vm.Method) bool { return m.Decl != nil && m.Decl.Has(syntax.Private) }

// findField returns, and reaches, a field that a class declares or inherits. It returns nil if there is none.
func (f *Function) findField(of *vm.Class, name string) *vm.Field {
	if of == nil {
		return nil
	}
	for _, owner := range f.Lineage(of) {
		if i := slices.IndexFunc(owner.Constants, func(field *vm.Field) bool { return field.Name == name }); i >= 0 {
			return owner.Constants[i]
		}
		if k := f.ClassOf(owner); k != nil {
			f.Spend(len(k.Members[name]))
			for _, m := range k.Members[name] {
				if (m.Kind == syntax.Field || m.Kind == syntax.EnumConstant) && (!f.class.Pasted || !isHidden(m)) {
					return f.FieldOf(k, m)
				}
			}
		}
	}
	return nil
}

// FieldOf reaches one of a class's own fields.
func (c *Checker) FieldOf(k *Class, m *syntax.Member) *vm.Field {
	c.include(k)
	if known := k.Fields[m]; known != nil {
		return known
	}
	f := &vm.Field{Name: m.Name, Owner: k.Class, Type: k.Type(), Static: m.Has(syntax.Static), Final: m.Has(syntax.Final), Slot: k.slots[m], Decl: m}
	if m.Kind == syntax.Field {
		f.Type = c.Within(k).resolveValue(m.Type)
	}
	if f.Static {
		f.Slot = c.NewStatic()
	}
	k.Fields[m], k.Reached[m], c.Fields[k.Class] = f, nil, append(c.Fields[k.Class], f)
	if !m.HasCode() && m.Kind == syntax.Field {
		return f
	}
	check := c.prepareCode(k, m, func(fn *Function) *tree.Node { return fn.initializer(f) })
	if f.Final && (f.Type.Kind.IsPrimitive() || f.Type.Is(vm.StringClass)) {
		// Whoever asks needs to know at once whether this is a constant.
		c.descend(m.Mark, declarationLevels)
		c.Attempt(check)
		c.depth -= declarationLevels
	} else {
		c.later(check)
	}
	return f
}

// NewStatic returns the slot for a new static field.
func (c *Checker) NewStatic() int {
	c.Statics++
	return c.Statics - 1
}

// DeclaredMethods returns a class's own methods of a name. One that has source is left out if it cannot take count
// arguments, or if its signature names unknown classes and another might do.
func (c *Checker) DeclaredMethods(owner *vm.Class, name string, count int) (found []*vm.Method) {
	for _, m := range owner.Methods {
		if m.Name == name {
			found = append(found, m)
		}
	}
	k := c.ClassOf(owner)
	if k == nil {
		return found
	}
	var fault *syntax.Error
	if k.Pasted {
		c.Spend(len(k.Members[name]) * len(k.Members[name]))
	}
	for _, decl := range k.Members[name] {
		if decl.Kind != syntax.Method && decl.Kind != syntax.Constructor || len(decl.Params) != count && !decl.Variadic {
			continue
		}
		if m := c.MethodOf(k, decl); m.Fault == nil {
			found = append(found, m.Method)
		} else {
			fault = m.Fault
		}
	}
	if found == nil && fault != nil {
		panic(fault)
	}
	return found
}

// libraryTraits gives the traits for which a library's methods have annotations.
var libraryTraits = map[string]vm.Traits{
	"Mutates": vm.Mutates, "Fills": vm.Fills, "Fresh": vm.Fresh, "Prints": vm.Prints, "Shows": vm.Shows, "Unsure": vm.Unsure,
	"Draws": vm.Draws, "Remembers": vm.Remembers, "Releases": vm.Releases,
}

// MethodOf resolves the signature of one of a class's own methods.
func (c *Checker) MethodOf(k *Class, decl *syntax.Member) *Method {
	if known := k.Methods[decl]; known != nil {
		return known
	}
	m := &Method{Method: &vm.Method{Name: "new", Owner: k.Class, Result: voidType, Decl: decl}}
	k.Methods[decl] = m
	if decl.Kind == syntax.Method {
		m.Name = decl.Name
	}
	if decl.Has(syntax.Static) {
		m.Traits |= vm.Static
	}
	if decl.Variadic {
		m.Traits |= vm.Variadic
	}
	if !k.Pasted {
		c.readAnnotations(m.Method)
	}
	if decl.Kind == syntax.Method && !decl.HasCode() && m.Native == nil {
		m.Traits |= vm.Abstract
	}
	m.Fault = c.catch(func() { c.MethodScope(k, decl).resolveSignature(m.Method) })
	return m
}

func (c *Checker) readAnnotations(m *vm.Method) {
	for _, a := range m.Decl.Annotations {
		m.Traits |= libraryTraits[a.Name]
		if release := a.Values("value"); a.Name == "Since" {
			m.Release, _ = strconv.Atoi(release[0])
		}
	}
	if m.Decl.Has(syntax.Native) {
		m.Native, m.Traits = c.Library.Native(m.Owner.FullName()+"."+m.Name, strconv.Itoa(len(m.Decl.Params))), m.Traits|vm.Nullable
	}
}

func (x Scope) resolveSignature(m *vm.Method) {
	if m.Decl.Has(syntax.Native) && m.Native == nil {
		syntax.Refuse(m.Decl.Mark, "native "+m.Owner.FullName()+"."+m.Name)
	}
	for _, param := range m.Decl.TypeParams {
		var bound *vm.Type
		if param.Bound != nil && param.Bound.Args != nil {
			bound = x.resolve(param.Bound)
		}
		m.TypeParams, m.Bounds = append(m.TypeParams, param.Name), append(m.Bounds, bound)
	}
	if m.Decl.Kind == syntax.Method {
		m.Result = x.resolve(m.Decl.Type)
	}
	for _, param := range m.Decl.Params {
		m.Params = append(m.Params, x.resolveValue(param.Type))
	}
	for _, thrown := range m.Decl.Throws {
		// What a type variable stands for is not followed, so a call need not handle it.
		if x.TypeParameter(thrown.Name) == nil {
			m.Throws = append(m.Throws, x.needClass(thrown.Name, thrown.Span))
		}
	}
}

// Reach notes that a method may be called, and queues the check of its body if it has one.
func (c *Checker) Reach(m *vm.Method) {
	k := c.ClassOf(m.Owner)
	if m.Decl == nil {
		c.reachInterfaces(m)
		return
	}
	if _, reached := k.Reached[m.Decl]; reached {
		return
	}
	k.Reached[m.Decl], c.Methods[k.Class] = nil, append(c.Methods[k.Class], m)
	if m.Native == nil && !m.Has(vm.Abstract) {
		code := c.newFunction(m)
		c.later(func() { c.checkBody(k, code) })
	}
	c.include(k)
	c.reflects = c.reflects || !k.Pasted && m.Decl.Annotation("Reflects") != nil
	c.reachInterfaces(m)
	if m.Has(vm.Static) {
		c.initialize(k)
	}
}

func (c *Checker) checkBody(k *Class, code *tree.Function) {
	decl := code.Decl
	f := c.MethodScope(k, decl).enter(code)
	end := decl.Mark
	if tokens := decl.Code.Tokens(); decl.HasCode() {
		end = tokens[len(tokens)-1].Span
	}
	f.finish(end, func() *tree.Node {
		for i, param := range decl.Params {
			f.parameter(param.Text, code.Params[i], param.Mark).Fixed = param.Final
		}
		body := &syntax.Node{Kind: syntax.Block, Span: decl.Mark, Mark: decl.Mark}
		if decl.HasCode() {
			body = decl.Body()
		}
		if decl.Kind == syntax.Constructor {
			return f.constructorBody(body)
		}
		return f.statement(body)
	})
}
