package advice

import (
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// countNames are the words by which a column of counts is known. Hive calls an unnamed second column _c1.
var countNames = []string{"count", "cnt", "n", "c", "records", "rows", "freq", "frequency", "记录数", "条数", "行数"}

// looksLikeCounts offers a scale where each key has one line, and a column is named as a GROUP BY's count would be.
func (a *adviser) looksLikeCounts() {
	if a.Map == nil || a.Job.Scale.Weight != "" || a.groups() < 2 || int64(a.groups()) != a.Table.Records() {
		return
	}
	isCount := func(word string) bool {
		return slices.Contains(countNames, strings.Trim(strings.ToLower(word), "_1"))
	}
	for _, field := range a.Summary.Input.Settings.Fields {
		inKey := slices.ContainsFunc(a.Job.Map.Key, func(f job.Field) bool { return f.Source() == field.Name })
		// A lone letter says too little, unless the data's own header has it.
		named := len(field.Name) > 1 || job.Or(a.Summary.Input.Settings.Header, false)
		if inKey || !named || field.Type != column.Long && field.Type != column.Int || !slices.ContainsFunc(job.Words(field.Name), isCount) {
			continue
		}
		if fixes := a.working(message.Set(useCounts.With(field.Name), "scale.weight", field.Name)); fixes != nil {
			a.add(report.Info, countsTitle.With(), countsDetail.With(field.Name), fixes...)
			return
		}
	}
}

// nullAsText finds a heavy key that is the word by which a shell prints null, where that is hashed as text.
func (a *adviser) nullAsText() {
	if !a.Job.PartitionKind().IsSystem() || a.Job.Partition.Nulls != nil {
		return
	}
	words := []string{"NULL", "null", `\N`}
	for _, group := range a.Input.Census().Heaviest {
		if text := joinedGroup(a.Result, group.Index, ""); slices.Contains(words, text) {
			fix := message.Set(takeForNull.With(), "partition.nulls", append([]string{""}, words...))
			fixes := a.working(fix)
			if fixes == nil { // The system has no partition for null.
				fixes = a.leavingOutNulls(text)
			}
			a.add(report.Warning, nullAsTextTitle.With(text), nullAsTextDetail.With(), fixes...)
			return
		}
	}
}
