public class JobContextImpl implements JobContext {
    protected JobConf conf;
    private JobID jobId;

    JobContextImpl() {}

    public JobContextImpl(Configuration conf, JobID jobId) {
        this.conf = conf instanceof JobConf ? (JobConf) conf : new JobConf(conf);
        this.jobId = jobId;
    }

    public Configuration getConfiguration() { return conf; }
    public JobID getJobID() { return jobId; }
    public String getJobName() { return conf.getJobName(); }
    public String getUser() { return conf.getUser(); }
    public String getJar() { return conf.getJar(); }
    public int getNumReduceTasks() { return conf.getNumReduceTasks(); }
    public Path getWorkingDirectory() throws IOException { return conf.getWorkingDirectory(); }
    public Class<?> getOutputKeyClass() { return conf.getOutputKeyClass(); }
    public Class<?> getOutputValueClass() { return conf.getOutputValueClass(); }
    public Class<?> getMapOutputKeyClass() { return conf.getMapOutputKeyClass(); }
    public Class<?> getMapOutputValueClass() { return conf.getMapOutputValueClass(); }
    public Class<? extends InputFormat<?, ?>> getInputFormatClass() { return (Class) conf.getClass("mapreduce.job.inputformat.class", TextInputFormat.class); }
    public Class<? extends OutputFormat<?, ?>> getOutputFormatClass() { return (Class) conf.getClass("mapreduce.job.outputformat.class", TextOutputFormat.class); }
    public Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() { return (Class) conf.getClass("mapreduce.job.map.class", Mapper.class); }
    public Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() { return (Class) conf.getClass("mapreduce.job.combine.class", null); }
    public Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() { return (Class) conf.getClass("mapreduce.job.reduce.class", Reducer.class); }
    public Class<? extends Partitioner<?, ?>> getPartitionerClass() { return (Class) conf.getClass("mapreduce.job.partitioner.class", HashPartitioner.class); }
    public RawComparator<?> getSortComparator() { return conf.getOutputKeyComparator(); }
    public RawComparator<?> getGroupingComparator() { return conf.getOutputValueGroupingComparator(); }
    public RawComparator<?> getCombinerKeyGroupingComparator() { return conf.getCombinerKeyGroupingComparator(); }
    public URI[] getCacheFiles() throws IOException { return DistributedCache.getCacheFiles(conf); }
    public URI[] getCacheArchives() throws IOException { return DistributedCache.getCacheArchives(conf); }
    public Path[] getLocalCacheFiles() throws IOException { return DistributedCache.getLocalCacheFiles(conf); }
    public Path[] getLocalCacheArchives() throws IOException { return null; }
}

public class TaskAttemptContextImpl extends JobContextImpl implements TaskAttemptContext {
    private TaskAttemptID attempt;
    private Counters counters;
    private String status = "";

    TaskAttemptContextImpl() {}

    public TaskAttemptContextImpl(Configuration conf, TaskAttemptID attempt) {
        super(conf, attempt.getJobID());
        this.attempt = attempt;
        counters = new Counters();
    }

    /** Makes a context for the same task and counters as another, with other settings. */
    TaskAttemptContextImpl(TaskAttemptContext task, Configuration conf) {
        this(conf, task.getTaskAttemptID());
        counters = ((TaskAttemptContextImpl) task).counters;
    }

    public TaskAttemptID getTaskAttemptID() { return attempt; }
    public void setStatus(String status) { this.status = status; }
    public String getStatus() { return status; }
    public void progress() {}
    public float getProgress() { return 0; }
    public Counter getCounter(Enum<?> name) { return counters.findCounter(name); }
    public Counter getCounter(String group, String name) { return counters.findCounter(group, name); }
}

public abstract class TaskInputOutputContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskAttemptContextImpl
        implements TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>, RecordSource {
    private RecordWriter<KEYOUT, VALUEOUT> output;
    private OutputCommitter committer;
    /** Whether a record is at hand. */
    private boolean reading;

    private void join(TaskAttemptContextImpl task, OutputCommitter committer, RecordWriter<KEYOUT, VALUEOUT> output) {
        TaskAttemptContextImpl self = this;
        self.conf = task.conf;
        self.jobId = task.getJobID();
        self.attempt = task.attempt;
        self.counters = task.counters;
        this.committer = committer;
        this.output = output;
    }

    /** Does what passOn does, but in one step if the output is one of our own. */
    @Releases public native void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException;

    @Callback private void passOn(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException { output.write(key, value); }

    public OutputCommitter getOutputCommitter() { return committer; }

    public Object keyAtHand() {
        try {
            return reading ? getCurrentKey() : null;
        } catch (Exception e) {
            return null;
        }
    }

    public Object valueAtHand() {
        try {
            return reading ? getCurrentValue() : null;
        } catch (Exception e) {
            return null;
        }
    }
}

public class MapContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskInputOutputContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    private RecordReader<KEYIN, VALUEIN> reader;
    private InputSplit split;
    private Counter records;
    /** While Hadoop's own line reader has a record at hand, this is its source. The next lines then come straight from there. */
    private SplitLines lines;

    public InputSplit getInputSplit() { return split; }

    public boolean nextKeyValue() throws IOException, InterruptedException {
        return lines != null && lines.nextForMapper() || nextRecord();
    }

    private boolean nextRecord() throws IOException, InterruptedException {
        reading = false;
        lines = null;
        if (!reader.nextKeyValue()) {
            Recorder.inputEnded();
            return false;
        }
        records.value++;
        reading = true;
        // A later link of a chain has no split, and reads what the link before it wrote.
        if (split != null) {
            Recorder.read();
            LineRecordReader plain = reader.plainLines();
            if (plain != null) {
                lines = plain.lines;
                lines.offset = plain.key;
                lines.line = (Text) Recorder.value(plain.value);
                lines.records = records;
            }
        }
        return true;
    }

    public KEYIN getCurrentKey() throws IOException, InterruptedException { return (KEYIN) (lines != null ? lines.offset : askForKey()); }

    public VALUEIN getCurrentValue() throws IOException, InterruptedException { return (VALUEIN) (lines != null ? lines.line : askForValue()); }

    private Object askForKey() throws IOException, InterruptedException { return Recorder.key(reader.getCurrentKey()); }

    private Object askForValue() throws IOException, InterruptedException { return Recorder.value(reader.getCurrentValue()); }
}

public class ReduceContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskInputOutputContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
        implements ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    private GroupValues<VALUEIN> values;

    public boolean nextKey() throws IOException, InterruptedException { return values.nextGroup(); }

    public boolean nextKeyValue() throws IOException, InterruptedException { return values.nextRecord(); }

    public KEYIN getCurrentKey() { return (KEYIN) values.key; }

    public VALUEIN getCurrentValue() { return (VALUEIN) values.value; }

    public Iterable<VALUEIN> getValues() throws IOException, InterruptedException { return values; }
}

/**
 * GroupValues goes through a reducer's records. It has one key object and one value object, and refills both for each record.
 * It is its own iterator, so a second loop goes on where the first one stopped. Its native methods are in package collect,
 * which knows the order of its fields.
 */
@Internal
public final class GroupValues<V> implements Iterable<V>, Iterator<V> {
    Writable key;
    Writable value;
    final Counter groups;
    private final Counter records;
    /** Whether the record at hand is the first of its group, and the iterator has yet to return it. */
    private boolean firstPending;
    private boolean groupGoesOn;
    /** How often hasNext has been false in this group. */
    private int ranOut;
    private final boolean freshObjects = Watch.FRESH_OBJECTS;
    private final JobConf conf;

    GroupValues(JobConf conf, Counter groups, Counter records) {
        this.conf = conf;
        this.groups = groups;
        this.records = records;
    }

    /** Skips what is left of the group at hand, and goes to the first record of the next. */
    native boolean nextGroup() throws IOException;

    native boolean nextRecord() throws IOException;

    public native boolean hasNext();

    public native V next();

    public Iterator<V> iterator() {
        if (ranOut > 0) {
            note("iterated-again");
        }
        return this;
    }

    public void remove() { throw new UnsupportedOperationException("remove not implemented"); }

    @Callback private void note(String kind) { Watch.note(kind, null, Watch.show(key)); }

    @Callback private void makeObjects(boolean keyToo) {
        if (keyToo) {
            key = (Writable) ReflectionUtils.newInstance(conf.getMapOutputKeyClass(), conf);
        }
        value = (Writable) ReflectionUtils.newInstance(conf.getMapOutputValueClass(), conf);
    }

    /** Returns what next throws if readFields has thrown. */
    @Callback private static Throwable wrap(Throwable e) { return e instanceof IOException ? new RuntimeException("next value iterator failed", e) : e; }
}
