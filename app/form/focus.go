package form

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/editor"
	"shuffleboard/app/store"
)

// afterDraw calls do once the present event has been handled, and what it changed is in the document.
func (f *form) afterDraw(do func()) {
	f.store.Draw()
	app.Window().Call("queueMicrotask", browser.Once(func(app.Value) { do() }))
}

// reveal opens the section and turns to the pages that hold a setting, and focuses its control.
func (f *form) reveal(path string) {
	if sectionOf(path) == "" {
		return
	}
	f.open[sectionOf(path)] = true
	f.turnTo(path)
	f.askPreviews()
	f.redraw()
	f.afterDraw(func() { focus(path) })
}

// turnTo turns each list on a path to the page with the path's element.
func (f *form) turnTo(path string) {
	for at, c := range path {
		if c == '[' {
			index, _, _ := strings.Cut(path[at+1:], "]")
			f.paged[path[:at]], _ = strconv.Atoi(index)
		}
	}
}

// revealPlace is reveal that also selects a piece of Java.
func (f *form) revealPlace(p store.Place) {
	if p.Source != nil && p.Source.File != "" {
		return // the program's editor shows it
	}
	if f.store.Program() != nil {
		p.Path = strings.TrimPrefix(p.Path, f.overridePrefix())
	}
	f.reveal(p.Path)
	if p.Source == nil || p.Path != sourcePath {
		return
	}
	f.afterDraw(func() {
		if area := control(sourcePath); area.Truthy() && area.Get("tagName").String() == "TEXTAREA" {
			editor.Select(area, *p.Source)
		}
	})
}

// keepFocus puts the focus near a setting if the edit that is being made removes the element that has it.
func (f *form) keepFocus(path string) {
	f.afterDraw(func() {
		if browser.Document().Get("activeElement").Equal(browser.Document().Get("body")) {
			focus(path)
		}
	})
}

func focus(path string) {
	if found := control(path); found.Truthy() {
		found.Call("focus", map[string]any{"preventScroll": true})
		found.Call("scrollIntoView", map[string]any{"block": "nearest"})
		if found.Get("tagName").String() == "INPUT" {
			found.Call("select")
		}
	}
}

// control returns the control of a setting; failing that, of its first part, or of what holds it. It may be null.
func control(path string) app.Value {
	section := "#form-" + sectionOf(path)
	for {
		name := app.Window().Get("CSS").Call("escape", path).String()
		for _, selector := range []string{`[data-field="%s"]`, `:is([data-field^="%[1]s."], [data-field^="%[1]s["]):not(.grip)`} {
			if found := browser.Document().Call("querySelector", fmt.Sprintf(selector, name)); found.Truthy() {
				return found
			}
		}
		end := strings.LastIndexAny(path, ".[")
		if end < 0 {
			return browser.Document().Call("querySelector", section+" :is(button, select, textarea)")
		}
		path = path[:end]
	}
}
