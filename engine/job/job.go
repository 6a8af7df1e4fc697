// Package job is the job file: its types, defaults and validation. docs/job-format.md describes each setting.
//
// A Job may be invalid, as it is while a user types. Any Job survives encoding/json both ways unchanged.
package job

import "shuffleboard/engine/column"

// Version is the format that this release writes. Format 2 only adds settings to format 1, so Parse reads both alike.
const Version = 2

// Limits on a job.
const (
	MaxReducers = 10_000
	MaxFields   = 1_000
	// MaxColumn bounds a Column's Position, from either end.
	MaxColumn = 100_000
	// MaxPrefixes bounds each of Input.SkipPrefixes, SkipWords and Asides. An entry is at most as long as a separator.
	MaxPrefixes = 200
	// MaxDigits bounds the length of a Number, and the size of its exponent.
	MaxDigits = 400
	// MaxSeparator bounds each separator, and MaxOptions keyField's options, in bytes. Both cost time on every record.
	MaxSeparator = 200
	MaxOptions   = 1_000
	// MaxFileSize bounds a job file, in bytes.
	MaxFileSize = 4 << 20
	// MaxValues bounds the settings and list elements of a job file, all together.
	MaxValues = 250_000
	// MaxProblems is how many mistakes one check reports.
	MaxProblems = 100
)

// Job describes one MapReduce job.
type Job struct {
	Version   int       `json:"version,omitempty"`
	Title     string    `json:"title,omitempty"`
	Notes     string    `json:"notes,omitempty"`
	Input     Input     `json:"input,omitzero"`
	Map       Map       `json:"map"`
	Partition Partition `json:"partition,omitzero"`
	Reducers  int       `json:"reducers"`
	Sort      []Order   `json:"sort,omitempty"`
	Group     []string  `json:"group,omitempty"`
	Combine   bool      `json:"combine,omitempty"`
	Reduce    Reduce    `json:"reduce,omitzero"`
	Output    Output    `json:"output,omitzero"`
	Scale     Scale     `json:"scale,omitzero"`
	// Program, if set, takes the place of all the settings from Map on. Of Input, only the encodings then apply.
	Program *Program `json:"program,omitempty"`
	// View is how the page shows the job when it opens. It changes no result.
	View *View `json:"view,omitempty"`
}

// Whitespace is the Separator that stands for any run of spaces.
const Whitespace = "whitespace"

// Aligned is the Separator that stands for a tab or two spaces and more, so that a cell may hold single spaces.
const Aligned = "aligned"

// JSON is the Separator that makes each line a JSON value, in which a field is found by its Path.
const JSON = "json"

// IsJSON reports whether the lines are JSON.
func (in *Input) IsJSON() bool { return Or(in.Separator, "") == JSON }

// Path returns where in a line of JSON the field is: at its column's text, or else at its name.
func (f *InputField) Path() string {
	if f.Column != nil && f.Column.Header != "" {
		return f.Column.Header
	}
	return f.Name
}

// Input says how lines become fields. A nil or empty setting is guessed, or takes its default.
type Input struct {
	Separator *string `json:"separator,omitempty"`
	Header    *bool   `json:"header,omitempty"`
	SkipLines *int    `json:"skipLines,omitempty"`
	Trim      *bool   `json:"trim,omitempty"`
	Quotes    *bool   `json:"quotes,omitempty"`
	Decimal   *string `json:"decimal,omitempty"`
	Thousands *string `json:"thousands,omitempty"`
	// TrailingSeparator makes negative columns count from the last cell that is not empty.
	TrailingSeparator *bool `json:"trailingSeparator,omitempty"`
	// Cells is how many cells a line should have where no header says so; 0 means any number.
	Cells *int `json:"cells,omitempty"`
	// SkipPrefixes lists how the lines begin that are no data. An empty list is a setting, unlike nil.
	SkipPrefixes []string `json:"skipPrefixes,omitzero"`
	// SkipWords lists the words that mark a record as no data, such as "total". An empty list is a setting too.
	SkipWords []string `json:"skipWords,omitzero"`
	// Asides lists how the lines begin that are passed over if they do not read as the fields, such as a table's border.
	Asides []string `json:"asides,omitzero"`
	// JoinNumbers reads 41,775 as one number, in a line that has too many cells between commas.
	JoinNumbers bool `json:"joinNumbers,omitempty"`

	Encoding string       `json:"encoding,omitempty"`
	BadLines string       `json:"badLines,omitempty"`
	Fields   []InputField `json:"fields,omitempty"`
	Files    []InputFile  `json:"files,omitempty"`
	// Guessed names the settings above that nobody chose: a link guessed them from its data, and wrote them out. They
	// are read like any other, but do not carry over to other data.
	Guessed []string `json:"guessed,omitzero"`
}

// InputFile overrides settings of Input for the files of one name, which are laid out unlike the rest.
type InputFile struct {
	Name      string  `json:"name"`
	Separator *string `json:"separator,omitempty"`
	Header    *bool   `json:"header,omitempty"`
	SkipLines *int    `json:"skipLines,omitempty"`
	Quotes    *bool   `json:"quotes,omitempty"`
	Decimal   *string `json:"decimal,omitempty"`
	Thousands *string `json:"thousands,omitempty"`

	TrailingSeparator *bool  `json:"trailingSeparator,omitempty"`
	Encoding          string `json:"encoding,omitempty"`
}

// The values of Input.BadLines.
const (
	Stop = "stop"
	Skip = "skip"
)

// InputField names and types one cell of a line.
type InputField struct {
	Name   string      `json:"name"`
	Type   column.Type `json:"type"`
	Column *Column     `json:"column,omitempty"`
}

// Column picks a cell by its header's text or, if that is empty, by Position: from 1, or negative from the end.
// In JSON it is a string or a number.
type Column struct {
	Header   string
	Position int
}

// Map says which records a line becomes.
type Map struct {
	Each  *Each   `json:"each,omitempty"`
	Where string  `json:"where,omitempty"`
	Key   []Field `json:"key"`
	Value []Field `json:"value,omitempty"`
}

// Each emits one record for each element of a String[] expression.
type Each struct {
	Name string `json:"name"`
	In   string `json:"in"`
}

// Field is one field of the map's key or value.
type Field struct {
	Name string      `json:"name"`
	Type column.Type `json:"type"`
	Expr string      `json:"expr,omitempty"`
}

// PartitionKind names a partitioner.
type PartitionKind string

// The partitioners. An empty kind means Hash.
const (
	Hash       PartitionKind = "hash"
	Mapping    PartitionKind = "mapping"
	Java       PartitionKind = "java"
	KeyField   PartitionKind = "keyField"
	Binary     PartitionKind = "binary"
	TotalOrder PartitionKind = "totalOrder"
	SparkRDD   PartitionKind = "sparkRDD"
	SparkSQL   PartitionKind = "sparkSQL"
	PySparkRDD PartitionKind = "pysparkRDD"
	Flink      PartitionKind = "flink"
	Hive       PartitionKind = "hive"
	Iceberg    PartitionKind = "iceberg"
	Kafka      PartitionKind = "kafka"
)

// Partition chooses a partitioner. Only the settings of its Kind may be set.
type Partition struct {
	Kind PartitionKind `json:"kind,omitempty"`

	By      string  `json:"by,omitempty"`
	Rules   []Rule  `json:"rules,omitzero"`
	Default *Target `json:"default,omitempty"`

	Source string            `json:"source,omitempty"`
	Conf   map[string]string `json:"conf,omitempty"`

	Options   string  `json:"options,omitempty"`
	Separator *string `json:"separator,omitempty"`

	Left  *int `json:"left,omitempty"`
	Right *int `json:"right,omitempty"`

	SplitPoints []SplitPoint `json:"splitPoints,omitzero"`
	Sampler     *Sampler     `json:"sampler,omitempty"`

	// Types gives key fields, by name, their types in another system. Nulls lists the texts that stand for null there; an
	// empty list is a setting, unlike nil. KeyTypeOf and NullsOf tell what is in force.
	Types map[string]KeyType `json:"types,omitempty"`
	Nulls []string           `json:"nulls,omitzero"`

	MaxParallelism *int `json:"maxParallelism,omitempty"`
	// Version is Hive's bucketing_version.
	Version *int   `json:"version,omitempty"`
	Client  string `json:"client,omitempty"`
	Python  string `json:"python,omitempty"`
}

// Rule sends the records whose value equals one of Equals, or lies from Min to Max, to Partition.
type Rule struct {
	Equals    []string `json:"equals,omitzero"`
	Min       Number   `json:"min,omitempty"`
	Max       Number   `json:"max,omitempty"`
	Partition int      `json:"partition"`
}

// Number is a decimal number as it was written, so that it compares exactly. Text that is no number is kept as a
// JSON string, for Validate to name.
type Number string

// Target is where a mapping sends what no rule matches. In JSON it is a number or "hash".
type Target struct {
	Hash      bool
	Partition int
}

// SplitPoint is one value for each key field, or for each of the sort's fields. In JSON one value stands bare, and
// several are an array.
type SplitPoint []Literal

// Literal is a JSON string or number, as text.
type Literal struct {
	Text     string
	IsNumber bool
}

// Sampler picks split points from the map's output.
type Sampler struct {
	Kind      string  `json:"kind"`
	Samples   int     `json:"samples,omitempty"`
	Frequency float64 `json:"frequency,omitempty"`
	Seed      Number  `json:"seed,omitempty"`
}

// The values of Sampler.Kind.
const (
	SplitSampler    = "split"
	IntervalSampler = "interval"
	RandomSampler   = "random"
)

// Order is one key field of the sort.
type Order struct {
	Field      string `json:"field"`
	Descending bool   `json:"descending,omitempty"`
}

// ReduceKind names what the reducer writes for a group.
type ReduceKind string

// The reducers. An empty kind means All.
const (
	All       ReduceKind = "all"
	First     ReduceKind = "first"
	Aggregate ReduceKind = "aggregate"
)

// Reduce chooses a reducer.
type Reduce struct {
	Kind    ReduceKind    `json:"kind,omitempty"`
	Count   int           `json:"count,omitempty"`
	Columns []Aggregation `json:"columns,omitempty"`
}

// Aggregation is one column of an aggregating reducer. Field names a key or value field.
type Aggregation struct {
	Op    column.Op `json:"op"`
	Field string    `json:"field,omitempty"`
}

// Output says how a record becomes a line.
type Output struct {
	Separator      *string `json:"separator,omitempty"`
	FieldSeparator *string `json:"fieldSeparator,omitempty"`
}
