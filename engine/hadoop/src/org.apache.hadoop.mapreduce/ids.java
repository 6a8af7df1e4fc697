public enum TaskType {
    MAP, REDUCE, JOB_SETUP, JOB_CLEANUP, TASK_CLEANUP
}

public abstract class ID {
    protected int id;

    public int getId() { return id; }

    public boolean equals(Object other) { return other instanceof ID && toString().equals(other.toString()); }

    public int hashCode() { return id; }
}

public class JobID extends ID {
    private final String tracker;

    public JobID() { this("", 0); }

    public JobID(String tracker, int id) {
        this.tracker = tracker;
        this.id = id;
    }

    /** This class also stands for the old API's. */
    public static JobID downgrade(JobID id) { return id; }

    public String getJtIdentifier() { return tracker; }

    public String toString() { return "job_" + tracker + "_" + TaskID.pad(id, 4); }
}

public class TaskID extends ID {
    private final JobID job;
    private final TaskType type;

    public TaskID(JobID job, TaskType type, int id) {
        this.job = job;
        this.type = type;
        this.id = id;
    }

    private static String pad(int number, int digits) {
        String text = Integer.toString(number);
        return "0".repeat(Math.max(digits - text.length(), 0)) + text;
    }

    public static char getRepresentingCharacter(TaskType type) { return "mrsct".charAt(type.ordinal()); }

    public JobID getJobID() { return job; }

    public TaskType getTaskType() { return type; }

    public boolean isMap() { return type == TaskType.MAP; }

    public String toString() { return "task" + job.toString().substring(3) + "_" + getRepresentingCharacter(type) + "_" + pad(id, 6); }
}

public class TaskAttemptID extends ID {
    private final TaskID task;

    public TaskAttemptID() { this(new JobID(), TaskType.REDUCE, 0); }

    TaskAttemptID(JobID job, TaskType type, int task) { this(new TaskID(job, type, task), 0); }

    public TaskAttemptID(TaskID task, int id) {
        this.task = task;
        this.id = id;
    }

    public JobID getJobID() { return task.getJobID(); }

    public TaskID getTaskID() { return task; }

    public TaskType getTaskType() { return task.getTaskType(); }

    public boolean isMap() { return task.isMap(); }

    public String toString() { return "attempt" + task.toString().substring(4) + "_" + id; }
}
