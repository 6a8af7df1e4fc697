package job

import (
	"maps"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
)

// KeyType is the type that a key field has in another system, which decides the bytes that are hashed there.
type KeyType string

// The key types. Each system has only some.
const (
	StringKey    KeyType = "string"
	IntKey       KeyType = "int"
	LongKey      KeyType = "long"
	DoubleKey    KeyType = "double"
	BooleanKey   KeyType = "boolean"
	TinyintKey   KeyType = "tinyint"
	SmallintKey  KeyType = "smallint"
	FloatKey     KeyType = "float"
	VarcharKey   KeyType = "varchar"
	DecimalKey   KeyType = "decimal"
	DateKey      KeyType = "date"
	TimeKey      KeyType = "time"
	TimestampKey KeyType = "timestamp"
	UUIDKey      KeyType = "uuid"
	BinaryKey    KeyType = "binary"
)

// The values of Partition.Client and Partition.Python. The first of each is the default.
var (
	KafkaClients   = []string{JavaClient, Librdkafka, Sarama, SaramaReference, KafkaJSLegacy}
	PythonVersions = []string{"3.11", OldPython}
)

// Kafka's clients, and the Python that stands for all before 3.11.
const (
	JavaClient = "java"
	Librdkafka = "librdkafka"
	Sarama     = "sarama"
	// SaramaReference is sarama's NewReferenceHashPartitioner, and kafka-go's ReferenceHash.
	SaramaReference = "sarama-reference"
	KafkaJSLegacy   = "kafkajs-legacy"
	OldPython       = "3.10"
)

// MaxKeyGroups is the greatest maxParallelism that Flink allows.
const MaxKeyGroups = 32768

// Systems lists the partitioners that are another system's.
var Systems = []PartitionKind{SparkSQL, SparkRDD, PySparkRDD, Flink, Hive, Iceberg, Kafka}

// IsSystem reports whether the kind is one of Systems.
func (k PartitionKind) IsSystem() bool { return slices.Contains(Systems, k) }

// Unit returns what the kind's system calls a reducer.
func (k PartitionKind) Unit() message.Unit {
	switch {
	case k == Flink:
		return message.Subtask
	case k == Hive || k == Iceberg:
		return message.Bucket
	case k.IsSystem():
		return message.Partition
	default:
		return ""
	}
}

// KeyTypes returns the types that a key field may have in one of Systems.
func (k PartitionKind) KeyTypes() []KeyType {
	common := []KeyType{StringKey, IntKey, LongKey}
	switch k {
	case SparkSQL:
		return append(common, DoubleKey, BooleanKey, DecimalKey, DateKey)
	case PySparkRDD:
		return append(common, DoubleKey, BooleanKey)
	case Hive:
		return append(common, DoubleKey, BooleanKey, TinyintKey, SmallintKey, FloatKey, VarcharKey, DateKey)
	case Iceberg:
		return append(common, DecimalKey, DateKey, TimeKey, TimestampKey, UUIDKey, BinaryKey)
	default:
		return append(common, DoubleKey)
	}
}

// OwnKeyType returns the key type that holds a field's values as they are.
func OwnKeyType(t column.Type) KeyType {
	if t == column.String {
		return StringKey
	}
	return KeyType(t)
}

// KeyTypeOf returns the type in force for a key field. Unless it is set, it is the field's own; but only Kafka's Java
// client has serialisers for numbers, and the others are given text.
func (p *Partition) KeyTypeOf(field string, t column.Type) KeyType {
	switch chosen, isSet := p.Types[field]; {
	case isSet:
		return chosen
	case p.Kind == Kafka && p.Client != "" && p.Client != JavaClient:
		return StringKey
	default:
		return OwnKeyType(t)
	}
}

// SetKeyType sets the type of one key field.
func (p *Partition) SetKeyType(field string, t KeyType) {
	if p.Types == nil {
		p.Types = map[string]KeyType{}
	}
	p.Types[field] = t
}

// NullsOf returns the texts that stand for null in a key field of some type. Unless they are set, an empty cell does
// where the system's own reader would make it null: in Spark SQL, and wherever the type has no empty value.
func (p *Partition) NullsOf(t KeyType) []string {
	if p.Nulls != nil || p.Kind != SparkSQL && (t == StringKey || t == VarcharKey || t == BinaryKey) {
		return p.Nulls
	}
	return []string{""}
}

// upgrade brings a job of format 1 to the current one. There, Spark SQL had no null.
func (j *Job) upgrade() {
	if j.Version != 1 {
		return
	}
	j.Version = Version
	hasText := slices.ContainsFunc(j.Map.Key, func(f Field) bool { return f.Type == column.String })
	if j.Partition.Kind == SparkSQL && j.Partition.Nulls == nil && hasText {
		j.Partition.Nulls = []string{}
	}
}

// system checks the settings that only other systems have.
func (c *checker) system() {
	p, kind, key := c.job.Partition, c.job.PartitionKind(), c.job.Map.Key
	belongsTo(c, "partition.types", len(p.Types) > 0, kind, Systems...)
	belongsTo(c, "partition.nulls", p.Nulls != nil, kind, Systems...)
	belongsTo(c, "partition.maxParallelism", p.MaxParallelism != nil, kind, Flink)
	belongsTo(c, "partition.version", p.Version != nil, kind, Hive)
	belongsTo(c, "partition.client", p.Client != "", kind, Kafka)
	belongsTo(c, "partition.python", p.Python != "", kind, PySparkRDD)
	if !kind.IsSystem() {
		return
	}
	if len(key) > 1 && (kind == SparkRDD || kind == Kafka || kind == Iceberg) {
		c.add("partition.kind", needsOneField.With(kind, len(key)))
	}
	c.within("partition.maxParallelism", Or(p.MaxParallelism, 1), 1, MaxKeyGroups)
	c.within("partition.version", Or(p.Version, 2), 1, 2)
	if p.Client != "" {
		oneOf(c, "partition.client", p.Client, KafkaClients, unknownChoice)
	}
	if p.Python != "" {
		oneOf(c, "partition.python", p.Python, PythonVersions, unknownChoice)
	}
	for _, field := range slices.Sorted(maps.Keys(p.Types)) {
		oneOf(c, "partition.types."+field, p.Types[field], kind.KeyTypes(), unknownChoice)
	}
}
