package advice

import "shuffleboard/engine/message"

// Findings on empty and mixed partitions. A title's code is the finding's.
var (
	spareTitle  = message.Define("spare-reducers", "{0#} {0|reducer has|reducers have} nothing to do", "有 {0#} 个 Reducer 无事可做")
	spareDetail = message.Define("spare-reducers-detail",
		"The partitioner gives this data no partition above {0}, but the job has {1#} reducers. A spare reducer still starts, and writes an empty file (here: {2}).",
		"对这份数据，分区器给出的分区号不超过 {0}，而作业有 {1#} 个 Reducer。多余的照样会启动，并写出空文件：{2}。")
	emptyTitle   = message.Define("empty-partitions", "{0#} of {1#} part files {0|is|are} empty", "{1#} 个输出文件中有 {0#} 个是空的")
	emptyFromOne = message.Define("empty-partitions-from-one",
		"The partitioner starts at 1, but partitions count from 0, so nothing reaches the first reducer.",
		"分区器从 1 开始编号，而分区号从 0 开始，所以第一个 Reducer 收不到任何记录。")
	emptyUnreached = message.Define("empty-partitions-unreached",
		"No record of this data is sent to {1|partition|partitions} {0}. Check the rules that should lead there.",
		"这份数据中没有记录进入分区 {0}。请检查本应指向那里的规则。")
	emptyFewGroups = message.Define("empty-partitions-few-groups",
		"A group goes to one reducer, and the data has only {0#} {0|group|groups} for {1#} reducers.",
		"一个分组只进入一个 Reducer，而数据只有 {0#} 个分组，却有 {1#} 个 Reducer。")
	emptyFewBundles = message.Define("empty-partitions-few-bundles",
		"The partitioner keeps groups together, so the {0#} groups can fill only {1#} of the {2#} reducers.",
		"分区器把一些分组放在一起，所以这 {0#} 个分组最多只能用到 {2#} 个 Reducer 中的 {1#} 个。")
	emptyUnlucky = message.Define("empty-partitions-unlucky",
		"None of the {1#} groups lands on {2|partition|partitions} {0}.",
		"{1#} 个分组没有一个落在分区 {0}。")
	emptyByCode = message.Define("empty-partitions-code",
		"None of the {1#} groups lands on {2|partition|partitions} {0}, which is too many for bad luck. The code may look at too little of the key, or take the remainder by another number than numPartitions.",
		"{1#} 个分组没有一个落在分区 {0}，这不可能只是巧合。代码可能只用到了键的一小部分，或者取余时用的不是 numPartitions。")
	mixedTitle = message.Define("mixed-values",
		"{0#} {0|partition mixes|partitions mix} several values of {1}", "有 {0#} 个分区混有多个 {1}")
	mixedScattered = message.Define("mixed-values-scattered",
		"There are {1#} values of {0}, but the partitioner looks at more than that. Partition {2} holds {3}, and {4#} {4|value is|values are} scattered over several files.",
		"{0} 有 {1#} 个不同的值，但分区器看的不只是它。分区 {2} 里有 {3}；而且有 {4#} 个值分散在多个文件中。")
	mixedCollided = message.Define("mixed-values-collided",
		"Each {0} stays in one file, but hashes collide even when there are enough reducers for all {1#}. Partition {2} holds {3}, and {4#} {4|file is|files are} empty.",
		"每个 {0} 都只在一个文件中，但即使 Reducer 够全部 {1#} 个值使用，哈希仍会冲突。分区 {2} 里有 {3}，另有 {4#} 个文件是空的。")
	mixedUnmapped = message.Define("mixed-values-unmapped",
		"No rule lists {0}. So {1#} {1|record falls|records fall} to partition {2}, which a rule also fills.",
		"没有规则列出 {0}，所以有 {1#} 条记录落入分区 {2}，而某条规则也指向这个分区。")
	callsTitle  = message.Define("calls-not-tasks", "A key gets its own reduce call, not its own reducer", "每个键有自己的 reduce 调用，但没有自己的 Reducer")
	callsDetail = message.Define("calls-not-tasks-detail",
		"There are {0#} keys for {1#} reducers, but hashing does not deal them out one each. Reducer {2} makes a call for each of {3} and writes them to one file; {4#} {4|file is|files are} empty.",
		"有 {0#} 个键和 {1#} 个 Reducer，但哈希不会把它们一一对应。Reducer {2} 为 {3} 各调用一次 reduce，并写入同一个文件；另有 {4#} 个文件是空的。")
)

// Findings on skew.
var (
	hotKeyTitle  = message.Define("hot-key", "{0} is a hot key, with {1}% of the records", "{0} 是热点键，占全部记录的 {1}%")
	hotKeyDetail = message.Define("hot-key-detail",
		"Its {0#} of {1#} records must all go to one reducer, which then does at least {2}× its share. No reducer count cures that, nor any partitioner that keeps a key whole. {3}",
		"在 {1#} 条记录中，它的 {0#} 条必须进入同一个 Reducer，使其负载至少为平均值的 {2} 倍。只要不把这个键拆开，换分区器或改 Reducer 数都无济于事。{3}")
	hotKeyAbsorbed = message.Define("hot-key-absorbed",
		"The map emits it {0#} times, but the combiner adds those up before the shuffle, so its reducer receives only {1#} {1|record|records} in all.",
		"Map 输出了它 {0#} 次，但 Combiner 在 Shuffle 之前就做了合并，所以它的 Reducer 总共只收到 {1#} 条记录。")
	remedyCombiner = message.Define("remedy-combiner",
		"A combiner would shrink it to one record for each map task.", "启用 Combiner 可以把它缩减为每个 Map 任务一条记录。")
	remedyCombining = message.Define("remedy-combining",
		"The combiner already shrinks it to one record for each map task; beyond that, salt the key and merge the parts in a second job.",
		"Combiner 已经把它缩减为每个 Map 任务一条记录；若仍不够，可以给键加盐，再用第二个作业合并。")
	remedyOnes = message.Define("remedy-ones",
		"Emit the value 1 and sum it, in place of counting: a combiner can then shrink the key to one record for each map task.",
		"可以不用 count，改为输出值 1 再求和：这样 Combiner 就能把它缩减为每个 Map 任务一条记录。")
	remedySalt = message.Define("remedy-salt",
		"This job cannot have a combiner, so salt the key: add a small number to it to spread its records, and merge the parts in a second job.",
		"这个作业不能使用 Combiner，可以给键加盐：在键上附加一个小数字来分散记录，再用第二个作业合并。")
	remedyInCode = message.Define("remedy-in-code",
		"If its values can be added up in parts, a combiner would shrink it. Otherwise salt the key, and merge the parts in a second job.",
		"如果它的值可以分批汇总，可以用 Combiner 来缩减；否则可以给键加盐，再用第二个作业合并。")
	remedyElsewhere = message.Define("remedy-elsewhere", "Salting spreads it.", "加盐可以把它分散开。")
	remedyFiner     = message.Define("remedy-finer",
		"To spread it, map by something finer than {0}.", "要分散它，请按比 {0} 更细的值来映射。")
	hotValueTitle  = message.Define("hot-value", "Reducer {0} does {1}× its share", "Reducer {0} 的负载是平均值的 {1} 倍")
	hotValueDetail = message.Define("hot-value-detail",
		"It has only {0}, but that one value has {1#} records. No mapping by {2} can split it.",
		"它只处理 {0}，但仅这一个值就有 {1#} 条记录。按 {2} 映射无法把它拆开。")
	collisionsTitle  = message.Define("collisions", "Reducer {0} does {1}× its share", "Reducer {0} 的负载是平均值的 {1} 倍")
	collisionsDetail = message.Define("collisions-detail",
		"{0} happen to land on it, with {1#} records together. These are collisions and not one hot key, so another reducer count or a balanced mapping can spread them.",
		"{0} 碰巧都落在它上面，共 {1#} 条记录。这是哈希冲突而不是单个热点键，换一个 Reducer 数或使用均衡的映射表就能把它们分开。")
	togetherTitle  = message.Define("kept-together", "Reducer {0} does {1}× its share", "Reducer {0} 的负载是平均值的 {1} 倍")
	togetherDetail = message.Define("kept-together-detail",
		"The partitioner cannot tell {0} apart, so their {1#} records stay together with other reducer counts too. Only partitioning by more of the key would spread them.",
		"分区器不区分 {0}，所以即使换一个 Reducer 数，它们的 {1#} 条记录仍在一起。只有按键的更多部分来分区，才能把它们分开。")
	unevenBundles = message.Define("uneven-load-bundles",
		"Its {0#} records are in {1#} groups, which the partitioner keeps together in {2#} sets. Another reducer count can part the sets, but not the groups within one.",
		"它的 {0#} 条记录分属 {1#} 个分组，分区器把这些分组归成了 {2#} 批。换一个 Reducer 数可以把各批分开，但同一批内的分组不会分开。")
	unevenTitle   = message.Define("uneven-load", "Reducer {0} does {1}× its share", "Reducer {0} 的负载是平均值的 {1} 倍")
	unevenDefault = message.Define("uneven-load-default",
		"{0#} values have no rule, so their {1#} records all fall to “everything else”. The job finishes only when its busiest reducer does.",
		"有 {0#} 个值没有规则，它们的 {1#} 条记录都落入“其余的值”。最忙的 Reducer 结束了，作业才能结束。")
	unevenValues = message.Define("uneven-load-values",
		"The mapping gives it {0}, with {1#} records together. The job finishes only when its busiest reducer does.",
		"映射表把 {0} 分给了它，共 {1#} 条记录。最忙的 Reducer 结束了，作业才能结束。")
	unevenBesideHot = message.Define("uneven-load-beside-hot",
		"On top of the hot key's {1#} records it gets {0#} of other keys.",
		"除了热点键的 {1#} 条记录，它还收到其他键的 {0#} 条。")
	unevenPoints = message.Define("uneven-load-points",
		"Its range of keys, {0}, holds {1#} of the {2#} records.",
		"它的键范围（{0}）包含 {2#} 条记录中的 {1#} 条。")
	unevenCode = message.Define("uneven-load-code",
		"The partitioner sends it {0#} of the {1#} records, in {2#} {2|group|groups}. The job finishes only when its busiest reducer does.",
		"分区器把 {1#} 条记录中的 {0#} 条分给了它，共 {2#} 个分组。最忙的 Reducer 结束了，作业才能结束。")
)

// Proposals.
var (
	nothingToWorkOn = message.Define("advice-no-records",
		"This needs a job whose map runs to the end and emits some records.", "这需要作业的 Map 能运行完毕并输出记录。")
	nothingToBalance = message.Define("balance-one-reducer",
		"There is nothing to balance with fewer than two reducers.", "Reducer 少于两个时无需均衡。")
	tooManyValues = message.Define("one-per-value-limit",
		"There are {0#} values, and a job may have {1#} reducers at most.", "共有 {0#} 个值，而一个作业最多只能有 {1#} 个 Reducer。")
	onePerValueRemark = message.Define("one-per-value-remark",
		"Each of the {0#} values has its own reducer. Values that other data adds are hashed among them.",
		"{0#} 个值各有一个 Reducer。其他数据中新出现的值会按哈希分配。")
	balancedFromTo = message.Define("balance-from-to",
		"The busiest reducer goes from {0#} records ({1}× the mean) to {2#} ({3}×).",
		"最忙的 Reducer 从 {0#} 条记录（平均值的 {1} 倍）降到 {2#} 条（{3} 倍）。")
	balancedAnew = message.Define("balance-anew",
		"The busiest reducer now has {0#} records ({1}× the mean), and every group is whole.",
		"现在最忙的 Reducer 有 {0#} 条记录（平均值的 {1} 倍），每个分组都保持完整。")
	balancedAlready = message.Define("balance-already",
		"Balancing does no better than this partitioner, whose busiest reducer has {0#} records ({1}× the mean).",
		"均衡并不能做得比当前分区器更好，现在最忙的 Reducer 有 {0#} 条记录（平均值的 {1} 倍）。")
	balancedPinned = message.Define("balance-pinned",
		"{0#} of {1#} values are pinned, and any others are hashed.", "{1#} 个值中有 {0#} 个被固定到分区，其余的按哈希分配。")
	balancedPoints = message.Define("balance-points",
		"The {0#} split {0|point is|points are} chosen from all the data.", "{0#} 个分割点是根据全部数据选出的。")
	balancedApart = message.Define("balance-apart",
		"Only records with the same {0} are sure to stay together. If the old partitioner kept more together, make a mapping by that, and balance it.",
		"只有 {0} 相同的记录才保证在一起。如果原来的分区器还把更多记录放在一起，请按那个值建立映射表后再均衡。")
	balancedFewer = message.Define("balance-fewer",
		"The data has only {0#} {0|group|groups}, so the job has that many reducers now.", "数据只有 {0#} 个分组，所以 Reducer 数也改成了这么多。")
	balancedHot = message.Define("balance-hot",
		"{0} alone has {1#} records, which must stay together, so no partitioner of this kind can do better than that. {2}",
		"仅 {0} 就有 {1#} 条必须放在一起的记录，所以这类分区器不可能做得更好。{2}")
)
