package vm

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"

	"shuffleboard/engine/column"
)

// Strings are WTF-8: UTF-8 in which a lone surrogate stands as its own three bytes. A pair is always joined, so that
// equal strings have equal bytes.

// IsASCII reports whether all of a text's bytes are ASCII.
func IsASCII(s string) bool {
	all := uint64(0)
	if len(s) < 8 {
		for i := range len(s) {
			all |= uint64(s[i])
		}
	} else {
		all = wordAt(s, len(s)-8)
		for at := 0; at < len(s)-8; at += 8 {
			all |= wordAt(s, at)
		}
	}
	return all&highBits == 0
}

const highBits = 0x8080808080808080

func wordAt(s string, at int) uint64 {
	return column.Word(column.SliceAt(unsafe.StringData(s), len(s)), at)
}

// sameBytes is == on strings of one length. In WebAssembly, Go compares them a byte at a time.
func sameBytes(s, t string) bool {
	at := 0
	for at+8 <= len(s) && wordAt(s, at) == wordAt(t, at) {
		at += 8
	}
	for at < len(s) && s[at] == t[at] {
		at++
	}
	return at == len(s)
}

// CountUnits returns the length of WTF-8 in UTF-16 units.
func CountUnits(s string) int {
	n := len(s)
	if IsASCII(s) {
		return n
	}
	for i := range len(s) {
		if c := s[i]; c >= 0xF0 {
			n++
		} else if c&0xC0 == 0x80 {
			n--
		}
	}
	return n
}

// Decode returns the first code point of WTF-8, which may be a lone surrogate, and its size in bytes.
func Decode(s string) (rune, int) {
	if len(s) >= 3 && s[0] == 0xED {
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), 3
	}
	return utf8.DecodeRuneInString(s)
}

// Offset returns the byte at which a UTF-16 index lies, or less than 0 if that is outside s or past a surrogate pair.
func Offset(s string, index int) (at int) {
	for ; index > 0; index-- {
		switch {
		case at >= len(s) || s[at] >= 0xF0:
			return -1
		case s[at] >= 0xE0:
			at += 3
		case s[at] >= utf8.RuneSelf:
			at += 2
		default:
			at++
		}
	}
	return at + min(index, 0)
}

// AppendUnits appends the UTF-16 form of s.
func AppendUnits(units []uint16, s string) []uint16 {
	units = slices.Grow(units, len(s))
	i, room := 0, units[len(units):][:len(s)]
	for ; i+8 <= len(s); i += 8 {
		word, out := wordAt(s, i), (*[8]uint16)(room[i:])
		if word&highBits != 0 {
			break
		}
		out[0], out[1], out[2], out[3] = uint16(word&0xFF), uint16(word>>8&0xFF), uint16(word>>16&0xFF), uint16(word>>24&0xFF)
		out[4], out[5], out[6], out[7] = uint16(word>>32&0xFF), uint16(word>>40&0xFF), uint16(word>>48&0xFF), uint16(word>>56)
	}
	for units = units[:len(units)+i]; i < len(s); {
		if s[i] < utf8.RuneSelf {
			units = append(units, uint16(s[i]))
			i++
			continue
		}
		r, size := Decode(s[i:])
		if i += size; size == 4 {
			units = utf16.AppendRune(units, r)
		} else {
			units = append(units, uint16(r))
		}
	}
	return units
}

// AppendRune appends a code point or a surrogate, which joins one that it completes.
func AppendRune(out []byte, r rune) []byte {
	if !utf16.IsSurrogate(r) {
		return utf8.AppendRune(out, r)
	}
	if n := len(out) - 3; r >= 0xDC00 && n >= 0 && out[n] == 0xED && out[n+1]&0xF0 == 0xA0 {
		high, _ := Decode(View(out[n:]))
		return utf8.AppendRune(out[:n], utf16.DecodeRune(high, r))
	}
	return append(out, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
}

// AppendText appends WTF-8 to WTF-8.
func AppendText(out []byte, s string) []byte {
	if len(s) >= 3 && s[0] == 0xED {
		r, size := Decode(s)
		out, s = AppendRune(out, r), s[size:]
	}
	return AppendBytes(out, s)
}

// AppendBytes is append, but quicker in WebAssembly.
func AppendBytes(out []byte, s string) []byte {
	if len(s) > cap(out)-len(out) {
		return append(out, s...)
	}
	column.Copy(out[len(out):], s)
	return out[:len(out)+len(s)]
}

// AppendUTF16 appends UTF-16 to WTF-8.
func AppendUTF16(out []byte, units []uint16) []byte {
	for _, unit := range units {
		if unit < utf8.RuneSelf {
			out = append(out, byte(unit))
		} else {
			out = AppendRune(out, rune(unit))
		}
	}
	return out
}

// OfUnits makes a String of UTF-16.
func OfUnits(units []uint16) Value {
	return OfCounted(View(AppendUTF16(make([]byte, 0, len(units)), units)), len(units))
}

// ToUTF8 encodes as Java does, with '?' for a lone surrogate.
func ToUTF8(s string) string {
	if strings.IndexByte(s, 0xED) < 0 || utf8.ValidString(s) {
		return s
	}
	out := make([]byte, 0, len(s))
	for s != "" {
		r, size := Decode(s)
		if utf16.IsSurrogate(r) {
			r = '?'
		}
		out, s = utf8.AppendRune(out, r), s[size:]
	}
	return View(out)
}

// CompareStrings is String.compareTo.
func CompareStrings(a, b Value) int {
	s, t, same := a.Str(), b.Str(), 0
	for same < len(s) && same < len(t) && s[same] == t[same] {
		same++
	}
	if same == len(s) || same == len(t) {
		return a.Len() - b.Len()
	}
	if s[same]|t[same] < utf8.RuneSelf {
		return int(s[same]) - int(t[same])
	}
	for !utf8.RuneStart(s[same]) {
		same--
	}
	// The first differing characters may still share a high surrogate, so two units of each decide.
	var left, right [4]uint16
	x, y := leadingUnits(left[:0], s[same:]), leadingUnits(right[:0], t[same:])
	if x[0] != y[0] || len(x) < 2 || len(y) < 2 {
		return cmp.Or(int(x[0])-int(y[0]), a.Len()-b.Len())
	}
	return int(x[1]) - int(y[1])
}

func leadingUnits(units []uint16, s string) []uint16 {
	for len(units) < 2 && s != "" {
		r, size := Decode(s)
		if s = s[size:]; size == 4 {
			units = utf16.AppendRune(units, r)
		} else {
			units = append(units, uint16(r))
		}
	}
	return units
}

// decoding is a String with its UTF-16 form.
type decoding struct {
	text  Value
	units []uint16
}

// Units returns a String as UTF-16, read-only. The last two long ones and the last short one are kept, so that a loop
// of charAt is linear even if it works on other strings in between.
func (m *Machine) Units(s Value) []uint16 {
	const short = 256
	if s.N == 0 {
		return nil
	}
	kept := &m.decoded[0]
	if s.Len() > short {
		kept = &m.decoded[1]
		if s != kept.text {
			m.decoded[1], m.decoded[2] = m.decoded[2], m.decoded[1]
		}
	}
	if s != kept.text {
		m.Allocate(2 * s.Len())
		*kept = decoding{s, AppendUnits(nil, s.Str())}
	}
	return kept.units
}

// NewString makes a String that owns bytes, and counts them.
func (m *Machine) NewString(bytes []byte) Value {
	m.Allocate(len(bytes))
	return OfString(View(bytes))
}
