package store

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/protocol"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// A wait shows from noticedWait on. Before that it would only blink, and drawing it would take a core from the run.
const noticedWait, longRun = 250 * time.Millisecond, 500 * time.Millisecond

// Status tells whether Result is that of the present playground. If neither flag is set, it is.
type Status struct {
	Running, Cancelled bool
	// Noticed is set once the result has been stale for noticedWait, or the run is cancelled.
	Noticed bool
	// Long is set once the run has gone on for longRun.
	Long bool
	// Progress is zero until the worker reports some, which it does for long runs.
	Progress report.Progress
}

// Result returns the last finished run, or nil before the first.
func (s *Store) Result() *Result { return s.result }

// Status returns how the present playground's run is going.
func (s *Store) Status() Status { return s.status }

// Stale reports whether Result belongs to an earlier playground than the present one.
func (s *Store) Stale() bool { return s.status.Running || s.status.Cancelled }

// answers reports whether the worker can answer questions about the result on show.
func (s *Store) answers() bool { return !s.Stale() && s.result != nil && !s.result.Outdated }

// Run runs the present playground, overtaking any run that is going. Every change calls it.
func (s *Store) Run() {
	p := s.history.now
	s.worker.abandon(s.runID, overtakePatience, true)
	s.runID = 0
	if p.Size() > protocol.MaxInput {
		s.fail(&message.Problem{Text: tooMuchData.With(ui.Size(p.Size()), ui.Size(protocol.MaxInput)), Hint: useCommand.With()})
		return
	}
	expected := s.selection.shapeOf(s.Form(), s.Current().Job(), p.Files) // A program's result is taken to be like its last.
	request := protocol.RunRequest{Playground: p.Request(), Show: s.selection.request(expected), Select: s.selectedJob}
	var id int
	id = AskWith(s, protocol.Run, request, p.Files, func(answer Answer[protocol.RunReply]) {
		if id != s.runID {
			return
		}
		if answer.Cancelled {
			s.Run() // the worker was restarted to be rid of an older run
			return
		}
		answer.Value.Summary.Problems = append(answer.Value.Summary.Problems, answer.Problems...)
		result := newResult(answer.Value, p)
		result.Show = request.Show
		s.finish(result.over(s.result))
	})
	s.runID = id
	if !s.Stale() {
		s.noticeWait()
	}
	s.setStatus(Status{Running: true, Noticed: s.status.Noticed})
	s.showState()
	time.AfterFunc(longRun, func() {
		if id == s.runID {
			s.setStatus(Status{Running: true, Noticed: true, Long: true, Progress: s.status.Progress})
		}
	})
}

func (s *Store) progressed(id int, progress report.Progress) {
	if id == s.runID {
		s.setStatus(Status{Running: true, Noticed: s.status.Noticed, Long: s.status.Long, Progress: progress})
	}
}

// noticeWait sets Noticed in due time, unless a result has come by then.
func (s *Store) noticeWait() {
	runs := s.runs
	time.AfterFunc(noticedWait, func() {
		if status := s.status; runs == s.runs && status.Running {
			status.Noticed = true
			s.setStatus(status)
		}
	})
}

// Cancel stops the run that is going. The last result stays, marked as stale.
func (s *Store) Cancel() {
	if !s.status.Running {
		return
	}
	s.worker.abandon(s.runID, cancelPatience, false)
	s.runID = 0
	Ask(s, protocol.Cancel, protocol.None{}, func(Answer[protocol.None]) {})
	s.setStatus(Status{Cancelled: true, Noticed: true})
}

func (s *Store) setStatus(status Status) {
	s.status = status
	s.publish(StatusChanged)
}

func (s *Store) fail(problem *message.Problem) {
	s.finish(newResult(protocol.RunReply{Summary: report.Summary{Problems: message.Problems{problem}}}, s.history.now))
}

// show makes a result the one on show, whose system's words the page then uses.
func (s *Store) show(result *Result) {
	s.result = result
	ui.SetUnit(result.Form.PartitionKind().Unit())
}

func (s *Store) finish(result *Result) {
	s.show(result)
	s.status, s.runID = Status{}, 0
	s.runs++
	if !result.Outdated {
		s.takeRows()
	}
	s.retrace()
	s.judgeFit()
	s.publish(ResultChanged | RowsChanged | StatusChanged)
	s.copyWaitingFiles()
	if !result.FindingsPending {
		return
	}
	// Findings on big data take the cores that painting the result needs, so they wait for the next frame.
	run := s.runs
	app.Window().Call("requestAnimationFrame", browser.Once(func(app.Value) {
		if s.runs == run && !s.Stale() {
			s.fetchFindings()
		}
	}))
}

func (s *Store) fetchFindings() {
	run := s.runs
	Ask(s, protocol.Findings, protocol.None{}, func(answer Answer[[]report.Finding]) {
		switch {
		case s.runs != run || s.Stale():
			return
		case answer.Cancelled: // it made way for another question
			s.fetchFindings()
			return
		}
		completed := *s.result
		completed.Findings, completed.FindingsPending = answer.Value, false
		s.result = &completed
		s.publish(FindingsChanged)
	})
}

// workerDied reports a crash, and runs the job again unless the last try ended the same way.
func (s *Store) workerDied(lastWords string, again bool) {
	problem := crashProblem(lastWords)
	s.runID = 0
	if again {
		s.fail(problem)
		return
	}
	s.Notify(Notice{Severity: report.Warning, Title: engineRestarted.With(), Detail: problem.Text})
	if !s.status.Cancelled && s.Ready() {
		s.Run()
	}
}

// showState sets html[data-state] and html[data-stale], which outside tools wait on, and html[data-waiting] for CSS.
func (s *Store) showState() {
	state := "done"
	switch {
	case s.status.Running || s.opening > 0 || s.fit.judging && !s.result.Succeeded() || !s.Ready(),
		s.Program() != nil && s.rowsQuestion.Waiting(), s.flowQuestion.Waiting():
		state = "running"
	case s.status.Cancelled || len(s.result.Problems) > 0:
		state = "failed"
	}
	root := browser.Root()
	root.Call("toggleAttribute", "data-stale", s.Stale() || s.result != nil && s.result.Outdated)
	root.Call("toggleAttribute", "data-waiting", s.status.Noticed)
	if root.Call("getAttribute", "data-state").String() != state {
		root.Call("setAttribute", "data-state", state)
	}
}

// Busy keeps html[data-state] at "running" until release is called: for work that will end in an edit, such as
// reading a link.
func (s *Store) Busy() (release func()) {
	s.opening++
	s.showState()
	return func() {
		s.opening--
		s.Draw()
	}
}
