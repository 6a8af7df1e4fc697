/** NewApiRunner runs a job that is written with org.apache.hadoop.mapreduce. */
@Internal
public final class NewApiRunner extends LocalRunner<InputSplit> implements Combiner {
    void checkOutput(JobConf conf) throws IOException, InterruptedException {
        JobContextImpl context = new JobContextImpl(conf, id);
        ReflectionUtils.newInstance(context.getOutputFormatClass(), conf).checkOutputSpecs(context);
    }

    List<InputSplit> splits(JobConf conf) throws IOException, InterruptedException {
        JobContextImpl context = new JobContextImpl(conf, id);
        InputFormat<?, ?> format = ReflectionUtils.newInstance(context.getInputFormatClass(), conf);
        return format.getSplits(context);
    }

    long length(InputSplit split) throws IOException, InterruptedException { return split.getLength(); }

    FileSplit filePart(InputSplit split) { return split.filePart(); }

    void reportRoles() {
        Host.role("input", job.getClass("mapreduce.job.inputformat.class", TextInputFormat.class));
        Host.role("mapper", job.getClass("mapreduce.job.map.class", Mapper.class));
        Host.role("combiner", job.getClass("mapreduce.job.combine.class", null));
        Host.role("partitioner", job.getClass("mapreduce.job.partitioner.class", HashPartitioner.class));
        Host.role("reducer", job.getClass("mapreduce.job.reduce.class", Reducer.class));
        Host.role("output", job.getClass("mapreduce.job.outputformat.class", TextOutputFormat.class));
        job.reportSharedRoles();
    }

    private OutputFormat outputFormat(TaskAttemptContextImpl context) {
        return ReflectionUtils.newInstance(context.getOutputFormatClass(), context.conf);
    }

    OutputCommitter committer(TaskAttemptContext context) throws IOException, InterruptedException {
        return outputFormat((TaskAttemptContextImpl) context).getOutputCommitter(context);
    }

    void map(InputSplit planned) throws IOException, InterruptedException {
        InputSplit split = asTaskGetsIt(planned);
        Mapper mapper = ReflectionUtils.newInstance(task.getMapperClass(), task.conf);
        InputFormat format = ReflectionUtils.newInstance(task.getInputFormatClass(), task.conf);
        RecordReader reader = format.createRecordReader(split, task);
        RecordWriter output;
        if (reducers == 0) {
            output = new CountingWriter(outputFormat(task).getRecordWriter(task), task.getCounter(TaskCounter.MAP_OUTPUT_RECORDS));
        } else {
            openShuffle();
            shuffle.beginMap(task.conf);
            output = mapOutput;
        }
        Watch.runs(mapper);
        if (replayed()) {
            return;
        }
        Mapper.Context context = mapper.contextOf(task, task.committer, reader, output, split, task.getCounter(TaskCounter.MAP_INPUT_RECORDS));
        task.source = context;
        reader.initialize(split, context);
        mapper.run(context);
        reader.close();
        output.close(context);
    }

    /** Hadoop sends a split to its task in serialised form. */
    private InputSplit asTaskGetsIt(InputSplit split) {
        return split instanceof Writable ? (InputSplit) WritableUtils.clone((Writable) split, task.conf) : split;
    }

    Class<?> partitionerClass() { return task.getPartitionerClass(); }

    Combiner combiner() { return task.getCombinerClass() == null ? null : this; }

    public void combine(Records input, RecordWriter<Object, Object> output) throws IOException, InterruptedException {
        Reducer combiner = ReflectionUtils.newInstance(task.getCombinerClass(), task.conf);
        RecordWriter counted = new CountingWriter(output, task.getCounter(TaskCounter.COMBINE_OUTPUT_RECORDS));
        Reducer.Context context = combiner.contextOf(task, task.committer, counted, new Counter(), task.getCounter(TaskCounter.COMBINE_INPUT_RECORDS));
        task.source = context;
        Watch.runs(combiner);
        combiner.run(context);
    }

    void reduce(Records input) throws IOException, InterruptedException {
        Reducer reducer = ReflectionUtils.newInstance(task.getReducerClass(), task.conf);
        RecordWriter output = new CountingWriter(outputFormat(task).getRecordWriter(task), task.getCounter(TaskCounter.REDUCE_OUTPUT_RECORDS));
        Reducer.Context context = reducer.contextOf(task, task.committer, output,
                task.getCounter(TaskCounter.REDUCE_INPUT_GROUPS), task.getCounter(TaskCounter.REDUCE_INPUT_RECORDS));
        task.source = context;
        Watch.runs(reducer);
        try {
            reducer.run(context);
        } finally {
            output.close(context);
        }
    }
}
