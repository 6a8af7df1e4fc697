package job

import (
	"math"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
)

// The range of Java's int, which Hadoop keeps these settings in.
const (
	minInt = math.MinInt32
	maxInt = math.MaxInt32
)

func (c *checker) partition() {
	p, kind, key := c.job.Partition, c.job.PartitionKind(), c.job.Map.Key
	if !oneOf(c, "partition.kind", kind, PartitionKinds, unknownChoice) {
		return
	}
	belongsTo(c, "partition.by", p.By != "", kind, Mapping)
	belongsTo(c, "partition.rules", p.Rules != nil, kind, Mapping)
	belongsTo(c, "partition.default", p.Default != nil, kind, Mapping)
	belongsTo(c, "partition.source", p.Source != "", kind, Java)
	belongsTo(c, "partition.conf", len(p.Conf) > 0, kind, Java)
	belongsTo(c, "partition.options", p.Options != "", kind, KeyField)
	belongsTo(c, "partition.separator", p.Separator != nil, kind, KeyField)
	belongsTo(c, "partition.left", p.Left != nil, kind, Binary)
	belongsTo(c, "partition.right", p.Right != nil, kind, Binary)
	belongsTo(c, "partition.splitPoints", p.SplitPoints != nil, kind, TotalOrder)
	belongsTo(c, "partition.sampler", p.Sampler != nil, kind, TotalOrder)
	c.system()

	switch kind {
	case Mapping:
		c.mapping()
	case Java:
		c.requireCode("partition.source", p.Source)
	case KeyField:
		c.separator("partition.separator", p.Separator)
		c.short("partition.options", p.Options, MaxOptions)
	case Binary:
		if len(key) > 1 || len(key) == 1 && key[0].Type != column.String {
			c.add("partition.kind", binaryNeedsText.With())
		}
		c.within("partition.left", Or(p.Left, 0), minInt, maxInt)
		c.within("partition.right", Or(p.Right, 0), minInt, maxInt)
	case TotalOrder:
		c.totalOrder()
	default:
	}
}

func (c *checker) mapping() {
	p := c.job.Partition
	c.requireCode("partition.by", p.By)
	c.require("partition.rules", p.Rules != nil, message.Set(startRules.With(), "partition.rules", []Rule{}))
	for i, rule := range p.Rules {
		path := Element("partition.rules", i)
		switch isRange := rule.Min != "" || rule.Max != ""; {
		case isRange && rule.Equals != nil:
			c.add(path, ruleHasBoth.With())
		case !isRange && rule.Equals == nil:
			c.add(path, ruleHasNeither.With(), message.Set(removeRule.With(), path, nil))
		}
		c.bound(path+".min", rule.Min)
		c.bound(path+".max", rule.Max)
		c.within(path+".partition", rule.Partition, minInt, maxInt)
	}
	if c.require("partition.default", p.Default != nil, use("partition.default", Hash), use("partition.default", 0)) {
		c.within("partition.default", p.Default.Partition, minInt, maxInt)
	}
}

func (c *checker) bound(path string, n Number) {
	switch {
	case n == "" || n.Valid():
	case isJSONNumber(string(n)):
		c.add(path, numberTooLong.With(MaxDigits))
	default:
		c.add(path, notNumber.With(message.Clip(string(n))))
	}
}

func (c *checker) totalOrder() {
	switch p := c.job.Partition; {
	case p.SplitPoints != nil && p.Sampler != nil:
		c.add("partition.sampler", pointsAndSampler.With(), remove("partition.sampler"), remove("partition.splitPoints"))
	case p.Sampler != nil:
		c.sampler(*p.Sampler)
	case p.SplitPoints == nil:
		sampler := Sampler{Kind: IntervalSampler, Frequency: 1}
		c.add("partition.splitPoints", noPoints.With(), message.Set(sampleKeys.With(), "partition.sampler", sampler))
	default:
		for i, point := range p.SplitPoints {
			if !c.full() {
				c.splitPoint(Element("partition.splitPoints", i), point)
			}
		}
	}
}

func (c *checker) sampler(s Sampler) {
	const path = "partition.sampler."
	if !oneOf(c, path+"kind", s.Kind, SamplerKinds, unknownChoice) {
		return
	}
	belongsTo(c, path+"samples", s.Samples != 0, s.Kind, SplitSampler, RandomSampler)
	belongsTo(c, path+"frequency", s.Frequency != 0, s.Kind, IntervalSampler, RandomSampler)
	belongsTo(c, path+"seed", s.Seed != "", s.Kind, RandomSampler)
	if s.Kind != IntervalSampler && (s.Samples < 1 || s.Samples > maxInt) {
		c.add(path+"samples", badSamples.With(maxInt), use(path+"samples", 1000))
	}
	if isShare := s.Frequency > 0 && s.Frequency <= 1; s.Kind != SplitSampler && !isShare {
		c.add(path+"frequency", badFrequency.With(), use(path+"frequency", 0.1))
	}
	if s.Kind == RandomSampler && c.require(path+"seed", s.Seed != "", use(path+"seed", 1)) && !holds(column.Long, string(s.Seed)) {
		c.add(path+"seed", notOfType.With(message.Clip(string(s.Seed)), column.Long))
	}
}

func (c *checker) splitPoint(path string, point SplitPoint) {
	key, indexes := c.job.Map.Key, c.job.SplitFields(point)
	if indexes == nil {
		c.add(path, pointShape.With(len(point), len(key), join(namesOf(key))))
	}
	for i, index := range indexes {
		if index < 0 || !slices.Contains(Types, key[index].Type) {
			continue // Reported at the sort or at the field.
		}
		field, value, at := key[index], point[i], path
		if len(point) > 1 {
			at = Element(path, i)
		}
		shown := message.Clip(value.Text)
		isNumber := field.Type != column.String && isJSONNumber(value.Text)
		retyped := Literal{Text: value.Text, IsNumber: isNumber}
		switch {
		case !holds(field.Type, value.Text):
			c.add(at, notOfType.With(shown, field.Type))
		case isNumber && !value.IsNumber:
			c.add(at, pointType.With(field.Name, field.Type, aNumber.With()), message.Set(useValue.With(shown), at, retyped))
		case field.Type == column.String && value.IsNumber:
			c.add(at, pointType.With(field.Name, field.Type, aString.With()), message.Set(useValue.With(`"`+shown+`"`), at, retyped))
		}
	}
}

// holds reports whether a job file's text spells a value of a type.
func holds(t column.Type, text string) bool {
	var err error
	switch {
	case t == column.String, t == column.Double && (text == "NaN" || text == "Infinity" || text == "-Infinity"):
		return true
	case t == column.Int:
		_, err = strconv.ParseInt(text, 10, 32)
	case t == column.Long:
		_, err = strconv.ParseInt(text, 10, 64)
	default:
		_, err = strconv.ParseFloat(text, 64)
	}
	return err == nil && Number(text).Valid()
}
