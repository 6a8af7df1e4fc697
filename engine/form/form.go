// Package form compiles a job that is written as a form's settings to the plan that the executor runs.
package form

import (
	"fmt"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/reduce"
)

// Compile checks the code in a valid job. The plan is of no use if there are problems.
func Compile(j *job.Job) (plan.Plan, message.Problems) {
	p := plan.Plan{Shape: shapeOf(j.Map), GroupKeys: len(j.GroupOrder()), Reducers: j.Reducers, Combine: j.Combine}
	p.Shape.Separator = j.FieldSeparator()
	// A key of one String is a Text, which compares its UTF-8 bytes. A bean compares its fields as Strings.
	isBean := len(j.Map.Key) > 1
	for _, by := range j.SortOrder() {
		p.Sort = append(p.Sort, order.Key{Column: j.Map.Index(by.Field), Descending: by.Descending, UTF16: isBean})
	}
	p.Reduce = reducerOf(j, &p)

	var inMap, inPartitioner message.Problems
	p.Map, inMap = compileMap(j.Input.Fields, j.Map)
	if j.Scale.Weight != "" && len(inMap) == 0 {
		weight := []job.Field{{Name: "weight", Type: column.Long, Expr: j.Scale.Weight}}
		p.Weigher, inMap = compileMap(j.Input.Fields, job.Map{Each: j.Map.Each, Where: j.Map.Where, Key: weight})
		inMap = inMap.At("scale.weight")
	}
	p.Partitioner, inPartitioner = partition.Compile(&partition.Spec{Partition: j.Partition, Shape: p.Shape, Sort: p.Sort})
	return p, slices.Concat(inMap, inPartitioner)
}

func shapeOf(m job.Map) column.Shape {
	shape := column.Shape{KeyFields: len(m.Key), KeyClass: job.Writable(m.Key, "bean"), ValueClass: job.Writable(m.Value, "bean")}
	for i, field := range m.Fields() {
		shape.Fields = append(shape.Fields, column.Field{Name: field.Name, Type: field.Type, Path: m.Path(i)})
	}
	return shape
}

func reducerOf(j *job.Job, p *plan.Plan) reduce.Plan {
	reducer := reduce.Plan{Separator: j.Separator()}
	if j.Reducers == 0 || j.ReduceKind() != job.Aggregate {
		all := column.Indexes(len(p.Shape.Fields))
		reducer.KeyFields, reducer.ValueFields = all[:p.Shape.KeyFields], all[p.Shape.KeyFields:]
		if j.Reducers > 0 {
			reducer.First = j.Reduce.Count
		}
		return reducer
	}
	reducer.KeyFields, reducer.Aggregating = p.GroupFields(), true
	for i, a := range j.Reduce.Columns {
		path := fmt.Sprintf("reduce.columns[%d]", i)
		reducer.Aggregates = append(reducer.Aggregates, reduce.Aggregate{Op: a.Op, Field: j.Map.Index(a.Field), Path: path})
	}
	return reducer
}
