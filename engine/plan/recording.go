package plan

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// Recording is what one of a program's jobs leaves behind. A form's records can be made again when they are shown. A
// program's tasks may have state, so every stage keeps its records, with what each came from.
type Recording struct {
	Report report.Job
	// Shape describes the columns of Map and Combined. It has no fields if the job has no reducers.
	Shape column.Shape
	// KeyClass and ValueClass are the qualified names of the map's output classes. Reads holds, by field, the Java that reads
	// it from a key or value called $. That is empty for a field which other classes cannot read.
	KeyClass, ValueClass string
	Reads                []string
	// Submitted is the call in the user's code that submitted the job.
	Submitted *message.Source
	// Opaque holds, by field, the function that gives the text of a field whose cells are serialised objects.
	Opaque map[int]func(data []byte) string
	// RecordSize returns the serialised size of a row of Map.
	RecordSize func(row int) int

	// Input has one column, the text of each record that a mapper read. Its Causes number the lines of its Source.
	Input   Records
	Sources []Source
	// Map is what the mappers wrote, caused by rows of Input. CombineCalls holds rows of it.
	Map          Records
	CombineCalls Calls
	// Combined is what the combiners wrote, caused by CombineCalls. It has no tasks if the job has no combiner.
	Combined Records
	// ReduceCalls holds rows of Shuffled.
	ReduceCalls Calls
	// Output has two columns, the text of each key and value that went to the output format. They are caused by
	// ReduceCalls or, with no reducers, by rows of Input.
	Output Records
	// PartPaths holds the path of each of the Report's Parts, or "" where that is not known.
	PartPaths []string
	// Sites holds the calls of write in the source, which the Sites of Records index.
	Sites []*message.Source

	// Partitioner is the override's, or else calls the program's own. It is nil if no map task began to write.
	Partitioner partition.Partitioner
	// Routing is what the Partitioner made of Map.
	Routing *partition.Routing
	// Sort is the order of the keys, if that is known to go by fields. GroupKeys says likewise how many of them decide
	// the group, or is 0.
	Sort      []order.Key
	GroupKeys int
	// KeyNumbers is as in partition.Input, for Map. It is only set where keys repeat.
	KeyNumbers []int32
	// SortAll orders the rows of Map as if they had one partition, and marks their groups.
	SortAll func(ctx context.Context) (order.Sorted, error)
}

// Shuffled returns the records that went to the reducers.
func (r *Recording) Shuffled() *Records {
	if len(r.Combined.Tasks) > 0 {
		return &r.Combined
	}
	return &r.Map
}

// Tasks holds the index of the first item of each task, in a list that tasks add to one after another.
type Tasks []int

// Range returns a task's items, in a list of that length.
func (t Tasks) Range(task, length int) (start, end int) {
	if task+1 < len(t) {
		return t[task], t[task+1]
	}
	return t[task], length
}

// Of returns the task that an item belongs to.
func (t Tasks) Of(item int) int { return sort.SearchInts(t, item+1) - 1 }

// Records is what one stage read or wrote, in order.
type Records struct {
	Columns []column.Column
	Tasks   Tasks
	// Causes tells what the task had been given when it wrote each row, or is Setup or Cleanup.
	Causes []int32
	// Sites tells which call of write wrote each row, or is -1.
	Sites []int32
	// Partitions is only for Map and Combined. An override leaves it short of the rows of a task that failed.
	Partitions []int32
}

// The causes of what a task writes before its first record, and after its last.
const (
	Setup   = -1
	Cleanup = -2
)

// Len returns the number of rows.
func (r *Records) Len() int { return len(r.Causes) }

// Range returns the rows of a task.
func (r *Records) Range(task int) (start, end int) { return r.Tasks.Range(task, r.Len()) }

// Calls is the calls of a combiner or a reducer, in order.
type Calls struct {
	// Rows holds the records that they were given, in the order seen. Starts holds where each call's begin.
	Rows   []int32
	Starts Tasks
	// Tasks holds the first call of each task.
	Tasks Tasks
}

// Range returns the calls of a task.
func (c *Calls) Range(task int) (start, end int) { return c.Tasks.Range(task, len(c.Starts)) }

// Given returns the records of one call.
func (c *Calls) Given(call int) []int32 {
	start, end := c.Starts.Range(call, len(c.Rows))
	return c.Rows[start:end]
}

// Source is a run of input records that come from one file.
type Source struct {
	// Row is the first of them. Path is as the job's split gave it, and Name is the same fit to show.
	Row        int
	Path, Name string
	// LinesBefore, which is nil unless the records are lines, counts the lines of the file before the first.
	LinesBefore func() int64
}

// Place returns where in its file a row of Input lies, and its source. For records that are not lines, the Line is
// the record's number in its split.
func (r *Recording) Place(row int) (place message.Record, source *Source) {
	source = &r.Sources[sort.Search(len(r.Sources), func(i int) bool { return r.Sources[i].Row > row })-1]
	place = message.Record{File: source.Name, Line: int64(row-source.Row) + 1, Text: message.Clip(r.Input.Columns[0].Bytes(row))}
	if source.LinesBefore != nil {
		place.Line = source.LinesBefore() + int64(r.Input.Causes[row])
	}
	return place, source
}

// RowAt returns the row of Input that is at a place in the file with that path, or -1.
func (r *Recording) RowAt(path string, line int64) int {
	for i, source := range r.Sources {
		if source.Path != path {
			continue
		}
		end := r.Input.Len()
		if i+1 < len(r.Sources) {
			end = r.Sources[i+1].Row
		}
		at, found := sort.Find(end-source.Row, func(at int) int {
			place, _ := r.Place(source.Row + at)
			return cmp.Compare(line, place.Line)
		})
		if found {
			return source.Row + at
		}
	}
	return -1
}

// CountWrites adds to some counts the records that each call of write has written in this job.
func (r *Recording) CountWrites(calls []report.Calls) []report.Calls {
	counts := make([]int64, len(r.Sites))
	for _, sites := range [][]int32{r.Map.Sites, r.Combined.Sites, r.Output.Sites} {
		for _, site := range sites {
			if site >= 0 {
				counts[site]++
			}
		}
	}
	for site, source := range r.Sites {
		at := slices.IndexFunc(calls, func(c report.Calls) bool { return c.Writes && c.Source == *source })
		if at < 0 {
			at, calls = len(calls), append(calls, report.Calls{Source: *source, Writes: true})
		}
		calls[at].Count += counts[site]
	}
	return calls
}
