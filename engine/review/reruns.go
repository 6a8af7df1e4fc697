package review

import (
	"context"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/hadoop/collect"
	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/program"
	"shuffleboard/engine/report"
)

// clusterTrials runs the program again in each way that a cluster might, and says whether its output holds.
func (r *reviewer) clusterTrials(sound bool) {
	if len(r.output) == 0 {
		return
	}
	r.sharedStatic()
	r.valueOrder()
	r.combiner()
	// What follows is often by design, and only confuses where there is a fault to mend first.
	if !sound || slices.ContainsFunc(r.findings, func(f report.Finding) bool { return f.Severity != report.Info }) {
		return
	}
	r.reducerCount()
	r.splitSize()
	if len(r.held) > 0 {
		all := r.held[0]
		for _, tried := range r.held[1:] {
			all = listSeparator.With(all, tried)
		}
		r.add(report.Finding{Severity: report.Info, Title: holdsTitle.With(), Detail: holdsDetail.With(all)})
	}
}

// differsWhen compares another run with this one. If they differ, it adds a finding and returns it for more to be said.
// If they agree, it notes what was tried.
func (r *reviewer) differsWhen(tried message.Text, other *run, printedToo bool, title message.Template, advice message.Text) *report.Finding {
	difference, differs := compare(r.run, other, printedToo)
	if differs {
		r.add(report.Finding{Title: title.With(), Detail: twoSentences.With(triedAndDiffers.With(tried, outcome(other)), advice), Difference: difference})
		return &r.findings[len(r.findings)-1]
	}
	if other != nil {
		r.held = append(r.held, tried)
	}
	return nil
}

func (r *reviewer) sharedStatic() {
	c, field := r.likeliestStatic()
	if field == nil {
		return
	}
	apart := r.rerun(r.run, program.Experiment{OwnStatics: true})
	if finding := r.differsWhen(withOwnStatics.With(), apart, true, staticTitle, staticAdvice.With(c.Name+"."+field.Name)); finding != nil {
		finding.Source = field.Mark.Place()
	}
}

// likeliestStatic returns the static field that seems most likely to carry something to or from a task: one that is
// assigned to before one that is only called, and one that several classes name before one that a single class does.
func (r *reviewer) likeliestStatic() (owner *class, likeliest *syntax.Member) {
	tasks, best := r.taskMethods("map", "reduce"), -1
	for _, c := range r.classes {
		for _, field := range c.Members {
			isConstant := field.Kind == syntax.Field && field.Modifiers&syntax.Final != 0 && field.Type.Dims == 0 &&
				slices.Contains(strings.Fields("String int long double float boolean char short byte"), field.Type.Name)
			if field.Kind != syntax.Field || field.Modifiers&syntax.Static == 0 || isConstant {
				continue
			}
			users, changed, inTask := r.usesOf(c, field.Name, tasks)
			score := 0
			for _, sign := range []bool{changed, inTask, users > 1} {
				score *= 2
				if sign {
					score++
				}
			}
			if score > best {
				owner, likeliest, best = c, field, score
			}
		}
	}
	return owner, likeliest
}

// usesOf counts the classes that name a static field, and tells whether any changes it and whether a task's class does.
func (r *reviewer) usesOf(owner *class, field string, tasks []*method) (users int, changed, inTask bool) {
	changes := func(n *node) bool {
		writes := n.Kind == syntax.Assign || n.Kind == syntax.Postfix || n.Kind == syntax.Prefix && len(n.Text) == 2 ||
			isCall(n, "add", "addAll", "put", "merge", "append", "incrementAndGet", "getAndIncrement", "addAndGet")
		return writes && mentions(n.Kids[0].All(), field)
	}
	for _, c := range r.classes {
		uses := false
		for _, m := range c.methods {
			if c.unit.Package == owner.unit.Package && mentions(m.nodes(), field) {
				uses, changed = true, changed || slices.ContainsFunc(m.nodes(), changes)
			}
		}
		if uses {
			users++
			inTask = inTask || slices.ContainsFunc(tasks, func(m *method) bool { return m.class == c })
		}
	}
	return users, changed, inTask
}

func (r *reviewer) valueOrder() {
	if !r.anyJob(func(j report.Job) bool {
		return j.Summary.Counters[report.MapOutputRecords] > j.Summary.Counters[report.ReduceInputGroups] && j.Reducers > 0
	}) {
		return
	}
	reversed := r.rerun(r.run, program.Experiment{Variation: collect.Variation{ReverseValues: true}})
	if finding := r.differsWhen(withValuesReversed.With(), reversed, false, orderTitle, orderAdvice.With()); finding != nil {
		r.blame(finding, reversed, report.ReducerRole)
	}
}

func (r *reviewer) combiner() {
	if !r.anyJob(func(j report.Job) bool { return j.Summary.Counters[report.CombineInputRecords] > 0 }) {
		return
	}
	other := r.rerun(r.run, program.Experiment{Variation: collect.Variation{CombinerRuns: -1}})
	finding := r.differsWhen(withNoCombiner.With(), other, false, combinerTitle, combinerAdvice.With())
	wrongAsItIs := finding != nil
	if !wrongAsItIs {
		other = r.rerun(r.run, program.Experiment{Variation: collect.Variation{CombinerRuns: 2}})
		finding = r.differsWhen(withCombinerTwice.With(), other, false, combinerTitle, combinerAdvice.With())
	}
	if finding == nil {
		return
	}
	j := r.blame(finding, other, report.CombinerRole)
	if s := r.combinerSetter(&j); s != nil {
		finding.Source = s.call.Mark.Place()
	}
	// A combiner of its own may be doing work that the reducer counts on, so the job is not simply right without it.
	if !wrongAsItIs || j.Roles[report.CombinerRole].Name == j.Roles[report.ReducerRole].Name {
		finding.Fixes = r.working(nil, r.droppingCombiner(&j)...)
	}
}

// blame points a finding at the reduce method of the class with a role, in the first job that has such a class and
// whose files another run changed; failing that, in the last that has one.
func (r *reviewer) blame(finding *report.Finding, other *run, role report.Role) (blamed report.Job) {
	for i, j := range r.program.Jobs {
		if _, has := j.Roles[role]; !has {
			continue
		}
		blamed, finding.Job, finding.Source = j, i+1, nil
		if m := r.classes.playing(&j, role).method("reduce"); m != nil {
			finding.Source = m.place()
		}
		if _, differs := differ(r.linesIn(j.Output), other.linesIn(j.Output)); differs {
			break
		}
	}
	return blamed
}

// SameWithOneReducer reports whether a program writes the same lines if one of its jobs has a single reducer. It then
// makes no difference how that job's groups are split. On data too large to run again, a job passes if it writes a line
// for each record that it reads.
func SameWithOneReducer(ctx context.Context, result *engine.Result, number int) bool {
	ours := newRun(result)
	if len(ours.output) == 0 {
		counters := ours.program.Jobs[number-1].Summary.Counters
		return counters[report.ReduceOutputRecords] == counters[report.ReduceInputRecords]
	}
	single := result.Job.Clone()
	single.Program.SetOverride(job.Override{Job: number, Reducers: new(1)})
	theirs, err := result.Try(ctx, single)
	if err != nil {
		return false
	}
	_, differs := compare(ours, newRun(theirs), false)
	return !differs
}

// reducerCount tries more reducers in each job that has one only by default. A count that was chosen holds on a cluster.
func (r *reviewer) reducerCount() {
	const more = 3
	if !r.anyJob(func(j report.Job) bool { return j.Reducers == 1 }) {
		return
	}
	several := r.rerun(r.run, program.Experiment{DefaultReducers: more})
	sameCount := func(a, b report.Job) bool { return a.Reducers == b.Reducers }
	if several == nil || slices.EqualFunc(r.program.Jobs, several.program.Jobs, sameCount) {
		return
	}
	if finding := r.differsWhen(withReducers.With(more), several, false, reducersTitle, reducersAdvice.With()); finding != nil {
		finding.Severity = report.Info
	}
}

func (r *reviewer) splitSize() {
	const pieces = 3
	split := r.rerun(r.run, program.Experiment{SplitBytes: max(r.largestInput()/pieces, 1)})
	if split == nil || !split.Failed() && split.mapTasks() == r.mapTasks() {
		return
	}
	if finding := r.differsWhen(withSmallerSplits.With(), split, false, splitsTitle, splitsAdvice.With()); finding != nil {
		finding.Severity = report.Info
	}
}

func (r *run) anyJob(has func(report.Job) bool) bool { return slices.ContainsFunc(r.program.Jobs, has) }

func (r *run) mapTasks() (count int) {
	for _, j := range r.program.Jobs {
		count += len(j.Summary.Input.Files)
	}
	return count
}
