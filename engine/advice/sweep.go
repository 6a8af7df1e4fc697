package advice

import (
	"context"
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// MaxTrials is the most reducer counts that one sweep tries.
const MaxTrials = 64

// Sweep tries the run's partitioner with each number of reducers from first to last.
func Sweep(ctx context.Context, r *engine.Result, first, last int) ([]report.Trial, error) {
	if r.Input == nil || r.Table.Failure != nil {
		return nil, &message.Problem{Text: nothingToWorkOn.With()}
	}
	r, err := withReducers(ctx, r)
	if err != nil {
		return nil, err
	}
	r = r.Scaled()
	first = max(first, 1)
	last = min(last, first+MaxTrials-1, job.MaxReducers)
	trials := make([]report.Trial, max(last-first+1, 0))
	for _, pass := range plan(r, first, last) {
		routing, err := r.Partitioner.Route(ctx, r.Input, pass.reducers)
		if err != nil {
			return nil, err
		}
		loads, failed := routing.Loads(), routing.Failure != nil || routing.FirstIllegal() >= 0
		high := routing.Highest()
		for _, n := range pass.counts {
			trial := &trials[n-first]
			if *trial = (report.Trial{Reducers: n, Fails: failed || high >= n && !r.Partitioner.Traits().Modular}); !trial.Fails {
				*trial = trialOf(fold(loads, n))
			}
		}
	}
	if first == 1 && len(trials) > 0 {
		trials[0] = trialOf([]int64{r.Table.Load()})
	}
	return trials, nil
}

// withReducers returns the run or, if it had no reducers and so no sort, the same with one.
func withReducers(ctx context.Context, r *engine.Result) (*engine.Result, error) {
	if r.Job.Reducers > 0 {
		return r, nil
	}
	j := *r.Job
	j.Reducers = 1
	tried, err := r.Try(ctx, &j)
	if err == nil && tried.Input == nil {
		return nil, tried.Summary.Problems
	}
	return tried, err
}

// pass is one routing, whose loads tell those of several counts.
type pass struct {
	reducers int
	counts   []int
}

// plan covers the counts above one in as few passes as the partitioner allows.
func plan(r *engine.Result, first, last int) []pass {
	// A common multiple may be as large as still costs less to tally than the rows.
	const largestMultiple = 1 << 18
	limit, traits := min(r.Table.Rows/2, largestMultiple), r.Partitioner.Traits()
	var passes []pass
	for n := last; n >= max(first, 2); n-- {
		at := -1
		if traits.IgnoresCount {
			at = len(passes) - 1
		} else if traits.Modular {
			if at = slices.IndexFunc(passes, func(p pass) bool { return p.reducers%n == 0 }); at < 0 {
				at = slices.IndexFunc(passes, func(p pass) bool { return lcm(p.reducers, n) <= limit })
			}
			if at >= 0 {
				passes[at].reducers = lcm(passes[at].reducers, n)
			}
		}
		if at < 0 {
			at, passes = len(passes), append(passes, pass{reducers: n})
		}
		passes[at].counts = append(passes[at].counts, n)
	}
	return passes
}

func lcm(a, b int) int {
	x, y := a, b
	for y != 0 {
		x, y = y, x%y
	}
	return a / x * b
}

// fold adds up loads by their partition modulo n.
func fold(loads []int64, n int) []int64 {
	folded := make([]int64, n)
	for run := range slices.Chunk(loads, n) {
		for i, load := range run {
			folded[i] += load
		}
	}
	return folded
}

func trialOf(loads []int64) report.Trial {
	return report.Trial{Reducers: len(loads), Skew: report.Skew(loads), Empty: len(report.Idle(loads))}
}
