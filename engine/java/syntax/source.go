// Package syntax turns Java source into trees. Method bodies and field initialisers are only bracket-matched until
// someone asks for them, so that code which nothing reaches can be anything.
package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shuffleboard/engine/message"
)

// Limits on source.
const (
	// MaxNesting bounds brackets, blocks and prefix operators within one another.
	MaxNesting = 200
	// MaxChain bounds a tree's height, which a run of operators, calls or else-ifs adds to without nesting.
	MaxChain = 500
	// MaxClasses bounds the classes that one file declares.
	MaxClasses = 300
	// MaxTypeParameters bounds those of one class or method.
	MaxTypeParameters = 32
)

// File is source text with its tokens. Parsing fills in its Imports.
type File struct {
	// Name is empty for code that came from no file.
	Name, Text string
	// Package is that of the file's first class.
	Package string
	Imports []Import
	// Layer is 0 for the user's code. In a library it counts the modules up to the file's own, from 1 for the JDK.
	Layer int
	// Origin is set for code that the parser wrote itself, such as a record's methods, and is what it was written for.
	Origin Span

	tokens []Token
	// annotations maps the first token of each annotation parsed so far to the token after it.
	annotations map[int]int
}

// All returns the range of every token.
func (f *File) All() Range { return Range{f, 0, len(f.tokens) - 1} }

// Whole returns the span of all the tokens.
func (f *File) Whole() Span { return Span{f, f.tokens[0].Start, f.tokens[len(f.tokens)-1].End} }

// Span is a half-open range of bytes in a file. Its zero stands for code that nobody wrote.
type Span struct {
	File       *File
	Start, End int32
}

// Source returns the text of a span.
func (s Span) Source() string { return s.File.Text[s.Start:s.End] }

// Line returns the line, from 1, on which a span starts.
func (s Span) Line() int {
	before := s.File.Text[:s.Start]
	return 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
}

// InLibrary reports whether the span lies in a library's source.
func (s Span) InLibrary() bool { return s.File != nil && s.File.Layer > 0 }

// IsUsers reports whether the user wrote the span.
func (s Span) IsUsers() bool { return s.File != nil && s.File.Layer == 0 && s.File.Origin.File == nil }

// Place gives the span's file, line and column, or nil for the zero span.
func (s Span) Place() *message.Source {
	switch {
	case s.File == nil:
		return nil
	case s.File.Origin.File != nil:
		return s.File.Origin.Place()
	}
	text, start := s.File.Text, int(s.Start)
	lineStart, lineEnd := strings.LastIndexAny(text[:start], "\r\n")+1, len(text)
	if n := strings.IndexAny(text[start:], "\r\n"); n >= 0 {
		lineEnd = start + n
	}
	return &message.Source{
		File:   s.File.Name,
		Line:   s.Line(),
		Column: 1 + utf8.RuneCountInString(text[lineStart:start]),
		Length: utf8.RuneCountInString(text[start:min(int(s.End), lineEnd)]),
		Text:   text[lineStart:lineEnd],
	}
}

// Error is a mistake at a place. Parsing and checking panic with it, and Catch stops it.
type Error struct {
	Span       Span
	Text, Hint message.Text
	Fixes      []message.Fix
	// Lacking is true where the code may well be right, and uses something that we do not have.
	Lacking bool
}

// Problem places an Error by line and column.
func (e *Error) Problem() *message.Problem {
	return &message.Problem{Text: e.Text, Hint: e.Hint, Fixes: e.Fixes, Source: e.Span.Place()}
}

// Fail panics with an Error.
func Fail(at Span, text message.Text) { panic(&Error{Span: at, Text: text}) }

// FailWith is Fail with a hint.
func FailWith(at Span, text, hint message.Text) { panic(&Error{Span: at, Text: text, Hint: hint}) }

// Refuse panics with an Error that names what we cannot run.
func Refuse(at Span, what any) { panic(&Error{Span: at, Text: Unsupported.With(what), Lacking: true}) }

// Catch runs work and returns the Error that it panicked with, if any.
func Catch(work func()) (failure *Error) {
	defer func() {
		if cause := recover(); cause != nil {
			var ok bool
			if failure, ok = cause.(*Error); !ok {
				panic(cause)
			}
		}
	}()
	work()
	return nil
}

// Range is a half-open range of a file's tokens.
type Range struct {
	File     *File
	From, To int
}

// Tokens returns the tokens of a range.
func (r Range) Tokens() []Token {
	if r.File == nil {
		return nil
	}
	return r.File.tokens[r.From:r.To]
}

// Mentions reports whether one of the range's tokens is that word.
func (r Range) Mentions(word string) bool {
	return slices.ContainsFunc(r.Tokens(), func(t Token) bool { return t.Text == word })
}

// Copy returns the text of a range as javac should get it: with the comments inside it, with plain spaces for exotic
// ones, and without annotations, which nothing checks. With keepOverride, an @Override before the first brace stays.
func (r Range) Copy(keepOverride bool) string {
	var out strings.Builder
	f := r.File
	for i := r.From; i < r.To; i++ {
		if i > r.From {
			out.WriteString(plainSpaces(f.Text[f.tokens[i-1].End:f.tokens[i].Start]))
		}
		if end, ok := f.annotations[i]; ok && (!keepOverride || end != i+2 || f.tokens[i+1].Text != "Override") {
			out.WriteByte(' ')
			i = end - 1
			continue
		}
		keepOverride = keepOverride && f.tokens[i].Text != "{"
		out.WriteString(f.tokens[i].Source())
	}
	return strings.TrimSpace(out.String())
}

// Lead returns the comments and indentation before a range, from the line after the previous token.
func (r Range) Lead() string {
	f, start := r.File, int32(0)
	if r.From > 0 {
		start = f.tokens[r.From-1].End
	}
	gap := f.Text[start:f.tokens[r.From].Start]
	first, rest, found := strings.Cut(gap, "\n")
	if r.From > 0 && found && !strings.Contains(first, "/*") && !strings.Contains(strings.TrimSuffix(first, "\r"), "\r") {
		gap = rest
	}
	return plainSpaces(gap)
}

func plainSpaces(gap string) string {
	return strings.Map(func(r rune) rune {
		if isExoticSpace(r) {
			return ' '
		}
		return r
	}, gap)
}
