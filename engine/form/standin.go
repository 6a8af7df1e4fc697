package form

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/plan"
)

// Fields returns some fields of a shape as a form would declare them.
func Fields(fields []column.Field) []job.Field {
	var declared []job.Field
	for _, field := range fields {
		declared = append(declared, job.Field{Name: field.Name, Type: field.Type})
	}
	return declared
}

// StandIn returns the form that is nearest to one of a program's jobs, with that partitioner. It cannot be run. It lets
// what checks or advises on a form's partitioner do the same for a program's.
func StandIn(p *plan.Plan, setting job.Partition) *job.Job {
	j := &job.Job{
		Map:       job.Map{Key: Fields(p.Shape.Key()), Value: Fields(p.Shape.Value())},
		Partition: setting, Reducers: p.Reducers, Combine: p.Combine,
		// A program's reducer may do anything with a group, so it is taken to need each one whole.
		Reduce: job.Reduce{Kind: job.Aggregate, Columns: []job.Aggregation{{Op: column.Count}}},
	}
	for i, key := range p.Sort {
		name := p.Shape.Fields[key.Column].Name
		j.Sort = append(j.Sort, job.Order{Field: name, Descending: key.Descending})
		if i < p.GroupKeys && p.GroupKeys < len(p.Sort) {
			j.Group = append(j.Group, name)
		}
	}
	return j
}

// CompileOverride checks and compiles a form's partitioner for one of a program's jobs.
func CompileOverride(p *plan.Plan, setting job.Partition) (partition.Partitioner, message.Problems) {
	if setting.Kind == job.TotalOrder && len(p.Sort) == 0 {
		return nil, message.Problems{{Text: orderUnknown.With(), Field: "partition.kind"}}
	}
	if problems := StandIn(p, setting).ValidateOnly("partition"); len(problems) > 0 {
		return nil, problems
	}
	return partition.Compile(&partition.Spec{Partition: setting, Shape: p.Shape, Sort: p.Sort})
}
