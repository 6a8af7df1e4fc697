package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/flow"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// view is a way to show a result. Its component is a section whose first child, a toolbar, stands beside the switch.
type view struct {
	name      job.ViewName
	label     message.Template
	component func(*store.Store) app.UI
}

var views = []view{
	{job.TablesView, tablesName, func(s *store.Store) app.UI { return &tables{store: s} }},
	{job.FlowView, flow.Name, func(s *store.Store) app.UI { return &flow.View{Store: s} }},
	{job.KeysView, keysName, func(s *store.Store) app.UI { return &keys{store: s} }},
}

// viewer holds every view, of which one is on show, and the switch between them.
func viewer(s *store.Store) app.UI {
	parts := ui.Each(views, func(_ int, v view) app.UI {
		return app.Div().Class("view").Hidden(v.name != s.View().Name).Body(v.component(s))
	})
	bar := app.Div().Class("view-bar").Body(
		viewSwitch(s),
		ui.Button("", func() { present(s) }).ID("present").Title(ui.Own(presentHint)).Body(ui.Icon("present"), app.Text(ui.T(presentLabel))),
	)
	return app.Div().ID("views").Hidden(s.Result() == nil || withoutJob(s.Result())).Body(append([]app.UI{bar}, parts...)...)
}

func viewSwitch(s *store.Store) app.UI {
	return app.Div().Class("segments").Role("group").Aria("label", ui.T(viewsLabel)).Body(ui.Each(views, func(_ int, v view) app.UI {
		show := func() {
			s.ShowView(v.name)
			if v.name == job.TablesView {
				s.With("#tables tr[aria-current], .table-card.target", scrollTo)
			}
		}
		return ui.Button(ui.T(v.label), show, v.name).DataSet("view", string(v.name)).Aria("pressed", v.name == s.View().Name)
	})...)
}
