package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/source"
)

// maxComparisons is how many fields of split points one getPartition can compare a key with.
const maxComparisons = 2_000

// overriding is what puts a form's partitioner into a program.
type overriding struct {
	statements []string
	// file holds the partitioner. It is nil for one of Hadoop's own.
	file *job.SourceFile
}

// writeOverride writes the partitioner of standIn, the form that is nearest to a program's job, for the program's own
// classes of key and value. A new class goes into the package of the statement that submits the job.
func writeOverride(standIn *job.Job, recording *plan.Recording, code *source.Code, at source.Submission) (overriding, error) {
	packageName, declared := code.Units[at.Unit].Package, declaredNames(code)
	p, err := newOverrideProject(standIn, recording, packageName)
	if err != nil {
		return overriding{}, err
	}
	p.oldAPI = at.OldAPI
	switch standIn.PartitionKind() {
	case job.TotalOrder:
		p.configure("job.setPartitionerClass(%s.class);", p.writeRanges(recording.Sort).name)
	case job.Java:
		p.adoptNames(maps.Clone(declared))
		p.pasted.alone = false // Nested in an adapter, its names clash with none of the program's.
		fallthrough
	default:
		p.writePartitioner()
	}
	var written overriding
	for _, c := range p.classes {
		name := job.Numbered(c.name, func(name string) bool { return declared[name] })
		for i := range p.statements {
			p.statements[i] = renamed(p.statements[i], c.name, name)
		}
		for _, class := range []string{recording.KeyClass, recording.ValueClass} {
			if qualifier(class) != packageName && syntax.SimpleName(class) == nameIn(packageName, class) {
				c.imports = append(c.imports, class)
			}
		}
		written.file = &job.SourceFile{Name: name + ".java", Text: renamed(c.source(packageName), c.name, name)}
		if strings.Contains(written.file.Text, unreadableField) {
			return overriding{}, &message.Problem{Text: needsGetters.With(strings.Join(p.unreadable(written.file.Text), ", "))}
		}
	}
	for _, statement := range p.statements {
		written.statements = append(written.statements, inProgram(statement, at))
	}
	if len(p.problems) > 0 {
		return overriding{}, p.problems
	}
	return written, nil
}

// unreadableField begins the name that stands in the code for a field that no other class can read.
const unreadableField = "$unreadable$"

func newOverrideProject(standIn *job.Job, recording *plan.Recording, packageName string) (*project, error) {
	code := &checked{}
	if problems := code.checkPartition(standIn); len(problems) > 0 {
		return nil, problems
	}
	used := job.Or(code.partition, excerpt.Excerpt{})
	p := &project{
		job: standIn, code: code,
		key: newRecord(standIn.Map.Key, "", used.Key.Accessors), value: newRecord(standIn.Map.Value, "", used.Value.Accessors),
	}
	reads := slices.Clone(recording.Reads)
	for i, f := range standIn.Map.Fields() {
		if reads[i] == "" {
			reads[i] = unreadableField + f.Name + "$"
		}
	}
	p.key.class, p.key.reads = nameIn(packageName, recording.KeyClass), reads[:len(standIn.Map.Key)]
	p.value.class, p.value.reads = nameIn(packageName, recording.ValueClass), reads[len(standIn.Map.Key):]
	return p, nil
}

// unreadable names the fields that a partitioner's source needs and cannot read.
func (p *project) unreadable(text string) (fields []string) {
	for _, f := range p.job.Map.Fields() {
		if strings.Contains(text, unreadableField+f.Name+"$") {
			fields = append(fields, f.Name)
		}
	}
	return fields
}

// nameIn returns how a file of a package names a class. One of Hadoop's has its simple name, and needs an import.
func nameIn(packageName, class string) string {
	if strings.HasPrefix(class, "org.apache.hadoop.io.") {
		return syntax.SimpleName(class)
	}
	return strings.TrimPrefix(class, packageName+".")
}

// inProgram fits a statement of a generated driver to a program: to its variable, its API, and imports that stay as they are.
func inProgram(statement string, at source.Submission) string {
	home := "org.apache.hadoop.mapreduce.lib.partition."
	if at.OldAPI {
		home, statement = "org.apache.hadoop.mapred.lib.", strings.Replace(statement, "job.getConfiguration()", "job", 1)
	}
	for _, class := range []string{"HashPartitioner", "KeyFieldBasedPartitioner", "BinaryPartitioner"} {
		statement = renamed(statement, class, home+class)
	}
	return renamed(statement, "job", at.Job)
}

// writeRanges writes a total order as comparisons, so that the program needs no file of split points.
func (p *project) writeRanges(sort []order.Key) *class {
	c := p.newPartitioner("RangePartitioner", "Gives each partition a range of keys, so that the part files are in order one after another.")
	points := p.job.Partition.SplitPoints
	// The points go by the order that the comparator is known to have. The stand-in's may only have been observed.
	p.job.Sort = nil
	for _, key := range sort {
		p.job.Sort = append(p.job.Sort, job.Order{Field: p.key.fields[key.Column].Name, Descending: key.Descending})
	}
	if len(points)*len(sort) > maxComparisons {
		p.refuse("partition.splitPoints", tooManyConstants.With(maxComparisons))
	}
	for i, point := range points {
		var values []string
		for _, key := range sort {
			value := point[slices.Index(p.job.SplitFields(point), key.Column)]
			values = append(values, p.constant(p.key.fields[key.Column].Type, value.Text, job.Element("partition.splitPoints", i)))
		}
		c.add("if (isBefore(key, %s)) {\n    return %d;\n}", chain(values, ""), i)
	}
	c.add("return %d;", len(points))
	c.close()

	var parameters []string
	for i, key := range sort {
		parameters = append(parameters, fmt.Sprintf("%s point%d", p.key.fields[key.Column].Type, i+1))
	}
	c.method("private static boolean isBefore(%s key, %s)", p.key.class, chain(parameters, ""))
	c.add("int order = 0;")
	for i, key := range sort {
		of, left, right := p.key.fields[key.Column].Type, p.key.get("key", key.Column), fmt.Sprint("point", i+1)
		if key.Descending {
			left, right = right, left
		}
		if of == column.String && !key.UTF16 {
			left, right = "new Text("+left+")", "new Text("+right+")"
		}
		c.add("if (order == 0) {\n    order = %s;\n}", compare(of, left, right))
	}
	c.add("return order < 0;")
	return c
}

// declaredNames returns the simple names of a program's classes.
func declaredNames(code *source.Code) names {
	declared := names{}
	for _, class := range code.Classes {
		declared[class.SimpleName()] = true
	}
	return declared
}
