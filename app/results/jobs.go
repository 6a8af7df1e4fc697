package results

import (
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// jobs lets the user choose among the jobs that a program submitted.
func jobs(s *store.Store) app.UI {
	result := s.Result()
	if result == nil || result.Program == nil || len(result.Program.Jobs) == 0 && len(result.Problems) > 0 {
		return nothing()
	}
	failed := 0
	buttons := ui.Each(result.Program.Jobs, func(at int, j report.Job) app.UI {
		label := ui.T(jobNumber, at+1)
		if j.Name != "" {
			label += " · " + visible(j.Name)
		}
		button := ui.Button(label, func() { s.SelectJob(at + 1) }, at).DataSet("job", at+1).Title("%s", label).
			Aria("pressed", at+1 == result.Selected)
		if len(j.Summary.Problems) > 0 {
			failed++
			button.Class("failed")
		}
		return button
	})
	tone, outcome := "good", ui.T(jobsRan, len(buttons))
	switch {
	case result.Outdated:
		tone, outcome = "warning", ui.T(fromBeforeMistake)
	case len(buttons) == 0:
		tone, outcome = "warning", ui.T(noJobRan)
	case failed > 0:
		tone, outcome = "error", ui.T(jobsFailed, failed, len(buttons))
	case len(result.Problems) > 0:
		tone = "warning"
	}
	return app.Section().ID("jobs").Body(
		app.Div().Class("segments").Role("group").Aria("label", ui.T(jobsLabel)).Hidden(len(buttons) == 0).Body(buttons...),
		app.P().Class("sign", tone).Text(outcome),
	)
}

// sourceLink leads to a place in a program's source.
func sourceLink(s *store.Store, place *message.Source) app.HTMLButton {
	label := ui.T(sourcePosition, strings.TrimSuffix(path.Base(place.File), ".java"), place.Line)
	return ui.Button(label, func() { s.Reveal(store.Place{Source: place}) }, ui.Identity(place)).Class("small", "link", "source-link")
}

// listedFrames bounds the calls that a failure lists.
const listedFrames = 8

// whereItFailed names the task that a program failed in, the record that it had, and the calls that were under way.
func whereItFailed(s *store.Store, problem *message.Problem) (parts []app.UI) {
	if task := problem.Task; task != nil {
		var record string
		if task.Key != "" {
			record = visible(task.Key) + " → " + visible(task.Value)
		}
		parts = append(parts, place(ui.T(inTask, taskName(task.Job, task.Reduce, task.Number)), app.Text(record)))
	}
	frames := ui.Each(problem.Stack[:min(len(problem.Stack), listedFrames)], func(_ int, frame message.Frame) app.UI {
		return app.Li().Body(app.Code().Text(frame.Method), when(frame.Source != nil, func() app.UI { return sourceLink(s, frame.Source) }))
	})
	if len(frames) > 0 {
		parts = append(parts, app.Ol().Class("frames").Aria("label", ui.T(framesLabel)).Body(frames...))
	}
	return parts
}

func taskName(job int, reduces bool, number int) string {
	if reduces {
		return ui.T(reduceTaskOf, job, number)
	}
	return ui.T(mapTaskOf, job, number)
}

// awaited says what a program lacks before it can run at all: its code, or its data. It is empty if it lacks neither.
func awaited(r *store.Result) (title, text message.Text) {
	switch {
	case r == nil || r.Playground.Job.Program == nil || r.Outdated:
	case r.Playground.IsBlankProgram():
		return noCodeTitle.With(), noCodeText.With()
	case r.NeedsData():
		var paths []string
		for _, binding := range r.Program.Bindings {
			paths = append(paths, binding.Path)
		}
		return noDataTitle.With(), programNeedsData.With(message.Clip(strings.Join(paths, ", ")))
	}
	return title, text
}

// withoutJob reports whether a result is that of a program which submitted no job, and so has no stages to show.
func withoutJob(r *store.Result) bool {
	return r != nil && r.Playground.Job.Program != nil && r.Job() == nil
}
