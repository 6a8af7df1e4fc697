package job

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"shuffleboard/engine/message"
)

// MaxProgramJobs is how many jobs one program may submit.
const MaxProgramJobs = 200

// Program is a user's whole Java program, which takes the place of a form's settings.
type Program struct {
	Files []SourceFile `json:"files"`
	// Main names the class whose main method runs. It may be omitted where only one class has one.
	Main string `json:"main,omitempty"`
	// Args is what main gets. Nil means "input" and "output", and an empty list means no arguments.
	Args []string `json:"args,omitzero"`
	// Seed decides all that Hadoop leaves to chance, such as unseeded random numbers and the clock.
	Seed int64 `json:"seed,omitempty"`
	// Bindings gives, for a path as the program wrote it, the file or folder of the data that it stands for.
	Bindings  map[string]string `json:"bindings,omitempty"`
	Overrides []Override        `json:"overrides,omitempty"`
}

// SourceFile is one file of a program.
type SourceFile struct {
	// Name is a relative path with forward slashes.
	Name string `json:"name"`
	// Text is as the user gave it. It may have prose around its code, which package source tells apart.
	Text string `json:"text"`
}

// Override replaces settings of one of the jobs that a program submits. What is nil stays as the program set it.
type Override struct {
	// Job counts from 1, in the order of submission.
	Job       int        `json:"job"`
	Reducers  *int       `json:"reducers,omitempty"`
	Partition *Partition `json:"partition,omitempty"`
}

// ForProgram returns a job that holds a program, and has every setting of a form at its default.
func ForProgram(p *Program) *Job {
	j := newJob()
	j.Program = p
	return j
}

// Arguments returns what main gets.
func (p *Program) Arguments() []string {
	if p.Args == nil {
		return []string{"input", "output"}
	}
	return p.Args
}

// OverrideFor returns the override of the job with that number. It overrides nothing if there is none.
func (p *Program) OverrideFor(number int) Override {
	for _, o := range p.Overrides {
		if o.Job == number {
			return o
		}
	}
	return Override{Job: number}
}

// SetOverride puts an override in place of the one for the same job. One that overrides nothing is dropped.
func (p *Program) SetOverride(override Override) {
	at := slices.IndexFunc(p.Overrides, func(o Override) bool { return o.Job == override.Job })
	switch empty := override == (Override{Job: override.Job}); {
	case at < 0 && !empty:
		p.Overrides = append(p.Overrides, override)
	case at >= 0 && !empty:
		p.Overrides[at] = override
	case at >= 0:
		p.Overrides = append([]Override(nil), slices.Delete(p.Overrides, at, at+1)...)
	}
}

func (p *Program) clone() *Program {
	if p == nil {
		return nil
	}
	c := *p
	c.Files, c.Args, c.Bindings = slices.Clone(p.Files), slices.Clone(p.Args), maps.Clone(p.Bindings)
	c.Overrides = slices.Clone(p.Overrides)
	for i, o := range c.Overrides {
		detach(&c.Overrides[i].Reducers)
		if o.Partition != nil {
			c.Overrides[i].Partition = &(&Job{Partition: *o.Partition}).Clone().Partition
		}
	}
	return &c
}

// MarshalJSON leaves a form's two required settings out of a program's job, unless they are set.
func (j Job) MarshalJSON() ([]byte, error) {
	type plain Job
	if j.Program == nil || j.Reducers != 1 || !reflect.ValueOf(j.Map).IsZero() {
		return compact(plain(j))
	}
	return compact(struct {
		plain
		Map      *Map `json:"map,omitempty"`
		Reducers *int `json:"reducers,omitempty"`
	}{plain: plain(j)})
}

// UnmarshalJSON gives an omitted reducer count its default, and brings an older format up to date.
func (j *Job) UnmarshalJSON(data []byte) error {
	type plain Job
	j.Reducers = 1
	err := json.Unmarshal(data, (*plain)(j))
	j.upgrade()
	return err
}

// program checks a job that holds a program.
func (c *checker) program() {
	j, p := c.job, c.job.Program
	encodings := j.Input
	encodings.Encoding, encodings.Files = "", nil
	for _, setting := range []struct {
		path  string
		given bool
	}{
		{"input", !encodings.IsZero()}, {"map", !reflect.ValueOf(j.Map).IsZero()}, {"partition", !j.Partition.IsZero()},
		{"reducers", j.Reducers != 1}, {"sort", len(j.Sort) > 0}, {"group", len(j.Group) > 0}, {"combine", j.Combine},
		{"reduce", !j.Reduce.IsZero()}, {"output", j.Output != Output{}}, {"scale", j.Scale != Scale{}},
	} {
		if setting.given {
			c.addWithHint(setting.path, notForPrograms.With(setting.path), overridesHint.With(), remove(setting.path))
		}
	}
	c.require("program.files", len(p.Files) > 0)
	named := map[string]bool{}
	for i, file := range p.Files {
		path := Element("program.files", i) + ".name"
		if c.require(path, file.Name != "") && named[file.Name] {
			c.add(path, repeatedFile.With(message.Clip(file.Name)))
		}
		named[file.Name] = true
	}
	overridden := map[int]bool{}
	for i, o := range p.Overrides {
		path := Element("program.overrides", i)
		c.within(path+".job", o.Job, 1, MaxProgramJobs)
		if overridden[o.Job] {
			c.add(path, repeatedOverride.With(o.Job), message.Set(removeIt.With(lastName(path)), path, nil))
		}
		overridden[o.Job] = true
		c.within(path+".reducers", Or(o.Reducers, 0), 0, MaxReducers)
		if o.Partition != nil {
			c.overridingPartition(path+".", *o.Partition)
		}
	}
}

// overridingPartition checks what can be checked of a partitioner before the program's run has shown the key's fields.
func (c *checker) overridingPartition(prefix string, p Partition) {
	if p.SplitPoints != nil {
		p.SplitPoints = []SplitPoint{}
	}
	inner := &checker{job: &Job{Partition: p}}
	inner.partition()
	for _, problem := range Within(prefix, inner.problems) {
		c.addWithHint(problem.Field, problem.Text, problem.Hint, problem.Fixes...)
	}
}

// Within moves problems about a form's "partition" to an override, and their fixes too. The prefix is the override's
// path and a dot. It changes the problems, and returns them.
func Within(prefix string, problems message.Problems) message.Problems {
	for _, problem := range problems {
		if strings.HasPrefix(problem.Field, "partition") {
			problem.Field = prefix + problem.Field
		}
		for _, fix := range problem.Fixes {
			for i := range fix.Edits {
				fix.Edits[i].Path = prefix + fix.Edits[i].Path
			}
		}
	}
	return problems
}
