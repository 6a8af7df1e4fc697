public interface Future<V> {
    V get() throws InterruptedException, ExecutionException;
    V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
    boolean isDone();
}

/** A task runs to its end as soon as it is handed in. */
public class ExecutorService implements AutoCloseable {
    private boolean shut;

    ExecutorService() {}

    public void execute(Runnable task) { new Thread(task, "pool-1-thread-1").start(); }
    public <T> Future<T> submit(Callable<T> task) { return new Finished<T>(task); }
    public Future<?> submit(Runnable task) { return new Finished<Object>(() -> { task.run(); return null; }); }
    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        List<Future<T>> results = new ArrayList<Future<T>>();
        for (Callable<T> task : tasks) results.add(new Finished<T>(task));
        return results;
    }
    public void shutdown() { shut = true; }
    public List<Runnable> shutdownNow() { shutdown(); return new ArrayList<Runnable>(); }
    public boolean isShutdown() { return shut; }
    public boolean isTerminated() { return shut; }
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException { return shut; }
    public void close() { shutdown(); }
}

@Internal public final class Finished<V> implements Future<V> {
    private V result;
    private Throwable failure;

    Finished(Callable<V> task) {
        try {
            result = task.call();
        } catch (Throwable e) {
            failure = e;
        }
    }

    public V get() throws ExecutionException {
        if (failure != null) throw new ExecutionException(failure);
        return result;
    }
    public V get(long timeout, TimeUnit unit) throws ExecutionException { return get(); }
    public boolean isDone() { return true; }
}

public class FutureTask<V> implements Runnable, Future<V> {
    private final Callable<V> task;
    private Future<V> outcome;

    public FutureTask(Callable<V> task) { this.task = Objects.requireNonNull(task); }

    public void run() { if (outcome == null) outcome = new Finished<V>(task); }
    public V get() throws InterruptedException, ExecutionException { return outcome.get(); }
    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException { return get(); }
    public boolean isDone() { return outcome != null; }
}

public class Executors {
    @Unsure public static ExecutorService newFixedThreadPool(int threads) { return new ExecutorService(); }
    @Unsure public static ExecutorService newCachedThreadPool() { return new ExecutorService(); }
    @Unsure public static ExecutorService newSingleThreadExecutor() { return new ExecutorService(); }
}
