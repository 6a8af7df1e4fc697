package advice

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/report"
)

// numbersAsText finds a sorted String field that holds only numbers, or lists of them such as 545,1,7652, and so comes
// out in the wrong order.
func (a *adviser) numbersAsText() {
	for place, key := range a.Sort {
		c, name := &a.Table.Key()[key.Column], a.Job.Map.Key[key.Column].Name
		if c.Type != column.String {
			continue
		}
		form, ok := numbersIn(c)
		if !ok || !form.uneven {
			continue
		}
		early, late, found := a.misordered(place)
		switch {
		case !found:
		case form.parts > 1:
			a.add(report.Warning, textNumbersTitle.With(name), textNumberLists.With(message.Quote(early), message.Quote(late), name))
		default:
			a.add(report.Warning, textNumbersTitle.With(name), textNumbersDetail.With(message.Quote(early), message.Quote(late), name),
				a.retype(key.Column, form.fractions)...)
		}
	}
}

// numberForm describes a column whose every text is the same number of plain numbers.
type numberForm struct {
	parts     int
	fractions bool
	// uneven is set if any is negative, or has more digits before its point than another in its place. Without that,
	// text order and number order are the same.
	uneven bool
}

func numbersIn(c *column.Column) (form numberForm, ok bool) {
	const longest = 18
	var widths []int
	var numbers [][]byte
	for row := range c.Cells {
		numbers = cutNumbers(numbers[:0], c.Bytes(row))
		if row == 0 {
			form.parts, widths = len(numbers), make([]int, len(numbers))
		}
		if len(numbers) != form.parts {
			return form, false
		}
		for i, number := range numbers {
			digits, negative := bytes.CutPrefix(number, []byte("-"))
			before, after, fraction := bytes.Cut(digits, []byte("."))
			// A leading zero or great length marks an id.
			if !isDigits(before) || fraction && !isDigits(after) || len(before) > longest || len(before) > 1 && before[0] == '0' {
				return form, false
			}
			widths[i] = cmp.Or(widths[i], len(before))
			form.fractions, form.uneven = form.fractions || fraction, form.uneven || negative || len(before) != widths[i]
		}
	}
	return form, true
}

// cutNumbers appends the pieces of a text between its separators. A hyphen separates only after a digit.
func cutNumbers(pieces [][]byte, text []byte) [][]byte {
	start := 0
	for at, b := range text {
		switch b {
		case ',', ';', ':', '|', '_', '/', '#', '\t', ' ', '-':
			if at > start {
				pieces, start = append(pieces, text[start:at]), at+1
			} else if b == ' ' && at > 0 {
				start++ // as in "1, 2"
			}
		}
	}
	return append(pieces, text[start:])
}

func isDigits(text []byte) bool {
	return len(text) > 0 && !slices.ContainsFunc(text, func(b byte) bool { return b < '0' || b > '9' })
}

// misordered returns two neighbours in the sort that the field at one place of it decides between, and that would be
// the other way round as numbers.
func (a *adviser) misordered(place int) (early, late string, found bool) {
	key, rows, by := a.Table.Key(), a.Input.Sorted.Rows, a.Sort[place]
	c := &key[by.Column]
	for i := 1; i < len(rows); i++ {
		first, second := int(rows[i-1]), int(rows[i])
		if a.Input.Sorted.Marks[i] == order.Tie || order.Compare(a.Sort[:place], key, first, key, second) != 0 {
			continue
		}
		result := slices.CompareFunc(cutNumbers(nil, c.Bytes(first)), cutNumbers(nil, c.Bytes(second)), compareNumbers)
		if result > 0 && !by.Descending || result < 0 && by.Descending {
			return string(c.Bytes(first)), string(c.Bytes(second)), true
		}
	}
	return "", "", false
}

func compareNumbers(a, b []byte) int {
	x, _ := strconv.ParseFloat(string(a), 64)
	y, _ := strconv.ParseFloat(string(b), 64)
	return cmp.Compare(x, y)
}

// retype offers to make a String key field a number. A number hashes unlike its text, and the label says so where that
// moves records. If they would move because rules, code or split points rely on the text, nothing is offered.
func (a *adviser) retype(index int, fractions bool) []message.Fix {
	field, parse := a.Job.Map.Key[index], "Long.parseLong"
	field.Type = column.Long
	if fractions {
		field.Type, parse = column.Double, "Double.parseDouble"
	}
	field.Expr = parse + "(" + field.Source() + ")"
	fix := message.Set(message.ChangeType.With(field.Name, field.Type), "map.key["+strconv.Itoa(index)+"]", field)
	tried := a.try(fix)
	switch {
	case tried == nil:
		return nil
	case !a.moves(tried):
	case a.choosesKeyPart() || !a.Partitioner.Traits().Modular && !a.Partitioner.Traits().Samples:
		return nil
	default:
		fix.Label = message.ChangeTypeAndMove.With(field.Name, field.Type)
	}
	return []message.Fix{fix}
}
