package results

import "shuffleboard/engine/message"

// The Keys view.
var (
	keysName    = message.Define("keys-name", "Keys", "键")
	recordsUnit = message.Define("keys-records", "records", "记录数")
	bytesUnit   = message.Define("keys-bytes", "bytes", "字节数")
	noKeys      = message.Define("keys-none",
		"Keys are shown for a job that succeeds, and sends records to reducers.", "作业运行成功，并且有记录发往 Reducer 时，这里会显示各个键。")

	keysChartTitle = message.Define("keys-chart-title", "Load on each partition", "各分区的负载")
	nowLegend      = message.Define("keys-now", "Now: {0}× the mean", "现在：平均值的 {0} 倍")
	afterLegend    = message.Define("keys-after", "{0}: {1}×", "{0}：{1} 倍")
	loadTip        = message.Define("keys-load-tip", "Partition {0}: {1}", "分区 {0}：{1}")

	heaviestTitle    = message.Define("keys-heaviest", "Heaviest keys", "最重的键")
	keyHeading       = message.Define("keys-key", "key", "键")
	shareHeading     = message.Define("keys-share", "share", "占比")
	partitionHeading = message.Define("keys-partition", "partition", "分区")
	saltsHeading     = message.Define("keys-salts", "salts", "盐值数")
	nullKey          = message.Define("keys-null", "(null)", "（null 值）")
	keysShown        = message.Define("keys-shown", "{0}–{1} of the {2} heaviest · {3#} {3|key|keys} in all", "最重的 {2} 个键中的第 {0}–{1} 个 · 共 {3#} 个键")
	earlierKeys      = message.Define("keys-earlier", "Previous keys", "上一页的键")
	laterKeys        = message.Define("keys-later", "Next keys", "下一页的键")

	remediesTitle = message.Define("keys-remedies", "What would help", "可以怎样改善")
	busiestNow    = message.Define("keys-busiest-now", "busiest partition, now {0}", "最忙分区的负载，现在是 {0}")
	applyRemedy   = message.Define("keys-apply", "Apply to the job", "应用到作业")
	recipesTitle  = message.Define("keys-recipes", "Take it home", "用到你的系统中")
)
