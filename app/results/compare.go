package results

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/lessons"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// compare sets pinned jobs beside the present one, all run on the present data.
type compare struct {
	app.Compo
	store *store.Store

	question store.Question
	// outcomes holds the worker's last answers, by the pinned job.
	outcomes map[*job.Job]*report.Comparison
}

func (c *compare) OnMount(app.Context) {
	c.store.Watch(c, store.ResultChanged|store.PinsChanged)
	c.store.Listen(c, store.ResultChanged|store.PinsChanged, c.refresh)
}

func (c *compare) shown() bool {
	result := c.store.Result()
	return len(c.store.Advice().Pins) > 0 && result != nil && len(result.Summary.Loads.MapOutputRecords) > 0
}

func (c *compare) refresh() {
	if !c.shown() {
		c.question.Drop()
		return
	}
	var jobs []*job.Job
	for _, p := range c.store.Advice().Pins {
		jobs = append(jobs, p.Job)
	}
	store.Inquire(c.store, &c.question, protocol.Compare, jobs, func(answer store.Answer[[]report.Comparison]) {
		c.outcomes = map[*job.Job]*report.Comparison{}
		for at, j := range jobs {
			c.outcomes[j] = &report.Comparison{Problems: answer.Problems}
			if at < len(answer.Value) {
				c.outcomes[j] = &answer.Value[at]
			}
		}
		c.Update()
	})
}

func (c *compare) Render() app.UI {
	if !c.shown() {
		return nothing()
	}
	result := c.store.Result()
	now := &report.Comparison{Loads: result.Summary.Loads.Load(), Problems: result.Summary.Problems}
	pins, top := c.store.Advice().Pins, slices.Max(now.Loads)
	for _, p := range pins {
		if outcome := c.outcomes[p.Job]; outcome != nil && len(outcome.Loads) > 0 {
			top = max(top, slices.Max(outcome.Loads))
		}
	}
	sides := ui.Each(pins, func(_ int, p lessons.Pin) app.UI { return c.pinnedSide(p, top) })
	sides = append(sides, app.Li().Class("side", "now").Body(
		app.Div().Class("card-head").Body(app.H3().Text(ui.T(nowName))),
		sideBody(c.describe(result.Playground.Job), now, top),
	))
	return app.Section().ID("compare").Class("card").Aria("busy", c.question.Waiting()).Body(
		app.Div().Class("card-head").Body(app.H2().Text(ui.T(compareTitle)), app.P().Class("muted").Text(ui.T(compareHint))),
		app.Ul().Class("sides").Body(sides...),
	)
}

func (c *compare) pinnedSide(p lessons.Pin, top int64) app.UI {
	restore := func() { c.store.Edit("", func(j *job.Job) { *j = *p.Job.Clone() }) }
	unpin := func() {
		c.store.Unpin(p.Job)
		c.store.Focus("#compare-pin")
	}
	var moved string
	outcome := c.outcomes[p.Job]
	switch {
	case outcome == nil:
		moved = ui.T(running)
	case len(outcome.Problems) > 0 || !c.store.Result().Succeeded():
		moved = ui.T(notCompared)
	case outcome.SharedKeys > 0:
		moved = ui.T(keysMoved, outcome.MovedKeys, outcome.SharedKeys, decimal(100*float64(outcome.MovedKeys)/float64(outcome.SharedKeys)))
	default:
		moved = ui.T(noSharedKeys)
	}
	return app.Li().Class("side").Body(
		app.Div().Class("card-head").Body(
			app.H3().Text(ui.Say(p.Label)),
			ui.Button(ui.T(usePin), restore, ui.Identity(p.Job)).Class("small", "link", "use-pin").Aria("label", ui.T(usePinLabel, p.Label)),
			ui.IconButton("close", ui.T(unpinLabel, p.Label), unpin, ui.Identity(p.Job)).Class("small", "quiet", "unpin"),
		),
		sideBody(c.describe(p.Job), cmp.Or(outcome, &report.Comparison{}), top),
		app.P().Class("moved").Text(moved),
	)
}

func sideBody(described string, outcome *report.Comparison, top int64) app.UI {
	failed, drawn := len(outcome.Problems) > 0, len(outcome.Loads) > 0
	return app.Div().Body(
		app.P().Class("muted", "side-job").Title(described).Text(described),
		when(drawn, func() app.UI { return chart{loads: outcome.Loads, failed: failed, top: top}.render() }),
		when(drawn && !failed, func() app.UI { return evenness(outcome.Loads) }),
		when(failed, func() app.UI { return app.P().Class("side-failure").Text(ui.T(sideFails, outcome.Problems[0].Text)) }),
	)
}

// describe tells a job's partitioning from another's, in the job file's words.
func (c *compare) describe(j *job.Job) string {
	p, reducers, kind := j.Partition, j.Reducers, string(j.PartitionKind())
	if ran := c.store.Result().Job(); ran != nil && j.Program != nil {
		override := j.Program.OverrideFor(c.store.Result().Selected)
		p, reducers = job.Or(override.Partition, job.Partition{}), job.Or(override.Reducers, ran.ReducersInCode)
		kind = cmp.Or(string(p.Kind), ui.T(asInTheCode))
	}
	text := ui.T(p.Kind.Unit().Of(reducerCount), reducers) + " · " + kind
	if detail := cmp.Or(p.By, p.Options, p.Source); detail != "" {
		text += " · " + message.Clip(detail)
	}
	return text
}
