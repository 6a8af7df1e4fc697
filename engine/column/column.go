// Package column holds records a field at a time. Every value is one 64-bit cell, so that loops over a column make
// no calls and no allocations.
package column

import (
	"context"
	"math"
	"slices"
	"unsafe"
)

// BatchRows is about how many records pass through the engine together.
const BatchRows = 2048

// Type is a field's Java type, spelled as in a job file.
type Type string

// The types of fields. Boolean is only ever the result of a filter.
const (
	String  Type = "String"
	Int     Type = "int"
	Long    Type = "long"
	Double  Type = "double"
	Boolean Type = "boolean"
)

// Slack is the spare capacity that a String column's Data has past its length, so that Word and PutWord may run
// over the end of the last string.
const Slack = 32

// Column is one field of some records.
//
// A cell of an Int or Long is the sign-extended value; of a Double, its IEEE bits; of a Boolean, 0 or 1; of a String,
// a Span of UTF-8 in Data. Spans may overlap and come in any order, and columns may share Data.
type Column struct {
	Type  Type
	Cells []uint64
	Data  []byte
}

const lengthBits = 28

// MaxLength is the longest string, in bytes, that a Span can hold.
const MaxLength = 1<<lengthBits - 1

// Span makes the cell of a string that lies at start in its column's Data.
func Span(start, length int) uint64 { return uint64(start)<<lengthBits | uint64(length) }

// Start returns where a Span begins.
func Start(span uint64) int { return int(span >> lengthBits) }

// Length returns a Span's length in bytes.
func Length(span uint64) int { return int(span & MaxLength) }

// Bytes returns a row of a String column, without copying.
func (c *Column) Bytes(row int) []byte {
	span := c.Cells[row]
	return c.Data[Start(span) : Start(span)+Length(span)]
}

// Int returns a row of an Int or Long column.
func (c *Column) Int(row int) int64 { return int64(c.Cells[row]) }

// Float returns a row of a Double column.
func (c *Column) Float(row int) float64 { return math.Float64frombits(c.Cells[row]) }

// Reset empties a column that owns its memory, and keeps the memory.
func (c *Column) Reset() { c.Cells, c.Data = c.Cells[:0], c.Data[:0] }

// SliceAt is unsafe.Slice without its checks, which in WebAssembly take a call.
func SliceAt[T any](first *T, length int) []T {
	header := struct {
		first            *T
		length, capacity int
	}{first, length, length}
	return *(*[]T)(unsafe.Pointer(&header))
}

// AppendBytes adds a copy of s as a row of a String column that owns its Data.
func (c *Column) AppendBytes(s []byte) { c.AppendString(unsafe.String(unsafe.SliceData(s), len(s))) }

// AppendString is AppendBytes for a string.
func (c *Column) AppendString(s string) {
	start := len(c.Data)
	if start+len(s)+Slack > cap(c.Data) {
		c.Data = slices.Grow(c.Data, len(s)+Slack)
	}
	c.Cells = append(c.Cells, Span(start, len(s)))
	c.Data = c.Data[:start+len(s)]
	Copy(c.Data[start:], s)
}

// Slice returns a view of the rows from start up to end.
func (c *Column) Slice(start, end int) Column {
	return Column{Type: c.Type, Cells: c.Cells[start:end], Data: c.Data}
}

// Gather makes c a view of the given rows of from, in that order. It reuses c's Cells and shares from's Data.
func (c *Column) Gather(from *Column, rows []int32) {
	cells := Pick(slices.Grow(c.Cells[:0], len(rows))[:len(rows)], from.Cells, rows)
	*c = Column{Type: from.Type, Cells: cells, Data: from.Data}
}

// Pick returns in out what table has at as many indexes as fit. In a loop of their own, the cache misses overlap.
func Pick[T int32 | uint64](out, table []T, indexes []int32) []T {
	out = out[:min(len(out), len(indexes))]
	for i, index := range indexes[:len(out)] {
		*Element(out, i) = *Element(table, int(index))
	}
	return out
}

// Batches calls visit on the rows from start up to end, a batch at a time, until it returns false. A batch has room
// for width columns. The error is only ever ctx's.
func Batches(ctx context.Context, columns []Column, width, start, end int, visit func(batch []Column, from, to int) bool) error {
	batch := make([]Column, width)
	for from := start; from < end && ctx.Err() == nil; from += BatchRows {
		to := min(from+BatchRows, end)
		for i := range columns {
			if len(columns[i].Cells) > 0 {
				batch[i] = columns[i].Slice(from, to)
			}
		}
		if !visit(batch, from, to) {
			break
		}
	}
	return ctx.Err()
}
