package polish

import "slices"

// In a polished function local 0 is zero unless a piece is being looked for. The table at the function's start leads to
// that piece, or to the outermost loop around it, which starts with a table of its own. The piece then clears the local.

// writer writes a function's pieces in a layout.
type writer struct {
	*function
	*layout
	out []byte
	// labels holds, for each open block or loop, the item that a br to it goes to.
	labels []item
	// clears is set if any loop looks at local 0.
	clears bool
}

const nowhere = -1

// write returns the function's body.
func (f *function) write() []byte {
	w := &writer{function: f, layout: f.layOut(), out: slices.Clone(f.head)}
	w.clears = slices.ContainsFunc(w.items, func(it item) bool {
		return it.body != nil && it.holds(func(piece int) bool { return w.entered[piece] })
	})
	w.sequence(w.items, 0)
	return append(w.out, f.tail...)
}

func (w *writer) open(op byte, it item) {
	w.out, w.labels = append(w.out, op, emptyType), append(w.labels, it)
}

func (w *writer) close() { w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1] }

// sequence writes items that usually start at the piece first. Each has a block that ends where the item begins.
func (w *writer) sequence(items []item, first int) {
	places := map[int]int{}
	for i, it := range slices.Backward(items) {
		w.open(opBlock, it)
		it.holds(func(piece int) bool {
			if piece == first || w.entered[piece] {
				places[piece] = i
			}
			return false
		})
	}
	w.dispatch(places, places[first])
	for i, it := range items {
		w.close()
		if it.body != nil {
			w.open(opLoop, it)
			w.sequence(it.body, it.piece)
			w.close()
			continue
		}
		next := nowhere
		if i+1 < len(items) {
			next = items[i+1].piece
		}
		w.piece(it.piece, next)
	}
}

// dispatch leaves the block of the item that local 0 leads to. places gives that item for each piece that is entered.
func (w *writer) dispatch(places map[int]int, usual int) {
	lowest, highest := len(w.table), 0
	for value, piece := range w.table {
		if place, entered := places[piece]; entered && place != usual {
			lowest, highest = min(lowest, value), value
		}
	}
	if lowest > highest {
		if usual != 0 {
			w.out = appendNumber(append(w.out, opBr), usual)
		}
		return
	}
	w.out = appendNumber(append(w.out, opLocalGet, 0, opI32IsZero, opBrIf), usual)
	w.out = appendSigned(append(w.out, opLocalGet, 0, opI32Const), lowest)
	w.out = appendNumber(append(w.out, opI32Subtract, opBrTable), highest-lowest+1)
	for _, piece := range w.table[lowest : highest+1] {
		place, entered := places[piece]
		if !entered {
			place = usual
		}
		w.out = appendNumber(w.out, place)
	}
	w.out = appendNumber(w.out, usual)
}

// appendSigned appends a number that is not negative. It needs another byte where its last would have the sign bit.
func appendSigned(out []byte, n int) []byte {
	out = appendNumber(out, n)
	if last := &out[len(out)-1]; *last&signBit != 0 {
		*last |= 0x80
		return append(out, 0)
	}
	return out
}

// piece writes one that next follows.
func (w *writer) piece(index, next int) {
	p := &w.pieces[index]
	if w.clears && w.entered[index] {
		w.out = append(w.out, opI32Const, 0, opLocalSet, 0)
	}
	for _, e := range p.exits {
		w.out = append(w.out, tighten(e.before)...)
		switch e.target {
		case unwind:
			w.out = appendNumber(append(w.out, opBrIf), e.depth+len(w.labels))
		case abandon:
			w.out = append(w.out, opReturn)
		default:
			w.jump(e.target, e.depth)
		}
	}
	switch w.out = append(w.out, tighten(p.rest)...); {
	case !p.fallsThrough || next == index+1:
	case index+1 == len(w.pieces):
		w.out = append(w.out, opUnreachable)
	default:
		w.jump(index+1, 0)
	}
}

// jump goes to a piece from within so many of the current piece's own blocks.
func (w *writer) jump(target, depth int) {
	label := len(w.labels) - 1
	for !w.labels[label].holds(func(piece int) bool { return piece == target }) {
		label--
	}
	if w.labels[label].piece != target {
		w.out = append(appendSigned(append(w.out, opI32Const), slices.Index(w.table, target)), opLocalSet, 0)
	}
	w.out = appendNumber(append(w.out, opBr), depth+len(w.labels)-1-label)
}
