package partition

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/mapper"
)

// distinct stands in for an Input whose keys repeat. It has the first row of each key, which weighs as all of them do.
type distinct struct {
	*Input
	// firstRows holds the row that each of its own was taken from, and ofRow the one that stands in for each of those.
	firstRows, ofRow []int32
}

// distinctKeys takes an Input that has KeyNumbers, and rows that weigh one each.
func distinctKeys(in *Input, shape *column.Shape) distinct {
	d := distinct{ofRow: make([]int32, in.Table.Rows)}
	// places holds the row of each number's key, plus one.
	places := make([]int32, slices.Max(in.KeyNumbers)+1)
	var weights []uint64
	for row, number := range in.KeyNumbers {
		if places[number] == 0 {
			d.firstRows, weights = append(d.firstRows, int32(row)), append(weights, 0)
			places[number] = int32(len(weights))
		}
		d.ofRow[row] = places[number] - 1
		weights[places[number]-1]++
	}
	columns := column.Like(in.Table.Fields())
	for i := range columns {
		columns[i].Gather(&in.Table.Fields()[i], d.firstRows)
	}
	d.Input = &Input{Table: mapper.Join(shape, columns, []int{len(weights)}).Weighted(weights)}
	return d
}

// spread turns classes of the distinct keys into those of all the rows. It passes on nil.
func (d distinct) spread(c *Classes) *Classes {
	if c == nil {
		return nil
	}
	return &Classes{
		OfRow: column.Pick(d.ofRow, c.OfRow, d.ofRow), FirstRows: column.Pick(c.FirstRows, d.firstRows, c.FirstRows),
		Values: c.Values, Weights: c.Weights, sizes: c.Weights,
	}
}
