/**
 * LocalRunner runs one job from its checks to its commit, as Hadoop's local runner does, with one task after another.
 * A subclass supplies what differs between Hadoop's two APIs.
 */
@Internal
public abstract class LocalRunner<Split> {
    final Counters counters = new Counters();
    JobID id;
    /** The settings as the tasks get them. */
    JobConf job;
    /** What the job failed of, or null. */
    Throwable failure;
    int reducers;
    Shuffle shuffle;
    /** What the maps write to: the shuffle, or an Inspector that stands before it. */
    RecordWriter<Object, Object> mapOutput;
    /** The task under way. */
    Task task;

    abstract void checkOutput(JobConf conf) throws IOException, InterruptedException;

    abstract List<Split> splits(JobConf conf) throws IOException, InterruptedException;

    abstract long length(Split split) throws IOException, InterruptedException;

    /** Returns the file that a split is a part of, or null. */
    abstract org.apache.hadoop.mapreduce.lib.input.FileSplit filePart(Split split);

    abstract void reportRoles();

    abstract OutputCommitter committer(TaskAttemptContext context) throws IOException, InterruptedException;

    /** Returns null if the job has no combiner. */
    abstract Combiner combiner();

    abstract Class<?> partitionerClass();

    abstract void map(Split split) throws IOException, InterruptedException;

    abstract void reduce(Records input) throws IOException, InterruptedException;

    /** Throws what Hadoop throws on submitting. A task's failure is kept instead, since it only makes the job fail. */
    void run(JobConf submitted) throws IOException, InterruptedException {
        Path output = org.apache.hadoop.mapred.FileOutputFormat.getOutputPath(submitted);
        id = new JobID("local1", Host.beginJob(submitted.getJobName(), output == null ? null : output.toString()));
        JobCache cache = new JobCache();
        List<Split> splits;
        try {
            Watch.adjust(submitted);
            checkOutput(submitted);
            FileListing.bind(submitted);
            cache.link(submitted);
            splits = largestFirst(splits(submitted));
            submitted.setInt("mapreduce.job.maps", splits.size());
            job = asTasksGetIt(submitted);
            cache.localize(job);
            reducers = Host.reducers(job.getNumReduceTasks());
            job.setNumReduceTasks(reducers);
            reportRoles();
        } catch (IOException | InterruptedException | RuntimeException e) {
            cache.unlink();
            Host.endJob(e);
            throw e;
        }
        try {
            runTasks(splits);
        } catch (Throwable e) {
            failure = e;
        }
        cache.unlink();
        for (CounterGroup group : counters) {
            for (Counter counter : group) {
                Host.counter(group.getName(), counter.getName(), counter.getValue());
            }
        }
        Host.endJob(failure);
    }

    private List<Split> largestFirst(List<Split> splits) throws IOException, InterruptedException {
        TreeMap<Long, List<Split>> bySize = new TreeMap<>();
        for (Split split : splits) {
            Long order = -length(split);
            if (!bySize.containsKey(order)) {
                bySize.put(order, new ArrayList<Split>());
            }
            bySize.get(order).add(split);
        }
        List<Split> sorted = new ArrayList<>();
        for (List<Split> sameSize : bySize.values()) {
            sorted.addAll(sameSize);
        }
        return sorted;
    }

    /** Hadoop passes the settings on as an XML file, which drops empty values and cannot hold control characters. */
    private JobConf asTasksGetIt(JobConf submitted) {
        JobConf copy = new JobConf(submitted);
        for (String name : submitted.names()) {
            String value = submitted.getRaw(name);
            if (value.isEmpty()) {
                copy.unset(name);
            }
            for (int i = 0; i < value.length(); i++) {
                char c = value.charAt(i);
                if (c < ' ' && c != '\t' && c != '\n' && c != '\r') {
                    throw new RuntimeException("com.ctc.wstx.exc.WstxParsingException: Illegal character entity: expansion character (code 0x"
                            + Integer.toHexString(c) + ") in the value of " + name);
                }
            }
        }
        copy.set("mapreduce.job.id", id.toString());
        return copy;
    }

    private void runTasks(List<Split> splits) throws Throwable {
        JobContext whole = new JobContextImpl(job, id);
        OutputCommitter committer = committer(new Task(job, new TaskAttemptID(id, TaskType.MAP, 0)));
        try {
            committer.setupJob(whole);
            for (int i = 0; i < splits.size(); i++) {
                Split split = splits.get(i);
                org.apache.hadoop.mapreduce.lib.input.FileSplit part = filePart(split);
                Host.beginMapTask(part == null ? null : part.getPath().toString(), part == null ? 0 : part.getStart(), length(split));
                runTask(TaskType.MAP, i, split);
            }
            for (int i = 0; i < reducers; i++) {
                Host.beginReduceTask(i);
                runTask(TaskType.REDUCE, i, null);
            }
            committer.commitJob(whole);
        } catch (Throwable e) {
            committer.abortJob(whole, JobStatus.State.FAILED);
            throw e;
        }
    }

    private void runTask(TaskType type, int index, Split split) throws Throwable {
        task = new Task(new JobConf(job), new TaskAttemptID(id, type, index));
        Watch.enterTask();
        try {
            task.committer = committer(task);
            task.committer.setupTask(task);
            if (type == TaskType.MAP) {
                runMapTask(split);
            } else {
                openShuffle();
                reduce(shuffle.partition(index));
                task.count(TaskCounter.SHUFFLED_MAPS, job.getNumMapTasks());
                task.count(TaskCounter.MERGED_MAP_OUTPUTS, job.getNumMapTasks());
            }
            if (task.committer.needsTaskCommit(task)) {
                task.committer.commitTask(task);
            }
        } catch (Throwable e) {
            Host.taskFailed(e, task.source == null ? null : task.source.keyAtHand(), task.source == null ? null : task.source.valueAtHand());
            throw e;
        } finally {
            Watch.leaveTask();
            counters.incrAllCounters(task.counters);
        }
    }

    private void runMapTask(Split split) throws IOException, InterruptedException {
        Host.mapping(true);
        map(split);
        Host.mapping(false);
        if (reducers > 0) {
            shuffle.mapped(listCounters());
            task.count(TaskCounter.MAP_OUTPUT_RECORDS, shuffle.records());
            task.count(TaskCounter.MAP_OUTPUT_BYTES, shuffle.bytes());
            task.count(TaskCounter.COMBINE_INPUT_RECORDS, 0);
            task.count(TaskCounter.COMBINE_OUTPUT_RECORDS, 0);
            if (mapOutput != shuffle) {
                ((Inspector) mapOutput).testComparators(reducers);
            }
            shuffle.endMap(job.getNumMapTasks() == 1);
        }
    }

    private String[] listCounters() {
        List<String> list = new ArrayList<>();
        for (CounterGroup group : task.counters) {
            for (Counter counter : group) {
                list.add(group.getName());
                list.add(counter.getName());
                list.add(String.valueOf(counter.getValue()));
            }
        }
        return list.toArray(new String[0]);
    }

    /** Tells whether the records and the counters of an earlier run have taken the place of running the mapper. */
    boolean replayed() {
        Host.mapperReady();
        String[] list = reducers == 0 ? null : shuffle.replay();
        for (int i = 0; list != null && i < list.length; i += 3) {
            task.getCounter(list[i], list[i + 1]).setValue(Long.parseLong(list[i + 2]));
        }
        return list != null;
    }

    /** Makes the job's shuffle when the first task needs it, since that is where Hadoop finds a class unfit. */
    void openShuffle() throws IOException {
        if (shuffle != null) {
            return;
        }
        JobConf conf = task.conf;
        try {
            RawComparator sort = conf.getOutputKeyComparator();
            Class<?> keyClass = conf.getMapOutputKeyClass();
            Class<?> valueClass = conf.getMapOutputValueClass();
            if (!Writable.class.isAssignableFrom(keyClass) || !Writable.class.isAssignableFrom(valueClass)) {
                throw new NullPointerException(
                        "Cannot invoke \"org.apache.hadoop.io.serializer.Serializer.open(java.io.OutputStream)\" because \"this."
                        + (Writable.class.isAssignableFrom(keyClass) ? "val" : "key") + "Serializer\" is null");
            }
            Combiner combiner = combiner();
            shuffle = new Shuffle(conf, partitionerClass(), sort, conf.comparator("mapreduce.job.output.group.comparator.class", sort),
                    combiner, combiner == null ? null : conf.comparator("mapreduce.job.combiner.group.comparator.class", sort));
            mapOutput = Watch.inspects() ? new Inspector(shuffle, conf) : shuffle;
        } catch (RuntimeException e) {
            throw new IOException("Initialization of all the collectors failed. Error in last collector was:" + e, e);
        }
    }
}

/** Task is one attempt at a map or reduce task. */
@Internal
public final class Task extends TaskAttemptContextImpl {
    OutputCommitter committer;
    /** What tells the record at hand, if the task fails. */
    RecordSource source;

    Task(JobConf conf, TaskAttemptID attempt) {
        super(conf, attempt);
        conf.set("mapreduce.task.id", attempt.getTaskID().toString());
        conf.set("mapreduce.task.attempt.id", attempt.toString());
        conf.setInt("mapreduce.task.partition", attempt.getTaskID().getId());
        conf.setBoolean("mapreduce.task.ismap", attempt.getTaskType() == TaskType.MAP);
    }

    void count(TaskCounter counter, long amount) { getCounter(counter).increment(amount); }
}

/** RecordSource is what feeds a mapper or a reducer. Key and value are null before the first record and after the last. */
@Internal
public interface RecordSource {
    Object keyAtHand();

    Object valueAtHand();
}

/** CountingWriter counts the records that pass to another writer. Go knows the order of its fields. */
@Internal
public final class CountingWriter<K, V> extends RecordWriter<K, V> {
    private final RecordWriter<K, V> target;
    private final Counter counter;
    private final boolean toFile;

    CountingWriter(RecordWriter<K, V> target, Counter counter) {
        this.target = target;
        this.toFile = !(target instanceof Shuffle);
        this.counter = counter;
    }

    public void write(K key, V value) throws IOException, InterruptedException {
        if (toFile) {
            Recorder.writing();
            target.write(key, value);
            Recorder.wrote(key, value);
        } else {
            target.write(key, value);
        }
        counter.value++;
    }

    public void close(TaskAttemptContext context) throws IOException, InterruptedException { target.close(context); }
}

/** JobCache puts a job's cache files into the working folder for as long as the job runs. */
@Internal
public final class JobCache {
    private final List<String> links = new ArrayList<>();
    private final List<String> files = new ArrayList<>();

    void link(JobConf conf) throws IOException {
        if (conf.get("mapreduce.job.cache.archives") != null) {
            Host.unsupported("addCacheArchive");
        }
        FileSystem fs = FileSystem.get(conf);
        for (String uri : conf.getStringCollection("mapreduce.job.cache.files")) {
            int mark = uri.lastIndexOf('#');
            Path path = new Path(URI.create(mark < 0 ? uri : uri.substring(0, mark)));
            files.add(fs.getFileStatus(path).getPath().toString());
            String name = mark < 0 ? path.getName() : uri.substring(mark + 1);
            if (!fs.exists(new Path(name))) {
                Host.link(path.toString(), name);
                links.add(name);
            }
        }
    }

    void localize(JobConf job) {
        if (!files.isEmpty()) {
            job.set("mapreduce.job.cache.local.files", String.join(",", files));
        }
    }

    void unlink() {
        for (String name : links) {
            Host.unlink(name);
        }
    }
}
