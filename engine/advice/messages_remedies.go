package advice

import "shuffleboard/engine/message"

// What would help.
var (
	verdictOne  = message.Define("verdict-one", "One partition gets everything.", "只有一个分区，所有数据都由它处理。")
	verdictEven = message.Define("verdict-even",
		"The busiest partition gets {0} times the mean, which needs no remedy.", "最忙的分区是平均值的 {0} 倍，不需要处理。")
	verdictUneven = message.Define("verdict-uneven",
		"The busiest partition gets {0} times the mean, and no single key is the cause.", "最忙的分区是平均值的 {0} 倍，但并不是某一个键造成的。")
	verdictHot = message.Define("verdict-hot",
		"The busiest partition gets {0} times the mean. {1} alone has {2}% of the load, and no partitioner or number of partitions splits a key.",
		"最忙的分区是平均值的 {0} 倍。仅 {1} 就占了 {2}% 的负载，而换分区器或改分区数都拆不开同一个键。")
	verdictOnlySalt = message.Define("verdict-only-salt", "{0} Nothing but salting gets below that.", "{0}要再降低，只能加盐。")
	tooManyBytes    = message.Define("too-many-bytes", "The scale gives more bytes than can be counted.", "按此规模算出的字节数太大，无法统计。")

	saltTitle  = message.Define("remedy-salt-keys", "Salt {0#} hot {0|key|keys}", "给 {0#} 个热点键加盐")
	saltDetail = message.Define("remedy-salt-keys-detail",
		"An aggregate needs a second stage. A join copies {0#} more {0|row|rows} of its other side, if that has one for each key.",
		"聚合需要再加一个阶段。连接时，若另一侧每个键一行，则要多复制 {0#} 行。")
	saltKafkaDetail = message.Define("remedy-salt-kafka-detail",
		"Each goes to several partitions, so its records are no longer read in order.", "每个热点键会发往多个分区，其记录不再保证按顺序读取。")
	nullsTitle     = message.Define("remedy-nulls", "Leave out the null keys", "去掉为 null 的键")
	nullsDetail    = message.Define("remedy-nulls-detail", "An inner join never matches them.", "内连接本来就匹配不到它们。")
	emptiesTitle   = message.Define("remedy-empties", "Leave out the empty keys", "去掉空键")
	emptiesDetail  = message.Define("remedy-empties-detail", "Their records are then missing from the result.", "这些记录将不再出现在结果中。")
	combineTitle   = message.Define("remedy-combine", "Combine before the shuffle", "在 Shuffle 之前先合并")
	combiningTitle = message.Define("remedy-keep-combiner", "Keep the combiner", "保留 Combiner")
	combineDetail  = message.Define("remedy-combine-detail",
		"With {0#} map {0|task|tasks}, each sends one record of a key. That helps sums and counts, but no join.",
		"按 {0#} 个 Map 任务计，每个任务对一个键只发送一条记录。适用于求和与计数，对连接无效。")
	balanceTitle = message.Define("remedy-balance", "Balance the partitioner", "均衡分区器")
	pinTitle     = message.Define("remedy-pin", "Map the heaviest keys to partitions", "为最重的键指定分区")
	pinDetail    = message.Define("remedy-pin-detail", "Each key stays whole, and the others are hashed as before.", "每个键仍然完整，其余的键照常按哈希分区。")
	rangeTitle   = message.Define("remedy-range", "Partition by ranges of keys", "按键的范围分区")
	rangeDetail  = message.Define("remedy-range-detail",
		"Spark picks the ranges from a sample, so its loads will differ from these. That helps a write or a window, but no join.",
		"Spark 根据抽样确定范围，所以实际负载会有出入。适用于写出和窗口计算，对连接无效。")
	countTitle  = message.Define("remedy-count", "Use {0#} partitions", "改用 {0#} 个分区")
	countDetail = message.Define("remedy-count-detail", "About {0} each, but for any hot keys.", "除热点键外，每个分区约 {0}。")

	javaHashTitle  = message.Define("remedy-java-hash", "Hash as the Java client does", "改用与 Java 客户端相同的哈希")
	javaHashDetail = message.Define("remedy-java-hash-detail",
		"Then both send a key to one partition. Records already sent stay where they are.", "这样两种客户端会把同一个键发往同一分区。已发送的记录仍留在原分区。")
)

// Findings on data that a query printed.
var (
	countsTitle  = message.Define("looks-like-counts", "These lines look like counts", "这些行看起来是各个键的计数")
	countsDetail = message.Define("looks-like-counts-detail",
		"Each key has one line, so the loads count keys. If {0} is its number of records, the loads can count those.",
		"每个键只有一行，所以现在的负载统计的是键的个数。如果 {0} 是各个键的记录数，可以改为按它计算负载。")
	useCounts = message.Define("fix-use-counts", "Each line stands for {0} records", "每行代表 {0} 条记录")

	nullAsTextTitle  = message.Define("null-as-text", "The key {0} is hashed as text", "键 {0} 被当作普通文本计算哈希")
	nullAsTextDetail = message.Define("null-as-text-detail",
		"That is how a query prints null, which your system places by another rule.", "查询结果通常这样显示 null，而你的系统对 null 另有分区规则。")
	takeForNull = message.Define("fix-take-for-null", "Take it for null", "把它当作 null")
)
