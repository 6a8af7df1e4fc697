package jvm

import (
	"math"
	"math/rand/v2"
	"testing"

	"shuffleboard/engine/column"
)

func TestHashesAreHadoopsAndJavas(t *testing.T) {
	for text, want := range map[string][2]int32{ // Text, String
		"": {1, 0}, "a": {128, 97}, "hello": {127791473, 99162322}, "é": {-1017, 233}, "😀": {350296, 1772899},
	} {
		key := []column.Column{{Type: column.String}}
		key[0].AppendBytes([]byte(text))
		if got := [2]int32{WritableHash(key, 0), StringHash(text)}; got != want {
			t.Errorf("%q hashes to %d, want %d", text, got, want)
		}
	}
	for _, c := range []struct {
		t    column.Type
		cell uint64
		want int32
	}{
		{column.Long, 1 << 32, 0}, {column.Long, math.MaxUint64, -1}, {column.Double, math.Float64bits(1), 0},
		{column.Double, math.Float64bits(0.1), -1717986918}, {column.Double, math.Float64bits(math.NaN()), 0},
	} {
		if got := WritableHash([]column.Column{{Type: c.t, Cells: []uint64{c.cell}}}, 0); got != c.want {
			t.Errorf("%s %#x hashes to %d, want %d", c.t, c.cell, got, c.want)
		}
	}
}

// Each text is what Java's new String(bytes, UTF_8) gives.
func TestMalformedBytesHashAsTheirString(t *testing.T) {
	for bytes, text := range map[string]string{
		"a\xC3": "a\uFFFD", "\xE4\xB8": "\uFFFD", "\xF0\x9F\x98": "\uFFFD", "Z\xB8\xAD": "Z\uFFFD\uFFFD", "\xE4\xB8a": "\uFFFDa",
		"\xD6\xD0\xCE\xC4": "\uFFFD\uFFFD\uFFFD\uFFFD", "\xC0\x80": "\uFFFD\uFFFD", "\xE0\x80\x80": "\uFFFD\uFFFD\uFFFD",
		"\xF0\x80": "\uFFFD\uFFFD", "\xF4\x90": "\uFFFD\uFFFD", "\xFF中": "\uFFFD中",
	} {
		var want int32
		for _, r := range text {
			want = 31*want + r
		}
		if got := StringHash(bytes); got != want {
			t.Errorf("%q hashes to %d, want %d", bytes, got, want)
		}
		if got := AppendDecoded(nil, []byte(bytes)); string(got) != text {
			t.Errorf("%q decodes to %q, want %q", bytes, got, text)
		}
	}
}

func TestHashingAColumnEqualsHashingEachRow(t *testing.T) {
	r, key := rand.New(rand.NewPCG(1, 0)), []column.Column{{Type: column.String}}
	hashes := make([]int32, 2000)
	for row := range hashes {
		data := make([]byte, r.IntN(40))
		for i := range data {
			data[i] = byte(r.IntN(128 + row%2*128))
		}
		key[0].AppendBytes(data)
	}
	WritableHashes(key, hashes)
	for row, got := range hashes {
		if want := WritableHash(key, row); got != want {
			t.Fatalf("% x hashes to %d, want %d", key[0].Bytes(row), got, want)
		}
	}
}

func TestDoublesPrintAsInJava(t *testing.T) {
	for want, f := range map[string]float64{
		"0.0": 0, "-0.0": math.Copysign(0, -1), "0.001": 0.001, "1.0E-4": 1e-4, "9999999.0": 9999999, "1.0E7": 1e7,
		"2.0E23": 2e23, "4.9E-324": 5e-324, "1.7976931348623157E308": math.MaxFloat64, "-1.25E-10": -1.25e-10,
		"NaN": math.NaN(), "-Infinity": math.Inf(-1), "1.0E100": 1e100,
	} {
		if got := string(AppendFloat(nil, f, 64)); got != want {
			t.Errorf("%v prints as %s, want %s", f, got, want)
		}
	}
}
