package export

import (
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
)

// writeReducer writes the reducer and the combiner, and returns the classes of the job's output.
func (p *project) writeReducer() (key, value string) {
	switch p.job.ReduceKind() {
	case job.First:
		p.writeFirst()
	case job.Aggregate:
		return p.writeAggregates()
	default:
		p.configure("job.setReducerClass(Reducer.class); // Hadoop's own, which writes every record")
	}
	return p.key.class, p.value.class
}

// newReducer leaves the reduce method open.
func (p *project) newReducer(name, doc, outKey, outValue string) *class {
	c := p.newClass(name, doc, fmt.Sprintf("extends Reducer<%s, %s, %s, %s>", p.key.class, p.value.class, outKey, outValue))
	c.override("protected void reduce(%s key, Iterable<%s> values, Context context)\n        throws IOException, InterruptedException",
		p.key.class, p.value.class)
	return c
}

func (p *project) writeFirst() {
	c := p.newReducer("JobReducer", "Writes the first records of each group.", p.key.class, p.value.class)
	c.add(`
long written = 0;
for (%s value : values) {
    context.write(key, value); // Hadoop refills the key with each value.
    if (++written == %s) {
        break;
    }
}`, p.value.class, integer(int64(p.job.Reduce.Count)))
	p.configure("job.setReducerClass(JobReducer.class);")
}

func (p *project) writeAggregates() (key, value string) {
	if len(p.job.Reduce.Columns) > MaxColumns {
		p.refuse("reduce.columns", tooManyConstants.With(MaxColumns))
	}
	a := &aggregator{project: p, variables: map[string]string{}, taken: names{}}
	for _, aggregation := range p.job.Reduce.Columns {
		a.columns = append(a.columns, a.result(aggregation))
	}
	var grouped []operand
	for i, f := range p.key.fields {
		if slices.ContainsFunc(p.job.GroupOrder(), func(by job.Order) bool { return by.Field == f.Name }) {
			grouped = append(grouped, operand{f.Type, p.key.get("key", i)})
		}
	}
	wholeKey := operand{column.Type(p.key.class), "key"}
	outKey, combiner := wholeKey, "JobReducer"
	if len(grouped) < len(p.key.fields) {
		outKey, combiner = p.asWritable(grouped), "JobCombiner"
	}
	if p.job.Combine {
		if outKey != wholeKey {
			a.write(combiner, "Folds each map task's equal keys into one record.", wholeKey)
		}
		p.configure("job.setCombinerClass(%s.class);", combiner)
	}
	p.configure("job.setReducerClass(JobReducer.class);")
	key, value = string(outKey.of), a.write("JobReducer", "Writes one line for each group.", outKey)
	if a.needsExactSum {
		p.newHelper("ExactSum", "Adds doubles exactly and rounds once, so that the order of the values does not matter.").member(exactSum)
	}
	return key, value
}

// operand is a Java expression with its type.
type operand struct {
	of   column.Type
	code string
}

// asWritable wraps one value in its Writable, or joins several in a Text.
func (p *project) asWritable(values []operand) operand {
	if len(values) == 1 {
		class := writable(values[0].of)
		return operand{column.Type(class), fmt.Sprintf("new %s(%s)", class, values[0].code)}
	}
	codes := make([]string, len(values))
	for i, value := range values {
		codes[i] = value.code
	}
	return operand{"Text", "new Text(" + p.joined(codes) + ")"}
}

// aggregator gathers the variables that one pass over a group keeps. Columns that need the same one share it.
type aggregator struct {
	*project
	columns               []operand
	declarations, updates []string
	variables             map[string]string
	taken                 names
	needsExactSum         bool
}

// write writes a class that aggregates each group under outKey, and returns the class of its output value.
func (a *aggregator) write(name, doc string, outKey operand) string {
	outValue := operand{"NullWritable", "NullWritable.get()"}
	refillsBean := a.job.Combine && a.value.isBean()
	if refillsBean {
		outValue = operand{column.Type(a.value.class), "result"}
	} else if len(a.columns) > 0 {
		outValue = a.asWritable(a.columns)
	}
	c := a.newReducer(name, doc, string(outKey.of), string(outValue.of))
	if len(a.updates) > 0 {
		c.paste(a.declarations...)
		c.open("for (%s value : values)", a.value.class)
		c.paste(a.updates...)
		c.close()
	}
	if refillsBean {
		c.add("%s result = %s;", a.value.class, a.value.create())
		for i, result := range a.columns {
			c.paste(a.value.set("result", i, result.code))
		}
	}
	c.add("context.write(%s, %s);", outKey.code, outValue.code)
	return string(outValue.of)
}

// keep returns the variable of a wished name, declaring it on first use. In update, TOTAL stands for the variable
// and VALUE for the value that is read from each record.
func (a *aggregator) keep(wish, of, initial, update, read string) string {
	if _, declared := a.variables[wish]; !declared {
		name := a.taken.fresh(wish)
		a.variables[wish] = name
		a.declarations = append(a.declarations, fmt.Sprintf("%s %s = %s;", of, name, initial))
		a.updates = append(a.updates, strings.NewReplacer("TOTAL", name, "VALUE", read).Replace(update))
	}
	return a.variables[wish]
}

func (a *aggregator) count() string { return a.keep("count", "long", "0", "TOTAL++;", "") }

func (a *aggregator) result(aggregation job.Aggregation) operand {
	if aggregation.Op == column.Count {
		return operand{column.Long, a.count()}
	}
	f, read := a.read(a.job.Map.Index(aggregation.Field))
	switch aggregation.Op {
	case column.Sum:
		exact, _ := a.sum(f, read)
		return operand{f.Type, exact}
	case column.Avg:
		_, rounded := a.sum(f, read)
		return operand{column.Double, rounded + " / " + a.count()}
	case column.Distinct:
		set := a.keep(f.Name+"Set", "Set<"+boxed(f.Type)+">", "new HashSet<>()", "TOTAL.add(VALUE);", read)
		return operand{column.Long, set + ".size()"}
	case column.List:
		list := a.keep(f.Name+"List", "List<"+boxed(f.Type)+">", "new ArrayList<>()", "TOTAL.add(VALUE);", read)
		return operand{column.String, list + `.stream().sorted().map(Object::toString).collect(Collectors.joining(","))`}
	default:
		return operand{f.Type, a.extreme(aggregation.Op, f, read)}
	}
}

// sum returns the total in the field's type, which throws if it does not fit, and the total as a double. Integers
// are added in a wider type, so that only the final total can overflow.
func (a *aggregator) sum(f field, read string) (exact, rounded string) {
	switch wish := f.Name + "Sum"; f.Type {
	case column.Int:
		sum := a.keep(wish, "long", "0", "TOTAL = Math.addExact(TOTAL, VALUE);", read)
		return "Math.toIntExact(" + sum + ")", "(double) " + sum
	case column.Long:
		sum := a.keep(wish, "BigInteger", "BigInteger.ZERO", "TOTAL = TOTAL.add(BigInteger.valueOf(VALUE));", read)
		return sum + ".longValueExact()", sum + ".doubleValue()"
	default:
		a.needsExactSum = true
		total := a.keep(wish, "ExactSum", "new ExactSum()", "TOTAL.add(VALUE);", read) + ".doubleValue()"
		return total, total
	}
}

func (a *aggregator) extreme(op column.Op, f field, read string) string {
	sign, bound := "<", ".MAX_VALUE"
	if op == column.Max {
		sign, bound = ">", ".MIN_VALUE"
	}
	initial, update := boxed(f.Type)+bound, "TOTAL = Math."+string(op)+"(TOTAL, VALUE);"
	switch {
	case f.Type == column.String:
		initial, update = "null", "if (TOTAL == null || VALUE.compareTo(TOTAL) "+sign+" 0) {\n    TOTAL = VALUE;\n}"
	case f.Type == column.Double && op == column.Max:
		initial = "Double.NEGATIVE_INFINITY"
	case f.Type == column.Double:
		initial, update = "Double.NaN", "if (Double.compare(VALUE, TOTAL) < 0) { // NaN sorts last.\n    TOTAL = VALUE;\n}"
	}
	return a.keep(f.Name+capitalised(string(op)), string(f.Type), initial, update, read)
}

const exactSum = `
private BigDecimal finite = BigDecimal.ZERO;
/** The sum of the infinities and NaNs, or 0 if there were none. */
private double special;

void add(double value) {
    if (Double.isFinite(value)) {
        finite = finite.add(new BigDecimal(value));
    } else {
        special += value;
    }
}

double doubleValue() {
    return special == 0 ? finite.doubleValue() : special;
}`
