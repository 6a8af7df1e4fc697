package syntax

import "strings"

func precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "|":
		return 3
	case "^":
		return 4
	case "&":
		return 5
	case "==", "!=":
		return 6
	case "<", ">", "<=", ">=", "instanceof":
		return 7
	case "<<", ">>", ">>>":
		return 8
	case "+", "-":
		return 9
	case "*", "/", "%":
		return 10
	}
	return 0
}

// operator returns the operator at hand and how many tokens spell it.
func (p *parser) operator() (text string, tokens int) {
	text, tokens = p.peek().Text, 1
	for (text == ">" || text == ">>" || text == ">>>") && p.ahead(tokens).Start == p.ahead(tokens-1).End {
		more := p.ahead(tokens).Text
		if more != "=" && (more != ">" || text == ">>>") {
			break
		}
		text += more
		tokens++
	}
	return text, tokens
}

func (p *parser) take(tokens int) Span {
	start := p.peek().Span
	p.at += tokens
	return p.since(start)
}

func (p *parser) expression() *Node {
	p.enter()
	defer p.leave()
	left := p.conditional()
	operator, tokens := p.operator()
	if !listed(" = += -= *= /= %= &= |= ^= <<= >>= >>>= ", operator) {
		return left
	}
	mark := p.take(tokens)
	return p.node(Assign, left.Span, strings.TrimSuffix(operator, "="), left, p.expression()).marked(mark)
}

func (p *parser) conditional() *Node {
	var arms []*Node
	last := p.binary(1)
	for p.accept("?") {
		arms = append(arms, last, p.expression())
		p.expect(":")
		last = p.binary(1)
	}
	for i := len(arms) - 2; i >= 0; i -= 2 {
		last = p.node(Conditional, arms[i].Span, "", arms[i], arms[i+1], last)
	}
	return last
}

func (p *parser) binary(lowest int) *Node {
	left := p.unary()
	for {
		operator, tokens := p.operator()
		level := precedence(operator)
		if level < lowest {
			return left
		}
		mark := p.take(tokens)
		if operator != "instanceof" {
			left = p.node(Binary, left.Span, operator, left, p.binary(level+1)).marked(mark)
			continue
		}
		start := left.Span
		left = p.pattern(InstanceOf, left)
		left.Span = p.since(start)
		left.Mark = left.Span
	}
}

func (p *parser) unary() *Node {
	switch start := p.peek(); {
	case listed(" + - ! ~ ++ -- ", start.Text):
		p.next()
		return p.node(Prefix, start.Span, start.Text, p.nestedUnary()).marked(start.Span)
	case !p.inLabel && p.atLambda():
		return p.lambda()
	case start.Text == "(" && p.atCast():
		p.next()
		t := p.parseType()
		for p.accept("&") {
			// The other types of an intersection only mark a lambda, as Serializable does.
			p.parseType()
		}
		p.expect(")")
		return p.node(Cast, start.Span, "", p.nestedUnary()).typed(t)
	}
	return p.suffixes(p.primary())
}

func (p *parser) nestedUnary() *Node {
	p.enter()
	defer p.leave()
	return p.unary()
}

func (p *parser) atCast() bool {
	n := p.afterType(1)
	for n > 0 && p.ahead(n).Text == "&" && n < MaxChain {
		n = p.afterType(n + 1)
	}
	if n == 0 || p.ahead(n).Text != ")" {
		return false
	}
	operand := p.ahead(n + 1)
	return p.ahead(1).Kind == Symbol || operand.Kind != Symbol && operand.Kind != End ||
		listed(" ( ! ~ this super new true false null switch ", operand.Text)
}
