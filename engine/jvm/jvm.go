// Package jvm gives the JVM's and Hadoop's own answers for single values: hashes, order and printed form. The Java
// subset and the built-in partitioners share them.
//
// Strings are UTF-8, where a lone surrogate may stand as its own three bytes (WTF-8).
package jvm

import (
	"bytes"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"unicode/utf8"

	"shuffleboard/engine/column"
)

// StringHash is String.hashCode, which runs over UTF-16 units. A program's Text may hold any bytes, and those that are
// malformed count as the U+FFFD that its toString makes of them.
func StringHash[Bytes string | []byte](s Bytes) int32 {
	var hash int32
	for i := 0; i < len(s); {
		r, size := int32(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = decode(s[i:])
		}
		if above := r - 0x10000; above >= 0 {
			hash, r = 31*hash+0xD800+above>>10, 0xDC00+above&0x3FF
		}
		hash, i = 31*hash+r, i+size
	}
	return hash
}

// AppendDecoded appends the String that a Text's toString makes of its bytes.
func AppendDecoded(out, s []byte) []byte {
	for len(s) > 0 {
		r, size := rune(s[0]), 1
		if r >= utf8.RuneSelf {
			r, size = decode(s)
		}
		if r == utf8.RuneError {
			out = utf8.AppendRune(out, r)
		} else {
			out = append(out, s[:size]...)
		}
		s = s[size:]
	}
	return out
}

// decode returns the first character of a text that does not start with ASCII, and its size. Unlike package utf8 it takes
// a lone surrogate, and it replaces all of a sequence that breaks off with one U+FFFD, as Java does.
func decode[Bytes string | []byte](s Bytes) (r rune, size int) {
	length := bits.LeadingZeros8(^s[0])
	if s[0] < 0xC2 || s[0] > 0xF4 {
		return utf8.RuneError, 1
	}
	// After these leads, some second bytes would spell a character in too many bytes, or one past the last.
	if len(s) > 1 && (s[0] == 0xE0 && s[1] < 0xA0 || s[0] == 0xF0 && s[1] < 0x90 || s[0] == 0xF4 && s[1] >= 0x90) {
		return utf8.RuneError, 1
	}
	for r, size = rune(s[0]&(0x7F>>length)), 1; size < length; size++ {
		if size == len(s) || utf8.RuneStart(s[size]) {
			return utf8.RuneError, size
		}
		r = r<<6 | rune(s[size]&0x3F)
	}
	return r, size
}

// BytesHash continues a base-31 hash over signed bytes. Text.hashCode starts it from 1.
func BytesHash[Bytes string | []byte](hash int32, s Bytes) int32 {
	for i := range len(s) {
		hash = 31*hash + int32(int8(s[i]))
	}
	return hash
}

// LongHash is Long.hashCode, and Double.hashCode of DoubleBits.
func LongHash(n uint64) int32 { return int32(n ^ n>>32) }

// DoubleBits is Double.doubleToLongBits on raw bits: every NaN becomes the same one.
func DoubleBits(raw uint64) uint64 {
	const infinity, nan = 0x7FF0 << 48, 0x7FF8 << 48
	if raw&math.MaxInt64 > infinity {
		return nan
	}
	return raw
}

// BoxedHash is the hashCode of a row as a String, Integer, Long or Double. A bean's hash is made of these.
func BoxedHash(c *column.Column, row int) int32 {
	switch c.Type {
	case column.String:
		return StringHash(c.Bytes(row))
	case column.Long:
		return LongHash(c.Cells[row])
	case column.Double:
		return LongHash(DoubleBits(c.Cells[row]))
	default:
		return int32(c.Cells[row])
	}
}

// WritableHash is the hashCode of a row of fields as Hadoop holds them: NullWritable for no field, Text or a number's
// Writable for one, and a bean with Objects.hash for several.
func WritableHash(fields []column.Column, row int) int32 {
	switch {
	case len(fields) == 0:
		return 0
	case len(fields) > 1:
		hash := int32(1)
		for i := range fields {
			hash = 31*hash + BoxedHash(&fields[i], row)
		}
		return hash
	case fields[0].Type == column.String:
		return BytesHash(1, fields[0].Bytes(row))
	case fields[0].Type == column.Double:
		return int32(DoubleBits(fields[0].Cells[row]))
	default:
		return int32(fields[0].Cells[row])
	}
}

// WritableHashes fills out with the WritableHash of the first rows.
func WritableHashes(fields []column.Column, out []int32) {
	if len(fields) == 1 && fields[0].Type == column.String {
		textHashes(&fields[0], out)
		return
	}
	for row := range out {
		out[row] = WritableHash(fields, row)
	}
}

// For n up to 8, powers holds 31 to the nth, and excess the number that has n digits of 128 in base 31.
var powers, excess = func() (powers, excess [9]uint64) {
	powers[0] = 1
	for n := range 8 {
		powers[n+1], excess[n+1] = 31*powers[n], 31*excess[n]+128
	}
	return powers, excess
}()

// textHashes is BytesHash from 1, eight bytes at a time.
func textHashes(c *column.Column, out []int32) {
	data := c.Data
	for row, span := range c.Cells[:len(out)] {
		hash := uint64(1)
		for at, left := column.Start(span), column.Length(span); left > 0; at, left = at+8, left-8 {
			n := min(left, 8)
			// Flipping a signed byte's top bit makes it an unsigned one that is 128 more. Zeros pad the front.
			pad := uint(64-8*n) & 63
			hash = hash*powers[n] + base31((column.Word(data, at)^0x8080808080808080)<<pad) - excess[n]
		}
		out[row] = int32(hash)
	}
}

// base31 reads a word's bytes as digits, the lowest byte first.
func base31(word uint64) uint64 {
	word = word&0x00FF00FF00FF00FF*31 + word>>8&0x00FF00FF00FF00FF
	word = word&0x0000FFFF0000FFFF*961 + word>>16&0x0000FFFF0000FFFF
	return word&0xFFFFFFFF*923521 + word>>32
}

// AppendCell appends a row's value as Java prints it.
func AppendCell(out []byte, c *column.Column, row int) []byte {
	switch c.Type {
	case column.String:
		return append(out, c.Bytes(row)...)
	case column.Double:
		return AppendFloat(out, c.Float(row), 64)
	case column.Boolean:
		return strconv.AppendBool(out, c.Cells[row] != 0)
	default:
		return strconv.AppendInt(out, c.Int(row), 10)
	}
}

// AppendFields appends a row of fields joined by separator: the toString of a key or value that has any.
func AppendFields(out []byte, fields []column.Column, row int, separator string) []byte {
	for i := range fields {
		if i > 0 {
			out = append(out, separator...)
		}
		out = AppendCell(out, &fields[i], row)
	}
	return out
}

// AppendInt is strconv.AppendInt in base 10. It writes the digits in place, since copying them is slow in WebAssembly.
func AppendInt(out []byte, n int64) []byte {
	const limit = 1e18
	if n < 0 || n >= limit {
		return strconv.AppendInt(out, n, 10)
	}
	start, end := len(out), len(out)+1
	for power := int64(10); power <= n; power *= 10 {
		end++
	}
	if end > cap(out) {
		out = slices.Grow(out, end-start)
	}
	out = out[:end]
	for at, rest := end-1, uint64(n); at >= start; at, rest = at-1, rest/10 {
		out[at] = '0' + byte(rest%10)
	}
	return out
}

// AppendFloat appends Java 21's Double.toString, or Float.toString for a bitSize of 32.
func AppendFloat(out []byte, f float64, bitSize int) []byte {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return append(out, "NaN"...)
	case math.IsInf(f, 1):
		return append(out, "Infinity"...)
	case math.IsInf(f, -1):
		return append(out, "-Infinity"...)
	case size == 0 || size >= 1e-3 && size < 1e7:
		out = strconv.AppendFloat(out, f, 'f', -1, bitSize)
		if f == math.Trunc(f) {
			out = append(out, ".0"...)
		}
		return out
	}
	var scratch [32]byte
	text := strconv.AppendFloat(scratch[:0], f, 'e', -1, bitSize)
	if bytes.IndexByte(text, '.') < 0 {
		// Java prints two digits at least, and the nearest two: 4.9E-324, where the shortest form is 5e-324.
		text = strconv.AppendFloat(scratch[:0], f, 'e', 1, bitSize)
	}
	e := bytes.IndexByte(text, 'e')
	out = append(append(out, text[:e]...), 'E')
	if text[e+1] == '-' {
		out = append(out, '-')
	}
	return append(out, bytes.TrimLeft(text[e+2:], "0")...)
}

// TwoSum returns a+b, and exactly what its rounding lost. That is NaN if the sum is not finite.
func TwoSum(a, b float64) (sum, lost float64) {
	sum = a + b
	fromB := sum - a
	return sum, (a - (sum - fromB)) + (b - fromB)
}
