package results

import (
	"strconv"
	"strings"

	"shuffleboard/engine/message"
)

// visible is for users' text, wherever it is shown.
var visible = message.Visible

// splitSource cuts a source line around the place at fault, and shortens both sides.
func splitSource(source *message.Source) (before, at, after string) {
	line := []rune(source.Text)
	start := min(max(source.Column-1, 0), len(line))
	end := min(start+min(max(source.Length, 1), 2*sourceMargin), len(line))
	from, to := max(start-sourceMargin, 0), min(end+sourceMargin, len(line))
	before, at, after = strings.TrimLeft(string(line[from:start]), " \t"), string(line[start:end]), string(line[end:to])
	if from > 0 {
		before = "…" + before
	}
	if to < len(line) {
		after += "…"
	}
	if at == "" {
		at = " "
	}
	return before, at, after
}

// brief writes a count in four characters or fewer.
func brief(n int64) string {
	amount, unit := float64(n), ""
	for _, larger := range []string{"k", "M", "G"} {
		if amount >= 999.5 {
			amount, unit = amount/1000, larger
		}
	}
	decimals := 0
	if unit != "" && amount < 9.95 {
		decimals = 1
	}
	return strconv.FormatFloat(amount, 'f', decimals, 64) + unit
}

// decimal writes a ratio or a mean with as many decimals as are worth reading.
func decimal(x float64) string {
	switch {
	case x >= 100:
		return message.Count(int64(x + 0.5))
	case x >= 10:
		return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 1, 64), ".0")
	default:
		return strings.TrimSuffix(strconv.FormatFloat(x, 'f', 2, 64), ".00")
	}
}
