package review

import "shuffleboard/engine/message"

// Findings on a program's code. A title's code is the finding's.
var (
	twoSentences = message.Define("review-two-sentences", "{0} {1}", "{0}{1}")

	notOverridingTitle = message.Define("not-overriding", "Hadoop never calls {0}.{1}", "Hadoop 从未调用 {0}.{1}")
	wrongName          = message.Define("not-overriding-name",
		"Letter case counts in Java, so {0} does not override {1}.", "Java 区分大小写，所以 {0} 并没有重写 {1}。")
	wrongParameters = message.Define("not-overriding-parameters",
		"Its parameters are not those of {0}, so it overrides nothing.", "它的参数与 {0} 不一致，所以没有重写任何方法。")
	ownRan = message.Define("not-overriding-own-ran",
		"Hadoop's own {0} ran in its place, and passed every record on unchanged. With @Override, the compiler would have told you.",
		"实际运行的是 Hadoop 自带的 {0}，它把每条记录原样写出。加上 @Override，编译器就会发现这个问题。")
	neverCalled = message.Define("not-overriding-never-called",
		"Its code did not run. With @Override, the compiler would have told you.", "其中的代码没有运行。加上 @Override，编译器就会发现这个问题。")

	neverSetTitle  = message.Define("never-set", "No job uses {0}", "没有作业用到 {0}")
	neverSetDetail = message.Define("never-set-detail",
		"Declaring {0} does nothing until the driver gives it to a job, so the job ran without it.",
		"只声明{0}不起作用，还要在驱动类中把它设置给作业。这次运行没有用到它。")
	aPartitioner = message.Define("never-set-partitioner", "a partitioner", "分区器")
	aCombiner    = message.Define("never-set-combiner", "a combiner", " Combiner ")
	aComparator  = message.Define("never-set-comparator", "a comparator", "比较器")

	secondLoopTitle  = message.Define("second-iteration", "The second loop over the values finds none", "第二次遍历 values 时什么也读不到")
	secondLoopDetail = message.Define("second-iteration-detail",
		"A reducer's values are read from disk as it goes, and only once. For the key {0}, this loop began after they had run out.",
		"Reducer 的 values 是边遍历边从磁盘读取的，只能读一遍。对于键 {0}，这个循环开始时它们已经读完了。")

	keptTitle  = message.Define("kept-reused-object", "The code keeps an object that Hadoop refills", "代码保存的对象会被 Hadoop 反复改写")
	keptDetail = message.Define("kept-reused-object-detail",
		"Hadoop hands over the same key and value objects again and again with new contents, so one that is kept changes with the next record. The program was run again with a new object each time.",
		"Hadoop 反复使用同一个键对象和值对象，只更换其中的内容，所以保存下来的对象会随下一条记录而改变。我们改为每次都传入新对象，重新运行了程序。")

	mismatchTitle  = message.Define("write-read-mismatch", "{0} does not read back what it wrote", "{0} 读回的内容与写出的不同")
	readsOtherwise = message.Define("write-read-mismatch-otherwise",
		"The map wrote {0}, but readFields makes {1} of it. write and readFields must handle the same fields, in the same order and with the same types.",
		"Map 写出的是 {0}，而 readFields 读回的是 {1}。write 和 readFields 必须按相同的顺序和类型处理相同的字段。")
	readsLess = message.Define("write-read-mismatch-less",
		"For {0}, readFields leaves some of the bytes that write wrote unread. The two must handle the same fields, in the same order and with the same types.",
		"对于 {0}，write 写出的字节没有被 readFields 读完。两者必须按相同的顺序和类型处理相同的字段。")
	readingFails = message.Define("write-read-mismatch-fails",
		"The map wrote {0}, but readFields throws {1} on those bytes. write and readFields must handle the same fields, in the same order and with the same types.",
		"Map 写出的是 {0}，而 readFields 读取这些字节时抛出了 {1}。write 和 readFields 必须按相同的顺序和类型处理相同的字段。")

	comparatorTitle = message.Define("inconsistent-comparator", "{0} compares keys inconsistently", "{0} 对键的比较前后不一致")
	unequalToItself = message.Define("inconsistent-comparator-itself",
		"{0} does not compare equal to itself. Hadoop groups the keys that compare as 0, so equal keys get a reduce call each. If that is meant to keep ties apart, compare one more field instead.",
		"{0} 与它自己比较的结果不是 0。Hadoop 把比较结果为 0 的键归为一组，所以相同的键会各自调用一次 reduce。如果本意是不合并并列的记录，可以再多比较一个字段。")
	unequalInSort = message.Define("inconsistent-comparator-sort",
		"{0} does not compare equal to itself, so keys that tie come out in an order that depends on how the sort meets them.",
		"{0} 与它自己比较的结果不是 0，所以并列的键以什么顺序出现，取决于排序时遇到它们的先后。")
	asymmetric = message.Define("inconsistent-comparator-asymmetric",
		"Comparing {0} with {1} contradicts comparing them the other way round. The order and the groups then depend on the order of the input.",
		"{0} 与 {1} 比较的结果，和反过来比较的结果相矛盾。这样，排序和分组就取决于输入的顺序。")
	intransitive = message.Define("inconsistent-comparator-intransitive",
		"{0} is not after {1}, nor that after {2}, and yet the first is after the last. No order satisfies all three, so the result depends on the order of the input.",
		"比较的结果是：{0} 不大于 {1}，{1} 不大于 {2}，{0} 却大于 {2}。没有哪种顺序能同时满足这三点，所以结果取决于输入的顺序。")
	groupNotAdjacent = message.Define("inconsistent-comparator-grouping",
		"It puts {0} and {2} in one group, but the sort puts {1} between them. Hadoop groups only neighbours, so the sort must compare the grouped fields first.",
		"它把 {0} 和 {2} 归为一组，但排序把 {1} 排在了两者之间。Hadoop 只合并相邻的键，所以排序时必须先比较用于分组的字段。")
)

// Findings from running the program again.
var (
	triedAndDiffers = message.Define("rerun-tried", "The program was run again {0}. {1}", "我们{0}，重新运行了程序。{1}")
	thenDiffers     = message.Define("rerun-differs", "Its output was different.", "这一次的输出不同。")
	thenFails       = message.Define("rerun-fails", "It failed: {0}.", "这一次运行失败了：{0}。")
	listSeparator   = message.Define("rerun-list", "{0}; {1}", "{0}；{1}")

	withOwnStatics     = message.Define("rerun-own-statics", "with static fields that each task has to itself", "让每个任务各有一份静态字段")
	withValuesReversed = message.Define("rerun-reversed", "with the values of each key in reverse order", "把每个键的值倒序排列")
	withNoCombiner     = message.Define("rerun-no-combiner", "without the combiner", "跳过 Combiner")
	withCombinerTwice  = message.Define("rerun-combiner-twice", "with the combiner run twice", "让 Combiner 运行两遍")
	withReducers       = message.Define("rerun-reducers", "with {0} reducers in place of the default 1", "把默认的 1 个 Reducer 改为 {0} 个")
	withSmallerSplits  = message.Define("rerun-splits", "with each file cut into several splits", "把每个文件切成多个分片")

	staticTitle  = message.Define("shared-static", "A static field carries something between tasks", "程序通过静态字段在任务之间传递数据")
	staticAdvice = message.Define("shared-static-advice",
		"On a cluster each task has a JVM of its own, so a field such as {0} is not shared. Pass settings in the Configuration, and results in counters or files.",
		"在集群上，每个任务都有自己的 JVM，{0} 这样的字段不会共享。请用 Configuration 传递设置，用计数器或文件传递结果。")
	orderTitle  = message.Define("value-order", "The output depends on the order of the values", "输出取决于值的顺序")
	orderAdvice = message.Define("value-order-advice",
		"Hadoop sorts the keys, but promises no order for the values of one key. Tag or sort them in the reducer, or put what they must be ordered by in the key.",
		"Hadoop 会对键排序，但不保证同一个键的各个值的顺序。请给值加上标记或在 Reducer 中排序，也可以把排序依据放进键里。")
	combinerTitle  = message.Define("combiner-changes-result", "The combiner changes the result", "Combiner 改变了结果")
	combinerAdvice = message.Define("combiner-changes-result-advice",
		"Hadoop may run a combiner never, once or several times, so that must make no difference. For a mean, have it pass on a sum and a count.",
		"Hadoop 可能不运行 Combiner，也可能运行一次或多次，所以结果不应受它影响。求平均值时，应让它传递总和与个数。")
	reducersTitle  = message.Define("needs-one-reducer", "The output holds only with one reducer", "只有一个 Reducer 时才是这个结果")
	reducersAdvice = message.Define("needs-one-reducer-advice",
		"If the job needs all its keys in one place, say so with setNumReduceTasks(1), since a cluster may have another default.",
		"如果作业需要把所有键集中处理，请用 setNumReduceTasks(1) 明确指定，因为集群的默认值可能不同。")
	splitsTitle  = message.Define("depends-on-splits", "The output depends on how the input is split", "输出取决于输入如何分片")
	splitsAdvice = message.Define("depends-on-splits-advice",
		"Hadoop cuts a file that is larger than a block, and gives each piece to a mapper of its own.",
		"Hadoop 会切分超过一个块的文件，每个分片由单独的 Mapper 处理。")
	holdsTitle  = message.Define("output-holds", "The output held when the program was run again", "重新运行后，输出保持不变")
	holdsDetail = message.Define("output-holds-detail", "It wrote the same lines {0}.", "以下情况下写出的各行都相同：{0}。")
)

// Fixes.
var (
	addLine         = message.Define("fix-add-line", "Add {0}", "添加 {0}")
	setClass        = message.Define("fix-set-class", "Call {0}({1}.class)", "调用 {0}({1}.class)")
	declareAs       = message.Define("fix-declare-as", "Declare it as {0}", "改为声明 {0}")
	copyValuesFirst = message.Define("fix-copy-values", "Copy the values to a list first", "先把值复制到列表中")
	keepACopy       = message.Define("fix-keep-a-copy", "Keep a copy: {0}", "改为保存副本：{0}")
	readInOrder     = message.Define("fix-read-in-order", "Read the fields as write writes them", "按 write 的写法读取各字段")
	returnZero      = message.Define("fix-return-zero", "Return 0 for equal keys", "键相等时返回 0")
	dropCombiner    = message.Define("fix-drop-combiner", "Take the combiner out", "去掉 Combiner")
)
