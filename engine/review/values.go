package review

import (
	"fmt"
	"slices"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/message"
	"shuffleboard/engine/program"
	"shuffleboard/engine/report"
)

const writableUtils = "org.apache.hadoop.io.WritableUtils"

// secondIteration finds a loop over a reducer's values that began after they had run out.
func (r *reviewer) secondIteration() {
	note, m := r.secondLoop(r.Outcome.Notes)
	if m == nil {
		return
	}
	// The fix adds lines, so the places of the new run's notes cannot be read against the old code.
	cured := func(tried *run) bool { return len(tried.Outcome.Notes.Of(program.IteratedAgain)) == 0 }
	finding := report.Finding{Title: secondLoopTitle.With(), Detail: secondLoopDetail.With(message.Quote(note.Texts[0])), Job: note.Job, Source: note.Source}
	// One iterator runs out just the same over a list.
	if note.Kind == program.IteratedAgain {
		finding.Fixes = r.working(cured, r.copyingValues(m.class.method("reduce"))...)
	}
	r.add(finding)
}

// secondLoop returns the first note that stands for a second loop, and its method. Code that asks one iterator twice
// whether it has more need not be looping, and a loop that breaks off is meant to be taken up again.
func (r *reviewer) secondLoop(notes program.Notes) (program.Note, *method) {
	for _, note := range slices.Concat(notes.Of(program.IteratedAgain), notes.Of(program.AskedAgain)) {
		m := r.classes.methodAt(note.Source)
		if m == nil {
			continue
		}
		atLoop, afterLoop, resumes := false, false, false
		for _, n := range m.nodes() {
			if n.Kind != syntax.ForEach && (n.Kind != syntax.For || !slices.ContainsFunc(n.Kids[1].All(), func(n *node) bool { return isCall(n, "hasNext") })) {
				continue
			}
			if covers(n.Kids[1].Span, note.Source) {
				atLoop = true
			} else if lastLine(n.Span) <= note.Source.Line {
				afterLoop, resumes = true, resumes || breaksOff(n)
			}
		}
		if !resumes && (note.Kind == program.IteratedAgain || atLoop && afterLoop) {
			return note, m
		}
	}
	return program.Note{}, nil
}

// breaksOff reports whether a loop has a break of its own, and not only those of switches and loops within it.
func breaksOff(loop *node) bool {
	return slices.ContainsFunc(loop.Kids, func(kid *node) bool {
		return kid != nil && (kid.Kind == syntax.Break ||
			!slices.Contains([]syntax.Kind{syntax.Switch, syntax.For, syntax.ForEach, syntax.Do}, kid.Kind) && breaksOff(kid))
	})
}

// copyingValues makes a reduce method of the new API begin by copying its values to a list of the same name.
func (r *reviewer) copyingValues(m *method) []message.Fix {
	if m == nil || len(m.Params) != 3 || len(m.Params[1].Type.Args) != 1 {
		return nil
	}
	u, values := m.class.unit, m.Params[1]
	element, once, each := values.Type.Args[0].Source(), m.freeName(values.Text+"Once"), m.freeName("each")
	return []message.Fix{r.edit(copyValuesFirst.With(), u,
		u.importing("java.util.ArrayList", "java.util.List", writableUtils),
		change{values.Mark, once},
		m.atStart(
			fmt.Sprintf("List<%s> %s = new ArrayList<>();", element, values.Text),
			fmt.Sprintf("for (%s %s : %s) {", element, each, once),
			fmt.Sprintf("\t%s.add(%s);", values.Text, m.copyOf(each)),
			"}",
		),
	)}
}

// copyOf returns Java for a copy of a Writable, in a map or reduce method.
func (m *method) copyOf(expression string) string {
	configuration := "new org.apache.hadoop.conf.Configuration()"
	if len(m.Params) == 3 {
		configuration = m.Params[2].Text + ".getConfiguration()"
	}
	return "WritableUtils.clone(" + expression + ", " + configuration + ")"
}

// keptReusedObject runs the program with a new object for each key and value, which only code that keeps one can tell.
func (r *reviewer) keptReusedObject(base *run) {
	fresh := r.rerun(base, program.Experiment{FreshObjects: true})
	difference, differs := compare(base, fresh, false)
	if !differs {
		return
	}
	finding := report.Finding{Title: keptTitle.With(), Detail: twoSentences.With(keptDetail.With(), outcome(fresh)), Difference: difference}
	for _, m := range r.taskMethods("reduce", "map") {
		kept := m.keptObjects()
		if len(kept) == 0 {
			continue
		}
		u := m.class.unit
		changes := []change{u.importing(writableUtils)}
		for _, n := range kept {
			changes = append(changes, change{n.Span, m.copyOf(n.Source())})
		}
		cured := func(tried *run) bool {
			_, differs := compare(tried, fresh, false)
			return base != r.run || !differs
		}
		fixes := r.working(cured, r.edit(keepACopy.With(m.copyOf(kept[0].Source())), u, changes...))
		if finding.Source == nil || fixes != nil {
			finding.Source, finding.Fixes = kept[0].Place(), fixes
		}
		if fixes != nil {
			break
		}
	}
	// A readFields that adds to what its object held gives another output with new objects too.
	if finding.Source != nil || !r.has(mismatchTitle, 0) {
		r.add(finding)
	}
}

// keptObjects returns the places where a map or reduce method stores an object that Hadoop handed it: as the value of
// an assignment, or in a collection or a new object of its own.
func (m *method) keptObjects() (kept []*node) {
	if len(m.Params) < 3 {
		return nil
	}
	values := m.Params[1].Text
	handed := []string{m.Params[0].Text}
	if m.Name == "map" {
		handed = append(handed, values)
	}
	isHanded := func(n *node) bool {
		return n != nil && (n.Kind == syntax.Name && slices.Contains(handed, n.Text) ||
			m.Name == "reduce" && isCall(n, "next") && len(n.Kids) == 1 && n.Kids[0] != nil && mentions(n.Kids[0].All(), values))
	}
	for _, n := range m.nodes() {
		var stored []*node
		switch {
		case n.Kind == syntax.ForEach && isName(n.Kids[1], values):
			handed = append(handed, n.Kids[0].Text)
		case n.Kind == syntax.Declare && len(n.Kids) > 0:
			stored = n.Kids[:1]
		case n.Kind == syntax.Assign && n.Text == "":
			stored = n.Kids[1:]
		case isCall(n, "add", "addFirst", "addLast", "offer", "push", "put", "putIfAbsent", "merge"):
			stored = n.Kids[1:]
		case n.Kind == syntax.New && n.Type.Name != "Text":
			stored = n.Kids[1:]
		}
		for _, candidate := range stored {
			if isHanded(candidate) {
				kept = append(kept, candidate)
			}
		}
	}
	return kept
}
