package review

import "shuffleboard/engine/message"

// Hadoop's failures in plain words. A title's code is the finding's.
var (
	keyWord           = message.Define("type-mismatch-key", "key", "键")
	valueWord         = message.Define("type-mismatch-value", "value", "值")
	typeMismatchTitle = message.Define("type-mismatch",
		"The map writes a {0} of another class than the driver declares", "Map 写出的{0}与驱动类声明的类不一致")
	typeMismatchDetail = message.Define("type-mismatch-detail",
		"It writes {0}, but the job expects {1}. Hadoop does not look at the mapper's type arguments: without {2}, it expects the class of the job's final output.",
		"它写出的是 {0}，而作业期望的是 {1}。Hadoop 不看 Mapper 的泛型参数：没有调用 {2} 时，它期望的是作业最终输出的类。")
	typeMismatchOwnMap = message.Define("type-mismatch-own-map",
		"Hadoop's own map ran in place of yours, and passed on the {0} that it read, where the job expects {1}. Check that the driver calls setMapperClass, and that your map has @Override.",
		"实际运行的是 Hadoop 自带的 map，它把读到的 {0} 原样写出，而作业期望的是 {1}。请检查驱动类是否调用了 setMapperClass，以及你的 map 是否加了 @Override。")
	declareMapOutput = message.Define("fix-declare-map-output", "Declare the map's output as {0} and {1}", "把 Map 的输出声明为 {0} 和 {1}")

	notStaticTitle  = message.Define("inner-class-not-static", "{0} must be static", "{0} 必须是 static 的")
	notStaticDetail = message.Define("inner-class-not-static-detail",
		"An inner class can only be made by an object of {0}, and Hadoop has none. So it finds no constructor that it can call.",
		"非静态内部类只能通过 {0} 的对象来创建，而 Hadoop 没有这样的对象，所以找不到可以调用的构造方法。")
	makeStatic          = message.Define("fix-make-static", "Make {0} static", "给 {0} 加上 static")
	noConstructorTitle  = message.Define("no-default-constructor", "{0} needs a constructor without parameters", "{0} 缺少无参构造方法")
	noConstructorDetail = message.Define("no-default-constructor-detail",
		"Hadoop makes objects of this class itself, and has no arguments to give. Java supplies such a constructor only to a class that declares no other.",
		"Hadoop 要自己创建这个类的对象，而它没有参数可传。只有在类没有声明任何构造方法时，Java 才会自动提供无参构造方法。")
	addConstructor = message.Define("fix-add-constructor", "Add public {0}()", "添加 public {0}()")

	noInstancesTitle  = message.Define("comparator-without-instances", "{0} has no keys to compare", "{0} 没有可供比较的键对象")
	noInstancesDetail = message.Define("comparator-without-instances-detail",
		"Hadoop sorts keys as bytes. To compare them as objects, a WritableComparator must make two to read them into, which its constructor asks for with {0}.",
		"Hadoop 排序时拿到的键是字节。要把它们当作对象来比较，WritableComparator 必须先创建两个键对象，这需要在构造方法中调用 {0}。")

	combinerTypesTitle  = message.Define("combiner-changes-types", "The combiner writes other classes than the map does", "Combiner 写出的类与 Map 的不同")
	combinerTypesDetail = message.Define("combiner-changes-types-detail",
		"What {0} writes as a combiner goes on to the reducer in place of the map's records, so it must have the same key and value classes.",
		"{0} 作为 Combiner 写出的记录会代替 Map 的记录交给 Reducer，所以键和值的类必须与 Map 的输出相同。")
	keyNotComparableTitle  = message.Define("key-not-comparable", "{0} cannot be a key", "{0} 不能作为键")
	keyNotComparableDetail = message.Define("key-not-comparable-detail",
		"Hadoop sorts the map's keys, so their class must implement WritableComparable. Writable and Comparable apart are not enough.",
		"Hadoop 要对 Map 输出的键排序，所以键的类必须实现 WritableComparable，分别实现 Writable 和 Comparable 是不够的。")
	outputExistsTitle  = message.Define("output-exists", "The job's output folder is there already", "作业的输出目录已经存在")
	outputExistsDetail = message.Define("output-exists-detail",
		"Hadoop never writes into a folder that exists. Give each job a new one, or delete it before the job is submitted.",
		"Hadoop 不会写入已经存在的目录。请给每个作业指定一个新目录，或在提交作业前把它删除。")

	headerTitle  = message.Define("header-line", "The map takes the header for a record", "Map 把表头当成了记录")
	headerDetail = message.Define("header-line-detail",
		"Hadoop hands every line to map, and the first line of {0} has a word where the code expects a number. That line is the one whose key, its offset in the file, is 0.",
		"Hadoop 会把每一行都交给 map，而 {0} 的第一行在代码期望数字的位置上是文字。这一行的键（即它在文件中的偏移量）是 0。")
	skipHeader      = message.Define("fix-skip-header", "Skip each file's first line", "跳过每个文件的第一行")
	blankLineTitle  = message.Define("blank-line", "The map fails on a blank line", "Map 在空行上失败了")
	blankLineDetail = message.Define("blank-line-detail",
		"Hadoop hands every line to map, blank ones too.", "Hadoop 会把每一行都交给 map，空行也不例外。")
	skipBlankLines = message.Define("fix-skip-blank-lines", "Skip blank lines", "跳过空行")
)

// Findings on the bytes of the data.
var (
	markTitle  = message.Define("byte-order-mark", "{0} begins with a byte order mark", "{0} 以字节顺序标记（BOM）开头")
	markDetail = message.Define("byte-order-mark-detail",
		"Hadoop's line reader drops this mark, but code that opens the file itself gets it as an invisible first character.",
		"Hadoop 的行读取器会去掉这个标记，但自己打开文件的代码会把它读成一个看不见的首字符。")
	notUTF8Title  = message.Define("not-utf-8", "{0} is not in UTF-8", "{0} 不是 UTF-8 编码")
	notUTF8Detail = message.Define("not-utf-8-detail",
		"Hadoop takes every file for UTF-8, so toString() turns the bytes that are not into “\uFFFD”, without a word. Chinese files saved on Windows are often GBK.",
		"Hadoop 把所有文件都当作 UTF-8，toString() 会不加提示地把无效的字节变成“\uFFFD”。在 Windows 上保存的中文文件通常是 GBK 编码。")
	utf16Detail = message.Define("not-utf-8-utf-16",
		"It is in UTF-16, which Hadoop takes for UTF-8: the code gets a zero character beside each letter and digit.",
		"它是 UTF-16 编码，而 Hadoop 会把它当作 UTF-8：代码读到的每个字母和数字旁边都多出一个零字符。")
	convertFrom = message.Define("fix-convert-from", "Convert from {0} to UTF-8", "从 {0} 转换为 UTF-8")
	dropMark    = message.Define("fix-drop-mark", "Drop the mark", "去掉这个标记")
)
