package advice

import (
	"slices"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
	"shuffleboard/engine/system"
)

// failure gives the cause behind a failure, where that is one of the common mistakes. The fixes that the failure
// already has are not repeated.
func (a *adviser) failure() {
	switch problem := a.Summary.Problems[0]; {
	case problem.Text.Code == partition.IllegalPartition:
		a.illegalPartition(a.Routing.Partitions)
	case problem.Text.Code == partition.WrongPointCount:
		a.add(report.Error, pointCountTitle.With(), pointCountDetail.With(a.Job.Reducers, a.Job.Reducers-1, len(a.Summary.SplitPoints))).Balance = mappedSomething(a.Result)
	case problem.Text.Code == partition.PointsOutOfOrder && a.Job.Partition.Sampler == nil:
		a.add(report.Error, pointOrderTitle.With(), pointOrderDetail.With()).Balance = mappedSomething(a.Result)
	case problem.Text.Code == partition.PointsOutOfOrder:
		a.add(report.Error, sampledTwiceTitle.With(), sampledTwiceDetail.With()).Balance = mappedSomething(a.Result)
	case problem.Text.Code == partition.TooFewSamples:
		a.add(report.Error, fewSamplesTitle.With(), fewSamplesDetail.With()).Balance = mappedSomething(a.Result)
	case problem.Text.Code == system.NullKey:
		if fixes := a.leavingOutNulls(); fixes != nil {
			a.add(report.Error, a.Say(unplacedTitle), unplacedDetail.With(), fixes...)
		}
	case problem.Field == "input.encoding" && problem.Record != nil:
		a.add(report.Error, encodingTitle.With(), encodingDetail.With(problem.Record.File))
	}
}

// illegalPartition takes the partition of each of the routing's classes.
func (a *adviser) illegalPartition(partitions []int32) {
	n, weights := a.Reducers, a.Routing.Weights()
	var negative, tooHigh int64
	for class, partition := range partitions {
		records := int64(1)
		if weights != nil {
			records = int64(weights[class])
		}
		if partition < 0 {
			negative += records
		} else if int(partition) >= n {
			tooHigh += records
		}
	}
	low, high := a.span(partitions)
	switch {
	case negative > 0:
		a.negativePartition(negative, int(slices.Min(partitions)))
	case low == 1 && high == n:
		a.add(report.Error, fromOneTitle.With(), fromOneDetail.With(n, n-1, tooHigh), a.sourceFix(subtractOne.With(), a.code.lessOne())...)
	case a.Job.PartitionKind() != job.Java || a.Partitioner.Traits().IgnoresCount && high < job.MaxReducers:
		a.add(report.Error, tooFewTitle.With(), tooFewDetail.With(high, high+1, n, tooHigh))
	default:
		// Code that reads the number of reducers may just name higher partitions when it is given more.
		detail, more := pastTheLastDetail.With(high, n, n-1, tooHigh), a.working(partition.UseReducers(high+1))
		if more != nil {
			detail = tooFewDetail.With(high, high+1, n, tooHigh)
		}
		a.add(report.Error, tooFewTitle.With(), detail, slices.Concat(more, a.repair(takeRemainder.With(), a.code.withRemainder()))...)
	}
}

// negativePartition blames a slip in the code only if mending that slip cures the job.
func (a *adviser) negativePartition(records int64, lowest int) {
	if a.Job.PartitionKind() != job.Java {
		a.add(report.Error, negativeTitle.With(), negativeRuleDetail.With(records, lowest))
		return
	}
	detail, fixes := negativeAbsDetail.With(records), a.repair(absLast.With(), a.code.withAbsLast())
	if fixes == nil {
		detail, fixes = negativeDetail.With(records), a.repair(useFloorMod.With(), a.code.withFloorMod())
	}
	if fixes == nil {
		detail = negativeCodeDetail.With(records, lowest)
		// Wrapping a -1 that the code spells out would hide records that were meant to be dropped.
		if a.code.callsHashCode() && !slices.ContainsFunc(a.code.namedPartitions(), func(p int) bool { return p < 0 }) {
			fixes = a.repair(takeRemainder.With(), a.code.withRemainder())
		}
	}
	a.add(report.Error, negativeTitle.With(), detail, fixes...)
}

// span returns the lowest and the highest partition among some that records go to, and those that a rule or the code
// names for records that this data lacks.
func (a *adviser) span(partitions []int32) (low, high int) {
	low, high = int(slices.Min(partitions)), int(slices.Max(partitions))
	if a.Partitioner.Traits().HasRules {
		low, high = a.Routing.Span()
	}
	for _, named := range a.code.namedPartitions() {
		if named >= 0 {
			low, high = min(low, named), max(high, named)
		}
	}
	return low, high
}

// oneReducer says that the partitioner has not been tried, and tries it.
func (a *adviser) oneReducer() {
	j := a.Job
	if j.PartitionKind() == job.Hash {
		return
	}
	const manyRows = 50_000
	most := 16
	if a.Table.Rows > manyRows && j.PartitionKind() == job.Java {
		most = 4
	}
	trials, err := Sweep(a.ctx, a.Result, 2, most)
	if err != nil {
		return
	}
	var failing []int
	var fixes []message.Fix
	for _, trial := range trials {
		if trial.Fails {
			failing = append(failing, trial.Reducers)
		} else if fixes == nil {
			fixes = []message.Fix{partition.UseReducers(trial.Reducers).In(a.Unit())}
		}
	}
	switch {
	case len(failing) == 0:
		a.add(report.Info, a.Say(oneReducerTitle), a.Say(oneReducerSafe, most))
	case len(failing) == len(trials):
		a.add(report.Warning, a.Say(oneReducerTitle), a.Say(oneReducerAllFail, most), a.enoughReducers()...)
	default:
		a.add(report.Warning, a.Say(oneReducerTitle), a.Say(oneReducerSomeFail, listNumbers(failing), most), fixes...)
	}
}

// enoughReducers returns the fix that gives every partition that the partitioner names a reducer, if that works.
func (a *adviser) enoughReducers() []message.Fix {
	routing, err := a.Partitioner.Route(a.ctx, a.Input, 2)
	if err != nil {
		return nil
	}
	_, high := routing.Span()
	return a.working(partition.UseReducers(max(high, len(a.Job.Partition.SplitPoints)) + 1))
}
