package store

import (
	"reflect"
	"slices"

	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// The form's controls steer a program's selected job as they do a form job. They read and edit a form job that stands in
// for it, and the store turns their edits into the program's overrides.

// standIn describes a program's job as a form job. ran is what the last run told of it, or nil. A partitioner with no kind
// means the one in the code.
func standIn(whole *job.Job, number int, ran *report.Job) *job.Job {
	if !ran.Started() {
		ran = &report.Job{ReducersInCode: 1}
	}
	override := whole.Program.OverrideFor(number)
	_, combines := ran.Roles[report.CombinerRole]
	return &job.Job{
		Title: whole.Title, Notes: whole.Notes, Input: whole.Input, Map: job.Map{Key: ran.Key, Value: ran.Value}, Combine: combines,
		Reducers: job.Or(override.Reducers, ran.ReducersInCode), Partition: job.Or(override.Partition, job.Partition{}),
	}
}

// Program returns the present program, or nil if the playground has a form job.
func (s *Store) Program() *job.Program { return s.Job().Program }

// Current returns the last result if it is for some state of the present playground, and otherwise nil.
func (s *Store) Current() *Result {
	if s.result != nil && s.result.Playground.ID == s.Playground().ID {
		return s.result
	}
	return nil
}

// JobNumber returns the number of the program's selected job, from 1.
func (s *Store) JobNumber() int {
	if result := s.Current(); result.Job() != nil {
		return result.Selected
	}
	return max(s.selectedJob, 1)
}

// Form returns the job that the form's controls show: the present job, or the stand-in for a program's selected one. It is
// the same pointer until something in it changes.
func (s *Store) Form() *job.Job {
	if s.Program() == nil {
		return s.Job()
	}
	if s.formFor.job != s.Job() || s.formFor.result != s.result {
		s.formFor.job, s.formFor.result = s.Job(), s.result
		if form := standIn(s.Job(), s.JobNumber(), s.Current().Job()); !reflect.DeepEqual(form, s.form) {
			s.form = form
		}
	}
	return s.form
}

// EditForm is Edit for the job that Form returns.
func (s *Store) EditForm(control string, change func(*job.Job)) {
	if s.Program() == nil {
		s.Edit(control, change)
		return
	}
	before, form := s.Form(), s.Form().Clone()
	change(form)
	override, ran := s.Program().OverrideFor(s.JobNumber()), s.Current().Job()
	if form.Reducers != before.Reducers {
		override.Reducers = &form.Reducers
		if ran.Started() && form.Reducers == ran.ReducersInCode {
			override.Reducers = nil
		}
	}
	override.Partition = nil
	if form.Partition.Kind != "" {
		override.Partition = &form.Partition
	}
	if override != s.Program().OverrideFor(override.Job) && ran != nil {
		s.selectedJob = override.Job // the controls must not move on to another job as a result
	}
	s.Edit(control, func(j *job.Job) {
		j.Title, j.Notes, j.Input = form.Title, form.Notes, form.Input
		j.Program.SetOverride(override)
	})
}

// OverrideAt returns the place of the selected job's override among the program's, or -1.
func (s *Store) OverrideAt() int {
	return slices.IndexFunc(s.Program().Overrides, func(o job.Override) bool { return o.Job == s.JobNumber() })
}

// SelectJob shows another of a program's jobs, by its number.
func (s *Store) SelectJob(number int) {
	if s.Current().Job() == nil || number == s.result.Selected || number < 1 || number > len(s.result.Program.Jobs) || s.result.Outdated {
		return
	}
	s.selection, s.view.Step = selectionOf(s.selection.Stage), 0
	s.selectedJob, s.advice.Balanced = number, nil
	s.CloseTrace()
	s.show(s.result.selecting(number))
	s.result.Tables, s.result.Show = report.Tables{}, protocol.TablesRequest{}
	if s.status.Running {
		s.Run() // the run that is going would select the old one
	} else {
		Ask(s, protocol.Select, number, func(Answer[protocol.None]) {})
	}
	s.takeRows()
	s.publish(JobSelected | ResultChanged | RowsChanged)
}

// FollowLink goes on with a trace from one of its steps.
func (s *Store) FollowLink(link report.Link) {
	s.SelectJob(link.Job)
	s.TraceRecord(link.Record, s.ShowTracedRow)
}
