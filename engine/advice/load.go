package advice

import (
	"fmt"
	"math"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/reduce"
	"shuffleboard/engine/report"
)

// A load is skewed from skewRatio times the mean, if that is at least skewRecords more.
const (
	skewRatio   = 1.5
	skewRecords = 3
)

func isSkewed(load int64, mean float64) bool {
	return float64(load) >= skewRatio*mean && float64(load)-mean >= skewRecords
}

func (a *adviser) emptyPartitions() {
	j, n, empty := a.Job, a.Reducers, report.Idle(a.Routing.RowCounts())
	if len(empty) == 0 || a.explained {
		return
	}
	title, parts := a.Say(emptyTitle, len(empty), n), listNumbers(empty)
	low, high := a.span(a.Routing.Partitions)
	switch fixed := a.ignoresCount(); {
	case fixed && low == 1 && j.PartitionKind() == job.Mapping:
		a.add(report.Warning, title, emptyFromOne.With(), a.Routing.Renumber(high))
	case fixed && low == 1 && high > 1 && len(empty) == n-high && j.PartitionKind() == job.Java:
		fixes := a.sourceFix(subtractOne.With(), a.code.lessOne())
		for i := range fixes {
			fixes[i] = fixes[i].And("reducers", high)
		}
		a.add(report.Warning, title, emptyFromOne.With(), fixes...)
	case fixed && high+1 < n:
		spare := empty[len(empty)-(n-high-1):]
		a.add(report.Warning, spareTitle.With(len(spare)), spareDetail.With(high, n, listNumbers(spare)), partition.UseReducers(high+1))
		if gaps := empty[:len(empty)-len(spare)]; len(gaps) > 0 {
			a.add(report.Warning, title, emptyUnreached.With(listNumbers(gaps), len(gaps)))
		}
	case fixed:
		a.add(report.Warning, title, emptyUnreached.With(parts, len(empty)))
	case a.bundlesOnPurpose() && a.bundled().count < n:
		a.add(report.Info, title, emptyFewBundles.With(a.groups(), a.bundled().count, n))
	case a.groups() < n && !a.splitsGroups():
		a.add(report.Info, title, a.Say(emptyFewGroups, a.groups(), n), a.working(partition.UseReducers(a.groups()).In(a.Unit()))...)
	case j.PartitionKind() == job.Java && a.tooManyForLuck():
		a.addUneven(title, emptyByCode.With(parts, a.groups(), len(empty)))
	default:
		a.addUneven(title, a.Say(emptyUnlucky, parts, a.groups(), len(empty)))
	}
}

// dealt returns how many things the partitioner deals out: its bundles if it makes them on purpose, or else the groups.
func (a *adviser) dealt() int {
	if a.bundlesOnPurpose() {
		return a.bundled().count
	}
	return a.groups()
}

// tooManyForLuck reports whether a fair hash would leave a partition empty less than once in 1,000 times.
func (a *adviser) tooManyForLuck() bool {
	n := float64(a.Job.Reducers)
	return n*math.Pow(1-1/n, float64(a.dealt())) < 0.001
}

func (a *adviser) skew() {
	loads, total := a.Summary.Loads.MapOutputRecords, float64(a.Table.Load())
	busiest := slices.Index(loads, slices.Max(loads))
	// Reducers that nothing could fill are another finding's business.
	usable := min(len(loads), a.groups())
	if a.ignoresCount() {
		low, high := a.Routing.Span()
		usable = min(usable, high-low+1)
	} else if !a.explained && slices.Contains(loads, 0) {
		usable = min(usable, a.dealt())
	}
	share := total / float64(usable)
	if a.explained || !isSkewed(loads[busiest], share) {
		return
	}
	received := a.Summary.Loads.ReduceInputRecords
	receivedShare := float64(a.Summary.Counters[report.ReduceInputRecords]) / float64(usable)
	absorbed := a.Job.Combine && !isSkewed(slices.Max(received), receivedShare)
	hot := a.Input.Census().Heaviest[0]
	if home := int(a.Routing.Of(hot.Index)); isHot(hot.Weight, share) && !isSplit(a.Result, a.Input.Census().Rows[0]) {
		// Each of the reducer's other groups has a record at least, which bounds what the combiner left of this one.
		shrunk := a.Job.Combine && !isHot(received[home]-a.Summary.Loads.Groups[home]+1, receivedShare)
		a.hotKey(hot, share, absorbed || shrunk)
		switch {
		case float64(loads[busiest]) < hotRatio*float64(hot.Weight), shrunk && home == busiest:
			return
		case !absorbed && home == busiest && a.Job.PartitionKind() != job.Mapping:
			title := a.Say(unevenTitle, busiest, times(report.Skew(loads)))
			a.addUneven(title, unevenBesideHot.With(loads[busiest]-hot.Weight, hot.Weight))
			return
		}
	}
	if !absorbed && !a.withinChance(loads[busiest], share) {
		a.overloaded(busiest)
	}
}

// withinChance reports whether a load is no more than any hash gives on a handful of records: under twice the mean,
// and within two standard deviations of it.
func (a *adviser) withinChance(load int64, mean float64) bool {
	if kind := a.Job.PartitionKind(); kind == job.Mapping || kind == job.TotalOrder || a.ignoresCount() {
		return false
	}
	return float64(load) < mean+min(mean, 2*math.Sqrt(mean/job.Or(a.Job.Scale.Sample, 1)))
}

// hotRatio is how many times a reducer's share makes one key hot.
const hotRatio = 1.25

func isHot(weight int64, share float64) bool {
	return float64(weight) >= hotRatio*share && float64(weight)-share >= skewRecords
}

func (a *adviser) hotKey(hot report.Weighted, share float64, absorbed bool) {
	total, key := a.Table.Load(), groupText(a.Result, hot.Index)
	title := hotKeyTitle.With(key, percent(hot.Weight, total))
	floor := times(float64(hot.Weight) * float64(a.Job.Reducers) / float64(total))
	if absorbed {
		a.add(report.Info, title, a.Say(hotKeyAbsorbed, hot.Weight, a.Summary.Loads.ReduceInputRecords[a.Routing.Of(hot.Index)]))
		return
	}
	remedy, fixes := hotKeyRemedy(a.Job)
	if a.whole != nil && !a.Combine && !a.Job.PartitionKind().IsSystem() {
		remedy = remedyInCode.With()
	}
	if fixes != nil {
		fixes = a.working(fixes[0])
	}
	var others []string
	for _, group := range a.Input.Census().Heaviest {
		if group.Index != hot.Index && isHot(group.Weight, share) {
			others = append(others, fmt.Sprintf("%s (%s%%)", groupText(a.Result, group.Index), percent(group.Weight, total)))
		}
	}
	detail := a.Say(hotKeyDetail, hot.Weight, total, floor, remedy)
	if others != nil {
		detail = alsoHot.With(detail, list(others, len(others)), len(others))
	}
	a.add(report.Warning, title, detail, fixes...)
}

// hotKeyRemedy says what helps where no partitioner can.
func hotKeyRemedy(j *job.Job) (message.Text, []message.Fix) {
	if j.PartitionKind().IsSystem() {
		return remedyElsewhere.With(), nil
	}
	if j.Combine {
		return remedyCombining.With(), nil
	}
	if _, refused := j.WhyNoCombiner(); refused {
		if columns := j.Reduce.Columns; len(columns) == 1 && columns[0].Op == column.Count && len(j.GroupOrder()) == len(j.SortOrder()) {
			return remedyOnes.With(), nil
		}
		return remedySalt.With(), nil
	}
	return remedyCombiner.With(), []message.Fix{message.Set(useCombiner.With(), "combine", true)}
}

// overloaded explains a busy partition that a better partitioner could relieve.
func (a *adviser) overloaded(busiest int) {
	j, loads := a.Job, a.Summary.Loads.MapOutputRecords
	ratio := times(report.Skew(loads))
	switch j.PartitionKind() {
	case job.Mapping:
		a.overloadedMapping(busiest, ratio)
	case job.TotalOrder:
		a.addUneven(a.Say(unevenTitle, busiest, ratio), unevenPoints.With(a.Routing.Label(busiest), loads[busiest], a.Table.Load()))
	default:
		a.overloadedHash(busiest, ratio)
	}
}

// overloadedHash tells groups that collided from groups that the partitioner keeps together with any count.
func (a *adviser) overloadedHash(busiest int, ratio string) {
	heaviest, p := report.Heaviest{Limit: listed}, a.Shuffle.Partition(busiest)
	for start, end := 0, 0; start < len(p); start = end {
		end = p.GroupEnd(start)
		heaviest.Offer(p[start].Row(), reduce.Records(a.Table, p[start:end]))
	}
	var texts []string
	for _, item := range heaviest.Items {
		texts = append(texts, fmt.Sprintf("%s (%s)", groupText(a.Result, item.Index), message.Count(item.Weight)))
	}
	load, groups := a.Summary.Loads.MapOutputRecords[busiest], a.Summary.Loads.Groups[busiest]
	keys, title := list(texts, int(groups)), a.Say(unevenTitle, busiest, ratio)
	// No fair hash deals that many more groups to one reducer.
	fair := float64(a.groups()) / float64(a.Reducers)
	unfair := float64(groups) > fair+6*math.Sqrt(fair)+skewRecords
	collided := func() {
		a.addUneven(a.Say(collisionsTitle, busiest, ratio), a.Say(collisionsDetail, keys, load))
	}
	if a.Job.PartitionKind().IsSystem() && groups > 1 && !unfair { // Those hash the whole key, and keep no groups together.
		collided()
		return
	}
	switch b := a.bundled(); {
	case b != nil && groups > 1 && b.inPartition[busiest] == 1 && a.choosesKeyPart():
		a.add(report.Info, togetherTitle.With(busiest, ratio), togetherDetail.With(keys, load))
	case a.bundlesOnPurpose() && groups > 1:
		a.add(report.Warning, title, unevenBundles.With(load, groups, b.inPartition[busiest]))
	case b == nil || unfair || int64(b.inPartition[busiest]) <= max(groups/2, 1) || !a.balanceHelps():
		a.addUneven(title, a.Say(unevenCode, load, a.Table.Load(), groups))
	default:
		collided()
	}
}

func (a *adviser) overloadedMapping(busiest int, ratio string) {
	classes, mapping, target := a.Routing.Classes, a.Summary.Mapping, a.Job.Partition.Default
	heaviest, count := report.Heaviest{Limit: listed}, 0
	for class, partition := range a.Routing.Partitions {
		if int(partition) == busiest {
			heaviest.Offer(class, int64(classes.Weights[class]))
			count++
		}
	}
	var values []string
	for _, item := range heaviest.Items {
		values = append(values, fmt.Sprintf("%s (%s)", message.Quote(classes.Text(item.Index)), message.Count(item.Weight)))
	}
	var fixes []message.Fix
	if count > 1 && classes.Len() <= offeredValues {
		fixes = []message.Fix{onePerValue(a.Job.Partition.By, classes)}
	}
	title, load := a.Say(unevenTitle, busiest, ratio), a.Summary.Loads.MapOutputRecords[busiest]
	switch {
	case count == 1:
		a.add(report.Info, hotValueTitle.With(busiest, ratio), hotValueDetail.With(message.Quote(classes.Text(heaviest.Items[0].Index)), load, a.Job.Partition.By))
	case !target.Hash && target.Partition == busiest && mapping.UnmappedValues > 1:
		a.addUneven(title, unevenDefault.With(mapping.UnmappedValues, mapping.DefaultRecords), fixes...)
	default:
		a.addUneven(title, unevenValues.With(list(values, count), load), fixes...)
	}
}
