package results

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// chosen returns the remedy that the user chose if it is still offered, or else the first, or nil.
func (c *keys) chosen() *report.Remedy {
	list := c.workload.Remedies
	if len(list) == 0 {
		return nil
	}
	return &list[max(slices.IndexFunc(list, func(r report.Remedy) bool { return r.Kind == c.remedy }), 0)]
}

func (c *keys) remedies(chosen *report.Remedy) app.UI {
	choices := ui.Each(c.workload.Remedies, func(_ int, remedy report.Remedy) app.UI {
		choose := func() {
			c.remedy = remedy.Kind
			c.Update()
		}
		return ui.Button("", choose, remedy.Kind).Class("remedy").DataSet("remedy", string(remedy.Kind)).Aria("pressed", remedy.Kind == chosen.Kind).Body(
			app.Span().Body(app.Span().Text(ui.Say(remedy.Title)), app.Small().Text(ui.Say(remedy.Detail))),
			app.Strong().Text(c.amount(slices.Max(remedy.Loads))),
		)
	})
	return app.Div().ID("remedies").Class("card").Body(
		app.H2().Text(ui.T(remediesTitle)),
		app.P().ID("verdict").Text(visible(ui.Say(c.workload.Verdict))),
		app.Div().Body(choices...),
		app.Div().Class("card-head").Hidden(chosen == nil).Body(
			ui.Button(ui.T(applyRemedy), c.apply).ID("remedy-apply").Class("small").Hidden(chosen == nil || chosen.Fix == nil),
			app.P().Class("muted").Text(ui.Own(busiestNow, c.amount(slices.Max(c.workload.Loads)))),
		),
	)
}

// apply makes the chosen remedy's fix, unless that was worked out for an earlier job.
func (c *keys) apply() {
	if remedy := c.chosen(); remedy != nil && remedy.Fix != nil && !c.store.Stale() && !c.question.Waiting() {
		c.store.ApplyFix(*remedy.Fix)
	}
}

func (c *keys) recipes(remedy *report.Remedy) app.UI {
	if remedy == nil || len(remedy.Recipes) == 0 {
		return nothing()
	}
	shown := remedy.Recipes[max(slices.IndexFunc(remedy.Recipes, func(r report.Recipe) bool { return r.Name == c.recipe }), 0)]
	languages := ui.Each(remedy.Recipes, func(_ int, recipe report.Recipe) app.UI {
		return ui.Button(recipe.Name, func() {
			c.recipe = recipe.Name
			c.Update()
		}, recipe.Name).Aria("pressed", recipe.Name == shown.Name)
	})
	return app.Div().ID("recipes").Class("card").Body(
		app.Div().Class("card-head").Body(
			app.H2().Text(ui.T(recipesTitle)),
			app.Div().Class("segments").Body(languages...),
			&ui.CopyButton{Label: ui.T(copyText), Text: shown.Code, ID: "recipe-copy", Class: "small"},
		),
		app.Pre().TabIndex(0).Text(shown.Code),
	)
}
