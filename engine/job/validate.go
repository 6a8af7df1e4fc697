package job

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/spell"
)

// The choices of the settings that have a fixed set, in the order that a form offers them.
var (
	Types          = []column.Type{column.String, column.Int, column.Long, column.Double}
	PartitionKinds = append([]PartitionKind{Hash, Mapping, Java, KeyField, Binary, TotalOrder}, Systems...)
	SamplerKinds   = []string{SplitSampler, IntervalSampler, RandomSampler}
	ReduceKinds    = []ReduceKind{All, First, Aggregate}
	Ops            = []column.Op{column.Count, column.Sum, column.Min, column.Max, column.Avg, column.Distinct, column.List}
)

// IsName reports whether text may name a field: whether it is spelled like a Java identifier. A keyword may.
func IsName(text string) bool {
	for at, r := range text {
		if !unicode.IsLetter(r) && r != '_' && r != '$' && (at == 0 || !unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc)) {
			return false
		}
	}
	return text != ""
}

// Validate returns every mistake that shows without compiling Java or reading input, up to MaxProblems.
// What Hadoop finds only once it runs, such as an illegal partition, is no mistake here.
func (j *Job) Validate() message.Problems {
	c := &checker{job: j}
	if problem := checkVersion(cmp.Or(j.Version, Version)); problem != nil {
		return message.Problems{problem}
	}
	if j.Program != nil {
		c.program()
		return c.problems
	}
	c.inputSettings()
	// Later checks look fields up by name, so they wait for lists of a sane length.
	if c.fieldCounts() {
		c.mapFields(c.inputFields())
		c.partition()
		c.scale()
		c.sortAndGroup()
		c.reduce()
	}
	c.within("reducers", j.Reducers, 0, MaxReducers)
	c.separator("output.separator", j.Output.Separator)
	c.short("output.fieldSeparator", Or(j.Output.FieldSeparator, ""), MaxSeparator)
	return c.problems
}

// ValidateOnly returns the mistakes in one section of the job, such as "input".
func (j *Job) ValidateOnly(section string) message.Problems {
	return slices.DeleteFunc(j.Validate(), func(p *message.Problem) bool { return !strings.HasPrefix(p.Field, section) })
}

type checker struct {
	job      *Job
	problems message.Problems
}

func (c *checker) add(path string, text message.Text, fixes ...message.Fix) {
	c.addWithHint(path, text, message.Text{}, fixes...)
}

func (c *checker) addWithHint(path string, text, hint message.Text, fixes ...message.Fix) {
	if !c.full() {
		c.problems = append(c.problems, &message.Problem{Field: path, Text: text, Hint: hint, Fixes: fixes})
	}
}

func (c *checker) full() bool { return len(c.problems) == MaxProblems }

// Element returns the path of one item of a list.
func Element(path string, index int) string { return fmt.Sprintf("%s[%d]", path, index) }

func lastName(path string) string { return path[strings.LastIndexByte(path, '.')+1:] }

func remove(path string) message.Fix { return message.Set(removeIt.With(lastName(path)), path, nil) }

func use(path string, value any) message.Fix { return message.Set(useValue.With(value), path, value) }

func (c *checker) require(path string, given bool, fixes ...message.Fix) bool {
	if !given {
		c.add(path, required.With(lastName(path)), fixes...)
	}
	return given
}

func (c *checker) requireCode(path, code string) { c.require(path, strings.TrimSpace(code) != "") }

func (c *checker) within(path string, n, low, high int) {
	if n < low || n > high {
		c.add(path, outOfRange.With(lastName(path), low, high), use(path, min(max(n, low), high)))
	}
}

func (c *checker) separator(path string, separator *string) {
	if separator != nil && *separator == "" {
		c.add(path, emptySeparator.With(), message.Set(useDefault.With(), path, nil))
	}
	c.short(path, Or(separator, ""), MaxSeparator)
}

func (c *checker) short(path, text string, limit int) {
	if len(text) > limit {
		c.add(path, textTooLong.With(lastName(path), limit))
	}
}

// belongsTo reports a setting that is given although kind, the one in force, is not among its owners.
func belongsTo[Kind ~string](c *checker, path string, given bool, kind Kind, owners ...Kind) {
	if given && !slices.Contains(owners, kind) {
		c.add(path, otherKind.With(lastName(path), kind, join(owners)), remove(path))
	}
}

// oneOf checks a required setting against its choices. unknown has a hole for the value.
func oneOf[Name ~string](c *checker, path string, value Name, choices []Name, unknown message.Template) bool {
	if slices.Contains(choices, value) {
		return true
	}
	if c.full() || !c.require(path, value != "") {
		return false
	}
	var fixes []message.Fix
	if nearest := spell.Nearest(string(value), choices); nearest != "" {
		fixes = append(fixes, use(path, nearest))
	}
	c.addWithHint(path, unknown.With(message.Clip(string(value))), suggest(string(value), choices), fixes...)
	return false
}

func (c *checker) inputSettings() {
	in := c.job.Input
	c.layout("input", InputFile{
		Separator: in.Separator, SkipLines: in.SkipLines, Quotes: in.Quotes, Decimal: in.Decimal, Thousands: in.Thousands,
	})
	for i, file := range in.Files {
		c.layout(Element("input.files", i), file)
	}
	c.within("input.cells", Or(in.Cells, 0), 0, MaxColumn)
	c.lineMarks("input.skipPrefixes", in.SkipPrefixes)
	c.lineMarks("input.skipWords", in.SkipWords)
	c.lineMarks("input.asides", in.Asides)
	oneOf(c, "input.badLines", cmp.Or(in.BadLines, Stop), []string{Stop, Skip}, unknownChoice)
}

// lineMarks checks a list of the texts by which lines are passed over.
func (c *checker) lineMarks(path string, marks []string) {
	if len(marks) > MaxPrefixes {
		c.add(path, tooManyPrefixes.With(len(marks), MaxPrefixes))
	}
	for i, mark := range marks {
		if first, _ := utf8.DecodeRuneInString(mark); mark == "" || unicode.IsSpace(first) || strings.ContainsAny(mark, "\r\n") {
			c.add(Element(path, i), badPrefix.With())
		}
		c.short(Element(path, i), mark, MaxSeparator)
	}
}

// layout checks the settings that can be given both for all files and for one.
func (c *checker) layout(path string, f InputFile) {
	c.separator(path+".separator", f.Separator)
	if separator := Or(f.Separator, ""); strings.ContainsAny(separator, "\r\n") {
		c.add(path+".separator", separatorBreaksLine.With())
	} else if Or(f.Quotes, false) && strings.Contains(separator, `"`) {
		c.add(path+".separator", separatorIsQuote.With(), message.Set(turnOff.With("quotes"), path+".quotes", false))
	}
	c.within(path+".skipLines", Or(f.SkipLines, 0), 0, maxInt)
	if decimal := Or(f.Decimal, "."); decimal != "." && decimal != "," {
		c.add(path+".decimal", badDecimal.With())
	}
	if mark := Or(f.Thousands, ""); utf8.RuneCountInString(mark) > 1 || strings.ContainsAny(mark, "0123456789+-eE\r\n") {
		c.add(path+".thousands", badThousands.With())
	} else if mark != "" && mark == Or(f.Decimal, "") {
		c.add(path+".thousands", sameMarks.With(mark), message.Set(turnOff.With("thousands"), path+".thousands", ""))
	}
}

func (c *checker) fieldCounts() bool {
	j, before := c.job, len(c.problems)
	for _, list := range []struct {
		path   string
		length int
	}{
		{"input.fields", len(j.Input.Fields)}, {"map", len(j.Map.Key) + len(j.Map.Value)},
		{"sort", len(j.Sort)}, {"group", len(j.Group)}, {"reduce.columns", len(j.Reduce.Columns)},
	} {
		if list.length > MaxFields {
			c.add(list.path, tooManyFields.With(list.length, MaxFields))
		}
	}
	return len(c.problems) == before
}

// namespace holds the names that are taken, each with what to tell a second taker.
type namespace map[string]message.Template

func (c *checker) declare(path, name string, names namespace) {
	switch clash, taken := names[name]; {
	case !c.require(path, name != ""):
	case !IsName(name):
		c.addWithHint(path, badName.With(message.Clip(name)), nameHint.With())
	case taken:
		c.add(path, clash.With(message.Clip(name)))
	default:
		names[name] = repeatedName
	}
}

// inputFields returns the variables that the input gives the map.
func (c *checker) inputFields() namespace {
	names := namespace{"line": reservedInMap, "file": reservedInMap}
	mayHaveHeader := c.job.Input.IsJSON() || Or(c.job.Input.Header, true) ||
		slices.ContainsFunc(c.job.Input.Files, func(f InputFile) bool { return Or(f.Header, false) })
	for i, field := range c.job.Input.Fields {
		path := Element("input.fields", i)
		c.declare(path+".name", field.Name, names)
		oneOf(c, path+".type", field.Type, Types, unknownType)
		switch place := field.Column; {
		case place == nil:
		case place.Header == "" && c.job.Input.IsJSON():
			c.add(path+".column", needsPath.With(), message.Set(useDefault.With(), path+".column", nil))
		case place.Header != "":
			if !mayHaveHeader {
				c.add(path+".column", columnNeedsHeader.With(message.Clip(place.Header)),
					message.Set(readHeader.With(), "input.header", true))
			}
		case place.Position == 0:
			c.add(path+".column", columnZero.With(), use(path+".column", 1))
		default:
			c.within(path+".column", place.Position, -MaxColumn, MaxColumn)
		}
	}
	return names
}

func (c *checker) mapFields(variables namespace) {
	m := c.job.Map
	if m.Each != nil {
		c.declare("map.each.name", m.Each.Name, variables)
		c.requireCode("map.each.in", m.Each.In)
	}
	if len(m.Key) == 0 {
		c.add("map.key", noKey.With())
	}
	names := namespace{"key": reservedInPartition, "value": reservedInPartition, "numPartitions": reservedInPartition}
	for i, field := range m.Fields() {
		path := m.Path(i)
		c.declare(path+".name", field.Name, names)
		oneOf(c, path+".type", field.Type, Types, unknownType)
	}
}

func namesOf(fields []Field) []string {
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Name
	}
	return names
}
