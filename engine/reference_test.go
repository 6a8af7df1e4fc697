package engine_test

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf16"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
)

// The reference shuffles and reduces as JOB-FORMAT describes, a record at a time, with no thought for speed.

type record struct {
	// fields holds a string, an int64 or a float64 for each of the map's fields.
	fields          []any
	task, partition int
}

func valuesOf(columns []column.Column, row int) []any {
	var values []any
	for _, c := range columns {
		switch c.Type {
		case column.String:
			values = append(values, string(c.Bytes(row)))
		case column.Double:
			values = append(values, c.Float(row))
		default:
			values = append(values, c.Int(row))
		}
	}
	return values
}

func compareValues(a, b any, asText bool) int {
	switch x := a.(type) {
	case string:
		if asText {
			return strings.Compare(x, b.(string))
		}
		return slices.Compare(utf16.Encode([]rune(x)), utf16.Encode([]rune(b.(string))))
	case float64:
		y := b.(float64)
		if math.IsNaN(x) || math.IsNaN(y) {
			return -cmp.Compare(x, y)
		}
		return cmp.Or(cmp.Compare(x, y), cmp.Compare(math.Copysign(1, x), math.Copysign(1, y)))
	default:
		return cmp.Compare(a.(int64), b.(int64))
	}
}

func joined(values []any, separator string) string {
	var texts []string
	for _, value := range values {
		if f, ok := value.(float64); ok {
			value = string(jvm.AppendFloat(nil, f, 64))
		}
		texts = append(texts, fmt.Sprint(value))
	}
	return strings.Join(texts, separator)
}

type reference struct {
	*job.Job
	overflowed bool
}

func (r *reference) compare(by []job.Order) func(a, b record) int {
	return func(a, b record) int {
		for _, order := range by {
			field := r.Map.Index(order.Field)
			if c := compareValues(a.fields[field], b.fields[field], len(r.Map.Key) == 1); c != 0 && order.Descending {
				return -c
			} else if c != 0 {
				return c
			}
		}
		return 0
	}
}

func runs(records []record, compare func(a, b record) int) (groups [][]record) {
	for i, record := range records {
		if i == 0 || compare(records[i-1], record) != 0 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], record)
	}
	return groups
}

func exactTotal(values []any) (total *big.Rat, rounded float64) {
	total = new(big.Rat)
	for _, value := range values {
		if n, ok := value.(int64); ok {
			total.Add(total, new(big.Rat).SetInt64(n))
		} else if f := value.(float64); math.IsNaN(f) || math.IsInf(f, 0) {
			rounded += f
		} else {
			total.Add(total, new(big.Rat).SetFloat64(f))
		}
	}
	if rounded == 0 {
		rounded, _ = total.Float64()
	}
	return total, rounded
}

func (r *reference) aggregate(a job.Aggregation, group []record) any {
	if a.Op == column.Count {
		return int64(len(group))
	}
	field := r.Map.Index(a.Field)
	var values []any
	for _, record := range group {
		values = append(values, record.fields[field])
	}
	slices.SortFunc(values, func(a, b any) int { return compareValues(a, b, false) })
	switch a.Op {
	case column.Min:
		return values[0]
	case column.Max:
		return values[len(values)-1]
	case column.List:
		return joined(values, ",")
	case column.Distinct:
		return int64(len(slices.CompactFunc(values, func(a, b any) bool { return compareValues(a, b, false) == 0 })))
	}
	total, rounded := exactTotal(values)
	t := r.Map.Fields()[field].Type
	switch {
	case a.Op == column.Avg:
		return rounded / float64(len(values))
	case t == column.Double:
		return rounded
	}
	n := total.Num().Int64()
	r.overflowed = r.overflowed || !total.Num().IsInt64() || t == column.Int && n != int64(int32(n))
	return n
}

func (r *reference) aggregates(group []record) (values []any) {
	for _, a := range r.Reduce.Columns {
		values = append(values, r.aggregate(a, group))
	}
	return values
}

func (r *reference) line(key, value []any) string {
	if len(value) == 0 {
		return joined(key, r.FieldSeparator()) + "\n"
	}
	return joined(key, r.FieldSeparator()) + r.Separator() + joined(value, r.FieldSeparator()) + "\n"
}

// reduce returns a partition's part file, and its numbers of reduce input records, groups and output records.
func (r *reference) reduce(records []record) (part string, counts [3]int64) {
	keyFields, bySort := len(r.Map.Key), r.compare(r.SortOrder())
	slices.SortStableFunc(records, bySort)
	if r.Combine {
		combining := runs(records, func(a, b record) int { return cmp.Or(bySort(a, b), a.task-b.task) })
		records = nil
		for _, run := range combining {
			records = append(records, record{fields: slices.Concat(run[0].fields[:keyFields], r.aggregates(run))})
		}
	}
	groups := runs(records, r.compare(r.GroupOrder()))
	var lines []string
	for _, group := range groups {
		if r.ReduceKind() == job.Aggregate {
			var key []any
			for i, field := range r.Map.Key {
				if slices.ContainsFunc(r.GroupOrder(), func(o job.Order) bool { return o.Field == field.Name }) {
					key = append(key, group[0].fields[i])
				}
			}
			lines = append(lines, r.line(key, r.aggregates(group)))
			continue
		}
		if r.ReduceKind() == job.First {
			group = group[:min(len(group), r.Reduce.Count)]
		}
		for _, record := range group {
			lines = append(lines, r.line(record.fields[:keyFields], record.fields[keyFields:]))
		}
	}
	return strings.Join(lines, ""), [3]int64{int64(len(records)), int64(len(groups)), int64(len(lines))}
}
