package store

import (
	"slices"
	"time"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// infoFor is how long a notice of severity Info stays.
const infoFor = 8 * time.Second

// Notice is news that belongs to no field and no run.
type Notice struct {
	// Severity Info goes away by itself, unless the notice has an action. The others stay until they are dismissed.
	Severity report.Severity
	// Title's code identifies the notice: a new one replaces an old one with the same code.
	Title, Detail message.Text
	Actions       []Action
}

// Action is one of a notice's buttons.
type Action struct {
	Label message.Text
	Do    func()
}

// Notices returns the notices on show, oldest first.
func (s *Store) Notices() []Notice { return s.notices }

// Notify shows a notice.
func (s *Store) Notify(notice Notice) {
	s.Dismiss(notice.Title.Code)
	s.notices = append(s.notices, notice)
	s.publish(NoticesChanged)
	if notice.Severity == report.Info && notice.Actions == nil {
		time.AfterFunc(infoFor, func() { s.Dismiss(notice.Title.Code) })
	}
}

// Report shows the first of the problems, if there are any, as an error: with its hint and its place, under a title that
// says what failed.
func (s *Store) Report(title message.Template, problems message.Problems, actions ...Action) {
	if len(problems) == 0 {
		return
	}
	problem, detail := problems[0], problems[0].Text
	if problem.Hint != (message.Text{}) {
		detail = twoSentences.With(detail, problem.Hint)
	}
	if problem.Source != nil {
		detail = atLine.With(problem.Source.Line, detail)
	}
	if problem.Record != nil && problem.Record.File != "" {
		detail = inFile.With(problem.Record.File, detail)
	}
	s.Notify(Notice{Severity: report.Error, Title: title.With(), Detail: detail, Actions: actions})
}

// Dismiss takes away the notice whose title has that code.
func (s *Store) Dismiss(code string) {
	if at := slices.IndexFunc(s.notices, func(n Notice) bool { return n.Title.Code == code }); at >= 0 {
		s.notices = slices.Concat(s.notices[:at], s.notices[at+1:])
		s.publish(NoticesChanged)
	}
}

// Act takes one action of the notice whose title has that code, and dismisses the notice if it was only news or an error.
func (s *Store) Act(code string, action int) {
	for _, notice := range s.notices {
		if notice.Title.Code == code {
			if notice.Severity != report.Warning { // a warning still holds afterwards
				s.Dismiss(code)
			}
			notice.Actions[action].Do()
		}
	}
}
