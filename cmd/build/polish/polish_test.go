package polish

import (
	"cmp"
	"strings"
	"testing"
)

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const header, custom = "\x00asm\x01\x00\x00\x00", "\x00\x02\x01x"
	// Two segments, out of order: "cd" at 4 and "a" at 1. Go pads a section's size to five bytes.
	module := header + "\x0b\x8e\x80\x80\x80\x00" + "\x02" + "\x00\x41\x04\x0b\x02cd" + "\x00\x41\x01\x0b\x01a" + custom
	want := header + "\x0b\x0c" + "\x01" + "\x00\x41\x00\x0b\x06" + "\x00a\x00\x00cd" + custom
	if got, err := Module([]byte(module), true); err != nil || string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
	if _, err := Module([]byte(module[:len(module)-6]), true); err == nil {
		t.Error("a cut module is accepted")
	}
}

func TestCodeThatIsNotRecognisedIsAnError(t *testing.T) {
	// The code section has one function, which does nothing and has no table of pieces.
	const module = "\x00asm\x01\x00\x00\x00" + "\x0a\x05" + "\x01" + "\x03\x00\x01\x0b"
	if _, err := Module([]byte(module), true); err == nil || !strings.Contains(err.Error(), "only 0 of its 4 bytes") {
		t.Errorf("got %v", err)
	}
}

// Parts of functions, as Go writes them.
const (
	locals            = "\x00"
	block, loop, end  = "\x02\x40", "\x03\x40", "\x0b"
	work, test        = "\x1a", "\x20\x01\x04\x40" // drop; and local.get 1, if
	give              = "\x41\x00\x0f"
	callSeven, reload = "\x10\x07", "\x23\x00\x21\x01"
	clearLocal        = "\x41\x00\x21\x00"
)

func rewritten(t *testing.T, body string) string {
	t.Helper()
	f, ok := parseFunction([]byte(body))
	if !ok {
		t.Fatal("the function is not recognised")
	}
	final := map[int]bool{}
	f.noteFinalCalls(final)
	f.endAtFinalCalls(final)
	return string(f.write())
}

func TestALoopBecomesARealLoop(t *testing.T) {
	const toOne, toTwo, tail = "\x41\x01\x21\x00", "\x41\x02\x21\x00", "\x00" + end
	// As Go lays a loop out: piece 0 jumps to the test in piece 2, which jumps back to the work in piece 1.
	body := locals + loop + block + block + block + block + "\x20\x00\x0e\x03\x00\x01\x02\x03" + end +
		toTwo + "\x0c\x03" + end + work + end + test + toOne + "\x0c\x02" + end + end + give + end + tail
	want := locals + block + block + block + end + "\x0c\x00" + end +
		loop + block + block + end + test + "\x0c\x01" + end + "\x0c\x02" + end + work + "\x0c\x00" + end + end + give + tail
	if got := rewritten(t, body); got != want {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestAGoroutineCanResumeWithinALoop(t *testing.T) {
	const toOne, tail = "\x41\x01\x21\x00", "\x00" + end + "\x41\x01" + end
	// Piece 1 makes a call, and piece 2 jumps back to it.
	body := locals + block + loop + block + block + block + "\x20\x00\x0e\x02\x00\x01\x02" + end +
		work + end + callSeven + reload + "\x0d\x02" + end + toOne + "\x0c\x00" + end + tail
	// Both tables send the value 2 on to their second item, and any other to their first.
	const table = "\x20\x00\x45\x0d\x00" + "\x20\x00\x41\x02\x6b\x0e\x01\x01\x00"
	want := locals + block + block + block + table + end + clearLocal + work + end +
		loop + block + block + table + end + callSeven + reload + "\x0d\x02" + end + clearLocal + "\x0c\x00" + end + tail
	if got := rewritten(t, body); got != want {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestNothingFollowsACallThatPanics(t *testing.T) {
	const tail = "\x00" + end + "\x41\x01" + end
	body := locals + block + loop + block + block + "\x20\x00\x0e\x01\x00\x01" + end +
		test + callSeven + reload + "\x0d\x03" + end + callSeven + reload + "\x0d\x02" + end + nop + end + tail
	want := locals + block + block + end + test + callSeven + "\x0f" + end + callSeven + "\x0f" + tail
	if got := rewritten(t, body); got != want {
		t.Errorf("got  % x\nwant % x", got, want)
	}
}

func TestTighten(t *testing.T) {
	const address = "\x20\x01\xad\x42\x10\x7c\xa7" // The stack pointer plus 16.
	for name, c := range map[string]struct{ code, want string }{
		"a load from the stack":    {address + "\x29\x03\x08", "\x20\x01\x29\x03\x18"},
		"a store of a loaded word": {address + "\x20\x05\xa7\x29\x03\x00\x37\x03\x00", "\x20\x01\x20\x05\xa7\x29\x03\x00\x37\x03\x10"},
		"a truth value":            {"\x50\xad\x21\x02\x20\x02\x50\x45\x04\x40", "\x50\xad\x21\x02\x20\x02\xa7\x04\x40"},
		"its opposite":             {"\x50\xad\x21\x02\x20\x02\x50\x04\x40", "\x50\xad\x21\x02\x20\x02\xa7\x45\x04\x40"},

		"an address below the stack pointer": {code: "\x20\x01\xad\x42\x78\x7c\xa7\x29\x03\x00"},
		"an address that is passed on":       {code: address + "\x20\x05\x10\x07\x37\x03\x00"},
		"a local that is set again":          {code: "\x50\xad\x21\x02\x20\x03\x21\x02\x20\x02\x50\x04\x40"},
		"a local that a branch may have set": {code: "\x50\xad\x21\x02\x0b\x20\x02\x50\x04\x40"},
	} {
		if got, want := string(tighten([]byte(c.code))), cmp.Or(c.want, c.code); got != want {
			t.Errorf("%s: got % x, want % x", name, got, want)
		}
	}
}
