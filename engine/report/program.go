package report

import (
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Program tells what a whole Java program did.
type Program struct {
	// Main is the class whose main method ran.
	Main string `json:"main,omitempty"`
	// Jobs lists the jobs in the order of submission. Their numbers count from 1.
	Jobs []Job `json:"jobs,omitempty"`
	// Printed is the start of what was printed, in order. PrintedCut is set if there was more.
	Printed    []Printed `json:"printed,omitempty"`
	PrintedCut bool      `json:"printedCut,omitempty"`
	// Files lists the files that the program wrote and that are there at its end. Deleted lists the paths that it deleted.
	Files   []WrittenFile `json:"files,omitempty"`
	Deleted []string      `json:"deleted,omitempty"`
	// Bindings lists the paths that the program read but never wrote.
	Bindings []Binding `json:"bindings,omitempty"`
	// Calls tells how often each write, map and reduce in the source ran.
	Calls []Calls `json:"calls,omitempty"`
}

// Job is one job that a program submitted.
type Job struct {
	Name string `json:"name"`
	// Output is the job's output path, as the program gave it.
	Output string `json:"output,omitempty"`
	// Parts names the file of each task that began to write output.
	Parts []string `json:"parts,omitempty"`
	// Roles gives the class that plays each part. A part that nothing plays is left out.
	Roles map[Role]Class `json:"roles,omitempty"`
	// Reducers is the number that the job ran with, and ReducersInCode the number that the program asked for.
	Reducers       int `json:"reducers"`
	ReducersInCode int `json:"reducersInCode"`
	// Key and Value are the fields of the map's output, by which a partitioner in an override may go.
	Key   []job.Field `json:"key,omitempty"`
	Value []job.Field `json:"value,omitempty"`
	// Summary is as a form job's. Its Input.Files has an entry for each split, and its Counters are all of Hadoop's that
	// the job has. Its Problems hold the job's failure.
	Summary      Summary   `json:"summary"`
	UserCounters []Counter `json:"userCounters,omitempty"`
}

// Started reports whether there is a job, and it got far enough to tell its settings. One whose output already exists does not.
func (j *Job) Started() bool { return j != nil && len(j.Roles) > 0 }

// Role is a part that a class plays in a job.
type Role string

// The roles.
const (
	InputRole       Role = "input"
	MapperRole      Role = "mapper"
	CombinerRole    Role = "combiner"
	PartitionerRole Role = "partitioner"
	SortRole        Role = "sort"
	GroupingRole    Role = "grouping"
	ReducerRole     Role = "reducer"
	OutputRole      Role = "output"
	KeyRole         Role = "key"
	ValueRole       Role = "value"
)

// Class is a class by its simple name. Source is where it is declared, or nil if it is not the user's.
type Class struct {
	Name   string          `json:"name"`
	Source *message.Source `json:"source,omitempty"`
}

// Counter is one of the user's own counters.
type Counter struct {
	Group string `json:"group"`
	Name  string `json:"name"`
	Value int64  `json:"value"`
}

// Printed is text that the driver or one task printed without another printing in between.
type Printed struct {
	// Job is 0 for the driver. Otherwise Stage is MapStage or OutputStage, and Task numbers the map or reduce task from 0.
	Job   int   `json:"job,omitempty"`
	Stage Stage `json:"stage,omitempty"`
	Task  int   `json:"task,omitempty"`
	// Error is set for standard error, where loggers write too.
	Error bool   `json:"error,omitempty"`
	Text  string `json:"text"`
}

// WrittenFile is a file in the program's private file system.
type WrittenFile struct {
	Path string `json:"path"`
	Size int64  `json:"size"`
}

// Binding ties a path, as the program wrote it, to a file or folder of the data.
type Binding struct {
	Path string `json:"path"`
	// Data is what job.Program.Bindings would hold for the path.
	Data string `json:"data"`
}

// Calls counts the runs of a method or, with Writes, the records that one call of write has written.
type Calls struct {
	Source message.Source `json:"source"`
	Count  int64          `json:"count"`
	Writes bool           `json:"writes,omitempty"`
}
