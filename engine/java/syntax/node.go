package syntax

// Kind says what a Node is, and so what its other fields hold.
type Kind uint8

// Expressions.
const (
	Literal      Kind = iota // Token
	Name                     // Text
	This                     // Type.this; Type may be nil
	Super                    // Type.super, only as a receiver; Type may be nil
	Select                   // Kids[0].Text
	Call                     // Kids[0].<Args>Text(Kids[1:]); Kids[0] may be nil; Text may be "this" or "super"
	New                      // Kids[0].new Type(Kids[1:]) Class; Kids[0] may be nil
	NewArray                 // an array of Type with the lengths Kids
	ArrayOf                  // {Kids}, with a Type after new
	Index                    // Kids[0][Kids[1]]
	Prefix                   // Text Kids[0]
	Postfix                  // Kids[0] Text
	Binary                   // Kids[0] Text Kids[1]
	Assign                   // Kids[0] Text= Kids[1]
	Conditional              // Kids[0] ? Kids[1] : Kids[2]
	Cast                     // (Type) Kids[0]
	InstanceOf               // Kids[0] instanceof Type Text, or Type(Kids[1:]), where each is a Declare of the same shape
	ClassLiteral             // Type.class
	Brackets                 // (Kids[0])
	Lambda                   // (Kids[1:]) -> Kids[0]; each parameter is a Declare, whose Type may be nil
	Reference                // Kids[0]::Text, or Type::Text where Kids[0] is nil
	SwitchValue              // as Switch
)

// Statements. An omitted part is a nil kid.
const (
	Block        Kind = iota + SwitchValue + 1 // {Kids}
	Sequence                                   // Kids, in the scope around them
	Declare                                    // Final Type Text = Kids[0]
	Evaluate                                   // Kids[0];
	If                                         // if (Kids[0]) Kids[1] else Kids[2]
	For                                        // for (Kids[0]; Kids[1]; Kids[2]) Kids[3], and while
	Do                                         // do Kids[0] while (Kids[1])
	ForEach                                    // for (Kids[0] : Kids[1]) Kids[2]
	Switch                                     // switch (Kids[0]) {Kids[1:]}
	Case                                       // case Kids[1:] Text Kids[0]; Text is ":" or "->"; a nil label is default; a pattern is a Declare with any guard
	Break                                      // break Text
	Continue                                   // continue Text
	Yield                                      // yield Kids[0]
	Return                                     // return Kids[0]
	Throw                                      // throw Kids[0]
	Try                                        // try Kids[0] Kids[2:] finally Kids[1]
	Resource                                   // try (Kids[0]) Kids[1], where Kids[0] is a Declare or an expression
	LocalClass                                 // Class
	Handler                                    // catch (Kids[1:]) Kids[0]; each alternative is a Declare
	Labeled                                    // Text: Kids[0]
	Synchronized                               // synchronized (Kids[0]) Kids[1]
	Assert                                     // assert Kids[0] : Kids[1]
)

// Node is an expression or a statement.
type Node struct {
	Kind Kind
	Span
	// Mark is the part to point at: a name or an operator.
	Mark  Span
	Text  string
	Kids  []*Node
	Type  *Type
	Args  []*Type
	Token *Token
	Class *Class
	Final bool

	height int
}

// Type is a type as written.
type Type struct {
	Span
	// Name may be qualified. It is "?" for a wildcard, whose bound is then Args[0]: with Super, its lower bound.
	Name string
	Args []*Type
	// Outer is the Mapper<K, V, K, V> of Mapper<K, V, K, V>.Context.
	Outer          *Type
	Diamond, Super bool
	Dims           int
}
