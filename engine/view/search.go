package view

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

const (
	listedMatches = 50
	maxTerms      = 16
	// maxDigits is the most that a long has.
	maxDigits = 19
)

// How well a row matches a term.
const (
	noMatch = iota
	partMatch
	wholeMatch
	// exactMatch is only for a whole query: it is the key, or one field of it.
	exactMatch
)

// Search finds the output rows whose key, as it is written, holds every word of the query. A row whose key is the
// query comes first, and then those in which each word is a whole field.
func (r computed) Search(ctx context.Context, query string) (report.Matches, error) {
	if r.Failed() {
		return report.Matches{}, nil
	}
	reducer := r.NewReducer()
	return search(ctx, query, pick(r.Table.Key(), reducer.KeyFields), func(scores []uint8, yield func(int, report.Match)) {
		for index, p := range r.Shuffle.All() {
			line := int64(0)
			for start := range reducer.Lines(p) {
				if row := p[start].Row(); scores[row] != noMatch {
					yield(row, report.Match{Partition: index, OutputRow: line, Record: r.Table.Record(row)})
				}
				line++
			}
		}
	})
}

// outputRows yields the output rows that have a score, in order. Each comes with the row of the key's columns that holds
// its key, and as a Match that lacks only that.
type outputRows func(scores []uint8, yield func(row int, match report.Match))

func search(ctx context.Context, query string, key []column.Column, output outputRows) (report.Matches, error) {
	var found report.Matches
	terms := strings.Fields(query)
	if len(terms) == 0 {
		return found, nil
	}
	var scores []uint8
	for _, term := range terms[:min(len(terms), maxTerms)] {
		best := make([]uint8, len(key[0].Cells))
		for i := range key {
			score(best, &key[i], term)
			if ctx.Err() != nil {
				return found, ctx.Err()
			}
		}
		for row, earlier := range scores {
			best[row] = min(best[row], earlier)
		}
		scores = best
	}

	var ranked [exactMatch + 1][]report.Match
	var text []byte
	phrase := strings.TrimSpace(query)
	output(scores, func(row int, match report.Match) {
		rank := scores[row]
		if len(terms) > 1 && isExactly(phrase, key, row, &text) {
			rank = exactMatch
		}
		found.Total++
		if len(ranked[rank]) < listedMatches {
			match.Key = message.Clip(jvm.AppendFields(nil, key, row, " "))
			ranked[rank] = append(ranked[rank], match)
		}
	})
	found.Matches = slices.Concat(ranked[exactMatch], ranked[wholeMatch], ranked[partMatch])
	found.Matches = found.Matches[:min(len(found.Matches), listedMatches)]
	return found, nil
}

// isExactly reports whether a phrase is a row's key, or one of its String fields. text is scratch space.
func isExactly(phrase string, key []column.Column, row int, text *[]byte) bool {
	*text = jvm.AppendFields((*text)[:0], key, row, " ")
	return string(*text) == phrase ||
		slices.ContainsFunc(key, func(c column.Column) bool { return c.Type == column.String && string(c.Bytes(row)) == phrase })
}

// score raises each row's score to how well a column matches a term.
func score(scores []uint8, c *column.Column, term string) {
	wanted := column.Column{Type: c.Type}
	isValue := partition.ParseCell(&wanted, term)
	if c.Type == column.String {
		scoreStrings(scores, c, &wanted)
		return
	}
	if c.Type != column.Double && strings.Trim(term, "0123456789") == "" {
		scoreIntegers(scores, c, term)
		return
	}
	// Most words are no part of any number, and then none needs to be written out.
	couldBePart := strings.Trim(term, "0123456789-.E") == ""
	var text []byte
	part := []byte(term)
	for row, cell := range c.Cells {
		switch {
		case isValue && cell == wanted.Cells[0]:
			scores[row] = wholeMatch
		case couldBePart && scores[row] == noMatch:
			text = jvm.AppendCell(text[:0], c, row)
			if bytes.Contains(text, part) {
				scores[row] = partMatch
			}
		}
	}
}

// scoreIntegers looks for some digits among those of each number, without writing it out.
func scoreIntegers(scores []uint8, c *column.Column, digits string) {
	value, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return
	}
	// The last digits of a number from least on are its remainder by window.
	least := uint64(1)
	for range min(len(digits), maxDigits) - 1 {
		least *= 10
	}
	window := 10 * least
	for row, cell := range c.Cells {
		if cell == value && int64(cell) >= 0 {
			scores[row] = wholeMatch
		}
		rest := cell
		if int64(cell) < 0 {
			rest = -cell
		}
		for ; rest >= least && scores[row] == noMatch && len(digits) <= maxDigits; rest /= 10 {
			if rest%window == value {
				scores[row] = partMatch
			}
		}
	}
}

func scoreStrings(scores []uint8, c, wanted *column.Column) {
	size, data := len(wanted.Data), c.Data
	mask := column.LowBytes(min(size, 7))
	first := column.Word(wanted.Data, 0) & mask
	for row, span := range c.Cells {
		for at, last := column.Start(span), column.Start(span)+column.Length(span)-size; at <= last; at++ {
			if column.Word(data, at)&mask == first && column.CommonPrefix(data, at, wanted.Data, 0, size) == size {
				if scores[row] = max(scores[row], partMatch); column.Length(span) == size {
					scores[row] = wholeMatch
				}
				break
			}
		}
	}
}
