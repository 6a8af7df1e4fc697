package system

import (
	"strconv"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Salted returns a system as it places keys once they have a salt, in the way that package recipe adds one there. It
// reads the salt anew for each key. It is for the systems that have no WithSalt. Kafka's keys are never salted, since a
// producer can name a record's partition.
func (s System) Salted(kind job.PartitionKind, salt *int) System {
	hash := s.Hash
	var longer []Value
	s.Hash = func(key []Value, _ Trace) (int64, *message.Problem) {
		longer = append(append(longer[:0], key...), Value{Type: job.IntKey, Int: int64(*salt)})
		if kind == job.Iceberg { // which buckets one column, and so gets both as one string
			text := string(key[0].Bytes)
			if key[0].Type != job.StringKey {
				text = strconv.FormatInt(key[0].Int, 10)
			}
			longer = append(longer[:0], Value{Type: job.StringKey, Bytes: []byte(text + "#" + strconv.Itoa(*salt))})
		}
		return hash(longer, nil)
	}
	return s
}

// saltedList is the hashCode of a List of the key and the salt.
func saltedList(hash int64, salt int) int64 { return int64(31*(31+int32(hash)) + int32(salt)) }

// saltedSparkSQL hashes one more column, an int.
func saltedSparkSQL(hash int64, salt int) int64 {
	return int64(finish(round(uint32(hash), uint32(salt)), 4))
}

// salted hashes one more column, an int.
func (h hive) salted(hash int64, salt int) int64 {
	column := int32(salt)
	if h.version != 1 {
		column = hiveMurmur3(&Value{Type: job.IntKey, Int: int64(salt)})
	}
	return int64(31*int32(hash) + column)
}
