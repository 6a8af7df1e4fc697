/**
 * Chain keeps and runs the mappers that follow one another in a task. Hadoop gives each a thread. Here each runs to its end
 * before the next begins, which yields the same records.
 */
@Internal
public final class Chain {
    private final String prefix;

    Chain(boolean inMap) { prefix = inMap ? "mapreduce.chain.mapper" : "mapreduce.chain.reducer"; }

    int size(Configuration job) { return job.getInt(prefix + ".size", 0); }

    /** Adds a link. Its classes are those of the input key and value, and of the output key and value. */
    void add(Configuration job, Class<?> link, Class<?>[] classes, Configuration own) {
        int index = size(job);
        if (index > 0) {
            Configuration before = settings(job, index - 1);
            checkFits("key", classes[0], before.getClass("mapreduce.chain.output.key.class", null));
            checkFits("value", classes[1], before.getClass("mapreduce.chain.output.value.class", null));
        }
        Configuration all = own == null ? new Configuration() : new Configuration(own);
        all.setClass("mapreduce.chain.class", link, Object.class);
        all.setClass("mapreduce.chain.output.key.class", classes[2], Object.class);
        all.setClass("mapreduce.chain.output.value.class", classes[3], Object.class);
        for (String name : all.names()) {
            job.set(prefix + "." + index + "." + name, all.getRaw(name));
        }
        job.setInt(prefix + ".size", index + 1);
    }

    private static void checkFits(String part, Class<?> taken, Class<?> given) {
        if (!taken.isAssignableFrom(given)) {
            throw new IllegalArgumentException("The specified Mapper input " + part + " class does not match the previous Mapper's output " + part + " class.");
        }
    }

    /** Returns the job's settings, with a link's own laid over them. */
    JobConf settings(Configuration job, int index) {
        JobConf merged = new JobConf(job);
        for (Map.Entry<String, String> own : job.getPropsWithPrefix(prefix + "." + index + ".").entrySet()) {
            merged.set(own.getKey(), own.getValue());
        }
        return merged;
    }

    static Object newLink(JobConf settings) { return ReflectionUtils.newInstance(settings.getClass("mapreduce.chain.class", null), settings); }

    /** Runs all links. The first reads the task's input, and the last writes its output. */
    void run(TaskInputOutputContextImpl task) throws IOException, InterruptedException {
        int size = size(task.getConfiguration());
        Passage input = null;
        for (int i = 0; i < size; i++) {
            TaskAttemptContextImpl own = new TaskAttemptContextImpl(task, settings(task.getConfiguration(), i));
            Passage passage = new Passage(own.conf);
            RecordWriter output = i == size - 1 ? task.output : passage.writer;
            Object link = newLink(own.conf);
            if (link instanceof Reducer) {
                ReduceContextImpl first = (ReduceContextImpl) task;
                Reducer reducer = (Reducer) link;
                reducer.run(reducer.contextOf(own, task.committer, output, first.values.groups, first.values.records));
            } else {
                MapContextImpl first = task instanceof MapContextImpl ? (MapContextImpl) task : null;
                Mapper mapper = (Mapper) link;
                mapper.run(mapper.contextOf(own, task.committer, i == 0 ? first.reader : input, output, i == 0 ? first.split : null, i == 0 ? first.records : new Counter()));
            }
            input = passage;
        }
    }

    /** Passage holds copies of the records that one link writes, until the next one reads them. */
    private static class Passage extends RecordReader<Object, Object> {
        final Holder writer = new Holder();
        private Object key;
        private Object value;

        Passage(Configuration conf) { writer.conf = conf; }

        public boolean nextKeyValue() {
            key = writer.held.poll();
            value = writer.held.poll();
            return key != null;
        }

        public void initialize(InputSplit split, TaskAttemptContext context) {}
        public Object getCurrentKey() { return key; }
        public Object getCurrentValue() { return value; }
        public float getProgress() { return 0; }
        public void close() {}
    }

    private static class Holder extends RecordWriter<Object, Object> {
        final Queue<Object> held = new ArrayDeque<>();
        Configuration conf;

        public void write(Object key, Object value) {
            held.add(WritableUtils.clone((Writable) key, conf));
            held.add(WritableUtils.clone((Writable) value, conf));
        }

        public void close(TaskAttemptContext context) {}
    }
}

public class ChainMapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> inKey, Class<?> inValue, Class<?> outKey, Class<?> outValue,
            Configuration own) throws IOException {
        job.setMapperClass(ChainMapper.class);
        job.setMapOutputKeyClass(outKey);
        job.setMapOutputValueClass(outValue);
        new Chain(true).add(job.getConfiguration(), mapper, new Class<?>[] {inKey, inValue, outKey, outValue}, own);
    }

    public void run(Context context) throws IOException, InterruptedException { new Chain(true).run(context); }
}

public class ChainReducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public static void setReducer(Job job, Class<? extends Reducer> reducer, Class<?> inKey, Class<?> inValue, Class<?> outKey, Class<?> outValue,
            Configuration own) {
        job.setReducerClass(ChainReducer.class);
        add((JobConf) job.getConfiguration(), true, reducer, new Class<?>[] {inKey, inValue, outKey, outValue}, own);
    }

    public static void addMapper(Job job, Class<? extends Mapper> mapper, Class<?> inKey, Class<?> inValue, Class<?> outKey, Class<?> outValue,
            Configuration own) throws IOException {
        add((JobConf) job.getConfiguration(), false, mapper, new Class<?>[] {inKey, inValue, outKey, outValue}, own);
    }

    private static void add(JobConf job, boolean isReducer, Class<?> link, Class<?>[] classes, Configuration own) {
        Chain chain = new Chain(false);
        if (isReducer != (chain.size(job) == 0)) {
            throw new IllegalStateException(isReducer ? "Reducer has been already set" : "A Mapper can be added to the chain only after the Reducer has been set");
        }
        job.setOutputKeyClass(classes[2]);
        job.setOutputValueClass(classes[3]);
        chain.add(job, link, classes, own);
    }

    public void run(Context context) throws IOException, InterruptedException { new Chain(false).run(context); }
}
