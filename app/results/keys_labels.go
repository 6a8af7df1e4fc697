package results

// Places in the Keys chart are fractions of its plot, from the bottom left corner.
const (
	// lineHeight is that of a label, and maxLift how far one may rise above its place to clear lower things.
	lineHeight, maxLift = 0.11, 0.2
	// letterPixels is the width of a Latin letter, and gapPixels the gap between a label and its bar.
	letterPixels, gapPixels = 7.3, 4
)

// box is the room that a bar or a label takes.
type box struct{ left, right, bottom, top float64 }

// label is where a key's name stands. anchor is as in SVG.
type label struct {
	box
	anchor string
}

func (l label) x() float64 {
	if l.anchor == "end" {
		return l.right
	}
	return l.left
}

// labelRoom finds places for names where they cover no bar and no other name.
type labelRoom struct {
	pixels float64
	taken  []box
}

// newLabelRoom begins with the bars of a plot that is so many pixels wide. beside has the loads that share its columns, if any.
func newLabelRoom(p plot, pixels float64, loads, beside []int64) *labelRoom {
	room := &labelRoom{pixels: max(pixels, 1)}
	add := func(loads []int64, from, to float64) {
		for _, partition := range p.shown(loads) {
			room.taken = append(room.taken, box{p.x(partition, from), p.x(partition, to), 0, float64(loads[partition]) / float64(p.top)})
		}
	}
	if beside == nil {
		add(loads, 0.1, 0.9)
	} else {
		add(loads, 0.1, 0.49)
		add(beside, 0.51, 0.9)
	}
	return room
}

// take finds the place for a name beside the top of a bar: on the right, unless it need rise less on the left.
func (r *labelRoom) take(name string, left, right, top float64) (_ label, fits bool) {
	letters := 0.0
	for _, letter := range name {
		letters++
		if letter >= '⺀' { // From here on most letters are twice as wide.
			letters++
		}
	}
	width, gap, wanted := letters*letterPixels/r.pixels, gapPixels/r.pixels, max(top-lineHeight, 0)
	best := label{box: box{bottom: wanted + maxLift}}
	for _, tried := range []label{{box{left: right + gap, right: right + gap + width}, "start"}, {box{left: left - gap - width, right: left - gap}, "end"}} {
		tried.bottom = r.clear(tried.left, tried.right, wanted)
		if tried.left >= 0 && tried.right <= 1 && tried.bottom < best.bottom && tried.bottom <= 1 {
			best, fits = tried, true
		}
	}
	if fits {
		best.top = best.bottom + lineHeight
		r.taken = append(r.taken, best.box)
	}
	return best, fits
}

// clear returns the least height, from some height up, at which a line between two places covers nothing.
func (r *labelRoom) clear(left, right, bottom float64) float64 {
	for _, other := range r.taken {
		if other.left < right && left < other.right && other.bottom < bottom+lineHeight && bottom < other.top {
			return r.clear(left, right, other.top)
		}
	}
	return bottom
}
