import java.lang.reflect.*;

@Partial
public final class Class<T> implements Type, Serializable {
    public native String getName();
    public native String getSimpleName();
    public native boolean isInterface();
    public native boolean isPrimitive();
    public native boolean isInstance(Object object);
    public native Class<? super T> getSuperclass();
    public native Class<?> getEnclosingClass();
    public native Class<?> getComponentType();
    private native boolean isAbstract();
    private native boolean accepts(Class<?> other);
    private native T[] constants();
    private native void initialize();
    private native Object findConstructor(Class<?>[] parameters, boolean onlyPublic);
    // These two are for Hadoop's ProgramDriver.
    @Reflects native boolean hasMain();
    native void callMain(String[] args);
    private static native Class<?> find(String name);

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, null);
    }

    public static Class<?> forName(String name, boolean initialize, Object loader) throws ClassNotFoundException {
        Class<?> found = find(name.toString());
        if (found == null) throw new ClassNotFoundException(name);
        if (initialize) found.initialize();
        return found;
    }

    public String getTypeName() { return isArray() ? getComponentType().getTypeName() + "[]" : getName(); }
    public String getCanonicalName() { return getTypeName().replace('$', '.'); }

    public String getPackageName() {
        String name = getName();
        return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
    }

    public ClassLoader getClassLoader() { return ClassLoader.ONLY; }
    public InputStream getResourceAsStream(String name) { return ClassLoader.ONLY.getResourceAsStream(name.substring(name.startsWith("/") ? 1 : 0)); }

    public boolean isArray() { return getComponentType() != null; }
    public boolean isEnum() { return getSuperclass() == Enum.class; }
    public T[] getEnumConstants() { return isEnum() ? constants() : null; }

    public boolean isAssignableFrom(Class<?> other) {
        if (other == null) throw new NullPointerException();
        return accepts(other);
    }

    public <U> Class<? extends U> asSubclass(Class<U> parent) {
        if (!parent.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class) this;
    }

    public T cast(Object object) {
        if (object != null && !isInstance(object)) throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        return (T) object;
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return constructor(parameters, false);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return constructor(parameters, true);
    }

    private Constructor<T> constructor(Class<?>[] parameters, boolean onlyPublic) throws NoSuchMethodException {
        if (parameters == null) parameters = new Class<?>[0];
        Object code = findConstructor(parameters, onlyPublic);
        if (code != null) return new Constructor<T>(this, code, parameters.length);
        String list = "";
        for (Class<?> parameter : parameters) list += (list.isEmpty() ? "" : ",") + parameter.getName();
        throw new NoSuchMethodException(getName() + ".<init>(" + list + ")");
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        Object code = isAbstract() ? null : findConstructor(new Class<?>[0], false);
        if (code == null) throw new InstantiationException(getName());
        return (T) Constructor.construct(code, new Object[0]);
    }

    public String toString() { return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName(); }
}

@Partial
public abstract class Enum<E> {
    public final Class<E> getDeclaringClass() {
        Class own = getClass();
        return own.isEnum() ? own : own.getSuperclass();
    }

    public static <T extends Enum<T>> T valueOf(Class<T> type, String name) {
        for (T constant : type.getEnumConstants()) {
            if (name.equals(constant.name())) return constant;
        }
        throw new IllegalArgumentException("No enum constant " + type.getCanonicalName() + "." + name);
    }
}

public class ReflectiveOperationException extends Exception {
    public ReflectiveOperationException() {}
    public ReflectiveOperationException(String message) { super(message); }
    public ReflectiveOperationException(String message, Throwable cause) { super(message, cause); }
}

public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException() {}
    public ClassNotFoundException(String message) { super(message); }
    public ClassNotFoundException(String message, Throwable cause) { super(message, cause); }
}

public class NoSuchMethodException extends ReflectiveOperationException {
    public NoSuchMethodException() {}
    public NoSuchMethodException(String message) { super(message); }
}

public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}
    public InstantiationException(String message) { super(message); }
}

public class IllegalAccessException extends ReflectiveOperationException {
    public IllegalAccessException() {}
    public IllegalAccessException(String message) { super(message); }
}

public final class Void {
    private Void() {}
}
