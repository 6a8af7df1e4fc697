package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// configure adds a statement to the driver.
func (p *project) configure(format string, args ...any) {
	p.statements = append(p.statements, fmt.Sprintf(format, args...))
}

// paragraph sets the driver's next statements apart.
func (p *project) paragraph() { p.statements = append(p.statements, "") }

// setting returns the literal for a value that is read from a Configuration, which would expand ${...} in it.
func (p *project) setting(value, path string) string {
	if strings.Contains(value, "${") {
		p.refuse(path, expandsVariables.With())
	}
	return p.literal(value, path)
}

// configureReducers sets the job's reducer count, unless the command line gives another. A map-only job has no reducer
// to run, and a total order has split points for one count alone, so those two refuse any other.
// The setting's old name is asked for too: the command line is read before Hadoop knows that the two names are one.
func (p *project) configureReducers() {
	p.configure(`// -D mapreduce.job.reduces=N wins over the job's own count. The cluster's default does not.
boolean countGiven = false;
for (String name : new String[] {"mapreduce.job.reduces", "mapred.reduce.tasks"}) {
    String[] setBy = job.getConfiguration().getPropertySources(name);
    countGiven |= setBy != null && !setBy[setBy.length - 1].matches(".*-(default|site)\\.xml");
}
if (!countGiven) {
    job.setNumReduceTasks(%d);
}`, p.job.Reducers)
	var reason string
	switch {
	case p.job.Reducers == 0:
		reason = "This job is map-only"
	case p.job.PartitionKind() == job.TotalOrder:
		reason = fmt.Sprint("The split points of this job are for a reducer count of ", p.job.Reducers)
	default:
		return
	}
	p.configure(`if (job.getNumReduceTasks() != %d) {
    System.err.println("%s. Export it again to change mapreduce.job.reduces.");
    return 2;
}`, p.job.Reducers, reason)
}

func (p *project) configureOutput(key, value string) {
	p.configure("job.setOutputKeyClass(%s.class);", key)
	p.configure("job.setOutputValueClass(%s.class);", value)
	switch separator := p.job.Separator(); {
	case separator == "\t" || value == "NullWritable":
	case survivesConfiguration(separator):
		p.configure("job.getConfiguration().set(%s, %s);", outputSeparatorName, p.setting(separator, "output.separator"))
	default:
		c := p.newClass("JobOutputFormat", "Sets a separator that the XML file of a job's settings cannot carry.",
			fmt.Sprintf("extends TextOutputFormat<%s, %s>", key, value))
		c.override("public RecordWriter<%s, %s> getRecordWriter(TaskAttemptContext context)\n        throws IOException, InterruptedException",
			key, value)
		c.add("context.getConfiguration().set(%s, %s);", outputSeparatorName, p.setting(separator, "output.separator"))
		c.add("return super.getRecordWriter(context);")
		p.configure("job.setOutputFormatClass(%s.class);", c.name)
	}
	p.configure("FileOutputFormat.setOutputPath(job, output);")
}

// outputSeparatorName is spelled out, because Hadoop 2 and 3 name its constant differently.
const outputSeparatorName = `"mapreduce.output.textoutputformat.separator"`

// plainTitle returns a job's title as one line of plain characters.
func plainTitle(title string) string {
	words := strings.FieldsFunc(message.Clip(title), func(r rune) bool { return r == ' ' || !isPlain(r) })
	return cmp.Or(strings.ReplaceAll(strings.Join(words, " "), "${", "$ {"), "Shuffleboard job")
}

func (p *project) writeDriver() {
	c := p.newClass("Driver", "Sets the job up and runs it.", "extends Configured implements Tool")
	p.classes = slices.Insert(p.classes[:len(p.classes)-1], 0, c) // A reader starts here.
	c.override("public int run(String[] args) throws Exception")
	c.add(`
if (args.length != 2) {
    System.err.println("Usage: %s [generic options] INPUT OUTPUT");
    return 2;
}
Path input = new Path(args[0]);
Path output = new Path(args[1]);
Job job = Job.getInstance(getConf(), %s);
job.setJarByClass(Driver.class);`, mainClass, quote(plainTitle(p.job.Title)))
	for _, statement := range p.statements {
		if statement == "" {
			c.gap()
		} else {
			c.paste(statement)
		}
	}
	if p.hasPartitionFile {
		c.add(runWithPartitionFile)
	} else {
		c.add("return job.waitForCompletion(true) ? 0 : 1;")
	}
	c.close()
	c.method("public static void main(String[] args) throws Exception")
	c.add("System.exit(ToolRunner.run(new Driver(), args));")
}
