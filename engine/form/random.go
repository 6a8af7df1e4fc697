package form

import (
	"slices"

	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// expressions lists those that the map has.
func (p *mapProgram) expressions() []*expression {
	return slices.DeleteFunc(append([]*expression{p.each, p.where}, p.fields...), func(e *expression) bool { return e == nil })
}

func (p *mapProgram) draws() bool {
	return slices.ContainsFunc(p.expressions(), func(e *expression) bool { return e.Draws })
}

// Notes returns the remarks on the map that a run's summary shows.
func (p *mapProgram) Notes() []message.Text {
	if p.draws() {
		return []message.Text{snippet.RandomNote.With()}
	}
	return nil
}

// seeder gives each record a seed of its own, for one expression's random numbers. The seed follows from the record's
// place in the input alone, so every worker finds the same, and so does a trace that maps the record again.
type seeder struct {
	seeds []int64
	// So many records have come from the row line of the batch with that number.
	batch   int
	line    int32
	records int64
}

// seedsFor returns the seeds of the next records. origins has the row of the input batch that each comes from.
func (s *seeder) seedsFor(p *pipeline, e *expression, origins []int32) []int64 {
	s.seeds = s.seeds[:0]
	if len(origins) == 0 {
		return nil
	}
	file := p.batch.Columns[len(p.batch.Columns)-1].Bytes(0)
	seed := vm.Derive(int64(jvm.StringHash(e.path)), int64(jvm.StringHash(vm.View(file))))
	for _, origin := range origins {
		if s.batch != p.batches || s.line != origin {
			s.batch, s.line, s.records = p.batches, origin, 0
		}
		s.records++
		s.seeds = append(s.seeds, vm.Derive(vm.Derive(seed, p.batch.Offset(int(origin))), s.records))
	}
	return s.seeds
}
