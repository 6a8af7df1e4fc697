public class MultipleInputs {
    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format) { addInputPath(job, path, format, null); }

    public static void addInputPath(Job job, Path path, Class<? extends InputFormat> format, Class<? extends Mapper> mapper) {
        TaggedInput.add(job.getConfiguration(), path, format, mapper);
        job.setInputFormatClass(DelegatingInputFormat.class);
        if (mapper != null) {
            job.setMapperClass(DelegatingMapper.class);
        }
    }
}

/** A mapper that casts its split to FileSplit fails under MultipleInputs, since it gets one of these. */
@Internal
public final class TaggedInputSplit extends InputSplit {
    final InputSplit split;
    final Class<?> format;
    final Class<?> mapper;

    TaggedInputSplit(InputSplit split, Class<?> format, Class<?> mapper) {
        this.split = split;
        this.format = format;
        this.mapper = mapper;
    }

    FileSplit filePart() { return split.filePart(); }

    public InputSplit getInputSplit() { return split; }
    public long getLength() throws IOException, InterruptedException { return split.getLength(); }
    public String[] getLocations() throws IOException, InterruptedException { return split.getLocations(); }
    public String toString() { return split.toString(); }
}

public class DelegatingInputFormat<K, V> extends InputFormat<K, V> {
    public List<InputSplit> getSplits(JobContext context) throws IOException, InterruptedException {
        Configuration conf = context.getConfiguration();
        List<InputSplit> splits = new ArrayList<>();
        for (TaggedInput input : TaggedInput.all(conf)) {
            Class<?> formatClass = conf.classNamed(input.format);
            Class<?> mapper = input.mapper.isEmpty() ? conf.getClass("mapreduce.job.map.class", Mapper.class) : conf.classNamed(input.mapper);
            InputFormat<?, ?> format = (InputFormat<?, ?>) ReflectionUtils.newInstance(formatClass, conf);
            for (InputSplit split : format.getSplits(Job.getInstance(input.alone(conf)))) {
                splits.add(new TaggedInputSplit(split, formatClass, mapper));
            }
        }
        return splits;
    }

    public RecordReader<K, V> createRecordReader(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
        TaggedInputSplit tagged = (TaggedInputSplit) split;
        InputFormat<K, V> format = (InputFormat<K, V>) ReflectionUtils.newInstance(tagged.format, context.getConfiguration());
        return new Untagging<K, V>(format.createRecordReader(tagged.split, context));
    }

    private static class Untagging<K, V> extends RecordReader<K, V> {
        private final RecordReader<K, V> reader;

        Untagging(RecordReader<K, V> reader) { this.reader = reader; }

        public void initialize(InputSplit split, TaskAttemptContext context) throws IOException, InterruptedException {
            reader.initialize(((TaggedInputSplit) split).split, context);
        }

        public boolean nextKeyValue() throws IOException, InterruptedException { return reader.nextKeyValue(); }
        LineRecordReader plainLines() { return reader.plainLines(); }
        public K getCurrentKey() throws IOException, InterruptedException { return reader.getCurrentKey(); }
        public V getCurrentValue() throws IOException, InterruptedException { return reader.getCurrentValue(); }
        public float getProgress() throws IOException, InterruptedException { return reader.getProgress(); }
        public void close() throws IOException { reader.close(); }
    }
}

public class DelegatingMapper<K1, V1, K2, V2> extends Mapper<K1, V1, K2, V2> {
    public void run(Context context) throws IOException, InterruptedException {
        Class<?> mapper = ((TaggedInputSplit) context.getInputSplit()).mapper;
        Host.role("mapper", mapper);
        ((Mapper<K1, V1, K2, V2>) ReflectionUtils.newInstance(mapper, context.getConfiguration())).run(context);
    }
}
