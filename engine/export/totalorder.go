package export

import (
	"math"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
)

// maxPointFields keeps a method's parameters within the JVM's 255 slots, of which a long takes two.
const maxPointFields = 100

// runWithPartitionFile ends the driver of a job that has split points.
const runWithPartitionFile = `
// A cluster's job lives on if this client dies, and each map task reads the split points. So they are deleted only
// when the job is known to be over, or was never accepted.
try {
    job.submit();
} catch (IOException e) {
    splitPoints.getFileSystem(getConf()).delete(splitPoints, false);
    throw e;
}
boolean succeeded = job.waitForCompletion(true);
splitPoints.getFileSystem(getConf()).delete(splitPoints, false);
return succeeded ? 0 : 1;`

func (p *project) configureTotalOrder() {
	points, order := p.job.Partition.SplitPoints, p.job.SortOrder()
	switch {
	case p.job.Reducers == 1:
		return // One reducer has no split points, and Hadoop would not call the partitioner.
	case p.job.Partition.Sampler != nil:
		p.refuse("partition.sampler", notSampled.With())
		return
	case len(order) > maxPointFields:
		p.refuse("sort", tooManySortFields.With(maxPointFields))
		return
	case len(points)*len(order) > MaxConstants:
		p.refuse("partition.splitPoints", tooManyConstants.With(MaxConstants))
		return
	}
	p.writeSplitPoints()
	p.hasPartitionFile = true
	p.configure(`job.setPartitionerClass(TotalOrderPartitioner.class);
Path splitPoints = new Path(output.getParent(), "_split-points-" + UUID.randomUUID());
SplitPoints.write(job.getConfiguration(), splitPoints);
TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), splitPoints);`)
	if !p.key.isBean() && order[0].Descending {
		p.configure(`// Otherwise Text keys are placed in ascending order, whatever the job's sort.
job.getConfiguration().setBoolean(TotalOrderPartitioner.NATURAL_ORDER, false);`)
	}
}

func (p *project) writeSplitPoints() {
	var additions []string
	for i, point := range p.job.Partition.SplitPoints {
		additions = append(additions, "points.add("+p.splitPoint(point, job.Element("partition.splitPoints", i))+");")
	}
	batches := slices.Collect(slices.Chunk(additions, max(1, constantsPerMethod/len(p.job.SortOrder()))))

	c := p.newHelper("SplitPoints", "The keys at which TotalOrderPartitioner moves on to the next partition.")
	c.method("/** Writes the points to a file, as TotalOrderPartitioner reads them. */\nstatic void write(Configuration conf, Path file) throws IOException")
	c.add("List<%s> points = new ArrayList<>();", p.key.class)
	if len(batches) == 1 {
		c.paste(additions...)
		batches = nil
	}
	for i := range batches {
		c.add("addBatch%d(points);", i+1)
	}
	c.add(`
try (SequenceFile.Writer writer = SequenceFile.createWriter(conf, SequenceFile.Writer.file(file),
        SequenceFile.Writer.keyClass(%[1]s.class), SequenceFile.Writer.valueClass(NullWritable.class))) {
    for (%[1]s point : points) {
        writer.append(point, NullWritable.get());
    }
}`, p.key.class)
	c.close()
	for i, batch := range batches {
		c.method("private static void addBatch%d(List<%s> points)", i+1, p.key.class)
		c.paste(batch...)
		c.close()
	}
	if p.key.isBean() {
		p.writePointMaker(c)
	}
}

// writePointMaker writes the method that makes a key bean of its sort fields, which are all that is compared.
func (p *project) writePointMaker(c *class) {
	var parameters, statements []string
	for _, by := range p.job.SortOrder() {
		index := p.job.Map.Index(by.Field)
		f := p.key.fields[index]
		parameters = append(parameters, string(f.Type)+" "+f.ident)
		statements = append(statements, p.key.set("key", index, f.ident))
	}
	c.method("private static %s point(%s)", p.key.class, chain(parameters, ""))
	c.add("%s key = %s;", p.key.class, p.key.create())
	c.paste(statements...)
	c.add("return key;")
}

// splitPoint returns the expression that makes a point's key.
func (p *project) splitPoint(point job.SplitPoint, path string) string {
	var values []string
	for _, by := range p.job.SortOrder() {
		index := p.job.Map.Index(by.Field)
		value := point[slices.Index(p.job.SplitFields(point), index)]
		values = append(values, p.constant(p.key.fields[index].Type, value.Text, path))
	}
	if p.key.isBean() {
		return "point(" + chain(values, "") + ")"
	}
	return "new " + p.key.class + "(" + values[0] + ")"
}

// constant returns the Java literal for a value of a job file. A number is parsed and printed anew, never copied.
func (p *project) constant(of column.Type, text, path string) string {
	switch of {
	case column.String:
		return p.literal(text, path)
	case column.Double:
		return double(nearestDouble(text))
	}
	number, _ := strconv.ParseInt(text, 10, 64) // The job's validation has passed it.
	return integer(number)
}

// nearestDouble reads a number that the job's validation has passed. One that is too large becomes an infinity.
func nearestDouble(text string) float64 {
	number, _ := strconv.ParseFloat(text, 64)
	return number
}

func integer(number int64) string {
	if number < math.MinInt32 || number > math.MaxInt32 {
		return strconv.FormatInt(number, 10) + "L"
	}
	return strconv.FormatInt(number, 10)
}

func double(number float64) string {
	switch {
	case math.IsNaN(number):
		return "Double.NaN"
	case math.IsInf(number, 1):
		return "Double.POSITIVE_INFINITY"
	case math.IsInf(number, -1):
		return "Double.NEGATIVE_INFINITY"
	}
	return string(jvm.AppendFloat(nil, number, 64))
}
