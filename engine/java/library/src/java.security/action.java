public interface PrivilegedAction<T> {
    T run();
}

public interface PrivilegedExceptionAction<T> {
    T run() throws Exception;
}
