package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/link"
	"shuffleboard/engine/message"
	"shuffleboard/engine/source"
)

const (
	// standardInput is the argument that stands for it, and standardInputName what a job sees as its file.
	standardInput     = "-"
	standardInputName = "stdin"
	// maxPlayground bounds what a saved playground may unpack to, in bytes.
	maxPlayground = 8 << 30
)

// jobArguments is how every command names a job and its data.
type jobArguments struct {
	Job      string   `arg:"" help:"${job}"`
	Input    []string `arg:"" optional:"" help:"${inputs}"`
	Reducers *int     `placeholder:"N" help:"${reducers}"`
	programFlags
	// afterDashes is what follows "--", or nil. It is a program's arguments, or more inputs of a form's job.
	afterDashes []string
}

// load reads the job, and finds its input. From then on t shows problems at their place in the job file.
func (a *jobArguments) load(t *terminal) (link.Playground, error) {
	if n := job.Or(a.Reducers, 0); n < 0 || n > job.MaxReducers {
		return link.Playground{}, wrongCall{problem(reducersRange.With(job.MaxReducers))}
	}
	if err := a.check(); err != nil {
		return link.Playground{}, err
	}
	paths := append([]string{a.Job}, a.Input...)
	if first := slices.Index(paths, standardInput); first >= 0 && slices.Contains(paths[first+1:], standardInput) {
		return link.Playground{}, wrongCall{problem(standardInputTwice.With())}
	}
	kept := newSpool()
	p, err := a.openJob(t, opener{kept, screenJob})
	if err != nil {
		return p, err
	}
	for i := range p.Files {
		p.Files[i].Spool = kept
	}
	open := opener{kept, screenData(p.Job.Input)}.openAll
	switch program := p.Job.Program; {
	case program != nil:
		a.steer(program)
		t.jobFile.program, open = program, opener{kept, screenProgramData}.openData
	case a.given():
		return p, wrongCall{problem(onlyForPrograms.With())}
	default:
		p.Job.Reducers, a.Input = job.Or(a.Reducers, p.Job.Reducers), append(a.Input, a.afterDashes...)
	}
	if len(a.Input) > 0 {
		p.Job.Input = p.Job.Input.Chosen() // what a link guessed from its own data says nothing about this data
		p.Files, err = open(a.Input)
	}
	return p, err
}

func (a *jobArguments) openJob(t *terminal, o opener) (link.Playground, error) {
	if _, err := os.Stat(a.Job); err != nil && link.Is(a.Job) {
		return link.Decode(a.Job)
	}
	if isFolder(a.Job) {
		j, err := a.readSourceFolder(t, o)
		return link.Playground{Job: j}, err
	}
	f, err := o.open(a.Job)
	if err != nil {
		return link.Playground{}, err
	}
	if source.Holds(f) {
		j, err := a.readSourceFiles(f, o)
		return link.Playground{Job: j}, err
	}
	p, err := link.Open(f, maxPlayground)
	if refusal, ok := errors.AsType[*message.Problem](err); ok {
		refused := message.InFile(a.Job, refusal.Text)
		if slices.ContainsFunc(a.Input, func(path string) bool { return strings.HasSuffix(path, ".json") }) {
			refused.Hint = jobComesFirst.With()
		}
		return p, refused
	}
	t.jobFile = jobFile{path: a.Job, file: f, parsed: err == nil}
	return p, err
}

// run runs the job. Its failure is in the result.
func run(ctx context.Context, p link.Playground, t *terminal) (*engine.Result, error) {
	if p.Job.Program != nil {
		expectRecording(ctx, p.Files)
	}
	meter := t.newMeter()
	defer meter.clear()
	result, err := engine.NewSession(engine.Options{Progress: meter.show, MaxMemory: memoryLimit()}).Run(ctx, p.Job, p.Files)
	if err != nil {
		return nil, err
	}
	for i, failure := range result.Summary.Problems {
		if failure.Text.Code == "map-memory-limit" {
			result.Summary.Problems[i] = outOfMemory(memoryLimit()) // The engine's own words are for a browser.
		}
	}
	return result, nil
}
