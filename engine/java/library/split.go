package library

import (
	"strings"
	"unicode/utf8"

	"shuffleboard/engine/java/regex"
	"shuffleboard/engine/java/vm"
)

// bounds is where a part of a text lies.
type bounds struct{ start, end int }

// keptCuts is the most bounds whose memory one split leaves for the next.
const keptCuts = 4096

func split(m machine, source, input value, limit int) value {
	if !input.IsString() {
		input = m.String(input)
	}
	cache, p, text := cacheOf(m), patternOf(m, source, 0), input.Str()
	var x *matcher
	cuts := cache.cuts[:0]
	m.Read(len(text))
	switch {
	case p.Separator != nil && (input.IsASCII() || p.Separator.Beyond == regex.None):
		cuts = cutAtSet(m, cuts, text, p, limit)
	case p.Literal != "" || limit == 1: // With that limit nothing is searched for, so a matcher would not decode the text.
		cuts = cutAtLiteral(m, cuts, text, p.Literal, limit)
	default:
		x = scratchMatcher(m, source, input)
		cuts = x.cut(m, cuts, limit)
	}
	if cap(cuts) != cap(cache.cuts) && cap(cuts) <= keptCuts {
		cache.cuts = cuts
	}
	for limit == 0 && text != "" && len(cuts) > 0 && cuts[len(cuts)-1].start == cuts[len(cuts)-1].end {
		cuts = cuts[:len(cuts)-1]
	}
	array := m.StringsFor(len(cuts))
	for i, cut := range cuts {
		var part value
		switch {
		case input.IsASCII():
			part = vm.OfCounted(text[cut.start:cut.end], cut.end-cut.start)
		case x != nil:
			part = x.slice(m, cut.start, cut.end)
		default:
			part = vm.OfString(text[cut.start:cut.end])
		}
		array.Elems[i].N, array.Elems[i].Ref = part.N, part.Ref
	}
	return value{Ref: array}
}

// roomForCuts returns cuts with room for more. It counts their memory, which may be many times their text's.
func roomForCuts(m machine, cuts []bounds) []bounds {
	const fewest, boundsBytes = 16, 16
	m.Occupy(2 * len(cuts) * boundsBytes)
	return append(make([]bounds, 0, max(2*len(cuts), fewest)), cuts...)
}

func addCut(m machine, cuts []bounds, start, end int) []bounds {
	if len(cuts) == cap(cuts) {
		cuts = roomForCuts(m, cuts)
	}
	return append(cuts, bounds{start, end})
}

// cutAtSet cuts a text at a pattern's Separator, which only its ASCII bytes can match.
func cutAtSet(m machine, cuts []bounds, text string, p *regex.Pattern, limit int) []bounds {
	set := &p.Separator.ASCII
	separates := func(at int) bool { return text[at] < utf8.RuneSelf && set[text[at]%utf8.RuneSelf] }
	for at := 0; ; {
		start := at
		if len(cuts) == limit-1 {
			at = len(text)
		}
		for uint(at) < uint(len(text)) && !separates(at) {
			at++
		}
		cuts = addCut(m, cuts, start, at)
		if at == len(text) {
			return cuts
		}
		at++
		for p.Repeats && at < len(text) && separates(at) {
			at++
		}
	}
}

func cutAtLiteral(m machine, cuts []bounds, text, separator string, limit int) []bounds {
	start := 0
	for len(cuts) != limit-1 {
		length := strings.Index(text[start:], separator)
		if length < 0 {
			break
		}
		cuts, start = addCut(m, cuts, start, start+length), start+length+len(separator)
	}
	return addCut(m, cuts, start, len(text))
}

// cut gives bounds in UTF-16 units.
func (x *matcher) cut(m machine, cuts []bounds, limit int) []bounds {
	copied := 0
	for len(cuts) != limit-1 && x.Find() {
		// An empty match at the very start makes no empty first part.
		if start, end := x.Bounds(); end > 0 {
			cuts, copied = addCut(m, cuts, copied, start), end
		}
	}
	return addCut(m, cuts, copied, x.Input().Len())
}
