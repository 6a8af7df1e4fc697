package source

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/message"
	"shuffleboard/engine/spell"
)

const (
	mainPath = "program.main"
	// maxOffered bounds how many main classes a problem lists and offers.
	maxOffered = 50
)

// Mains returns the qualified names of the classes that have a main method.
func (c *Code) Mains() []string {
	var names []string
	for _, class := range c.Classes {
		if class.HasMain {
			names = append(names, class.Name)
		}
	}
	return names
}

// Main returns the class to run. The name asked for may be empty, or lack its package and the classes around it.
// The error is a *message.Problem. It also refuses a post whose driver sets classes that the post leaves out.
func (c *Code) Main(asked string) (Class, error) {
	if len(c.Classes) == 0 && (len(c.Units) == 0 || len(c.Listings) > 0) {
		return Class{}, &message.Problem{Text: noCode.With(), Field: "program.files"}
	}
	asked = strings.ReplaceAll(strings.TrimSuffix(asked, ".java"), "$", ".")
	mains := c.Mains()
	if len(mains) == 0 {
		return Class{}, c.noMain()
	}
	matches := slices.DeleteFunc(slices.Clone(mains), func(name string) bool {
		return asked != "" && !strings.HasSuffix("."+name, "."+asked)
	})
	if slices.Contains(matches, asked) {
		matches = []string{asked}
	}
	slices.Sort(matches)
	switch matches = slices.Compact(matches); len(matches) {
	case 0:
		if nearest := spell.Nearest(asked, mains); nearest != "" {
			mains = []string{nearest}
		}
		return Class{}, chooseAmong(noSuchMain.With(message.Clip(asked)), mains)
	case 1:
		main := c.Classes[slices.IndexFunc(c.Classes, func(class Class) bool { return class.HasMain && class.Name == matches[0] })]
		return main, cmp.Or(c.checkUnique(main), c.checkComplete(main))
	}
	return Class{}, chooseAmong(severalMains.With(len(matches)), matches)
}

// checkUnique refuses a main class that another folder declares differently, since its name cannot say which is meant.
func (c *Code) checkUnique(main Class) error {
	file := c.Units[main.Unit].File
	for _, other := range c.Classes {
		otherFile := c.Units[other.Unit].File
		if other.HasMain && other.Name == main.Name && path.Dir(otherFile) != path.Dir(file) && c.Text(other) != c.Text(main) {
			return &message.Problem{Text: mainTwice.With(message.Clip(main.Name), file, otherFile), Field: "program.files"}
		}
	}
	return nil
}

func chooseAmong(text message.Text, names []string) *message.Problem {
	problem := &message.Problem{Text: text, Field: mainPath}
	for _, name := range names[:min(len(names), maxOffered)] {
		problem.Fixes = append(problem.Fixes, message.Set(runClass.With(name), mainPath, name))
	}
	return problem
}

// noMain explains code without a main method. A mistake of syntax, such as an unclosed comment, may be hiding one.
func (c *Code) noMain() *message.Problem {
	for index, unit := range c.Units {
		if at := strings.Index(unit.Text, "void main"); at >= 0 {
			return c.problemAt(index, syntax.Span{Start: int32(at), End: int32(at + len("void main"))}, mainOutOfPlace.With())
		}
	}
	return &message.Problem{Text: noMain.With(), Hint: c.offerPartitioner(), Field: "program.files"}
}

// checkComplete names the classes that a post's driver gives its jobs, but that the post does not show.
func (c *Code) checkComplete(main Class) error {
	unit := c.Units[main.Unit]
	if !slices.ContainsFunc(c.Listings, func(l Listing) bool { return l.File == unit.File }) {
		return nil
	}
	known := map[string]bool{}
	for _, class := range c.Classes {
		known[class.SimpleName()] = true
	}
	var missing []string
	var first syntax.Span
	for at := cursorAt(unit.Text, 0); at.Kind != syntax.End && at.Start < main.Span.End; {
		switch {
		case at.accept("import"):
			name := at.name()
			known[syntax.SimpleName(name)] = known[syntax.SimpleName(name)] || strings.HasPrefix(name, "org.apache.hadoop.")
		case at.Start > main.Span.Start && at.accept("setMapperClass", "setReducerClass", "setCombinerClass", "setPartitionerClass") && at.accept("("):
			start := at.Start
			name := at.name()
			simple := syntax.SimpleName(name)
			if at.is("class") && !known[simple] && !slices.Contains(hadoopsOwn, simple) && !strings.HasPrefix(name, "org.apache.") {
				if missing == nil {
					first = syntax.Span{Start: start, End: start + int32(len(name))}
				}
				missing, known[simple] = append(missing, name), true
			}
		default:
			at.next()
		}
	}
	if missing == nil {
		return nil
	}
	problem := c.problemAt(main.Unit, first, classesLeftOut.With(len(missing), message.Clip(strings.Join(missing, ", "))))
	problem.Hint = c.offerPartitioner()
	return problem
}

func (c *Code) offerPartitioner() message.Text {
	var names []string
	for _, class := range c.Partitioners() {
		names = append(names, class.SimpleName())
	}
	if names == nil {
		return message.Text{}
	}
	return partitionerInForm.With(message.Clip(strings.Join(names, ", ")))
}

// problemAt places a problem in a unit, and shows the line as the user has it.
func (c *Code) problemAt(unit int, at syntax.Span, text message.Text) *message.Problem {
	index := c.Units[unit].FileIndex
	problem := (&syntax.Error{Span: c.inUsersText(unit, at), Text: text}).Problem()
	problem.Field = fmt.Sprintf("program.files[%d].text", index)
	return problem
}

// inUsersText moves a span of a unit to the text that the user has, where it has the same offsets.
func (c *Code) inUsersText(unit int, at syntax.Span) syntax.Span {
	file := c.files[c.Units[unit].FileIndex]
	at.File = &syntax.File{Name: file.Name, Text: file.Text}
	return at
}
