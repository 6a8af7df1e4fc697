package partition

import (
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/jvm"
)

// asStrings returns some rows with the given fields as Java code sees them. A form's text is always valid, but a program's
// Text may hold any bytes, and its toString replaces the malformed ones.
func (in *Input) asStrings(columns []column.Column, fields []int) []column.Column {
	if in.isForm() {
		return columns
	}
	decoded := slices.Clone(columns)
	for _, field := range fields {
		c := &columns[field]
		if c.Type != column.String || isValid(c) {
			continue
		}
		decoded[field] = column.Column{Type: column.String}
		var text []byte
		for row := range c.Cells {
			text = jvm.AppendDecoded(text[:0], c.Bytes(row))
			decoded[field].AppendBytes(text)
		}
	}
	return decoded
}

func isValid(c *column.Column) bool {
	for row := range c.Cells {
		if !utf8.Valid(c.Bytes(row)) {
			return false
		}
	}
	return true
}
