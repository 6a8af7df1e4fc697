package engine

import (
	"context"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/program"
	"shuffleboard/engine/report"
)

// Result is a finished or failed run: the executor's result, with the job that it was compiled from.
type Result struct {
	*plan.Result
	Job *job.Job
	// Asked is nil, unless the job that was asked for had to be run in another form to hold its null keys. Job is that form.
	Asked *job.Job

	// Outcome is set if a program was run. The plan.Result then has only the Summary.
	Outcome *program.Outcome

	// whole and number are set in a result that Select made: the program's result, and the job's number in it.
	whole  *Result
	number int
	// selected holds the last such result, by that number.
	selected map[int]*Result
	// scaled is nil unless the job succeeded and has a scale.
	scaled *plan.Result
	// session is as the run left it.
	session Session
}

// Unit returns what the job's system calls a reducer.
func (r *Result) Unit() message.Unit { return r.Job.PartitionKind().Unit() }

// Say fills a template in the words of the job's system.
func (r *Result) Say(t message.Template, args ...any) message.Text { return r.Unit().Say(t, args...) }

// Try runs another job on the same files, and reuses what it can of this run.
func (r *Result) Try(ctx context.Context, j *job.Job) (*Result, error) {
	if r.whole != nil {
		return r.trySelected(ctx, j)
	}
	session := r.session
	session.options.Progress = func(report.Progress) {}
	return session.Run(ctx, j, session.files)
}

// Settled returns the job with its guesses and sampled split points written out, as far as the run got.
func (r *Result) Settled() *job.Job {
	if r.Job.Program != nil {
		return r.Job.Clone()
	}
	settled := *r.Job
	settled.Input = r.Summary.Input.Settings
	if settled.Partition.Sampler != nil && (r.Summary.SplitPoints != nil || r.Job.Reducers <= 1) {
		settled.Partition = job.Partition{Kind: job.TotalOrder, SplitPoints: append([]job.SplitPoint{}, r.Summary.SplitPoints...)}
	}
	return settled.Clone()
}
