package form

import "shuffleboard/engine/message"

var (
	pySparkName = message.Define("form-pyspark-name", "PySpark RDD hash", "PySpark RDD 哈希")
	pySparkUse  = message.Define("form-pyspark-use",
		"To see where reduceByKey or partitionBy sends each key in Python.", "查看 Python 中的 reduceByKey 或 partitionBy 把每个键分到哪里。")
	flinkName = message.Define("form-flink-name", "Flink keyBy", "Flink 的 keyBy")
	flinkUse  = message.Define("form-flink-use",
		"To see which subtask of a Java or Scala DataStream gets each key.", "查看 Java 或 Scala 的 DataStream 中，每个键进入哪个子任务。")
	hiveName    = message.Define("form-hive-name", "Hive buckets", "Hive 分桶")
	hiveUse     = message.Define("form-hive-use", "To see which bucket CLUSTERED BY gives each key.", "查看 CLUSTERED BY 把每个键分到哪个桶。")
	icebergName = message.Define("form-iceberg-name", "Iceberg buckets", "Iceberg 分桶")
	icebergUse  = message.Define("form-iceberg-use", "To see where bucket(n, column) puts a one-field key.", "查看 bucket(n, column) 把单字段键分到哪个桶。")

	parallelismLabel = message.Define("form-parallelism-label", "Parallelism", "并行度")
	flinksDefault    = message.Define("form-flinks-default", "default", "默认")
	hiveVersionLabel = message.Define("form-hive-version", "Bucketing version", "分桶版本")
	clientLabel      = message.Define("form-kafka-client", "Client", "客户端")
	pythonLabel      = message.Define("form-python-version", "Python version", "Python 版本")

	typeThere       = message.Define("form-type-there", "Type of {0} there", "{0} 在该系统中的类型")
	unconfirmedType = message.Define("form-unconfirmed-type", "{0}?", "{0}？")
	confirmTypes    = message.Define("form-confirm-types",
		"Confirm the key’s type: 7 as a string, an int and a long may go to three partitions.",
		"请确认键的类型：同样是 7，作为 string、int 和 long 可能进入三个不同的分区。")
	nullsLabel        = message.Define("form-nulls-label", "Null is", "视为 null 的内容")
	emptyIsNull       = message.Define("form-empty-is-null", "an empty cell", "空单元格")
	emptyNumberIsNull = message.Define("form-empty-number-is-null", "an empty number", "空的数值")
	wordsAreNull      = message.Define("form-words-are-null", "empty, NULL, null or \\N", "空、NULL、null 或 \\N")
	nothingIsNull     = message.Define("form-nothing-is-null", "nothing", "无")

	scaleTitle  = message.Define("form-scale-title", "Scale", "规模")
	weightLabel = message.Define("form-weight-label", "Records each", "每条代表的记录数")
	bytesLabel  = message.Define("form-bytes-label", "Bytes a record", "每条记录的字节数")
	sampleLabel = message.Define("form-sample-label", "Share sampled", "抽样比例")
	scaleHint   = message.Define("form-scale-hint",
		"For counts or a sample from a cluster. The chart and the advice follow these; the part files do not.",
		"用于来自集群的计数或样本。图表和建议会按此换算，输出文件不受影响。")
)
