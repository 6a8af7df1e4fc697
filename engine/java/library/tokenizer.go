package library

import (
	"strings"
	"unicode/utf8"

	"shuffleboard/engine/java/vm"
)

var tokenizerClass = &vm.Class{}

// tokenizer is a StringTokenizer.
type tokenizer struct {
	rest, delimiters string
	// narrow has a bit for each ASCII delimiter, and wide says whether there are others.
	narrow [4]uint64
	// skipped is how much of rest hasMoreTokens has found to be delimiters. ready is set if that is all of those.
	skipped                              int
	ready, wide, keepDelimiters, isASCII bool
}

func (*tokenizer) Class() *vm.Class { return tokenizerClass }

func (t *tokenizer) Holds(func(value)) int { return len(t.rest) + len(t.delimiters) }

func (t *tokenizer) setDelimiters(m machine, delimiters value) {
	t.delimiters, t.narrow, t.wide, t.skipped, t.ready = delimiters.Str(), [4]uint64{}, !delimiters.IsASCII(), 0, false
	if t.wide && !utf8.ValidString(t.delimiters) {
		m.Unsupported(`new StringTokenizer(…, "\uD800")`)
	}
	m.Read(len(t.delimiters))
	for i := range len(t.delimiters) {
		if c := t.delimiters[i]; c < utf8.RuneSelf {
			t.narrow[c>>6] |= 1 << (c & 63)
		}
	}
}

// pass returns the end of the stretch from an index on whose characters are all delimiters, or all not.
func (t *tokenizer) pass(m machine, from int, delimiters bool) int {
	rest, at := t.rest, from
	for at < len(rest) {
		c, size := rest[at], 1
		delimits := t.isNarrow(c)
		if c >= utf8.RuneSelf && t.wide {
			m.Read(len(t.delimiters))
			_, size = vm.Decode(rest[at:])
			delimits = strings.Contains(t.delimiters, rest[at:at+size])
		}
		if delimits != delimiters {
			break
		}
		at += size
	}
	m.Spend(at - from)
	return at
}

func (t *tokenizer) isNarrow(c byte) bool { return t.narrow[c>>6]>>(c&63)&1 != 0 }

func (t *tokenizer) more(m machine) bool {
	if !t.keepDelimiters && !t.ready {
		t.skipped = t.pass(m, t.skipped, true)
	}
	t.ready = true
	return t.skipped < len(t.rest)
}

// next must follow a call of more that returned true.
func (t *tokenizer) next(m machine) string {
	rest, start, end := t.rest, t.skipped, t.skipped
	if t.wide {
		end = t.pass(m, start, false)
	} else {
		for uint(end) < uint(len(rest)) && !t.isNarrow(rest[end]) {
			end++
		}
		m.Spend(end - start)
	}
	if end == start {
		_, end = vm.Decode(rest)
	}
	t.rest, t.skipped, t.ready = rest[end:], 0, false
	return rest[start:end]
}

func newTokenizer(m machine, a []value) value {
	const whiteSpace = 1<<' ' | 1<<'\t' | 1<<'\n' | 1<<'\r' | 1<<'\f'
	t := &tokenizer{rest: a[0].Str(), narrow: [4]uint64{whiteSpace}, keepDelimiters: optional(a, 2, 0) != 0, isASCII: a[0].IsASCII()}
	if len(a) > 1 {
		t.setDelimiters(m, a[1])
	}
	return value{Ref: t}
}

func nextToken(m machine, a []value) value {
	t := a[0].Ref.(*tokenizer)
	if len(a) > 1 {
		t.setDelimiters(m, a[1])
	}
	if (!t.ready || t.skipped == len(t.rest)) && !t.more(m) {
		m.ThrowBare(noSuchElement)
	}
	token := t.next(m)
	if t.isASCII {
		return vm.OfCounted(token, len(token))
	}
	return vm.OfString(token)
}

//go:noinline
func tokenizerMembers() []member {
	return []member{
		{"new(String); new(String,String); new(String,String,boolean)", newTokenizer},
		{"boolean hasMoreTokens(); boolean hasMoreElements()", func(m machine, a []value) value { return vm.OfBool(a[0].Ref.(*tokenizer).more(m)) }},
		{"mutates String nextToken(); mutates String nextToken(String); mutates Object nextElement()", nextToken},
		{"int countTokens()", func(m machine, a []value) (count value) {
			for ahead := *a[0].Ref.(*tokenizer); ahead.more(m); ahead.next(m) {
				count.N++
			}
			return count
		}},
	}
}
