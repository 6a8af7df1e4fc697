package library

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"shuffleboard/engine/java/regex"
	"shuffleboard/engine/java/vm"
)

var patternClass, matcherClass = &vm.Class{}, &vm.Class{}

type pattern struct{ *regex.Pattern }

func (*pattern) Class() *vm.Class { return patternClass }

func (p *pattern) Append(m machine, out []byte) []byte { return m.Append(out, vm.OfString(p.Source)) }

func (p *pattern) Holds(func(value)) int { return len(p.Source) * compiledBytes }

// matcher is a Matcher.
type matcher struct {
	regex.Matcher
	// copied is how much of the input appendReplacement has dealt with.
	copied int
}

func (*matcher) Class() *vm.Class { return matcherClass }

func (x *matcher) Holds(visit func(value)) int {
	visit(x.Input())
	return 2 * max(cap(x.Text), x.Input().Len())
}

// regexCache is a machine's compiled patterns, and the matcher that String's methods share.
type regexCache struct {
	patterns map[patternKey]*regex.Pattern
	bytes    int
	scratch  matcher
	// cuts is where split notes the bounds of its parts.
	cuts []bounds
}

type patternKey struct {
	source string
	flags  regex.Flags
}

const (
	// compiledBytes is about what a byte of a pattern takes once compiled.
	compiledBytes = 400
	maxCacheBytes = 16 << 20
)

func cacheOf(m machine) *regexCache {
	if m.Cache == nil {
		m.Cache = &regexCache{patterns: map[patternKey]*regex.Pattern{}}
	}
	return m.Cache.(*regexCache)
}

// OfPattern makes a Pattern. A method that takes a regular expression takes this for the String too.
func OfPattern(p *regex.Pattern) vm.Value { return value{Ref: &pattern{p}} }

// Compiled returns what OfPattern was given, or nil for another value.
func Compiled(v vm.Value) *regex.Pattern {
	if p, ok := v.Ref.(*pattern); ok {
		return p.Pattern
	}
	return nil
}

// patternOf takes a Pattern or a String.
func patternOf(m machine, source value, flags regex.Flags) *regex.Pattern {
	if p := Compiled(source); p != nil {
		return p
	}
	return cacheOf(m).compile(m, source.Str(), flags)
}

// compile costs the same steps whether or not the pattern is in the cache. Otherwise the cost of a record would depend
// on the records that its worker saw before.
func (c *regexCache) compile(m machine, source string, flags regex.Flags) *regex.Pattern {
	m.Read(len(source))
	if p := c.patterns[patternKey{source, flags}]; p != nil {
		return p
	}
	size := (1 + min(len(source), regex.MaxPatternBytes)) * compiledBytes
	m.Occupy(size)
	p, failure := regex.Compile(source, flags)
	if m.WholeProgram && p != nil && p.Complaint != "" {
		m.Throw(Class("java.util.regex.PatternSyntaxException"), "%s", p.Complaint)
	}
	if failure != nil {
		m.Refuse(failure.Text)
	}
	if c.bytes > maxCacheBytes {
		c.bytes = 0
		clear(c.patterns)
	}
	c.bytes += size
	c.patterns[patternKey{p.Source, flags}] = p
	return p
}

func scratchMatcher(m machine, source, input value) *matcher {
	if !input.IsString() {
		input = m.String(input)
	}
	x := &cacheOf(m).scratch
	x.Reset(m, patternOf(m, source, 0), input)
	return x
}

func (x *matcher) bounds(m machine, a []value) (start, end int) {
	if !x.Found {
		m.Throw(illegalState, "No match found")
	}
	number := optional(a, 0, 0)
	if len(a) > 0 && a[0].IsString() {
		if number = x.Named(a[0].Str()); number == 0 {
			m.ThrowVague(illegalArgument)
		}
	}
	if number < 0 || number > x.Groups() {
		m.Throw(indexException, "No group %d", number)
	}
	return x.Group(number)
}

func (x *matcher) slice(m machine, start, end int) value {
	if x.Input().IsASCII() {
		return substring(m, x.Input(), start, end)
	}
	return newStringOfUnits(m, x.Text[start:end])
}

func (x *matcher) group(m machine, a []value) value {
	start, end := x.bounds(m, a)
	if start < 0 {
		return value{}
	}
	return x.slice(m, start, end)
}

func (x *matcher) replace(m machine, replacement string, all bool) value {
	input := x.Input()
	text := input.Str()
	out, copied := m.Buffer(len(text)+2*len(replacement)), 0
	// Within ASCII, units are bytes and no surrogates can meet.
	plain := input.IsASCII()
	for i := 0; plain && i < len(replacement); i++ {
		plain = replacement[i] != '$' && replacement[i] != '\\' && replacement[i] < utf8.RuneSelf
	}
	for x.Rewind(); x.Find(); {
		start, end := x.Bounds()
		if plain {
			m.Allocate(start - copied + len(replacement))
			out = vm.AppendBytes(vm.AppendBytes(out, text[copied:start]), replacement)
		} else {
			out = x.expand(m, m.Append(out, x.slice(m, copied, start)), replacement)
		}
		if copied = end; !all {
			break
		}
	}
	if plain {
		m.Allocate(len(text) - copied)
		out = vm.AppendBytes(out, text[copied:])
		return vm.OfCounted(vm.View(out), len(out))
	}
	return vm.OfString(vm.View(m.Append(out, x.slice(m, copied, input.Len()))))
}

func (x *matcher) expand(m machine, out []byte, rest string) []byte {
	for m.Allocate(len(rest)); rest != ""; {
		r, size := rune(rest[0]), 1
		if r >= utf8.RuneSelf {
			r, size = vm.Decode(rest)
		}
		switch rest = rest[size:]; {
		case r == '\\' && rest == "":
			m.Throw(illegalArgument, "character to be escaped is missing")
		case r == '\\':
			r, size = vm.Decode(rest)
			rest = rest[size:]
		case r == '$':
			var reference value
			reference, rest = x.reference(m, rest)
			if text := x.group(m, []value{reference}); !text.IsNull() {
				out = m.Append(out, text)
			}
			continue
		}
		out = vm.AppendRune(out, r)
	}
	return out
}

// reference reads the group's name or number after a $. A number takes as many digits as still name a group.
func (x *matcher) reference(m machine, text string) (group value, rest string) {
	if text != "" && text[0] == '{' {
		if name, after, closed := strings.Cut(text[1:], "}"); closed {
			return vm.OfString(name), after
		}
	}
	digits := 0
	for ; digits < len(text) && text[digits] >= '0' && text[digits] <= '9'; digits++ {
		longer := group.N*10 + int64(text[digits]-'0')
		if digits > 0 && longer > int64(x.Groups()) {
			break
		}
		group.N = longer
	}
	if digits == 0 {
		m.ThrowVague(illegalArgument)
	}
	return group, text[digits:]
}

//go:noinline
func stringRegexMembers() []member {
	replacing := func(all bool) vm.Native {
		return func(m machine, a []value) value { return scratchMatcher(m, a[1], a[0]).replace(m, a[2].Str(), all) }
	}
	return []member{
		{"regex fresh String[] split(String); regex fresh String[] split(String,int)", func(m machine, a []value) value {
			return split(m, a[1], a[0], optional(a, 2, 0))
		}},
		{"regex boolean matches(String)", func(m machine, a []value) value { return vm.OfBool(scratchMatcher(m, a[1], a[0]).Matches()) }},
		{"regex String replaceAll(String,String)", replacing(true)},
		{"regex String replaceFirst(String,String)", replacing(false)},
	}
}

func regexClasses() []definition {
	return []definition{
		{"final java.util.regex.Pattern", patternClass, []member{
			{"int CASE_INSENSITIVE", constant(vm.OfInt(int(regex.IgnoreCase)))},
			{"int MULTILINE", constant(vm.OfInt(int(regex.Multiline)))},
			{"int LITERAL", constant(vm.OfInt(int(regex.Verbatim)))},
			{"int DOTALL", constant(vm.OfInt(int(regex.DotAll)))},
			{"static regex Pattern compile(String); static regex Pattern compile(String,int)", func(m machine, a []value) value {
				flags := regex.Flags(optional(a, 1, 0))
				if flags&^regex.AllFlags != 0 {
					m.Unsupported("Pattern.compile(…, " + strconv.Itoa(int(flags)) + ")")
				}
				return OfPattern(patternOf(m, a[0], flags))
			}},
			{"static regex boolean matches(String,CharSequence)", predicate(func(m machine, a []value) bool { return scratchMatcher(m, a[0], a[1]).Matches() })},
			{"static String quote(String)", func(m machine, a []value) value {
				return m.NewString([]byte(`\Q` + strings.ReplaceAll(a[0].Str(), `\E`, `\E\\E\Q`) + `\E`))
			}},
			{"String pattern()", stringOf},
			{"fresh String[] split(CharSequence); fresh String[] split(CharSequence,int)", func(m machine, a []value) value {
				return split(m, a[0], a[1], optional(a, 2, 0))
			}},
			{"fresh Matcher matcher(CharSequence)", func(m machine, a []value) value {
				const matcherBytes = 400
				input := m.String(a[1])
				m.Allocate(matcherBytes + 2*input.Len() + 2*len(Compiled(a[0]).Source)*8)
				x := new(matcher)
				x.Reset(m, patternOf(m, a[0], 0), input)
				return value{Ref: x}
			}},
		}},
		{"final java.util.regex.Matcher", matcherClass, matcherMembers()},
	}
}

//go:noinline
func onMatcher(code func(m machine, x *matcher, a []value) value) vm.Native {
	return func(m machine, a []value) value { return code(m, a[0].Ref.(*matcher), a[1:]) }
}

func appendReplacement(m machine, x *matcher, a []value) value {
	start, end := x.bounds(m, nil)
	text := x.expand(m, m.Append(nil, substring(m, x.Input(), x.copied, start)), a[1].Str())
	a[0].Ref.(*builder).add(m, vm.OfString(vm.View(text)))
	x.copied = end
	return value{Ref: x}
}

var _ = addNatives(map[string]vm.Native{
	"java.util.regex.Matcher.lookingAtFrom": onMatcher(func(_ machine, x *matcher, a []value) value { return vm.OfBool(x.LookingAt(a[0].Int())) }),
})

func matcherMembers() []member {
	return []member{
		{"mutates boolean matches()", onMatcher(func(_ machine, x *matcher, _ []value) value { return vm.OfBool(x.Matches()) })},
		{"mutates boolean lookingAt()", onMatcher(func(_ machine, x *matcher, _ []value) value { return vm.OfBool(x.LookingAt(0)) })},
		{"mutates boolean find()", onMatcher(func(_ machine, x *matcher, _ []value) value { return vm.OfBool(x.Find()) })},
		{"mutates boolean find(int)", onMatcher(func(m machine, x *matcher, a []value) value {
			if a[0].N < 0 || a[0].Int() > x.Input().Len() {
				m.Throw(indexException, "Illegal start index")
			}
			x.copied = 0
			return vm.OfBool(x.FindFrom(a[0].Int()))
		})},
		{"mutates Matcher reset(); mutates Matcher reset(CharSequence)", onMatcher(func(m machine, x *matcher, a []value) value {
			input := x.Input()
			if len(a) > 0 {
				input = m.String(a[0])
			}
			x.Reset(m, x.Pattern, input)
			x.copied = 0
			return value{Ref: x}
		})},
		{"mutates fills Matcher appendReplacement(StringBuffer,String); mutates fills since9 Matcher appendReplacement(StringBuilder,String)", onMatcher(appendReplacement)},
		{"fills StringBuffer appendTail(StringBuffer); fills since9 StringBuilder appendTail(StringBuilder)", onMatcher(func(m machine, x *matcher, a []value) value {
			a[0].Ref.(*builder).add(m, substring(m, x.Input(), x.copied, x.Input().Len()))
			return a[0]
		})},
		{"static String quoteReplacement(String)", func(m machine, a []value) value {
			return m.NewString([]byte(strings.ReplaceAll(strings.ReplaceAll(a[0].Str(), `\`, `\\`), `$`, `\$`)))
		}},
		{"Pattern pattern()", onMatcher(func(_ machine, x *matcher, _ []value) value { return OfPattern(x.Pattern) })},
		{"mutates String replaceAll(String)", onMatcher(func(m machine, x *matcher, a []value) value { return x.replace(m, a[0].Str(), true) })},
		{"mutates String replaceFirst(String)", onMatcher(func(m machine, x *matcher, a []value) value { return x.replace(m, a[0].Str(), false) })},
		{"String group(); String group(int); String group(String)", onMatcher(func(m machine, x *matcher, a []value) value { return x.group(m, a) })},
		{"int groupCount()", onMatcher(func(_ machine, x *matcher, _ []value) value { return vm.OfInt(x.Groups()) })},
		{"int start(); int start(int); int start(String)", onMatcher(func(m machine, x *matcher, a []value) value {
			start, _ := x.bounds(m, a)
			return vm.OfInt(start)
		})},
		{"int end(); int end(int); int end(String)", onMatcher(func(m machine, x *matcher, a []value) value {
			_, end := x.bounds(m, a)
			return vm.OfInt(end)
		})},
	}
}
