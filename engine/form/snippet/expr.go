package snippet

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// What an expression can be asked to give, besides a field's type or column.Boolean.
const (
	// Elements is a String[], for EvalEach.
	Elements column.Type = "String[]"
	// Any is a mapping's value: an Int, Long or Double column for a number, and otherwise a String column of the
	// value's string form, in which lone surrogates survive. (As a field, they become '?', as Text makes them.)
	// A float counts as text, since it prints unlike the double of the same value.
	Any column.Type = "any"
)

// Expr is a checked expression, which is pure but for random numbers. It is immutable.
type Expr struct {
	*program
	want, result column.Type
}

var recentExprs recent[Expr]

// CompileExpr checks that source is assignable to want.
func CompileExpr(source string, scope Scope, want column.Type) (*Expr, message.Problems) {
	return recentExprs.get(func() (*Expr, message.Problems) { return compileExpr(source, scope, want) }, source, scope, want)
}

func compileExpr(source string, scope Scope, want column.Type) (*Expr, message.Problems) {
	e := &Expr{want: want, result: want}
	checked, problems := bind.Expression(source, scope, func(t *vm.Type) (*vm.Type, bool) {
		switch want {
		case Elements:
			e.result = column.String
			return vm.StringArray, false
		case Any:
			e.result = hadoop.ColumnType(t.Unboxed())
		default:
		}
		return bind.TypeOf(e.result), want == Any && e.result == column.String
	})
	if problems != nil {
		return nil, problems
	}
	if checked.Prints {
		return nil, message.Problems{{Text: printsInExpression.With(), Source: checked.Unit.File.Whole().Place()}}
	}
	if checked.Draws && want == Any {
		return nil, message.Problems{{Text: drawsInMapping.With(), Source: checked.Unit.File.Whole().Place()}}
	}
	e.program = newProgram(checked)
	return e, nil
}

// IsField reports whether the expression only names a variable.
func (e *Expr) IsField() bool {
	return e.Value != nil && e.Value.Op == tree.Variable && len(e.Reads) == 1
}

// Type returns the type of the column that the expression gives.
func (e *Expr) Type() column.Type { return e.result }
