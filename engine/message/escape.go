package message

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Escape makes text safe for a terminal. Apart from tabs and line feeds, what does not show, such as an escape
// sequence's first character or a change of writing direction, becomes \uXXXX. JSON keeps its meaning.
func Escape(text string) string {
	return EscapeAllBut(text, func(r rune) bool { return r == '\t' || r == '\n' || unicode.IsGraphic(r) })
}

// EscapeAllBut writes the characters that are not to be kept as \uXXXX, as Java and JSON do.
func EscapeAllBut(text string, keep func(rune) bool) string {
	var out strings.Builder
	for _, r := range text {
		if keep(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}
