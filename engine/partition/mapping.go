package partition

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/form/snippet"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const byPath = "partition.by"

// mapping is a table of rules over the value of an expression.
type mapping struct {
	spec *Spec
	by   *snippet.Expr
	// listed gives the first rule that lists each string.
	listed map[string]int32
	// hashesListed has a bit for the low bits of each listed string's hash code, so that few other values are looked up.
	hashesListed [1 << 10]uint64
	ranges       rangeIndex
}

// bitOf returns the place of a hash code in hashesListed.
func (m *mapping) bitOf(hash int32) (word *uint64, bit uint64) {
	return &m.hashesListed[uint16(hash)/64], 1 << (uint16(hash) % 64)
}

func compileMapping(s *Spec) (Partitioner, message.Problems) {
	by, problems := snippet.CompileExpr(s.By, scope(&s.Shape), snippet.Any)
	if len(problems) > 0 {
		return nil, problems.At(byPath)
	}
	rules := s.Rules
	m := &mapping{spec: s, by: by, listed: map[string]int32{}}
	for i, rule := range slices.Backward(rules) {
		for _, value := range rule.Equals {
			m.listed[value] = int32(i)
			word, bit := m.bitOf(jvm.StringHash(value))
			*word |= bit
		}
		if isRange(rule) && by.Type() == column.String {
			problems = message.Problems{{Text: rangeNeedsNumber.With(i + 1), Hint: rangeNeedsNumberHint.With(), Field: byPath}}
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	m.ranges = newRangeIndex(rules, by.Type())
	return m, nil
}

func (m *mapping) Traits() Traits {
	return Traits{
		Reads: m.by.Reads, PerRecord: readsValue(&m.spec.Shape, m.by.Reads),
		IgnoresCount: !m.by.ReadsCount && !m.spec.Default.Hash, HasRules: true,
	}
}

// match returns the index of the first rule that a value with that hash code matches, or the number of rules.
// text is scratch space.
func (m *mapping) match(values *column.Column, row int, hash int32, text *[]byte) int32 {
	rule := m.ranges.first(values.Cells[row])
	if word, bit := m.bitOf(hash); *word&bit != 0 {
		*text = jvm.AppendCell((*text)[:0], values, row)
		if listed, ok := m.listed[string(*text)]; ok {
			return min(rule, listed)
		}
	}
	return rule
}

func (m *mapping) Route(ctx context.Context, in *Input, n int) (*Routing, error) {
	p := m.spec
	classes, err := byValue(ctx, in, &p.Shape, p.By, m.by, n, 0)
	if err != nil {
		return nil, err
	}
	var hashes []int32
	if p.Default.Hash || len(m.listed) > 0 {
		hashes = classes.StringHashes()
	}
	rules := classes.matched
	if classes.matchedBy != m {
		rules = make([]int32, classes.Len())
		var text []byte
		for class := range rules {
			if hashes == nil {
				rules[class] = m.ranges.first(classes.Values[0].Cells[class])
			} else {
				rules[class] = m.match(&classes.Values[0], class, hashes[class], &text)
			}
		}
		classes.matched, classes.matchedBy = rules, m
	}
	routing := &Routing{
		In: in, Reducers: n, Classes: classes, Rules: rules, Partitions: make([]int32, classes.Len()),
		Rows: len(classes.OfRow), label: m.label, mapping: m,
	}
	if classes.Failure != nil {
		routing.Failure = classes.Failure.At(byPath)
	}
	for class, rule := range rules {
		if int(rule) == len(p.Rules) && p.Default.Hash {
			routing.Partitions[class] = Bucket(hashes[class], n)
		} else {
			routing.Partitions[class] = m.target(rule)
		}
	}
	return routing, nil
}

// target returns the partition that a rule, or past the last the default, names.
func (m *mapping) target(rule int32) int32 {
	partition := m.spec.Default.Partition
	if rules := m.spec.Rules; int(rule) < len(rules) {
		partition = rules[rule].Partition
	}
	return int32(min(max(partition, math.MinInt32), math.MaxInt32))
}

func (m *mapping) Explain(routing *Routing, record []column.Column, _ int64) Explanation {
	var e Explanation
	p := m.spec
	evaluator := m.by.NewEvaluator()
	evaluator.NumPartitions = routing.Reducers
	record = routing.In.asStrings(record, m.by.Reads)
	steps := evaluator.Explain(record, 0)
	e.addJava(steps)
	value, failure := evaluator.Eval(record, 1)
	if failure != nil {
		e.Failure = failure.Problem
		return e
	}
	text := jvm.AppendCell(nil, &value, 0)
	if len(steps) == 0 {
		e.add(message.Verbatim(message.Clip(p.By)), message.Verbatim(message.Clip(text)))
	}
	hash := jvm.StringHash(text)
	rule := m.match(&value, 0, hash, new([]byte))
	e.Partition = m.target(rule)
	switch {
	case int(rule) < len(p.Rules):
		matched := message.Clip(text)
		if isRange(p.Rules[rule]) {
			matched = rangeText(p.Rules[rule])
		}
		e.add(ruleMatches.With(rule+1), code("%s → %d", matched, e.Partition))
	case p.Default.Hash:
		e.add(noRuleSoHash.With(), code("%d", hash))
		e.Bucket(hash, routing.Reducers)
	default:
		e.add(noRule.With(), defaultGoes.With(e.Partition))
	}
	return e
}

func (m *mapping) label(partition int) message.Text {
	const shown = 4
	p := m.spec
	var names []string
	for _, rule := range p.Rules {
		switch {
		case rule.Partition != partition:
		case isRange(rule):
			names = append(names, rangeText(rule))
		default:
			names = append(names, rule.Equals...)
		}
	}
	label := message.Verbatim(message.Clip(strings.Join(names[:min(len(names), shown)], ", ")))
	if len(names) > shown {
		label = message.AndMore.With(label, len(names)-shown)
	}
	rest := everythingElse.With()
	if p.Default.Hash {
		rest = hashedValues.With()
	} else if p.Default.Partition != partition {
		return label
	}
	if len(names) == 0 {
		return rest
	}
	return labelAnd.With(label, rest)
}

func rangeText(rule job.Rule) string {
	switch {
	case rule.Max == "":
		return fmt.Sprint("≥ ", rule.Min)
	case rule.Min == "":
		return fmt.Sprint("≤ ", rule.Max)
	default:
		return fmt.Sprint(rule.Min, " … ", rule.Max)
	}
}

// RuleCounts tells what each rule of a mapping caught. For any other partitioner it returns nil.
func (r *Routing) RuleCounts() *report.Mapping {
	if r.mapping == nil {
		return nil
	}
	// A value too long to show whole is counted, but not offered.
	const listed, longest = 100, 1000
	rules, classes, counts := len(r.mapping.spec.Rules), r.Classes, &report.Mapping{}
	records, heaviest := make([]int64, rules+1), report.Heaviest{Limit: listed}
	for class, rule := range r.Rules {
		records[rule] += int64(classes.Weights[class])
		if int(rule) == rules {
			counts.UnmappedValues++
			heaviest.Offer(class, int64(classes.Weights[class]))
		}
	}
	counts.RuleRecords, counts.DefaultRecords = records[:rules], records[rules]
	for _, item := range heaviest.Items {
		if text := classes.Text(item.Index); len(text) <= longest {
			counts.Unmapped = append(counts.Unmapped, report.Weight{Value: text, Records: item.Weight})
		}
	}
	return counts
}
