package results

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// counters lists Hadoop's counters, under Hadoop's names.
func counters(s *store.Store) app.UI {
	result := s.Result()
	if !result.Mapped() {
		return nothing()
	}
	counter := func(name string, count int64) app.UI {
		return app.Div().DataSet("counter", name).Body(app.Dt().Text(name), app.Dd().Text(message.Count(count)))
	}
	// A program's job has more counters than those of the stages, which come first.
	names := slices.Clone(report.CounterNames)
	for _, name := range slices.Sorted(maps.Keys(result.Summary.Counters)) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	var hadoops, own []app.UI
	for _, name := range names {
		if count, ok := result.Summary.Counters[name]; ok {
			hadoops = append(hadoops, counter(name, count))
		}
	}
	if ran := result.Job(); ran != nil {
		own = ui.Each(ran.UserCounters, func(_ int, c report.Counter) app.UI { return counter(visible(c.Group+" · "+c.Name), c.Value) })
	}
	return app.Section().ID("counters").Class("card").Body(
		app.H2().Text(ui.T(countersTitle)), app.Dl().Body(hadoops...),
		when(len(own) > 0, func() app.UI {
			return app.Div().ID("own-counters").Body(app.H3().Text(ui.T(ownCounters)), app.Dl().Body(own...))
		}),
	)
}
