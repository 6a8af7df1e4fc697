// Package results shows a run: its stages, loads, findings and tables, and the exported Java project.
//
// Each part of the panel is a component that talks to the store, and never to another part. Every part is
// always rendered, hidden if it has nothing to say, because go-app matches children by position.
package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/starter"
	"shuffleboard/app/store"
	"shuffleboard/engine/job"
)

// Panel is the page's right column.
type Panel struct {
	app.Compo
	Store *store.Store
}

// OnMount starts each new playground at the top of the column.
func (p *Panel) OnMount(app.Context) {
	p.Store.Listen(p, store.ResultChanged|store.OfferChanged|store.ViewChanged, p.Update)
	p.Store.Listen(p, store.Opened, func() {
		if p.Store.Result() != nil { // scrolling forces a layout, which would hold up the first run
			p.JSValue().Get("parentElement").Set("scrollTop", 0)
		}
	})
}

// Render lays out the parts.
func (p *Panel) Render() app.UI {
	s := p.Store
	return app.Div().ID("results-panel").Body(
		&presenter{store: s},
		s.Watching(progress, store.StatusChanged),
		s.Watching(intro, store.JobChanged|store.DataChanged), &starter.Panel{Store: s},
		app.Div().Class("results-body").Hidden(covered(s)).DataSet("keys", showsKeys(s)).
			DataSet("outdated", s.Result() != nil && s.Result().Outdated).Body(
			s.Watching(jobs, store.ResultChanged),
			s.Watching(stageStrip, store.ResultChanged|store.SelectionChanged|store.ViewChanged),
			s.Watching(failure, store.ResultChanged|store.FindingsChanged),
			&loads{store: s},
			s.Watching(findings, store.ResultChanged|store.FindingsChanged|store.ViewChanged),
			&sweep{store: s}, &compare{store: s},
			s.Watching(viewer, store.ResultChanged|store.ViewChanged),
			s.Watching(counters, store.ResultChanged),
			&trace{store: s},
		),
	)
}

// covered reports whether an offer for new data takes the place of a failure, or may be about to.
func covered(s *store.Store) bool {
	if offer := s.Offer(); offer != nil {
		return offer.Covers
	}
	return s.Judging() && !s.Stale() && !s.Result().Succeeded()
}

// showsKeys reports whether the Keys view is on show with a chart of its own, which then takes the load chart's place.
func showsKeys(s *store.Store) bool {
	return s.View().Name == job.KeysView && s.Result().Succeeded() && !s.Result().Summary.MapOnly
}

// nothing stands for a part that has nothing to say.
func nothing() app.UI { return app.Section().Hidden(true) }

// when keeps a place among its siblings for an element that is not always shown.
func when(shown bool, element func() app.UI) app.UI {
	if !shown {
		return app.Span().Hidden(true)
	}
	return element()
}
