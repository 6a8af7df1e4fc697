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

// take finds the place for a name beside the top of a bar: on the right, unless it need rise less on the left.
func (r *labelRoom) take(name string, bar box) (_ label, fits bool) {
	letters := 0.0
	for _, letter := range name {
		letters++
		if letter >= '⺀' { // From here on most letters are twice as wide.
			letters++
		}
	}
	width, gap, wanted := letters*letterPixels/r.pixels, gapPixels/r.pixels, max(bar.top-lineHeight, 0)
	best := label{box: box{bottom: wanted + maxLift}}
	for _, tried := range []label{
		{box{left: bar.right + gap, right: bar.right + gap + width}, "start"}, {box{left: bar.left - gap - width, right: bar.left - gap}, "end"},
	} {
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
