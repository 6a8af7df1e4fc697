package editor

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/javatext"
	"shuffleboard/app/ui"
)

// The components here are left alone while their fields stay the same, so a key press redraws little but its own line.

// Line is one coloured line.
type Line struct {
	app.Compo
	Spans []javatext.Span
}

// highlightClasses is in the order of the bits of a javatext.Highlight.
var highlightClasses = [...]string{"marked", "paired", "found", "current"}

// Render draws the spans.
func (l *Line) Render() app.UI {
	pieces := ui.Each(l.Spans, func(_ int, span javatext.Span) app.UI {
		piece := app.Span().Text(span.Text)
		if span.Kind != javatext.Plain {
			piece.Class("java-" + string(span.Kind))
		}
		for bit, class := range highlightClasses {
			if span.Highlights&(1<<bit) != 0 {
				piece.Class(class)
			}
		}
		return piece
	})
	return app.Div().Class("code-line").Body(pieces...)
}

// gutter has the numbers of the lines in view, which begin at First.
type gutter struct {
	app.Compo
	First int
	Notes []Note
}

func (g *gutter) Render() app.UI {
	numbers := ui.Each(g.Notes, func(i int, note Note) app.UI {
		number := app.Div().Text(strconv.Itoa(g.First + i))
		if note.Tone != "" {
			number.Class(string(note.Tone)).Title("%s", note.Reason)
		}
		return number
	})
	return app.Div().Class("code-gutter").Aria("hidden", true).Body(app.Div().Body(numbers...))
}

// margin lies behind the lines in view. It tints those that have a tone, and shows their counts at the right.
type margin struct {
	app.Compo
	Notes []Note
}

func (m *margin) Render() app.UI {
	rows := ui.Each(m.Notes, func(_ int, note Note) app.UI {
		return app.Div().Class(string(note.Tone)).Body(app.Span().Text(note.Count))
	})
	return app.Div().Class("code-margin").Aria("hidden", true).Body(app.Div().Body(rows...))
}
