package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// terminal is all that the command says: results on standard output, and messages on standard error.
type terminal struct {
	// out remembers its first error, for the Flush at the end to report.
	out      *bufio.Writer
	messages io.Writer
	language message.Language
	jobFile  jobFile
	// unit is what the system of the job that was run calls a reducer.
	unit message.Unit
}

func newTerminal(out, messages io.Writer, language message.Language) *terminal {
	return &terminal{out: bufio.NewWriter(out), messages: messages, language: language}
}

// languageOf follows the locale's variables in POSIX's order.
func languageOf(getenv func(string) string) message.Language {
	if strings.HasPrefix(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")), "zh") {
		return message.Chinese
	}
	return message.English
}

// oneLine makes any text safe to show, and keeps it from passing for a line of the command's own.
func oneLine(text string) string { return strings.ReplaceAll(message.Escape(text), "\n", `\n`) }

func (t *terminal) print(text message.Text) { fmt.Fprintln(t.out, oneLine(text.In(t.language))) }

func (t *terminal) note(text message.Text) { fmt.Fprintln(t.messages, oneLine(text.In(t.language))) }

func indent(text message.Text) message.Text {
	return message.Text{English: "  " + text.English, Chinese: "  " + text.In(message.Chinese)}
}

// cells returns how many columns of a terminal text takes.
func cells(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// meter shows a long run's progress on one line, where standard error is a terminal.
type meter struct {
	t *terminal
	// next is when to draw again. It is zero for a meter that never draws.
	next  time.Time
	drawn int
}

const (
	meterDelay    = 500 * time.Millisecond
	meterInterval = 100 * time.Millisecond
)

func (t *terminal) newMeter() *meter {
	m := &meter{t: t}
	if f, ok := t.messages.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		m.next = time.Now().Add(meterDelay)
	}
	return m
}

func (m *meter) show(p report.Progress) {
	if m.next.IsZero() || time.Now().Before(m.next) {
		return
	}
	m.next = time.Now().Add(meterInterval)
	m.clear()
	text := progress.In(m.t.language, p.Stage, int(100*p.Fraction))
	m.drawn = cells(text)
	fmt.Fprint(m.t.messages, text)
}

func (m *meter) clear() {
	if m.drawn > 0 {
		fmt.Fprintf(m.t.messages, "\r%*s\r", m.drawn, "")
	}
}
