public interface JobContext extends MRJobConfig {
    Configuration getConfiguration();
    JobID getJobID();
    String getJobName();
    String getUser();
    String getJar();
    int getNumReduceTasks();
    Path getWorkingDirectory() throws IOException;
    Class<?> getOutputKeyClass();
    Class<?> getOutputValueClass();
    Class<?> getMapOutputKeyClass();
    Class<?> getMapOutputValueClass();
    Class<? extends InputFormat<?, ?>> getInputFormatClass() throws ClassNotFoundException;
    Class<? extends OutputFormat<?, ?>> getOutputFormatClass() throws ClassNotFoundException;
    Class<? extends Mapper<?, ?, ?, ?>> getMapperClass() throws ClassNotFoundException;
    Class<? extends Reducer<?, ?, ?, ?>> getCombinerClass() throws ClassNotFoundException;
    Class<? extends Reducer<?, ?, ?, ?>> getReducerClass() throws ClassNotFoundException;
    Class<? extends Partitioner<?, ?>> getPartitionerClass() throws ClassNotFoundException;
    RawComparator<?> getSortComparator();
    RawComparator<?> getGroupingComparator();
    RawComparator<?> getCombinerKeyGroupingComparator();
    URI[] getCacheFiles() throws IOException;
    URI[] getCacheArchives() throws IOException;
    Path[] getLocalCacheFiles() throws IOException;
    Path[] getLocalCacheArchives() throws IOException;
}

public interface TaskAttemptContext extends JobContext, Progressable {
    TaskAttemptID getTaskAttemptID();
    void setStatus(String status);
    String getStatus();
    float getProgress();
    Counter getCounter(Enum<?> name);
    Counter getCounter(String group, String name);
}

public interface TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskAttemptContext {
    boolean nextKeyValue() throws IOException, InterruptedException;
    KEYIN getCurrentKey() throws IOException, InterruptedException;
    VALUEIN getCurrentValue() throws IOException, InterruptedException;
    void write(KEYOUT key, VALUEOUT value) throws IOException, InterruptedException;
    OutputCommitter getOutputCommitter();
}

public interface MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    InputSplit getInputSplit();
}

public interface ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> extends TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    boolean nextKey() throws IOException, InterruptedException;
    Iterable<VALUEIN> getValues() throws IOException, InterruptedException;
}

public interface MRJobConfig {
    String JOB_NAME = "mapreduce.job.name";
    String JAR = "mapreduce.job.jar";
    String ID = "mapreduce.job.id";
    String QUEUE_NAME = "mapreduce.job.queuename";
    String NUM_MAPS = "mapreduce.job.maps";
    String NUM_REDUCES = "mapreduce.job.reduces";
    String TASK_ID = "mapreduce.task.id";
    String TASK_ATTEMPT_ID = "mapreduce.task.attempt.id";
    String TASK_PARTITION = "mapreduce.task.partition";
    String TASK_TIMEOUT = "mapreduce.task.timeout";
    String CACHE_FILES = "mapreduce.job.cache.files";
    String MAPREDUCE_JOB_USER_CLASSPATH_FIRST = "mapreduce.job.user.classpath.first";
    String IO_SORT_MB = "mapreduce.task.io.sort.mb";
    String MAP_INPUT_FILE = "mapreduce.map.input.file";
    String MAP_MEMORY_MB = "mapreduce.map.memory.mb";
    String REDUCE_MEMORY_MB = "mapreduce.reduce.memory.mb";
    String MAP_OUTPUT_COMPRESS = "mapreduce.map.output.compress";
    String MAP_OUTPUT_COMPRESS_CODEC = "mapreduce.map.output.compress.codec";
}
