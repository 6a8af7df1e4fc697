package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// change replaces a span of a unit with other text. The text's line breaks are plain line feeds.
type change struct {
	at   syntax.Span
	text string
}

func insertAt(offset int32, text string) change {
	return change{syntax.Span{Start: offset, End: offset}, text}
}

// edit makes the fix that changes one unit's file in places that do not overlap.
func (r *reviewer) edit(label message.Text, u *unit, changes ...change) message.Fix {
	text := r.Job.Program.Files[u.FileIndex].Text
	lineBreak := "\n"
	if strings.Contains(text, "\r\n") {
		lineBreak = "\r\n"
	}
	slices.SortStableFunc(changes, func(a, b change) int { return cmp.Compare(a.at.Start, b.at.Start) })
	for _, c := range slices.Backward(changes) {
		text = text[:c.at.Start] + strings.ReplaceAll(c.text, "\n", lineBreak) + text[c.at.End:]
	}
	return message.Set(label, fmt.Sprintf("program.files[%d].text", u.FileIndex), text)
}

// indentAt returns the spaces and tabs that begin the line of an offset.
func (u *unit) indentAt(offset int32) string {
	line := u.Text[strings.LastIndexByte(u.Text[:offset], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// linesBefore inserts lines before the code at an offset, indented as that is. A tab in them is one level more.
func (u *unit) linesBefore(offset int32, lines ...string) change {
	indent := u.indentAt(offset)
	text := strings.Join(lines, "\n"+indent) + "\n" + indent
	if !strings.Contains(indent, "\t") {
		text = strings.ReplaceAll(text, "\t", "    ")
	}
	return insertAt(offset, strings.ReplaceAll(text, "\n"+indent+"\n", "\n\n"))
}

// atStart inserts statements before a method's first one.
func (m *method) atStart(lines ...string) change {
	u := m.class.unit
	return u.linesBefore(m.Code.Tokens()[1].Start, lines...)
}

// addMember inserts a member before a class's first method.
func (c *class) addMember(lines ...string) change {
	return c.unit.linesBefore(c.methods[0].span().Start, append(lines, "")...)
}

func (u *unit) imports(class string) bool {
	wildcard := strings.TrimSuffix(class, simpleName(class)) + "*"
	return slices.ContainsFunc(u.Imports, func(i syntax.Import) bool { return i.Path == class || i.Path == wildcard })
}

// importing adds the imports that a unit lacks. One with no imports at all needs none.
func (u *unit) importing(paths ...string) change {
	tokens := u.All().Tokens()
	at := slices.IndexFunc(tokens, func(t syntax.Token) bool { return t.Text == "import" })
	var lines []string
	for _, path := range paths {
		if !u.imports(path) {
			lines = append(lines, "import "+path+";")
		}
	}
	if at < 0 || lines == nil {
		return change{}
	}
	return u.linesBefore(tokens[at].Start, lines...)
}

// freeName returns name, with a number after it if the method uses it already.
func (m *method) freeName(name string) string {
	return job.Numbered(name, func(name string) bool {
		return slices.ContainsFunc(m.tokens(), func(t syntax.Token) bool { return t.Text == name })
	})
}

// setter is a statement of the driver such as job.setMapperClass(M.class).
type setter struct {
	method *method
	call   *node
}

// setters returns the statements that call a method of a variable with one class literal, those of main's class first.
func (r *reviewer) setters() (found []*setter) {
	for _, c := range r.classes {
		var own []*setter
		for _, m := range c.methods {
			for _, n := range m.nodes() {
				if n.Kind != syntax.Evaluate || n.Kids[0].Kind != syntax.Call {
					continue
				}
				if call := n.Kids[0]; len(call.Kids) == 2 && call.Kids[0] != nil && call.Kids[1].Kind == syntax.ClassLiteral {
					own = append(own, &setter{m, call})
				}
			}
		}
		if c.Name == simpleName(r.program.Main) {
			found = append(own, found...)
		} else {
			found = append(found, own...)
		}
	}
	return found
}

func (s *setter) receiver() string { return s.call.Kids[0].Source() }

// settingClass returns the fix that makes the driver call a job's method with a class, or nothing.
func (r *reviewer) settingClass(j *report.Job, method, className string) []message.Fix {
	return r.settingClasses(j, setClass.With(method, simpleName(className)), [2]string{method, className})
}

// settingClasses is settingClass for several pairs of a method and a class. It changes a call if there is one, and
// otherwise adds it beside the line that gives that job its mapper or reducer.
func (r *reviewer) settingClasses(j *report.Job, label message.Text, calls ...[2]string) []message.Fix {
	setters := r.setters()
	anchor := first(setters, func(s *setter) bool {
		return s.gives("setMapperClass", j.Roles[report.MapperRole]) || s.gives("setReducerClass", j.Roles[report.ReducerRole])
	})
	if anchor == nil {
		return nil
	}
	u := anchor.method.class.unit
	var changes []change
	for _, call := range calls {
		text := fmt.Sprintf("%s.%s(%s.class)", anchor.receiver(), call[0], r.nameFrom(anchor.method.class, call[1]))
		existing := first(setters, func(s *setter) bool {
			return s.method == anchor.method && s.receiver() == anchor.receiver() && s.call.Text == call[0]
		})
		if existing != nil {
			changes = append(changes, change{existing.call.Span, text})
		} else {
			changes = append(changes, u.linesBefore(anchor.call.Start, text+";"))
		}
	}
	return []message.Fix{r.edit(label, u, changes...)}
}

func (s *setter) gives(method string, class report.Class) bool {
	return s.call.Text == method && simpleName(s.call.Kids[1].Type.Name) == class.Name
}

// combinerSetter returns the statement that gives a job its combiner, or nil.
func (r *reviewer) combinerSetter(j *report.Job) *setter {
	return first(r.setters(), func(s *setter) bool { return s.gives("setCombinerClass", j.Roles[report.CombinerRole]) })
}

// droppingCombiner returns the fix that makes that statement a comment, or nothing.
func (r *reviewer) droppingCombiner(j *report.Job) []message.Fix {
	s := r.combinerSetter(j)
	if s == nil {
		return nil
	}
	u := s.method.class.unit
	end := s.call.End + int32(strings.IndexByte(u.Text[s.call.End:], ';')) + 1
	return []message.Fix{r.edit(dropCombiner.With(), u, insertAt(s.call.Start, "/* "), insertAt(end, " */"))}
}

// nameFrom returns what code in one class must write for the class with a binary name.
func (r *reviewer) nameFrom(user *class, name string) string {
	target := r.classes.named(name)
	if target == nil {
		if user.unit.imports(name) || len(user.unit.Imports) == 0 {
			return simpleName(name)
		}
		return strings.ReplaceAll(name, "$", ".")
	}
	for around := user; around != nil; around = around.outer {
		if target.outer == around {
			return target.Name
		}
	}
	if target.unit.Package == user.unit.Package {
		name = strings.TrimPrefix(name, user.unit.Package+".")
	}
	return strings.ReplaceAll(name, "$", ".")
}
