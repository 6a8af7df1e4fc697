@Partial public final class Arrays {
    /** Sorts as the JDK does, which shows where a comparator contradicts itself. The order is natural for null. */
    @Mutates static native void sortObjects(Object[] array, int from, int to, Comparator<?> order);
    /** Returns the place of an element among count of an array's, counted from start, or -1. */
    static native int indexIn(Object[] array, int start, int count, Object element);

    public static <T> List<T> asList(T... array) { return new ArrayView<T>(array); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sortObjects(array, 0, array.length, order); }
    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) { sortObjects(array, from, to, order); }
    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) { return Collections.binarySearch(new ArrayView<T>(array), key, order); }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        T[] copy = (T[]) java.lang.reflect.Array.newInstance(type.getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, Math.min(length, array.length));
        return copy;
    }

    private static Stream<Integer> slice(int length, int from, int to) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException("Array index out of range: " + (from < 0 ? from : to));
        int[] next = {from};
        return new Stream<Integer>(() -> next[0] < to ? (Object) next[0]++ : Stream.END).sized(to - from);
    }
    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }
    public static <T> Stream<T> stream(T[] array, int from, int to) { return slice(array.length, from, to).<T>map(i -> array[i]); }
    public static <T> void setAll(T[] array, IntFunction<? extends T> make) { for (int i = 0; i < array.length; i++) array[i] = make.apply(i); }
    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    public static IntStream stream(int[] array, int from, int to) { return slice(array.length, from, to).mapToInt(i -> array[i]); }
    public static void setAll(int[] array, IntUnaryOperator make) { for (int i = 0; i < array.length; i++) array[i] = make.applyAsInt(i); }
    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }
    public static LongStream stream(long[] array, int from, int to) { return slice(array.length, from, to).mapToLong(i -> array[i]); }
    public static void setAll(long[] array, IntToLongFunction make) { for (int i = 0; i < array.length; i++) array[i] = make.applyAsLong(i); }
    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }
    public static DoubleStream stream(double[] array, int from, int to) { return slice(array.length, from, to).mapToDouble(i -> array[i]); }
    public static void setAll(double[] array, IntToDoubleFunction make) { for (int i = 0; i < array.length; i++) array[i] = make.applyAsDouble(i); }
}

@Partial public final class Objects {
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return (Object) a == b ? 0 : order.compare(a, b); }
    public static boolean deepEquals(Object a, Object b) { return Arrays.deepEquals(new Object[] {a}, new Object[] {b}); }
    @Since(9) public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) { return value != null ? value : requireNonNull(fallback.get(), "supplier.get()"); }
    @Since(9) public static <T> T requireNonNullElse(T value, T fallback) { return value != null ? value : requireNonNull(fallback, "defaultObj"); }
    @Since(9) public static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
        return index;
    }
    @Since(9) public static int checkFromToIndex(int from, int to, int length) {
        if (from < 0 || from > to || to > length) throw new IndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds for length " + length);
        return from;
    }
    @Since(9) public static native int checkFromIndexSize(int from, int size, int length);
}
