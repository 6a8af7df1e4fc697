package system

import (
	"encoding/binary"
	"math"
	"math/bits"

	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// hive is a table with that bucketing_version.
type hive struct{ version int }

func (h hive) hash(key []Value, trace Trace) (int64, *message.Problem) {
	var hash int32
	for i := range key {
		var field int32
		switch v := &key[i]; {
		case v.Null:
		case h.version == 1 || v.Type == job.BooleanKey || v.Type == job.TinyintKey:
			field = hiveFirstHash(v)
		default:
			field = hiveMurmur3(v)
		}
		if trace != nil {
			key[i].step(trace, hiveStep.With(h.version), int64(field))
		}
		hash = 31*hash + field
	}
	if trace != nil && len(key) > 1 {
		trace(chainedStep.With("getBucketHashCode"), code("%d", hash))
	}
	return int64(hash), nil
}

// floatBits is Java's Float.floatToIntBits, which has one NaN.
func floatBits(f float64) uint32 {
	if math.IsNaN(f) {
		return 0x7FC00000
	}
	return math.Float32bits(float32(f))
}

func hiveFirstHash(v *Value) int32 {
	switch v.Type {
	case job.StringKey:
		return jvm.BytesHash(0, v.Bytes)
	case job.VarcharKey:
		return jvm.BytesHash(1, v.Bytes)
	case job.LongKey:
		return jvm.LongHash(uint64(v.Int))
	case job.FloatKey:
		return int32(floatBits(v.Float))
	case job.DoubleKey:
		return jvm.LongHash(v.doubleBits())
	default:
		return int32(v.Int)
	}
}

// hiveMurmur3 hashes a number's bytes, highest first. Hive takes a floating-point number's bits as a whole number, and
// converts that to floating point again.
func hiveMurmur3(v *Value) int32 {
	const seed = 104729
	word, size := uint64(v.Int), 4
	switch v.Type {
	case job.StringKey, job.VarcharKey:
		return murmur3(seed, v.Bytes, signedTail)
	case job.SmallintKey:
		size = 2
	case job.LongKey:
		size = 8
	case job.FloatKey:
		word = uint64(math.Float32bits(float32(int32(floatBits(v.Float)))))
	case job.DoubleKey:
		word, size = math.Float64bits(float64(int64(v.doubleBits()))), 8
	default:
	}
	if size == 4 { // A whole word has no tail.
		return finish(round(seed, bits.ReverseBytes32(uint32(word))), size)
	}
	return murmur3(seed, binary.BigEndian.AppendUint64(nil, word)[8-size:], signedTail)
}

func icebergHash(key []Value, trace Trace) (int64, *message.Problem) {
	v := &key[0]
	if v.Null {
		return 0, unplaced(icebergNull)
	}
	data := v.Bytes
	switch v.Type {
	case job.StringKey, job.UUIDKey, job.BinaryKey:
	case job.DecimalKey:
		// A leading byte is dropped while it only repeats the sign of the next.
		data = binary.BigEndian.AppendUint64(nil, uint64(v.Int))
		for len(data) > 1 && int8(data[0]) == int8(data[1])>>7 {
			data = data[1:]
		}
	default:
		data = binary.LittleEndian.AppendUint64(nil, uint64(v.Int))
	}
	hash := murmur3(0, data, standardTail)
	if trace != nil {
		trace.bytes(bytesStep.With(v.Name, v.Type), data)
		trace(seededStep.With(0), code("%d", hash))
	}
	return int64(hash), nil
}
