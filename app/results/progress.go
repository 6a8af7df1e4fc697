package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// progress floats over the panel once its result has been stale for a moment.
type progress struct {
	app.Compo
	store *store.Store
}

func (p *progress) OnMount(app.Context) { p.store.Watch(p, store.StatusChanged) }

func (p *progress) Render() app.UI {
	status := p.store.Status()
	words, button := ui.T(running), ui.Button(ui.T(cancel), p.store.Cancel).ID("cancel")
	bar := app.Progress().Aria("label", ui.T(running)).Hidden(status.Cancelled)
	if stage := status.Progress.Stage; stage != "" {
		words = ui.T(runningStage, wordsOf(stage).name.With(), int(status.Progress.Fraction*100))
		bar.Value(status.Progress.Fraction)
	}
	if status.Cancelled {
		words, button = ui.T(cancelled), ui.Button(ui.T(runAgain), p.store.Run).ID("run-again")
	}
	return app.Div().Class("progress-anchor").Body(
		app.Div().ID("progress").Class("card").Hidden(!status.Noticed).Body(
			app.Span().Text(words),
			bar,
			button.Class("small"),
		),
		app.P().Class("visually-hidden").Attr("role", "status").Text(p.announcement()),
	)
}

// announcement tells a screen reader how the last run ended. A failure announces itself.
func (p *progress) announcement() string {
	result := p.store.Result()
	switch {
	case p.store.Status().Cancelled:
		return ui.T(cancelled)
	case result.Succeeded():
		loads := result.Summary.Loads.MapOutputRecords
		return ui.Own(announced, result.Summary.Counters[report.MapOutputRecords], len(loads))
	default:
		return ""
	}
}
