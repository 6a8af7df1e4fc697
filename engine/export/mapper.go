package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/job"
)

// mapperWriter writes JobMapper. The job's expressions keep their text, so the generated names give way to theirs.
type mapperWriter struct {
	*project
	*class
	taken                        names
	row, context, outKey, outVal string
	// variables has the expression for each of the map's variables.
	variables map[string]string
	mends     bool
}

func (p *project) writeMapper() {
	c := p.newClass("JobMapper", "Turns each record of the input into keys and values.",
		fmt.Sprintf("extends Mapper<LongWritable, %s, %s, %s>", p.reading.lineClass(), p.key.class, p.value.class))
	w := &mapperWriter{project: p, class: c, taken: names{}, variables: map[string]string{}}
	used := names{}
	for _, code := range p.code.inMap() {
		p.include(c, code)
		maps.Copy(w.taken, mentions(code.Text))
		for _, name := range code.Variables {
			w.taken[name], used[name] = true, true
		}
	}
	w.row, w.context = w.taken.fresh("row"), w.taken.fresh("context")
	w.outKey, w.outVal = w.taken.fresh("outKey"), w.taken.fresh("outValue")

	w.writeEnvironment()
	w.gap()
	if !p.code.stateful {
		w.declareOutput("private final ")
	}
	w.openLoop()
	w.declareVariables(used)
	w.writeEmission()
	for w.depth > 1 {
		w.close()
	}
	if w.mends {
		w.member(`
/** Returns text as it will be once Hadoop has stored it, with a ? for half a surrogate pair. */
private static String stored(String text) {
    return new Text(text).toString();
}`)
	}
	p.configure("job.setMapperClass(JobMapper.class);")
	if p.job.Reducers > 0 {
		p.configure("job.setMapOutputKeyClass(%s.class);\njob.setMapOutputValueClass(%s.class);", p.key.class, p.value.class)
	}
}

func (w *mapperWriter) declareOutput(modifiers string) {
	w.add("%s%s %s = %s;", modifiers, w.key.class, w.outKey, w.key.create())
	w.add("%s%s %s = %s;", modifiers, w.value.class, w.outVal, w.value.create())
}

// writeEnvironment holds the job's code, the partitioner's too, to the locale and charset that the playground has.
func (w *mapperWriter) writeEnvironment() {
	var statements []string
	all := w.code.inMap()
	if w.code.partition != nil && w.job.Reducers > 0 {
		all = append(all, w.code.partition)
	}
	if slices.ContainsFunc(all, func(code *excerpt.Excerpt) bool { return code.UsesLocale }) {
		statements = append(statements, "Locale.setDefault(Locale.US); // Letter case and formats must not depend on the machine.")
	}
	if slices.ContainsFunc(all, func(code *excerpt.Excerpt) bool { return code.UsesCharset }) {
		statements = append(statements, `if (!Charset.defaultCharset().equals(StandardCharsets.UTF_8)) {
    throw new IllegalStateException("This job needs -Dfile.encoding=UTF-8 among the map tasks' Java options");
}`)
		w.remarks = append(w.remarks, "The job's code uses the default charset, which must be UTF-8. Before Java 18, "+
			"add `-Dfile.encoding=UTF-8` to `mapreduce.map.java.opts`.")
	}
	if len(statements) > 0 {
		w.open("static")
		w.paste(statements...)
		w.close()
	}
}

// openLoop leaves open the block that runs once for each row.
func (w *mapperWriter) openLoop() {
	create := "new " + rowClass
	if len(w.reading.layouts) > 1 {
		create = rowClass + ".of"
	}
	if w.reading.pulls {
		w.override("public void run(Context %s) throws IOException, InterruptedException", w.context)
		w.add("%s %s = %s(%s);", rowClass, w.row, create, w.context)
		w.open("while (%s.next())", w.row)
		return
	}
	w.add("private %s %s;", rowClass, w.row)
	w.override("protected void setup(Context %s) throws IOException", w.context)
	w.add("%s = %s(%s);", w.row, create, w.context)
	w.close()
	offset, text := w.taken.fresh("offset"), w.taken.fresh("text")
	w.override("protected void map(LongWritable %s, Text %s, Context %s) throws IOException, InterruptedException", offset, text, w.context)
	w.add("if (!%s.read(%s.get(), %s)) {\n    return;\n}", w.row, offset, text)
}

// declareVariables makes a local of each field of the row that an expression uses.
func (w *mapperWriter) declareVariables(used names) {
	idents := append(w.rowFields(), "line", "file")
	for i, v := range job.Variables(w.job.Input.Fields) {
		w.variables[v.Name] = w.row + "." + idents[i]
		if used[v.Name] {
			w.add("%s %s = %s;", v.Type, v.Name, w.variables[v.Name])
			w.variables[v.Name] = v.Name
		}
	}
	if each := w.job.Map.Each; each != nil {
		name := each.Name
		if !used[name] {
			name = w.taken.fresh(name)
		}
		w.variables[each.Name] = name
		w.open("for (String %s : %s)", name, w.code.each.Text)
	}
}

func (w *mapperWriter) writeEmission() {
	if w.code.where != nil {
		w.open("if (%s)", w.code.where.Text)
	}
	if w.code.stateful {
		w.add("// New objects each time, since the partitioner may keep them.")
		w.declareOutput("")
	}
	for i, f := range w.job.Map.Fields() {
		r, variable, index := w.key, w.outKey, i
		if i >= len(w.key.fields) {
			r, variable, index = w.value, w.outVal, i-len(w.key.fields)
		}
		value, plain := w.variables[strings.TrimSpace(f.Source())]
		if !plain {
			value = w.code.fields[i].Text
		}
		// Text mends a string by itself, and what is read from a file is whole.
		isElement := w.job.Map.Each != nil && strings.TrimSpace(f.Source()) == w.job.Map.Each.Name
		if r.isBean() && f.Type == column.String && (!plain || isElement) {
			value, w.mends = "stored("+value+")", true
		}
		w.paste(r.set(variable, index, value))
	}
	w.add("%s.write(%s, %s);", w.context, w.outKey, w.outVal)
}
