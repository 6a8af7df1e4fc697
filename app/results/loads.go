package results

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// listedStrays bounds the illegal partitions that are named under the chart.
const listedStrays = 6

// loads is the card of the load chart, with the ways to improve on it.
type loads struct {
	app.Compo
	store *store.Store

	// measure is the counter that the user chose to chart.
	measure string
}

func (c *loads) OnMount(app.Context) {
	c.store.Watch(c, store.ResultChanged|store.FindingsChanged|store.SweepToggled|store.SelectionChanged)
}

// measures lists what a run can chart, and returns the loads of the one chosen, or else of the first.
func (c *loads) measures(r *store.Result) (options []ui.Option, chosen string, values []int64) {
	offer := func(offered bool, counter, label string, loads []int64) {
		if offered {
			options = append(options, ui.Option{Value: counter, Label: label})
			if chosen == "" || counter == c.measure {
				chosen, values = counter, loads
			}
		}
	}
	loads, reduced := r.Summary.Loads, r.Succeeded() && !r.Summary.MapOnly
	offer(true, report.MapOutputRecords, ui.T(recordsUnit), loads.Load())
	offer(reduced && r.Form.Combine, report.ReduceInputRecords, ui.T(measureCombined), loads.ReduceInputRecords)
	offer(reduced, report.ReduceInputGroups, ui.T(measureGroups), loads.Groups)
	offer(reduced, report.ReduceOutputRecords, ui.T(measureRows), loads.OutputRecords)
	return options, chosen, values
}

func (c *loads) Render() app.UI {
	result := c.store.Result()
	if result == nil || len(result.Summary.Loads.MapOutputRecords) == 0 {
		return nothing()
	}
	options, chosen, values := c.measures(result)
	stopped := result.Summary.MapStopped || result.Summary.PartitionerStopped
	if stopped && len(result.Summary.Strays) == 0 && values[busiest(values)] == 0 {
		return nothing() // the very first record failed
	}
	ok, reduces, title := result.Succeeded(), !result.Summary.MapOnly, loadTitle
	switch {
	case stopped:
		title = stoppedTitle
	case !ok:
		title = headedTitle
	case !reduces:
		title = mapLoadTitle
	}
	offered := slices.ContainsFunc(result.Findings, func(f report.Finding) bool { return f.Balance })
	caption := strayList(result.Summary.Strays)
	if ok {
		caption = evenness(values)
	}
	return app.Section().ID("loads").Class("card").Body(
		app.Div().Class("card-head").Body(
			app.H2().Text(ui.Own(title)),
			when(len(options) > 1, func() app.UI {
				return &ui.Select{
					Value: chosen, Options: options, OnChange: func(measure string) { c.measure = measure },
					Attrs: ui.Attrs{"id": "load-measure", "aria-label": ui.T(measureLabel)},
				}
			}),
			caption,
		),
		chart{loads: values, strays: result.Summary.Strays, failed: !ok, selected: c.store.SelectedPartition() + 1}.render().OnClick(c.pick),
		app.Div().Class("actions").Body(
			ui.Button(ui.Own(tryCounts), c.store.ToggleSweep).ID("sweep-open").Class("small", "link").
				Aria("expanded", c.store.Advice().Sweeping).Hidden(!reduces),
			ui.Button(ui.T(pinResult), c.pin).ID("compare-pin").Class("small", "link").Title(ui.T(pinTitle)),
			ui.Button(ui.T(balance), c.store.Balance).ID("load-balance").Class("small", "link").Title(ui.T(balanceTitle)).
				Hidden(!ok || !reduces || len(values) < 2 || offered),
		),
	)
}

func (c *loads) pin() {
	c.store.Pin()
	c.store.With("#compare", scrollTo)
}

func (c *loads) pick(_ app.Context, event app.Event) {
	result := c.store.Result()
	_, _, values := c.measures(result)
	if partition, ok := clickedPartition(event, values); ok && result.Succeeded() {
		c.store.SelectPartition(partition)
	}
}

// strayList names the partitions that got records but do not exist.
func strayList(strays []report.Stray) app.UI {
	var named []string
	for _, stray := range strays[:min(len(strays), listedStrays)] {
		named = append(named, ui.T(strayItem, stray.Partition, stray.Records))
	}
	if len(strays) > listedStrays {
		named = append(named, "…")
	}
	return app.P().Class("evenness", "strays").Hidden(len(strays) == 0).Text(ui.T(noSuchPartitions, strings.Join(named, " · ")))
}
