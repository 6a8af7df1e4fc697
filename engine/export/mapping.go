package export

import (
	"fmt"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/partition"
)

// test is one value or one range of a mapping.
type test struct {
	// label is a value's literal; for a range it is empty, and condition is set.
	label, condition string
	partition        int
}

func (p *project) writeMapping() *class {
	c := p.newPartitioner("MappingPartitioner", "Looks a record's partition up in a table, where the first rule that matches wins.")
	by := p.partitionCode(c)
	tests := p.mappingTests()
	if len(tests) > MaxConstants {
		p.refuse("partition.rules", tooManyConstants.With(MaxConstants))
	}
	of, parameters, arguments := string(p.code.byType), "", ""
	if p.code.byType == column.String {
		of = "Object"
	}
	last := fmt.Sprint(p.job.Partition.Default.Partition)
	if p.job.Partition.Default.Hash {
		last, parameters, arguments = "(String.valueOf(by).hashCode() & Integer.MAX_VALUE) % numPartitions", ", int numPartitions", ", numPartitions"
	}
	c.add("return lookUp(%s%s);", by, arguments)
	c.close()

	c.method("private static int lookUp(%s by%s)", of, parameters)
	for batch := 2; len(tests) > constantsPerMethod; batch++ {
		writeTests(c, tests[:constantsPerMethod])
		tests = tests[constantsPerMethod:]
		c.add("return lookUp%d(by%s);", batch, arguments)
		c.close()
		c.method("private static int lookUp%d(%s by%s)", batch, of, parameters)
	}
	writeTests(c, tests)
	c.add("return %s;", last)
	return c
}

// mappingTests lists the rules' tests in order, without those that can never match.
func (p *project) mappingTests() []test {
	var tests []test
	listed := map[string]bool{}
	for i, rule := range p.job.Partition.Rules {
		for _, value := range rule.Equals {
			if !listed[value] {
				listed[value] = true
				tests = append(tests, test{label: p.literal(value, job.Element("partition.rules", i)), partition: rule.Partition})
			}
		}
		if rule.Equals != nil {
			continue
		}
		if p.code.byType == column.String {
			p.refuse(job.Element("partition.rules", i), rangeOfText.With())
		}
		if bounds := rangeBounds(rule, p.code.byType); bounds != nil {
			tests = append(tests, test{condition: strings.Join(bounds, " && "), partition: rule.Partition})
		}
	}
	return tests
}

// rangeBounds returns the comparisons that a range rule makes, or nil if it holds no number of the type.
func rangeBounds(rule job.Rule, of column.Type) []string {
	low, high := double(nearestDouble(string(rule.Min))), double(nearestDouble(string(rule.Max)))
	if of != column.Double {
		least, greatest, ok := partition.IntRange(rule)
		if !ok {
			return nil
		}
		low, high = integer(least), integer(greatest)
	}
	var bounds []string
	if rule.Min != "" {
		bounds = append(bounds, "by >= "+low)
	}
	if rule.Max != "" {
		bounds = append(bounds, "by <= "+high)
	}
	return bounds
}

// writeTests writes an if for each range, and a switch for each run of values.
func writeTests(c *class, tests []test) {
	for i, t := range tests {
		if t.condition != "" {
			c.add("if (%s) {\n    return %d;\n}", t.condition, t.partition)
			continue
		}
		if i == 0 || tests[i-1].condition != "" {
			c.open("switch (String.valueOf(by))")
		}
		c.add("case %s:", t.label)
		endsRun := i+1 == len(tests) || tests[i+1].condition != ""
		if endsRun || tests[i+1].partition != t.partition {
			c.add("    return %d;", t.partition)
		}
		if endsRun {
			c.close()
		}
	}
}
