// Package report holds what a run tells the page and the command. It is plain data that survives encoding/json, so
// the page links it without the executor. Every piece of user's data in it is cut by message.Clip.
package report

import (
	"fmt"
	"slices"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Summary is a run at a glance.
type Summary struct {
	// Problems is empty if the job succeeded. Otherwise it holds the job's mistakes, or the run's first failure.
	Problems message.Problems `json:"problems,omitempty"`
	Input    Input            `json:"input"`
	// Counters has Hadoop's names. CounterNames gives their order. A failed run has only the map's.
	Counters map[string]int64 `json:"counters,omitempty"`
	// MapOnly is set with 0 reducers, where a partition is a map task's file.
	MapOnly bool `json:"mapOnly,omitempty"`
	// Loads is empty if the job could not start. After a failure it tells where the records were headed.
	Loads Loads `json:"loads"`
	// MapStopped is set if the map failed, so that every count covers only what came before. PartitionerStopped says
	// the same of the partitioner and Loads.
	MapStopped         bool `json:"mapStopped,omitempty"`
	PartitionerStopped bool `json:"partitionerStopped,omitempty"`
	// Strays lists the first of the illegal partitions that records were sent to, ascending.
	Strays  []Stray  `json:"strays,omitempty"`
	Mapping *Mapping `json:"mapping,omitempty"`
	// SplitPoints are the ones that total order used, sampled or typed.
	SplitPoints []job.SplitPoint `json:"splitPoints,omitempty"`
	// Printed is what a Java partitioner printed.
	Printed    string `json:"printed,omitempty"`
	PrintedCut bool   `json:"printedCut,omitempty"`
	// Notes are remarks that need no action: what a pasted class was assumed to mean, that ties keep input order.
	Notes []message.Text `json:"notes,omitempty"`
	// Program is set if a program was run. Problems are then the whole program's, and the rest is its last job's.
	Program *Program `json:"program,omitempty"`
}

// Hadoop's counters.
const (
	MapInputRecords      = "MAP_INPUT_RECORDS"
	MapOutputRecords     = "MAP_OUTPUT_RECORDS"
	CombineInputRecords  = "COMBINE_INPUT_RECORDS"
	CombineOutputRecords = "COMBINE_OUTPUT_RECORDS"
	ReduceInputGroups    = "REDUCE_INPUT_GROUPS"
	ReduceInputRecords   = "REDUCE_INPUT_RECORDS"
	ReduceOutputRecords  = "REDUCE_OUTPUT_RECORDS"
)

// CounterNames lists the counters in the order that Hadoop prints them.
var CounterNames = []string{
	MapInputRecords, MapOutputRecords, CombineInputRecords, CombineOutputRecords,
	ReduceInputGroups, ReduceInputRecords, ReduceOutputRecords,
}

// PartName returns the name of a partition's file.
func PartName(partition int, mapOnly bool) string {
	if mapOnly {
		return fmt.Sprintf("part-m-%05d", partition)
	}
	return fmt.Sprintf("part-r-%05d", partition)
}

// Loads has one entry a partition in each slice.
type Loads struct {
	MapOutputRecords   Counts `json:"mapOutputRecords"`
	ReduceInputRecords Counts `json:"reduceInputRecords"`
	Groups             Counts `json:"groups"`
	OutputRecords      Counts `json:"outputRecords"`
	// Scaled is MapOutputRecords after the job's scale. It is nil unless the job has one, and succeeded.
	Scaled Counts `json:"scaled,omitempty"`
}

// Load returns each partition's load, as charts and findings measure it.
func (l Loads) Load() []int64 {
	if l.Scaled != nil {
		return l.Scaled
	}
	return l.MapOutputRecords
}

// Total adds up some counts.
func Total(counts []int64) (total int64) {
	for _, count := range counts {
		total += count
	}
	return total
}

// Idle lists the partitions that have no load.
func Idle(loads []int64) (partitions []int) {
	for partition, load := range loads {
		if load == 0 {
			partitions = append(partitions, partition)
		}
	}
	return partitions
}

// Skew returns the busiest load divided by the mean, or 0 if there is no load.
func Skew(loads []int64) float64 {
	total := Total(loads)
	if total == 0 {
		return 0
	}
	return float64(slices.Max(loads)) * float64(len(loads)) / float64(total)
}

// Stray counts the records sent to a partition that does not exist.
type Stray struct {
	Partition int   `json:"partition"`
	Records   int64 `json:"records"`
}

// Input tells how the files were read.
type Input struct {
	// Settings has every guess written out, and Guessed names the guessed ones, such as "separator".
	Settings job.Input `json:"settings"`
	Guessed  []string  `json:"guessed,omitempty"`
	Files    []File    `json:"files,omitempty"`
	// Quoted is set if a cell began with a quote, and Spanned if a quoted cell held a line break.
	Quoted  bool `json:"quoted,omitempty"`
	Spanned bool `json:"spanned,omitempty"`
	// Skipped counts the bad lines that were skipped; SkippedLines lists the first of them.
	Skipped      int64            `json:"skipped,omitempty"`
	SkippedLines message.Problems `json:"skippedLines,omitempty"`
	// PassedOver counts the lines that were taken for no data, such as titles, borders and repeated headers.
	// PassedOverLines lists the first of them, each with the reason.
	PassedOver      int64            `json:"passedOver,omitempty"`
	PassedOverLines message.Problems `json:"passedOverLines,omitempty"`
}

// File is one map task.
type File struct {
	Name string `json:"name"`
	// Encoding is the one that the file was read in, which a byte order mark may have chosen.
	Encoding string `json:"encoding,omitempty"`
	Lines    int64  `json:"lines"`
	Records  int64  `json:"records"`
}

// Mapping tells what a mapping's rules caught, in map output records.
type Mapping struct {
	RuleRecords    []int64 `json:"ruleRecords"`
	DefaultRecords int64   `json:"defaultRecords"`
	// Unmapped lists the heaviest of the UnmappedValues values that no rule matches. These values are whole.
	Unmapped       []Weight `json:"unmapped,omitempty"`
	UnmappedValues int      `json:"unmappedValues"`
}

// Weight is a value or key with its number of records.
type Weight struct {
	Value   string `json:"value"`
	Records int64  `json:"records"`
}
