package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
)

// notices shows the store's notices in a corner.
func notices(s *store.Store) app.UI {
	cards := ui.Each(s.Notices(), func(_ int, notice store.Notice) app.UI {
		code := notice.Title.Code
		actions := ui.Each(notice.Actions, func(at int, action store.Action) app.UI {
			return ui.Button(ui.Say(action.Label), func() { s.Act(code, at) }, code, at).Class("small")
		})
		return app.Div().Class("notice", "notice-"+string(notice.Severity)).DataSet("notice", code).Body(
			app.Div().Class("notice-text").Body(
				app.Strong().Text(ui.Say(notice.Title)), app.P().Text(ui.Say(notice.Detail)),
				app.Div().Class("button-row").Hidden(len(actions) == 0).Body(actions...),
			),
			ui.IconButton("close", ui.T(dismiss), func() { s.Dismiss(code) }, code).Class("quiet", "small"),
		)
	})
	return app.Div().Class("notices").Role("alert").Body(cards...)
}
