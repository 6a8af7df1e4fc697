package partition

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// Classes sorts a table's rows by the values that something takes on them. Classes count from 0, in order of first
// appearance.
type Classes struct {
	// OfRow holds each row's class. It ends at the row that raised Failure, if any did.
	OfRow   []int32
	Failure *message.Problem
	// Values, FirstRows and Weights hold each class's values, first row and number of records.
	Values    []column.Column
	FirstRows []int32
	Weights   []uint64

	// sizes holds each class's number of rows, unless all have one, and tied the class of each of the sorted rows' Ties.
	sizes        []uint64
	hashes, tied []int32
	// matched holds the rule that each class matched under the mapping matchedBy, for another reducer count to reuse.
	matched   []int32
	matchedBy *mapping
	// unweighted is set in Classes that weighted made, and holds their hashes.
	unweighted *Classes
}

// weighted returns the same classes for rows with other weights.
func (c *Classes) weighted(ofRow []uint64) *Classes {
	weighted := *c
	weighted.Weights, weighted.unweighted = ofRow, c
	if c.Len() < len(ofRow) {
		weighted.Weights = make([]uint64, c.Len())
		for row, class := range c.OfRow {
			weighted.Weights[class] += ofRow[row]
		}
	}
	return &weighted
}

// Len returns the number of classes.
func (c *Classes) Len() int { return len(c.FirstRows) }

// Text returns the string form of a class that has one value.
func (c *Classes) Text(class int) string { return string(jvm.AppendCell(nil, &c.Values[0], class)) }

// StringHashes returns String.hashCode of each class's Text.
func (c *Classes) StringHashes() []int32 {
	if c.unweighted != nil {
		return c.unweighted.StringHashes()
	}
	if c.hashes == nil {
		c.hashes = make([]int32, c.Len())
		var text []byte
		for class := range c.hashes {
			if values := &c.Values[0]; values.Type == column.String {
				text = values.Bytes(class)
			} else {
				text = jvm.AppendCell(text[:0], values, class)
			}
			c.hashes[class] = jvm.StringHash(text)
		}
	}
	return c.hashes
}

// ErrManyValues says that there are more classes than the caller has use for.
var ErrManyValues = errors.New("too many distinct values")

// classify interns the columns that values gives for each batch of rows. limit, unless 0, bounds the classes.
func classify(ctx context.Context, in *Input, like []column.Column, limit int,
	values func(batch []column.Column, rows int) ([]column.Column, *snippet.Failure),
) (*Classes, error) {
	table, dictionary := in.Table, column.NewDictionary(like)
	c := &Classes{OfRow: make([]int32, table.Rows)}
	var sizes, weights column.Column
	err := column.Batches(ctx, table.Fields(), len(table.Plan.Fields), 0, table.Rows, func(batch []column.Column, from, to int) bool {
		columns, failure := values(batch, to-from)
		if failure != nil {
			to = from + failure.Row
			c.OfRow, c.Failure = c.OfRow[:to], failure.Problem
			if to == from {
				return false
			}
		}
		ids := c.OfRow[from:to]
		fresh := dictionary.Intern(columns, ids)
		for _, row := range fresh {
			c.FirstRows = append(c.FirstRows, int32(from)+row)
		}
		sizes.AppendZeros(len(fresh))
		for totals, i := sizes.Cells, 0; i < len(ids); i++ {
			totals[ids[i]]++
		}
		if rowWeights := table.Weights(); rowWeights == nil {
			weights = sizes
		} else {
			weights.AppendZeros(len(fresh))
			totals := weights.Cells
			for i, weight := range rowWeights[from:to] {
				totals[ids[i]] += weight
			}
		}
		return failure == nil && (limit == 0 || c.Len() <= limit)
	})
	if err == nil && limit > 0 && c.Len() > limit {
		return nil, ErrManyValues
	}
	c.Values, c.Weights, c.sizes = dictionary.Keys, weights.Cells, sizes.Cells
	return c, err
}

// ByFields classifies rows by some of the map's fields. The error is only ever ctx's.
func ByFields(ctx context.Context, in *Input, fields []int) (*Classes, error) {
	return remember(in, fmt.Sprint("fields ", fields), func() (*Classes, error) {
		picked := make([]column.Column, len(fields))
		pick := func(batch []column.Column, _ int) ([]column.Column, *snippet.Failure) {
			for i, field := range fields {
				picked[i] = batch[field]
			}
			return picked, nil
		}
		like, _ := pick(in.Table.Fields(), 0)
		return classify(ctx, in, like, 0, pick)
	})
}

// ByExpression classifies rows as a mapping by that expression would, among n reducers. Past limit classes, unless
// that is 0, it gives ErrManyValues.
func ByExpression(ctx context.Context, in *Input, shape *column.Shape, by string, n, limit int) (*Classes, error) {
	expr, problems := snippet.CompileExpr(by, scope(shape), snippet.Any)
	if len(problems) > 0 {
		return nil, problems
	}
	if len(in.Table.Fields()) < len(shape.Fields) && readsValue(shape, expr.Reads) {
		return nil, errors.New("the table holds no values")
	}
	return byValue(ctx, in, shape, by, expr, n, limit)
}

func byValue(ctx context.Context, in *Input, shape *column.Shape, by string, expr *snippet.Expr, n, limit int) (*Classes, error) {
	if !expr.ReadsCount {
		n = 0
	}
	if in.unweighted != nil {
		classes, err := byValue(ctx, in.unweighted, shape, by, expr, n, limit)
		if err != nil {
			return nil, err
		}
		return classes.weighted(in.Table.Weights()), nil
	}
	compute := func() (*Classes, error) {
		if limit == 0 && shape.KeyFields == 1 && by == shape.Fields[0].Name && in.hasDistinctKeys() {
			return rowsAsClasses(in), nil
		}
		if in.KeyNumbers != nil && !readsValue(shape, expr.Reads) {
			keys := distinctKeys(in, shape)
			// A failure is left to the walk over the rows, which says where it is.
			if classes, err := byValue(ctx, keys.Input, shape, by, expr, n, limit); err != nil || classes.Failure == nil {
				return keys.spread(classes), err
			}
		}
		evaluator := expr.NewEvaluator()
		evaluator.NumPartitions = n
		value := []column.Column{{Type: expr.Type()}}
		classes, err := classify(ctx, in, value, limit, func(batch []column.Column, rows int) (_ []column.Column, failure *snippet.Failure) {
			if value[0], failure = evaluator.Eval(in.asStrings(batch, expr.Reads), rows); evaluator.Costly() {
				// An empty failure stops at once.
				failure = &snippet.Failure{}
			}
			return value, failure
		})
		if err == nil && evaluator.Costly() {
			return byCostlyValue(ctx, in, expr, n, limit)
		}
		return classes, err
	}
	if limit > 0 {
		// A mere probe must not push out what the job's own partitioner will want again.
		return compute()
	}
	return remember(in, fmt.Sprintf("by %d %q %s", n, shape.Separator, by), compute)
}

// hasDistinctKeys reports whether the sort has shown that no two rows have one key. A program's comparator may tell equal
// keys apart, so its sort shows nothing.
func (in *Input) hasDistinctKeys() bool {
	return in.isForm() && len(in.Sorted.Rows) == in.Table.Rows && in.Census().Count == in.Table.Rows
}

// rowsAsClasses classifies rows by a key of one field, which differs in every row.
func rowsAsClasses(in *Input) *Classes {
	rows := in.Table.Rows
	c := &Classes{OfRow: make([]int32, rows), Values: []column.Column{in.Table.Key()[0].Slice(0, rows)}, Weights: in.Table.Weights()}
	for row := range c.OfRow {
		c.OfRow[row] = int32(row)
	}
	c.FirstRows = c.OfRow
	if c.Weights == nil {
		c.Weights = slices.Repeat([]uint64{1}, rows)
	}
	return c
}

// byCostlyValue evaluates once for each distinct input. A costly expression must, so that the work that it
// may do is the same whether or not the table is folded.
func byCostlyValue(ctx context.Context, in *Input, expr *snippet.Expr, n, limit int) (*Classes, error) {
	inputs, err := ByFields(ctx, in, expr.Reads)
	if err != nil {
		return nil, err
	}
	evaluator, results := expr.NewEvaluator(), column.Column{Type: expr.Type()}
	evaluator.NumPartitions = n
	value, fresh := make([]column.Column, 1), make([]column.Column, len(in.Table.Plan.Fields))
	from := 0
	return classify(ctx, in, []column.Column{results}, limit, func(_ []column.Column, rows int) ([]column.Column, *snippet.Failure) {
		ids, known := inputs.OfRow[from:from+rows], len(results.Cells)
		needed := max(known, int(slices.Max(ids))+1)
		for i, field := range expr.Reads {
			fresh[field] = inputs.Values[i].Slice(known, needed)
		}
		more, failure := evaluator.Eval(in.asStrings(fresh, expr.Reads), needed-known)
		if failure != nil {
			more = more.Slice(0, failure.Row)
			failure.Row = int(inputs.FirstRows[known+failure.Row]) - from
			ids = ids[:failure.Row]
		}
		results.Append(&more)
		value[0].Gather(&results, ids)
		from += rows
		return value, failure
	})
}
