package results

import (
	"path"
	"reflect"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// listedProblems bounds a list of problems. The form marks every one at its field.
	listedProblems = 10
	// sourceMargin is how many characters of a source line show on each side of the place at fault.
	sourceMargin = 80
)

// failure says why the job has no output.
func failure(s *store.Store) app.UI {
	result := s.Result()
	if title, text := awaited(result); title != (message.Text{}) {
		return app.Section().ID("awaited").Class("card", "marked", "info").Body(
			app.H2().Class("sign").Text(ui.Say(title)), app.P().Text(ui.Say(text)),
		)
	}
	if result == nil || len(result.Problems) == 0 {
		return nothing()
	}
	problems, title := result.Problems, cannotRun
	switch isProgram := result.Playground.Job.Program != nil; {
	case isProgram && !result.Started():
		title = programCannotRun
	case isProgram:
		title = programFailed
	case result.Mapped() || problems[0].Record != nil:
		title = jobFailed
	}
	return app.Section().ID("failure").Class("card", "marked", "error").Attr("role", "alert").Body(
		app.H2().Class("sign").Text(ui.T(title)),
		problemList(problems, func(problem *message.Problem) app.UI { return remedyOf(s, problem) }),
	)
}

// remedyOf gives a problem's buttons. The first problem also gets the finding that explains it, and that finding's fixes.
func remedyOf(s *store.Store, problem *message.Problem) app.UI {
	result, fixes := s.Result(), problem.Fixes
	parts := whereItFailed(s, problem)
	offersBalance := false
	for _, finding := range result.Findings {
		if finding.Severity == report.Error && problem == result.Problems[0] {
			fixes, offersBalance = slices.Concat(fixes, finding.Fixes), offersBalance || finding.Balance
			// The problem above shows its own record and line already.
			finding.Record = nil
			if reflect.DeepEqual(finding.Source, problem.Source) {
				finding.Source = nil
			}
			parts = append(parts, app.Div().DataSet("finding", finding.Title.Code).Body(
				app.H3().Text(ui.Say(finding.Title)), app.P().Text(ui.Say(finding.Detail)), evidence(s, finding),
			))
		}
	}
	actions := fixButtons(s, fixes)
	if offersBalance {
		actions = withBalance(s, actions, 0)
	}
	if unreadable(result) {
		start := ui.Button(ui.T(ui.NewJob), s.RequestOffer).Class("new-job", "primary")
		actions = append([]app.UI{start}, ui.Each(fixes, func(at int, _ message.Fix) app.UI { return fixButton(s, &fixes[at]) })...)
	}
	if place := problem.Source; place != nil && place.File != "" {
		show := ui.Button(ui.T(showLine, place.Line), func() { s.Reveal(store.Place{Source: place}) }, ui.Identity(place))
		actions = append(actions, show.Class("reveal"))
	} else if field := problem.Field; field != "" {
		reveal := ui.Button(ui.T(goToSetting), func() { s.Reveal(store.Place{Path: field, Source: problem.Source}) }, ui.Identity(problem))
		actions = append(actions, reveal.Class("reveal").Title(ui.SettingName(field)))
	} else if !result.Mapped() && problem.Record == nil {
		// Neither the job nor a line is at fault: the engine may have run out of memory.
		actions = append(actions, ui.Button(ui.T(runAgain), s.Run).Class("retry"))
	}
	return app.Div().Class("remedy").Body(append(parts, app.Div().Class("actions").Body(actions...))...)
}

// unreadable reports whether the job failed on the very first record or on the header, with no better fix than to skip
// the one or to pass over the other's names. The data is then most likely meant for another job.
func unreadable(r *store.Result) bool {
	fixes := r.Problems[0].Fixes
	if r.Summary.Counters[report.MapOutputRecords] > 0 || len(fixes) == 0 {
		return false
	}
	sets := func(fix message.Fix, path string, values ...any) bool {
		return slices.ContainsFunc(fix.Edits, func(edit message.Edit) bool { return edit.Path == path && slices.Contains(values, edit.Value) })
	}
	return r.Summary.MapStopped && sets(fixes[0], "input.badLines", "skip") ||
		sets(fixes[0], "input.header", true, false) && sets(fixes[len(fixes)-1], "input.header", false)
}

func fixButton(s *store.Store, fix *message.Fix) app.HTMLButton {
	// A fix's edits can change under the same label, so the handler's scope is the fix's address.
	return ui.Button(ui.Say(fix.Label), func() { applyFix(s, *fix) }, ui.Identity(fix)).Class("fix")
}

// fixButtons makes a button of each fix. The first is the one recommended.
func fixButtons(s *store.Store, fixes []message.Fix) []app.UI {
	return ui.Each(fixes, func(at int, _ message.Fix) app.UI {
		button := fixButton(s, &fixes[at])
		if at == 0 {
			button.Class("primary")
		}
		return button
	})
}

// applyFix takes a fix that was made for the result on show. It may not suit a job that has changed since.
func applyFix(s *store.Store, fix message.Fix) {
	if !s.Stale() {
		s.ApplyFix(fix)
	}
}

// problemList shows problems with their places. remedy, unless it is nil, gives what follows each one.
func problemList(problems message.Problems, remedy func(*message.Problem) app.UI) app.UI {
	items := ui.Each(problems[:min(len(problems), listedProblems)], func(_ int, problem *message.Problem) app.UI {
		text := app.P().Class("problem-text").Text(ui.Say(problem.Text))
		if problem.Text.Chinese == "" || problem.Text.Chinese == problem.Text.English {
			text.Class("mono") // Hadoop's or Java's own words
		}
		return app.Li().Body(
			text,
			when(problem.Source != nil, func() app.UI { return sourcePlace(problem) }),
			when(problem.Source == nil && problem.Record == nil && problem.Field != "", func() app.UI {
				return place(ui.T(settingLabel), app.Text(ui.SettingName(problem.Field)))
			}),
			when(problem.Record != nil, func() app.UI { return recordPlace(problem.Record) }),
			when(problem.Hint != message.Text{}, func() app.UI { return app.P().Text(ui.Say(problem.Hint)) }),
			when(remedy != nil, func() app.UI { return remedy(problem) }),
		)
	})
	if more := len(problems) - listedProblems; more > 0 {
		items = append(items, app.Li().Class("muted").Text(ui.T(andMore, more)))
	}
	return app.Ul().Class("problems").Body(items...)
}

func sourcePlace(problem *message.Problem) app.UI {

	where := ui.SettingName(problem.Field)
	if file := problem.Source.File; file != "" {
		where = path.Base(file)
	}
	label := ui.T(sourceLine, where, problem.Source.Line, problem.Source.Column)
	return place(label, marked(problem.Source)...)
}

// marked shows a line of source with the place at fault.
func marked(source *message.Source) []app.UI {
	before, at, after := splitSource(source)
	return []app.UI{app.Text(before), app.Mark().Text(at), app.Text(after)}
}

func recordPlace(record *message.Record) app.UI {
	if record.Line == 0 {
		return place(visible(record.File))
	}
	return place(ui.T(fileLine, visible(record.File), record.Line), app.Text(visible(record.Text)))
}

func place(label string, text ...app.UI) app.UI {
	return app.P().Class("place").Body(app.Span().Text(label), app.Code().Body(text...))
}
