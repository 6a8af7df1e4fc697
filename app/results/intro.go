package results

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/lessons"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
)

// intro shows the job's own title and notes or, if it has neither, the lesson that it began as.
func intro(s *store.Store) app.UI {
	p := s.Playground()
	section := app.Section().ID("intro")
	if j := p.Job; j.Title != "" || j.Notes != "" {
		return section.Body(
			when(j.Title != "", func() app.UI { return app.H2().Text(j.Title) }),
			when(j.Notes != "", func() app.UI { return app.P().Class("intro-notes").TabIndex(0).Text(j.Notes) }),
		)
	}
	lesson, ok := lessons.Find(p.Lesson)
	if !ok {
		return nothing()
	}
	next, hasNext := lessons.Find(lesson.Next)
	return section.Body(
		app.H2().Text(ui.T(lesson.Title)),
		app.P().Text(ui.T(lesson.Text)),
		app.P().Body(app.Strong().Class("intro-try").Text(ui.T(tryThis)), app.Text(ui.T(lesson.Try))),
		when(hasNext && !s.Embedded, func() app.UI {
			open := func() { s.Load(store.OfLesson(next)) }
			return ui.Button(ui.T(nextLesson, next.Title.With()), open, next.ID).ID("next-lesson").Class("small", "link")
		}),
	)
}
