package spill

import (
	"cmp"
	"context"

	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
)

// Comparator compares two keys by their numbers.
type Comparator interface {
	Compare(a, b int32) int
}

// ByFields is a Comparator that is known to order keys by some of their fields, so that none of the user's code need run.
type ByFields struct {
	// Columns has a row for each key. It may gain rows, but those that it has must stay as they are.
	Columns []column.Column
	Keys    []order.Key
	// GroupKeys is how many of the Keys tell groups apart, in the marks of Sort.
	GroupKeys int
	// Tie is what the comparator returns for keys that are equal in those fields. Many never return 0.
	Tie int

	sorted order.Sorted
}

// Compare implements Comparator.
func (f *ByFields) Compare(a, b int32) int {
	if a == b {
		return f.Tie
	}
	return cmp.Or(order.Compare(f.Keys, f.Columns, int(a), f.Columns, int(b)), f.Tie)
}

// Sort orders the keys with numbers below count. It keeps its answer, so a job with one map task sorts its keys only once.
// The error is only ever ctx's.
func (f *ByFields) Sort(ctx context.Context, count int) (order.Sorted, error) {
	if len(f.sorted.Rows) != count {
		sorted, err := order.Sort(ctx, f.Columns, count, f.Keys, f.GroupKeys)
		if err != nil {
			return order.Sorted{}, err
		}
		f.sorted = sorted
	}
	return f.sorted, nil
}

// ByRanks is a Comparator for keys that have all been sorted.
type ByRanks struct {
	// Of has each key's rank, and Tie is the answer for equal ranks.
	Of  []int32
	Tie int
}

// Rank numbers some sorted keys. The rank rises at each key that has the given mark.
func Rank(sorted order.Sorted, rises order.Mark, tie int) *ByRanks {
	ranks, rank := make([]int32, len(sorted.Rows)), int32(0)
	for i, key := range sorted.Rows {
		if sorted.Marks[i]&rises == rises {
			rank++
		}
		ranks[key] = rank
	}
	return &ByRanks{ranks, tie}
}

// Compare implements Comparator.
func (r *ByRanks) Compare(a, b int32) int { return cmp.Or(int(r.Of[a]-r.Of[b]), r.Tie) }

// Remembering is a Comparator that repeats its recent answers without asking again. A sort compares many records with one
// pivot, and a merge with one other run's head, so most of the questions about keys that repeat are repeats too.
type Remembering struct {
	Comparator
	// asFirst and asSecond hold, for each key, the last comparison in which it stood on that side.
	asFirst, asSecond []answer
}

// answer has the other key's number plus one, so that its zero is no answer.
type answer struct{ other, result int32 }

// Compare implements Comparator.
func (r *Remembering) Compare(a, b int32) int {
	for int(max(a, b)) >= len(r.asFirst) {
		r.asFirst, r.asSecond = append(r.asFirst, answer{}), append(r.asSecond, answer{})
	}
	if known := r.asFirst[a]; known.other == b+1 {
		return int(known.result)
	}
	if known := r.asSecond[b]; known.other == a+1 {
		return int(known.result)
	}
	result := int32(r.Comparator.Compare(a, b))
	r.asFirst[a], r.asSecond[b] = answer{b + 1, result}, answer{a + 1, result}
	return int(result)
}
