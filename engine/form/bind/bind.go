// Package bind checks the Java in a form job, and ties it to the job's fields. It makes the entry points that a task
// calls: one that takes a record's fields, and for a pasted class one that sets the partitioner up as Hadoop would.
package bind

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/effects"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// MaxSourceBytes bounds one piece of a form's Java.
const MaxSourceBytes = 256 << 10

// Scope is what code can see.
type Scope struct {
	// Vars names the columns that evaluation is given, in order. Expr serves only to suggest fixes.
	Vars []job.Field
	// KeyFields, in partition code, is how many of Vars make the key; the rest make the value. Such code also sees
	// key, value and numPartitions. It is 0 in the map.
	KeyFields int
	// FieldSeparator joins a bean's fields in its toString.
	FieldSeparator string
}

// Form is how much of a partitioner some source spells out.
type Form uint8

// The forms.
const (
	ExpressionForm Form = iota
	BodyForm
	MethodForm
	ClassForm
)

// Checked is code without mistakes.
type Checked struct {
	*check.Checker
	effects.Effects
	Form Form
	Unit *syntax.Unit
	// Top holds the code's top-level declarations. Partitioner is the class that runs, in the method and class forms.
	Top, Partitioner *check.Class
	// Call runs for each record. It takes numPartitions, and then each of the Scope's Vars.
	// Setup, if not nil, runs once for each task, and takes the job's Settings.
	Call, Setup *tree.Function
	// Value is the whole of an expression that Call does nothing but return, and otherwise nil. Type is an expression's
	// own type, before any conversion.
	Value *tree.Node
	Type  *vm.Type
	// Reads lists the Vars that the result can depend on, ascending. ReadsCount is true if numPartitions is among them.
	Reads      []int
	ReadsCount bool
	// Variables lists the names in scope that an expression or a body mentions.
	Variables []string
	// Sides has the key and the value, in partition code.
	Sides []*Side
	// Unwrapped lists the Vars that partition code gets as a string or a number, in place of the Writable.
	Unwrapped []int
	// Notes tells what was assumed, such as the field that a getter was taken for.
	Notes []message.Text
}

// binder is the state of one pass over the code. It is the checker's Host.
type binder struct {
	*Checked
	scope Scope
	// call is the check of Call, and inputs are its parameters.
	call   *check.Function
	inputs []*check.Variable
	// getters tells which nodes read the job's bean. revised holds the types that code has shown getters to have, and
	// again is set when it grows.
	getters map[*tree.Node]*Getter
	revised map[string]*vm.Type
	again   bool
}

// Expression checks an expression. convert is given its type, and returns the type wanted, or asText for its string form.
func Expression(source string, scope Scope, convert func(*vm.Type) (want *vm.Type, asText bool)) (*Checked, message.Problems) {
	parse := (*syntax.File).Expression
	if slices.ContainsFunc(scope.Vars, func(f job.Field) bool { return f.Name == source }) {
		// A field may be named as a keyword is, and can then at least stand alone.
		parse = (*syntax.File).AsName
	}
	return run(source, scope, parse, func(b *binder) { b.snippet(convert) })
}

// Partitioner checks partition code of any form.
func Partitioner(source string, scope Scope) (*Checked, message.Problems) {
	return run(source, scope, (*syntax.File).Fragment, func(b *binder) {
		if b.Unit.Top == nil {
			b.snippet(func(*vm.Type) (*vm.Type, bool) { return vm.Int.Type(), false })
		} else {
			b.partitioner()
		}
	})
}

func run(source string, scope Scope, parse func(*syntax.File) *syntax.Unit, start func(*binder)) (*Checked, message.Problems) {
	if len(source) > MaxSourceBytes {
		return nil, message.Problems{{Text: syntax.TooLong.With(MaxSourceBytes >> 10), Source: syntax.Span{File: &syntax.File{}}.Place()}}
	}
	var unit *syntax.Unit
	file, failure := syntax.Scan("", source)
	if failure == nil {
		failure = syntax.Catch(func() { unit = parse(file) })
	}
	if failure != nil {
		return nil, message.Problems{failure.Problem()}
	}
	revised := map[string]*vm.Type{}
	b, problems := runPass(unit, scope, revised, start)
	const maxPasses = 8
	for pass := 1; problems != nil && b.again && pass < maxPasses && !b.TooComplex(); pass++ {
		b, problems = runPass(unit, scope, revised, start)
	}
	if problems != nil {
		return nil, problems
	}
	question := b.doubt(func(g *Getter) bool {
		supposed := maps.Clone(revised)
		supposed[g.id()] = writableOf(scope.Vars[g.column].Type).Type()
		_, problems := runPass(unit, scope, supposed, start)
		return problems == nil
	})
	if question != nil {
		return nil, message.Problems{question}
	}
	b.analyze()
	return b.Checked, nil
}

// runPass checks the code once, with the types that its getters are so far known to have.
func runPass(unit *syntax.Unit, scope Scope, revised map[string]*vm.Type, start func(*binder)) (*binder, message.Problems) {
	b := &binder{Checked: &Checked{Unit: unit}, scope: scope, revised: revised, getters: map[*tree.Node]*Getter{}}
	b.Checker = check.New(check.Options{Library: Library(), Host: b})
	b.Top = b.AddFile(cmp.Or(unit.Top, &syntax.Class{Mark: unit.File.Whole()}))
	return b, b.Run(func() { start(b) })
}

// newCall starts on Call. With named, code can use its parameters by their names.
func (b *binder) newCall(named bool) *check.Function {
	f := b.Entry(b.Top, "getPartition", vm.Int.Type())
	b.call, b.Call = f, f.Function
	countName := ""
	if named && b.scope.KeyFields > 0 {
		countName = "numPartitions"
	}
	for _, field := range append([]job.Field{{Name: countName, Type: column.Int}}, b.scope.Vars...) {
		if !named || field.Name == countName && b.inputs != nil {
			field.Name = ""
		}
		v := f.Input(field.Name, TypeOf(field.Type))
		v.Fixed, v.Hideable = b.Unit.IsExpression(), b.inputs != nil
		b.inputs = append(b.inputs, v)
	}
	return f
}

// analyze finds what Call depends on and what it may do.
func (b *binder) analyze() {
	var started *vm.Class
	if b.Partitioner != nil {
		started = b.Partitioner.Class
	}
	b.Effects = effects.Of(b.Program, b.Call, started)
	read := b.Call.Body.Reads()
	for i, v := range b.inputs[1:] {
		if read[v.Local] {
			b.Reads = append(b.Reads, i)
		}
	}
	b.ReadsCount = read[b.inputs[0].Local] || slices.ContainsFunc(b.Uses.Methods, func(m *vm.Method) bool { return extends(m.Owner, configurationClass) })
}

// Class implements check.Host. It knows the name by which code calls the job's own bean.
func (b *binder) Class(name string) *vm.Class {
	for _, s := range b.Sides {
		if s.Alias == name {
			return s.Class
		}
	}
	return nil
}

// LibraryCall implements check.Host.
func (b *binder) LibraryCall(n *tree.Node, e *syntax.Node) *tree.Node {
	b.noteVainComparison(n, e)
	b.noteHashing(n)
	if n.Method.Name == "getPartition" && len(n.Kids) == 4 {
		if !n.Virtual && n.Kids[2].Op == tree.Variable {
			// Hadoop's partitioners never look at the value, so passing it on is no use of it.
			n.Kids[2] = null()
		}
		b.CallsBack(n.Kids[1].Type, usesOfKey(n.Method)...)
		return n
	}
	return b.shortcut(n)
}

// usesOfKey returns the methods that the getPartition of one of Hadoop's partitioners may call on a key.
func usesOfKey(getPartition *vm.Method) []*vm.Method {
	if getPartition.Owner.Name == "HashPartitioner" {
		return []*vm.Method{vm.HashCodeMethod}
	}
	return vm.Callbacks[:]
}

// Skips implements check.Host. It leaves out "{ WritableComparator.define(…); }", the block with which beans give the
// sort a faster comparator. No partitioner depends on it.
func (b *binder) Skips(block *syntax.Member) bool {
	var code strings.Builder
	for _, token := range block.Code.Tokens() {
		code.WriteString(token.Text)
	}
	text := strings.Replace(code.String(), "org.apache.hadoop.io.", "", 1)
	return strings.HasPrefix(text, "{WritableComparator.define(") && strings.Count(text, ";") == 1
}

// TypeOf returns the Java type of a column.
func TypeOf(t column.Type) *vm.Type {
	if t == column.String {
		return vm.StringClass.Type()
	}
	return vm.Primitive(string(t))
}

func null() *tree.Node { return &tree.Node{Op: tree.Const, Type: vm.Null.Type()} }

func block(statements ...*tree.Node) *tree.Node { return &tree.Node{Op: tree.Block, Kids: statements} }

func statement(op tree.Op, value *tree.Node) *tree.Node {
	return &tree.Node{Op: op, Kids: []*tree.Node{value}}
}

// native makes a call of Go code.
func native(result *vm.Type, code vm.Native, args ...*tree.Node) *tree.Node {
	m := &vm.Method{Owner: vm.ObjectClass, Traits: vm.Static | vm.Nullable, Result: result, Native: code}
	for _, arg := range args {
		m.Params = append(m.Params, arg.Type)
	}
	return check.Call(m, args...)
}
