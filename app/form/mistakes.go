package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/editor"
	"shuffleboard/app/javatext"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
)

// maxMistakes is how many mistakes are spelled out in one place.
const maxMistakes = 3

// within reports whether path is the setting outer, or a part of it.
func within(path, outer string) bool {
	rest, found := strings.CutPrefix(path, outer)
	return found && (rest == "" || rest[0] == '.' || rest[0] == '[')
}

// blames reports whether a problem is about a control: about its setting, or about the row of a list that holds it.
func blames(p *message.Problem, path string) bool {
	return within(p.Field, path) || strings.HasSuffix(p.Field, "]") && within(path, p.Field)
}

// problemsIn returns the problems of one section. Text that the job could not take comes first.
func (f *form) problemsIn(section string) (problems message.Problems) {
	if d := f.draft; f.drafting(d.path) && d.unusable != usable && sectionOf(d.path) == section {
		problems = append(problems, &message.Problem{Field: d.path, Text: d.unusable})
	}
	if f.offering() && !f.open[dataSection] {
		return problems
	}
	for _, p := range f.summary().Problems {
		if sectionOf(p.Field) == section || section == dataSection && isAboutAFile(p) {
			problems = append(problems, p)
		}
	}
	return problems
}

// isAboutAFile reports whether a problem is with a file as a whole, and no setting can mend it.
func isAboutAFile(p *message.Problem) bool {
	return p.Field == "" && p.Record != nil && p.Record.Line == 0
}

func (f *form) mistakeID(p *message.Problem) string {
	return "mistake-" + sectionOf(p.Field) + "-" + strconv.Itoa(slices.Index(f.problems, p))
}

// mistakes shows the problems of some settings, to stand under their controls.
func (f *form) mistakes(paths ...string) app.UI {
	var shown []app.UI
	var rest message.Problems
	for _, p := range f.unshown {
		if len(shown) < maxMistakes && slices.ContainsFunc(paths, func(path string) bool { return within(p.Field, path) }) {
			shown = append(shown, f.mistake(p, p.Field == sourcePath))
		} else {
			rest = append(rest, p)
		}
	}
	f.unshown = rest
	return group(shown...)
}

// leftoverMistakes shows the problems whose controls are closed, or on another page of their list.
func (f *form) leftoverMistakes() app.UI {
	var shown []app.UI
	for _, p := range f.unshown[:min(len(f.unshown), maxMistakes)] {
		shown = append(shown, f.mistake(p, p.Field != ""))
	}
	if more := len(f.unshown) - maxMistakes; more > 0 {
		shown = append(shown, hint(ui.T(moreMistakes, more)))
	}
	return group(shown...)
}

// mistake spells out a problem. If it is far from its place, a button leads there.
func (f *form) mistake(p *message.Problem, far bool) app.UI {
	var buttons []app.UI
	for i, fix := range p.Fixes {
		buttons = append(buttons, ui.Button(ui.Say(fix.Label), func() { f.takeFix(p, i) }, ui.Identity(p), i).Class("small", "fix"))
	}
	if far {
		label := ui.T(showMistake)
		if p.Source != nil && p.Field == sourcePath {
			label = ui.T(goToLine, p.Source.Line)
		}
		buttons = append(buttons, ui.Button(label, func() { f.revealPlace(store.Place{Path: p.Field, Source: p.Source}) }, ui.Identity(p)).Class("small", "quiet", "go"))
	}
	var source app.UI
	if p.Source != nil && p.Field != sourcePath {
		place := *p.Source
		place.Line = 1
		source = &editor.Line{Spans: javatext.Lines(place.Text, 0, 1, []message.Source{place})[0]}
	}
	advice := ui.If(p.Hint != message.Text{}, hint(ui.Say(p.Hint)))
	return app.Div().ID(f.mistakeID(p)).Class("mistake").DataSet("mistake", p.Field).Body(
		app.P().Class("mistake-text").Text(ui.Say(p.Text)), source, recordOf(p), advice, group(buttons...).Class("buttons"),
	)
}

// takeFix applies a fix, unless the job has changed since it was worked out.
func (f *form) takeFix(p *message.Problem, fix int) {
	if !f.store.Stale() {
		f.store.ApplyFix(p.Fixes[fix])
		if section := sectionOf(p.Field); f.open[section] || section == partitionSection { // its controls are on show
			f.reveal(p.Field)
		}
	}
}

// recordOf shows the line of the input that a problem is about, if there is one.
func recordOf(p *message.Problem) app.UI {
	if p.Record == nil {
		return nil
	}
	place := p.Record.File
	if p.Record.Line > 0 {
		place = ui.T(fileAndLine, p.Record.File, p.Record.Line)
	}
	return app.P().Class("record").Body(app.Span().Class("muted").Text(place+" "), app.Code().Text(p.Record.Text))
}
