package spill

import (
	"math/bits"
	"runtime"
	"sync"
)

// quicksort makes the comparisons and the swaps that Hadoop's map-side sort makes. That sort is not stable, so only its
// exact moves give its order of equal keys, and its result under a comparator that contradicts itself.
type quicksort struct {
	items []uint64
	// compare is nil if the items go by their high halves, and give tie where those are equal.
	compare func(a, b uint64) int
	tie     int
	// stopped is asked before each large range, and abandons the sort by returning true.
	stopped func() bool
}

const (
	// A range of fewer than smallRange items is sorted by insertion.
	smallRange = 13
	lowHalf    = 1<<32 - 1
	// pollRange is the size of a range from which it is worth asking whether to go on.
	pollRange = 1 << 14
	// sharedRange is the size of a range that is worth giving to another core.
	sharedRange = 1 << 15
)

func (q *quicksort) order(a, b uint64) int {
	if q.compare != nil {
		return q.compare(a, b)
	}
	return int(a&^lowHalf-b&^lowHalf) + q.tie
}

func (q *quicksort) sort() {
	q.sortRange(q.items, 4*bits.Len(uint(max(len(q.items), 1)-1)))
}

// sortRange may divide the range depth more times. Past that it falls back on a heap.
func (q *quicksort) sortRange(items []uint64, depth int) {
	switch {
	case len(items) < smallRange:
		q.insertEach(items)
	case len(items) >= pollRange && q.stopped():
	case depth == 0:
		q.heapsort(items)
	default:
		less, greater := q.divide(items)
		// The order of the two sides shows only in what a comparator prints.
		if len(less) >= len(greater) {
			less, greater = greater, less
		}
		if q.compare == nil && len(less) >= sharedRange && runtime.GOMAXPROCS(0) > 1 {
			q.sortBoth(less, greater, depth-1)
			return
		}
		q.sortRange(less, depth-1)
		q.sortRange(greater, depth-1)
	}
}

// sortBoth sorts two ranges at the same time.
func (q *quicksort) sortBoth(first, second []uint64, depth int) {
	var other sync.WaitGroup
	other.Go(func() { q.sortRange(first, depth) })
	q.sortRange(second, depth)
	other.Wait()
}

func (q *quicksort) insertEach(items []uint64) {
	for i, item := range items {
		for ; i > 0 && q.order(items[i-1], item) > 0; i-- {
			items[i] = items[i-1]
		}
		items[i] = item
	}
}

// divide picks a pivot, and returns the items that end up before and after those equal to it.
func (q *quicksort) divide(items []uint64) (less, greater []uint64) {
	swap := func(i, j int) { items[i], items[j] = items[j], items[i] }
	middle, last := len(items)/2, len(items)-1
	for _, pair := range [3][2]int{{middle, 0}, {middle, last}, {0, last}} {
		if q.order(items[pair[0]], items[pair[1]]) > 0 {
			swap(pair[0], pair[1])
		}
	}

	// Two scans, up and down, move towards each other. They park the items equal to the pivot at the two ends of the
	// range: the first front items, starting with the pivot, and those from back on.
	pivot, front, back := items[0], 1, len(items)
	up, down := 0, len(items)
	for {
		for up++; up < down; up++ {
			result := q.order(items[up], pivot)
			if result > 0 {
				break
			}
			if result == 0 {
				swap(front, up)
				front++
			}
		}
		for down--; down > up; down-- {
			result := q.order(pivot, items[down])
			if result > 0 {
				break
			}
			if result == 0 {
				back--
				swap(back, down)
			}
		}
		if up >= down {
			break
		}
		swap(up, down)
	}

	// The parked items move to where the scans met.
	for i := range front {
		swap(front-1-i, up-1-i)
	}
	for i := range len(items) - back {
		swap(back+i, up+i)
	}
	return items[:up-front], items[up+len(items)-back:]
}

// heapsort builds its heap a level at a time from the bottom, each level from left to right.
func (q *quicksort) heapsort(items []uint64) {
	for level := bits.Len(uint(len(items))) - 2; level >= 0; level-- {
		for node := 1<<level - 1; node < 2<<level-1; node++ {
			q.sink(items, node)
		}
	}
	for last := len(items) - 1; last > 0; last-- {
		items[0], items[last] = items[last], items[0]
		q.sink(items[:last], 0)
	}
}

func (q *quicksort) sink(heap []uint64, node int) {
	for child := 2*node + 1; child < len(heap); node, child = child, 2*child+1 {
		if child+1 < len(heap) && q.order(heap[child], heap[child+1]) < 0 {
			child++
		}
		if q.order(heap[node], heap[child]) >= 0 {
			return
		}
		heap[node], heap[child] = heap[child], heap[node]
	}
}
