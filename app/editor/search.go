package editor

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/javatext"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// maxMatches bounds a search.
const maxMatches = 5_000

// search finds text in all of a program's files.
type search struct {
	open bool
	text string
	// current is the index of the match that the user is at.
	current int
}

// matches returns the places found, file by file.
func (s search) matches(files []job.SourceFile) (all []message.Source) {
	for _, file := range files {
		for _, place := range javatext.Find(strings.ReplaceAll(file.Text, "\r\n", "\n"), s.text, maxMatches-len(all)) {
			place.File = file.Name
			all = append(all, place)
		}
	}
	return all
}

// within returns the matches in the file at an index, and the current one if it is among them.
func (s search) within(files []job.SourceFile, at int) (found, current []message.Source) {
	if !s.open {
		return nil, nil
	}
	for i, place := range s.matches(files) {
		if place.File != files[at].Name {
			continue
		}
		found = append(found, place)
		if i == s.current {
			current = append(current, place)
		}
	}
	return found, current
}

func (c *Files) beginSearch(selected string) {
	c.search.open = true
	if selected != "" && !strings.Contains(selected, "\n") {
		c.searchFor(selected)
	}
	c.focus("#code-search")
	c.Store.With("#code-search", func(box app.Value) { box.Call("select") })
}

// searchFor goes to the first match in the file on show, or else to the first of all.
func (c *Files) searchFor(text string) {
	c.search.text = text
	if files := c.files(); len(files) > 0 {
		c.goToMatch(max(slices.IndexFunc(c.search.matches(files), func(m message.Source) bool { return m.File == files[c.at()].Name }), 0))
	}
}

// goToMatch takes an index that may lie one before the first match, or past the last.
func (c *Files) goToMatch(index int) {
	matches := c.search.matches(c.files())
	if len(matches) == 0 {
		c.Update()
		return
	}
	c.search.current = (index + len(matches)) % len(matches)
	match := matches[c.search.current]
	c.turnTo(slices.IndexFunc(c.files(), func(f job.SourceFile) bool { return f.Name == match.File }), func(box app.Value) { scrollTo(box, match) })
}

func (c *Files) endSearch() {
	c.search.open = false
	c.focus("textarea")
}

func (c *Files) searchKey(_ app.Context, e app.Event) {
	switch {
	case ui.Pressed(e, "Escape"):
		e.PreventDefault()
		c.endSearch()
	case ui.Pressed(e, "Enter") && e.Get("shiftKey").Truthy():
		c.goToMatch(c.search.current - 1)
	case ui.Pressed(e, "Enter"):
		c.goToMatch(c.search.current + 1)
	}
}

func (c *Files) searchBar() app.UI {
	status := ""
	if c.search.open && c.search.text != "" {
		status = ui.T(noMatch)
		if count := len(c.search.matches(c.files())); count > 0 {
			status = ui.T(matchOf, min(c.search.current+1, count), count)
		}
	}
	return app.Div().Class("code-search").Hidden(!c.search.open).Body(
		&ui.Input{
			Value: c.search.text, OnInput: c.searchFor, Events: ui.Events{"keydown": c.searchKey},
			Attrs: ui.Attrs{"id": "code-search", "type": "search", "class": "mono", "aria-label": ui.T(findLabel), "placeholder": ui.T(findLabel)},
		},
		app.Span().Class("muted").Role("status").Text(status),
		ui.Button(ui.T(previousMatch), func() { c.goToMatch(c.search.current - 1) }).Class("small").DataSet("action", "previous match"),
		ui.Button(ui.T(nextMatch), func() { c.goToMatch(c.search.current + 1) }).Class("small").DataSet("action", "next match"),
		ui.IconButton("close", ui.T(closeFind), c.endSearch).Class("small", "quiet"),
	)
}
