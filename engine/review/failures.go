package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// failure explains a failure that Hadoop or Java words, where it is one of the common ones.
func (r *reviewer) failure() {
	problem := r.Summary.Problems[0]
	said := problem.Text.English
	finding := report.Finding{Severity: report.Error, Record: problem.Record}
	var j report.Job
	if at := slices.IndexFunc(r.program.Jobs, func(j report.Job) bool { return len(j.Summary.Problems) > 0 }); at >= 0 {
		j, finding.Job = r.program.Jobs[at], at+1
	}
	switch {
	case strings.Contains(said, "Type mismatch in "):
		r.typeMismatch(&finding, &j, said)
	case strings.Contains(said, ".<init>()"):
		r.noConstructor(&finding, r.classes.named(between(said, "NoSuchMethodException: ", ".<init>()")))
	case strings.Contains(said, `because "this.buffer" is null`):
		r.noKeyInstances(&finding, &j)
	case strings.Contains(said, "wrong key class") || strings.Contains(said, "wrong value class"):
		if combiner := r.classes.playing(&j, report.CombinerRole); combiner != nil {
			finding.Title, finding.Detail, finding.Source = combinerTypesTitle.With(), combinerTypesDetail.With(combiner.Name), combiner.place()
			finding.Fixes = r.working(nil, r.droppingCombiner(&j)...)
		}
	case strings.Contains(said, "ClassCastException: class ") && !strings.Contains(said, " cannot be cast"):
		if key := r.classes.playing(&j, report.KeyRole); key != nil {
			finding.Title, finding.Detail, finding.Source = keyNotComparableTitle.With(key.Name), keyNotComparableDetail.With(), key.place()
		}
	case strings.Contains(said, "Output directory ") && strings.Contains(said, " already exists"):
		finding.Title, finding.Detail = outputExistsTitle.With(), outputExistsDetail.With()
	case problem.Record != nil && problem.Record.Line > 0:
		r.badLine(&finding, &j, problem)
	}
	if finding.Title != (message.Text{}) {
		finding.Source = cmp.Or(finding.Source, problem.Source)
		r.add(finding)
	}
}

// between returns what stands in a text after one marker, up to another or to the end.
func between(text, before, after string) string {
	_, text, _ = strings.Cut(text, before)
	text, _, _ = strings.Cut(text, after)
	return text
}

func (r *reviewer) typeMismatch(finding *report.Finding, j *report.Job, said string) {
	expected, received := between(said, "expected ", ","), between(said, "received ", "\n")
	setter, side := "setMapOutputKeyClass", keyWord.With()
	if strings.Contains(said, "in value from") {
		setter, side = "setMapOutputValueClass", valueWord.With()
	}
	finding.Title = typeMismatchTitle.With(side)
	if j.Roles[report.MapperRole].Source == nil && j.Roles[report.MapperRole].Name == "Mapper" || r.has(notOverridingTitle, finding.Job) {
		finding.Detail = typeMismatchOwnMap.With(simpleName(received), simpleName(expected))
		return
	}
	finding.Detail = typeMismatchDetail.With(simpleName(received), simpleName(expected), setter)
	fixes := r.settingClass(j, setter, received)
	finding.Fixes = r.working(nil, fixes...)
	// The key is checked first, and the value's class is often missing too.
	if mapper := r.classes.playing(j, report.MapperRole); finding.Fixes == nil && len(fixes) > 0 && mapper != nil {
		if super := mapper.supertype("Mapper"); super != nil && len(super.Args) == 4 {
			finding.Fixes = r.working(nil, r.settingClasses(j, declareMapOutput.With(super.Args[2].Name, super.Args[3].Name),
				[2]string{"setMapOutputKeyClass", super.Args[2].Name}, [2]string{"setMapOutputValueClass", super.Args[3].Name})...)
		}
	}
}

func (r *reviewer) noConstructor(finding *report.Finding, c *class) {
	if c == nil {
		return
	}
	finding.Source = c.place()
	if c.outer != nil && c.Modifiers&syntax.Static == 0 {
		finding.Title, finding.Detail = notStaticTitle.With(c.Name), notStaticDetail.With(c.outer.Name)
		// The other tasks of the same outer class would fail next.
		var changes []change
		for _, other := range r.classes {
			isTask := other.supertype("Mapper", "Reducer", "Partitioner", "WritableComparator", "Writable", "WritableComparable") != nil
			if other == c || other.outer == c.outer && other.Modifiers&syntax.Static == 0 && isTask {
				changes = append(changes, insertAt(other.keywordAt(), "static "))
			}
		}
		finding.Fixes = r.working(nil, r.edit(makeStatic.With(c.Name), c.unit, changes...))
		return
	}
	finding.Title, finding.Detail = noConstructorTitle.With(c.Name), noConstructorDetail.With()
	if len(c.methods) == 0 {
		return
	}
	// readFields fills the Writable fields that the other constructors would have made.
	lines := []string{"public " + c.Name + "() {"}
	for _, field := range c.Members {
		if field.Kind == syntax.Field && !field.HasCode() && field.Modifiers&syntax.Static == 0 &&
			(field.Type.Name == "Text" || strings.HasSuffix(field.Type.Name, "Writable")) {
			lines = append(lines, fmt.Sprintf("\t%s = new %s();", field.Name, field.Type.Name))
		}
	}
	finding.Fixes = r.working(nil, r.edit(addConstructor.With(c.Name), c.unit, c.addMember(append(lines, "}")...)))
}

// keywordAt returns where the word "class" stands in a class's declaration.
func (c *class) keywordAt() int32 {
	return int32(strings.LastIndex(c.unit.Text[:c.Mark.Start], c.Keyword))
}

// noKeyInstances explains a WritableComparator that has no key objects to read its bytes into.
func (r *reviewer) noKeyInstances(finding *report.Finding, j *report.Job) {
	key := j.Roles[report.KeyRole].Name
	call := "super(" + key + ".class, true)"
	for _, role := range []report.Role{report.SortRole, report.GroupingRole} {
		c := r.classes.playing(j, role)
		if c == nil || len(c.methods) == 0 {
			continue
		}
		mend := c.addMember("public "+c.Name+"() {", "\t"+call+";", "}")
		if constructor := c.method(c.Name); constructor != nil {
			mend = constructor.atStart(call + ";")
			if super := first(constructor.nodes(), func(n *node) bool { return isCall(n, "super") }); super != nil {
				if strings.HasSuffix(super.Source(), "true)") {
					continue
				}
				mend = change{super.Span, call}
			}
		}
		finding.Title, finding.Detail, finding.Source = noInstancesTitle.With(c.Name), noInstancesDetail.With(call), c.place()
		finding.Fixes = r.working(nil, r.edit(addLine.With(call+";"), c.unit, mend))
		return
	}
}

// badLine explains a map that fails on a line which is no record, if skipping such lines cures it.
func (r *reviewer) badLine(finding *report.Finding, j *report.Job, problem *message.Problem) {
	m := cmp.Or(r.classes.playing(j, report.MapperRole), cmp.Or(r.classes.methodAt(problem.Source), &method{}).class).method("map")
	if m == nil || len(m.Params) < 3 || strings.HasPrefix(problem.Record.Text, "\uFEFF") {
		return
	}
	key, value := m.Params[0], m.Params[1].Text
	skipping := func(label message.Text, test string) []message.Fix {
		return r.working(nil, r.edit(label, m.class.unit, m.atStart("if ("+test+") {", "\treturn;", "}")))
	}
	switch record := problem.Record; {
	case strings.TrimSpace(record.Text) == "":
		finding.Title, finding.Detail = blankLineTitle.With(), blankLineDetail.With()
		finding.Fixes = skipping(skipBlankLines.With(), value+".toString().trim().isEmpty()")
	case record.Line == 1 && strings.Contains(problem.Text.English, "NumberFormatException"):
		// The key is the line's offset in its file. If the next line fails too, this one is no header.
		offset := key.Text + ".get()"
		if simpleName(key.Type.Name) != "LongWritable" {
			offset = "((" + r.nameFrom(m.class, "org.apache.hadoop.io.LongWritable") + ") " + key.Text + ").get()"
		}
		if fixes := skipping(skipHeader.With(), offset+" == 0"); fixes != nil {
			finding.Title, finding.Detail, finding.Fixes = headerTitle.With(), headerDetail.With(record.File), fixes
		}
	}
}
