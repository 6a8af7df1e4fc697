package editor

import (
	"slices"
	"strings"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Note is what the editor shows beside a line.
type Note struct {
	Tone Tone
	// Reason explains the tone, and Count tells how often the line ran.
	Reason, Count string
}

// Tone is why a line stands out. It is also a CSS class.
type Tone string

// The tones, of which a later one outweighs an earlier.
const (
	Traced   Tone = "traced"
	Doubtful Tone = "doubtful"
	Faulty   Tone = "faulty"
)

// remark is a Note at a place.
type remark struct {
	Note
	at message.Source
}

// remarks is all that the last run says about a program's lines, the weightiest last.
type remarks struct {
	all []remark
	// ran is the source that the run had, and stale is set if it has been edited since.
	ran   []job.SourceFile
	stale bool
}

func remarksOf(s *store.Store) (r remarks) {
	result := s.Current()
	if result == nil || result.Playground.Job.Program == nil {
		return r
	}
	r.stale = s.Stale()
	add := func(at *message.Source, note Note) {
		if at != nil {
			r.all = append(r.all, remark{note, *at})
		}
	}
	if !result.Outdated {
		r.ran = result.Playground.Job.Program.Files
	}
	if result.Program != nil && !result.Outdated {
		for _, calls := range result.Program.Calls {
			add(&calls.Source, Note{Count: countOf(calls)})
		}
		if trace := s.Trace(); trace != nil && trace.Way != nil {
			for _, step := range trace.Way.Steps {
				add(step.Source, Note{Tone: Traced})
			}
		}
	}
	for _, finding := range result.Findings {
		if finding.Severity != report.Info {
			add(finding.Source, Note{Tone: Doubtful, Reason: finding.Title.In(ui.Language())})
		}
	}
	for _, problem := range result.Problems {
		add(problem.Source, Note{Tone: Faulty, Reason: problem.Text.In(ui.Language())})
	}
	return r
}

func countOf(calls report.Calls) string {
	if calls.Writes {
		return ui.T(recordCount, calls.Count)
	}
	return ui.T(callCount, calls.Count)
}

// toneOf returns the tone of a file's tab.
func (r remarks) toneOf(name string) (tone Tone) {
	for _, one := range r.all {
		if one.at.File == name && one.Tone != "" && one.Tone != Traced {
			tone = one.Tone
		}
	}
	return tone
}

// about returns a file's notes, and the places of its problems. While the next run is awaited the notes stay, so that they do
// not blink at each key, unless lines have come or gone.
func (r remarks) about(file job.SourceFile) (notes map[int]Note, marks []message.Source) {
	if r.stale && !slices.ContainsFunc(r.ran, func(then job.SourceFile) bool {
		return then.Name == file.Name && strings.Count(then.Text, "\n") == strings.Count(file.Text, "\n")
	}) {
		return nil, nil
	}
	notes = map[int]Note{}
	for _, one := range r.all {
		if one.at.File != file.Name {
			continue
		}
		note := notes[one.at.Line]
		switch {
		case one.Tone != "":
			note.Tone, note.Reason = one.Tone, one.Reason
		case note.Count != "":
			note.Count += ", " + one.Count
		default:
			note.Count = one.Count
		}
		notes[one.at.Line] = note
		if one.Tone == Faulty && !r.stale {
			marks = append(marks, one.at)
		}
	}
	return notes, marks
}
