package results

import "shuffleboard/engine/message"

// The load chart.
var (
	loadTitle       = message.Define("results-load-title", "Load per reducer", "各 Reducer 的负载")
	mapLoadTitle    = message.Define("results-map-load-title", "Records per map task", "各 Map 任务的记录数")
	headedTitle     = message.Define("results-headed-title", "Where the records were headed", "记录原本的去向")
	stoppedTitle    = message.Define("results-stopped-title", "Where the records before the failure were headed", "出错之前的记录原本的去向")
	measureLabel    = message.Define("results-measure-label", "What the chart counts", "图表统计的内容")
	measureCombined = message.Define("results-measure-combined", "after combining", "合并后的记录数")
	measureGroups   = message.Define("results-measure-groups", "key groups", "分组数")
	measureRows     = message.Define("results-measure-rows", "output rows", "输出行数")
	meanLabel       = message.Define("results-mean-label", "mean", "平均")
	skewLabel       = message.Define("results-skew-label", "busiest ÷ mean", "最大负载 ÷ 平均负载")
	emptyCount      = message.Define("results-empty-count", "{0#} empty", "{0#} 个为空")
	noRecords       = message.Define("results-no-records", "no records", "没有记录")
	barTitle        = message.Define("results-bar-title", "Partition {0}: {1#}", "分区 {0}：{1#}")
	busiestIs       = message.Define("results-busiest-is", "busiest: partition {0}, with {1#}", "最忙：分区 {0}，负载 {1#}")
	binLegend       = message.Define("results-bin-legend",
		"most and least of every {0} partitions",
		"每 {0} 个分区中的最大值与最小值")
	chartDescription = message.Define("results-chart-description",
		"Bar chart of {0#} {0|partition|partitions}. The busiest is {1}, with {2#}. Empty: {3#}.",
		"{0#} 个分区的柱状图。最忙的是分区 {1}，负载为 {2#}。空分区：{3#} 个。")
	strayTitle = message.Define("results-stray-title",
		"Partition {0} does not exist, but {1#} {1|record was|records were} sent to it",
		"分区 {0} 不存在，却有 {1#} 条记录被送往那里")
	strayItem        = message.Define("results-stray-item", "{0} ({1#} {1|record|records})", "{0}（{1#} 条记录）")
	noSuchPartitions = message.Define("results-no-such-partitions", "✕ No such partition: {0}", "✕ 不存在的分区：{0}")
)

// Other reducer counts.
var (
	tryCounts  = message.Define("results-try-counts", "Try other counts", "试试其他 Reducer 数")
	sweepTitle = message.Define("results-sweep-title",
		"With {0#} to {1#} reducers",
		"使用 {0#} 到 {1#} 个 Reducer")
	fewerReducers   = message.Define("results-fewer-reducers", "Try fewer reducers", "尝试更少的 Reducer")
	moreReducers    = message.Define("results-more-reducers", "Try more reducers", "尝试更多的 Reducer")
	sweepSkewLegend = message.Define("results-sweep-skew-legend",
		"above: busiest ÷ mean, up to {0}×",
		"上方：最忙 ÷ 平均，最高 {0}×")
	sweepEmptyLegend = message.Define("results-sweep-empty-legend", "below: share of empty partitions", "下方：空分区的比例")
	sweepFailsLegend = message.Define("results-sweep-fails-legend", "✕ fails", "✕ 失败")
	sweepHint        = message.Define("results-sweep-hint",
		"Lower is more even. Click a count to use it.",
		"越低越均匀。点击一个数量即可采用。")
	closeSweep   = message.Define("results-close-sweep", "Close the other counts", "关闭")
	trialOutcome = message.Define("results-trial-outcome",
		"{0#} {0|reducer|reducers}: busiest ÷ mean {1}×, {2#} empty",
		"{0#} 个 Reducer：最忙 ÷ 平均 {1}×，{2#} 个为空")
	trialFails = message.Define("results-trial-fails",
		"{0#} {0|reducer|reducers}: the job fails",
		"{0#} 个 Reducer：作业失败")
)

// Comparing.
var (
	pinResult = message.Define("results-pin-result", "Pin to compare", "加入对比")
	pinTitle  = message.Define("results-pin-title",
		"Keep this result, change something, and see both",
		"保留当前结果，修改之后同时查看两者")
	nowName      = message.Define("results-now-name", "Now", "当前")
	compareTitle = message.Define("results-compare-title", "Compare", "对比")
	compareHint  = message.Define("results-compare-hint",
		"The same data, on the same scale. Change the job to see keys move.",
		"各图使用相同的数据和刻度。修改作业，就能看到哪些键换了分区。")
	usePin       = message.Define("results-use-pin", "Use", "采用")
	usePinLabel  = message.Define("results-use-pin-label", "Use {0}", "采用{0}")
	unpinLabel   = message.Define("results-unpin-label", "Remove {0}", "移除{0}")
	reducerCount = message.Define("results-reducer-count", "{0#} {0|reducer|reducers}", "{0#} 个 Reducer")
	keysMoved    = message.Define("results-keys-moved",
		"{0#} of {1#} {1|key|keys} moved ({2}%)",
		"{1#} 个键中有 {0#} 个换了分区（{2}%）")
	noSharedKeys = message.Define("results-no-shared-keys", "No keys in common", "没有相同的键")
	notCompared  = message.Define("results-not-compared", "Keys are compared only if both jobs succeed", "两个作业都成功时才能比较键的去向")
	sideFails    = message.Define("results-side-fails", "✕ Fails: {0}", "✕ 失败：{0}")
)
