package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/help"
	"shuffleboard/app/lessons"
	"shuffleboard/app/results"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
)

const productName = "Shuffleboard"

// header is the bar at the top, with the dialogs that it opens.
type header struct {
	app.Compo
	Session *session

	// opened is the id of the button whose dialog is open, if one is.
	opened string
	shown  headerFacts
}

// headerFacts is all that the header shows of the store. Most edits leave it as it is.
type headerFacts struct {
	lesson, title    string
	canUndo, canRedo bool
}

func (h *header) facts() headerFacts {
	s := h.Session.store
	return headerFacts{s.Playground().Lesson, s.Job().Title, s.CanUndo(), s.CanRedo()}
}

func (h *header) OnMount(app.Context) {
	h.Session.store.Watch(h, store.Opened)
	h.Session.store.Listen(h, store.JobChanged|store.DataChanged|store.StatusChanged, func() {
		if h.facts() != h.shown {
			h.Update()
		}
	})
	browser.Listen(systemDark(), "change", func(app.Value) { h.Update() })
}

func (h *header) Render() app.UI {
	s := h.Session.store
	h.shown = h.facts()
	examples, title := ui.T(examplesLabel), productName
	if lesson, ok := lessons.Find(h.shown.lesson); ok {
		examples = ui.T(exampleLabel, lesson.Title.With())
	}
	if h.shown.title != "" {
		title = message.Clip(h.shown.title) + " · " + productName
	}
	browser.Document().Set("title", title)
	return app.Header().Class("top").Body(
		ui.Button(ui.T(skipToResults), func() { jumpTo(resultsColumn) }).Class("skip"),
		app.Div().Class("brand").Body(app.H1().Text(productName), app.P().Class("tagline", "muted").Text(ui.T(tagline))),
		app.Div().Class("top-work").Body(
			h.opener("examples").Class("examples").Body(app.Span().Text(examples), ui.Icon("down")),
			h.opener("file").Body(app.Text(ui.T(fileLabel)), ui.Icon("down")),
			historyButtons(s),
		),
		app.P().Class("privacy", "muted").Text(ui.T(privacy)),
		app.Div().Class("top-preferences").Body(h.opener("help").Text(ui.T(helpLabel)), themeButton(), languageButton(s)),
		app.Div().Class("top-out").Body(
			h.opener("export").Text(ui.T(exportLabel)),
			h.opener("share").Class("primary").Text(ui.T(shareLabel)),
		),
		h.dialog(),
	)
}

// historyButtons stay focusable when there is nothing to do, so that the keyboard does not lose its place.
func historyButtons(s *store.Store) app.UI {
	return app.Div().Class("top-history").Body(
		ui.IconButton("undo", ui.T(undoLabel, shortcut("Z")), s.Undo).ID("undo").Aria("disabled", !s.CanUndo()),
		ui.IconButton("redo", ui.T(redoLabel, shortcut("Shift+Z")), s.Redo).ID("redo").Aria("disabled", !s.CanRedo()),
	)
}

// opener makes the button that opens a dialog.
func (h *header) opener(id string) app.HTMLButton {
	return ui.Button("", func() {
		h.opened = id
		h.Session.store.Draw()
	}, id).ID(id).Aria("haspopup", "dialog")
}

func (h *header) close() {
	h.opened = ""
	h.Update()
	h.Session.store.Draw()
}

// dialog draws the open dialog, if there is one.
func (h *header) dialog() app.UI {
	s := h.Session.store
	frame := func(title message.Template, class string, body func() app.UI) app.UI {
		return &ui.Dialog{Title: ui.T(title), Class: class, Body: body, OnClose: h.close}
	}
	switch h.opened {
	case "examples":
		return frame(examplesLabel, "wide", func() app.UI { return gallery(s, h.close) })
	case "file":
		return frame(fileLabel, "", func() app.UI { return &fileMenu{Session: h.Session, Close: h.close} })
	case "export":
		return frame(exportTitle, "wide", func() app.UI { return &results.ExportView{Store: s, Close: h.close} })
	case "help":
		return frame(helpLabel, "wide", func() app.UI { return &help.Panel{Store: s, Close: h.close} })
	case "share":
		return frame(shareTitle, "", func() app.UI { return &share{Store: s} })
	}
	return nil
}
