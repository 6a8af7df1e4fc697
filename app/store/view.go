package store

import (
	"cmp"
	"slices"

	"shuffleboard/app/lessons"
	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// View is how the result is shown. It is no part of the playground's history, but it goes into links and saved files.
type View struct {
	Name job.ViewName
	// Step is the Flow's step, from 1. With 0 it shows the whole job.
	Step int
	// Presenting is set while the view fills the screen.
	Presenting bool
}

// View returns how the result is shown.
func (s *Store) View() View { return s.view }

// ShowView shows the result in another way.
func (s *Store) ShowView(name job.ViewName) {
	if name != s.view.Name {
		s.view.Name = name
		s.fetchFlow()
		s.publish(ViewChanged)
	}
}

// SetStep moves the Flow to a step.
func (s *Store) SetStep(step int) {
	s.view.Step = step
	s.publish(ViewChanged)
}

// Present makes the view fill the screen, or puts it back in the page.
func (s *Store) Present(presenting bool) {
	s.view.Presenting = presenting
	s.publish(ViewChanged)
}

// Flow returns the picture of the result, or nil. It is kept up to date only while it is on show.
func (s *Store) Flow() *report.Flow { return s.flow }

func (s *Store) fetchFlow() {
	s.flowQuestion.Drop()
	if !s.result.Succeeded() || s.view.Name != job.FlowView {
		s.flow = nil
	} else {
		Inquire(s, &s.flowQuestion, protocol.Flow, protocol.None{}, func(answer Answer[report.Flow]) {
			s.Report(flowFailed, answer.Problems)
			s.flow = nil
			if answer.OK() {
				s.flow = &answer.Value
			}
			s.publish(FlowChanged)
		})
	}
	s.publish(FlowChanged)
}

// SelectedPartition returns the partition that the user last turned to, or -1.
func (s *Store) SelectedPartition() int {
	if !s.selection.Stage.ByPartition() {
		return -1
	}
	return s.selection.Target
}

// Deselect selects no record and no partition.
func (s *Store) Deselect() {
	s.CloseTrace()
	if s.selection.Target >= 0 {
		s.selection.Target = -1
		s.publish(SelectionChanged)
	}
}

// Shared returns the present playground as a link or a file keeps it: with a job that tells what is on show.
// presented makes it open as a presentation.
func (s *Store) Shared(presented bool) Playground {
	p, view := s.Playground(), job.View{Job: s.selectedJob, Present: presented, Lesson: s.Playground().Lesson}
	switch {
	case s.view.Name == job.FlowView:
		view.Name, view.Step = s.view.Name, s.view.Step
	case s.view.Name != job.TablesView:
		view.Name = s.view.Name
	case s.selection.Stage != report.OutputStage:
		view.Stage = string(s.selection.Stage)
	}
	for _, pin := range s.advice.Pins {
		view.Pins = append(view.Pins, job.Pin{Label: pin.Label, Job: string(pin.Job.Compact())})
	}
	shared := *p.Job
	if !view.IsDefault() {
		shared.View = &view
	}
	p.Job = &shared
	return p
}

// unshared is the reverse of Shared. The page's own jobs never hold a view.
func unshared(p Playground) Playground {
	if p.Job != nil {
		p.view, p.Job.View = cmp.Or(p.Job.View, &job.View{}), nil
		p.Lesson = p.view.Lesson
	}
	return p
}

// openView shows a playground that has just opened as its link or file asks. Any other keeps the view that is on show.
func (s *Store) openView(view *job.View) {
	s.view.Step = 0
	if view == nil {
		return
	}
	s.view = View{Name: job.TablesView, Step: max(view.Step, 0), Presenting: view.Present}
	if slices.Contains(job.ViewNames, view.Name) {
		s.view.Name = view.Name
	}
	if stage := report.Stage(view.Stage); slices.Contains(report.Stages, stage) {
		s.selection = selectionOf(stage)
	}
	s.selectedJob, s.advice.Pins = max(view.Job, 0), nil
	for _, pin := range view.Pins[:min(len(view.Pins), maxPins)] {
		if pinned, err := job.Parse([]byte(pin.Job)); err == nil {
			pinned.View = nil
			label := message.Text{English: message.Clip(pin.Label.English), Chinese: message.Clip(pin.Label.Chinese)}
			s.advice.Pins = append(s.advice.Pins, lessons.Pin{Label: label, Job: pinned})
		}
	}
}
