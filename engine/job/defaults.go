package job

import (
	"cmp"
	"fmt"
	"slices"

	"shuffleboard/engine/column"
)

// Or returns a setting's value, or fallback where it is omitted.
func Or[T any](setting *T, fallback T) T {
	if setting == nil {
		return fallback
	}
	return *setting
}

// Source returns the field's expression: Expr, or else the variable of the field's name.
func (f Field) Source() string { return cmp.Or(f.Expr, f.Name) }

// Fields returns the key's fields and then the value's. A record's columns come in this order.
func (m Map) Fields() []Field { return slices.Concat(m.Key, m.Value) }

// Path returns the path in the job of one of the Fields.
func (m Map) Path(field int) string {
	if field < len(m.Key) {
		return fmt.Sprintf("map.key[%d]", field)
	}
	return fmt.Sprintf("map.value[%d]", field-len(m.Key))
}

// Index returns a field's place in Fields, or -1.
func (m Map) Index(name string) int {
	return slices.IndexFunc(m.Fields(), func(f Field) bool { return f.Name == name })
}

// Variables returns what the map's expressions see of a line that has those fields.
func Variables(fields []InputField) (variables []Field) {
	for _, field := range fields {
		variables = append(variables, Field{Name: field.Name, Type: field.Type})
	}
	return append(variables, Field{Name: "line", Type: column.String}, Field{Name: "file", Type: column.String})
}

// Writable names the Hadoop class that holds fields; it is bean for more than one.
func Writable(fields []Field, bean string) string {
	switch {
	case len(fields) == 0:
		return "NullWritable"
	case len(fields) > 1:
		return bean
	case fields[0].Type == column.Int:
		return "IntWritable"
	case fields[0].Type == column.Long:
		return "LongWritable"
	case fields[0].Type == column.Double:
		return "DoubleWritable"
	default:
		return "Text"
	}
}

// PartitionKind returns the partitioner in force.
func (j *Job) PartitionKind() PartitionKind { return cmp.Or(j.Partition.Kind, Hash) }

// ReduceKind returns the reducer in force.
func (j *Job) ReduceKind() ReduceKind { return cmp.Or(j.Reduce.Kind, All) }

// SortOrder returns the sort in force.
func (j *Job) SortOrder() []Order {
	if len(j.Sort) > 0 {
		return j.Sort
	}
	order := make([]Order, len(j.Map.Key))
	for i, field := range j.Map.Key {
		order[i].Field = field.Name
	}
	return order
}

// GroupOrder returns the leading part of SortOrder that decides which records share a reduce call.
func (j *Job) GroupOrder() []Order {
	order := j.SortOrder()
	if len(j.Group) > 0 {
		return order[:min(len(j.Group), len(order))]
	}
	return order
}

// Separator returns what stands between a key and its value in a part file.
func (j *Job) Separator() string { return Or(j.Output.Separator, "\t") }

// FieldSeparator returns what joins the fields within a key or a value.
func (j *Job) FieldSeparator() string { return Or(j.Output.FieldSeparator, "\t") }

// SplitFields returns, for each value of a split point, the place in the key of the field that it stands for: the
// key's fields in order or, if the point has only as many values as the sort has fields, the sort's. It returns nil
// for a point of any other length.
func (j *Job) SplitFields(point SplitPoint) []int {
	key := j.Map.Key
	if len(point) == 0 || len(point) != len(key) && len(point) != len(j.Sort) {
		return nil
	}
	if len(point) == len(key) {
		return column.Indexes(len(key))
	}
	indexes := make([]int, len(point))
	places := make(map[string]int, len(key))
	for i, field := range key {
		places[field.Name] = i + 1
	}
	for i, order := range j.Sort {
		indexes[i] = places[order.Field] - 1
	}
	return indexes
}
