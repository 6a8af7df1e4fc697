package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// progress floats over the panel once its result has been stale for a moment.
func progress(s *store.Store) app.UI {
	status := s.Status()
	words, button := ui.T(running), ui.Button(ui.T(cancel), s.Cancel).ID("cancel")
	bar := app.Progress().Aria("label", ui.T(running)).Hidden(status.Cancelled)
	if stage := status.Progress.Stage; stage != "" {
		words = ui.T(runningStage, wordsOf(stage).name.With(), int(status.Progress.Fraction*100))
		bar.Value(status.Progress.Fraction)
	}
	if status.Cancelled {
		words, button = ui.T(cancelled), ui.Button(ui.T(runAgain), s.Run).ID("run-again")
	}
	return app.Div().Class("progress-anchor").Body(
		app.Div().ID("progress").Class("card").Hidden(!status.Noticed).Body(
			app.Span().Text(words),
			bar,
			button.Class("small"),
		),
		app.P().Class("visually-hidden").Attr("role", "status").Text(announcement(s)),
	)
}

// announcement tells a screen reader how the last run ended. A failure announces itself.
func announcement(s *store.Store) string {
	result := s.Result()
	switch {
	case s.Status().Cancelled:
		return ui.T(cancelled)
	case result.Succeeded():
		loads := result.Summary.Loads.MapOutputRecords
		return ui.Own(announced, result.Summary.Counters[report.MapOutputRecords], len(loads))
	default:
		return ""
	}
}
