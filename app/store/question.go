package store

import (
	"shuffleboard/app/protocol"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Question is something that is asked about the result on show, again and again. Only the newest asking counts.
type Question struct {
	askings int
	waiting bool
}

// Waiting reports whether an answer is awaited.
func (q *Question) Waiting() bool { return q.waiting }

// Drop ignores the answer that is awaited.
func (q *Question) Drop() {
	q.askings++
	q.waiting = false
}

// Inquire calls done with an answer about the result on show. While that result is stale it does nothing, so the caller
// asks again at each new result.
func Inquire[Request, Reply any](
	s *Store, q *Question, call protocol.Call[Request, Reply], request Request, done func(Answer[Reply]),
) {
	q.Drop()
	if !s.answers() {
		return
	}
	asking := q.askings
	q.waiting = true
	Ask(s, call, request, func(answer Answer[Reply]) {
		if asking != q.askings {
			return
		}
		q.waiting = false
		if !answer.Cancelled && !s.Stale() {
			done(answer)
		}
	})
}

// Order is Inquire for what a user ordered once, such as a download. It is not repeated, so if it cannot be done a
// notice says why, under the title failed. done is called exactly once.
func Order[Request, Reply any](
	s *Store, call protocol.Call[Request, Reply], request Request, failed message.Template,
	done func(Answer[Reply]),
) {
	finish := func(answer Answer[Reply]) {
		if answer.Cancelled {
			s.Notify(Notice{Severity: report.Info, Title: failed.With(), Detail: resultOutOfDate.With()})
		}
		s.Report(failed, answer.Problems)
		done(answer)
	}
	switch {
	case s.result != nil && s.result.Outdated:
		finish(Answer[Reply]{Problems: message.Problems{{Text: doesNotCompile.With()}}})
	case s.Stale():
		finish(Answer[Reply]{Cancelled: true})
	default:
		Ask(s, call, request, finish)
	}
}
