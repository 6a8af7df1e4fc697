package spill

import (
	"container/heap"
	"context"
	"slices"
)

// Merge joins runs of records, one from each map task and none of them empty. keys has the key of every record.
// Of equal keys, those of the earlier run come first. A run need not be in order: a combiner may have changed its keys,
// and Hadoop does not sort them again. The error is only ever ctx's.
func Merge(ctx context.Context, runs [][]int32, keys []int32, comparator Comparator) ([]int32, error) {
	if len(runs) == 1 {
		return runs[0], nil
	}
	m := &merger{runs: slices.Clone(runs), keys: keys, comparator: comparator}
	total := 0
	for i, run := range runs {
		m.order, total = append(m.order, i), total+len(run)
	}
	heap.Init(m)
	merged, turns := make([]int32, 0, total), 0
	_, consistent := comparator.(*ByRanks)
	for len(m.order) > 0 {
		turns++
		if turns%pollRange == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		run := &m.runs[m.order[0]]
		// A run that has won with a key wins with it again, unless the comparator may change its mind.
		taken := 1
		for consistent && taken < len(*run) && keys[(*run)[taken]] == keys[(*run)[0]] {
			taken++
		}
		merged, *run = append(merged, (*run)[:taken]...), (*run)[taken:]
		if len(*run) == 0 {
			heap.Pop(m)
		} else {
			heap.Fix(m, 0)
		}
	}
	return merged, nil
}

// merger is a heap of the runs that have records left, by their next record.
type merger struct {
	runs       [][]int32
	order      []int
	keys       []int32
	comparator Comparator
}

func (m *merger) Len() int      { return len(m.order) }
func (m *merger) Swap(i, j int) { m.order[i], m.order[j] = m.order[j], m.order[i] }
func (m *merger) Push(any)      {}

func (m *merger) Pop() any {
	m.order = m.order[:len(m.order)-1]
	return nil
}

// Less always asks whether the later run's key is strictly less, so that it is consistent even if the comparator is not.
func (m *merger) Less(i, j int) bool {
	a, b := m.order[i], m.order[j]
	earlier, later := m.runs[min(a, b)][0], m.runs[max(a, b)][0]
	laterWins := m.comparator.Compare(m.keys[later], m.keys[earlier]) < 0
	return laterWins == (a > b)
}
