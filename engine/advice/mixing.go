package advice

import (
	"context"
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// offeredValues is the most values for which a finding offers a partition each.
const offeredValues = 64

// facet is a part of the key that the job's author may have meant to have a file for each value of.
type facet struct {
	name, by string
	// whole is set if the facet is all that the job groups by.
	whole bool
}

// keyParts returns the leading parts of what the job groups by. A partition for each value of one splits no group.
func keyParts(j *job.Job, grouped []int, partitioner code) []facet {
	const most = 4
	var found []facet
	if key := j.Map.Key[grouped[0]]; len(grouped) > 1 {
		for _, name := range names(j, grouped) {
			found = append(found, facet{name: name, by: name})
		}
	} else if key.Type == column.String {
		found = append(readCode(key.Source()).joinedParts(key.Name), partitioner.cuts(key.Name)...)
	}
	return found[:min(len(found), most)]
}

// mixing is how a facet's values lie in the partitions.
type mixing struct {
	facet
	classes *partition.Classes
	// values holds each partition's values; scattered counts the values that lie in several.
	values    [][]int
	scattered int
}

// mix works out a facet's mixing. It fails if the facet has fewer than two values.
func (a *adviser) mix(f facet) (mixing, bool) {
	routing := a.Routing
	classes, err := a.Classify(a.ctx, f.by, routing.Reducers)
	if err != nil || classes.Failure != nil || classes.Len() < 2 {
		return mixing{}, false
	}
	m := mixing{facet: f, classes: classes, values: make([][]int, routing.Reducers)}
	last, homes := slices.Repeat([]int32{-1}, classes.Len()), make([]int, classes.Len())
	seen := map[[2]int32]bool{}
	for row, class := range classes.OfRow {
		if p := routing.Of(row); p != last[class] {
			if last[class] = p; !seen[[2]int32{class, p}] {
				seen[[2]int32{class, p}], m.values[p] = true, append(m.values[p], int(class))
				if homes[class]++; homes[class] == 2 {
					m.scattered++
				}
			}
		}
	}
	return m, true
}

// mixedValues finds partitions that hold several values of something that has about one value a reducer.
func (a *adviser) mixedValues() {
	n, kind := a.Job.Reducers, a.Job.PartitionKind()
	if kind == job.Mapping {
		a.unmappedStrangers()
		return
	}
	// Only in Hadoop do people count on a file for each value, and only there can a mapping give them one.
	if a.explained || kind == job.TotalOrder || kind.IsSystem() || a.ignoresCount() {
		return
	}
	if m, found := a.meantApart(); found {
		a.reportMixing(m)
	} else if groupsMatter(a.Job) && len(a.GroupFields()) == 1 && a.groups() <= n && 4*a.groups() >= 3*n {
		by := groupExpression(a.Result)
		if m, ok := a.mix(facet{name: by, by: by, whole: true}); ok && m.scattered == 0 {
			a.reportMixing(m)
		}
	}
}

// meantApart guesses the part of the key whose values the job's author meant to have a file each. Sharing a file is
// what most values are meant to do, so it takes a sign: the number of reducers.
func (a *adviser) meantApart() (mixing, bool) {
	var followed, counted []mixing
	for i, f := range keyParts(a.Job, a.GroupFields(), a.code) {
		m, ok := a.mix(f)
		switch {
		case !ok || m.classes.Len() >= a.groups(): // an id, which tells no more than the group does
		case m.scattered == 0:
			followed = append(followed, m)
		case groupsMatter(a.Job) && a.countedOut(m.classes.Len(), i == 0):
			counted = append(counted, m)
		}
	}
	if len(followed) > 0 {
		// The partitioner goes by the coarsest part that it keeps together.
		m := slices.MinFunc(followed, func(x, y mixing) int { return x.classes.Len() - y.classes.Len() })
		return m, m.classes.Len() <= a.Job.Reducers
	}
	if len(counted) > 0 {
		return counted[0], true
	}
	return mixing{}, false
}

// countedOut reports whether the number of reducers looks chosen to match that many values.
func (a *adviser) countedOut(values int, leading bool) bool {
	// Counts also match by chance, above all small ones. A value with only a few groups makes that less likely.
	const small, fewGroups = 8, 3
	n := a.Job.Reducers
	if leading && n >= small {
		return 10*max(values-n, n-values) < n
	}
	return values == n && (leading || n >= small) && a.groups() <= fewGroups*values
}

func (a *adviser) reportMixing(m mixing) {
	f, classes := m.facet, m.classes
	worst, mixed, empty := 0, 0, 0
	for p, values := range m.values {
		if len(values) > len(m.values[worst]) {
			worst = p
		}
		if len(values) > 1 {
			mixed++
		} else if len(values) == 0 {
			empty++
		}
	}
	// Values that share a partition with any number of reducers were meant to, and have not collided.
	if mixed == 0 || m.scattered == 0 && a.bundlesOnPurpose() && a.bundled().count < classes.Len() {
		return
	}
	var texts []string
	for _, class := range m.values[worst][:min(len(m.values[worst]), listed)] {
		texts = append(texts, message.Quote(classes.Text(class)))
	}
	example, fix := list(texts, len(m.values[worst])), onePerValue(f.by, classes)
	fix.Label, a.explained = onePerName.With(f.name), true
	switch {
	case f.whole:
		a.add(report.Info, callsTitle.With(), callsDetail.With(classes.Len(), a.Job.Reducers, worst, example, empty), fix)
	case m.scattered > 0:
		a.add(report.Warning, mixedTitle.With(mixed, f.name), mixedScattered.With(f.name, classes.Len(), worst, example, m.scattered), fix)
	default:
		a.add(report.Warning, mixedTitle.With(mixed, f.name), mixedCollided.With(f.name, classes.Len(), worst, example, empty), fix)
	}
}

// unmappedStrangers finds values with no rule that fall into a partition that a rule was meant to fill.
func (a *adviser) unmappedStrangers() {
	p, mapping := &a.Job.Partition, a.Summary.Mapping
	owned := false
	for i, rule := range p.Rules {
		owned = owned || rule.Partition == p.Default.Partition && len(rule.Equals) > 0 && mapping.RuleRecords[i] > 0
	}
	if p.Default.Hash || !owned || mapping.UnmappedValues == 0 {
		return
	}
	var texts []string
	for _, value := range mapping.Unmapped[:min(len(mapping.Unmapped), listed)] {
		texts = append(texts, message.Quote(value.Value))
	}
	var fixes []message.Fix
	if a.Routing.Classes.Len() <= offeredValues {
		fixes = append(fixes, onePerValue(p.By, a.Routing.Classes))
	}
	if _, high := a.Routing.Span(); high+1 < job.MaxReducers {
		fixes = append(fixes, message.Set(ownDefault.With(), "partition.default", high+1).And("reducers", max(high+2, a.Job.Reducers)))
	}
	a.add(report.Warning, mixedTitle.With(1, p.By),
		mixedUnmapped.With(list(texts, mapping.UnmappedValues), mapping.DefaultRecords, p.Default.Partition), fixes...)
}

// onePerValue is the fix that gives each class a partition, in the order of their values.
func onePerValue(by string, classes *partition.Classes) message.Fix {
	sorted, _ := order.Sort(context.Background(), classes.Values, classes.Len(), []order.Key{{}}, 0)
	mapping := job.Partition{Kind: job.Mapping, By: by, Default: &job.Target{Hash: true}}
	for p, class := range sorted.Rows {
		mapping.Rules = append(mapping.Rules, job.Rule{Equals: []string{classes.Text(int(class))}, Partition: p})
	}
	return message.Set(onePerValueLabel.With(), "partition", mapping).And("reducers", classes.Len())
}

// OnePerValue proposes a mapping that gives each value of the run's mapping a partition of its own.
func OnePerValue(ctx context.Context, r *engine.Result) (report.Proposal, error) {
	if r.Job.PartitionKind() != job.Mapping || !mappedSomething(r) {
		return report.Proposal{}, &message.Problem{Text: nothingToWorkOn.With()}
	}
	classes, err := r.Classify(ctx, r.Job.Partition.By, 0)
	switch {
	case err != nil:
		return report.Proposal{}, err
	case classes.Failure != nil:
		return report.Proposal{}, classes.Failure
	case classes.Len() > job.MaxReducers:
		return report.Proposal{}, &message.Problem{Text: tooManyValues.With(classes.Len(), job.MaxReducers)}
	}
	return report.Proposal{Fix: onePerValue(r.Job.Partition.By, classes), Remarks: []message.Text{onePerValueRemark.With(classes.Len())}}, nil
}

// mappedSomething reports whether the map ran to its end, and emitted records.
func mappedSomething(r *engine.Result) bool {
	return r.Input != nil && r.Table.Failure == nil && r.Table.Load() > 0
}
