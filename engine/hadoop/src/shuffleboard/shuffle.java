// The native methods of this file are in package collect.

/**
 * Shuffle holds what the map tasks of one job write, and hands it to the reducers in Hadoop's order.
 * The runner calls beginMap, write for each record and endMap for each split, and then partition for each reducer.
 */
@Internal
public final class Shuffle extends RecordWriter<Object, Object> {
    private final JobConf conf;
    private final Class<?> keyClass;
    private final Class<?> valueClass;
    private final Class<?> partitionerClass;
    private final Combiner combiner;
    private final boolean callsPartitioner;

    /** The combiner is null if the job has none. combinerGrouping tells where its groups end. */
    public Shuffle(JobConf conf, Class<?> partitionerClass, RawComparator sort, RawComparator grouping, Combiner combiner, RawComparator combinerGrouping) {
        this.conf = conf;
        this.keyClass = conf.getMapOutputKeyClass();
        this.valueClass = conf.getMapOutputValueClass();
        this.partitionerClass = partitionerClass;
        this.combiner = combiner;
        open(keyClass, valueClass, sort, grouping, combinerGrouping, new RecordOutput(), new RecordInput());
        callsPartitioner = choosePartitioner();
    }

    /** Begins a map task. Hadoop makes a partitioner for each, unless there is only one reducer. */
    public void beginMap(JobConf taskConf) { begin(callsPartitioner ? ReflectionUtils.newInstance(partitionerClass, taskConf) : null); }

    /** Partitions a record, checks its classes and serialises it, and fails with Hadoop's words. A combiner writes here too. */
    public native void write(Object key, Object value) throws IOException;

    /** Notes that the mapper has finished, and the group, the name and the value of each of its task's counters. */
    public native void mapped(String[] counters);

    /** Takes the task's records from an earlier run, and returns what mapped was given then. It returns null if the mapper must run. */
    public native String[] replay();

    /** Sorts the task's records, and runs the combiner on each partition that has any. */
    public void endMap(boolean isOnlyTask) throws IOException, InterruptedException {
        sort(combiner != null, isOnlyTask);
        while (nextCombine()) {
            combiner.combine(new Records(), this);
        }
    }

    /** Returns how many records the current map task has written. */
    public native long records();

    /** Returns the serialised size of those records. */
    public native long bytes();

    /** Returns what one reducer receives: the map tasks' records, merged. */
    public Records partition(int index) {
        merge(index);
        return new Records();
    }

    public void close(TaskAttemptContext context) {}

    private native void open(Class<?> keyClass, Class<?> valueClass, RawComparator sort, RawComparator grouping,
            RawComparator combinerGrouping, RecordOutput output, RecordInput input);

    /** Tells whether the job's own partitioner has to be called: it is no HashPartitioner, and nothing overrides it. */
    private native boolean choosePartitioner();

    private native void begin(Object partitioner);

    private native void sort(boolean hasCombiner, boolean isOnlyTask);

    private native boolean nextCombine();

    private native void merge(int partition);

    @Callback
    Object newObject(boolean key) { return ReflectionUtils.newInstance(key ? keyClass : valueClass, conf); }

    @Callback
    Object newPartitioner(int reducers) {
        JobConf tried = new JobConf(conf);
        tried.setNumReduceTasks(reducers);
        return ReflectionUtils.newInstance(partitionerClass, tried);
    }

    @Callback
    static int partitionBy(Object partitioner, Object key, Object value, int reducers) {
        if (partitioner instanceof Partitioner) {
            return ((Partitioner) partitioner).getPartition(key, value, reducers);
        }
        return ((org.apache.hadoop.mapred.Partitioner) partitioner).getPartition(key, value, reducers);
    }

    /** Tells whether a comparator has made two keys of the job's class, which it refills to compare bytes. */
    @Callback
    boolean refillsKeys(WritableComparator comparator) { return comparator.buffer != null && comparator.keyClass == keyClass; }

    @Callback
    static int compareObjects(WritableComparator comparator, WritableComparable a, WritableComparable b) { return comparator.compare(a, b); }

    @Callback
    static String className(Object object) { return object.getClass().getName(); }
}

/** Combiner runs the job's combiner once, on one map task's sorted records for one partition. */
@Internal
public interface Combiner {
    void combine(Records input, RecordWriter<Object, Object> output) throws IOException, InterruptedException;
}

/** Records is the sorted records of the running combiner or reducer, which are read once. The new API reads them through GroupValues. */
@Internal
public final class Records {
    public native boolean hasNext();

    /** Refills a key from the next record, without passing that record. */
    public native void peekKey(Writable key) throws IOException;

    /** Passes the next record, and refills the value from it unless that is null. */
    public native void readValue(Writable value) throws IOException;

    /** Notes that the next record starts a group. */
    public native void beginCall();
}

/** Recorder notes what tasks read and write, for the tables and the traces. Outside a task it does nothing. */
@Internal
public final class Recorder {
    /** The next records are lines of a file, from an offset on. */
    public static native void beginLines(String path, long offset);

    /** One of those lines has been read. */
    public static native void line();

    /** Returns an array to read lines into. Recording those then copies nothing. */
    public static native byte[] inputRoom(int size);

    /** The mapper is about to get a record. */
    public static native void read();

    /** The mapper gets that record's key, or its value. Each returns its argument. A reader's getters may have effects, so only the mapper calls them. */
    public static native Object key(Object key);

    public static native Object value(Object value);

    /** The mapper, combiner or reducer has had its last record. */
    public static native void inputEnded();

    /** An output format has opened a file of that name. */
    public static native void writesTo(String name);

    /** A record is about to go to the output format, and then has gone. */
    public static native void writing();

    public static native void wrote(Object key, Object value);

    /** Returns a bean's toString, which the tables then show without calling it again. Any other object is returned as it is. */
    public static native Object printable(Object object);
}
