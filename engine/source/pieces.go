package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"shuffleboard/engine/java/syntax"
)

// piece is a package statement, an import or a top-level class, somewhere in a text.
type piece struct {
	// start includes the comments just above it.
	start, end int
	// keyword is "package" or "import" with the name that follows, or is empty for a class.
	keyword string
	header
	// unclosed marks a class whose listing ends before its last brace.
	unclosed bool
}

func (p piece) isClass() bool { return p.keyword == "" }

// findPieces returns the pieces of a text in order, and whether any line outside them reads as prose.
func findPieces(text string) (pieces []piece, hasProse bool) {
	const none = -1
	// comments is where the run of comments began that has been passed since the last piece or word.
	comments, lastClose := none, strings.LastIndex(text, "*/")
	// midLine is set after a word that is no part of a piece. There "/*" is more likely a pattern than a comment.
	midLine := false
	for at := 0; at < len(text); {
		rest := text[at:]
		r, size := utf8.DecodeRuneInString(rest)
		if length := commentLength(rest, !midLine && at+len("/*") <= lastClose); length > 0 {
			if comments == none && !midLine {
				comments = at
			}
			at += length
			continue
		}
		if unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' {
			midLine = midLine && r != '\n' && r != '\r'
			at += size
			continue
		}
		if p, ok := readPiece(text, at); ok {
			if comments != none {
				p.start = comments
			}
			pieces, at, comments, midLine = append(pieces, p), p.end, none, false
			continue
		}
		hasProse = hasProse || !midLine && isProse(firstLine(rest))
		comments, midLine = none, true
		at += max(size, len(rest)-len(strings.TrimLeftFunc(rest, isWordCharacter)))
	}
	return pieces, hasProse
}

// isWordCharacter leaves out Chinese, since a copy button's label often runs into the first word of a listing.
func isWordCharacter(r rune) bool { return r < utf8.RuneSelf && (r == '_' || unicode.IsLetter(r)) }

func firstLine(text string) string {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end]
	}
	return text
}

// commentLength returns the length of the comment that text begins with, or 0.
func commentLength(text string, mayBeBlock bool) int {
	switch {
	case strings.HasPrefix(text, "//"):
		return len(firstLine(text))
	case strings.HasPrefix(text, "/*") && mayBeBlock:
		return len("/**/") + strings.Index(text[len("/*"):], "*/")
	}
	return 0
}

// isProse reports whether a line outside every class is something other than Java, even Java with a mistake in it.
func isProse(line string) bool {
	first := syntax.TokenAt(line, 0)
	switch {
	case first.Kind == syntax.Illegal, first.Kind == syntax.Number, first.Text == "[", first.Text == "<":
		return true
	case first.Kind == syntax.Identifier && first.Text[0] >= utf8.RuneSelf:
		return true
	}
	return first.Kind == syntax.Identifier && !strings.ContainsAny(line, ";{}=(")
}

// readPiece reads the piece that begins at an offset, if one does.
func readPiece(text string, at int) (piece, bool) {
	// Markdown quotes a phrase of code with one backtick, and a listing with three.
	inSentence := strings.HasSuffix(text[:at], "`") && !strings.HasSuffix(text[:at], "``")
	if inSentence || !strings.ContainsRune("@acefinprs", rune(text[at])) {
		return piece{}, false
	}
	if keyword, name, end, ok := readDirective(text, at); ok {
		return piece{start: at, end: end, keyword: keyword, header: header{name: name}}, true
	}
	h, body, ok := readHeader(text, at)
	if !ok {
		return piece{}, false
	}
	end, closed := endOfBody(text, body+len("{"))
	return piece{start: at, end: end, header: h, unclosed: !closed}, true
}

// endOfBody returns the end of a class, from an offset directly within its body. If its last brace is missing, that is where the
// listing plainly ends, so that the class does not swallow those after it.
func endOfBody(text string, within int) (end int, closed bool) {
	c := cursorAt(text, within)
	for depth := 1; c.Kind != syntax.End && !endsListing(c); c.next() {
		switch c.Text {
		case "{":
			depth++
		case "}":
			depth--
		}
		if depth == 0 {
			return int(c.End), true
		}
	}
	return c.passed, false
}

// endsListing reports whether a token is one that no class has in its body: the start of the next file, a fence of
// Markdown, or a closing tag of a forum or of HTML.
func endsListing(c *cursor) bool {
	rest := c.text[c.Start:]
	if c.is("package", "import") {
		_, _, _, ok := readDirective(c.text, int(c.Start))
		return ok
	}
	isClosingTag := (strings.HasPrefix(rest, "[/") || strings.HasPrefix(rest, "</")) && len(rest) > 2 && isWordCharacter(rune(rest[2]))
	return isClosingTag || strings.HasPrefix(rest, "```")
}
