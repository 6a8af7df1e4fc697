package view

import (
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/shuffle"
)

const listedValues = 8

// valueLister returns the first values that a reduce call receives.
type valueLister func(group shuffle.Partition) ([]string, error)

// newValueLister lists what is not the same throughout a group: the value, and the key fields past groupFields.
// It returns nil if there is no such field.
func (r computed) newValueLister(groupFields []int) valueLister {
	var fields []int
	for field := range r.Shape.Fields {
		if !slices.Contains(groupFields, field) {
			fields = append(fields, field)
		}
	}

	switch {
	case len(fields) == 0:
		return nil
	case r.Combine:
		return r.combinedValues
	}
	return func(group shuffle.Partition) (values []string, _ error) {
		for _, entry := range group {
			wanted := min(r.Table.Weight(entry.Row()), int64(listedValues-len(values)))
			found, err := r.Table.ScanRow(entry.Row(), wanted, func(records []column.Column, row int) {
				values = append(values, tuple(Cells(pick(records, fields), row)))
			})
			if err != nil || found < wanted || len(values) == listedValues {
				return values, err
			}
		}
		return values, nil
	}
}

// listOf shows the first of so many values.
func listOf(first []string, total int64) string {
	if int64(len(first)) < total {
		first = append(first, "…")
	}
	return message.Clip("[" + strings.Join(first, ", ") + "]")
}

func tuple(cells []string) string {
	if len(cells) == 1 {
		return cells[0]
	}
	return "(" + strings.Join(cells, " ") + ")"
}

func (r computed) combinedValues(group shuffle.Partition) (values []string, _ error) {
	reducer := r.NewReducer()
	for start, end := 0, 0; start < len(group) && len(values) < listedValues; start = end {
		end = group.RunEnd(start, r.Table)
		values = append(values, tuple(r.lineRow(reducer, group[start:end]).Cells[len(reducer.KeyFields):]))
	}
	return values, nil
}
