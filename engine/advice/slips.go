package advice

import (
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
)

func (c code) callsHashCode() bool {
	return slices.ContainsFunc(c.nodes, func(n *node) bool { return isCall(n, "hashCode", 0) })
}

// isAbsRemainder reports whether a node is Math.abs(hash) % n, with a hash that is an int.
func isAbsRemainder(n *node) bool {
	if !isOperator(n, "%") || !isCall(n.Kids[0].Bare(), "abs", 1) {
		return false
	}
	inner := strings.ToLower(n.Kids[0].Bare().Kids[1].Source())
	return strings.Contains(inner, "hash") && !strings.HasPrefix(inner, "(long)")
}

// withAbsLast turns Math.abs(x) % n into Math.abs(x % n), which differs only where the first is negative.
func (c code) withAbsLast() string {
	return c.rewrite(c.nodes, func(n *node) string {
		if !isAbsRemainder(n) {
			return ""
		}
		return fmt.Sprintf("Math.abs(%s %% %s)", operand(n.Kids[0].Bare().Kids[1]), n.Kids[1].Source())
	})
}

// hasBareRemainder reports whether the code gives hashCode() % n as its answer, with no thought for the sign.
func (c code) hasBareRemainder() bool {
	return slices.ContainsFunc(c.answers, func(answer *node) bool {
		answer = c.soleValue(answer)
		return isOperator(answer, "%") && isSignedHash(c.soleValue(answer.Kids[0]))
	})
}

// isSignedHash reports whether a node is a call of hashCode, perhaps added to or multiplied.
func isSignedHash(n *node) bool {
	if isOperator(n, "*", "+") && isLiteral(n.Kids[1], syntax.Number) {
		return isSignedHash(n.Kids[0].Bare())
	}
	return isCall(n, "hashCode", 0)
}

func (c code) withFloorMod() string {
	return c.rewrite(c.nodes, func(n *node) string {
		if !isOperator(n, "%") {
			return ""
		}
		return fmt.Sprintf("Math.floorMod(%s, %s)", n.Kids[0].Bare().Source(), n.Kids[1].Bare().Source())
	})
}

// withBracketedMask turns h & Integer.MAX_VALUE % n into (h & Integer.MAX_VALUE) % n. plain tells that n is the number
// of partitions, and that nothing more is done to the remainder.
func (c code) withBracketedMask() (fixed string, plain bool) {
	fixed = c.rewrite(c.nodes, func(n *node) string {
		if !isOperator(n, "&") {
			return ""
		}
		for right := n.Kids[1]; right.Kind == syntax.Binary; right = right.Kids[0] {
			mask := right.Kids[0]
			spelled := strings.ToLower(strings.ReplaceAll(mask.Source(), "_", ""))
			if right.Text == "%" && slices.Contains([]string{"integer.maxvalue", "0x7fffffff", "2147483647"}, spelled) {
				plain = right == n.Kids[1] && right.Kids[1].Source() == c.count && slices.Contains(c.valuesOf(c.answers...), n)
				return "(" + c.file.Text[n.Start:mask.End] + ")" + c.file.Text[mask.End:n.End]
			}
		}
		return ""
	})
	return fixed, plain
}

// withTextsAsStrings adds toString() where equals compares a Text with a string literal. A Text is a variable that the
// code declares as one, or one of the given names if the code does not declare that.
func (c code) withTextsAsStrings(given []string) string {
	isText := map[string]bool{}
	for _, name := range given {
		isText[name] = true
	}
	var compared []*node
	for _, n := range c.nodes {
		if n.Kind == syntax.Declare {
			isText[n.Text] = n.Type != nil && n.Type.Name == "Text"
		}
		for side := 0; side < 2 && isCall(n, "equals", 1); side++ {
			if variable := n.Kids[side]; variable.Kind == syntax.Name && isText[variable.Text] && isLiteral(n.Kids[1-side], syntax.String) {
				compared = append(compared, variable)
			}
		}
	}
	return c.rewrite(compared, func(variable *node) string { return variable.Text + ".toString()" })
}
