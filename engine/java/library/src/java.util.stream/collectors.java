public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Collector.Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> start, BiConsumer<R, T> add, BinaryOperator<R> combine, Collector.Characteristics... traits) {
        return new Gatherer<T, R, R>(start, add, r -> r);
    }
    static <T, A, R> Collector<T, A, R> of(Supplier<A> start, BiConsumer<A, T> add, BinaryOperator<A> combine, Function<A, R> finish, Collector.Characteristics... traits) {
        return new Gatherer<T, A, R>(start, add, finish);
    }
}

/** Streams run on one thread, so a collector never has to combine two results. */
@Internal public final class Gatherer<T, A, R> implements Collector<T, A, R> {
    private final Supplier<A> start;
    private final BiConsumer<A, T> add;
    private final Function<A, R> finish;

    Gatherer(Supplier<A> start, BiConsumer<A, T> add, Function<A, R> finish) { this.start = start; this.add = add; this.finish = finish; }

    public Supplier<A> supplier() { return start; }
    public BiConsumer<A, T> accumulator() { return add; }
    public BinaryOperator<A> combiner() { throw new UnsupportedOperationException(); }
    public Function<A, R> finisher() { return finish; }
    public Set<Collector.Characteristics> characteristics() { return Collections.emptySet(); }
}

public final class Collectors {
    private static <T> Collector<T, Object, Object> erased(Collector<? super T, ?, ?> collector) { return (Collector<T, Object, Object>) collector; }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> start) { return new Gatherer<T, C, C>(start, (c, v) -> c.add(v), c -> c); }
    public static <T> Collector<T, ?, List<T>> toList() { return Collectors.<T, List<T>>toCollection(() -> new ArrayList<T>()); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return Collectors.<T, Set<T>>toCollection(() -> new HashSet<T>()); }
    @Since(10) public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return new Gatherer<T, List<T>, List<T>>(() -> new ArrayList<T>(), (c, v) -> c.add(v), c -> List.copyOf(c));
    }
    @Since(10) public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return new Gatherer<T, List<T>, Set<T>>(() -> new ArrayList<T>(), (c, v) -> c.add(v), c -> Set.copyOf(c));
    }
    public static Collector<CharSequence, ?, String> joining() { return joining("", "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence separator) { return joining(separator, "", ""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return new Gatherer<CharSequence, StringJoiner, String>(() -> new StringJoiner(separator, prefix, suffix), (j, v) -> j.add(v), j -> j.toString());
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> change, Collector<? super U, A, R> then) {
        BiConsumer<A, ? super U> add = then.accumulator();
        return new Gatherer<T, A, R>(then.supplier(), (a, v) -> add.accept(a, change.apply(v)), then.finisher());
    }
    @Since(9) public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> change, Collector<? super U, A, R> then) {
        BiConsumer<A, ? super U> add = then.accumulator();
        return new Gatherer<T, A, R>(then.supplier(), (a, v) -> change.apply(v).forEach(u -> add.accept(a, u)), then.finisher());
    }
    @Since(9) public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> test, Collector<? super T, A, R> then) {
        BiConsumer<A, ? super T> add = then.accumulator();
        return new Gatherer<T, A, R>(then.supplier(), (a, v) -> { if (test.test(v)) add.accept(a, v); }, then.finisher());
    }
    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> finish) {
        return new Gatherer<T, A, S>(first.supplier(), first.accumulator(), a -> finish.apply(first.finisher().apply(a)));
    }

    @Since(10) public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), map -> Map.copyOf(map));
    }
    @Since(12) public static <T, X, Y, R> Collector<T, ?, R> teeing(Collector<? super T, ?, X> left, Collector<? super T, ?, Y> right, BiFunction<? super X, ? super Y, R> merge) {
        return new Gatherer<T, List<T>, R>(() -> new ArrayList<T>(), (c, v) -> c.add(v), c -> merge.apply(c.stream().collect(left), c.stream().collect(right)));
    }

    public static <T> Collector<T, ?, Long> counting() { return new Gatherer<T, long[], Long>(() -> new long[1], (n, v) -> n[0]++, n -> n[0]); }
    private static <T, R> Collector<T, ?, R> ofLongs(ToLongFunction<? super T> number, Function<LongSummaryStatistics, R> finish) {
        return new Gatherer<T, LongSummaryStatistics, R>(() -> new LongSummaryStatistics(), (s, v) -> s.accept(number.applyAsLong(v)), finish);
    }
    private static <T, R> Collector<T, ?, R> ofInts(ToIntFunction<? super T> number, Function<IntSummaryStatistics, R> finish) {
        return new Gatherer<T, IntSummaryStatistics, R>(() -> new IntSummaryStatistics(), (s, v) -> s.accept(number.applyAsInt(v)), finish);
    }
    private static <T, R> Collector<T, ?, R> ofDoubles(ToDoubleFunction<? super T> number, Function<DoubleSummaryStatistics, R> finish) {
        return new Gatherer<T, DoubleSummaryStatistics, R>(() -> new DoubleSummaryStatistics(), (s, v) -> s.accept(number.applyAsDouble(v)), finish);
    }
    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> number) { return Collectors.<T, Integer>ofInts(number, s -> (int) s.getSum()); }
    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> number) { return Collectors.<T, Long>ofLongs(number, s -> s.getSum()); }
    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> number) { return Collectors.<T, Double>ofDoubles(number, s -> s.getSum()); }
    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> number) { return Collectors.<T, Double>ofInts(number, s -> s.getAverage()); }
    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> number) { return Collectors.<T, Double>ofLongs(number, s -> s.getAverage()); }
    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> number) { return Collectors.<T, Double>ofDoubles(number, s -> s.getAverage()); }
    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> number) { return Collectors.<T, IntSummaryStatistics>ofInts(number, s -> s); }
    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> number) { return Collectors.<T, LongSummaryStatistics>ofLongs(number, s -> s); }
    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> number) {
        return Collectors.<T, DoubleSummaryStatistics>ofDoubles(number, s -> s);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>minBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) { return reducing(BinaryOperator.<T>maxBy(order)); }
    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> combine) {
        return new Gatherer<T, Object[], Optional<T>>(() -> new Object[] {Stream.END},
            (a, v) -> a[0] = a[0] == Stream.END ? v : combine.apply((T) a[0], v), a -> new Optional<T>(a[0] == Stream.END ? null : (T) a[0]));
    }
    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> combine) { return Collectors.<T, T>reducing(identity, v -> v, combine); }
    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> change, BinaryOperator<U> combine) {
        return new Gatherer<T, Object[], U>(() -> new Object[] {identity}, (a, v) -> a[0] = combine.apply((U) a[0], change.apply(v)), a -> (U) a[0]);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return Collectors.<T, K, Object, List<T>>groupingBy(key, (Collector<T, Object, List<T>>) Collectors.<T>toList());
    }
    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> key, Collector<? super T, A, D> each) {
        return Collectors.<T, K, D, A, Map<K, D>>groupingBy(key, () -> new HashMap<K, D>(), each);
    }
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(Function<? super T, ? extends K> key, Supplier<M> start, Collector<? super T, A, D> each) {
        Collector<T, Object, Object> group = Collectors.<T>erased(each);
        Function<Object, Object> open = k -> group.supplier().get();
        return new Gatherer<T, Map<Object, Object>, M>(() -> (Map<Object, Object>) start.get(), (map, v) -> {
            Object k = Objects.requireNonNull(key.apply(v), "element cannot be mapped to a null key");
            group.accumulator().accept(map.computeIfAbsent(k, open), v);
        }, map -> {
            Iterator<?> it = map instanceof AbstractMap ? ((AbstractMap<?, ?>) map).anyOrder(LiveEntry.ENTRIES) : map.entrySet().iterator();
            while (it.hasNext()) {
                Map.Entry<Object, Object> e = (Map.Entry<Object, Object>) it.next();
                e.setValue(group.finisher().apply(e.getValue()));
            }
            return (M) map;
        });
    }
    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(Function<? super T, ? extends K> key, Collector<? super T, A, D> each) {
        return Collectors.<T, K, D, A, ConcurrentMap<K, D>>groupingBy(key, () -> new ConcurrentHashMap<K, D>(), each);
    }
    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> combine) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>toMap(key, value, combine, () -> new ConcurrentHashMap<K, U>());
    }
    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return Collectors.<T, List<T>, Object>partitioningBy(test, (Collector<T, Object, List<T>>) Collectors.<T>toList());
    }
    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> test, Collector<? super T, A, D> each) {
        Collector<T, Object, Object> side = Collectors.<T>erased(each);
        return new Gatherer<T, Object[], Map<Boolean, D>>(() -> new Object[] {side.supplier().get(), side.supplier().get()},
            (sides, v) -> side.accumulator().accept(sides[test.test(v) ? 1 : 0], v), sides -> {
                Map<Boolean, D> both = new LinkedHashMap<Boolean, D>();
                both.put(false, (D) side.finisher().apply(sides[0]));
                both.put(true, (D) side.finisher().apply(sides[1]));
                return new UnmodifiableMap<Boolean, D>(both);
            });
    }
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return new Gatherer<T, Map<K, U>, Map<K, U>>(() -> new HashMap<K, U>(), (map, v) -> {
            K k = key.apply(v);
            U u = value.apply(v), old = map.putIfAbsent(k, Objects.requireNonNull(u));
            if (old != null) throw new IllegalStateException("Duplicate key " + k + " (attempted merging values " + old + " and " + u + ")");
        }, map -> map);
    }
    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> combine) {
        return Collectors.<T, K, U, Map<K, U>>toMap(key, value, combine, () -> new HashMap<K, U>());
    }
    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> combine, Supplier<M> start) {
        return new Gatherer<T, M, M>(start, (map, v) -> map.merge(key.apply(v), value.apply(v), combine), map -> map);
    }
}
