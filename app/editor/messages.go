package editor

import "shuffleboard/engine/message"

var (
	earlierFiles  = message.Define("editor-earlier-files", "‹ {0#} more", "‹ 另有 {0#} 个")
	laterFiles    = message.Define("editor-later-files", "{0#} more ›", "另有 {0#} 个 ›")
	filesLabel    = message.Define("editor-files", "The program’s files", "程序的文件")
	addFile       = message.Define("editor-add-file", "Add a file", "添加文件")
	rename        = message.Define("editor-rename", "Rename", "重命名")
	removeFile    = message.Define("editor-remove-file", "Remove {0}", "删除 {0}")
	nameLabel     = message.Define("editor-name", "The file’s name", "文件名")
	sourceOf      = message.Define("editor-source-of", "The code of {0}", "{0} 的代码")
	find          = message.Define("editor-find", "Find", "查找")
	findLabel     = message.Define("editor-find-label", "Find in all files", "在所有文件中查找")
	matchOf       = message.Define("editor-match-of", "{0#} of {1#}", "第 {0#} 处，共 {1#} 处")
	noMatch       = message.Define("editor-no-match", "Not found", "未找到")
	previousMatch = message.Define("editor-previous-match", "Previous", "上一处")
	nextMatch     = message.Define("editor-next-match", "Next", "下一处")
	closeFind     = message.Define("editor-close-find", "Close the search", "关闭查找")
	callCount     = message.Define("editor-calls", "{0#} {0|call|calls}", "调用 {0#} 次")
	recordCount   = message.Define("editor-records", "{0#} {0|record|records}", "写出 {0#} 条")
	pasteHere     = message.Define("editor-paste-here",
		"Paste your mapper, reducer and driver here, or a whole blog post.",
		"在这里粘贴 Mapper、Reducer 和驱动类，也可以直接粘贴整篇博客。")
)
