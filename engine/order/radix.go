package order

import (
	"math/bits"
	"slices"

	"shuffleboard/engine/column"
)

const (
	// insertionRows is the most items for which an insertion sort beats a radix sort.
	insertionRows = 40
	maxDigitBits  = 12
	// cachedRows is the most items that are sorted in passes over them all, and bucketRows the aim for a part of more.
	cachedRows, bucketRows = 1 << 16, 1 << 13
)

// digitBits is the widest digit whose table of counts is still small beside that many items.
func digitBits(items int) int { return min(max(bits.Len(uint(items))-2, 6), maxDigitBits) }

// squeezer drops the high bits of each byte that are the same in every rank, so that digits, for one, take four bits
// each. It keeps ranks in order.
type squeezer struct {
	keep uint64
	drop uint
}

func newSqueezer(varying uint64) squeezer {
	varying |= varying >> 32
	varying |= varying >> 16
	width := bits.Len8(uint8(varying | varying>>8))
	return squeezer{keep: (1<<width - 1) * everyByte, drop: uint(8 - width)}
}

func (s squeezer) squeeze(x uint64) uint64 {
	x &= s.keep
	x = x&0x00FF00FF00FF00FF | x&0xFF00FF00FF00FF00>>(s.drop&63)
	x = x&0x0000FFFF0000FFFF | x&0xFFFF0000FFFF0000>>(2*s.drop&63)
	return x&0x00000000FFFFFFFF | x&0xFFFFFFFF00000000>>(4*s.drop&63)
}

// encode turns ranks into items. An item's code is its rank minus the lowest, without the low bits that all ranks
// share, and cut to its top bits if it would not fit. codeBits is the length of a code, or 0 if all ranks are equal.
// whole is false if codes were cut, so that rows with equal codes must be sorted further.
func (s *sorter) encode(items []uint64, rows []int32, descending bool) (codeBits int, whole bool) {
	low, high, varying := items[0], items[0], uint64(0)
	for _, rank := range items {
		varying |= rank ^ low
		if rank < low {
			low = rank
		} else if rank > high {
			high = rank
		}
	}
	if varying == 0 {
		return 0, true
	}
	if squeezer := newSqueezer(varying); squeezer.drop > 0 && len(items) > insertionRows {
		low, high, varying = squeezer.squeeze(low), squeezer.squeeze(high), squeezer.squeeze(varying)
		for i, rank := range items {
			items[i] = squeezer.squeeze(rank)
		}
	}
	room := 64 - s.rowBits
	if len(items) > insertionRows {
		room = min(room, 3*digitBits(len(items)))
	}
	top, constant := bits.Len64(high-low), bits.TrailingZeros64(varying)
	codeBits = min(top-constant, room)
	shift, rowBits, flip := uint(top-codeBits), uint(s.rowBits), uint64(0)
	if descending {
		flip = 1<<codeBits - 1
	}
	for i, row := range rows[:len(items)] {
		items[i] = ((items[i]-low)>>(shift&63)^flip)<<(rowBits&63) | uint64(row)
	}
	return codeBits, codeBits == top-constant
}

// sortItems returns the items in order, in one of the two slices.
func (s *sorter) sortItems(items, spare []uint64, codeBits int) []uint64 {
	if len(items) <= insertionRows {
		for i, item := range items {
			for ; i > 0 && items[i-1] > item; i-- {
				items[i] = items[i-1]
			}
			items[i] = item
		}
		return items
	}
	if len(items) <= cachedRows || codeBits <= maxDigitBits {
		return s.sortByDigits(items, spare, codeBits)
	}
	// One pass on the top digit cuts the items into buckets that the cache holds.
	width := min(bits.Len(uint(len(items)/bucketRows)), maxDigitBits)
	ends := make([]int32, 1<<width)
	distribute(spare, items, ends, uint(s.rowBits+codeBits-width))
	start := int32(0)
	for _, end := range ends {
		if bucket := spare[start:end]; len(bucket) > 1 {
			if sorted := s.sortItems(bucket, items[:len(bucket)], codeBits-width); &sorted[0] != &bucket[0] {
				copy(bucket, sorted)
			}
		}
		start = end
	}
	return spare
}

// sortByDigits is sortItems by a pass for each digit, from the lowest.
func (s *sorter) sortByDigits(items, spare []uint64, codeBits int) []uint64 {
	widest := digitBits(len(items))
	passes := (codeBits + widest - 1) / widest
	width := (codeBits + passes - 1) / passes
	s.counts = slices.Grow(s.counts[:0], 1<<width)[:1<<width]
	for pass := range passes {
		distribute(spare, items, s.counts, uint(s.rowBits+pass*width))
		items, spare = spare, items
	}
	return items
}

// distribute is one stable pass of a radix sort, on the digit at shift. The length of counts is the radix,
// and they end as the end of each digit's items.
func distribute(to, from []uint64, counts []int32, shift uint) {
	clear(counts)
	mask := uint64(len(counts) - 1)
	for _, item := range from {
		*column.Element(counts, int(item>>(shift&63)&mask))++
	}
	next := int32(0)
	for digit, count := range counts {
		counts[digit] = next
		next += count
	}
	for _, item := range from {
		place := column.Element(counts, int(item>>(shift&63)&mask))
		at := *place
		*column.Element(to, int(at)), *place = item, at+1
	}
}
