package disk

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"shuffleboard/engine/input"
)

// streamable notes when its streams begin and end.
type streamable struct {
	io.ReaderAt
	events *[]string
}

func (s streamable) Stream(start, _ int64) (io.ReaderAt, func()) {
	*s.events = append(*s.events, fmt.Sprint("from ", start))
	return s.ReaderAt, func() { *s.events = append(*s.events, "done") }
}

func TestOnlyReadsInOrderAreStreamed(t *testing.T) {
	const text = "0123456789"
	var events []string
	file := &content{given: input.File{Size: int64(len(text)), Data: streamable{strings.NewReader(text), &events}}}
	var reading sequence
	for _, at := range []int64{6, 0, 2, 4, 1, 8, 3, 5} {
		got := make([]byte, 2)
		if _, err := reading.readAt(file, got, at); err != nil || string(got) != text[at:at+2] {
			t.Errorf("read %q at %d: %v", got, at, err)
		}
	}
	reading.end()
	if want := []string{"from 2", "done", "from 5", "done"}; !slices.Equal(events, want) {
		t.Errorf("got %q, want %q", events, want)
	}
}
