import org.apache.hadoop.mapred.FileOutputFormat;
import org.apache.hadoop.mapred.OutputFormat;
import org.apache.hadoop.mapred.RecordWriter;
import org.apache.hadoop.mapred.SequenceFileOutputFormat;
import org.apache.hadoop.mapred.TextOutputFormat;

public class NullOutputFormat<K, V> implements OutputFormat<K, V> {
    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) { return new NoRecords<K, V>(); }

    public void checkOutputSpecs(FileSystem fs, JobConf job) {}
}

/** MultipleOutputFormat opens a file for each name that its subclass derives from a record. */
public abstract class MultipleOutputFormat<K, V> extends FileOutputFormat<K, V> {
    protected abstract RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException;

    protected String generateLeafFileName(String name) { return name; }

    protected String generateFileNameForKeyValue(K key, V value, String name) { return name; }

    protected K generateActualKey(K key, V value) { return key; }

    protected V generateActualValue(K key, V value) { return value; }

    protected String getInputFileBasedOutputFileName(JobConf job, String name) {
        String input = job.get("mapreduce.map.input.file");
        int legs = job.getInt("mapred.outputformat.numOfTrailingLegs", 0);
        if (input == null || legs <= 0) {
            return name;
        }
        List<String> names = Arrays.asList(input.split("/"));
        return String.join("/", names.subList(Math.max(names.size() - legs, 1), names.size()));
    }

    public RecordWriter<K, V> getRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        String leaf = generateLeafFileName(name);
        Map<String, RecordWriter<K, V>> files = new TreeMap<>();
        return new RecordWriter<K, V>() {
            public void write(K key, V value) throws IOException {
                String path = getInputFileBasedOutputFileName(job, generateFileNameForKeyValue(key, value, leaf));
                K actualKey = generateActualKey(key, value);
                V actualValue = generateActualValue(key, value);
                if (!files.containsKey(path)) {
                    files.put(path, getBaseRecordWriter(fs, job, path, progress));
                }
                files.get(path).write(actualKey, actualValue);
            }

            public void close(Reporter reporter) throws IOException {
                for (RecordWriter<K, V> file : files.values()) {
                    file.close(reporter);
                }
            }
        };
    }
}

public class MultipleTextOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return new TextOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}

public class MultipleSequenceFileOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return new SequenceFileOutputFormat<K, V>().getRecordWriter(fs, job, name, progress);
    }
}

/** LazyOutputFormat makes a task's file only when the first record is written. */
public class LazyOutputFormat<K, V> extends MultipleOutputFormat<K, V> {
    private static final String SETTING = org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat.OUTPUT_FORMAT;

    public static void setOutputFormatClass(JobConf job, Class<? extends OutputFormat> format) {
        job.setOutputFormat(LazyOutputFormat.class);
        job.setClass(SETTING, format, OutputFormat.class);
    }

    protected RecordWriter<K, V> getBaseRecordWriter(FileSystem fs, JobConf job, String name, Progressable progress) throws IOException {
        return ((OutputFormat<K, V>) ReflectionUtils.newInstance(job.getClass(SETTING, null), job)).getRecordWriter(fs, job, name, progress);
    }
}

public class MultipleOutputs {
    private final JobConf job;
    private final Map<String, RecordWriter<Object, Object>> files = new HashMap<>();

    public MultipleOutputs(JobConf job) { this.job = job; }

    public static void addNamedOutput(JobConf job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        NamedOutputs.add(job, name, format, keyClass, valueClass);
    }

    public static void addMultiNamedOutput(JobConf job, String name, Class<? extends OutputFormat> format, Class<?> keyClass, Class<?> valueClass) {
        addNamedOutput(job, name, format, keyClass, valueClass);
        job.setBoolean("mo.namedOutput." + name + ".multi", true);
    }

    public static void setCountersEnabled(JobConf job, boolean on) { job.setBoolean(NamedOutputs.COUNTERS, on); }

    public Iterator<String> getNamedOutputs() { return NamedOutputs.names(job).iterator(); }

    public OutputCollector getCollector(String name, Reporter reporter) throws IOException { return getCollector(name, null, reporter); }

    public OutputCollector getCollector(String name, String suffix, Reporter reporter) throws IOException {
        String base = suffix == null ? name : name + "_" + suffix;
        if (!files.containsKey(base)) {
            JobConf own = NamedOutputs.settings(job, name, "mapred.output.format.class");
            if (job.getBoolean("mo.namedOutput." + name + ".multi", false)) {
                NamedOutputs.checkToken(suffix);
            } else if (suffix != null) {
                throw new IllegalArgumentException("Name output '" + name + "' has not been defined as multi");
            }
            files.put(base, own.getOutputFormat().getRecordWriter(FileSystem.get(job), own, FileOutputFormat.getUniqueName(job, base), reporter));
        }
        boolean counted = job.getBoolean(NamedOutputs.COUNTERS, false);
        return WriterCollector.toFile(files.get(base), counted ? reporter.getCounter("org.apache.hadoop.mapred.lib.MultipleOutputs", base) : new Counter());
    }

    public void close() throws IOException {
        for (RecordWriter<Object, Object> file : files.values()) {
            file.close(null);
        }
    }
}
