package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
)

// The IDs of the page's columns.
const (
	formColumn    = "column-form"
	resultsColumn = "column-results"
)

// jumpBar stays on screen where the columns stand one above the other, and tells whether the job failed out of sight.
func jumpBar(s *store.Store) app.UI {
	label, class := jumpResults, ""
	if result := s.Result(); result != nil && len(result.Problems) > 0 && !result.NeedsData() && s.Offer() == nil {
		label, class = jumpFailed, "failed"
	}
	if s.Offer() != nil {
		label = jumpOffer
	}
	return app.Nav().Class("jump").Aria("label", ui.T(jumpLabel)).Body(
		ui.Button(ui.T(jumpForm), func() { jumpTo(formColumn) }).ID("jump-form"),
		ui.Button(ui.T(label), func() { jumpTo(resultsColumn) }).ID("jump-results").Class(class),
	)
}

func jumpTo(id string) {
	column := app.Window().GetElementByID(id)
	column.Call("scrollIntoView")
	column.Call("focus", map[string]any{"preventScroll": true})
}
