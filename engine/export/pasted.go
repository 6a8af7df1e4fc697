package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/form/bind"
	"shuffleboard/engine/java/syntax"
)

const (
	adapterClass      = "JobPartitioner"
	hadoopPartitioner = "org.apache.hadoop.mapreduce.Partitioner"
	reflectionUtils   = "org.apache.hadoop.util.ReflectionUtils"
)

// pasted is a Java partitioner, fitted to the names that the rest of the project leaves free.
type pasted struct {
	excerpt.Excerpt
	// alone is set for a class that Hadoop can use as it is, in a file of its own.
	alone bool
	// configured is set for a class that Hadoop would give a Configuration.
	configured bool
}

// adoptNames gives the beans the names that the partitioner knows them by. Where the project needs such a name for
// something else, it is the partitioner's text that changes.
func (p *project) adoptNames(taken names) {
	code := &pasted{Excerpt: *p.code.partition}
	for name := range strings.FieldsSeq(library + " Context " + adapterClass) {
		taken[syntax.SimpleName(name)] = true
	}
	inPaste := mentions(code.source())
	code.Classes = slices.Clone(code.Classes)
	adopt := func(r *record, name string) {
		switch {
		case !r.isBean() || name == r.class:
		case r.reads == nil && name != "" && isFreeClassName(name, taken):
			r.class, taken[name] = name, true
		default:
			if r.reads == nil {
				r.class = inPaste.fresh(r.class)
			}
			code.Text = renamed(code.Text, name, r.class)
			for i, class := range code.Classes {
				code.Classes[i] = renamed(class, name, r.class)
			}
		}
	}
	adopt(p.key, code.Key.Bean)
	adopt(p.value, code.Value.Bean)
	code.configured = code.OldAPI || inPaste["setConf"] || inPaste["Configured"]
	code.alone = len(code.Classes) == 1 && code.Text == "" && isFreeClassName(code.Class, taken) && !code.configured &&
		code.Key.Pasted == "" && code.Value.Pasted == "" && !code.Key.Null && !code.Value.Null
	p.pasted = code
}

func (code *pasted) source() string { return code.Text + "\n" + strings.Join(code.Classes, "\n") }

// hides reports whether the paste has a class of its own under the simple name of another.
func (code *pasted) hides(qualified string) bool {
	class, previous := syntax.SimpleName(qualified), ""
	for _, name := range identifiers(code.source()) {
		if name == class && slices.Contains([]string{"class", "interface", "enum", "record"}, previous) {
			return true
		}
		previous = name
	}
	return slices.ContainsFunc(code.Imports, func(name string) bool { return syntax.SimpleName(name) == class && name != qualified })
}

// spell returns the shortest name by which a class is known beside the paste.
func (code *pasted) spell(qualified string) string {
	if code.hides(qualified) {
		return qualified
	}
	return syntax.SimpleName(qualified)
}

// overridesAsItIs reports whether a pasted method has the very signature that Hadoop calls, and only that.
func (p *project) overridesAsItIs() bool {
	var words []string
	for _, name := range identifiers(p.pasted.Text) {
		words = append(words, name)
	}
	at := slices.Index(words, "getPartition") - 2
	if at < 0 || at+8 > len(words) || slices.Contains(words, "throws") || slices.Contains(words, "class") || at > 0 && words[at-1] == "static" {
		return false
	}
	signature := []string{"public", "int", "getPartition", p.key.class, words[at+4], p.value.class, words[at+6], "int"}
	return slices.Equal(words[at:at+8], signature) && !p.pasted.hides(hadoopPartitioner)
}

// isFreeClassName reports whether a class can have a file of its own, on any file system.
func isFreeClassName(name string, taken names) bool {
	for other := range taken {
		if other == capitalised(other) && strings.EqualFold(other, name) {
			return false
		}
	}
	return name == capitalised(name) && !strings.ContainsFunc(name, func(r rune) bool { return r == '.' || r > '~' })
}

// renamed returns source with one identifier in place of another.
func renamed(source, from, to string) string {
	var out strings.Builder
	copied := 0
	for at, name := range identifiers(source) {
		if name == from {
			out.WriteString(source[copied:at] + to)
			copied = at + len(name)
		}
	}
	return out.String() + source[copied:]
}

func (p *project) writePasted() *class {
	const doc = "The playground's partitioner."
	switch code := p.pasted; {
	case code == nil:
		return &class{name: adapterClass}
	case code.Form == bind.ExpressionForm:
		c := p.newPartitioner(adapterClass, doc)
		c.add("return %s;", p.partitionCode(c))
		return c
	case code.Form == bind.BodyForm:
		c := p.newPartitioner(adapterClass, doc)
		c.paste(p.partitionCode(c))
		return c
	case code.Form == bind.MethodForm && p.overridesAsItIs():
		c := p.newClass(adapterClass, doc, p.extendsPartitioner())
		p.include(c, &code.Excerpt)
		c.paste(code.Text)
		return c
	case code.alone:
		c := &class{name: code.Class, doc: doc}
		p.classes = append(p.classes, c)
		p.include(c, &code.Excerpt)
		c.paste("public " + code.shortened(code.Classes[0]))
		return c
	default:
		return p.writeAdapter()
	}
}

// shortened returns a class with the superclass that package java has spelled out under its usual name.
func (code *pasted) shortened(class string) string {
	for _, super := range []string{hadoopPartitioner, "org.apache.hadoop.mapreduce.lib.partition.HashPartitioner"} {
		if header, body, _ := strings.Cut(class, "{"); strings.Contains(header, super) {
			return strings.Replace(header, super, code.spell(super), 1) + "{" + body
		}
	}
	return class
}

// writeAdapter nests the paste in a partitioner that calls it, where its names hide nothing from the other classes.
func (p *project) writeAdapter() *class {
	code := p.pasted
	taken := mentions(code.source())
	key, value := code.spell(p.key.qualified()), code.spell(p.value.qualified())
	supertypes := fmt.Sprintf("extends %s<%s, %s>", code.spell(hadoopPartitioner), key, value)
	if code.configured {
		supertypes += " implements " + code.spell("org.apache.hadoop.conf.Configurable")
	}
	c := p.newClass(taken.fresh(adapterClass), "Runs the pasted partitioner, which is nested in it.", supertypes)
	p.include(c, &code.Excerpt)

	// Members that stood outside any class get one.
	holder, inner, prefix := "", code.Class, ""
	if code.Text != "" {
		holder = taken.fresh("Pasted")
		prefix = holder + "."
		inner = strings.TrimSuffix(prefix+code.Class, ".")
	}
	if code.configured {
		p.writeSettings(c, inner)
	} else {
		c.add("private final %[1]s pasted = %s.newInstance(%[1]s.class, null);", inner, code.spell(reflectionUtils))
	}
	c.method("@%s\npublic int getPartition(%s key, %s value, int numPartitions)", code.spell("java.lang.Override"), key, value)
	arguments := []string{p.key.as(code.Key, prefix, "key"), p.value.as(code.Value, prefix, "value"), "numPartitions"}
	c.add("return pasted.getPartition(%s);", chain(arguments, ""))
	c.close()
	if holder != "" {
		c.method("static class %s", holder)
		c.paste(code.Text)
	}
	for _, class := range code.Classes {
		c.member("static " + class)
	}
	return c
}

// writeSettings keeps the job's conf out of Hadoop's own, where a stranger could name classes and JVM options.
func (p *project) writeSettings(c *class, inner string) {
	code, conf := p.pasted, p.job.Partition.Conf
	if len(conf) > maxSettings {
		p.refuse("partition.conf", tooManyConstants.With(maxSettings))
	}
	configuration, override := code.spell("org.apache.hadoop.conf.Configuration"), code.spell("java.lang.Override")
	c.add("private %s conf;\nprivate %s pasted;", configuration, inner)
	c.method("/** Adds the playground's settings to a copy, so that they reach only the partitioner. */\n@%s\npublic void setConf(%s job)",
		override, configuration)
	c.add("conf = new %s(job);", code.spell("org.apache.hadoop.mapred.JobConf"))
	for _, name := range slices.Sorted(maps.Keys(conf)) {
		if !slices.Contains([]string{"mapreduce.job.reduces", "mapred.reduce.tasks"}, name) { // The driver sets the count.
			c.add("conf.set(%s, %s);", p.literal(name, "partition.conf"), p.setting(conf[name], "partition.conf"))
		}
	}
	c.add("pasted = %s.newInstance(%s.class, conf);", code.spell(reflectionUtils), inner)
	c.close()
	c.method("@%s\npublic %s getConf()", override, configuration)
	c.add("return conf;")
	c.close()
}

// as returns the record held in key or value as getPartition takes it. prefix leads to the pasted classes.
func (r *record) as(parameter excerpt.Parameter, prefix, variable string) string {
	if parameter.Null {
		return "null"
	}
	if parameter.Pasted == "" {
		return variable
	}
	values := make([]string, len(r.fields))
	for i := range r.fields {
		values[i] = r.get(variable, i)
	}
	return fmt.Sprintf("%s%s.%sFromFields(%s)", prefix, parameter.Pasted, variable, strings.Join(values, ", "))
}
