package report

import "shuffleboard/engine/message"

// Workload is how a job's keys load its partitions, and what would help. Every load in it is after the job's scale, and
// is in bytes or in records, as was asked.
type Workload struct {
	InBytes bool `json:"inBytes,omitempty"`
	// Loads has one entry a partition. It is empty if the job failed or has no reducers.
	Loads []int64 `json:"loads,omitempty"`
	// Keys lists the heaviest of the job's Groups, heaviest first. The first Hot of them each have over half the mean load.
	Keys   []Key `json:"keys,omitempty"`
	Groups int   `json:"groups"`
	Hot    int   `json:"hot"`
	// Verdict says in a sentence or two what limits the job.
	Verdict  message.Text `json:"verdict,omitzero"`
	Remedies []Remedy     `json:"remedies,omitempty"`
}

// RemedyKind names a way to lighten the busiest partition.
type RemedyKind string

// The remedies.
const (
	Salting    RemedyKind = "salt"
	NoNulls    RemedyKind = "nulls"
	Combining  RemedyKind = "combiner"
	Pinning    RemedyKind = "mapping"
	Ranging    RemedyKind = "range"
	Recounting RemedyKind = "count"
	JavaHash   RemedyKind = "client"
)

// Remedy is a change to a job, with the loads that it would give.
type Remedy struct {
	Kind   RemedyKind   `json:"kind"`
	Title  message.Text `json:"title"`
	Detail message.Text `json:"detail"`
	Loads  []int64      `json:"loads"`
	// Salts has, for Salting, the number of salts for each of the first of the Workload's Keys. With 1 a key stays whole.
	Salts []int `json:"salts,omitempty"`
	// Fix is set where the job's own settings can make the change.
	Fix     *message.Fix `json:"fix,omitempty"`
	Recipes []Recipe     `json:"recipes,omitempty"`
}

// Recipe is code that applies a remedy in the user's system.
type Recipe struct {
	// Name is that of the language or the API, such as "PySpark".
	Name string `json:"name"`
	Code string `json:"code"`
}
