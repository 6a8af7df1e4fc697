package results

import "shuffleboard/engine/message"

// Progress and lessons.
var (
	running      = message.Define("results-running", "Running…", "运行中…")
	runningStage = message.Define("results-running-stage", "{0}: {1}%", "{0}：已完成 {1}%")
	cancel       = message.Define("results-cancel", "Cancel", "取消")
	cancelled    = message.Define("results-cancelled",
		"Cancelled. What is shown is from before your last change.",
		"已取消。当前显示的是上次修改之前的结果。")
	runAgain  = message.Define("results-run-again", "Run again", "重新运行")
	preparing = message.Define("results-preparing", "Preparing…", "正在准备…")
	announced = message.Define("results-announced",
		"Done: {0#} {0|record|records} in {1#} {1|partition|partitions}.",
		"完成：{0#} 条记录，{1#} 个分区。")
	tryThis    = message.Define("results-try-this", "Try this", "试一试")
	nextLesson = message.Define("results-next-lesson", "Next: {0} →", "下一课：{0} →")
)

// Failures, findings and counters.
var (
	countersTitle = message.Define("results-counters-title", "Counters", "计数器")
	jobFailed     = message.Define("results-job-failed", "The job failed", "作业失败")
	cannotRun     = message.Define("results-cannot-run", "The job cannot run yet", "作业还无法运行")
	goToSetting   = message.Define("results-go-to-setting", "Go to the setting", "前往该设置")
	settingLabel  = message.Define("results-setting-label", "Setting", "设置项")
	andMore       = message.Define("results-and-more", "and {0#} more", "还有 {0#} 条")
	sourceLine    = message.Define("results-source-line", "{0}, line {1}, column {2}", "{0} 第 {1} 行第 {2} 列")
	fileLine      = message.Define("results-file-line", "{0}, line {1#}", "{0} 第 {1#} 行")
	findingsLabel = message.Define("results-findings-label", "Findings", "诊断")
	checking      = message.Define("results-checking", "Checking the result…", "正在检查结果…")
	healthyTitle  = message.Define("results-healthy-title", "No problems found", "未发现问题")
	healthyText   = message.Define("results-healthy-text",
		"Change the partitioner or the number of reducers, and the result follows.",
		"修改分区器或 Reducer 数量，结果会随之更新。")
	noDataTitle = message.Define("results-no-data-title", "No data yet", "还没有数据")
	noDataText  = message.Define("results-no-data-text",
		"Paste some lines or pick files, and the partitions fill up.",
		"粘贴几行数据或选择文件，各分区就会有内容。")
	passedLines = message.Define("results-passed-lines",
		"{0#} {0|line was|lines were} passed over as no data",
		"有 {0#} 行不是数据，已略过")
	skippedLines = message.Define("results-skipped-lines",
		"{0#} bad {0|line was|lines were} skipped",
		"已跳过 {0#} 个有问题的行")
	balance      = message.Define("results-balance", "Balance", "均衡")
	balanceTitle = message.Define("results-balance-title",
		"Write a partitioner that evens out the load and keeps groups whole",
		"生成一个让负载均匀、又不拆散分组的分区器")
	balancing     = message.Define("results-balancing", "Balancing…", "正在均衡…")
	balancedTitle = message.Define("results-balanced-title", "What balancing achieved", "均衡的结果")
)

// Export.
var (
	exportIntro = message.Define("results-export-intro",
		"The same job as a Java project, to run on Hadoop. Its README has the commands.",
		"同一个作业的 Java 项目，可在 Hadoop 上运行。命令见其中的 README。")
	exportNeedsRun = message.Define("results-export-needs-run",
		"The run was cancelled, and an export needs its settings.",
		"运行已取消，而导出需要用到运行时确定的设置。")
	cannotExport    = message.Define("results-cannot-export", "This job cannot be exported", "无法导出此作业")
	downloadProject = message.Define("results-download-project", "Download the project (.zip)", "下载项目（.zip）")
	exportFiles     = message.Define("results-export-files", "The project’s files", "项目文件")
	copyText        = message.Define("results-copy-file", "Copy", "复制")
)
