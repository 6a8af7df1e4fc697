package partition

import (
	"fmt"
	"maps"
	"slices"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// The codes of the failures that Hadoop words.
const (
	IllegalPartition = "illegal-partition"
	WrongPointCount  = "split-points-count"
	PointsOutOfOrder = "split-points-order"
	TooFewSamples    = "split-points-samples"
)

func hadoopSays(code, text string) message.Text { return message.Text{Code: code, English: text} }

// UseReducers is the fix that sets the number of reducers.
func UseReducers(n int) message.Fix { return message.Set(useReducers.With(n), "reducers", n) }

// Strays returns the lowest illegal partitions that records were sent to.
func (r *Routing) Strays() []report.Stray {
	const most = 64
	records, weights := map[int32]int64{}, r.Weights()
	for class, partition := range r.Partitions {
		if _, known := records[partition]; uint32(partition) < uint32(r.Reducers) || !known && len(records) == most {
			continue
		}
		if weights == nil {
			records[partition]++
		} else {
			records[partition] += int64(weights[class])
		}
	}
	var strays []report.Stray
	for _, partition := range slices.Sorted(maps.Keys(records)) {
		strays = append(strays, report.Stray{Partition: int(partition), Records: records[partition]})
	}
	return strays
}

// Highest returns the highest partition, legal or not, that any row goes to.
func (r *Routing) Highest() int {
	if len(r.Partitions) == 0 {
		return 0
	}
	return int(slices.Max(r.Partitions))
}

// Span returns the lowest and the highest partition that any row, or any of a mapping's rules, names.
func (r *Routing) Span() (low, high int) {
	var named []int
	if len(r.Partitions) > 0 {
		named = append(named, int(slices.Min(r.Partitions)), r.Highest())
	}
	if m := r.mapping; m != nil {
		for _, rule := range m.spec.Rules {
			named = append(named, rule.Partition)
		}
		if !m.spec.Default.Hash {
			named = append(named, m.spec.Default.Partition)
		}
	}
	if len(named) == 0 {
		return 0, 0
	}
	return slices.Min(named), slices.Max(named)
}

// Illegal returns the failure for a row, of that key, that goes to no partition.
func (r *Routing) Illegal(traits Traits, row int, key string) *message.Problem {
	problem := &message.Problem{
		Text:  hadoopSays(IllegalPartition, fmt.Sprintf("java.io.IOException: Illegal partition for %s (%d)", key, r.Of(row))),
		Hint:  legalRange.With(r.Reducers, r.Reducers-1),
		Field: sourcePath,
	}
	low, high := r.Span()
	if traits.HasRules {
		problem.Field = "partition.default"
		if rule := int(r.Rules[r.Classes.OfRow[row]]); rule < len(r.mapping.spec.Rules) {
			problem.Field = fmt.Sprintf("partition.rules[%d].partition", rule)
		}
		if low == 1 && high <= job.MaxReducers {
			problem.Fixes = append(problem.Fixes, r.Renumber(high))
		}
	}
	if low >= 0 && high < job.MaxReducers && (traits.HasRules || traits.IgnoresCount) {
		problem.Fixes = append(problem.Fixes, UseReducers(high+1))
	}
	return problem
}

// Renumber is the fix for a mapping that counts partitions from 1 to high.
func (r *Routing) Renumber(high int) message.Fix {
	partition := (&job.Job{Partition: r.mapping.spec.Partition}).Clone().Partition
	for i := range partition.Rules {
		partition.Rules[i].Partition--
	}
	if !partition.Default.Hash {
		partition.Default.Partition--
	}
	if high != r.Reducers {
		return message.Set(numberFromZeroWith.With(high), "partition", partition).And("reducers", high)
	}
	return message.Set(numberFromZero.With(), "partition", partition)
}
