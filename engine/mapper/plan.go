// Package mapper runs a job's map, and joins what it emits into one table.
//
// Each file is one map task. A large file is cut into splits, which workers map at the same time. Their output is
// joined in input order, so no result depends on the number of workers.
package mapper

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// Program is a job's map, compiled. It is immutable.
type Program interface {
	// Source returns a text from which another worker can compile the same Program.
	Source() string
	// IsConstant reports whether a field has the same value in every record.
	IsConstant(field int) bool
	NewRunner() Runner
}

// Runner runs a Program on one batch of input after another, on one goroutine.
type Runner interface {
	// Wanted marks the input's columns that the map reads.
	Wanted() []bool
	// Run hands emit every record up to the batch's first failure, which it returns as a *RowFailure.
	Run(batch *input.Batch, emit Sink) error
	// Costly reports whether a record has taken more than its own allowance of work. From then on, whether a record
	// passes depends on the records before it.
	Costly() bool
	// Refund gives back what costly records have taken, before they are mapped again.
	Refund()
}

// Sink takes some records, which are valid only during the call. origins has the row of the batch that each came from.
type Sink func(records []column.Column, origins []int32) error

// RowFailure is a failure at a row of an input batch.
type RowFailure struct {
	*message.Problem
	Row int
}

// Plan is all that decides the map's output, besides the files. It is sent to other workers as JSON, without its
// Program, which they compile again from Source.
type Plan struct {
	// Input has every guess written out.
	Input   input.Settings
	Program Program `json:"-"`
	Source  string
	// Fields has the key's fields, which number KeyFields, and then the value's.
	Fields    []column.Field
	KeyFields int
	// Fold keeps one row for each key in a file, with Partials in place of its records' values.
	Fold     bool
	Partials []Partial
	// MaxVolume is how many bytes of records the map may emit. Run sets it.
	MaxVolume int64
	// MaxMemory bounds the table and what later stages need for its rows; 0 means no bound.
	MaxMemory int64
}

// Partial is an aggregate that is kept up while mapping: the Sum, Min or Max of a number.
type Partial struct {
	Op column.Op
	// Field indexes the plan's Fields.
	Field int
	// Part counts from 0 the SumParts that a sum of doubles has, which follow one another.
	Part int
}

// SumParts is how many doubles hold a sum of doubles exactly. Each totals what rounding lost from the one before.
const SumParts = 3

// The volume of a record is eight bytes for each field, plus its text. A map may emit baseVolume, and volumePerByte more
// for each byte of input. Folded records are not kept and only cost time, so they are allowed more.
const (
	baseVolume         = 256 << 20
	volumePerByte      = 16
	foldedVolumeFactor = 2
)

// allowance returns the volume that so much input adds to baseVolume.
func (p *Plan) allowance(inputBytes int64) int64 {
	if p.Fold {
		inputBytes *= foldedVolumeFactor
	}
	return volumePerByte * inputBytes
}

// foldedLimit returns how many bytes of folded rows are worth keeping for so much input. Past that, plain
// records take less memory, because the room that they need can be reserved in advance.
func foldedLimit(inputBytes int64) int64 { return baseVolume/2 + volumePerByte/4*inputBytes }
