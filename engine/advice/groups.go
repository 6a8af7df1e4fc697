package advice

import (
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
	"shuffleboard/engine/review"
	"shuffleboard/engine/shuffle"
)

// eachGroup calls visit on the rows of each group, in sort order, with their number of records.
func eachGroup(r *engine.Result, visit func(rows []int32, records int64)) {
	rows := r.Input.Sorted.Rows
	r.Input.EachGroups(func(starts []int32, loads []int64) {
		for i, load := range loads {
			visit(rows[starts[i]:starts[i+1]], load)
		}
	})
}

// groupExpression returns Java that has one value for each group.
func groupExpression(r *engine.Result) string {
	return strings.Join(names(r.Job, r.GroupFields()), ` + "|" + `)
}

// groupsMatter reports whether the job's author counts on a group being whole.
func groupsMatter(j *job.Job) bool { return j.ReduceKind() != job.All || len(j.Group) > 0 }

// hashBy is the fix that hashes an expression's string form.
func hashBy(label message.Text, by string) message.Fix {
	return message.Set(label, "partition", job.Partition{Kind: job.Mapping, By: by, Rules: []job.Rule{}, Default: &job.Target{Hash: true}})
}

// isSplit reports whether some rows lie in several partitions.
func isSplit(r *engine.Result, rows []int32) bool {
	first := r.Routing.Of(int(rows[0]))
	return slices.ContainsFunc(rows[1:], func(row int32) bool { return r.Routing.Of(int(row)) != first })
}

// findSplit returns how many groups lie in several partitions, and of the heaviest a row and its partitions.
func findSplit(r *engine.Result) (count, row int, partitions []int) {
	var heaviest []int32
	var most int64
	eachGroup(r, func(rows []int32, records int64) {
		if isSplit(r, rows) {
			count++
			if records > most || count == 1 {
				heaviest, most = rows, records
			}
		}
	})
	if count == 0 {
		return 0, 0, nil
	}
	for _, row := range heaviest {
		partitions = append(partitions, int(r.Routing.Of(int(row))))
	}
	slices.Sort(partitions)
	return count, int(heaviest[0]), slices.Compact(partitions)
}

// groups counts the job's groups.
func (a *adviser) groups() int { return a.Input.Census().Count }

// splitsGroups reports whether any group lies in several partitions.
func (a *adviser) splitsGroups() bool {
	return a.Summary.Counters[report.ReduceInputGroups] != int64(a.groups())
}

func (a *adviser) splitGroups() {
	if !groupsMatter(a.Job) || !a.splitsGroups() || a.whole != nil && review.SameWithOneReducer(a.ctx, a.whole, a.number) {
		return
	}
	count, row, partitions := findSplit(a.Result)
	grouped, traits := a.GroupFields(), a.Partitioner.Traits()
	others := slices.DeleteFunc(slices.Clone(traits.Reads), func(field int) bool { return slices.Contains(grouped, field) })
	cause := splitByFields.With(list(names(a.Job, others), len(others)))
	if a.whole != nil {
		cause = splitInCode.With()
	} else if traits.Stateful {
		cause = splitByState.With()
	}
	a.add(report.Warning, a.Say(splitGroupsTitle, count), a.Say(splitGroupsDetail, groupText(a.Result, row), listNumbers(partitions), cause),
		a.working(hashBy(partitionByGroup.With(list(names(a.Job, grouped), len(grouped))), groupExpression(a.Result)))...)
}

// collapsedTies finds different keys that share a reduce call only because the sort leaves part of the key out.
func (a *adviser) collapsedTies() {
	j := a.Job
	if j.ReduceKind() == job.All || len(j.Group) > 0 || len(j.SortOrder()) == len(j.Map.Key) {
		return
	}
	key, count := a.Table.Key(), 0
	var first, second int
	for _, p := range a.Shuffle.All() {
		for start, end := 0, 0; start < len(p); start = end {
			end = p.GroupEnd(start)
			if j.ReduceKind() == job.First && end-start <= j.Reduce.Count {
				continue
			}
			other := slices.IndexFunc(p[start:end], func(e shuffle.Entry) bool { return !column.SameRow(key, p[start].Row(), key, e.Row()) })
			if other >= 0 {
				if count++; count == 1 {
					first, second = p[start].Row(), p[start+other].Row()
				}
			}
		}
	}
	if count == 0 {
		return
	}
	whole, sorted := slices.Clone(j.Sort), a.GroupFields()
	for i, field := range j.Map.Key {
		if !slices.Contains(sorted, i) {
			whole = append(whole, job.Order{Field: field.Name})
		}
	}
	a.add(report.Warning, tiesTitle.With(count),
		tiesDetail.With(list(names(j, sorted), len(sorted)), message.Quote(a.KeyText(first)), message.Quote(a.KeyText(second))),
		a.working(message.Set(sortWholeKey.With(), "sort", whole))...)
}
