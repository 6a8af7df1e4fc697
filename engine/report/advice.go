package report

import "shuffleboard/engine/message"

// Finding is something about a run that its author would want to know. Title.Code identifies its kind.
type Finding struct {
	Severity Severity      `json:"severity"`
	Title    message.Text  `json:"title"`
	Detail   message.Text  `json:"detail"`
	Fixes    []message.Fix `json:"fixes,omitempty"`
	// Balance is set where balancing the partitioner would help.
	Balance bool `json:"balance,omitempty"`

	// The rest is only for whole programs. Job numbers the job that the finding is about, from 1, if it is about one.
	Job int `json:"job,omitempty"`
	// Source is the code at fault, and Record the line of the data that shows it.
	Source *message.Source `json:"source,omitempty"`
	Record *message.Record `json:"record,omitempty"`
	// Difference is set where the evidence is another run of the program.
	Difference *Difference `json:"difference,omitempty"`
}

// OutputHolds is the code of the one finding that is good news: a program's output was the same in every rerun.
const OutputHolds = "output-holds"

// SkewFindings has the codes of the findings for which a Workload may have remedies.
var SkewFindings = []string{"hot-key", "collisions", "uneven-load"}

// Difference holds the first lines of output that only this run has, and the first that only another run has.
type Difference struct {
	Ours   []string `json:"ours,omitempty"`
	Theirs []string `json:"theirs,omitempty"`
}

// Severity ranks findings.
type Severity string

// The severities, worst first.
const (
	Error   Severity = "error"   // the job fails
	Warning Severity = "warning" // the job ends, but its result or its speed is likely not what was meant
	Info    Severity = "info"
)

// Key is one of a run's heaviest groups.
type Key struct {
	// Key is the text of its grouped fields, or nil if they are null in the job's system.
	Key       *string `json:"key"`
	Load      int64   `json:"load"`
	Partition int     `json:"partition"`
}

// Proposal is a new partitioner, with what it achieves.
type Proposal struct {
	Fix     message.Fix    `json:"fix"`
	Remarks []message.Text `json:"remarks"`
}

// Trial is the outcome of the job with another number of reducers.
type Trial struct {
	Reducers int     `json:"reducers"`
	Skew     float64 `json:"skew"`
	Empty    int     `json:"empty"`
	Fails    bool    `json:"fails,omitempty"`
}

// Comparison sets another job, run on the same data, beside the current one.
type Comparison struct {
	// Loads is the other job's map output records for each partition.
	Loads    []int64          `json:"loads"`
	Problems message.Problems `json:"problems,omitempty"`
	// Of the SharedKeys distinct keys that both jobs emit, MovedKeys go to different partitions.
	SharedKeys int64 `json:"sharedKeys"`
	MovedKeys  int64 `json:"movedKeys"`
}

// Progress tells how far a long run is.
type Progress struct {
	Stage Stage `json:"stage"`
	// Fraction is of that stage, from 0 to 1.
	Fraction float64 `json:"fraction"`
}
