// Package app is the page's frame: the header, its dialogs, and the room for the form and the results.
package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/form"
	"shuffleboard/app/results"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
)

// Page is the root component. go-app renders it after every event anywhere, so it holds little but other components.
type Page struct {
	app.Compo
	store   *store.Store
	session *session
}

// New makes the page, in the language that web/boot.js chose.
func New() *Page {
	ui.SetLanguage(message.Language(browser.Root().Get("lang").String()))
	s := store.New()
	return &Page{store: s, session: newSession(s)}
}

// OnMount opens the first playground.
func (p *Page) OnMount(ctx app.Context) {
	p.store.Attach(ctx)
	p.store.Watch(p, store.Opened)
	p.session.start(p)
	listenForShortcuts(p.store)
	listenForDrops(p.store)
	listenForPastes(p.store)
	keepFocusNear(p.store, p)
	actOnce(p.store)
	if !p.store.Embedded {
		installWhenIdle(p.store, p)
	}
}

// Render lays out the page.
func (p *Page) Render() app.UI {
	var top app.UI = &header{Session: p.session}
	if p.store.Embedded {
		top = &embedBar{Store: p.store}
	}
	kind := "form"
	if p.store.Program() != nil {
		kind = "program"
	}
	return app.Div().Class("page").DataSet("ready", p.store.Ready()).DataSet("kind", kind).Body(
		top,
		p.store.Watching(jumpBar, store.ResultChanged|store.OfferChanged),
		app.Main().Class("columns").Body(
			app.Div().Class("column-form").ID(formColumn).TabIndex(-1).Body(&form.Panel{Store: p.store}, &results.Console{Store: p.store}),
			&divider{Store: p.store},
			app.Div().Class("column-results").ID(resultsColumn).TabIndex(-1).Body(&results.Panel{Store: p.store}),
		),
		p.store.Watching(notices, store.NoticesChanged),
		app.Div().Class("drop-hint").Aria("hidden", true).Text(ui.T(dropHint)),
	)
}
