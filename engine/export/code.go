package export

import (
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// checked is all the Java that a job holds, as package java has checked and excerpted it. What a job lacks is nil.
type checked struct {
	each, where *excerpt.Excerpt
	// fields is nil for a field that just names a variable.
	fields []*excerpt.Excerpt
	// partition is a mapping's expression or a Java partitioner.
	partition *excerpt.Excerpt
	byType    column.Type
	stateful  bool
}

func checkCode(j *job.Job) (*checked, message.Problems) {
	var problems message.Problems
	code, scope := &checked{}, snippet.Scope{Vars: job.Variables(j.Input.Fields)}
	expression := func(path, source string, want column.Type) *excerpt.Excerpt {
		expr, found := snippet.CompileExpr(source, scope, want)
		if problems = append(problems, found.At(path)...); len(found) > 0 {
			return nil
		}
		return new(excerpt.Of(expr.Checked))
	}
	if each := j.Map.Each; each != nil {
		code.each = expression("map.each.in", each.In, snippet.Elements)
		scope.Vars = append(scope.Vars, job.Field{Name: each.Name, Type: column.String})
	}
	if j.Map.Where != "" {
		code.where = expression("map.where", j.Map.Where, column.Boolean)
	}
	for i, f := range j.Map.Fields() {
		excerpt := expression(j.Map.Path(i)+".expr", f.Source(), f.Type)
		if declares(scope.Vars, f.Source()) {
			excerpt = nil
		}
		code.fields = append(code.fields, excerpt)
	}
	return code, append(problems, code.checkPartition(j)...)
}

// checkPartition checks a mapping's expression or a Java partitioner.
func (c *checked) checkPartition(j *job.Job) message.Problems {
	scope := snippet.Scope{Vars: j.Map.Fields(), KeyFields: len(j.Map.Key), FieldSeparator: j.FieldSeparator()}
	if j.PartitionKind() == job.Mapping {
		expr, problems := snippet.CompileExpr(j.Partition.By, scope, snippet.Any)
		if len(problems) > 0 {
			return problems.At("partition.by")
		}
		c.partition, c.byType = new(excerpt.Of(expr.Checked)), expr.Type()
	} else if j.PartitionKind() == job.Java {
		partitioner, problems := snippet.CompilePartitioner(j.Partition.Source, j.Partition.Conf, scope)
		if len(problems) > 0 {
			return problems.At("partition.source")
		}
		c.partition, c.stateful = new(excerpt.Of(partitioner.Checked)), partitioner.Stateful
	}
	return nil
}

// declares reports whether source is just the name of one of the variables.
func declares(variables []job.Field, source string) bool {
	return slices.ContainsFunc(variables, func(v job.Field) bool { return v.Name == strings.TrimSpace(source) })
}

func (c *checked) inMap() []*excerpt.Excerpt {
	return slices.DeleteFunc(append([]*excerpt.Excerpt{c.each, c.where}, c.fields...), func(e *excerpt.Excerpt) bool { return e == nil })
}

// include notes what a piece of the job's code asks of the class that it goes into, and of the compiler.
func (p *project) include(c *class, code *excerpt.Excerpt) {
	c.imports = append(c.imports, code.Imports...)
	for _, name := range code.Imports {
		name = strings.TrimPrefix(name, "static ")
		p.usesLibraries = p.usesLibraries || !isJDK(name) && !strings.HasPrefix(name, "org.apache.hadoop.")
	}
	p.release = max(p.release, code.Release)
	for _, feature := range code.Newer {
		if !slices.Contains(p.newer, feature) {
			p.newer = append(p.newer, feature)
		}
	}
}

// partitionCode makes a local of each field that an expression or a body uses by name, and returns the code.
func (p *project) partitionCode(c *class) string {
	code := p.code.partition
	p.include(c, code)
	if index := p.job.Map.Index(strings.TrimSpace(code.Text)); index >= 0 {
		_, read := p.read(index) // The name may be a keyword.
		return read
	}
	for i, f := range p.job.Map.Fields() {
		if slices.Contains(code.Variables, f.Name) {
			_, read := p.read(i)
			c.add("%s %s = %s;", f.Type, f.Name, read)
		}
	}
	return code.Text
}
