// Package program runs a user's whole Java program as Hadoop's local runner would.
//
// Its main method really runs, on a private file system (package disk) and against Hadoop's API (package hadoop). The jobs that
// it submits keep their records in a collect.Recorder, from which the engine's views read them.
package program

import (
	"context"
	"errors"
	"io"
	"math"
	"slices"

	"shuffleboard/engine/hadoop/collect"
	"shuffleboard/engine/input"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/program/disk"
	"shuffleboard/engine/report"
)

// A program may write so many bytes of files, and so many more for each byte of its data.
const (
	writtenBytes        = 256 << 20
	writtenBytesPerByte = 32
	// Its objects may likewise take so much memory.
	heapBytes        = 512 << 20
	heapBytesPerByte = 32
)

// Options tunes a run.
type Options struct {
	// MaxMemory bounds the program's objects, its files and its jobs' records, each in bytes. 0 leaves only the bounds that
	// follow from the size of the data.
	MaxMemory int64
	Experiment
	// Progress, if set, is told now and then how far a stage of the running job is.
	Progress func(report.Progress)
	// Earlier is the Mapped of a run of the same code on the same data, for as many jobs as are known to get the same input.
	Earlier []*Mapped
}

// Outcome is a finished or failed run.
type Outcome struct {
	// Problems is empty if every job succeeded and nothing was thrown out of main.
	Problems message.Problems
	Report   report.Program
	Jobs     []*plan.Recording
	// Stdout is all that the program wrote to System.out.
	Stdout []byte
	// Output is the output folder of the last job, as it stands at the end.
	Output disk.Folder
	// Notes is what the run saw that may be evidence for a finding.
	Notes Notes
	// Steps is how much work the run took.
	Steps int
	// Mapped holds, for each job, the map output that a later run may reuse, or nil.
	Mapped []*Mapped

	disk    *disk.Disk
	folders map[int]disk.Folder
}

// OutputOf returns the files in the output folder of the job with that number, as they stand at the end.
func (o *Outcome) OutputOf(number int) []disk.File { return o.folders[number].Files() }

// Open reads a file as the program left it.
func (o *Outcome) Open(path string) (*io.SectionReader, error) {
	if o.disk == nil {
		return nil, errors.New("the program did not run")
	}
	return o.disk.Peek(path)
}

// Run runs compiled code on the data, with the arguments, seed, bindings and overrides of p. The error is only ever ctx's.
func (c *Compiled) Run(ctx context.Context, p *job.Program, data []input.File, options Options) (*Outcome, error) {
	var hindsight disk.Hindsight
	for {
		r := c.newRun(ctx, p, data, hindsight, options)
		fault := r.m.Try(func() { c.callMain(r.m, p.Arguments()) })
		r.disk.StopReading()
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case fault != nil && errors.Is(fault.Stopped, disk.ErrRebind), r.disk.Overlooked():
			hindsight = r.disk.Hindsight()
		case r.settleMapped() && (options.Earlier == nil || r.failure == nil && (fault == nil || fault.Exited())):
			return r.finish(fault), nil
		default:
			// Mapping again also gives a failure its record and its stack.
			options.Earlier = nil
		}
	}
}

// run is the state of one run.
type run struct {
	*collect.Recorder
	*Compiled
	watch
	settings *job.Program
	m        *vm.Machine
	disk     *disk.Disk
	console  console
	budget   budget
	tasks    int
	// lackedInput is set once a job that reads files has been given no path.
	lackedInput bool
	// driverCalls is how many of the user's calls were under way when the job at hand was submitted.
	driverCalls int
	// outputs holds the output paths of the jobs under way, and output is the folder of the last job that had one.
	outputs []string
	output  disk.Folder
	// folders holds the output folder of each job that has ended, by its number.
	folders map[int]disk.Folder
	// taskFailure is that of the job at hand, and failure that of the first job that failed.
	taskFailure, failure *message.Problem

	// earlier is what the run reuses, and mapped what it leaves for the next. mustMap is set if the reuse has gone wrong.
	earlier, mapped []*Mapped
	mustMap         bool
	mapping         mapping
	fileChanges     int
	// askedReducers is set once the driver has had an overridden number of reducers in its hands.
	askedReducers bool
}

func (c *Compiled) newRun(ctx context.Context, p *job.Program, data []input.File, hindsight disk.Hindsight, options Options) *run {
	var size int64
	for _, file := range data {
		size += file.Size
	}
	bound := func(bytes int64) int64 {
		if options.MaxMemory > 0 {
			return min(bytes, options.MaxMemory)
		}
		return bytes
	}
	r := &run{Compiled: c, settings: p, earlier: slices.Clone(options.Earlier), folders: map[int]disk.Folder{}, m: c.NewMachine()}
	m := r.m
	r.experiment = options.Experiment
	r.disk = disk.New(disk.Options{
		Data: data, Bindings: p.Bindings, Hindsight: hindsight, MaxBytes: bound(writtenBytes + writtenBytesPerByte*size),
		Stop: r.stop, Read: r.budget.read,
	})
	r.Recorder = collect.NewRecorder(ctx, m, collect.Options{
		Overrides: p, MaxMemory: options.MaxMemory, Variation: options.Variation, Locate: r.locate, Body: c.body, Code: c.code, Progress: options.Progress,
		Open: r.disk.Peek, Resolve: disk.Normal, Earned: &r.budget.task.recordBytes,
		Earlier: func(job int) *collect.MapOutput {
			if earlier := r.earlierFor(job); earlier != nil {
				return earlier.output
			}
			return nil
		},
	})
	r.console = console{speaker: r.speaker, stop: r.stop}
	r.Owner, m.Host, m.MaxMemory = r, r.Recorder, int(bound(heapBytes+heapBytesPerByte*size))
	m.World = vm.World{Stdout: stream{&r.console, false}, Stderr: stream{&r.console, true}, Seed: p.Seed, Files: watchedFiles{r.disk, &r.fileChanges}}

	// The machine only keeps the clock. The run's own budget sets the limits.
	m.Budget = vm.Budget{Reserve: math.MaxInt / 2, Cap: math.MaxInt / 2}
	m.Begin(0)
	r.budget.begin(0)
	m.Poll = func() error {
		if problem := r.budget.check(m.Excess()); problem != nil {
			return problem
		}
		return ctx.Err()
	}
	return r
}

// stop ends the run in a way that no Java handler sees.
func (r *run) stop(why error) { r.m.Stop(why) }

func (r *run) speaker() (piece report.Printed) {
	piece.Job, piece.Stage, piece.Task = r.Task()
	return piece
}

// finish makes the outcome of a run whose main has ended, by a fault or by returning.
func (r *run) finish(fault *vm.Fault) *Outcome {
	var ended *message.Problem
	if fault != nil && !fault.Exited() || fault != nil && len(r.outputs) > 0 {
		ended = r.problemOf(fault)
	}
	problems := r.Close(ended)
	if len(problems) == 0 {
		problems = message.ProblemsOf(r.disk.Unsettled())
	}
	if len(problems) == 0 && (r.lackedInput || len(r.Jobs) == 0 && r.m.World.ExitStatus != 0) {
		problems = message.ProblemsOf(r.disk.Sought())
	}
	if len(problems) == 0 && r.failure != nil {
		problems = message.Problems{r.failure}
	}
	// A failed job is the cause of whatever its driver throws afterwards, but not of a refusal.
	if ended != nil && (len(problems) == 0 || problems[0] == r.failure && fault.Exception.IsNull() && !fault.Exited()) {
		problems = append(problems, ended)
	}
	r.console.endPiece()
	return &Outcome{
		Problems: problems, Jobs: r.Jobs, Stdout: r.console.stdout.Bytes(), Output: r.output, Notes: r.notes, Steps: r.m.Excess(), Mapped: r.mapped,
		disk: r.disk, folders: r.folders,
		Report: report.Program{
			Main: r.main, Printed: r.console.pieces, PrintedCut: r.console.cut,
			Files: r.disk.Written(), Deleted: r.disk.Deleted(), Bindings: r.disk.Bindings(), Calls: r.calls(r.m),
		},
	}
}
