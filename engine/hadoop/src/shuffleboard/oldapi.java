import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.MapRunnable;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reducer;

/** OldApiRunner runs a job that is written with org.apache.hadoop.mapred. */
@Internal
public final class OldApiRunner extends LocalRunner<InputSplit> implements Combiner {
    private Reporter reporter;

    void checkOutput(JobConf conf) throws IOException { conf.getOutputFormat().checkOutputSpecs(FileSystem.get(conf), conf); }

    List<InputSplit> splits(JobConf conf) throws IOException {
        // The local runner overwrites the number of map tasks that the job asks for.
        return Arrays.asList(conf.getInputFormat().getSplits(conf, 1));
    }

    long length(InputSplit split) throws IOException { return split.getLength(); }

    org.apache.hadoop.mapreduce.lib.input.FileSplit filePart(InputSplit split) {
        return split instanceof org.apache.hadoop.mapreduce.InputSplit ? ((org.apache.hadoop.mapreduce.InputSplit) split).filePart() : null;
    }

    void reportRoles() {
        Host.role("input", job.getClass("mapred.input.format.class", org.apache.hadoop.mapred.TextInputFormat.class));
        Host.role("mapper", job.getMapperClass());
        Host.role("combiner", job.getCombinerClass());
        Host.role("partitioner", job.getPartitionerClass());
        Host.role("reducer", job.getReducerClass());
        Host.role("output", job.getClass("mapred.output.format.class", org.apache.hadoop.mapred.TextOutputFormat.class));
        job.reportSharedRoles();
    }

    OutputCommitter committer(TaskAttemptContext context) throws IOException {
        JobConf conf = (JobConf) context.getConfiguration();
        FileOutputCommitter committer = new FileOutputCommitter(FileOutputFormat.getOutputPath(conf), context);
        if (committer.getWorkPath() != null) {
            FileOutputFormat.setWorkOutputPath(conf, committer.getWorkPath());
        }
        return committer;
    }

    private org.apache.hadoop.mapred.RecordWriter openOutput() throws IOException {
        String name = "part-" + TaskID.pad(task.getTaskAttemptID().getTaskID().getId(), 5);
        return task.conf.getOutputFormat().getRecordWriter(FileSystem.get(task.conf), task.conf, name, reporter);
    }

    void map(InputSplit planned) throws IOException {
        JobConf conf = task.conf;
        InputSplit split = WritableUtils.clone(planned, conf);
        if (split instanceof FileSplit) {
            FileSplit part = (FileSplit) split;
            conf.set("mapreduce.map.input.file", part.getPath().toString());
            conf.setLong("mapreduce.map.input.start", part.getStart());
            conf.setLong("mapreduce.map.input.length", part.getLength());
        }
        reporter = new TaskReporter(task, split);
        CountingReader reader = new CountingReader(conf.getInputFormat().getRecordReader(split, conf, reporter), task.getCounter(TaskCounter.MAP_INPUT_RECORDS));
        task.source = reader;
        org.apache.hadoop.mapred.RecordWriter file = reducers == 0 ? openOutput() : null;
        OutputCollector output;
        if (reducers == 0) {
            output = WriterCollector.toFile(file, task.getCounter(TaskCounter.MAP_OUTPUT_RECORDS));
        } else {
            openShuffle();
            shuffle.beginMap(conf);
            output = new WriterCollector(mapOutput);
        }
        if (replayed()) {
            return;
        }
        MapRunnable runner = ReflectionUtils.newInstance(conf.getMapRunnerClass(), conf);
        runner.run(reader, output, reporter);
        reader.close();
        if (file != null) {
            file.close(reporter);
        }
    }

    Class<?> partitionerClass() { return job.getPartitionerClass(); }

    Combiner combiner() { return job.getCombinerClass() == null ? null : this; }

    public void combine(Records input, RecordWriter<Object, Object> output) throws IOException {
        RecordWriter counted = new CountingWriter(output, task.getCounter(TaskCounter.COMBINE_OUTPUT_RECORDS));
        Values values = new Values(input, task.conf, task.conf.getCombinerKeyGroupingComparator(), task.getCounter(TaskCounter.COMBINE_INPUT_RECORDS));
        reduceAll(ReflectionUtils.newInstance(task.conf.getCombinerClass(), task.conf), values, new WriterCollector(counted), new Counter());
    }

    void reduce(Records input) throws IOException {
        reporter = new TaskReporter(task, null);
        Reducer reducer = ReflectionUtils.newInstance(task.conf.getReducerClass(), task.conf);
        org.apache.hadoop.mapred.RecordWriter file = openOutput();
        Values values = new Values(input, task.conf, task.conf.getOutputValueGroupingComparator(), task.getCounter(TaskCounter.REDUCE_INPUT_RECORDS));
        reduceAll(reducer, values, WriterCollector.toFile(file, task.getCounter(TaskCounter.REDUCE_OUTPUT_RECORDS)), task.getCounter(TaskCounter.REDUCE_INPUT_GROUPS));
        file.close(reporter);
    }

    private void reduceAll(Reducer reducer, Values values, OutputCollector output, Counter groups) throws IOException {
        task.source = values;
        Watch.runs(reducer);
        try {
            while (values.nextGroup()) {
                groups.value++;
                reducer.reduce(values.key, values, output, reporter);
            }
        } finally {
            reducer.close();
        }
    }
}

/**
 * Values iterates over one group after another. The old API differs from the new one here: two key objects take turns, so a
 * group's key stays its first, and a group ends where a key differs from that first one.
 */
@Internal
public final class Values implements Iterator<Object>, RecordSource {
    private final Records input;
    private final JobConf conf;
    private final RawComparator grouping;
    private final Counter counter;
    Writable key;
    private Writable comingKey;
    private Writable value;
    private boolean inGroup;
    private boolean ended;
    /** How often hasNext has been false in this group. */
    private int ranOut;

    Values(Records input, JobConf conf, RawComparator grouping, Counter counter) throws IOException {
        this.input = input;
        this.conf = conf;
        this.grouping = grouping;
        this.counter = counter;
        lookAhead();
    }

    private void lookAhead() throws IOException {
        inGroup = false;
        if (input.hasNext()) {
            if (comingKey == null) {
                comingKey = (Writable) ReflectionUtils.newInstance(conf.getMapOutputKeyClass(), conf);
            }
            input.peekKey(comingKey);
            inGroup = key != null && grouping.compare(key, comingKey) == 0;
        }
    }

    /** Values that the reducer left unread are passed over, and Hadoop does not count them. */
    boolean nextGroup() throws IOException {
        while (inGroup) {
            input.readValue(null);
            lookAhead();
        }
        Writable spare = key;
        key = comingKey;
        comingKey = Watch.FRESH_OBJECTS ? null : spare;
        ranOut = 0;
        inGroup = input.hasNext();
        ended = !inGroup;
        if (ended) {
            Recorder.inputEnded();
        } else {
            input.beginCall();
        }
        return inGroup;
    }

    public boolean hasNext() {
        if (!inGroup) {
            ranOut = Watch.ranOut(ranOut, key);
        }
        return inGroup;
    }

    public Object next() {
        if (!inGroup) {
            throw new NoSuchElementException("iterate past last value");
        }
        counter.value++;
        try {
            if (value == null || Watch.FRESH_OBJECTS) {
                value = (Writable) ReflectionUtils.newInstance(conf.getMapOutputValueClass(), conf);
            }
            input.readValue(value);
            lookAhead();
        } catch (IOException e) {
            throw new RuntimeException("problem advancing post rec#" + (counter.value - 1), e);
        }
        return value;
    }

    public void remove() { throw new RuntimeException("not implemented"); }

    public Object keyAtHand() { return ended ? null : key; }

    public Object valueAtHand() { return ended ? null : value; }
}

@Internal
public final class CountingReader implements RecordReader<Object, Object>, RecordSource {
    private final RecordReader<Object, Object> reader;
    private final Counter counter;
    private Object key;
    private Object value;

    CountingReader(RecordReader<Object, Object> reader, Counter counter) {
        this.reader = reader;
        this.counter = counter;
    }

    public boolean next(Object key, Object value) throws IOException {
        this.key = null;
        this.value = null;
        if (!reader.next(key, value)) {
            Recorder.inputEnded();
            return false;
        }
        counter.value++;
        Recorder.read();
        Recorder.key(key);
        Recorder.value(value);
        this.key = key;
        this.value = value;
        return true;
    }

    public Object createKey() { return reader.createKey(); }

    public Object createValue() { return reader.createValue(); }

    public long getPos() throws IOException { return reader.getPos(); }

    public float getProgress() throws IOException { return reader.getProgress(); }

    public void close() throws IOException { reader.close(); }

    public Object keyAtHand() { return key; }

    public Object valueAtHand() { return value; }
}

/** WriterCollector lets code of the old API write to a writer of the new one. */
@Internal
public final class WriterCollector implements OutputCollector<Object, Object> {
    private final RecordWriter<Object, Object> target;

    WriterCollector(RecordWriter<Object, Object> target) { this.target = target; }

    /** Returns a collector that writes to an output file of the old API, and counts the records. */
    static WriterCollector toFile(org.apache.hadoop.mapred.RecordWriter<Object, Object> file, Counter counter) {
        return new WriterCollector(new CountingWriter<Object, Object>(file instanceof TextLines ? (TextLines) file : new OldWriter(file), counter));
    }

    /** Does what passOn does, but in one step if the target is one of our own. */
    @Releases public native void collect(Object key, Object value) throws IOException;

    @Callback private void passOn(Object key, Object value) throws IOException {
        try {
            target.write(key, value);
        } catch (InterruptedException e) {
            throw new IOException("interrupt exception", e);
        }
    }
}

/** OldWriter gives a writer of the old API the form of the new one. Whoever made that writer closes it. */
@Internal
public final class OldWriter extends RecordWriter<Object, Object> {
    private final org.apache.hadoop.mapred.RecordWriter<Object, Object> file;

    OldWriter(org.apache.hadoop.mapred.RecordWriter<Object, Object> file) { this.file = file; }

    public void write(Object key, Object value) throws IOException { file.write(key, value); }

    public void close(TaskAttemptContext context) {}
}

/** TaskReporter is the Reporter of one task, or with no task the one that ignores everything. */
@Internal
public final class TaskReporter implements Reporter {
    private final Task task;
    private final InputSplit split;

    TaskReporter(Task task, InputSplit split) {
        this.task = task;
        this.split = split;
    }

    public org.apache.hadoop.mapred.Counters.Counter getCounter(Enum<?> name) {
        return task == null ? null : (org.apache.hadoop.mapred.Counters.Counter) task.getCounter(name);
    }

    public org.apache.hadoop.mapred.Counters.Counter getCounter(String group, String name) {
        return task == null ? null : (org.apache.hadoop.mapred.Counters.Counter) task.getCounter(group, name);
    }

    public void incrCounter(Enum<?> name, long amount) {
        if (task != null) {
            task.getCounter(name).increment(amount);
        }
    }

    public void incrCounter(String group, String name, long amount) {
        if (task != null) {
            task.getCounter(group, name).increment(amount);
        }
    }

    public InputSplit getInputSplit() {
        if (split == null) {
            throw new UnsupportedOperationException(task == null ? "NULL reporter has no input" : "Input only available on map");
        }
        return split;
    }

    public void setStatus(String status) {}

    public void progress() {}

    public float getProgress() { return 0; }
}
