package check

import "shuffleboard/engine/message"

// Names and types.
var (
	unknownName       = message.Define("java-unknown-name", "Nothing here is named {0}.", "这里没有名为 {0} 的变量或方法。")
	unknownClass      = message.Define("java-unknown-class", "Shuffleboard does not know the class {0}.", "Shuffleboard 不认识类 {0}。")
	notInLibrary      = message.Define("java-not-in-library", "Shuffleboard does not know {0}.{1}.", "Shuffleboard 不支持 {0}.{1}。")
	noOverload        = message.Define("java-no-overload", "{0} cannot take ({1}) here.", "这里的 {0} 不能接受参数 ({1})。")
	noConstructor     = message.Define("java-no-constructor", "Shuffleboard knows no constructor of {0} for {1} {1|argument|arguments}.", "Shuffleboard 找不到 {0} 的带 {1} 个参数的构造方法。")
	ambiguous         = message.Define("java-ambiguous", "This call could mean {0} or {1}.", "这个调用既可能是 {0}，也可能是 {1}。")
	staticContext     = message.Define("java-static-context", "{0} belongs to an object, and there is none here.", "{0} 是实例成员，只能通过对象使用，而这里没有对象。")
	wrongComponents   = message.Define("java-wrong-components", "{0} is not a record with {1} components.", "{0} 不是含有 {1} 个组件的 record。")
	wrongType         = message.Define("java-wrong-type", "This is of type {0}, but {1} is needed.", "这里的类型是 {0}，但需要的是 {1}。")
	noValue           = message.Define("java-no-value", "A value is needed here, and this gives none.", "这里需要一个值，但这个表达式没有返回值。")
	notArray          = message.Define("java-not-array", "{0} is not an array.", "{0} 不是数组。")
	notIterable       = message.Define("java-not-iterable", "A loop can go through an array or a collection, but not {0}.", "循环只能遍历数组或集合，不能遍历 {0}。")
	badNumber         = message.Define("java-bad-number", "{0} is not a valid {1}. A long ends in L.", "{0} 不是有效的 {1}。long 类型的数要以 L 结尾。")
	badOperand        = message.Define("java-bad-operand", "{0} does not work on {1}.", "{0} 不能用于 {1}。")
	badOperands       = message.Define("java-bad-operands", "{0} does not work on {1} and {2}.", "{0} 不能用于 {1} 和 {2}。")
	typeArgumentCount = message.Define("java-type-arguments", "{0} takes {1} type {1|argument|arguments}.", "{0} 需要 {1} 个类型参数。")
	primitiveArgument = message.Define("java-primitive-argument", "{0} cannot be a type argument. Use {1}.", "{0} 不能作为类型参数，请使用 {1}。")
	constantTooLong   = message.Define("java-constant-too-long", "This constant string is longer than Java's limit of {0#} bytes.", "这个字符串常量超过了 Java 的 {0#} 字节上限。")
	sameObject        = message.Define("java-same-object",
		"{0} on two {1} values asks whether they are one object, not whether they are equal, and the answer depends on the JVM.",
		"对两个 {1} 使用 {0} 比较的是“是否为同一个对象”，而不是内容是否相等，结果取决于 JVM。")
	tooComplex  = message.Define("java-too-complex", "The code is past the limit of what Shuffleboard will check. Paste less of it.", "代码的复杂程度超过了 Shuffleboard 的检查上限。请少粘贴一些。")
	noOneAnswer = message.Define("java-no-one-answer", "{0} differs from run to run, so there is no one answer.", "{0} 每次运行的结果都不同，因此没有确定的答案。")
)

// Statements.
var (
	cannotAssign  = message.Define("java-cannot-assign", "{0} cannot be assigned to. To compare, write ==.", "不能给 {0} 赋值。如果是要比较，请写 ==。")
	notStatement  = message.Define("java-not-statement", "This value is never used. Is a return missing?", "这个值没有被使用。是不是漏了 return？")
	misplaced     = message.Define("java-misplaced", "{0} is not allowed here.", "这里不能使用 {0}")
	missingReturn = message.Define("java-missing-return", "The code can end here without returning its {0}.", "代码可能执行到这里结束，却没有返回 {0} 值。")
	unreachable   = message.Define("java-unreachable", "This statement can never run, which Java does not allow.", "这条语句永远不会执行，Java 不允许这样写。")
	notAssigned   = message.Define("java-not-assigned", "{0} may have no value yet.", "{0} 此时可能还没有赋值。")
	uncaught      = message.Define("java-uncaught", "This may throw {0}, which must be caught.", "这里可能抛出 {0}，必须捕获它。")
	badSwitch     = message.Define("java-bad-switch", "A switch takes an int, a char, a String or an enum, but not {0}.", "switch 只能用于 int、char、String 或枚举，不能用于 {0}。")
	notConstant   = message.Define("java-not-constant", "A case needs a constant.", "case 后面必须是常量。")
	needsDefault  = message.Define("java-needs-default", "A switch that gives a value needs a default.", "返回值的 switch 必须有 default。")
)

// What cannot be run.
var (
	mixedArms = message.Define("java-mixed-arms", "a switch that gives numbers of different types, unless it is assigned or returned", "各分支数值类型不同、又没有直接赋值或返回的 switch")
)

// Hints.
var (
	tryThis   = message.Define("java-try-this", "Try {0}.", "可以试试 {0}。")
	inScope   = message.Define("java-in-scope", "You can use: {0}.", "可用的变量：{0}。")
	overloads = message.Define("java-overloads", "Shuffleboard knows: {0}.", "Shuffleboard 支持：{0}。")
	pasteIt   = message.Define("java-paste-it", "If it is your own class, paste it too.", "如果这是你自己的类，请把它一起粘贴进来。")
	useEquals = message.Define("java-use-equals", "Use a.equals(b).", "请使用 a.equals(b)。")
)

// Sentences that hosts say too.
var (
	NoMember        = message.Define("java-no-member", "{0} has no {1}.", "{0} 没有成员 {1}。")
	AlreadyDeclared = message.Define("java-already-declared", "There is already a {0} here.", "{0} 已经声明过了。")
	CannotCreate    = message.Define("java-cannot-create", "No object of {0} itself can be made.", "不能直接创建 {0} 的对象。")
	NotImplemented  = message.Define("java-not-implemented", "{0} does not implement {1}.", "{0} 没有实现 {1}。")
	CannotExtend    = message.Define("java-cannot-extend", "Shuffleboard cannot run a class that extends {0}.", "Shuffleboard 无法运行继承自 {0} 的类。")
	WeakerAccess    = message.Define("java-weaker-access", "{0} overrides a method of {1}, and so must be {2}.", "{0} 重写了 {1} 的方法，因此必须是 {2} 的。")
)

// Classes and lambdas.
var (
	overridesNothing = message.Define("java-overrides-nothing", "{0} has @Override, but overrides no method.", "{0} 标有 @Override，却没有重写任何方法。")
	privateMember    = message.Define("java-private", "{0} is private to {1}.", "{0} 是 {1} 的私有成员。")
	wrongResult      = message.Define("java-wrong-result", "{0} overrides a method of {1}, and so must return {2}.", "{0} 重写了 {1} 的方法，因此返回类型必须是 {2}。")
	needsImplements  = message.Define("java-needs-implements", "{0} is an interface. Write implements, not extends.", "{0} 是接口，应写 implements 而不是 extends。")
	needsExtends     = message.Define("java-needs-extends", "{0} is a class, not an interface. Write extends.", "{0} 是类而不是接口，应写 extends。")
	needsOuter       = message.Define("java-needs-outer", "A {0} belongs to an object of {1}, and there is none here.", "{0} 是 {1} 的内部类，而这里没有 {1} 的对象。")
	declareStatic    = message.Define("java-declare-static", "Declare {0} static.", "请把 {0} 声明为 static。")
	notFinal         = message.Define("java-not-final",
		"A lambda or an inner class uses {0}, so nothing may assign to it again.",
		"lambda 或内部类用到了 {0}，因此不能再给它赋值。")
	notFunctional = message.Define("java-not-functional",
		"A lambda or a method reference can stand only where an interface with one abstract method is needed.",
		"lambda 或方法引用只能用在需要函数式接口（只有一个抽象方法）的地方。")
	lambdaParameters = message.Define("java-lambda-parameters", "{0} takes {1} {1|parameter|parameters} here.", "这里的 {0} 需要 {1} 个参数。")
)
