package export

import (
	"fmt"
	"iter"
	"strings"
	"unicode"

	"unicode/utf8"

	"shuffleboard/engine/java/syntax"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// quote returns a Java string literal. Backslashes are doubled, so none of the text can begin a \u escape.
func quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch at := strings.IndexRune("\"\\\n\r\t", r); {
		case at >= 0:
			out.WriteString(`\` + `"\nrt`[at:at+1])
		case r < ' ' || r == unicode.MaxASCII:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}

// visible writes the characters of Java source that a reader might not see as \u escapes, which mean the same anywhere
// in it.
func visible(source string) string {
	return message.EscapeAllBut(source, func(r rune) bool { return r < utf8.RuneSelf || isPlain(r) && !unicode.IsSpace(r) })
}

// survivesConfiguration reports whether text comes through the XML file in which a job's Configuration travels.
func survivesConfiguration(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != '\t' && !isPlain(r) })
}

// isPlain reports whether r is a visible character or a space, of one UTF-16 unit.
func isPlain(r rune) bool { return unicode.IsGraphic(r) && r < unicode.ReplacementChar }

// names is a set of Java identifiers that are taken.
type names map[string]bool

// fresh takes and returns an identifier that is as close to wish as Java and the taken names allow.
func (taken names) fresh(wish string) string {
	name := strings.Map(func(r rune) rune {
		if isIdentifierPart(r) {
			return r
		}
		return '_'
	}, wish)
	if first, _ := utf8.DecodeRuneInString(name); name == "" || unicode.In(first, unicode.Nd, unicode.M) {
		name = "_" + name
	}
	for taken[name] || job.IsJavaKeyword(name) {
		name += "_"
	}
	taken[name] = true
	return name
}

func isIdentifierPart(r rune) bool {
	return unicode.In(r, unicode.L, unicode.Nd, unicode.Mn, unicode.Mc) || r == '_' || r == '$'
}

func capitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}

// mentions returns the identifiers in Java source that do not follow a dot.
func mentions(source string) names {
	found := names{}
	for at, name := range identifiers(source) {
		if at == 0 || source[at-1] != '.' {
			found[name] = true
		}
	}
	return found
}

// identifiers yields the words of well-formed Java source, outside comments and literals, with their offsets.
func identifiers(source string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for token := range syntax.LooseTokens(source) {
			word := source[token.Start:token.End]
			if first, _ := utf8.DecodeRuneInString(word); isIdentifierPart(first) && !yield(int(token.Start), word) {
				return
			}
		}
	}
}

// ShellWord quotes text for a POSIX shell, unless it needs no quotes.
func ShellWord(text string) string {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-/=:", r)
	}
	if text != "" && !strings.ContainsFunc(text, isSpecial) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
