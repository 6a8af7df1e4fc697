public interface Type {
    default String getTypeName() { return toString(); }
}

public final class Constructor<T> {
    private final Class<T> owner;
    private final Object code;
    private final int count;

    Constructor(Class<T> owner, Object code, int count) {
        this.owner = owner;
        this.code = code;
        this.count = count;
    }

    static native Object construct(Object code, Object[] arguments);

    public void setAccessible(boolean accessible) {}

    public T newInstance(Object... arguments) throws InstantiationException, IllegalAccessException, InvocationTargetException {
        if (arguments == null) arguments = new Object[0];
        if (arguments.length != count) throw new IllegalArgumentException("wrong number of arguments: " + arguments.length + " expected: " + count);
        if (owner.isAbstract()) throw new InstantiationException();
        try {
            return (T) construct(code, arguments);
        } catch (Throwable thrown) {
            throw new InvocationTargetException(thrown);
        }
    }
}

public final class Array {
    private Array() {}

    public static native Object newInstance(Class<?> element, int length);
    public static native int getLength(Object array);
    public static native Object get(Object array, int index);
}

public class InvocationTargetException extends ReflectiveOperationException {
    public InvocationTargetException(Throwable target) { super(null, target); }

    public Throwable getTargetException() { return getCause(); }
}

public class UndeclaredThrowableException extends RuntimeException {
    public UndeclaredThrowableException(Throwable cause) { super(null, cause); }
}
