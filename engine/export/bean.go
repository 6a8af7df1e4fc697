package export

import (
	"fmt"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/export/excerpt"
)

func (p *project) writeBeans() {
	if p.key.isBean() {
		c := p.newClass(p.key.class, "The map's output key. Hadoop sorts it by compareTo.",
			"implements WritableComparable<"+p.key.class+">")
		writeProperties(c, p.key)
		writeSerialisation(c, p.key)
		c.override("public int compareTo(%s other)", p.key.class)
		p.writeComparison(c, p.job.SortOrder(), "this", "other")
		c.close()
		p.writeObjectMethods(c, p.key)
	}
	if p.value.isBean() {
		c := p.newClass(p.value.class, "The map's output value.", "implements Writable")
		writeProperties(c, p.value)
		writeSerialisation(c, p.value)
		p.writeObjectMethods(c, p.value)
	}
}

func writeProperties(c *class, r *record) {
	for _, f := range r.fields {
		if f.Type == column.String {
			c.add(`public String %s = "";`, f.ident)
		} else {
			c.add("public %s %s;", f.Type, f.ident)
		}
		for _, other := range f.others {
			if !other.Method {
				c.add("/** The field above, as the partitioner knows it. */\npublic %s %s;", other.Type, other.Name)
			}
		}
	}
	for _, f := range r.fields {
		own := excerpt.Accessor{Name: f.getter, Method: true, Type: string(f.Type)}
		assignments := []string{fmt.Sprintf("this.%[1]s = %[1]s;", f.ident)}
		for _, accessor := range append([]excerpt.Accessor{own}, f.others...) {
			value := f.ident
			if accessor.Type == "Text" || strings.HasSuffix(accessor.Type, "Writable") {
				value = fmt.Sprintf("new %s(%s)", accessor.Type, value)
			}
			if !accessor.Method {
				assignments = append(assignments, fmt.Sprintf("this.%s = %s;", accessor.Name, value))
				continue
			}
			c.method("public %s %s()", accessor.Type, accessor.Name)
			c.add("return %s;", value)
			c.close()
		}
		c.method("public void %s(%s %s)", f.setter, f.Type, f.ident)
		c.paste(assignments...)
		c.close()
	}
}

func writeSerialisation(c *class, r *record) {
	taken := names{}
	for _, f := range r.fields {
		taken[f.ident] = true
	}
	out, in := taken.fresh("out"), taken.fresh("in")
	c.override("public void write(DataOutput %s) throws IOException", out)
	for _, f := range r.fields {
		if f.Type == column.String {
			c.add("Text.writeString(%s, %s);", out, f.ident)
		} else {
			c.add("%s.write%s(%s);", out, capitalised(string(f.Type)), f.ident)
		}
	}
	c.close()
	c.override("public void readFields(DataInput %s) throws IOException", in)
	for _, f := range r.fields {
		if f.Type == column.String {
			c.add("%s = Text.readString(%s);", f.ident, in)
		} else {
			c.add("%s = %s.read%s();", f.ident, in, capitalised(string(f.Type)))
		}
	}
	c.close()
}

func (p *project) writeObjectMethods(c *class, r *record) {
	var idents, equalities []string
	for _, f := range r.fields {
		mine, theirs := "this."+f.ident, "other."+f.ident
		idents = append(idents, f.ident)
		switch f.Type {
		case column.String:
			equalities = append(equalities, mine+".equals("+theirs+")")
		case column.Double:
			equalities = append(equalities, compare(f.Type, mine, theirs)+" == 0")
		default:
			equalities = append(equalities, mine+" == "+theirs)
		}
	}
	c.override("public boolean equals(Object object)")
	c.add(`
if (!(object instanceof %[1]s)) {
    return false;
}
%[1]s other = (%[1]s) object;
return %s;`, r.class, chain(equalities, "&&"))
	c.close()
	c.override("public int hashCode()")
	c.add("return Objects.hash(%s);", chain(idents, ""))
	c.close()
	c.override("public String toString()")
	c.add("return %s;", p.joined(idents))
	c.close()
}
