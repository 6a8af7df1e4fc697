package syntax

import "shuffleboard/engine/message"

// Sentences that other packages say too.
var (
	Unsupported = message.Define("java-unsupported", "Shuffleboard cannot run {0}.", "Shuffleboard 无法运行 {0}。")
	TooDeep     = message.Define("java-too-deep", "The code is nested more than {0} levels deep, which is the limit.", "代码嵌套超过了 {0} 层的上限。")
	DidYouMean  = message.Define("java-did-you-mean", "Did you mean {0}?", "是不是想写 {0}？")
	TooLong     = message.Define("java-source-too-long", "The Java source is longer than the limit of {0} KB.", "Java 源代码超过了 {0} KB 的上限。")
)

var (
	badTextBlock     = message.Define("java-bad-text-block", `A text block starts with """ at the end of a line, and ends with """.`, `文本块要以行末的 """ 开始，并以 """ 结束。`)
	chainTooLong     = message.Define("java-chain-too-long", "More than {0#} operators, calls or branches are chained here, which is the limit.", "这里连续的运算符、调用或分支超过了 {0#} 个的上限。")
	tooManyClasses   = message.Define("java-too-many-classes", "The code declares more than {0} classes, which is the limit.", "代码声明的类超过了 {0} 个的上限。")
	unclosed         = message.Define("java-unclosed", "This {0} is never closed.", "这个 {0} 没有闭合。")
	badEscape        = message.Define("java-bad-escape", `{0} is not a valid escape here. For a backslash, as in a regular expression, write \\.`, `{0} 在这里不是有效的转义。要表示反斜杠（例如在正则表达式中），请写成 \\。`)
	hiddenEscape     = message.Define("java-hidden-escape", `Java would read {0} as part of the code itself, so the code would not mean what it shows. Write the character, or an escape such as \n.`, `Java 会把 {0} 当作代码本身的一部分，代码的含义将与看到的不同。请直接写出该字符，或使用 \n 这类转义。`)
	illegalCharacter = message.Define("java-illegal-character", "Java does not allow the character {0} here.", "Java 不允许在这里使用字符 {0}。")
	typeInstead      = message.Define("java-type-instead", "Type a plain {0} instead.", "请改用半角的 {0}。")
	badCharacter     = message.Define("java-bad-character", "Single quotes hold exactly one character. Put text in double quotes.", "单引号里只能有一个字符。字符串请用双引号。")
	missingSemicolon = message.Define("java-missing-semicolon", "A ; is missing after this.", "这后面缺少分号 ;。")
	expected         = message.Define("java-expected", "Expected {0}, but found {1}.", "这里应为 {0}，实际却是 {1}。")
	notKeyword       = message.Define("java-not-keyword", "{0} is not a word of Java.", "{0} 不是 Java 的关键字。")
	endsEarly        = message.Define("java-ends-early", "The code ends where {0} should follow.", "代码到此结束，但后面还应有 {0}。")

	aName      = message.Define("java-a-name", "a name", "一个名称")
	aValue     = message.Define("java-a-value", "a value", "一个值")
	anOperator = message.Define("java-an-operator", "an operator or the end", "运算符或表达式的结尾")
)
