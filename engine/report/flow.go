package report

import "shuffleboard/engine/message"

// Flow is a finished job as a picture: how many records each map task sent to each reducer and, in a small job, every
// record's way. Its size is bounded, however large the job is.
type Flow struct {
	MapOnly bool `json:"mapOnly,omitempty"`
	Combine bool `json:"combine,omitempty"`
	// Unit is what the job's system calls a reducer.
	Unit message.Unit `json:"unit,omitempty"`
	// Tasks covers the map tasks in order, and Parts the partitions.
	Tasks []Span `json:"tasks"`
	Parts []Span `json:"parts"`
	// Bands has an entry for each pair of those spans that a record passed between, ordered by task and then by part.
	Bands []Band `json:"bands"`
	// Items holds the rows of each stage that the job has, as its tables order them. It is nil for a large job. In a small
	// one every span has one member.
	Items map[Stage][]Item `json:"items,omitempty"`
	// Sorted lists the items of the map stage as the sort leaves them: by task, partition and key.
	Sorted []int      `json:"sorted,omitempty"`
	Steps  []FlowStep `json:"steps"`
}

// Stages lists the stages that the job has, in order.
func (f *Flow) Stages() []Stage {
	switch {
	case f.MapOnly:
		return []Stage{InputStage, MapStage, OutputStage}
	case f.Combine:
		return Stages
	default:
		return []Stage{InputStage, MapStage, ShuffleStage, OutputStage}
	}
}

// Span is the map tasks, or the partitions, from First to Last.
type Span struct {
	First int `json:"first"`
	Last  int `json:"last"`
	// Name is that of the first one's file, and Busiest is the one with the most records.
	Name    string `json:"name"`
	Busiest int    `json:"busiest"`
	// Records counts the map's records, and Sent those that crossed the shuffle, which a combiner makes fewer.
	Records int64 `json:"records"`
	Sent    int64 `json:"sent"`
	// Lines counts what map tasks read, or what partitions wrote. Groups counts the calls of reduce.
	Lines  int64 `json:"lines"`
	Groups int64 `json:"groups,omitempty"`
}

// Holds reports whether a task or a partition is among the span's.
func (s Span) Holds(index int) bool { return s.First <= index && index <= s.Last }

// Band is the records that went from one of a Flow's Tasks to one of its Parts.
type Band struct {
	Task int `json:"task"`
	Part int `json:"part"`
	// Records and Sent are as in a Span. Record is the first of them, as a Row numbers it.
	Records int64 `json:"records"`
	Sent    int64 `json:"sent"`
	Record  int64 `json:"record"`
}

// Item is one row of a stage: a line, a record or a call of reduce.
type Item struct {
	// Table is the map task or the partition that has the row. Partition is -1 for a line of input.
	Table     int    `json:"table"`
	Partition int    `json:"partition"`
	Text      string `json:"text"`
	// Record is as in a Row.
	Record int64 `json:"record"`
	// From lists the items of the stage before that this one was made of.
	From []int `json:"from,omitempty"`
}

// Phase is one of the things that a job does to its records.
type Phase string

// The phases, in order. Only a job without reducers has WritePhase, and it has none between that and MapPhase.
const (
	SplitPhase     Phase = "split"
	MapPhase       Phase = "map"
	PartitionPhase Phase = "partition"
	SortPhase      Phase = "sort"
	CombinePhase   Phase = "combine"
	MergePhase     Phase = "merge"
	ReducePhase    Phase = "reduce"
	WritePhase     Phase = "write"
)

// FlowStep is one thing that the job did. In a large job it is a whole phase, and names no items.
type FlowStep struct {
	Phase Phase        `json:"phase"`
	Text  message.Text `json:"text"`
	// Stage is the stage that the step adds to or changes, and Made lists those items of it. Used lists the items of the
	// stage before that it took.
	Stage Stage `json:"stage"`
	Made  []int `json:"made,omitempty"`
	Used  []int `json:"used,omitempty"`
}
