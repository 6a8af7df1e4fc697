package library

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"shuffleboard/engine/java/vm"
)

func textClasses() []definition {
	return append([]definition{
		{"interface extensible java.lang.CharSequence", nil, []member{
			{"int length()", func(m machine, a []value) value { return vm.OfInt(m.String(a[0]).Len()) }},
			{"char charAt(int)", func(m machine, a []value) value { return charAt(m, []value{m.String(a[0]), a[1]}) }},
		}},
		{"final : CharSequence Comparable<String> Serializable", vm.StringClass, slices.Concat(stringMakers(), stringTests(), stringEdits(), stringRegexMembers())},
		builderClass("StringBuilder"),
		builderClass("StringBuffer"),
		{"java.util.StringTokenizer", tokenizerClass, tokenizerMembers()},
	}, charsetClasses()...)
}

func stringOf(m machine, a []value) value { return m.String(a[0]) }

func stringOfChars(m machine, a []value) value {
	chars := vm.Packed[uint16](a[0].Array())
	if len(a) > 1 {
		checkSlice(m, stringIndex, a[1].Int(), a[2].Int(), len(chars))
		chars = chars[a[1].N:][:a[2].N]
	}
	return newStringOfUnits(m, chars)
}

func newStringOfUnits(m machine, units []uint16) value {
	m.Allocate(2 * len(units))
	return vm.OfUnits(units)
}

func checkSlice(m machine, exception *vm.Class, offset, count, length int) {
	if offset < 0 || count < 0 || offset+count > length {
		m.ThrowVague(exception)
	}
}

func stringMakers() []member {
	return []member{
		{"new()", constant(vm.OfString(""))},
		{"static String valueOf(Object); new(String); new(StringBuilder); new(StringBuffer); String intern(); String toString()", stringOf},
		{"static String valueOf(char[]); static String valueOf(char[],int,int); static String copyValueOf(char[]); static String copyValueOf(char[],int,int); " +
			"new(char[]); new(char[],int,int)", stringOfChars},
		{"new(byte[]); new(byte[],Charset); new(byte[],String) throws UnsupportedEncodingException; new(byte[],int,int); " +
			"new(byte[],int,int,Charset); new(byte[],int,int,String) throws UnsupportedEncodingException", decode},
		{"fresh byte[] getBytes(); fresh byte[] getBytes(Charset); fresh byte[] getBytes(String) throws UnsupportedEncodingException", encode},
		{"static nullable String format(String,Object...); since15 nullable String formatted(Object...)", format},
		{"static String join(CharSequence,CharSequence...)", func(m machine, a []value) value { return join(m, a[0], a[1].Elems()) }},
		{"fresh char[] toCharArray()", charsOf},
		{"fills void getChars(int,int,char[],int)", getChars},
	}
}

func charsOf(m machine, a []value) value {
	array := m.NewArray(vm.CharArray, a[0].Len())
	copy(vm.Packed[uint16](array.Array()), m.Units(a[0]))
	return array
}

func getChars(m machine, a []value) value {
	s, begin, end, to := m.String(a[0]), a[1].Int(), a[2].Int(), vm.Packed[uint16](a[3].Array())
	checkStringRange(m, begin, end, s.Len())
	checkSlice(m, stringIndex, a[4].Int(), end-begin, len(to))
	m.Read(end - begin)
	copy(to[a[4].N:], m.Units(s)[begin:end])
	return value{}
}

func join(m machine, separator value, parts []value) value {
	var out []byte
	for i, part := range parts {
		if i > 0 {
			out = m.Append(out, separator)
		}
		out = m.Append(out, part)
	}
	return vm.OfString(vm.View(out))
}

func checkStringIndex(m machine, index, length int) {
	if index < 0 || index >= length {
		m.Throw(stringIndex, "Index %d out of bounds for length %d", index, length)
	}
}

func checkStringRange(m machine, begin, end, length int) {
	if begin < 0 || begin > end || end > length {
		m.Throw(stringIndex, "Range [%d, %d) out of bounds for length %d", begin, end, length)
	}
}

// nearUnits is how far into a String it is quicker to walk than to decode it.
const nearUnits = 16

func charAt(m machine, a []value) value {
	if checkStringIndex(m, a[1].Int(), a[0].Len()); a[0].IsASCII() {
		return value{N: int64(a[0].Str()[a[1].N])}
	}
	if text := a[0].Str(); a[1].N < nearUnits {
		if at := vm.Offset(text, a[1].Int()); at >= 0 && text[at] < 0xF0 {
			unit, _ := vm.Decode(text[at:])
			return vm.OfInt(unit)
		}
	}
	return vm.OfInt(m.Units(a[0])[a[1].N])
}

func substring(m machine, s value, begin, end int) value {
	text := s.Str()
	if checkStringRange(m, begin, end, s.Len()); s.IsASCII() {
		return vm.OfCounted(text[begin:end], end-begin)
	}
	if end <= nearUnits {
		if from, to := vm.Offset(text, begin), vm.Offset(text, end); to >= 0 {
			return vm.OfCounted(text[from:to], end-begin)
		}
	}
	return newStringOfUnits(m, m.Units(s)[begin:end])
}

// sought returns a String argument, or the string of a code point. A number that is none gives what no string holds.
func sought(m machine, v value) (s value, possible bool) {
	switch {
	case v.IsString():
		return v, true
	case v.N < 0 || v.N > unicode.MaxRune:
		return v, false
	}
	return vm.OfString(vm.View(vm.AppendRune(m.Buffer(utf8.UTFMax), rune(v.N)))), true
}

// search returns the first place, going from from by step, where s holds part.
func search(m machine, s, part value, from, step int) int {
	if s.IsASCII() && step > 0 {
		at := index(s.Str()[from:], part.Str())
		if at < 0 {
			m.Read(s.Len() - from)
			return -1
		}
		m.Read(at + part.Len())
		return from + at
	}
	units, wanted := m.Units(s), vm.AppendUnits(nil, part.Str())
	m.Read(len(wanted))
	for at := from; at >= 0 && at+len(wanted) <= len(units); at += step {
		same := 0
		for same < len(wanted) && units[at+same] == wanted[same] {
			same++
		}
		if m.Spend(1 + same); same == len(wanted) {
			return at
		}
	}
	return -1
}

func indexOf(m machine, a []value) value {
	part, possible := sought(m, a[1])
	if !possible {
		return vm.OfInt(-1)
	}
	return vm.OfInt(search(m, m.String(a[0]), part, max(0, min(optional(a, 2, 0), m.String(a[0]).Len())), 1))
}

func lastIndexOf(m machine, a []value) value {
	s := m.String(a[0])
	part, possible := sought(m, a[1])
	if !possible {
		return vm.OfInt(-1)
	}
	return vm.OfInt(search(m, s, part, min(optional(a, 2, math.MaxInt32), s.Len()-part.Len()), -1))
}

func holdsAt(m machine, s, part value, at int) bool {
	return at >= 0 && at+part.Len() <= s.Len() && m.Equal(substring(m, s, at, at+part.Len()), part)
}

func compareIgnoringCase(m machine, a, b value) int {
	s, t := a.Str(), b.Str()
	m.Spend(min(len(s), len(t)))
	for s != "" && t != "" {
		x, xSize := vm.Decode(s)
		y, ySize := vm.Decode(t)
		if difference := unicode.ToLower(unicode.ToUpper(x)) - unicode.ToLower(unicode.ToUpper(y)); difference != 0 {
			if xSize == utf8.UTFMax || ySize == utf8.UTFMax {
				return math.MinInt32
			}
			return int(difference)
		}
		s, t = s[xSize:], t[ySize:]
	}
	return a.Len() - b.Len()
}

func codePointAt(m machine, a []value) value {
	s := m.String(a[0])
	unit := charAt(m, []value{s, a[1]})
	if next := a[1].Int() + 1; utf16.IsSurrogate(rune(unit.N)) && next < s.Len() {
		if r := utf16.DecodeRune(rune(unit.N), rune(m.Units(s)[next])); r != unicode.ReplacementChar {
			return vm.OfInt(r)
		}
	}
	return unit
}

func regionMatches(m machine, a []value) bool {
	s, rest := a[0], a[len(a)-4:]
	at, other, from, length := rest[0].Int(), rest[1], rest[2].Int(), rest[3].Int()
	switch {
	case at < 0 || from < 0 || at+length > s.Len() || from+length > other.Len():
		return false
	case length <= 0:
		return true
	case len(a) > 5 && a[1].N != 0:
		return compareIgnoringCase(m, substring(m, s, at, at+length), substring(m, other, from, from+length)) == 0
	}
	return holdsAt(m, s, substring(m, other, from, from+length), at)
}

func stringTests() []member {
	return []member{
		{"int length()", func(_ machine, a []value) value { return vm.OfInt(a[0].Len()) }},
		{"boolean isEmpty()", func(_ machine, a []value) value { return vm.OfBool(a[0].Len() == 0) }},
		{"since11 boolean isBlank()", predicate(func(m machine, a []value) bool { return isBlank(m, a[0]) })},
		{"char charAt(int)", charAt},
		{"int codePointAt(int)", codePointAt},
		{"int codePointCount(int,int)", func(m machine, a []value) value {
			checkSlice(m, indexException, a[1].Int(), a[2].Int()-a[1].Int(), a[0].Len())
			m.Spend(a[2].Int() - a[1].Int())
			return vm.OfInt(len(utf16.Decode(m.Units(a[0])[a[1].N:a[2].N])))
		}},
		{"int hashCode()", func(m machine, a []value) value { return vm.OfInt(m.Hash(a[0])) }},
		{"boolean equals(Object)", func(m machine, a []value) value { return vm.OfBool(m.Equal(a[0], a[1])) }},
		{"boolean contentEquals(CharSequence)", predicate(func(m machine, a []value) bool { return m.Equal(a[0], m.String(a[1])) })},
		{"nullable boolean equalsIgnoreCase(String)", predicate(func(m machine, a []value) bool {
			return !a[1].IsNull() && compareIgnoringCase(m, a[0], a[1]) == 0
		})},
		{"int compareToIgnoreCase(String)", func(m machine, a []value) value {
			order := compareIgnoringCase(m, a[0], a[1])
			if order == math.MinInt32 {
				m.Unsupported(`"😀".compareToIgnoreCase(…)`)
			}
			return vm.OfInt(order)
		}},
		{"boolean startsWith(String); boolean startsWith(String,int)", func(m machine, a []value) value {
			return vm.OfBool(holdsAt(m, a[0], a[1], optional(a, 2, 0)))
		}},
		{"boolean endsWith(String)", func(m machine, a []value) value { return vm.OfBool(holdsAt(m, a[0], a[1], a[0].Len()-a[1].Len())) }},
		{"boolean regionMatches(int,String,int,int); boolean regionMatches(boolean,int,String,int,int)", predicate(regionMatches)},
		{"boolean contains(CharSequence)", func(m machine, a []value) value { return vm.OfBool(search(m, a[0], m.String(a[1]), 0, 1) >= 0) }},
		{"int indexOf(int); int indexOf(int,int); int indexOf(String); int indexOf(String,int)", indexOf},
		{"int lastIndexOf(int); int lastIndexOf(int,int); int lastIndexOf(String); int lastIndexOf(String,int)", lastIndexOf},
	}
}

func isBlank(m machine, s value) bool {
	m.Spend(len(s.Str()))
	return strings.TrimLeftFunc(s.Str(), IsWhitespace) == ""
}

//go:noinline
func trimming(cut func(string) string) vm.Native {
	return func(m machine, a []value) value {
		s := a[0].Str()
		kept := cut(s)
		m.Spend(len(s) - len(kept))
		if a[0].IsASCII() {
			return vm.OfCounted(kept, len(kept))
		}
		m.Read(len(kept))
		return vm.OfString(kept)
	}
}

func stringEdits() []member {
	return []member{
		{"String substring(int); String substring(int,int); CharSequence subSequence(int,int)", func(m machine, a []value) value {
			return substring(m, a[0], a[1].Int(), optional(a, 2, a[0].Len()))
		}},
		{"String concat(String)", func(m machine, a []value) value { return join(m, vm.OfString(""), a) }},
		{"String toLowerCase()", func(m machine, a []value) value { return changeCase(m, a[0], false) }},
		{"String toUpperCase()", func(m machine, a []value) value { return changeCase(m, a[0], true) }},
		{"String trim()", trimming(trimControls)},
		{"since11 String strip()", trimming(func(s string) string { return strings.TrimFunc(s, IsWhitespace) })},
		{"since11 String stripLeading()", trimming(func(s string) string { return strings.TrimLeftFunc(s, IsWhitespace) })},
		{"since11 String stripTrailing()", trimming(func(s string) string { return strings.TrimRightFunc(s, IsWhitespace) })},
		{"String replace(char,char)", func(m machine, a []value) value {
			return replace(m, a[0], m.String(a[1].Box(vm.Char)), m.String(a[2].Box(vm.Char)))
		}},
		{"String replace(CharSequence,CharSequence)", func(m machine, a []value) value { return replace(m, a[0], m.String(a[1]), m.String(a[2])) }},
		{"since11 String repeat(int)", func(m machine, a []value) value {
			if a[1].N < 0 {
				m.Throw(illegalArgument, "count is negative: %d", a[1].N)
			}
			m.Allocate(2 * len(a[0].Str()) * a[1].Int())
			return vm.OfUnits(slices.Repeat(m.Units(a[0]), a[1].Int()))
		}},
	}
}

func replace(m machine, s, target, replacement value) value {
	var out []byte
	copied := 0
	for from := 0; from <= s.Len(); {
		at := search(m, s, target, from, 1)
		if at < 0 {
			break
		}
		out = m.Append(m.Append(out, substring(m, s, copied, at)), replacement)
		copied, from = at+target.Len(), at+max(target.Len(), 1)
	}
	return vm.OfString(vm.View(m.Append(out, substring(m, s, copied, s.Len()))))
}

// index is strings.Index, which in WebAssembly takes longer to start than to find one byte in a short string.
func index(s, part string) int {
	if len(part) != 1 {
		return strings.Index(s, part)
	}
	for i := range len(s) {
		if s[i] == part[0] {
			return i
		}
	}
	return -1
}
