package source

import "shuffleboard/engine/message"

// NoJavaFiles is what to say of a folder or a zip without source.
var NoJavaFiles = message.Define("source-no-java-files",
	"There are no .java files in this. A program is run from its source, not from compiled classes.",
	"其中没有 .java 文件。运行程序需要源代码，不能使用编译后的类文件。")

// Reading files.
var (
	damagedZip  = message.Define("source-damaged-zip", "This zip cannot be read: {0}. Unpack it, and choose its folder.", "无法读取这个 zip 文件：{0}。请先解压，再选择解压出的文件夹。")
	hasPassword = message.Define("source-zip-password", "it has a password", "文件已加密")
	tooMuchData = message.Define("source-too-much-data",
		"The data in this zip is more than can be opened. Open its code, and add a sample of the data.",
		"这个 zip 包中的数据过多，无法打开。请只打开代码，再添加一部分样本数据。")
	tooMuchSource = message.Define("source-too-large",
		"With this file the source passes the limit of {0} MB or {1#} files. Choose only the program's own folder.",
		"加上这个文件后，源代码超过了 {0} MB 或 {1#} 个文件的上限。请只选择程序所在的文件夹。")
	invalidBytes   = message.Define("source-not-utf8", "This line of source has bytes that are not valid text in the encoding {0}.", "这一行源代码含有不符合 {0} 编码的字节。")
	chooseEncoding = message.Define("source-choose-encoding",
		"Choose the encoding that the file was saved in. Chinese Windows saves gbk, and Western Windows windows-1252.",
		"请选择保存文件时所用的编码。中文 Windows 通常是 gbk，西文 Windows 通常是 windows-1252。")
	readItAs = message.Define("source-fix-encoding", "Read as {0}", "按 {0} 读取")
)

// Finding the class to run.
var (
	noCode = message.Define("source-no-code", "No Java class was found in this text.", "在这段文本中没有找到 Java 类。")
	noMain = message.Define("source-no-main",
		"No class has a main method. Add the driver: the class that sets up the job and submits it.",
		"没有任何类带有 main 方法。请加上驱动类，也就是配置并提交作业的那个类。")
	mainOutOfPlace = message.Define("source-main-out-of-place",
		"This main method cannot be run. It must be public static void main(String[] args), directly in a class. Check the braces and comments above it too.",
		"这个 main 方法无法运行。它必须写成 public static void main(String[] args)，并且直接位于某个类中。也请检查它上面的花括号和注释是否配对。")
	noSuchMain   = message.Define("source-no-such-main", "No class named {0} has a main method.", "没有名为 {0} 且带有 main 方法的类。")
	severalMains = message.Define("source-several-mains", "{0#} classes have a main method. Choose the one to run.", "有 {0#} 个类带有 main 方法，请选择要运行的那一个。")
	runClass     = message.Define("source-fix-main", "Run {0}", "运行 {0}")

	mainTwice = message.Define("source-main-twice",
		"There are two classes named {0}, in {1} and in {2}. Give only the project that you mean.",
		"有两个名为 {0} 的类，分别位于 {1} 和 {2}。请只提供要运行的那个项目。")
	classesLeftOut = message.Define("source-classes-left-out",
		"The driver uses {0|a class|classes} that this text leaves out: {1}.",
		"驱动类用到了这段文本中没有给出的类：{1}。")
	partitionerInForm = message.Define("source-partitioner-in-form",
		"A partitioner needs no program around it: paste {0} into a form job, as its Java partitioner.",
		"分区器不需要完整的程序也能运行：可以把 {0} 粘贴到表单作业中，作为 Java 分区器使用。")
)
