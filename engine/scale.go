package engine

import (
	"context"

	"shuffleboard/engine/job"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
)

// Scaled returns the result as advice should see it: with each record counting for as many as the job's scale says.
// It is the result itself if there is no scale, or the job failed.
func (r *Result) Scaled() *Result {
	if r.scaled == nil {
		return r
	}
	scaled := *r
	scaled.Result, scaled.scaled = r.scaled, nil
	return &scaled
}

// scale applies the scale of a job that has succeeded. The weights come from a second pass over the input, whose map
// emits nothing else, so that the job's own records and counters stay as they are.
func (s *Session) scale(ctx context.Context, r *Result) error {
	var weights []uint64
	if r.Weigher != nil {
		weighing := r.WeightPlan(r.Summary.Input.Settings, s.options.MaxMemory)
		table, err := s.weights.get([]any{weighing, s.layout.value.Files}, func() (*mapper.Table, error) {
			return mapper.Run(ctx, *weighing, s.decoded.value, s.layout.value, mapper.Options{Helpers: mapper.Goroutines(0)})
		})
		if err != nil {
			return err
		}
		if table.Failure != nil {
			return message.Problems{table.Failure.At("scale.weight")}
		}
		weights = table.Key()[0].Cells[:table.Rows]
	}
	var err error
	r.scaled, err = r.Scale(weights, job.Or(r.Job.Scale.Sample, 1))
	return err
}
