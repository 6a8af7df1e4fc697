package guess

import (
	"cmp"
	"slices"
	"strings"

	"shuffleboard/engine/job"
)

const (
	// maxTitleRows is how far down a header is looked for.
	maxTitleRows = 30
	// shortTitle is the most rows in a title of which some, such as "Rows,25", may read as data.
	shortTitle = 5
)

// nameKey is a name's loose form or, if it has no letter or digit, its caseless one. It drops the table's name that
// Hive puts before a column's.
func nameKey(name string) string {
	if table, own, found := strings.Cut(name, "."); found && job.IsName(table) && job.IsName(own) {
		name = own
	}
	return cmp.Or(loose(name), caseless(name))
}

// findHeader sets the reading's header and columns: the row that names the fields, or none.
func (t *target) findHeader(r *reading, set job.InputFile) {
	r.columns = positions(t.fields)
	if !job.Or(set.Header, true) || len(r.rows) == 0 {
		return
	}
	depth := min(len(r.rows), maxTitleRows)
	if set.SkipLines != nil {
		depth = 1
	}
	for i := range depth {
		if !t.mayBeNamedBy(&r.rows[i]) {
			continue
		}
		columns, named, telling := t.match(&r.rows[i])
		if named <= r.named || !t.convinces(&r.rows[i], columns, named, telling) && (set.Header == nil || i > 0) {
			continue
		}
		if r.Spaced() && strings.HasPrefix(r.rows[i].Text, "#") && columns[0] > 0 && i+1 < len(r.rows) && len(r.rows[i+1].Cells) == len(t.fields) &&
			len(r.rows[i].Cells) == len(t.fields)+1 && slices.IsSorted(columns) {
			// "# name age" is a comment above two columns.
			return
		}
		if t.isTitle(r.rows, i, columns) {
			r.header, r.named, r.columns = i, named, columns
		} else if named == len(t.fields) && telling > 1 && (len(t.numeric) == 0 || i <= shortTitle) {
			r.unsure = i
		}
		if named == len(t.fields) {
			break
		}
	}
	if r.header >= 0 {
		r.unsure = -1
	} else if set.Header != nil || r.unsure < 0 && t.headsUnnamed(r) {
		r.header = 0
	}
}

// mayBeNamedBy reports whether a row has a field's name. Hive puts the table's name before all its columns, so a lone
// "db.host" is data.
func (t *target) mayBeNamedBy(r *row) bool {
	qualified := r.Filled > 1 && !slices.ContainsFunc(r.Cells, func(text string) bool { return text != "" && !strings.Contains(text, ".") })
	return slices.ContainsFunc(r.Cells, func(text string) bool {
		return t.isName[nameKey(text)] && (qualified || !strings.Contains(text, ".") || t.isName[loose(text)] || slices.ContainsFunc(t.fields, hasHeaderText))
	})
}

// match returns the fields' columns if a row were the header, how many fields it names, and how many of those by a
// name too long to be there by chance.
func (t *target) match(r *row) (columns []int, named, telling int) {
	const tellingName = 3
	columns = positions(t.fields)
	places := indexBy(r.Cells, nameKey)
	for i, field := range t.fields {
		found := places[t.names[i]]
		if len(found) == 0 || hasPosition(field) && !slices.Contains(found, r.Place(columns[i])) {
			continue
		}
		if !hasPosition(field) {
			columns[i] = found[0]
		}
		named++
		if len(t.names[i]) >= tellingName || hasHeaderText(field) {
			telling++
		}
	}
	return columns, named, telling
}

// convinces reports whether a row that names some fields is the header, and not data that holds their names.
func (t *target) convinces(r *row, columns []int, named, telling int) bool {
	switch {
	case named == len(t.fields):
		return true
	case len(t.numeric) > 0:
		return telling > 0 && t.labelled(r, columns) || named*2 > len(t.fields) && !slices.ContainsFunc(r.Cells, t.isNumber)
	}
	return telling*2 >= len(t.fields)
}

// isTitle reports whether the rows above a header can all be passed over.
func (t *target) isTitle(rows []row, header int, columns []int) bool {
	if header == 0 {
		return true
	}
	names, below := &rows[header], rows[header+1:]
	if len(t.numeric) == 0 {
		// Any text reads as Strings, so only a table's shape tells it from prose that holds the fields' names.
		_, uniform := commonWidth(below)
		if names.Filled < 2 || len(t.fields) == 1 && (len(below) == 0 || uniform < 1) {
			return false
		}
	}
	likeData := share(rows[:header], func(above *row) bool {
		if isRule(above.Text) {
			return false
		}
		if len(t.numeric) > 0 {
			return t.fits(above, columns) || t.fits(above, positions(t.fields))
		}
		return above.Filled == names.Filled && !slices.ContainsFunc(columns, func(at int) bool {
			text, _ := above.Cell(at)
			return text == ""
		})
	})
	setOff := rows[header-1].To != names.From
	if header == 1 && len(t.numeric) == 0 && likeData > 0 {
		return setOff || standsApart(slices.Concat(rows[:1], below))
	}
	return likeData == 0 || likeData < 0.5 && setOff && header <= shortTitle
}

// headsUnnamed reports whether the first row is surely a header, though it does not have the fields' names.
func (t *target) headsUnnamed(r *reading) bool {
	first := &r.rows[0]
	if len(r.rows) > 2 && first.Filled > 1 && !isRule(first.Text) && isUnderline(&r.rows[1], first) &&
		!slices.ContainsFunc(first.Cells, t.isNumber) && !slices.ContainsFunc(r.rows[2:len(r.rows)-1], func(r row) bool { return isRule(r.Text) }) {
		return true
	}
	if len(t.numeric) == 0 {
		return commonNames(r.rows) >= max(2, (first.Filled+1)/2)
	}
	if slices.ContainsFunc(t.fields, func(field job.InputField) bool { return !hasPosition(field) }) ||
		!t.labelled(first, r.columns) {
		return false
	}
	one, _ := first.Cell(r.columns[t.numeric[0]])
	other, _ := first.Cell(r.columns[t.numeric[len(t.numeric)-1]])
	return one != other || len(t.numeric) == 1 && endsIn(headerWords, one)
}

// commonNames counts the cells of the first row that are usual names of columns, unlike the cells below them.
func commonNames(rows []row) int {
	count := 0
	for at, text := range rows[0].Cells {
		usual := func(below row) bool {
			other, _ := below.Cell(at)
			return other != text && headerWords[caseless(other)] && !hasNamesOf(&below, &rows[0])
		}
		if endsIn(headerWords, text) && !slices.ContainsFunc(rows[1:], usual) && !recurs(rows, at) {
			count++
		}
	}
	return count
}

// recurs reports whether a cell of the first row is found below it, in a row that is not the first one repeated.
func recurs(rows []row, at int) bool {
	text, _ := rows[0].Cell(at)
	return slices.ContainsFunc(rows[1:], func(below row) bool {
		other, _ := below.Cell(at)
		return other == text && !hasNamesOf(&below, &rows[0])
	})
}
