package advice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/review"
	"shuffleboard/engine/source"
)

// programFindings returns the review of a program's code, and the findings on the partitions of its jobs. A program
// that runs one job many times gets each of those only once.
func programFindings(ctx context.Context, whole *engine.Result) ([]report.Finding, error) {
	if whole.Outcome == nil {
		return nil, nil
	}
	var found []report.Finding
	for i, ran := range whole.Summary.Program.Jobs {
		partitioner := ran.Roles[report.PartitionerRole]
		overridden := whole.Job.Program.OverrideFor(i+1).Partition != nil
		if ran.Reducers == 0 || ran.Reducers == 1 && partitioner.Source == nil && !overridden {
			continue
		}
		selected, err := whole.Select(ctx, i+1)
		if err != nil {
			return nil, err
		}
		a := newAdviser(ctx, selected)
		a.whole, a.number = whole, i+1
		if !overridden {
			a.readPartitioner(partitioner)
		}
		if err := inTurn(ctx, a.jobChecks()); err != nil {
			return nil, err
		}
		for _, finding := range a.findings {
			if !slices.ContainsFunc(found, func(f report.Finding) bool { return f.Title.Code == finding.Title.Code && f.Job <= i }) {
				finding.Job, finding.Fixes = i+1, a.steered(finding.Fixes)
				if !overridden {
					finding.Source = partitioner.Source
				}
				found = append(found, finding)
			}
		}
	}
	sound := !slices.ContainsFunc(found, func(f report.Finding) bool { return f.Title.Code == splitGroupsTitle.Code })
	reviewed, err := review.Findings(ctx, whole, sound)
	return append(reviewed, found...), err
}

// jobChecks returns the checks that hold for one of a program's jobs, whose map and reduce are not known.
func (a *adviser) jobChecks() []func() {
	switch {
	case a.Input == nil || a.Routing == nil:
		return nil
	case a.Failed() && a.Routing.FirstIllegal() < 0 && len(a.Summary.Strays) > 0:
		// The program's own partitioner stopped the job at its first illegal answer, which the routing lacks.
		return []func(){func() {
			a.illegalPartition(append(slices.Clip(a.Routing.Partitions), int32(a.Summary.Strays[0].Partition)))
		}}
	case a.Failed():
		return []func(){a.failure}
	case a.Table.Rows == 0:
		return nil
	}
	if a.Reducers == 1 {
		return []func(){a.oneReducer}
	}
	return []func(){
		a.splitGroups, a.maskWithoutBrackets, a.wholeDoubles, a.commonFactor, a.textEqualsString, a.idleSubtasks, a.emptyPartitions, a.skew, a.unguardedSign,
	}
}

// readPartitioner takes the declaration of the user's partitioner as the code whose slips are looked for.
func (a *adviser) readPartitioner(class report.Class) {
	files := a.whole.Job.Program.Files
	all := source.Of(files)
	for _, declared := range all.Classes {
		unit := all.Units[declared.Unit]
		if class.Source == nil || declared.SimpleName() != class.Name || unit.File != class.Source.File {
			continue
		}
		a.code = readCode(all.Text(declared))
		a.rewriting = func(label message.Text, rewritten string) message.Fix {
			text := files[unit.FileIndex].Text
			return message.Set(label, fmt.Sprintf("program.files[%d].text", unit.FileIndex), text[:declared.Span.Start]+rewritten+text[declared.Span.End:])
		}
	}
}

// ignoresCount reports whether the number of reducers makes no difference to the partitioner.
func (a *adviser) ignoresCount() bool {
	return a.Partitioner.Traits().IgnoresCount || a.whole != nil && len(a.code.namedPartitions()) > 0 && !a.code.readsCount()
}

func editsSource(edit message.Edit) bool { return strings.HasPrefix(edit.Path, "program.") }

// fixed returns the job with a fix made: the whole program's, if the fix is to its source.
func (a *adviser) fixed(fix message.Fix) (*job.Job, error) {
	if slices.ContainsFunc(fix.Edits, editsSource) {
		return a.whole.Job.Apply(fix)
	}
	return a.Job.Apply(fix)
}

// steered returns those of a job's fixes that can be made to its program, as edits of the source or of the overrides.
func (a *adviser) steered(fixes []message.Fix) (steered []message.Fix) {
	for _, fix := range fixes {
		ofSource := slices.DeleteFunc(slices.Clone(fix.Edits), func(edit message.Edit) bool { return !editsSource(edit) })
		fix.Edits = slices.DeleteFunc(slices.Clone(fix.Edits), editsSource)
		possible := true
		if len(fix.Edits) > 0 {
			fix, possible = a.Steer(fix)
		}
		if possible {
			fix.Edits = append(fix.Edits, ofSource...)
			steered = append(steered, fix)
		}
	}
	return steered
}
