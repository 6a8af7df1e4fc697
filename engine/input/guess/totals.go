package guess

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// totalsWords label a row of totals, but may also be a word that is counted, a rating or a company.
var totalsWords = strings.Fields("total totals subtotal grandtotal sum all overall average avg mean 合计 总计 小计 共计 汇总 总和 合計 總計 小計 総計 " +
	"全部 全国 总数 总额 累计 平均 합계 summe gesamt gesamtsumme gesamtergebnis totale totaal totalgénéral totalgeneral итого Итого ИТОГО")

// totalsIn returns the totalsWords that a row holds, spelled as the setting skipWords needs them.
func totalsIn(r *row) (found []string) {
	lower := strings.ToLower(r.Text)
	for _, word := range totalsWords {
		first, size := utf8.DecodeRuneInString(word)
		if !strings.ContainsRune(lower, unicode.ToLower(first)) {
			continue
		}
		// Sheets in Chinese often space a label out, as in "合  计".
		if _, rest, begins := strings.Cut(lower, word[:size]); begins && !input.InWord(first) && !strings.Contains(lower, word) {
			word = word[:size] + rest[:len(rest)-len(strings.TrimLeft(rest, " \u00A0\u3000"))] + word[size:]
		}
		if strings.Contains(lower, strings.ToLower(word)) && len(word) <= job.MaxSeparator && input.NewWordFinder(word).In([]byte(r.Text)) {
			found = append(found, word)
		}
	}
	return found
}

// closingTotals returns the rows with a word for totals that end a file's data, from the last one up.
func (p *passing) closingTotals(s *source) (rows []row) {
	r := s.sample
	for _, row := range slices.Backward(s.foot) {
		switch {
		case p.isAside(s, &row), hasPrefix(&row, "# "), r.header >= 0 && hasNamesOf(&row, &r.rows[r.header]):
		case totalsIn(&row) != nil:
			rows = append(rows, row)
		case r.reads(&row, p.want) && !isDecoration(row.Text) && !isNote(row.Text):
			return rows
		}
	}
	return rows
}

// askAboutTotals returns a question if a file's last row holds a word for totals. The numbers cannot tell: an Average
// rating may well have the mean of the votes.
func (p *passing) askAboutTotals(sources []*source) error {
	var place *message.Record
	var last *row
	var closing, seen []string
	for _, s := range sources {
		for _, row := range p.closingTotals(s) {
			place, last, closing = cmp.Or(place, s.Record(&row)), cmp.Or(last, &row), append(closing, totalsIn(&row)...)
		}
	}
	if place == nil {
		return nil
	}
	// The likeliest answer takes the words of the last rows, and that for subtotals, which may lie where no sample looks.
	// The next takes any that the samples hold.
	likely, namesakes := append([]string{"subtotal"}, closing...), false
	if first, _ := utf8.DecodeRuneInString(closing[0]); !input.InWord(first) {
		likely[0] = "小计"
	}
	finder := input.NewWordFinder(closing...)
	for _, s := range sources {
		for _, row := range slices.Concat(s.sample.data(), s.foot) {
			seen = append(seen, totalsIn(&row)...)
			namesakes = namesakes || !repeats(&row, last) && finder.In([]byte(row.Text))
		}
	}
	problem := &message.Problem{Text: totalsOrData.With(closing[0]), Field: wordsPath, Record: place}
	offered := 0
	for _, words := range [][]string{likely, append(seen, likely...)} {
		if words = slices.Compact(slices.Sorted(slices.Values(words))); len(words) > offered && len(words) <= job.MaxPrefixes {
			offered = len(words)
			problem.Fixes = append(problem.Fixes, message.Set(passOverWords.With(message.Clip(strings.Join(words, ", "))), wordsPath, words))
		}
	}
	if line := withPrefix(nil, trimmed(last)); namesakes && line != nil {
		problem.Fixes = append(problem.Fixes, message.Set(passOverLine.With(), wordsPath, line))
	}
	problem.Fixes = append(problem.Fixes, message.Set(input.ReadAsData.With(), wordsPath, []string{}))
	return problem
}
