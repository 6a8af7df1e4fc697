// Package system places a key as Spark, Flink, Hive, Iceberg and Kafka's clients do. Arithmetic wraps as theirs does.
package system

import (
	"fmt"
	"math"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// NullKey is the code of the failure for a null key that a system cannot place.
const NullKey = "null-key"

// System is one system's way from a key to a partition.
type System struct {
	// Hash returns a key's hash, or why it has none. It does not keep the key.
	Hash func(key []Value, trace Trace) (int64, *message.Problem)
	// Place returns a hash's partition among n.
	Place func(hash int64, n int, trace Trace) int32
	// WithSalt, unless it is nil, returns the hash that a key has with a salt, given its hash without.
	WithSalt func(hash int64, salt int) int64
	// Modular is set if the partition among n is the partition among any multiple of n, modulo n.
	Modular bool
	// Refuses, unless it is nil, says why the system cannot have n partitions, or returns nil.
	Refuses func(n int) *message.Problem
	// Label, unless it is nil, names a partition among n in the system's own words.
	Label func(partition, n int) message.Text
}

// Trace is told each step on the way, unless it is nil.
type Trace func(title, value message.Text)

func code(format string, args ...any) message.Text {
	return message.Verbatim(fmt.Sprintf(format, args...))
}

// Of returns the system that a valid setting names, which must be one of job.Systems.
func Of(p *job.Partition) System {
	switch p.Kind {
	case job.SparkRDD:
		return System{Hash: sparkRDDHash, WithSalt: saltedList, Place: floorMod, Modular: true}
	case job.PySparkRDD:
		return System{Hash: python{p.Python == job.OldPython}.hash, Place: floorMod, Modular: true}
	case job.Flink:
		return flink{job.Or(p.MaxParallelism, 0)}.system()
	case job.Hive:
		table := hive{job.Or(p.Version, 2)}
		return System{Hash: table.hash, WithSalt: table.salted, Place: masked, Modular: true, Label: bucket}
	case job.Iceberg:
		return System{Hash: icebergHash, Place: masked, Modular: true, Label: bucket}
	case job.Kafka:
		return kafka(p.Client)
	default:
		return System{Hash: sparkSQLHash, WithSalt: saltedSparkSQL, Place: floorMod, Modular: true}
	}
}

func bucket(partition, _ int) message.Text { return bucketLabel.With(partition) }

func floorMod(hash int64, n int, trace Trace) int32 {
	rest := hash % int64(n)
	if rest < 0 {
		rest += int64(n)
	}
	if trace != nil {
		trace(code("Math.floorMod(%d, %d)", hash, n), code("%d", rest))
	}
	return int32(rest)
}

func masked(hash int64, n int, trace Trace) int32 {
	if trace != nil {
		trace(code("%d & Integer.MAX_VALUE", hash), code("%d", hash&math.MaxInt32))
	}
	return remainder(hash&math.MaxInt32, n, trace)
}

// remainder takes a number that is not negative.
func remainder(number int64, n int, trace Trace) int32 {
	if trace != nil {
		trace(code("%d %% %d", number, n), code("%d", number%int64(n)))
	}
	return int32(number % int64(n))
}

// bytes adds a step that shows the first of some bytes in hexadecimal.
func (trace Trace) bytes(title message.Text, data []byte) {
	const shown = 32
	switch {
	case len(data) == 0:
		trace(title, noBytes.With())
	case len(data) > shown:
		trace(title, code("% X …", data[:shown]))
	default:
		trace(title, code("% X", data))
	}
}

// unplaced is the failure for a null key, for some reason.
func unplaced(why message.Template) *message.Problem {
	text := why.With()
	text.Code = NullKey
	return &message.Problem{Text: text, Field: "partition.nulls"}
}
