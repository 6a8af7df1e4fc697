package advice

import (
	"context"
	"slices"
	"sort"
	"strconv"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// balanced is a new partitioner, with the loads that it gives.
type balanced struct {
	partition job.Partition
	loads     []int64
	// by is the expression whose values a mapping keeps whole.
	by string
	// short is set if a mapping had no room for a value that it would have pinned, and might have with hash codes.
	short bool
	// heaviest is the most records that must stay together, and hot says whose they are.
	heaviest int64
	hot      string
	remark   message.Text
}

// Balance proposes a partitioner that evens out the load and keeps groups whole: even split points for total order,
// and otherwise a mapping that pins the heavy values and hashes the rest. Where it cannot do better than the job
// already does, the fix keeps the job's partitioner.
func Balance(ctx context.Context, r *engine.Result) (report.Proposal, error) {
	r = r.Scaled()
	j := r.Job
	if !mappedSomething(r) {
		if r.Failed() {
			return report.Proposal{}, r.Summary.Problems
		}
		return report.Proposal{}, &message.Problem{Text: nothingToWorkOn.With()}
	}
	if j.Reducers < 2 {
		return report.Proposal{}, &message.Problem{Text: nothingToBalance.With(), Field: "reducers"}
	}
	if r.GroupKeys == 0 {
		return report.Proposal{}, &message.Problem{Text: groupsWithinField.With()}
	}
	splits := !r.Failed() && groupsMatter(j) && r.Summary.Counters[report.ReduceInputGroups] > int64(r.Input.Census().Count)
	b, err := evenOut(ctx, r)
	if err != nil {
		return report.Proposal{}, err
	}

	before, after := r.Summary.Loads.MapOutputRecords, slices.Max(b.loads)
	proposal := report.Proposal{Fix: message.Set(balanceLabel.With(), "partition", b.partition)}
	switch {
	case r.Failed() || splits:
		proposal.Remarks = []message.Text{balancedAnew.With(after, ratio(b.loads)), b.remark}
	case b.improvesOn(before):
		proposal.Remarks = []message.Text{balancedFromTo.With(slices.Max(before), ratio(before), after, ratio(b.loads)), b.remark}
	default:
		proposal.Fix, b.loads = message.Set(balanceLabel.With(), "partition", j.Partition), before
		proposal.Remarks = []message.Text{balancedAlready.With(slices.Max(before), ratio(before))}
	}
	kind := j.PartitionKind()
	if kept := len(proposal.Remarks) == 1; !kept && (kind == job.Java || kind == job.KeyField || kind == job.Binary) {
		proposal.Remarks = append(proposal.Remarks, balancedApart.With(b.by))
	}
	if n := len(b.loads); n != j.Reducers {
		proposal.Fix.Edits = append(proposal.Fix.Edits, partition.UseReducers(n).Edits...)
		proposal.Remarks = append(proposal.Remarks, balancedFewer.With(n))
	}
	if mean := float64(r.Table.Load()) / float64(j.Reducers); float64(b.heaviest) > mean*(1+tolerance) && b.heaviest > 1 {
		remedy, _ := hotKeyRemedy(j)
		if b.by != "" && b.by != groupExpression(r) {
			remedy = remedyFiner.With(b.by)
		}
		proposal.Remarks = append(proposal.Remarks, balancedHot.With(b.hot, b.heaviest, remedy))
	}
	return proposal, nil
}

// evenOut makes the most even partitioner that it can for a run that mapped something.
func evenOut(ctx context.Context, r *engine.Result) (balanced, error) {
	if r.Job.PartitionKind() == job.TotalOrder {
		return evenPoints(r), nil
	}
	by, classes, err := units(ctx, r)
	if err != nil {
		return balanced{}, err
	}
	return evenMapping(ctx, r, by, classes), nil
}

func (b *balanced) improvesOn(loads []int64) bool { return slices.Max(b.loads) < slices.Max(loads) }

func ratio(loads []int64) string { return strconv.FormatFloat(report.Skew(loads), 'f', 2, 64) }

// units returns what to deal out: the values of the job's own mapping, if they keep the groups that matter whole,
// and otherwise the groups.
func units(ctx context.Context, r *engine.Result) (by string, _ *partition.Classes, _ error) {
	if routing := r.Routing; r.Job.PartitionKind() == job.Mapping && routing.Failure == nil {
		whole := true
		if groupsMatter(r.Job) {
			ofRow := routing.Classes.OfRow
			eachGroup(r, func(rows []int32, _ int64) {
				for _, row := range rows[1:] {
					whole = whole && ofRow[row] == ofRow[rows[0]]
				}
			})
		}
		if whole {
			return r.Job.Partition.By, routing.Classes, nil
		}
	}
	by = groupExpression(r)
	classes, err := r.Classify(ctx, by, 0)
	if err == nil && classes.Failure != nil {
		err = classes.Failure
	}
	return by, classes, err
}

// evenMapping pins by's values. Where they are too long for enough of them to be listed, or hash so unevenly that too
// many must be, it pins their hash codes instead, if that does better.
func evenMapping(ctx context.Context, r *engine.Result, by string, classes *partition.Classes) balanced {
	b := pinHeavy(by, classes, r.Job.Reducers)
	if !b.short {
		return b
	}
	byHash := "String.valueOf(" + by + ").hashCode()"
	hashes, err := r.Classify(ctx, byHash, 0)
	if err != nil || hashes.Failure != nil {
		return b
	}
	if other := pinHeavy(byHash, hashes, r.Job.Reducers); slices.Max(other.loads) < slices.Max(b.loads) {
		b.partition, b.loads, b.remark = other.partition, other.loads, other.remark
	}
	return b
}

// evenPoints cuts the groups, in sort order, into runs whose heaviest is as light as can be.
func evenPoints(r *engine.Result) balanced {
	var b balanced
	var firstRows []int32
	before := []int64{0}
	eachGroup(r, func(rows []int32, records int64) {
		firstRows, before = append(firstRows, rows[0]), append(before, before[len(before)-1]+records)
		if records > b.heaviest {
			b.heaviest, b.hot = records, groupText(r, int(rows[0]))
		}
	})
	groups := len(firstRows)
	n, total := min(r.Job.Reducers, groups), before[groups]
	// earliest[i] is the first group at which run i may start, if the runs from i on are to hold the rest.
	earliest := make([]int, n+1)
	fits := func(capacity int64) bool {
		earliest[n] = groups
		for i := n - 1; i >= 0; i-- {
			earliest[i], _ = slices.BinarySearch(before, before[earliest[i+1]]-capacity)
		}
		return earliest[0] == 0
	}
	capacity := b.heaviest + int64(sort.Search(int(total), func(extra int) bool { return fits(b.heaviest + int64(extra)) }))
	fits(capacity)

	b.partition = job.Partition{Kind: job.TotalOrder, SplitPoints: []job.SplitPoint{}}
	start := 0
	for i := 1; i < n; i++ {
		even, _ := slices.BinarySearch(before, before[start]+(total-before[start])/int64(n-i+1))
		past, _ := slices.BinarySearch(before, before[start]+capacity+1)
		end := min(max(even, earliest[i], start+1), past-1, groups-(n-i))
		b.partition.SplitPoints = append(b.partition.SplitPoints, partition.PointAt(r.Sort, r.Table.Key(), int(firstRows[end])))
		b.loads, start = append(b.loads, before[end]-before[start]), end
	}
	b.loads, b.remark = append(b.loads, total-before[start]), balancedPoints.With(n-1)
	return b
}
