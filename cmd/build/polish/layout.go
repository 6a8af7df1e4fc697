package polish

import "slices"

// item is a piece or, with a body, a loop that starts at that piece. Within a body, every jump goes forward or to the
// start of a loop that it is in.
type item struct {
	piece int
	body  []item
}

// holds reports whether any of the item's pieces passes a test.
func (it item) holds(test func(piece int) bool) bool {
	if it.body == nil {
		return test(it.piece)
	}
	return slices.ContainsFunc(it.body, func(inner item) bool { return inner.holds(test) })
}

// layout is the order in which a function's pieces are written.
type layout struct {
	items []item
	// entered marks the pieces that must be found by the value of local 0: those at which a goroutine may be resumed,
	// and those in the middle of a loop that a jump from outside leads to.
	entered                  []bool
	successors, predecessors [][]int
}

// layOut orders the pieces that can be reached.
func (f *function) layOut() *layout {
	count := len(f.pieces)
	g := &layout{entered: make([]bool, count), successors: make([][]int, count), predecessors: make([][]int, count)}
	reached := make([]bool, count)
	var reach func(piece int)
	reach = func(piece int) {
		if reached[piece] {
			return
		}
		reached[piece], g.successors[piece] = true, f.successors(piece)
		for _, next := range g.successors[piece] {
			g.predecessors[next] = append(g.predecessors[next], piece)
			reach(next)
		}
	}
	for i, p := range f.pieces {
		// After a recovered panic, the runtime enters a function at its call of deferred functions.
		if i == 0 || p.isBareCall {
			g.entered[i] = true
			reach(i)
		}
	}
	var live []int
	for i := range f.pieces {
		if reached[i] {
			live, g.entered[i] = append(live, i), g.entered[i] || f.pieces[i-1].calls
		}
	}
	g.items = g.itemsAmong(live)
	return g
}

// itemsAmong returns an item for each of some pieces, or for the largest loop that it is in.
func (g *layout) itemsAmong(pieces []int) (items []item) {
	for _, cycle := range g.cycles(pieces) {
		if len(cycle) == 1 && !slices.Contains(g.successors[cycle[0]], cycle[0]) {
			items = append(items, item{piece: cycle[0]})
			continue
		}
		slices.Sort(cycle)
		entries := slices.DeleteFunc(slices.Clone(cycle), func(piece int) bool {
			return piece != 0 && len(without(g.predecessors[piece], cycle)) == 0
		})
		entries = append(entries, cycle[0])[:max(len(entries), 1)] // A loop may be entered only by the runtime.
		for _, piece := range entries[1:] {
			g.entered[piece] = true
		}
		start := item{piece: entries[0]}
		items = append(items, item{start.piece, append([]item{start}, g.itemsAmong(without(cycle, entries[:1]))...)})
	}
	return items
}

func without(pieces, others []int) []int {
	return slices.DeleteFunc(slices.Clone(pieces), func(piece int) bool { return slices.Contains(others, piece) })
}

// cycles returns the strongly connected components among some pieces, each before those that it leads to.
// It is Kosaraju's algorithm.
func (g *layout) cycles(pieces []int) (cycles [][]int) {
	// reach returns the waiting pieces that the edges lead to from one, each after those that it leads to.
	waiting := map[int]bool{}
	var reach func(found []int, edges [][]int, piece int) []int
	reach = func(found []int, edges [][]int, piece int) []int {
		if !waiting[piece] {
			return found
		}
		waiting[piece] = false
		for _, next := range edges[piece] {
			found = reach(found, edges, next)
		}
		return append(found, piece)
	}
	wait := func() {
		for _, piece := range pieces {
			waiting[piece] = true
		}
	}
	var finished []int
	wait()
	for _, piece := range pieces {
		finished = reach(finished, g.successors, piece)
	}
	wait()
	for _, piece := range slices.Backward(finished) {
		if cycle := reach(nil, g.predecessors, piece); cycle != nil {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}
