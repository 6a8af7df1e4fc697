package snippet

import (
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// MaxSteps is how many steps a trace holds. A longer one keeps its beginning and its end.
const MaxSteps = 100

// Step is one part of an evaluation, for a trace: a piece of source and what it gave or did.
type Step struct {
	// Line counts from 1; it is 0 in a one-line expression.
	Line   int
	Source string
	Value  string
	// At is where the Source stands. Only Follow gives it, and not for a gap.
	At syntax.Span
}

// gap stands for what a trace leaves out.
const gap = "…"

func (r *runner) explain(columns []column.Column, row int) []Step {
	m, isExpression := r.machine, r.Form == bind.ExpressionForm
	console := m.Console
	m.Console = nil
	steps, fault := Follow(m, r.traced(), r.code, isExpression, func() { r.run(columns, row) })
	m.Console = console
	if fault != nil {
		steps = addStep(steps, r.place(fault.At), fault.Text().English)
	}
	oneLine := isExpression && !strings.ContainsAny(r.Unit.File.Whole().Source(), "\r\n")
	for i := range steps {
		steps[i].At = syntax.Span{}
		if oneLine {
			steps[i].Line = 0
		}
	}
	return steps
}

// Follow does some work with a machine's traced code in place of its plain code, and returns the steps that the user's
// code reported. With once, a piece of source that reports twice in a row is listed once.
func Follow(m *vm.Machine, traced, plain *vm.Code, once bool, work func()) (steps []Step, fault *vm.Fault) {
	m.Load(traced)
	m.Observe = func(at syntax.Span, t *vm.Type, v vm.Value) {
		if !once || len(steps) == 0 || steps[len(steps)-1].At != at {
			steps = addStep(steps, at, show(t, v))
		}
	}
	fault = m.Try(work)
	m.Load(plain)
	m.Observe = nil
	return steps, fault
}

// addStep adds to a trace. Once that is full, its middle gives way to a gap.
func addStep(steps []Step, at syntax.Span, value string) []Step {
	if len(steps) == MaxSteps {
		const middle = MaxSteps / 2
		steps = slices.Delete(steps, middle, middle+1)
		steps[middle] = Step{Source: gap}
	}
	return append(steps, Step{Line: at.Line(), Source: message.Clip(joinLines(at.Source())), Value: value, At: at})
}

func joinLines(source string) string {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}

// show writes a value as a debugger would, without running any pasted code.
func show(t *vm.Type, v vm.Value) string {
	switch {
	case t.Kind == vm.Void:
		return ""
	case t.Kind == vm.Char:
		return strconv.QuoteRune(rune(v.N))
	case t.Kind.IsPrimitive():
		return string(vm.AppendPrimitive(nil, v, t.Kind))
	case v.IsNull():
		return "null"
	case v.IsString():
		return strconv.Quote(message.Clip(v.Str()))
	}
	switch ref := v.Ref.(type) {
	case *vm.Class:
		return show(ref.Wraps.Type(), v)
	case *vm.Array:
		const shown = 8
		parts := make([]string, 0, shown+1)
		for i := range min(ref.Length, shown) {
			element := ref.At(i)
			if _, nested := element.Ref.(*vm.Array); nested {
				parts = append(parts, "{"+gap+"}")
			} else {
				parts = append(parts, show(ref.Type.Elem, element))
			}
		}
		if ref.Length > shown {
			parts = append(parts, gap)
		}
		return message.Clip("{" + strings.Join(parts, ", ") + "}")
	case *vm.Instance:
		if bind.IsText(ref.Of) {
			return strconv.Quote(message.Clip(hadoop.TextOf(v)))
		}
		held := vm.Primitive(strings.ToLower(strings.TrimPrefix(strings.TrimSuffix(ref.Of.Name, "Writable"), "V")))
		if held != nil && bind.IsWritable(ref.Of) {
			return show(held, ref.Fields[0])
		}
		if ref.Of.Extends(vm.EnumClass) {
			return ref.Fields[vm.NameSlot].Str()
		}
	}
	return v.Class().Name
}
