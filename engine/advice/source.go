package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/java/syntax"
)

type node = syntax.Node

// code is the parsed Java of a partitioner or an expression, in which the common slips are found and mended with the
// rest of the text left alone. A method that rewrites it returns "" if there is nothing to rewrite.
type code struct {
	file *syntax.File
	// nodes holds all the code that a call can reach, and answers the expressions that the call returns.
	nodes, answers []*node
	// count is the code's name for the number of partitions.
	count string
}

// readCode takes source that has compiled.
func readCode(source string) code {
	file, failure := syntax.Scan("", source)
	c := code{file: file, count: "numPartitions"}
	if failure == nil {
		// A method that was taken for called by its name alone may not parse. What was read until then still holds.
		_ = syntax.Catch(func() { c.read(file.Fragment()) })
	}
	return c
}

func (c *code) read(unit *syntax.Unit) {
	entry, unread := unit.Code, map[string][]*syntax.Member{}
	if unit.Top != nil {
		gatherMethods(unit.Top, unread)
	}
	for _, method := range unread["getPartition"] {
		if len(method.Params) > 0 {
			entry, c.nodes, c.count = method.Body(), slices.Clone(method.Params), method.Params[len(method.Params)-1].Text
		}
	}
	delete(unread, "getPartition")
	c.nodes = append(c.nodes, entry.All()...)
	for _, n := range c.nodes {
		if n.Kind == syntax.Return && n.Kids[0] != nil {
			c.answers = append(c.answers, n.Kids[0])
		}
	}
	if unit.IsExpression() {
		c.answers = []*node{entry}
	}
	for at := 0; at < len(c.nodes); at++ {
		if call := c.nodes[at]; call.Kind == syntax.Call {
			for _, method := range unread[call.Text] {
				c.nodes = slices.Concat(c.nodes, method.Params, method.Body().All())
			}
			delete(unread, call.Text)
		}
	}
}

func gatherMethods(class *syntax.Class, byName map[string][]*syntax.Member) {
	for _, member := range class.Members {
		if member.Kind == syntax.Nested {
			gatherMethods(member.Class, byName)
		} else if member.Kind == syntax.Method && member.HasCode() {
			byName[member.Name] = append(byName[member.Name], member)
		}
	}
}

// operand returns an expression's text, in brackets unless it binds as tightly as % does.
func operand(n *node) string {
	if n.Kind == syntax.Conditional || n.Kind == syntax.Assign || n.Kind == syntax.Binary && !isOperator(n, "*", "/", "%") {
		return "(" + n.Source() + ")"
	}
	return n.Source()
}

func isOperator(n *node, operators ...string) bool {
	return n.Kind == syntax.Binary && slices.Contains(operators, n.Text)
}

func isCall(n *node, method string, arguments int) bool {
	return n.Kind == syntax.Call && n.Text == method && len(n.Kids) == 1+arguments && n.Kids[0] != nil
}

func isLiteral(n *node, kind syntax.TokenKind) bool {
	return n.Kind == syntax.Literal && n.Token.Kind == kind
}

// rewrite replaces each of some nodes for which change gives any text, unless it lies within one that is replaced.
func (c code) rewrite(nodes []*node, change func(*node) string) string {
	var out strings.Builder
	done := int32(0)
	for _, n := range slices.SortedStableFunc(slices.Values(nodes), func(a, b *node) int { return cmp.Compare(a.Start, b.Start) }) {
		if changed := change(n); changed != "" && n.Start >= done {
			out.WriteString(c.file.Text[done:n.Start] + changed)
			done = n.End
		}
	}
	if done == 0 {
		return ""
	}
	return out.String() + c.file.Text[done:]
}

// valuesOf returns what an expression may stand for: the branches of a choice, and whatever a variable is set to.
func (c code) valuesOf(expressions ...*node) (values []*node) {
	followed := map[string]bool{}
	for pending := slices.Clone(expressions); len(pending) > 0; pending = pending[1:] {
		switch n := pending[0].Bare(); {
		case n.Kind == syntax.Conditional:
			pending = append(pending, n.Kids[1:]...)
		case n.Kind == syntax.SwitchValue:
			for _, inner := range n.All() {
				if inner.Kind == syntax.Yield {
					pending = append(pending, inner.Kids[0])
				}
			}
		case n.Kind != syntax.Name:
			values = append(values, n)
		case !followed[n.Text]:
			followed[n.Text], pending = true, append(pending, c.assignedTo(n.Text)...)
		}
	}
	return values
}

func (c code) assignedTo(variable string) (values []*node) {
	for _, n := range c.nodes {
		if n.Kind == syntax.Declare && n.Text == variable && len(n.Kids) > 0 && n.Kids[0] != nil {
			values = append(values, n.Kids[0])
		} else if n.Kind == syntax.Assign && n.Text == "" && n.Kids[0].Source() == variable {
			values = append(values, n.Kids[1])
		}
	}
	return values
}

// soleValue returns an expression itself or, if it is a variable that is set once and used only here, its value.
func (c code) soleValue(n *node) *node {
	n = n.Bare()
	isOtherUse := func(other *node) bool { return other != n && other.Kind == syntax.Name && other.Text == n.Text }
	if values := c.assignedTo(n.Text); n.Kind == syntax.Name && len(values) == 1 && !slices.ContainsFunc(c.nodes, isOtherUse) {
		return values[0].Bare()
	}
	return n
}

// namedPartitions returns the partitions that the code spells out as answers, whether or not any record gets them.
func (c code) namedPartitions() (partitions []int) {
	for _, value := range c.valuesOf(c.answers...) {
		if partition, err := strconv.Atoi(value.Source()); err == nil {
			partitions = append(partitions, partition)
		}
	}
	return partitions
}

func (c code) readsCount() bool {
	return slices.ContainsFunc(c.nodes, func(n *node) bool { return n.Kind == syntax.Name && n.Text == c.count })
}

func (c code) lessOne() string {
	return c.rewrite(c.answers, func(n *node) string { return operand(n) + " - 1" })
}

func (c code) withRemainder() string {
	return c.rewrite(c.answers, func(n *node) string { return fmt.Sprintf("Math.floorMod(%s, %s)", n.Source(), c.count) })
}

// joinedParts returns the facets of a key field whose expression is names joined by one literal, as in
// province + ":" + gender.
func (c code) joinedParts(field string) []facet {
	if len(c.answers) != 1 {
		return nil
	}
	first, separator := c.answers[0], ""
	var names []string
	for isOperator(first, "+") && isOperator(first.Kids[0], "+") {
		name, literal := first.Kids[1], first.Kids[0].Kids[1]
		separator = cmp.Or(separator, literal.Source())
		if name.Kind != syntax.Name || !isLiteral(literal, syntax.String) || literal.Source() != separator || separator == `""` {
			return nil
		}
		first, names = first.Kids[0].Kids[0], slices.Insert(names, 0, name.Text)
	}
	if first.Kind != syntax.Name || names == nil {
		return nil
	}
	if strings.ContainsAny(separator, `.$|()[]{}^?*+`) {
		separator = `"\\Q` + separator[1:len(separator)-1] + `\\E"`
	}
	var parts []facet
	for at, name := range slices.Insert(names, 0, first.Text) {
		parts = append(parts, facet{name: name, by: fmt.Sprintf("%s.split(%s)[%d]", field, separator, at)})
	}
	return parts
}

// cuts returns the facets of a key field that partition code takes with split or substring.
func (c code) cuts(field string) (found []facet) {
	for _, n := range c.nodes {
		call := n
		if n.Kind == syntax.Index {
			call = n.Kids[0]
		}
		if call != n && isCall(call, "split", 1) || isCall(n, "substring", 2) {
			by := field + "." + c.file.Text[call.Mark.Start:n.End]
			found = append(found, facet{name: by, by: by})
		}
	}
	return found
}
