// Package export writes a job as a Java project for Hadoop. docs/export.md describes the result.
//
// A job may come from a stranger's link. Its text reaches a source file only as a string literal, as an identifier
// made by names.fresh, or as code that package java has checked; the generated comments hold none of it.
//
// `make test-hadoop` compiles exports with javac and runs them on Hadoop's local runner: the conformance cases, those in
// testdata, and seeded random jobs. SHUFFLEBOARD_JOBS sets how many of those, and SHUFFLEBOARD_SEED the first seed. Java 21
// comes from JAVA_HOME, and Hadoop from HADOOP_HOME or else conda-forge's pyspark. `go test -update` rewrites the golden files.
package export

import (
	"maps"
	"slices"
	"unicode/utf16"

	"shuffleboard/engine/export/excerpt"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Limits that follow from the size of a class file.
const (
	// MaxConstants is how many values a mapping, or a list of split points, may hold.
	MaxConstants = 20_000
	// MaxLiteral is the most UTF-16 units in one string, each of which may take three of a constant's 65,535 bytes.
	MaxLiteral = 20_000
	// maxSettings is how many entries of a partitioner's conf fit in one method.
	maxSettings = 2_000
	// MaxColumns is how many aggregates fit in one reduce method.
	MaxColumns = 500
	// MaxOwnFiles is how many files may have input settings of their own. One switch names them all.
	MaxOwnFiles = 1_000
	// constantsPerMethod keeps a method far below 64 KB, and mostly below the 8 KB that HotSpot compiles.
	constantsPerMethod = 200
)

const (
	mainClass    = javaPackage + ".Driver"
	sourceFolder = "src/main/java/shuffleboard/job/"
	oldestJava   = 8
)

// File is one file of a project. Path is relative, with forward slashes.
type File struct {
	Path string
	Text string
}

// Project translates a job whose guesses and sampled split points are written out, as engine.Result.Settled gives it.
// seen is that run's report of its input, or zero. link is the playground's settings-only link, for the README.
// The error is message.Problems.
func Project(j *job.Job, seen report.Input, link string) ([]File, error) {
	if problems := j.Validate(); len(problems) > 0 {
		return nil, problems
	}
	if len(j.Input.Fields) > 0 && j.Input.IsJSON() {
		return nil, message.Problems{{Text: readsJSON.With(), Field: "input.separator"}}
	}
	code, problems := checkCode(j)
	if len(problems) > 0 {
		return nil, problems
	}
	p := newProject(j, code, seen)
	p.write()
	if j.PartitionKind() == job.Java && j.Reducers > 0 {
		// Only now is it known which names the pasted code is free to keep.
		taken := p.identifiers()
		p = newProject(j, code, seen)
		p.adoptNames(taken)
		p.write()
	}
	if len(p.problems) > 0 {
		return nil, p.problems
	}
	files := []File{p.readme(link), p.pom()}
	for _, c := range p.classes {
		files = append(files, c.file())
	}
	return files, nil
}

// project is an export under way.
type project struct {
	job        *job.Job
	code       *checked
	reading    reading
	key, value *record
	// pasted is how a Java partitioner goes in. It is nil until adoptNames has run.
	pasted *pasted

	classes []*class
	// statements are the driver's. An empty one stands for a blank line.
	statements []string
	// oldAPI is set if the partitioner is for a program's job that uses org.apache.hadoop.mapred.
	oldAPI bool
	// hasPartitionFile is set if the driver writes split points, which it must remove once the job is over.
	hasPartitionFile bool
	// remarks are for the README.
	remarks []string
	// release is the oldest Java that compiles the project, and newer names what the job's code needs of it.
	release int
	newer   []string
	// usesLibraries is set if the job's code uses libraries that come with Hadoop, such as a logger.
	usesLibraries bool
	problems      message.Problems
}

func newProject(j *job.Job, code *checked, seen report.Input) *project {
	partition := job.Or(code.partition, excerpt.Excerpt{})
	p := &project{
		job: j, code: code, release: oldestJava,
		key:   newRecord(j.Map.Key, "KeyBean", partition.Key.Accessors),
		value: newRecord(j.Map.Value, "ValueBean", partition.Value.Accessors),
	}
	p.reading = p.planReading(seen)
	return p
}

func (p *project) write() {
	p.paragraph()
	p.writeInput()
	p.writeMapper()
	p.writeBeans()
	key, value := p.key.class, p.value.class
	p.paragraph()
	p.configureReducers()
	if p.job.Reducers > 0 {
		p.writePartitioner()
		p.writeComparators()
		p.paragraph()
		key, value = p.writeReducer()
	}
	p.configureOutput(key, value)
	p.paragraph()
	p.writeDriver()
}

// newClass adds a public class to the project, and leaves it open.
func (p *project) newClass(name, doc, supertypes string) *class {
	return p.declare(name, doc, "public class "+name+" "+supertypes)
}

// newHelper adds a class that Hadoop never sees, and leaves it open.
func (p *project) newHelper(name, doc string) *class {
	return p.declare(name, doc, "final class "+name)
}

func (p *project) declare(name, doc, header string) *class {
	c := &class{name: name, doc: doc}
	c.open("/** %s */\n%s", doc, header)
	p.classes = append(p.classes, c)
	return c
}

// identifiers returns the names that the classes so far use or declare.
func (p *project) identifiers() names {
	taken := names{}
	for _, c := range p.classes {
		maps.Copy(taken, mentions(c.body.String()))
	}
	return taken
}

// refuse notes a setting that cannot carry over.
func (p *project) refuse(path string, why message.Text) {
	if !slices.ContainsFunc(p.problems, func(problem *message.Problem) bool { return problem.Field == path }) {
		p.problems = append(p.problems, &message.Problem{Text: why, Field: path})
	}
}

// literal returns the string literal for a setting.
func (p *project) literal(text, path string) string {
	if len(utf16.Encode([]rune(text))) > MaxLiteral {
		p.refuse(path, tooLong.With(MaxLiteral))
	}
	return quote(text)
}
