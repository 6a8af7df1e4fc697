package message

import (
	"fmt"
	"strings"
	"unicode"
)

// Visible shows the characters of users' text that would otherwise go unseen, or would reorder their neighbours: two
// keys that differ must look different.
func Visible(text string) string {
	first, last := len(text)-len(strings.TrimLeft(text, " ")), len(strings.TrimRight(text, " "))
	var out strings.Builder
	for at, r := range text {
		switch {
		case r == ' ' && (at < first || at >= last):
			out.WriteRune('␣')
		case r == '\t':
			out.WriteRune('⇥')
		case r == '\n':
			out.WriteRune('↵')
		case r < ' ':
			out.WriteRune('␀' + r)
		case r == ' ' || r == zeroWidthJoiner || unicode.IsPrint(r):
			out.WriteRune(r)
		case unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Noncharacter_Code_Point):
			fmt.Fprintf(&out, "‹U+%04X›", r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// zeroWidthJoiner is a part of many emoji and scripts.
const zeroWidthJoiner = '\u200d'

// Quote shows a key or a value within a sentence.
func Quote(text string) string {
	const longest = 80
	text = Clip(text)
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return "“" + strings.ReplaceAll(text, "\t", " ") + "”"
}
