package syntax

import (
	"iter"
	"strings"
)

// All returns a node and every node below it, each before its kids.
func (n *Node) All() []*Node { return n.appendAll(nil) }

func (n *Node) appendAll(nodes []*Node) []*Node {
	if n == nil {
		return nodes
	}
	nodes = append(nodes, n)
	for _, kid := range n.Kids {
		nodes = kid.appendAll(nodes)
	}
	return nodes
}

// Bare returns an expression without the brackets around it.
func (n *Node) Bare() *Node {
	for n.Kind == Brackets {
		n = n.Kids[0]
	}
	return n
}

// LooseTokens yields the tokens of any text, finished or not, for an editor. Where Scan would fail, it yields an
// Illegal token and goes on. What lies between the tokens is space and comments.
func LooseTokens(text string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s := scanner{text: text}
		for {
			failure := Catch(s.skipGap)
			if s.at >= len(text) || failure != nil && strings.HasPrefix(text[s.at:], "/*") {
				return
			}
			start := s.at
			var token Token
			if Catch(func() { token = s.token() }) != nil {
				token = Token{Kind: Illegal, Span: s.from(start)}
			}
			if !yield(token) {
				return
			}
		}
	}
}

// SimpleName returns what follows the last dot of a name.
func SimpleName(qualified string) string { return qualified[strings.LastIndexByte(qualified, '.')+1:] }
