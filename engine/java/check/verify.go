package check

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
)

// verify queues javac's checks of a class as a whole. Each gives way where the class inherits from one that we lack.
func (c *Checker) verify(k *Class) {
	c.later(func() {
		for _, written := range append([]*syntax.Type{k.Decl.Extends}, k.Decl.Implements...) {
			if written != nil && !slices.Contains(k.Written, written) {
				c.verifySupertype(k, written)
			}
		}
		for _, decl := range k.Decl.Members {
			if decl.Kind == syntax.Method {
				c.Attempt(func() { c.verifyOverride(k, decl) })
			}
		}
		if k.Extends(vm.CompareToMethod.Owner) && !k.Abstract && !k.Extends(vm.EnumClass) && k.Missing == "" && c.Implementation(k, vm.CompareToMethod) == vm.CompareToMethod {
			// Go implements Comparable for its own objects, so that method is not abstract.
			syntax.Fail(k.Decl.Mark, NotImplemented.With(k.Name, SeenFrom(k.Class, vm.CompareToMethod).Signature()))
		}
		for _, abstract := range c.abstractMethods(k.Class) {
			if !k.Abstract && k.Missing == "" && k.Decl.Keyword != "enum" && c.Implementation(k, abstract) == nil {
				syntax.Fail(k.Decl.Mark, NotImplemented.With(k.Name, abstract.Name+"("+vm.TypeList(SeenFrom(k.Class, abstract).Params)+")"))
			}
		}
	})
}

// verifySupertype explains why a class could not inherit from a type, unless that is our own lack.
func (c *Checker) verifySupertype(k *Class, written *syntax.Type) {
	super := k.header(c).needClass(written.Name, written.Span)
	switch {
	case super.Missing != "":
	case super.Interface && written == k.Decl.Extends:
		syntax.Fail(written.Span, needsImplements.With(super.Name))
	case !super.Interface && written != k.Decl.Extends:
		syntax.Fail(written.Span, needsExtends.With(super.Name))
	case super.Final:
		syntax.Fail(written.Span, CannotExtend.With(super.Name))
	}
}

func (c *Checker) verifyOverride(k *Class, decl *syntax.Member) {
	m := c.MethodOf(k, decl)
	if m.Fault != nil {
		return
	}
	if base := c.Overridden(m.Method); base != nil {
		if needed := NeededAccess(m.Method, base); needed != "" {
			syntax.Fail(decl.Mark, WeakerAccess.With(m.Name, base.Owner.Name, needed))
		}
		if !m.Result.SameErasure(base.Result) && (!m.Result.Kind.IsReference() || !base.Result.Kind.IsReference()) {
			syntax.Fail(decl.Type.Span, wrongResult.With(m.Name, base.Owner.Name, base.Result))
		}
		return
	}
	annotation := decl.Annotation("Override")
	if annotation == nil || len(k.Written) < len(k.Decl.Implements)+vm.OfBool(k.Decl.Extends != nil).Int() || k.Missing != "" {
		return
	}
	var known []string
	onlyUsers := true
	for _, owner := range c.Lineage(k.Class)[1:] {
		known, onlyUsers = append(known, c.memberNames(owner)...), onlyUsers && (owner.Pasted || owner == vm.ObjectClass)
	}
	// Where no library class has anything like it, the method may override one that we have left out.
	hint := suggest(m.Name, known)
	if slices.Contains(known, m.Name) {
		hint = overloads.With(c.inheritedSignatures(k, m.Name))
	}
	if onlyUsers || hint.Code != "" {
		syntax.FailWith(annotation.Span, overridesNothing.With(m.Signature()), hint)
	}
}

func (c *Checker) inheritedSignatures(k *Class, name string) string {
	var signatures []string
	for _, owner := range c.Lineage(k.Class)[1:] {
		for count := range 6 {
			for _, base := range c.DeclaredMethods(owner, name, count) {
				if signature := SeenFrom(k.Class, base).Signature(); !slices.Contains(signatures, signature) {
					signatures = append(signatures, signature)
				}
			}
		}
	}
	return strings.Join(signatures, ", ")
}

// Overridden returns the nearest method that m overrides, or nil.
func (c *Checker) Overridden(m *vm.Method) *vm.Method {
	for _, owner := range c.Lineage(m.Owner)[1:] {
		for _, base := range c.DeclaredMethods(owner, m.Name, len(m.Params)) {
			if !base.Has(vm.Static) && !isPrivate(base) && c.Replaces(m, base) {
				return base
			}
		}
	}
	return nil
}

// NeededAccess returns the modifier that m lacks to override base, or "".
func NeededAccess(m, base *vm.Method) string {
	switch {
	case m.Decl.Has(syntax.Public), m.Decl.Has(syntax.Protected) && base.Owner == vm.ObjectClass && base.Name == "clone":
	case base.Decl == nil || base.Decl.Has(syntax.Public):
		return "public"
	case base.Decl.Has(syntax.Protected) && !m.Decl.Has(syntax.Protected):
		return "protected"
	}
	return ""
}

// checkPrivate fails if a whole program uses a private member outside the top-level class that has it.
func (f *Function) checkPrivate(decl *syntax.Member, owner *vm.Class, at syntax.Span) {
	if f.Whole && owner.Pasted && decl != nil && decl.Has(syntax.Private) && outermost(owner) != outermost(f.class.Class) {
		syntax.Fail(at, privateMember.With(at.Source(), owner.Name))
	}
}

func outermost(class *vm.Class) *vm.Class {
	for class.Enclosing != nil {
		class = class.Enclosing
	}
	return class
}
