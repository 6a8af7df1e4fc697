package syntax

import "slices"

func (p *parser) block() *Node {
	start := p.peek().Span
	var statements []*Node
	for p.expect("{"); !p.accept("}"); {
		if p.peek().Kind == End {
			Fail(start, unclosed.With("{"))
		}
		statements = append(statements, p.blockStatement())
	}
	return p.node(Block, start, "", statements...)
}

func (p *parser) atDeclaration() bool {
	n := p.afterType(0)
	return p.is("final") || p.is("@") || n > 0 && p.ahead(n).Kind == Identifier && !p.is("yield")
}

func (p *parser) blockStatement() *Node {
	from, start := p.at, p.peek().Span
	p.statementAt = from
	modifiers, annotations := p.modifiers()
	if p.atClass() {
		class := p.class(nil, modifiers, annotations)
		n := p.node(LocalClass, start, "").marked(class.Mark)
		n.Class = class
		return n
	}
	p.at = from
	if !p.atDeclaration() {
		return p.statement()
	}
	declaration := p.declaration()
	p.expect(";")
	return declaration
}

func (p *parser) declaration() *Node {
	start := p.peek().Span
	modifiers, _ := p.modifiers()
	element := p.parseType()
	var variables []*Node
	for from := start; len(variables) == 0 || p.accept(","); from = p.ahead(1).Span {
		name := p.identifier()
		t := p.withDims(element)
		var value *Node
		if p.accept("=") {
			value = p.initializer()
		}
		variable := p.node(Declare, from, name.Text, value).typed(t).marked(name.Span)
		variable.Final = modifiers.Has(Final)
		variables = append(variables, variable)
	}
	return p.node(Sequence, start, "", variables...)
}

func (p *parser) statement() *Node {
	p.enter()
	defer p.leave()
	start := p.peek()
	p.statementAt = p.at
	switch {
	case p.is("{"):
		return p.block()
	case p.accept(";"):
		return p.node(Block, start.Span, "")
	case p.is("if"):
		return p.ifChain()
	case p.accept("while"):
		return p.node(For, start.Span, "", nil, p.bracketed(), nil, p.statement())
	case p.accept("for"):
		return p.forLoop(start.Span)
	case p.is("switch"):
		return p.switchOf(Switch)
	case p.accept("try"):
		return p.try(start.Span)
	case p.accept("synchronized"):
		return p.node(Synchronized, start.Span, "", p.bracketed(), p.block())
	case start.Kind == Identifier && p.ahead(1).Text == ":":
		p.at += 2
		return p.node(Labeled, start.Span, start.Text, p.statement())
	}
	n := p.simpleStatement()
	p.expect(";")
	return n
}

// simpleStatement parses a statement that ends in a semicolon, without it.
func (p *parser) simpleStatement() *Node {
	start := p.peek().Span
	switch {
	case p.accept("do"):
		body := p.statement()
		p.expect("while")
		return p.node(Do, start, "", body, p.bracketed())
	case p.accept("break"):
		return p.node(Break, start, p.label())
	case p.accept("continue"):
		return p.node(Continue, start, p.label())
	case p.accept("return"):
		return p.node(Return, start, "", p.expressionBefore(";"))
	case p.accept("throw"):
		return p.node(Throw, start, "", p.expression())
	case p.is("yield") && !listed(" = . [ += -= ", p.ahead(1).Text):
		p.next()
		return p.node(Yield, start, "", p.expression())
	case p.accept("assert"):
		condition := p.expression()
		if p.accept(":") {
			return p.node(Assert, start, "", condition, p.expression())
		}
		return p.node(Assert, start, "", condition, nil)
	}
	return p.node(Evaluate, start, "", p.expression())
}

func (p *parser) label() string {
	if p.peek().Kind != Identifier {
		return ""
	}
	return p.next().Text
}

func (p *parser) expressionBefore(end string) *Node {
	if p.is(end) {
		return nil
	}
	return p.expression()
}

// ifChain reads else-ifs in a loop, since they are not nesting to whoever wrote them.
func (p *parser) ifChain() *Node {
	var starts []Span
	var arms []*Node
	var last *Node
	for more := true; more; {
		starts = append(starts, p.next().Span)
		arms = append(arms, p.bracketed(), p.statement())
		more = p.accept("else")
		if more && !p.is("if") {
			last, more = p.statement(), false
		}
	}
	for i, start := range slices.Backward(starts) {
		last = p.node(If, start, "", arms[2*i], arms[2*i+1], last)
	}
	return last
}

func (p *parser) forLoop(start Span) *Node {
	p.expect("(")
	var first *Node
	if p.atDeclaration() {
		first = p.declaration()
		if variable := first.Kids[0]; len(first.Kids) == 1 && variable.Kids[0] == nil && p.accept(":") {
			source := p.expression()
			p.expect(")")
			return p.node(ForEach, start, "", variable, source, p.statement())
		}
	} else {
		first = p.expressionList(";")
	}
	p.expect(";")
	condition := p.expressionBefore(";")
	p.expect(";")
	update := p.expressionList(")")
	p.expect(")")
	return p.node(For, start, "", first, condition, update, p.statement())
}

func (p *parser) expressionList(end string) *Node {
	start := p.peek().Span
	var list []*Node
	for more := !p.is(end); more; more = p.accept(",") {
		value := p.expression()
		list = append(list, p.node(Evaluate, value.Span, "", value))
	}
	return p.node(Sequence, start, "", list...)
}

func (p *parser) switchOf(kind Kind) *Node {
	start := p.next().Span
	kids := []*Node{p.bracketed()}
	for p.expect("{"); !p.accept("}"); {
		kids = append(kids, p.switchCase(kind))
	}
	return p.node(kind, start, "", kids...).marked(start)
}

func (p *parser) switchCase(kind Kind) *Node {
	start := p.peek().Span
	kids := []*Node{nil}
	if p.accept("default") {
		kids = append(kids, nil)
	} else {
		for p.expect("case"); len(kids) == 1 || p.accept(","); {
			kids = append(kids, p.caseLabel())
		}
	}
	if p.accept("->") {
		kids[0] = p.arrowBody(kind)
		return p.node(Case, start, "->", kids...).marked(start)
	}
	p.expect(":")
	var statements []*Node
	for !p.is("case") && !p.is("default") && !p.is("}") {
		statements = append(statements, p.blockStatement())
	}
	kids[0] = p.node(Sequence, start, "", statements...)
	return p.node(Case, start, ":", kids...).marked(start)
}

// caseLabel parses a constant, null, a pattern with its guard, or the default of "case null, default".
func (p *parser) caseLabel() *Node {
	outer := p.inLabel
	p.inLabel = true
	defer func() { p.inLabel = outer }()
	switch n := p.afterType(0); {
	case p.accept("default"):
		return nil
	case !p.atDeclaration() && (n == 0 || p.ahead(n).Text != "("):
		return p.conditional()
	}
	label := p.pattern(Declare, nil)
	if p.accept("when") {
		label.Kids[0] = p.conditional()
	}
	return label
}

func (p *parser) arrowBody(kind Kind) *Node {
	if p.is("{") || p.is("throw") {
		return p.statement()
	}
	value := p.expression()
	p.expect(";")
	if kind == SwitchValue {
		return p.node(Yield, value.Span, "", value)
	}
	return p.node(Evaluate, value.Span, "", value)
}

func (p *parser) try(start Span) *Node {
	hasResources := p.accept("(")
	body := p.block
	if hasResources {
		body = p.resources
	}
	kids := []*Node{body(), nil}
	for at := p.peek().Span; p.accept("catch"); at = p.peek().Span {
		p.expect("(")
		parts := []*Node{nil}
		for len(parts) == 1 || p.accept("|") {
			t := p.parseType()
			parts = append(parts, p.node(Declare, t.Span, "", nil).typed(t))
		}
		name := p.identifier()
		p.expect(")")
		parts[0] = p.block()
		kids = append(kids, p.node(Handler, at, name.Text, parts...).marked(name.Span))
	}
	if p.accept("finally") {
		kids[1] = p.block()
	} else if len(kids) == 2 && !hasResources {
		p.missing("catch")
	}
	return p.node(Try, start, "", kids...)
}

// resources parses the rest of a try's resources, and its block. Each resource encloses those after it.
func (p *parser) resources() *Node {
	if p.accept(")") {
		return p.block()
	}
	p.enter()
	defer p.leave()
	var resource *Node
	if p.atDeclaration() {
		resource = p.declaration().Kids[0]
	} else {
		resource = p.expression()
	}
	if !p.accept(";") && !p.is(")") {
		p.missing(")")
	}
	return p.node(Resource, resource.Span, "", resource, p.resources()).marked(resource.Mark)
}
