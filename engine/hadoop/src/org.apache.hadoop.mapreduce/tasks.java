public class Mapper<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public class Context extends MapContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    }

    private Context contextOf(TaskAttemptContextImpl task, OutputCommitter committer, RecordReader<KEYIN, VALUEIN> reader,
            RecordWriter<KEYOUT, VALUEOUT> output, InputSplit split, Counter records) {
        Context context = new Context();
        context.join(task, committer, output);
        context.reader = reader;
        context.split = split;
        context.records = records;
        return context;
    }

    protected void setup(Context context) throws IOException, InterruptedException {}

    protected void map(KEYIN key, VALUEIN value, Context context) throws IOException, InterruptedException {
        context.write((KEYOUT) key, (VALUEOUT) value);
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {}

    public void run(Context context) throws IOException, InterruptedException {
        setup(context);
        try {
            while (context.nextKeyValue()) {
                map(context.getCurrentKey(), context.getCurrentValue(), context);
            }
        } finally {
            cleanup(context);
        }
    }
}

public class Reducer<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    public class Context extends ReduceContextImpl<KEYIN, VALUEIN, KEYOUT, VALUEOUT> {
    }

    private Context contextOf(TaskAttemptContextImpl task, OutputCommitter committer, RecordWriter<KEYOUT, VALUEOUT> output, Counter groups, Counter records) {
        Context context = new Context();
        context.join(task, committer, output);
        context.values = new GroupValues<VALUEIN>(task.conf, groups, records);
        context.reading = true;
        return context;
    }

    protected void setup(Context context) throws IOException, InterruptedException {}

    protected void reduce(KEYIN key, Iterable<VALUEIN> values, Context context) throws IOException, InterruptedException {
        for (VALUEIN value : values) {
            context.write((KEYOUT) key, (VALUEOUT) value);
        }
    }

    protected void cleanup(Context context) throws IOException, InterruptedException {}

    public void run(Context context) throws IOException, InterruptedException {
        setup(context);
        try {
            while (context.nextKey()) {
                reduce(context.getCurrentKey(), context.getValues(), context);
            }
        } finally {
            cleanup(context);
        }
    }
}

public abstract class Partitioner<KEY, VALUE> {
    public abstract int getPartition(KEY key, VALUE value, int numPartitions);
}
