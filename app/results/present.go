package results

import (
	"cmp"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// presenter is the bar at the top of a presentation. web/css/46-present.css hides the rest of the page meanwhile.
type presenter struct {
	app.Compo
	store *store.Store
}

func (c *presenter) OnMount(app.Context) {
	c.store.Watch(c, store.ViewChanged|store.JobChanged|store.ResultChanged)
	c.store.Listen(c, store.ViewChanged, func() {
		browser.Root().Call("toggleAttribute", "data-presenting", c.store.View().Presenting)
		browser.Root().Call("setAttribute", "data-view-shown", string(c.store.View().Name))
		if !c.store.View().Presenting && browser.Document().Get("fullscreenElement").Truthy() {
			ignore(browser.Document().Call("exitFullscreen"))
		}
	})
	// A setting or a line of code cannot be shown while the form is hidden.
	c.store.Listen(c, store.Revealed, func() {
		if c.store.View().Presenting {
			c.store.Present(false)
		}
	})
	// The window hears of a key last, so whatever has the focus may take it first.
	browser.Listen(app.Window(), "keydown", c.key)
	// In full screen the browser keeps Esc for itself.
	browser.Listen(browser.Document(), "fullscreenchange", func(app.Value) {
		if c.store.View().Presenting && !browser.Document().Get("fullscreenElement").Truthy() {
			c.leave()
		}
	})
}

// present begins a presentation, in full screen where the browser allows that.
func present(s *store.Store) {
	s.Present(true)
	if browser.Document().Get("fullscreenEnabled").Truthy() {
		ignore(browser.Root().Call("requestFullscreen"))
	}
	s.Focus("#present-bar h2")
}

// ignore lets a promise fail quietly. A presentation works in a window too.
func ignore(promise app.Value) { browser.Await(promise, func(app.Value, bool) {}) }

func (c *presenter) leave() {
	c.store.Present(false)
	c.store.Focus("#present")
}

func (c *presenter) Render() app.UI {
	s := c.store
	if !s.View().Presenting {
		return nothing()
	}
	count := s.Form().Reducers
	step := func(icon string, label message.Template, by int, possible bool) app.UI {
		return ui.IconButton(icon, ui.Own(label), func() { c.addReducers(by) }, by).ID("present-"+icon).Class("quiet").Aria("disabled", !possible)
	}
	return app.Section().ID("present-bar").Aria("label", ui.T(presentLabel)).Body(
		app.H2().TabIndex(-1).Text(message.Clip(cmp.Or(s.Playground().Title(), ui.T(untitledJob)))),
		viewSwitch(s),
		app.Div().Class("present-count").Body(
			app.Span().Text(ui.Own(presentReducers)),
			app.Div().Class("stepper").Body(
				step("less", presentFewer, -1, count > 0),
				app.Output().ID("present-reducers").Text(count),
				step("more", presentMore, 1, count < job.MaxReducers),
			),
		),
		ui.Button(ui.T(leaveLabel), c.leave).ID("present-leave"),
	)
}

func (c *presenter) addReducers(by int) {
	c.store.EditForm("reducers", func(j *job.Job) { j.Reducers = min(max(j.Reducers+by, 0), job.MaxReducers) })
}

func (c *presenter) key(event app.Value) {
	s := c.store
	if !s.View().Presenting || !ui.IsPlainKey(event) {
		return
	}
	onTables := s.View().Name == job.TablesView
	switch key := event.Get("key").String(); {
	case key == "Escape" && s.Trace() != nil:
		s.CloseTrace()
	case key == "Escape":
		c.leave()
	case key == "+", key == "=", key == "ArrowUp":
		c.addReducers(1)
	case key == "-", key == "ArrowDown":
		c.addReducers(-1)
	case onTables && (key == "ArrowRight" || key == "PageDown"):
		c.turnStage(1)
	case onTables && (key == "ArrowLeft" || key == "PageUp"):
		c.turnStage(-1)
	default:
		return
	}
	event.Call("preventDefault")
}

// turnStage shows the next stage that has tables, or the one before.
func (c *presenter) turnStage(by int) {
	for at := slices.Index(report.Stages, c.store.Selection().Stage) + by; at >= 0 && at < len(report.Stages); at += by {
		if absent, _ := absence(c.store.Result(), report.Stages[at]); absent == "" {
			c.store.SelectStage(report.Stages[at])
			return
		}
	}
}
