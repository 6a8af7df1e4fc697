package advice

import "shuffleboard/engine/message"

// Findings on other systems. A title's code is the finding's.
var (
	keyTypeTitle  = message.Define("key-type", "Which type does {0} have in your system?", "{0} 在你的系统中是什么类型？")
	keyTypeDetail = message.Define("key-type-detail",
		"It is hashed here as {0}. As {1}, {2#} of the {3#} keys would go to other partitions.",
		"这里按 {0} 类型计算哈希。如果是 {1} 类型，{3#} 个键中有 {2#} 个会进入其他分区。")
	confirmType = message.Define("fix-confirm-type", "It is {0}", "是 {0}")

	clientsTitle  = message.Define("kafka-clients-disagree", "Other Kafka clients would send these keys elsewhere", "其他 Kafka 客户端会把这些键发往别的分区")
	clientsDetail = message.Define("kafka-clients-disagree-detail",
		"Each client has a hash of its own. Of the {0#} keys, these place so many otherwise: {1}. {2} All the producers of a topic must use one hash.",
		"各客户端使用的哈希不同。在 {0#} 个键中，以下客户端各有这么多个键去向不同：{1}。{2}同一主题的所有生产者必须使用同一种哈希。")
	clientsExample = message.Define("kafka-clients-example", "{0} sends {1} to {2}, and not to {3}.", "例如 {0} 把 {1} 发往分区 {2}，而不是 {3}。")
	keysMoveTitle  = message.Define("keys-move", "{0#} of the {1#} keys would move with {2#} partitions", "改为 {2#} 个分区后，{1#} 个键中有 {0#} 个会换分区")
	kafkaKeysMove  = message.Define("keys-move-kafka",
		"Kafka leaves old records where they are, so a key that moves is no longer read in order.",
		"Kafka 不会迁移已有的记录，所以换了分区的键不再能按顺序读取。")

	idleTitle  = message.Define("idle-subtasks", "{0#} of {1#} subtasks {0|gets|get} nothing", "{1#} 个子任务中有 {0#} 个收不到数据")
	idleDetail = message.Define("idle-subtasks-detail",
		"keyBy hashes each key again, so even the keys 0, 1, 2… are not dealt out in turn. None of the {0#} keys falls in the key groups of {2|subtask|subtasks} {1}. It takes many more keys than subtasks to even out.",
		"keyBy 会对每个键再做一次哈希，所以即使键是 0、1、2……也不会依次分配。{0#} 个键没有一个落在子任务 {1} 的键组中。键的数量要远多于子任务，负载才会均匀。")
	keyGroupsTitle  = message.Define("uneven-key-groups", "Some subtasks own {0} key groups, and others {1}", "有的子任务有 {0} 个键组，有的只有 {1} 个")
	keyGroupsDetail = message.Define("uneven-key-groups-detail",
		"{0#} key groups do not divide among {1#} subtasks, so the load is uneven whatever the keys are. Changing maxParallelism moves keys, and saved state cannot be restored with it.",
		"{0#} 个键组不能平均分给 {1#} 个子任务，所以无论键如何分布，负载都不均匀。修改 maxParallelism 会改变键的去向，已保存的状态也无法再恢复。")
	useKeyGroups = message.Define("fix-key-groups", "Set maxParallelism to {0}", "把 maxParallelism 设为 {0}")

	splitsTitle  = message.Define("spark-splits-skew", "In a join, adaptive execution would split partition {0}", "在 join 中，自适应执行会拆分分区 {0}")
	splitsDetail = message.Define("spark-splits-skew-detail",
		"Its {0} are above the default threshold, here {1}. Spark splits it by map task: into about {2#} pieces, if {3#} tasks send equal shares. It does not do so for an aggregate, a full outer join, or the side of an outer join that may be missing.",
		"它有 {0}，超过了默认阈值（这里是 {1}）。Spark 按 Map 任务拆分：若由 {3#} 个任务平均发送，约拆成 {2#} 份。聚合、全外连接以及外连接中可为空的一侧不会被拆分。")
	noSplitTitle  = message.Define("spark-keeps-skew", "Adaptive execution would not split partition {0}", "自适应执行不会拆分分区 {0}")
	noSplitDetail = message.Define("spark-keeps-skew-detail",
		"It has {0}. By default Spark splits a join's partition only above 256 MiB and 5 times the median, which is {1} here.",
		"它有 {0}。默认情况下，join 的分区要同时超过 256 MiB 和中位数的 5 倍才会被拆分，这里的阈值是 {1}。")
	mergesTitle  = message.Define("spark-merges", "Adaptive execution may merge these {0#} partitions", "自适应执行可能合并这 {0#} 个分区")
	mergesDetail = message.Define("spark-merges-detail",
		"In an aggregate it joins neighbours up to 64 MiB, which leaves {0#}, or more on a cluster with more cores than that. It leaves repartition(n, …) alone.",
		"在聚合中，它会把相邻分区合并到 64 MiB，最后剩下 {0#} 个；集群的核数更多时，剩下的也更多。repartition(n, …) 不受影响。")

	nullKeysTitle   = message.Define("null-keys", "{0}% of the records have a null key", "有 {0}% 的记录的键是 null")
	emptyKeysTitle  = message.Define("empty-keys", "{0}% of the records have an empty key", "有 {0}% 的记录的键是空的")
	emptyKeysDetail = message.Define("empty-keys-detail",
		"All {0#} go to partition {1}. If they mean “unknown”, leave them out or deal with them apart.",
		"这 {0#} 条记录全部进入分区 {1}。如果它们表示“未知”，可以过滤掉或单独处理。")
	unplacedTitle  = message.Define("unplaced-keys", "Some keys have no partition", "有些键没有确定的分区")
	unplacedDetail = message.Define("unplaced-keys-detail",
		"Without those records, the rest can be shown.", "去掉这些记录后，就能显示其余记录的分布。")
	leaveThemOut = message.Define("fix-leave-out-nulls", "Leave those records out", "过滤掉这些记录")
	alsoHot      = message.Define("hot-key-others", "{0} {1} {2|is|are} hot too.", "{0}{1} 也是热点键。")
)
