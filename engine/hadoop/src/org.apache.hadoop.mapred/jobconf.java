/** JobConf holds the settings of a job of either API. */
public class JobConf extends Configuration {
    private static final String SORT = "mapreduce.job.output.key.comparator.class";
    private static final String GROUPING = "mapreduce.job.output.group.comparator.class";
    private static final String COMBINER_GROUPING = "mapreduce.job.combiner.group.comparator.class";

    public JobConf() {}
    public JobConf(boolean loadDefaults) {}
    public JobConf(Class inJar) {}
    public JobConf(String resource) {}
    public JobConf(Path resource) {}
    public JobConf(Configuration conf) { super(conf); }
    public JobConf(Configuration conf, Class inJar) { super(conf); }

    public String getJobName() { return get("mapreduce.job.name", ""); }
    public void setJobName(String name) { set("mapreduce.job.name", name); }
    public int getNumMapTasks() { return getInt("mapreduce.job.maps", 1); }
    public void setNumMapTasks(int count) { setInt("mapreduce.job.maps", count); }
    public int getNumReduceTasks() { return getInt("mapreduce.job.reduces", 1); }
    public void setNumReduceTasks(int count) { setInt("mapreduce.job.reduces", count); }

    public Class<?> getOutputKeyClass() { return getClass("mapreduce.job.output.key.class", LongWritable.class); }
    public void setOutputKeyClass(Class<?> type) { setClass("mapreduce.job.output.key.class", type, Object.class); }
    public Class<?> getOutputValueClass() { return getClass("mapreduce.job.output.value.class", Text.class); }
    public void setOutputValueClass(Class<?> type) { setClass("mapreduce.job.output.value.class", type, Object.class); }
    public Class<?> getMapOutputKeyClass() { return getClass("mapreduce.map.output.key.class", getOutputKeyClass()); }
    public void setMapOutputKeyClass(Class<?> type) { setClass("mapreduce.map.output.key.class", type, Object.class); }
    public Class<?> getMapOutputValueClass() { return getClass("mapreduce.map.output.value.class", getOutputValueClass()); }
    public void setMapOutputValueClass(Class<?> type) { setClass("mapreduce.map.output.value.class", type, Object.class); }

    /** Makes the comparator that a setting names, or returns the fallback. */
    private RawComparator comparator(String setting, RawComparator fallback) {
        Class<?> type = getClass(setting, null);
        return type == null ? fallback : (RawComparator) ReflectionUtils.newInstance(type, this);
    }

    public RawComparator getOutputKeyComparator() {
        return get(SORT) != null ? comparator(SORT, null) : WritableComparator.get(getMapOutputKeyClass().asSubclass(WritableComparable.class), this);
    }

    public RawComparator getOutputValueGroupingComparator() { return get(GROUPING) != null ? comparator(GROUPING, null) : getOutputKeyComparator(); }

    public RawComparator getCombinerKeyGroupingComparator() {
        return get(COMBINER_GROUPING) != null ? comparator(COMBINER_GROUPING, null) : getOutputKeyComparator();
    }

    public void setOutputKeyComparatorClass(Class<? extends RawComparator> type) { setClass(SORT, type, RawComparator.class); }
    public void setOutputValueGroupingComparator(Class<? extends RawComparator> type) { setClass(GROUPING, type, RawComparator.class); }
    public void setCombinerKeyGroupingComparator(Class<? extends RawComparator> type) { setClass(COMBINER_GROUPING, type, RawComparator.class); }

    private void reportSharedRoles() {
        Host.role("key", getMapOutputKeyClass());
        Host.role("value", getMapOutputValueClass());
        Host.role("sort", getClass(SORT, null));
        Host.role("grouping", getClass(GROUPING, null));
        Host.role("combinerGrouping", getClass(COMBINER_GROUPING, null));
    }

    public InputFormat getInputFormat() { return (InputFormat) ReflectionUtils.newInstance(getClass("mapred.input.format.class", TextInputFormat.class), this); }
    public void setInputFormat(Class<? extends InputFormat> type) { setClass("mapred.input.format.class", type, InputFormat.class); }
    public OutputFormat getOutputFormat() { return (OutputFormat) ReflectionUtils.newInstance(getClass("mapred.output.format.class", TextOutputFormat.class), this); }
    public void setOutputFormat(Class<? extends OutputFormat> type) { setClass("mapred.output.format.class", type, OutputFormat.class); }
    public Class<? extends Mapper> getMapperClass() { return (Class) getClass("mapred.mapper.class", IdentityMapper.class); }
    public void setMapperClass(Class<? extends Mapper> type) { setClass("mapred.mapper.class", type, Mapper.class); }
    public Class<? extends MapRunnable> getMapRunnerClass() { return (Class) getClass("mapred.map.runner.class", MapRunner.class); }
    public void setMapRunnerClass(Class<? extends MapRunnable> type) { setClass("mapred.map.runner.class", type, MapRunnable.class); }
    public Class<? extends Reducer> getCombinerClass() { return (Class) getClass("mapred.combiner.class", null); }
    public void setCombinerClass(Class<? extends Reducer> type) { setClass("mapred.combiner.class", type, Reducer.class); }
    public Class<? extends Reducer> getReducerClass() { return (Class) getClass("mapred.reducer.class", IdentityReducer.class); }
    public void setReducerClass(Class<? extends Reducer> type) { setClass("mapred.reducer.class", type, Reducer.class); }
    public Class<? extends Partitioner> getPartitionerClass() { return (Class) getClass("mapred.partitioner.class", org.apache.hadoop.mapred.lib.HashPartitioner.class); }
    public void setPartitionerClass(Class<? extends Partitioner> type) { setClass("mapred.partitioner.class", type, Partitioner.class); }

    public void setKeyFieldComparatorOptions(String options) {
        setOutputKeyComparatorClass(org.apache.hadoop.mapred.lib.KeyFieldBasedComparator.class);
        set(KeyFieldBasedComparator.COMPARATOR_OPTIONS, options);
    }

    public void setKeyFieldPartitionerOptions(String options) {
        setPartitionerClass(org.apache.hadoop.mapred.lib.KeyFieldBasedPartitioner.class);
        set(KeyFieldBasedPartitioner.PARTITIONER_OPTIONS, options);
    }

    public Path getWorkingDirectory() { return new Path(".").qualified(); }

    public void setWorkingDirectory(Path folder) { Host.unsupported("setWorkingDirectory"); }

    // These matter only on a cluster.
    public String getJar() { return get("mapreduce.job.jar"); }
    public void setJar(String jar) { set("mapreduce.job.jar", jar); }
    public void setJarByClass(Class type) {}
    public String getUser() { return get("mapreduce.job.user.name"); }
    public void setUser(String user) { set("mapreduce.job.user.name", user); }
    public void setQueueName(String name) {}
    public void setCompressMapOutput(boolean on) {}
    public void setMapOutputCompressorClass(Class<? extends CompressionCodec> codec) {}
    public void setSpeculativeExecution(boolean on) {}
    public void setMapSpeculativeExecution(boolean on) {}
    public void setReduceSpeculativeExecution(boolean on) {}
    public void setMaxMapAttempts(int count) {}
    public void setMaxReduceAttempts(int count) {}
    public void setNumTasksToExecutePerJvm(int count) {}
    public void setProfileEnabled(boolean on) {}
}

public class InvalidJobConfException extends IOException {
    public InvalidJobConfException(String message) { super(message); }
}

public class FileAlreadyExistsException extends IOException {
    public FileAlreadyExistsException(String message) { super(message); }
}
