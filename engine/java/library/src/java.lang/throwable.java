@Partial public class Throwable {
    @Callback public String getLocalizedMessage() { return getMessage(); }
    public Throwable fillInStackTrace() { return this; }
    public Throwable initCause(Throwable cause) {
        if (getCause() != null) throw new IllegalStateException("Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        setCause(cause);
        return this;
    }
    @Mutates private native void setCause(Throwable cause);
    private native Throwable[] suppressed();
    @Mutates private native void setSuppressed(Throwable[] all);
    public final Throwable[] getSuppressed() { return suppressed() == null ? new Throwable[0] : suppressed().clone(); }
    public final void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        Throwable[] all = Arrays.copyOf(getSuppressed(), getSuppressed().length + 1);
        all[all.length - 1] = Objects.requireNonNull(other, "Cannot suppress a null exception.");
        setSuppressed(all);
    }
    /** Returns the user's frames, as printStackTrace writes them. There are none until the exception is thrown. */
    private native String frames();

    private String trace() {
        String text = PrintStream.show(this) + "\n" + frames();
        int depth = 0;
        for (Throwable cause = getCause(); cause != null && cause != this && depth++ < 64; cause = cause.getCause()) {
            text += "Caused by: " + PrintStream.show(cause) + "\n" + cause.frames();
        }
        return text;
    }
    @Prints public void printStackTrace() { printStackTrace(System.err); }
    public void printStackTrace(PrintStream out) { out.print(trace()); }
    public void printStackTrace(PrintWriter out) { out.print(trace().stripTrailing()); out.println(); }
    public StackTraceElement[] getStackTrace() {
        String[] lines = frames().split("\n", -1);
        StackTraceElement[] elements = new StackTraceElement[lines.length - 1];
        for (int i = 0; i < elements.length; i++) elements[i] = new StackTraceElement(lines[i].substring("\tat ".length()));
        return elements;
    }
}

public final class StackTraceElement {
    // This is such as "WordCount$Map.map(WordCount.java:21)".
    private final String text;

    StackTraceElement(String text) { this.text = text; }

    private int dot() { return text.lastIndexOf('.', text.indexOf('(')); }
    public String getClassName() { return text.substring(0, dot()); }
    public String getMethodName() { return text.substring(dot() + 1, text.indexOf('(')); }
    public String getFileName() { return text.substring(text.indexOf('(') + 1, text.lastIndexOf(':')); }
    public int getLineNumber() { return Integer.parseInt(text.substring(text.lastIndexOf(':') + 1, text.length() - 1)); }
    public String toString() { return text; }
}

public class AssertionError extends Error {
    public AssertionError() {}
    @Shows public AssertionError(Object detail) { super(String.valueOf(detail), detail instanceof Throwable ? (Throwable) detail : null); }
    @Shows public AssertionError(String message, Throwable cause) { super(message, cause); }
}
