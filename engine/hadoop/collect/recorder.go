// Package collect is what lies between a program's context.write and its reducer's refilled objects. It keeps the
// records in columns, has them partitioned, sorted and merged as Hadoop would, and notes what each came from.
//
// It is the Go side of the classes in src/shuffleboard/shuffle.java.
package collect

import (
	"context"
	"fmt"
	"io"
	"path"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// Options is what a Recorder needs of the program's run.
type Options struct {
	// Overrides holds the settings that replace the program's own. A total order in them must have its split points.
	Overrides *job.Program
	// MaxMemory bounds the records of all jobs together, in bytes; 0 means no bound.
	MaxMemory int64
	// Locate returns the line of the user's code that the machine is running, or nil.
	Locate func() *message.Source
	// Body returns the checked code of a method, or nil if it has none.
	Body func(*vm.Method) *tree.Function
	// Code returns the program's code or, with traced, the same as it reports each line that runs.
	Code func(traced bool) *vm.Code
	// Progress, if set, is told now and then how far a stage of the running job is.
	Progress func(report.Progress)
	// Open reads a file, and Resolve gives the one spelling of its path.
	Open    func(path string) (*io.SectionReader, error)
	Resolve func(path string) string
	// Earned grows before each piece of work that deserves steps of its own: by 1 for a comparison, and for a record by 1
	// more than its size.
	Earned *int
	// Earlier returns the map output that a job, given by its number, takes in place of running its mappers, or nil.
	Earlier func(job int) *MapOutput
	Variation
}

// Variation has a run take another of the ways that Hadoop is free to take. Its zero is the local runner's way.
type Variation struct {
	// CombinerRuns is how often the combiner runs on each map task's output: never if negative, and otherwise at least once.
	CombinerRuns int
	// ReverseValues reverses the order of records whose keys sort as equal.
	ReverseValues bool
}

// Recorder follows the jobs of one run. It must be the machine's Host.
type Recorder struct {
	// Jobs holds every job that has begun.
	Jobs []*plan.Recording
	// Owner is for the caller's own native methods to find their state in.
	Owner any

	// java is filled in when the first job begins.
	java callbacks
	// passOn holds the Java methods named passOn, by the names of their classes.
	passOn  map[string]*vm.Method
	ctx     context.Context
	m       *vm.Machine
	options Options
	// job is the one under way, or nil.
	job *recording
	// kept counts the bytes that the jobs which have ended hold.
	kept int64
	// problems are those of an override, which ended the run.
	problems message.Problems
}

// recording is a job under way.
type recording struct {
	*plan.Recording
	*Recorder
	// outer is the job from one of whose tasks this one was submitted, if any.
	outer    *recording
	override job.Override
	shuffle  *shuffle

	// stage is MapStage or OutputStage while a map or reduce task runs, and task is its number.
	stage report.Stage
	task  int
	// cause is what the running mapper, combiner or reducer was last given, as plan.Records has it.
	cause int32
	provenance
}

// NewRecorder makes a Recorder for a run on that machine.
func NewRecorder(ctx context.Context, m *vm.Machine, options Options) *Recorder {
	return &Recorder{ctx: ctx, m: m, options: options, passOn: map[string]*vm.Method{}}
}

// jobOf returns the job under way on a machine, or nil.
func jobOf(m *vm.Machine) *recording { return m.Host.(*Recorder).job }

func (r *Recorder) allow(bytes int) { *r.options.Earned += bytes + 1 }

// BeginJob starts a job, and returns its number. output is its output path, if it has one.
func (r *Recorder) BeginJob(name, output string) int {
	if len(r.Jobs) == 0 {
		r.java = findCallbacks(r.m)
	}
	begun := &plan.Recording{Report: report.Job{Name: message.Clip(name), Output: output, Roles: map[report.Role]report.Class{}}}
	begun.Report.Summary.Counters = map[string]int64{}
	begun.Input.Columns = []column.Column{{Type: column.String}}
	begun.Output.Columns = []column.Column{{Type: column.String}, {Type: column.String}}
	r.Jobs = append(r.Jobs, begun)
	r.job = &recording{Recording: begun, Recorder: r, outer: r.job, override: r.options.Overrides.OverrideFor(len(r.Jobs))}
	return len(r.Jobs)
}

// Reducers returns the number of reducers that the job runs with.
func (r *Recorder) Reducers(inCode int) int {
	j := &r.job.Report
	j.ReducersInCode, j.Reducers = inCode, job.Or(r.job.override.Reducers, inCode)
	j.Summary.MapOnly = j.Reducers == 0
	return j.Reducers
}

// Role notes the class that plays a part in the job, if any does, and where the user's source declares it.
func (r *Recorder) Role(role string, class *vm.Class, source *message.Source) {
	if class != nil {
		r.job.Report.Roles[report.Role(role)] = report.Class{Name: class.Name, Source: source}
	}
}

// BeginMapTask starts the task for a split. Its path is empty unless it is a part of one file.
func (r *Recorder) BeginMapTask(file string, start, length int64) {
	j := r.job
	j.beginTask(report.MapStage, len(j.Input.Tasks))
	name := fmt.Sprintf("split %d", j.task)
	if file != "" {
		name = path.Base(file)
	}
	j.Input.Tasks = append(j.Input.Tasks, j.Input.Len())
	j.splitBytes += length
	j.beginSource(file, name, nil)
	if start > 0 {
		name = fmt.Sprintf("%s:%d+%d", name, start, length)
	}
	j.Report.Summary.Input.Files = append(j.Report.Summary.Input.Files, report.File{Name: name})
	if j.Report.Summary.MapOnly {
		j.beginPart()
	} else {
		j.Map.Tasks = append(j.Map.Tasks, j.Map.Len())
	}
}

// BeginReduceTask starts the task for a partition.
func (r *Recorder) BeginReduceTask(partition int) {
	j := r.job
	j.beginTask(report.OutputStage, partition)
	j.ReduceCalls.Tasks = append(j.ReduceCalls.Tasks, len(j.ReduceCalls.Starts))
	j.beginPart()
}

func (j *recording) beginTask(stage report.Stage, task int) {
	j.stage, j.task, j.cause = stage, task, plan.Setup
}

func (j *recording) beginPart() {
	j.Output.Tasks = append(j.Output.Tasks, j.Output.Len())
	j.Report.Parts = append(j.Report.Parts, report.PartName(j.task, j.Report.Summary.MapOnly))
	j.PartPaths = append(j.PartPaths, "")
}

// Task tells which task is running. The job is 0 if none is.
func (r *Recorder) Task() (job int, stage report.Stage, task int) {
	if r.job == nil || r.job.stage == "" {
		return 0, "", 0
	}
	return r.job.override.Job, r.job.stage, r.job.task
}

// Place returns the input record that a mapper is working on, or nil.
func (r *Recorder) Place() *message.Record {
	j := r.job
	if j == nil || j.stage != report.MapStage || j.cause < 0 || j.shuffle != nil && j.shuffle.combining() {
		return nil
	}
	place, _ := j.Recording.Place(int(j.cause))
	return &place
}

// Shown returns a key or a value of the running job as its tables would show it.
func (r *Recorder) Shown(object vm.Value) string { return message.Clip(r.job.appendShown(nil, object)) }

// Counter notes the final value of one of the job's counters.
func (r *Recorder) Counter(group, name string, value int64) {
	j := &r.job.Report
	if strings.HasPrefix(group, "org.apache.hadoop.mapreduce.") {
		j.Summary.Counters[name] = value
	} else {
		j.UserCounters = append(j.UserCounters, report.Counter{Group: group, Name: name, Value: value})
	}
}

// EndJob ends the job, and returns its number and any map output. The failure is nil if it succeeded.
func (r *Recorder) EndJob(failure *message.Problem) (number int, output *MapOutput) {
	j := r.job
	if failure != nil {
		j.Report.Summary.Problems = message.Problems{failure}
		j.Report.Summary.MapStopped = j.stage == report.MapStage
	}
	j.summarise()
	r.job, r.kept = j.outer, r.kept+j.bytes()
	if j.shuffle != nil && j.stage == report.OutputStage {
		output = j.shuffle.mapOutput()
	}
	return j.override.Job, output
}

// Close ends any job that a refusal, which is then the failure, has cut short. If an override was at fault, it returns
// that override's problems, which say more than the refusal does.
func (r *Recorder) Close(failure *message.Problem) message.Problems {
	if len(r.problems) > 0 {
		failure = r.problems[0]
	}
	for r.job != nil {
		r.EndJob(failure)
	}
	return r.problems
}

// summarise counts what the stages hold.
func (j *recording) summarise() {
	s := &j.Report.Summary
	written := &j.Map
	if s.MapOnly {
		written = &j.Output
	}
	for task := range s.Input.Files {
		s.Input.Files[task].Lines, s.Input.Files[task].Records = count(j.Input.Range(task)), count(written.Range(task))
	}
	parts := j.Report.Reducers
	if s.MapOnly {
		parts = len(s.Input.Files)
	}
	loads := &s.Loads
	for _, list := range []*report.Counts{&loads.MapOutputRecords, &loads.ReduceInputRecords, &loads.Groups, &loads.OutputRecords} {
		*list = make([]int64, max(parts, 0))
	}
	for task := range j.Output.Tasks {
		loads.OutputRecords[task] = count(j.Output.Range(task))
	}
	for task := range j.ReduceCalls.Tasks {
		loads.Groups[task] = count(j.ReduceCalls.Range(task))
	}
	if j.shuffle != nil {
		j.shuffle.settle()
	}
	for _, partition := range j.Map.Partitions {
		loads.MapOutputRecords[partition]++
	}
	if s.MapOnly {
		copy(loads.MapOutputRecords, loads.OutputRecords)
	}
	if j.shuffle != nil {
		j.shuffle.finish()
	}
}

func count(start, end int) int64 { return int64(end - start) }

// bytes returns about how much memory the job's records take.
func (j *recording) bytes() int64 {
	// Each row also has a cause, a site and a partition, and in the shuffle a key with its number and a place in the sort.
	const bytesPerRow = 32
	total := 0
	columns := [][]column.Column{j.Input.Columns, j.Output.Columns}
	if s := j.shuffle; s != nil {
		// The two stores' keys share one text.
		total -= min(len(s.mapped.columns[s.key.stored].Data), len(s.combined.columns[s.key.stored].Data))
		columns = append(columns, s.mapped.columns, s.combined.columns)
	}
	for _, list := range columns {
		for i := range list {
			total += 8*len(list[i].Cells) + len(list[i].Data)
		}
	}
	return int64(total + bytesPerRow*(j.Input.Len()+j.Map.Len()+j.Combined.Len()+j.Output.Len()))
}

// afterwards runs some of the program's code once the program has ended, to answer a question about it. What that code
// prints is dropped. Its steps are limited by the number of records that it works on.
func (r *Recorder) afterwards(ctx context.Context, records int, work func()) error {
	m := r.m
	m.World.Stdout, m.World.Stderr, m.World.Files, m.Poll = io.Discard, io.Discard, nil, ctx.Err
	const baseSteps, stepsPerRecord = 10_000_000, 50_000
	m.Budget, r.ctx = vm.Budget{}, ctx
	m.Begin(baseSteps + stepsPerRecord*records)
	switch fault := m.Try(work); {
	case ctx.Err() != nil:
		return ctx.Err()
	case fault != nil:
		return &message.Problem{Text: fault.Text()}
	default:
		return nil
	}
}
