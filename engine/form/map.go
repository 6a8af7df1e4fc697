package form

import (
	"encoding/json"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/job"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
)

// expression is compiled code with the setting that it came from.
type expression struct {
	*snippet.Expr
	path string
	// parts and rest are as Hoist gave them, if the map has each.
	parts []*snippet.Expr
	rest  *snippet.Expr
}

// mapProgram is a form's compiled map. It implements mapper.Program.
type mapProgram struct {
	source string
	// variables counts what expressions see: the input's fields, line, file and, last, the element of each.
	variables   int
	each, where *expression
	fields      []*expression
}

func (p *mapProgram) Source() string { return p.source }

func (p *mapProgram) IsConstant(field int) bool {
	return len(p.fields[field].Reads) == 0 && !p.fields[field].Draws
}

// Restore compiles the Program of a plan that has come from another worker.
func Restore(p *mapper.Plan) error {
	var m job.Map
	if err := json.Unmarshal([]byte(p.Source), &m); err != nil {
		return err
	}
	program, problems := compileMap(p.Input.Fields, m)
	if len(problems) > 0 {
		return problems
	}
	p.Program = program
	return nil
}

// compileMap checks the expressions of a valid job's map.
func compileMap(inputFields []job.InputField, m job.Map) (mapper.Program, message.Problems) {
	scope := snippet.Scope{Vars: job.Variables(inputFields)}

	var problems message.Problems
	compile := func(path, source string, want column.Type) *expression {
		expr, found := snippet.CompileExpr(source, scope, want)
		problems = append(problems, found.At(path)...)
		e := &expression{Expr: expr, path: path}
		if expr != nil && m.Each != nil && want != snippet.Elements {
			e.parts, e.rest = expr.Hoist(scope)
		}
		return e
	}
	source, _ := json.Marshal(m) // Every job survives encoding/json.
	p := &mapProgram{source: string(source), variables: len(scope.Vars) + 1}
	if m.Each != nil {
		p.each = compile("map.each.in", m.Each.In, snippet.Elements)
		scope.Vars = append(slices.Clip(scope.Vars), job.Field{Name: m.Each.Name, Type: column.String})
	}
	if m.Where != "" {
		p.where = compile("map.where", m.Where, column.Boolean)
	}
	for i, field := range m.Fields() {
		p.fields = append(p.fields, compile(m.Path(i)+".expr", field.Source(), field.Type))
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return p, nil
}

// reads marks the variables that any of the expressions reads. A nil expression reads none.
func (p *mapProgram) reads(expressions ...*expression) []bool {
	read := make([]bool, p.variables)
	for _, e := range expressions {
		if e != nil {
			for _, variable := range e.Reads {
				read[variable] = true
			}
		}
	}
	return read
}
