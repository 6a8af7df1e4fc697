package system

import (
	"encoding/binary"
	"hash/crc32"
	"hash/fnv"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// kafka is the default partitioner of one client. The broker hashes nothing.
func kafka(client string) System {
	name, hash, place := "murmur2", murmur2, masked
	switch client {
	case job.Librdkafka:
		name, hash, place = "CRC-32", func(data []byte) int64 { return int64(crc32.ChecksumIEEE(data)) }, remainder
	case job.Sarama:
		name, hash, place = "FNV-1a", fnv1a, absoluteRemainder
	case job.SaramaReference:
		name, hash = "FNV-1a", fnv1a
	case job.KafkaJSLegacy:
		name, hash = "murmur2 (LegacyPartitioner)", legacyMurmur2
	}
	return System{Place: place, Modular: true, Hash: func(key []Value, trace Trace) (int64, *message.Problem) {
		data := serialise(&key[0])
		switch {
		case key[0].Null:
			return 0, unplaced(kafkaNull)
		case len(data) == 0 && client == job.Librdkafka:
			return 0, unplaced(librdkafkaEmpty)
		}
		hashed := hash(data)
		if trace != nil {
			trace.bytes(bytesStep.With(key[0].Name, key[0].Type), data)
			trace(message.Verbatim(name), code("%d", hashed))
		}
		return hashed, nil
	}}
}

// serialise writes a key as the Java client's standard serialisers do.
func serialise(v *Value) []byte {
	switch v.Type {
	case job.StringKey:
		return v.Bytes
	case job.IntKey:
		return binary.BigEndian.AppendUint32(nil, uint32(v.Int))
	case job.LongKey:
		return binary.BigEndian.AppendUint64(nil, uint64(v.Int))
	default:
		return binary.BigEndian.AppendUint64(nil, v.doubleBits())
	}
}

func fnv1a(data []byte) int64 {
	hash := fnv.New32a()
	hash.Write(data)
	return int64(int32(hash.Sum32()))
}

func absoluteRemainder(hash int64, n int, trace Trace) int32 {
	rest := max(hash, -hash) % int64(n)
	if trace != nil {
		trace(code("abs(%d %% %d)", hash, n), code("%d", rest))
	}
	return int32(rest)
}

const murmur2Multiplier = 0x5BD1E995

func murmur2(data []byte) int64 { return murmur2With(data, false) }

// legacyMurmur2 is kafkajs's first try. It multiplies in floating point, which loses the low bits, and takes the last
// bytes twice: once as a word padded with zeros, and once as the tail.
func legacyMurmur2(data []byte) int64 { return murmur2With(data, true) }

func murmur2With(data []byte, legacy bool) int64 {
	multiply := func(x uint32) uint32 {
		if legacy {
			return uint32(int64(float64(int32(x)) * murmur2Multiplier))
		}
		return x * murmur2Multiplier
	}
	hash := 0x9747B28C ^ uint32(len(data))
	for start := 0; start < len(data); start += 4 {
		var word uint32
		for i, b := range data[start:min(start+4, len(data))] {
			word |= uint32(b) << (8 * i)
		}
		isTail := start+4 > len(data)
		if legacy || !isTail {
			mixed := multiply(word)
			hash = multiply(hash) ^ multiply(mixed^mixed>>24)
		}
		if isTail {
			hash = multiply(hash ^ word)
		}
	}
	hash = multiply(hash ^ hash>>13)
	return int64(int32(hash ^ hash>>15))
}
