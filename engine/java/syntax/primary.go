package syntax

func (p *parser) primary() *Node {
	start := p.peek()
	switch {
	case start.Kind == Number || start.Kind == Character || start.Kind == String || listed(" true false null ", start.Text):
		n := p.node(Literal, p.next().Span, start.Text)
		n.Token = start
		return n
	case (start.Kind == Identifier || start.Text == "this" || start.Text == "super") && p.ahead(1).Text == "(":
		p.next()
		return p.node(Call, start.Span, start.Text, append([]*Node{nil}, p.arguments()...)...).marked(start.Span)
	case p.atTypeOperand():
		return p.typeOperand()
	case start.Kind == Identifier:
		return p.node(Name, p.next().Span, start.Text)
	case p.accept("this"):
		return p.node(This, start.Span, "")
	case p.accept("super"):
		return p.node(Super, start.Span, "")
	case p.accept("new"):
		return p.creation(start.Span, nil)
	case p.is("switch"):
		return p.switchOf(SwitchValue)
	case p.is("("):
		return p.node(Brackets, start.Span, "", p.bracketed())
	}
	p.unexpected(aValue.With())
	return nil
}

func (p *parser) bracketed() *Node {
	p.expect("(")
	inner := p.expression()
	p.expect(")")
	return inner
}

func (p *parser) suffixes(n *Node) *Node {
	for {
		switch token := p.peek(); {
		case p.accept("."):
			n = p.selection(n)
		case p.accept("["):
			index := p.expression()
			p.expect("]")
			n = p.node(Index, n.Span, "", n, index)
		case p.accept("++") || p.accept("--"):
			n = p.node(Postfix, n.Span, token.Text, n)
		case p.is("::"):
			n = p.reference(n.Span, n)
		default:
			return n
		}
	}
}

func (p *parser) arguments() (arguments []*Node) {
	outer := p.inLabel
	p.inLabel = false
	defer func() { p.inLabel = outer }()
	for p.expect("("); !p.accept(")"); {
		if len(arguments) > 0 && !p.accept(",") {
			p.missing(")")
		}
		arguments = append(arguments, p.expression())
	}
	return arguments
}

func (p *parser) creation(start Span, outer *Node) *Node {
	t := p.elementType()
	if !p.is("[") {
		arguments := append([]*Node{outer}, p.arguments()...)
		var body *Class
		if p.is("{") {
			body = p.anonymousClass()
		}
		n := p.node(New, start, "", arguments...).typed(t).marked(t.Span)
		n.Class = body
		return n
	}
	var lengths []*Node
	for p.ahead(1).Text != "]" && t.Dims < MaxNesting && p.accept("[") {
		lengths = append(lengths, p.expression())
		p.expect("]")
		t.Dims++
	}
	t = p.withDims(t)
	if lengths != nil {
		return p.node(NewArray, start, "", lengths...).typed(t)
	}
	if !p.is("{") {
		p.missing("{")
	}
	return p.node(ArrayOf, start, "", p.initializer().Kids...).typed(t)
}

// initializer parses what may follow a variable's '='.
func (p *parser) initializer() *Node {
	start := p.peek().Span
	if !p.accept("{") {
		return p.expression()
	}
	p.enter()
	defer p.leave()
	var elements []*Node
	for !p.is("}") {
		elements = append(elements, p.initializer())
		if !p.accept(",") {
			break
		}
	}
	p.expect("}")
	return p.node(ArrayOf, start, "", elements...)
}

// selection parses what follows a dot.
func (p *parser) selection(receiver *Node) *Node {
	if p.accept("new") {
		return p.creation(receiver.Span, receiver)
	}
	var typeArguments []*Type
	if p.accept("<") {
		typeArguments = p.typeList()
		p.expect(">")
	}
	name := p.identifier()
	if !p.is("(") {
		return p.node(Select, receiver.Span, name.Text, receiver).marked(name.Span)
	}
	n := p.node(Call, receiver.Span, name.Text, append([]*Node{receiver}, p.arguments()...)...).marked(name.Span)
	n.Args = typeArguments
	return n
}

// atTypeOperand reports whether an expression starts with what can only be a type, as in int[]::new or Outer.this.
func (p *parser) atTypeOperand() bool {
	n := p.afterType(0)
	return n > 0 && (p.ahead(n).Text == "." && listed(" class this super ", p.ahead(n+1).Text) ||
		p.ahead(n).Text == "::" && (p.ahead(n-1).Kind != Identifier || p.ahead(n+1).Text == "new"))
}

func (p *parser) typeOperand() *Node {
	t := p.parseType()
	if p.is("::") {
		return p.reference(t.Span, nil).typed(t)
	}
	p.expect(".")
	kind := map[string]Kind{"class": ClassLiteral, "this": This, "super": Super}[p.next().Text]
	return p.node(kind, t.Span, "").typed(t)
}

func (p *parser) reference(start Span, receiver *Node) *Node {
	p.expect("::")
	name := p.peek()
	if !p.accept("new") {
		p.identifier()
	}
	return p.node(Reference, start, name.Text, receiver).marked(name.Span)
}

// atLambda looks past a name or a list of parameters for an arrow.
func (p *parser) atLambda() bool {
	if !p.is("(") {
		return p.peek().Kind == Identifier && p.ahead(1).Text == "->"
	}
	n := 1
	for token := p.ahead(n); token.Text != "(" && token.Text != ")" && token.Kind != End; token = p.ahead(n) {
		n++
	}
	return p.ahead(n).Text == ")" && p.ahead(n+1).Text == "->"
}

func (p *parser) lambda() *Node {
	start := p.peek().Span
	var params []*Node
	if p.is("(") && !listed(" , ) ", p.ahead(2).Text) {
		params, _ = p.parameters()
	} else {
		bracketed := p.accept("(")
		for len(params) == 0 || bracketed && p.accept(",") {
			name := p.identifier()
			params = append(params, p.node(Declare, name.Span, name.Text, nil))
		}
		if bracketed {
			p.expect(")")
		}
	}
	arrow := p.peek().Span
	p.expect("->")
	body := p.expression
	if p.is("{") {
		body = p.statement
	}
	return p.node(Lambda, start, "", append([]*Node{body()}, params...)...).marked(arrow)
}

// pattern parses what follows instanceof or case, as a node of that kind whose first kid is given. The patterns of a
// record's components are its further kids. Only after instanceof may a type stand alone.
func (p *parser) pattern(kind Kind, first *Node) *Node {
	p.enter()
	defer p.leave()
	t := p.parseType()
	kids, name := []*Node{first}, &Token{Span: t.Span}
	switch {
	case p.accept("("):
		for !p.is(")") && (len(kids) == 1 || p.accept(",")) {
			p.accept("final")
			kids = append(kids, p.pattern(Declare, nil))
		}
		p.expect(")")
	case kind == Declare || p.peek().Kind == Identifier:
		name = p.identifier()
	}
	return p.node(kind, t.Span, name.Text, kids...).typed(t).marked(name.Span)
}
