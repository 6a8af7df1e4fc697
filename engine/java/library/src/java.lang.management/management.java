public class ManagementFactory {
    @Unsure public static RuntimeMXBean getRuntimeMXBean() { return new RuntimeMXBean(); }
}

/** Programs ask it for the process, to print where a task runs. */
public class RuntimeMXBean {
    RuntimeMXBean() {}

    public long getPid() { return 1; }
    public String getName() { return getPid() + "@localhost"; }
}
