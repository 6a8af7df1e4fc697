package snippet

import (
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
)

// maxTriedParts bounds the work of looking for parts, each of which is compiled.
const maxTriedParts = 32

// Hoist takes out of an expression its largest parts that do not read the last variable of its scope. In rest, each
// part's value is one more variable after that. rest is nil if there is no such part.
//
// Where neither the parts nor rest fail, and the parts give well-formed text, rest gives what the expression does.
func (e *Expr) Hoist(scope Scope) (parts []*Expr, rest *Expr) {
	last := len(scope.Vars) - 1
	if reads := e.Reads; e.Draws || len(reads) < 2 || !slices.Contains(reads, last) {
		return nil, nil
	}
	outer, whole := Scope{Vars: scope.Vars[:last]}, e.Unit.Code.Span
	namesLast := func(n *syntax.Node) bool { return n.Kind == syntax.Name && n.Text == scope.Vars[last].Name }
	var text strings.Builder
	copied, tried := whole.Start, 0
	var visit func(n *syntax.Node)
	visit = func(n *syntax.Node) {
		if n == nil || !slices.Contains(plainKinds, n.Kind) || tried == maxTriedParts {
			return
		}
		var part *Expr
		if !slices.ContainsFunc(n.All(), namesLast) {
			part, tried = compilePart(n.Source(), outer), tried+1
		}
		if part == nil {
			for _, kid := range n.Kids {
				visit(kid)
			}
			return
		}
		name := "$part" + strconv.Itoa(len(parts))
		text.WriteString(whole.File.Text[copied:n.Start] + " " + name + " ")
		copied, parts = n.End, append(parts, part)
		scope.Vars = append(slices.Clip(scope.Vars), job.Field{Name: name, Type: part.result})
	}
	visit(e.Unit.Code)
	if parts == nil {
		return nil, nil
	}
	rest, _ = CompileExpr(text.String()+whole.File.Text[copied:whole.End], scope, e.want) // It is nil if there are problems.
	return parts, rest
}

// plainKinds are the expressions that compute something, declare nothing, and have their kids in the order of the source.
var plainKinds = []syntax.Kind{
	syntax.Select, syntax.Call, syntax.New, syntax.Index, syntax.Prefix, syntax.Binary, syntax.Conditional, syntax.Cast, syntax.Brackets,
}

// compilePart returns nil unless source reads a variable, and has just the type of some column.
func compilePart(source string, scope Scope) *Expr {
	part, problems := CompileExpr(source, scope, Any)
	if problems != nil || len(part.Reads) == 0 {
		return nil
	}
	switch t := part.Checked.Type; {
	case t.Kind == vm.Boolean:
		part, _ = CompileExpr(source, scope, column.Boolean)
		return part
	case t.Is(vm.StringClass), t.Kind == vm.Int, t.Kind == vm.Long, t.Kind == vm.Double:
		return part
	default:
		return nil
	}
}
