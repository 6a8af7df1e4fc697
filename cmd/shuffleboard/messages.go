package main

import "shuffleboard/engine/message"

// The help.
var (
	about = message.Define("command-about",
		"Runs a MapReduce job on local files, and shows which reducer gets which records, as Hadoop would.",
		"在本地文件上运行 MapReduce 作业，显示每个 Reducer 会收到哪些记录，结果与 Hadoop 一致。")
	helpRun = message.Define("command-help-run",
		"Run a job, and print each partition's load and what is wrong with it.",
		"运行作业，打印各分区的负载和发现的问题。")
	helpLink = message.Define("command-help-link",
		"Print a link that opens the job and its data in the playground.",
		"打印一个链接，用于在页面中打开作业及其数据。")
	helpBalance = message.Define("command-help-balance",
		"Print the job with a partitioner that evens out the load.",
		"打印换用负载均衡的分区器之后的作业。")
	helpExport = message.Define("command-help-export",
		"Write the job as a Java project for Hadoop.",
		"把作业导出为可在 Hadoop 上运行的 Java 项目。")
	helpServe = message.Define("command-help-serve",
		"Serve the playground from this program. It needs no internet.",
		"由本程序提供页面，无需联网。")
	helpVersion = message.Define("command-help-version", "Print the version.", "打印版本号。")
	helpJob     = message.Define("command-help-job",
		"A job file, a link or a saved playground; or a Java program, as a file, a folder, a zip or a text with code in it. Its arguments follow --.",
		"作业文件、链接或已保存的演练文件；也可以是 Java 程序：源文件、文件夹、zip 或含有代码的文本，程序的参数写在 -- 之后。")
	helpInputs = message.Define("command-help-inputs",
		"Files, folders, or - for standard input. Each file is one map task. With none, the data in the link or saved playground is used.",
		"文件、文件夹，或用 - 表示标准输入。每个文件是一个 Map 任务。省略时使用链接或演练文件中的数据。")
	helpReducers = message.Define("command-help-reducers",
		"Use this many reducers, whatever the job says.",
		"使用指定的 Reducer 数量，忽略作业中的设置。")
	helpPartsFolder = message.Define("command-help-parts-folder",
		"Write the part files and _SUCCESS to this new folder: all of them, or nothing.",
		"把 part 文件和 _SUCCESS 写入这个新文件夹：要么全部写入，要么不留任何文件。")
	helpJSON = message.Define("command-help-json",
		"Print the counters, partitions and findings as JSON.",
		"以 JSON 格式打印计数器、分区和发现的问题。")
	helpCode = message.Define("command-help-code",
		"Also print the code of each remedy for skew.", "同时打印各种数据倾斜对策的代码。")
	helpQuiet = message.Define("command-help-quiet",
		"Print only errors and skipped lines.",
		"只打印错误和被跳过的行。")
	helpBase = message.Define("command-help-base",
		"The playground's address, for the link (default: http://127.0.0.1:8000/).",
		"链接所指向的页面地址（默认为 http://127.0.0.1:8000/）。")
	helpSettingsOnly = message.Define("command-help-settings-only",
		"Leave the data out of the link.",
		"链接中不包含数据。")
	helpProjectFolder = message.Define("command-help-project-folder",
		"Write the project to this new folder.",
		"把项目写入这个新文件夹。")
	helpHost = message.Define("command-help-host",
		"The address to listen on (default: 127.0.0.1, this computer only). 0.0.0.0 lets the whole network in.",
		"监听的地址（默认为 127.0.0.1，仅限本机）。设为 0.0.0.0 则整个网络都可访问。")
	helpPort = message.Define("command-help-port",
		"The port to listen on (default: 8000). 0 takes any free one.",
		"监听的端口（默认为 8000）。设为 0 则任选一个空闲端口。")
	examplesHeading = message.Define("command-examples-heading", "Examples:", "示例：")
	sampleHeading   = message.Define("command-sample-heading",
		"A job file that counts words (the playground's form writes these for you):",
		"统计词频的作业文件（也可以用页面中的表单生成）：")
	exitCodes = message.Define("command-exit-codes",
		"Exit codes: 0 done, 1 the job or its input failed, 2 wrong call.",
		"退出码：0 表示成功，1 表示作业或输入有误，2 表示命令用法有误。")
)

// Wrong calls.
var (
	seeHelp = message.Define("command-see-help",
		`"shuffleboard --help" lists the commands: run, link, balance, export and serve.`,
		"运行“shuffleboard --help”可查看各个命令：run、link、balance、export 和 serve。")
	reducersRange = message.Define("command-reducers-range",
		"--reducers must be from 0 to {0#}.",
		"--reducers 必须在 0 到 {0#} 之间。")
	standardInputTwice = message.Define("command-standard-input-twice",
		"Standard input (-) can be read only once.",
		"标准输入（-）只能读取一次。")
	folderUnnamed = message.Define("command-folder-unnamed",
		"-o needs a folder's name.",
		"-o 后面需要文件夹名称。")
	folderExists = message.Define("command-folder-exists",
		"The output folder {0} already exists. Name a new one, or remove it first.",
		"输出文件夹 {0} 已存在。请换一个名称，或先删除它。")
	hostUnnamed = message.Define("command-host-unnamed",
		"--host needs an address. 0.0.0.0 means every one.",
		"--host 后面需要地址。0.0.0.0 表示所有地址。")
	balanceNeedsInput = message.Define("command-balance-needs-input",
		"Balancing needs data: name the input after the job.",
		"均衡负载需要数据：请在作业之后指定输入。")
)

// Files and the network.
var (
	noSuchFile = message.Define("command-no-such-file",
		"There is no such file or folder.",
		"文件或文件夹不存在。")
	cannotRead   = message.Define("command-cannot-read", "This cannot be read: {0}.", "无法读取：{0}。")
	fileReplaced = message.Define("command-file-replaced",
		"another file took its place during the run",
		"运行期间该文件被替换了")
	onlyLocal = message.Define("command-only-local",
		`Only local files are read. Copy the data here first, or pipe it in: hdfs dfs -cat PATH | shuffleboard run JOB -`,
		"只能读取本地文件。请先把数据复制到本地，或通过管道传入：hdfs dfs -cat PATH | shuffleboard run JOB -")
	outputNeedsFlag = message.Define("command-output-needs-flag",
		"If this is the output folder, put -o before it.",
		"如果这是输出文件夹，请在它前面加上 -o。")
	jobComesFirst = message.Define("command-job-comes-first",
		"The job comes first, and then its input.",
		"请先写作业，再写输入。")
	nestedFolder = message.Define("command-nested-folder",
		"This is a folder inside an input folder, which Hadoop does not read either. Name it as an input of its own.",
		"这是输入文件夹中的子文件夹，Hadoop 同样不会读取它。请把它单独指定为输入。")
	cannotWrite = message.Define("command-cannot-write",
		"{0} could not be written: {1}. Nothing was left behind.",
		"无法写入 {0}：{1}。没有留下任何文件。")
	interrupted = message.Define("command-interrupted",
		"Interrupted. {0} was not written.",
		"已中断，没有写入 {0}。")
	noSite = message.Define("command-no-site",
		`This program was built without the playground. Use a released one, or build it with "make build".`,
		"此程序在构建时没有包含页面。请使用发布版，或用“make build”构建。")
	cannotListen = message.Define("command-cannot-listen",
		"The playground cannot be served: {0}.",
		"无法提供页面：{0}。")
	otherPort = message.Define("command-other-port",
		"Choose another address with --port or --host.",
		"请用 --port 或 --host 换一个地址。")
	serving = message.Define("command-serving",
		"The playground is at {0} (Ctrl+C stops it).",
		"页面地址：{0} （按 Ctrl+C 停止）。")
)

// Limits.
var (
	tooMuchMemory = message.Define("command-memory-limit",
		"The job needs more than the {0#} MB of memory that it can have on this computer.",
		"作业所需的内存超过了本机可供它使用的 {0#} MB。")
	exportInstead = message.Define("command-export-instead",
		`Run it on a sample of the data, or on Hadoop: "shuffleboard export JOB SAMPLE -o DIR" writes the project.`,
		"请改用一部分数据，或者到 Hadoop 上运行：“shuffleboard export JOB SAMPLE -o DIR”可以导出项目。")
	spoolFull = message.Define("command-spool-full",
		"Pipes and files that are gzipped or not UTF-8 may give {0} GB together. Save this as a plain UTF-8 file first, or export the job to Hadoop.",
		"管道、gzip 文件和非 UTF-8 文件的内容合计不能超过 {0} GB。请先把它保存为未压缩的 UTF-8 文件，或把作业导出到 Hadoop。")
	cannotSpool = message.Define("command-cannot-spool",
		"This could not be copied to the temporary folder {0}: {1}. Set TMPDIR (TMP on Windows) to another folder, or export the job to Hadoop.",
		"无法把它复制到临时文件夹 {0}：{1}。请把 TMPDIR（Windows 上为 TMP）设为其他文件夹，或把作业导出到 Hadoop。")
)

// The parts of a problem or a finding.
var (
	errorLabel   = message.Define("command-error-label", "Error: {0}", "错误：{0}")
	warningLabel = message.Define("command-warning-label", "Warning: {0}", "警告：{0}")
	noteLabel    = message.Define("command-note-label", "Note: {0}", "提示：{0}")
	inPlace      = message.Define("command-in-place", "at {0}", "位置：{0}")
	inSetting    = message.Define("command-in-setting", "setting: {0}", "设置：{0}")
	inCode       = message.Define("command-in-code",
		"in {0}, line {1}, column {2}",
		"位置：{0}，第 {1} 行第 {2} 列")
	fixLabel     = message.Define("command-fix-label", "Fix: {0} (run --json lists the changes)", "修复：{0}（具体改动见 run --json）")
	fixWithEdits = message.Define("command-fix-with-edits", "Fix: {0} ({1})", "修复：{0}（{1}）")
	tryBalance   = message.Define("command-try-balance",
		`Fix: "shuffleboard balance" prints the job with a more even partitioner.`,
		"修复：“shuffleboard balance”会打印换用更均衡的分区器之后的作业。")
	titleAndDetail = message.Define("command-title-and-detail", "{0}: {1}", "{0}：{1}")
)

// Remarks on a run.
var (
	progress    = message.Define("command-progress", "Running: {0} {1}%", "正在运行：{0} {1}%")
	emptyFolder = message.Define("command-empty-folder",
		"The input folder has no files, or only ones whose names begin with _ or a dot, so every partition is empty.",
		"输入文件夹中没有文件，或者只有名称以 _ 或 . 开头的文件，所以每个分区都是空的。")
	passedOver = message.Define("command-passed-over",
		"Passed over {0#} {0|line|lines} as no data:",
		"有 {0#} 行不是数据，已略过：")
	exportedBlind = message.Define("command-exported-blind",
		"With no input to guess from, the export assumes {0}. If your data differs, name a sample of it after the job.",
		"没有可供推测的输入，导出的项目假定 {0}。如果你的数据不是这样，请在作业之后指定一份样本。")
	noInput = message.Define("command-no-input",
		"There is no input, so every partition is empty. Name files or folders after the job, or - for standard input.",
		"没有输入，所以每个分区都是空的。请在作业之后指定文件或文件夹，或用 - 表示标准输入。")
	guessed      = message.Define("command-guessed", "Guessed input settings: {0}", "推测的输入设置：{0}")
	skippedLines = message.Define("command-skipped-lines",
		"Skipped {0#} bad {0|line|lines}:",
		"跳过了 {0#} 个有问题的行：")
	skippedLine    = message.Define("command-skipped-line", "{0}: {1}", "{0}：{1}")
	andMore        = message.Define("command-and-more", "and {0#} more", "另有 {0#} 行")
	printedHeading = message.Define("command-printed-heading",
		"The partitioner printed:",
		"分区器打印的内容：")
	printedCut = message.Define("command-printed-cut",
		"It printed more, which is not shown.",
		"其余打印内容未显示。")
	longLink = message.Define("command-long-link",
		"This link has {0#} characters, and chat tools may cut it past {1#}. Send it in a file, or use --settings-only.",
		"此链接有 {0#} 个字符，超过 {1#} 个字符就可能被聊天工具截断。请存成文件发送，或使用 --settings-only。")
	exported = message.Define("command-exported",
		"Wrote {0#} files to {1}. Its README.md says how to build and run them.",
		"已把 {0#} 个文件写入 {1}。其中的 README.md 说明了如何构建和运行。")
	exportedFailing = message.Define("command-exported-failing",
		"The job was exported as it is, so on this input it will fail on Hadoop too.",
		"作业已按原样导出，所以对于这份输入，它在 Hadoop 上同样会失败。")
)

// The load table.
var (
	headedHeading = message.Define("command-headed-heading",
		"The job failed. This is where its records were headed:",
		"作业失败了。以下是各条记录原本的去向：")
	fileHeading    = message.Define("command-file-heading", "Partition", "分区")
	recordsHeading = message.Define("command-records-heading", "Map output", "Map 输出")
	onlyThisRun    = message.Define("command-only-this-run", "this run: {0}", "本次运行：{0}")
	onlyThatRun    = message.Define("command-only-that-run", "that run: {0}", "重新运行：{0}")
	loadHeading    = message.Define("command-load-heading", "Load at scale", "换算后的负载")
	groupsHeading  = message.Define("command-groups-heading", "Groups", "分组")
	outputHeading  = message.Define("command-output-heading", "Output", "输出")
	strayName      = message.Define("command-stray-name", "{0} (illegal)", "{0}（非法）")
	skewLine       = message.Define("command-skew-line", "Busiest ÷ mean: {0}", "最大负载 ÷ 平均负载：{0}")
)

// What would help.
var (
	remediesHeading = message.Define("remedies-heading", "What would help: {0}", "改善的办法：{0}")
	remedyLine      = message.Define("remedy-line", "{0}: the busiest partition gets {1#}. {2}", "{0}：负载最大的分区收到 {1#} 条记录。{2}")
	saltsLine       = message.Define("salts-line", "{0}: {1#} salts", "{0}：{1#} 个盐值")
	askForCode      = message.Define("ask-for-code", "Add --code for the code.", "加上 --code 可查看代码。")
)
