package spill

import (
	"cmp"
	"context"
	"slices"
)

// Merge joins runs of records, one from each map task and none of them empty. keys has the key of every record, and size
// tells how many bytes a run takes on its way to the reducer.
//
// Hadoop puts the runs on a heap, the smallest first, and the moves of that heap decide the order of equal keys. Runs of
// one size go in as they arrive, which here is the order given. A run need not be in order: a combiner may have changed
// its keys, and Hadoop does not sort them again. The error is only ever ctx's.
func Merge(ctx context.Context, runs [][]int32, size func(run []int32) int, keys []int32, comparator Comparator) ([]int32, error) {
	if len(runs) == 1 {
		return runs[0], nil
	}
	m, total := &merger{keys: keys, comparator: comparator}, 0
	for _, run := range smallestFirst(runs, size) {
		m.put(run)
		total += len(run)
	}
	merged, turns := make([]int32, 0, total), 0
	// A run that has won with a key wins with it again, unless the comparator may call that key less than itself.
	ranks, ranked := comparator.(*ByRanks)
	winsAgain := ranked && ranks.Tie >= 0
	for len(m.heap) > 0 {
		turns++
		if turns%pollRange == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		run, taken := m.heap[0], 1
		for winsAgain && taken < len(run) && keys[run[taken]] == keys[run[0]] {
			taken++
		}
		merged, m.heap[0] = append(merged, run[:taken]...), run[taken:]
		if last := len(m.heap) - 1; taken == len(run) {
			m.heap[0], m.heap = m.heap[last], m.heap[:last]
		}
		m.sinkTop()
	}
	return merged, nil
}

func smallestFirst(runs [][]int32, size func(run []int32) int) [][]int32 {
	sizes := make(map[int32]int, len(runs))
	for _, run := range runs {
		sizes[run[0]] = size(run)
	}
	return slices.SortedStableFunc(slices.Values(runs), func(a, b []int32) int { return cmp.Compare(sizes[a[0]], sizes[b[0]]) })
}

// merger is a heap of the runs that have records left, by their next record. It compares as Hadoop's PriorityQueue does.
type merger struct {
	heap       [][]int32
	keys       []int32
	comparator Comparator
}

func (m *merger) less(i, j int) bool {
	return m.comparator.Compare(m.keys[m.heap[i][0]], m.keys[m.heap[j][0]]) < 0
}

func (m *merger) put(run []int32) {
	m.heap = append(m.heap, run)
	for i := len(m.heap) - 1; i > 0 && m.less(i, (i-1)/2); i = (i - 1) / 2 {
		m.heap[i], m.heap[(i-1)/2] = m.heap[(i-1)/2], m.heap[i]
	}
}

func (m *merger) sinkTop() {
	for i, child := 0, 1; child < len(m.heap); i, child = child, 2*child+1 {
		if child+1 < len(m.heap) && m.less(child+1, child) {
			child++
		}
		if !m.less(child, i) {
			return
		}
		m.heap[i], m.heap[child] = m.heap[child], m.heap[i]
	}
}
