package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// sweepWidth is how many reducer counts are tried at once.
const sweepWidth = 64

// sweep charts how the job would fare with other numbers of reducers.
type sweep struct {
	app.Compo
	store *store.Store

	// from is the least count tried.
	from     int
	question store.Question
	trials   []report.Trial
	problems message.Problems
}

func (c *sweep) OnMount(app.Context) {
	c.store.Watch(c, 0)
	c.store.Listen(c, store.SweepToggled, c.toggled)
	c.store.Listen(c, store.ResultChanged, func() {
		if reducers := c.store.Form().Reducers; reducers < c.from || reducers >= c.from+sweepWidth {
			c.from = sweepAround(reducers)
		}
		c.try(c.from)
	})
}

// sweepAround returns where a sweep that shows a count begins: at 1 if that will do.
func sweepAround(reducers int) int {
	if reducers <= sweepWidth {
		return 1
	}
	return reducers - sweepWidth/2
}

func (c *sweep) toggled() {
	c.trials, c.problems = nil, nil
	c.try(sweepAround(c.store.Form().Reducers))
	if c.store.Advice().Sweeping {
		c.store.With("#sweep", scrollTo)
	} else {
		c.store.Focus("#sweep-open")
	}
}

func (c *sweep) shown() bool {
	result := c.store.Result()
	return c.store.Advice().Sweeping && result.Mapped() && !result.Summary.MapOnly
}

func (c *sweep) try(from int) {
	c.from = min(max(from, 1), job.MaxReducers-sweepWidth+1)
	c.Update()
	if !c.shown() {
		c.question.Drop()
		return
	}
	request := protocol.SweepRequest{From: c.from, To: c.from + sweepWidth - 1}
	store.Inquire(c.store, &c.question, protocol.Sweep, request, func(answer store.Answer[[]report.Trial]) {
		c.trials, c.problems = answer.Value, answer.Problems
		c.Update()
	})
}

func (c *sweep) Render() app.UI {
	if !c.shown() {
		return nothing()
	}
	top := 1.0
	for _, trial := range c.trials {
		if !trial.Fails {
			top = max(top, trial.Skew)
		}
	}
	current := c.store.Result().Form.Reducers
	inRange := len(c.trials) > 0 && c.trials[0].Reducers <= current && current <= c.trials[len(c.trials)-1].Reducers
	buttons := ui.Each(c.trials, func(at int, trial report.Trial) app.UI {
		return trialButton(trial, top).Aria("pressed", trial.Reducers == current).
			TabIndex(tabStop(trial.Reducers == current || !inRange && at == 0))
	})
	last := c.from + sweepWidth - 1
	return app.Section().ID("sweep").Class("card").Aria("busy", c.question.Waiting()).Body(
		app.Div().Class("card-head").Body(
			app.H2().Text(ui.Own(sweepTitle, c.from, last)),
			pageButton("previous", ui.Own(fewerReducers), c.from > 1).OnClick(func(app.Context, app.Event) { c.try(c.from - sweepWidth) }),
			pageButton("next", ui.Own(moreReducers), last < job.MaxReducers).OnClick(func(app.Context, app.Event) { c.try(c.from + sweepWidth) }),
			app.P().Class("legend").Body(
				app.Span().Class("legend-skew").Text(ui.T(sweepSkewLegend, decimal(top))),
				app.Span().Class("legend-empty").Text(ui.Own(sweepEmptyLegend)),
				app.Span().Text(ui.T(sweepFailsLegend)),
			),
			ui.IconButton("close", ui.T(closeSweep), c.store.ToggleSweep).Class("small", "quiet"),
		),
		app.Div().Class("trials").Attr("role", "group").Aria("label", ui.Own(sweepTitle, c.from, last)).
			OnClick(c.take).OnKeyDown(c.move).Body(buttons...),
		when(len(c.problems) > 0, func() app.UI { return problemList(c.problems, nil) }),
		app.P().Class("muted", "sweep-hint").Text(ui.T(sweepHint)),
	)
}

// trialButton draws busiest ÷ mean upwards, and the share of empty partitions downwards.
func trialButton(trial report.Trial, top float64) app.HTMLButton {
	label, skew, mark, empty := ui.Own(trialFails, trial.Reducers), 0.0, "✕", 0.0
	if !trial.Fails {
		label = ui.Own(trialOutcome, trial.Reducers, decimal(trial.Skew), trial.Empty)
		skew, mark, empty = trial.Skew/top, "", float64(trial.Empty)/float64(trial.Reducers)
	}
	if empty > 0 {
		empty = max(empty, 0.08)
	}
	digits := ""
	if trial.Reducers > 99 {
		digits = "long"
	}
	return app.Button().Type("button").Class("trial", digits).DataSet("reducers", trial.Reducers).Aria("label", label).Body(
		upright(skew, mark),
		svg("svg").Body(svg("rect").Attr("width", "100%").Attr("height", percent(empty))),
		app.Span().Text(trial.Reducers),
	)
}

func (c *sweep) take(_ app.Context, event app.Event) {
	if trial := closest(event, ".trial"); trial.Truthy() {
		c.store.EditForm("", func(j *job.Job) { j.Reducers = dataInt(trial, "reducers") })
	}
}

func (c *sweep) move(_ app.Context, event app.Event) {
	rove(event, event.Get("target"), "ArrowLeft", "ArrowRight")
}
