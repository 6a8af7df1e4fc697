/** Host tells the engine what a program's jobs are doing. Its methods are written in Go, in package program. */
@Internal
public final class Host {
    /** Begins a job, and returns its number, which counts from 1. */
    public static native int beginJob(String name, String outputPath);

    /** Returns the number of reducers that the current job runs with, which the user may have overridden. */
    public static native int reducers(int inCode);

    /** Returns the same for the job that comes next. */
    public static native int comingReducers(int inCode);

    /** Notes the class that plays a role, such as "mapper", in the current job. The class may be null. */
    public static native void role(String role, Class<?> type);

    /** Begins a map task. The path is null if the split is not a part of one file. */
    public static native void beginMapTask(String path, long start, long length);

    /** Says that a mapper is about to be made, or that it has finished. */
    public static native void mapping(boolean begins);

    /** Says that the mapper is about to run, or to be spared that. */
    public static native void mapperReady();

    public static native void beginReduceTask(int partition);

    /** Key and value are the record that the current task had at hand, or null. */
    public static native void taskFailed(Throwable failure, Object key, Object value);

    public static native void counter(String group, String name, long value);

    /** Ends the current job. The failure is null if it succeeded. */
    public static native void endJob(Throwable failure);

    /** Binds those of a job's input paths that the program never wrote to the user's data. */
    public static native void bindInputs(String[] paths);

    /** Notes that a job which reads files has been given no path. */
    public static native void lacksInput();

    /** Makes a file or folder appear under a second path. */
    public static native void link(String from, String to);

    public static native void unlink(String path);

    /** Ends the run, naming something that Shuffleboard lacks. */
    public static native void unsupported(String what);
}
