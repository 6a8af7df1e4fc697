// Package review says what is wrong with a whole Java program. Its evidence is what the run noted, and what other runs
// of the same program give; the source is read only to point at a line and to write a fix.
package review

import (
	"context"
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/program"
	"shuffleboard/engine/report"
)

// reviewer gathers the findings on one run.
type reviewer struct {
	*run
	ctx      context.Context
	classes  classes
	findings []report.Finding
	// held lists the ways of running the program again that gave the same output.
	held []message.Text
}

// Findings reviews the run of a job that holds a program. sound is false if its output is known to be wrong for another
// reason, and is then not said to hold. The error is only ever ctx's.
func Findings(ctx context.Context, result *engine.Result, sound bool) ([]report.Finding, error) {
	if result.Outcome == nil || result.Summary.Program == nil {
		return nil, nil
	}
	r := &reviewer{run: newRun(result), ctx: ctx, classes: readClasses(result.Job.Program.Files)}
	r.encodings()
	r.notOverriding()
	r.secondIteration()
	if r.Failed() {
		r.failure()
	}
	// A run that was refused, or ran out of time, would only do so again.
	if len(r.program.Jobs) == 0 || r.Failed() && r.Summary.Problems[0].Text.Code != vm.JavaException {
		return r.findings, ctx.Err()
	}
	r.neverSet()
	if base := r.sample(r.run); base != nil {
		r.inspect(base)
		r.keptReusedObject(base)
	}
	if r.isSmall() && !r.Failed() {
		r.clusterTrials(sound)
	}
	return r.findings, ctx.Err()
}

// add keeps a finding, as a warning unless it has another severity.
func (r *reviewer) add(finding report.Finding) {
	if finding.Severity == "" {
		finding.Severity = report.Warning
	}
	r.findings = append(r.findings, finding)
}

// has reports whether there is a finding with that title, about that job or, with 0, about any.
func (r *reviewer) has(title message.Template, job int) bool {
	return slices.ContainsFunc(r.findings, func(f report.Finding) bool { return f.Title.Code == title.Code && (job == 0 || f.Job == job) })
}

// working returns the fixes with which the program succeeds on all its data, and of whose run cured, unless it is nil,
// is true.
func (r *reviewer) working(cured func(*run) bool, fixes ...message.Fix) []message.Fix {
	var kept []message.Fix
	for _, fix := range fixes {
		fixed, err := r.Job.Apply(fix)
		if err != nil {
			continue
		}
		result, err := r.Rerun(r.ctx, fixed, r.Files(), program.Experiment{})
		if err == nil && !result.Failed() && (cured == nil || cured(newRun(result))) {
			kept = append(kept, fix)
		}
	}
	return kept
}

// taskMethods returns the methods with some names in the user's classes that ran as mappers, combiners or reducers.
func (r *reviewer) taskMethods(names ...string) (methods []*method) {
	for _, name := range names {
		for _, note := range r.Outcome.Notes.Of(program.Ran) {
			if m := r.classes.named(note.Class).method(name); m != nil {
				methods = append(methods, m)
			}
		}
	}
	return methods
}

func quoted(texts []string) (arguments []any) {
	for _, text := range texts {
		arguments = append(arguments, message.Quote(text))
	}
	return arguments
}
