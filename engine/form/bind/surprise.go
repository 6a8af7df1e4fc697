package bind

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// noteVainComparison notes a call that compares a Writable with a String or a number, or looks for one among such.
// It compiles, and never matches.
func (b *binder) noteVainComparison(n *tree.Node, e *syntax.Node) {
	if len(n.Kids) < 2 || n.Method.Has(vm.Static) {
		return
	}
	left, right := n.Kids[0].Type, n.Kids[1].Type
	if slices.Contains([]string{"get", "getOrDefault", "containsKey", "contains", "indexOf"}, e.Text) && len(left.Args) > 0 {
		left = left.Args[0]
	} else if e.Text != "equals" {
		return
	}
	for _, pair := range [][2]*vm.Type{{left, right}, {right, left}} {
		writable, plain := pair[0], pair[1]
		isPlain := plain.Is(vm.StringClass) || plain.Unboxed().IsPrimitive()
		if isPlain && IsWritable(writable.Class) {
			if note := neverEqual.With(e.Mark.Line(), writable, plain); !slices.Contains(b.Notes, note) && len(b.Notes) < check.MaxErrors {
				b.Notes = append(b.Notes, note)
			}
		}
	}
}

// checkOutsideWrites looks for static fields that the partitioner reads and code that is not run sets. A driver's
// writes never reach a cluster's tasks, which is worth a note. A mapper's do, so the answer would be wrong.
func (b *binder) checkOutsideWrites() {
	declared := append([]*check.Class{b.Top}, b.declared(b.Top)...)
	for _, k := range declared {
		for _, m := range k.Decl.Members {
			inMapper := m.Name == "map" || m.Name == "setup"
			if _, reached := k.Reached[m]; reached || m.Kind != syntax.Method || !inMapper && m.Name != "main" && m.Name != "run" {
				continue
			}
			name, found := b.staticWrite(declared, k, m.Code.Tokens())
			if found && inMapper && k.Decl.Extends != nil && strings.HasPrefix(syntax.SimpleName(k.Decl.Extends.Name), "Map") {
				syntax.Fail(name.Span, setByMapper.With(name.Text, m.Name))
			} else if found && !inMapper {
				b.Notes = append(b.Notes, setByDriver.With(name.Text, m.Name))
			}
		}
	}
}

// staticWrite returns the name in the first of "a = …", "a++", "a.put(…)" and their like, among the tokens of a method
// of k, where a is a static field that has been reached.
func (b *binder) staticWrite(declared []*check.Class, k *check.Class, tokens []syntax.Token) (syntax.Token, bool) {
	locals := map[string]bool{}
	for i := 1; i+2 < len(tokens); i++ {
		name, before, after := tokens[i], tokens[i-1], tokens[i+1].Text
		if name.Kind != syntax.Identifier {
			continue
		}
		writes := slices.Contains([]string{"=", "+=", "++"}, after) ||
			after == "." && slices.Contains([]string{"put", "putAll", "add", "addAll", "set"}, tokens[i+2].Text)
		if after == "=" && !slices.Contains([]string{";", "{", "}", "(", ")", ".", ":", "else"}, before.Text) {
			locals[name.Text] = true
		}
		if !writes || locals[name.Text] {
			continue
		}
		b.Spend(len(declared) / 8)
		owner := k
		if before.Text == "." {
			owner = nil
			if j := slices.IndexFunc(declared, func(other *check.Class) bool { return other.Name == tokens[i-2].Text }); j >= 0 {
				owner = declared[j]
			}
		}
		for owner != nil && owner.Members[name.Text] == nil {
			owner = owner.Outer
		}
		if owner != nil {
			if field := owner.Fields[owner.Members[name.Text][0]]; field != nil && field.Static {
				return name, true
			}
		}
	}
	return syntax.Token{}, false
}
