// Package polish makes WebAssembly from Go's linker quicker and smaller, without changing what it does.
package polish

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	headerBytes = 8
	codeSection = 10
	dataSection = 11
)

var errNotGos = errors.New("the WebAssembly is not laid out as Go's linker lays it out")

// leastRewritten is the percentage of the code that must be in functions of the usual form. Go 1.26 gives about 90: the
// rest is assembly, and functions that have no jumps to rewrite.
const leastRewritten = 75

// Module returns the module with direct jumps in its code, and with its data in one segment. The module must come from
// a Go release that is Tested. It is an error if less of the code is recognised than those releases give.
// Unless keepNames is set, a panic's trace has no names or lines.
func Module(module []byte, keepNames bool) ([]byte, error) {
	r := reader{rest: module}
	polished := slices.Clone(r.take(headerBytes))
	for len(r.rest) > 0 && r.err == nil {
		id, body := r.take(1)[0], r.take(r.number())
		section := reader{rest: body}
		switch id {
		case codeSection:
			body = section.directJumps()
		case dataSection:
			body = section.oneSegment(keepNames)
		}
		polished, r.err = appendSized(append(polished, id), body), errors.Join(r.err, section.err)
	}
	return polished, r.err
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }
func appendSized(out, body []byte) []byte   { return append(appendNumber(out, len(body)), body...) }

// reader keeps its first error, and gives nothing after it.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.err = nil, errNotGos
	}
	taken := r.rest[:min(n, len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}

// number reads LEB128. Go's offsets are signed in form, but never negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errNotGos
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.rest, r.err = nil, errNotGos
	}
}

// directJumps reads a code section. A function that is not of the usual form, as some assembly is not, stays as it is.
func (r *reader) directJumps() []byte {
	count, size, rewritten := r.number(), len(r.rest), 0
	bodies, functions, final := make([][]byte, count), make([]*function, count), map[int]bool{}
	for i := range bodies {
		bodies[i] = r.take(r.number())
		if f, ok := parseFunction(bodies[i]); ok {
			functions[i], rewritten = f, rewritten+len(bodies[i])
			f.noteFinalCalls(final)
		}
	}
	out := appendNumber(nil, count)
	for i, f := range functions {
		if f != nil {
			f.endAtFinalCalls(final)
			bodies[i] = f.write()
		}
		out = appendSized(out, bodies[i])
	}
	if r.err == nil && rewritten*100 < size*leastRewritten {
		r.err = fmt.Errorf("%w: only %d of its %d bytes of code are recognised", errNotGos, rewritten, size)
	}
	return out
}

// oneSegment reads a data section, and returns one that writes the same bytes from offset 0. Go's linker cuts the data
// at every run of zeros, into 100,000 segments whose offsets gzip packs far worse than it would the zeros.
func (r *reader) oneSegment(keepNames bool) []byte {
	// An active segment of memory 0 begins with its kind, then its offset as "i32.const n; end".
	const segmentStart, segmentEnd = "\x00\x41", "\x0b"
	var memory []byte
	for range r.number() {
		r.expect(segmentStart)
		offset := r.number()
		r.expect(segmentEnd)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	if !keepNames && r.err == nil {
		r.err = stripSymbols(memory)
	}
	return appendSized([]byte("\x01"+segmentStart+"\x00"+segmentEnd), memory)
}
