// Package recipe writes short code that applies a remedy for skew in the user's own system. A key's text only ever
// stands within a literal of the language, whatever it holds.
package recipe

import (
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// Job is what a recipe must know of the job.
type Job struct {
	Partition job.Partition
	// Fields are those that make a group, and Partitions is the number that the remedy has.
	Fields     []Field
	Partitions int
}

// Field is a key field, with its type in the job's system.
type Field struct {
	Name string
	Type job.KeyType
}

// Key is a key that a remedy treats apart.
type Key struct {
	// Cells has each field's text, or nil for null. A text is valid UTF-8, and reads as the field's type.
	Cells []*string
	// Number is the key's count of salts, or the partition that it is pinned to.
	Number int
}

// Salt returns code that spreads each of some keys over its number of salts.
func (j *Job) Salt(keys []Key) []report.Recipe {
	switch j.Partition.Kind {
	case job.SparkSQL:
		return []report.Recipe{
			j.write("PySpark", pySparkSalt, "KEYS", j.pySparkCases(keys)),
			j.write("Spark SQL", sparkSQLSalt, "KEYS", j.sqlCases(keys)),
		}
	case job.PySparkRDD:
		key, back := "(key, salt)", "pair[0][0]"
		if len(j.Fields) > 1 {
			key, back = "(*key, salt)", "pair[0][:-1]"
		}
		return j.one("PySpark", pythonRDDSalt, "KEYS", j.pythonEntries(keys), "SALTED", key, "UNSALTED", back)
	case job.SparkRDD:
		return j.one("Spark (Java)", javaSalts+javaRDDSalt, "KEYS", j.javaCases(keys))
	case job.Flink:
		return j.one("Flink", javaSalts+flinkSalt, "KEYS", j.javaCases(keys), "TUPLE", "Tuple"+strconv.Itoa(len(j.Fields)+1))
	case job.Hive:
		return j.one("Hive", hiveSalt, "KEYS", j.sqlCases(keys))
	case job.Iceberg:
		return j.one("Spark SQL", icebergSalt, "KEYS", j.sqlCases(keys))
	case job.Kafka:
		return j.kafka(keys, javaSalts+kafkaSalt, librdkafkaSalt)
	default:
		return j.one("Hadoop", javaSalts+hadoopSalt, "KEYS", j.javaCases(keys))
	}
}

// Pin returns code that sends each of some keys to its partition, and hashes the others as before. Only Spark's RDDs
// and Kafka's clients allow that.
func (j *Job) Pin(keys []Key) []report.Recipe {
	switch j.Partition.Kind {
	case job.PySparkRDD:
		return j.one("PySpark", pythonRDDPin, "KEYS", j.pythonEntries(keys))
	case job.SparkRDD:
		return j.one("Spark (Java)", javaPinned+javaRDDPin, "KEYS", j.javaCases(keys))
	default:
		return j.kafka(keys, javaPinned+kafkaPin, librdkafkaPin)
	}
}

// kafka has code for the Java client, and for librdkafka where keys are text.
func (j *Job) kafka(keys []Key, java, python string) []report.Recipe {
	switch client := j.Partition.Client; {
	case client == "" || client == job.JavaClient:
		return j.one("Kafka (Java)", java, "KEYS", j.javaCases(keys))
	case client == job.Librdkafka && j.Fields[0].Type == job.StringKey:
		return j.one("confluent-kafka (Python)", python, "KEYS", j.pythonEntries(keys))
	default:
		return nil
	}
}

// LeaveOut returns code that drops the records of some keys.
func (j *Job) LeaveOut(keys []Key) []report.Recipe {
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i].Number = 0
	}
	inSQL := j.write("SQL", "SELECT * FROM big\nWHERE CASE\n«KEYS»  ELSE 1 END = 1;\n", "KEYS", j.sqlCases(keys))
	switch j.Partition.Kind {
	case job.SparkSQL:
		inSQL.Name = "Spark SQL"
		return []report.Recipe{j.write("PySpark", pySparkLeaveOut, "KEYS", j.pySparkCases(keys)), inSQL}
	case job.Hive, job.Iceberg:
		return []report.Recipe{inSQL}
	case job.PySparkRDD:
		return j.one("PySpark", "kept = {\n«KEYS»}\nresult = pairs.filter(lambda pair: kept.get(pair[0], 1))\n", "KEYS", j.pythonEntries(keys))
	default:
		return j.one("Java", javaLeaveOut, "KEYS", j.javaCases(keys))
	}
}

// Recount returns code that sets the number of partitions.
func (j *Job) Recount() []report.Recipe {
	switch j.Partition.Kind {
	case job.SparkSQL:
		return []report.Recipe{
			j.write("PySpark", "spark.conf.set(\"spark.sql.shuffle.partitions\", «N»)\nresult = big.repartition(«N», «NAMES»)\n"),
			j.write("Spark SQL", "SET spark.sql.shuffle.partitions = «N»;\nSELECT /*+ REPARTITION(«N», «COLUMNS») */ * FROM big;\n"),
		}
	case job.PySparkRDD:
		return j.one("PySpark", "result = pairs.partitionBy(«N»)\n")
	case job.SparkRDD:
		return j.one("Spark (Java)", "var result = pairs.partitionBy(new HashPartitioner(«N»));\n")
	case job.Hive:
		return j.one("Hive", hiveRecount)
	case job.Iceberg:
		return j.one("Spark SQL", "CREATE TABLE rebucketed USING iceberg PARTITIONED BY (bucket(«N», «COLUMNS»)) AS SELECT * FROM big;\n")
	default:
		return j.one("Hadoop", "job.setNumReduceTasks(«N»);\n")
	}
}

// Range returns code that has Spark give each partition a range of keys.
func (j *Job) Range() []report.Recipe {
	if j.Partition.Kind == job.PySparkRDD {
		return j.one("PySpark", "result = pairs.sortByKey(numPartitions=«N»)\n")
	}
	return []report.Recipe{
		j.write("PySpark", "result = big.repartitionByRange(«N», «NAMES»)\n"),
		j.write("Spark SQL", "SELECT /*+ REPARTITION_BY_RANGE(«N», «COLUMNS») */ * FROM big;\n"),
	}
}

// Combine returns code that reduces each task's records before the shuffle.
func (j *Job) Combine() []report.Recipe {
	switch j.Partition.Kind {
	case job.SparkSQL:
		return []report.Recipe{
			j.write("PySpark", "# With no repartition before it, this aggregates within each task first.\nresult = big.groupBy(«NAMES»).count()\n"),
			j.write("Spark SQL", "-- With no REPARTITION or DISTRIBUTE BY, this aggregates within each task first.\nSELECT «COLUMNS», count(*) FROM big GROUP BY «COLUMNS»;\n"),
		}
	case job.PySparkRDD:
		return j.one("PySpark", "# in place of groupByKey\nresult = pairs.reduceByKey(lambda a, b: a + b, «N»)\n")
	case job.SparkRDD:
		return j.one("Spark (Java)", "// in place of groupByKey\nvar result = pairs.reduceByKey((a, b) -> a + b, «N»);\n")
	default:
		return j.one("Hadoop", "// To count, have the map write ones, and add them up.\njob.setCombinerClass(job.getReducerClass());\n")
	}
}

// JavaHash returns the setting that makes a Kafka client hash as the Java client does, if it has one.
func (j *Job) JavaHash() []report.Recipe {
	switch j.Partition.Client {
	case job.Librdkafka:
		return j.one("librdkafka", "partitioner=murmur2_random\n")
	case job.KafkaJSLegacy:
		return j.one("kafkajs", "const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner })\n")
	default:
		return nil
	}
}

func (j *Job) one(name, template string, holes ...string) []report.Recipe {
	return []report.Recipe{j.write(name, template, holes...)}
}

// write fills a template's «HOLES», in one pass, so that nothing in a key is taken for one. holes adds pairs of a name
// and its text to those that every template may use.
func (j *Job) write(name, template string, holes ...string) report.Recipe {
	salt := "salt"
	for slices.ContainsFunc(j.Fields, func(f Field) bool { return strings.EqualFold(f.Name, salt) }) {
		salt += "_"
	}
	holes = append(holes,
		"N", strconv.Itoa(j.Partitions), "SALT", salt, "VERSION", strconv.Itoa(job.Or(j.Partition.Version, 2)),
		"NAMES", j.eachField(", ", func(_ int, f Field) string { return strconv.Quote(f.Name) }),
		"COLUMNS", j.eachField(", ", func(_ int, f Field) string { return sqlName(f.Name) }),
		"PARAMETERS", j.eachField(", ", func(_ int, f Field) string { return javaClasses[f.Type] + " " + f.Name }),
		"ARGUMENTS", j.eachField(", ", func(_ int, f Field) string { return f.Name }),
		"MEMBERS", j.eachField(", ", func(_ int, f Field) string { return "e." + f.Name }),
		"CLASSES", j.eachField(", ", func(_ int, f Field) string { return javaClasses[f.Type] }),
	)
	for i := 0; i < len(holes); i += 2 {
		holes[i] = "«" + holes[i] + "»"
	}
	return report.Recipe{Name: name, Code: strings.NewReplacer(holes...).Replace(template)}
}

func (j *Job) eachField(separator string, text func(at int, f Field) string) string {
	texts := make([]string, len(j.Fields))
	for at, f := range j.Fields {
		texts[at] = text(at, f)
	}
	return strings.Join(texts, separator)
}
