public class JobClient extends Configured implements AutoCloseable {
    public JobClient() {}

    public JobClient(Configuration conf) throws IOException { super(conf); }

    public RunningJob submitJob(JobConf job) throws IOException {
        LocalRunner<?> runner = new OldApiRunner();
        try {
            runner.run(new JobConf(job));
        } catch (InterruptedException e) {
            throw new IOException("interrupted", e);
        }
        return new RunningJob(runner);
    }

    public static RunningJob runJob(JobConf job) throws IOException {
        RunningJob ran = new JobClient().submitJob(job);
        if (!ran.isSuccessful()) {
            throw new IOException("Job failed!");
        }
        return ran;
    }

    public boolean monitorAndPrintJob(JobConf job, RunningJob ran) throws IOException, InterruptedException { return ran.isSuccessful(); }

    public FileSystem getFs() throws IOException { return FileSystem.get(getConf()); }

    public void close() throws IOException {}
}

public class RunningJob {
    private final LocalRunner<?> run;

    RunningJob(LocalRunner<?> run) { this.run = run; }

    public JobID getID() { return run.id; }
    public String getJobName() { return run.job.getJobName(); }
    public Configuration getConfiguration() { return run.job; }
    public boolean isComplete() throws IOException { return true; }
    public boolean isSuccessful() throws IOException { return run.failure == null; }
    public void waitForCompletion() throws IOException {}
    public float mapProgress() throws IOException { return 1; }
    public float reduceProgress() throws IOException { return 1; }
    public Counters getCounters() throws IOException { return new Counters(run.counters); }
}

/** Counters shows a job's counters under the old API's types. */
public class Counters implements Iterable<Counters.Group> {
    public static class Counter extends org.apache.hadoop.mapreduce.Counter {
        public long getCounter() { return getValue(); }
    }

    public static class Group implements Iterable<Counter> {
        private final CounterGroup group;

        Group(CounterGroup group) { this.group = group; }

        public String getName() { return group.getName(); }
        public String getDisplayName() { return group.getDisplayName(); }
        public int size() { return group.size(); }
        public long getCounter(String name) { return findCounter(name).getValue(); }
        public Counter getCounterForName(String name) { return findCounter(name); }
        public Counter findCounter(String name) { return (Counter) group.findCounter(name); }
        public Iterator<Counter> iterator() { return (Iterator) group.iterator(); }
    }

    private final org.apache.hadoop.mapreduce.Counters all;

    Counters(org.apache.hadoop.mapreduce.Counters all) { this.all = all; }

    public Group getGroup(String name) { return new Group(all.getGroup(name)); }
    public Iterable<String> getGroupNames() { return all.getGroupNames(); }
    public Counter findCounter(Enum<?> name) { return (Counter) all.findCounter(name); }
    public Counter findCounter(String group, String name) { return (Counter) all.findCounter(group, name); }
    public long getCounter(Enum<?> name) { return findCounter(name).getValue(); }
    public String toString() { return all.toString(); }

    public Iterator<Group> iterator() {
        List<Group> groups = new ArrayList<>();
        for (CounterGroup group : all) {
            groups.add(new Group(group));
        }
        return groups.iterator();
    }
}

public class LocalJobRunner {
    public static final String LOCAL_MAX_MAPS = "mapreduce.local.map.tasks.maximum";
    public static final String LOCAL_MAX_REDUCES = "mapreduce.local.reduce.tasks.maximum";
}
