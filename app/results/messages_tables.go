package results

import "shuffleboard/engine/message"

// Stages.
var (
	stagesLabel  = message.Define("results-stages-label", "Stages of the job", "作业的各个阶段")
	inputName    = message.Define("results-input-name", "Input", "输入")
	mapName      = message.Define("results-map-name", "Map", "Map")
	combineName  = message.Define("results-combine-name", "Combine", "Combine")
	shuffleName  = message.Define("results-shuffle-name", "Shuffle", "Shuffle")
	outputName   = message.Define("results-output-name", "Output", "输出")
	inputCaption = message.Define("results-input-caption",
		"Each table is one split, which one map task reads. Click a line to follow it.",
		"每张表是一个分片，由一个 Map 任务读取。点击一行，追踪它的去向。")
	mapCaption = message.Define("results-map-caption",
		"What each map task wrote. Click a record to follow it.",
		"各 Map 任务写出的记录。点击一条，追踪它的去向。")
	combineCaption = message.Define("results-combine-caption",
		"What the combiner left of each map task’s records.",
		"各 Map 任务的记录经 Combiner 合并后的结果。")
	shuffleCaption = message.Define("results-shuffle-caption",
		"What each reducer receives: a row is one call of reduce().",
		"各 Reducer 收到的数据：每行是一次 reduce() 调用。")
	outputCaption = message.Define("results-output-caption",
		"Click a row to see why it is there.",
		"点击任意一行，查看它为什么在这里。")
	lineCount    = message.Define("results-line-count", "{0#} {0|line|lines}", "{0#} 行")
	recordCount  = message.Define("results-record-count", "{0#} {0|record|records}", "{0#} 条记录")
	groupCount   = message.Define("results-group-count", "{0#} {0|group|groups}", "{0#} 组")
	rowCount     = message.Define("results-row-count", "{0#} {0|row|rows}", "{0#} 行")
	fileCount    = message.Define("results-file-count", "{0#} {0|file|files}", "{0#} 个文件")
	stageOff     = message.Define("results-stage-off", "off", "未启用")
	stageSkipped = message.Define("results-stage-skipped", "skipped", "已跳过")
	stageFailed  = message.Define("results-stage-failed", "failed", "失败")
	noOutput     = message.Define("results-no-output", "A failed job writes no part files.", "失败的作业不会写出任何文件。")
	stageStopped = message.Define("results-stage-stopped", "{0} (stopped)", "{0}（已中止）")
	notReached   = message.Define("results-not-reached",
		"The job stopped before this stage was done.",
		"作业在完成此阶段之前就停止了。")
	mapOnlyStage = message.Define("results-map-only-stage",
		"With 0 reducers, the map’s records go straight to the output.",
		"Reducer 为 0 个时，Map 的记录直接写入输出。")
	noCombiner = message.Define("results-no-combiner",
		"This job has no combiner. One would sum up each map task’s records before the shuffle; it is turned on under Reduce.",
		"此作业没有 Combiner。它能在 Shuffle 之前先汇总每个 Map 任务的记录，可在 Reduce 设置中启用。")
)

// Tables.
var (
	emptyFile      = message.Define("results-empty-file", "empty file", "空文件")
	emptyCell      = message.Define("results-empty-cell", "(empty)", "（空）")
	moreColumns    = message.Define("results-more-columns", "+{0#} more", "另有 {0#} 列")
	rowRange       = message.Define("results-row-range", "{0#}–{1#} of {2}", "{0#}–{1#}，共 {2}")
	sortedView     = message.Define("results-sorted-view", "{0}, sorted for viewing", "{0}（仅在显示时排序）")
	previousRows   = message.Define("results-previous-rows", "Previous rows of {0}", "{0} 的上一页")
	nextRows       = message.Define("results-next-rows", "Next rows of {0}", "{0} 的下一页")
	enlargeTable   = message.Define("results-enlarge-table", "Enlarge {0}", "放大 {0}")
	partitionRange = message.Define("results-partition-range",
		"Partitions {0#}–{1#} of {2#}",
		"分区 {0#}–{1#}，共 {2#} 个")
	taskRange = message.Define("results-task-range",
		"Map tasks {0#}–{1#} of {2#}",
		"Map 任务 {0#}–{1#}，共 {2#} 个")
	previousTables = message.Define("results-previous-tables", "Previous tables", "上一页表格")
	nextTables     = message.Define("results-next-tables", "Next tables", "下一页表格")
	jumpLabel      = message.Define("results-jump-label", "Go to", "跳转到")
	goToBusiest    = message.Define("results-go-to-busiest", "Go to the busiest", "跳到最忙的分区")
	noSuchTable    = message.Define("results-no-such-table", "Type a number from 0 to {0}.", "请输入 0 到 {0} 之间的数字。")
)

// Downloads and copies.
var (
	downloadPart     = message.Define("results-download-part", "Download {0}", "下载 {0}")
	downloadAll      = message.Define("results-download-all", "Download all (.zip)", "全部下载（.zip）")
	useOutput        = message.Define("results-use-output", "Use the output as data", "把输出用作数据")
	useOutputHint    = message.Define("results-use-output-hint", "Start a next job on these part files", "以这些输出文件为输入，开始下一个作业")
	downloadFailed   = message.Define("results-download-failed", "Could not download", "无法下载")
	copyTableLabel   = message.Define("results-copy-table-label", "Copy {0} for a spreadsheet", "复制 {0}，以便粘贴到电子表格")
	copyFailed       = message.Define("results-copy-failed", "Could not copy the table", "无法复制表格")
	clipboardRefused = message.Define("results-clipboard-refused",
		"The browser refused to use the clipboard.",
		"浏览器不允许使用剪贴板。")
	copiedRows = message.Define("results-copied-rows", "Copied {0#} {0|row|rows} of {1}", "已复制 {1} 的 {0#} 行")
	copiedSome = message.Define("results-copied-some",
		"The table has {0#} rows, too many for the clipboard. Download a part file to get all of it.",
		"该表共有 {0#} 行，剪贴板放不下。下载输出文件即可得到全部内容。")
	copiedClipped = message.Define("results-copied-clipped",
		"Cells of more than {0} bytes were cut. A downloaded part file has them whole.",
		"超过 {0} 字节的单元格已被截断。下载的输出文件中是完整的。")
)

// Search and trace.
var (
	searchLabel  = message.Define("results-search-label", "Search for a key", "搜索键")
	searchFailed = message.Define("results-search-failed", "Could not search", "无法搜索")
	matchCount   = message.Define("results-match-count", "{0#} {0|match|matches}", "{0#} 个匹配项")
	firstMatches = message.Define("results-first-matches",
		"The first {0} of {1#} matches",
		"共 {1#} 个匹配项，显示前 {0} 个")
	needsRun = message.Define("results-needs-run",
		"The run was cancelled. Run the job again to get an answer.",
		"运行已取消。请重新运行作业后再查看结果。")
	noMatch        = message.Define("results-no-match", "No key in the output holds “{0}”.", "输出中没有包含“{0}”的键。")
	inPartition    = message.Define("results-in-partition", "partition {0}", "分区 {0}")
	whereWouldItGo = message.Define("results-where-would-it-go", "Where would it go?", "它会去哪个分区？")
	traceKey       = message.Define("results-trace-key", "Trace a key", "追踪一个键")
	traceLabel     = message.Define("results-trace-label", "The way of one record", "一条记录的去向")
	typeAKey       = message.Define("results-type-a-key", "Type a key to see where it goes", "输入一个键，查看它的去向")
	anyValue       = message.Define("results-any-value", "any", "任意")
	whyIn          = message.Define("results-why-in", "Why is this in {0}?", "它为什么在 {0} 中？")
	whyHeadedFor   = message.Define("results-why-headed-for", "Why is this sent to {0}?", "它为什么被送往 {0}？")
	wouldGoTo      = message.Define("results-would-go-to",
		"The data has no such key. It would go to {0}.",
		"数据中没有这个键。它会被送往 {0}。")
	wouldFail  = message.Define("results-would-fail", "The data has no such key. It would fail the job.", "数据中没有这个键。它会让作业失败。")
	whyItFails = message.Define("results-why-it-fails", "Why does this fail the job?", "它为什么会让作业失败？")
	showTheRow = message.Define("results-show-the-row", "Show the row", "定位到该行")
	closeTrace = message.Define("results-close-trace", "Close the trace", "关闭追踪")
)
