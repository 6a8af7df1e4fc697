package snippet_test

import (
	"strings"
	"testing"
)

// A partitioner that is taken to keep no state is called once for each distinct key, so no change may go unseen.
func TestChangesThroughTheLibraryAreState(t *testing.T) {
	const changes = `
		List<String> c = new ArrayList<>(): c.add(s) | c.clear() | c.sort(null) | Collections.reverse(c) | Collections.addAll(c, s) | c.subList(0, 0).add(s) | c.removeIf(x -> true) | c.listIterator().add(s) | Iterator<String> it = c.iterator(); it.next(); it.remove() | Stream.of(s).forEach(c::add) | Stream.of(s).collect(Collectors.toCollection(() -> c)) | c.reversed().add(s) | Optional.of(c).get().add(s) | Collections.synchronizedList(c).add(s) | List<List<String>> all = new ArrayList<>(); all.add(c); all.get(0).add(s)
		Map<String, Integer> c = new HashMap<>(): c.put(s, 1) | c.merge(s, 1, Integer::sum) | c.computeIfAbsent(s, x -> 1) | c.putIfAbsent(s, 1) | c.keySet().remove(s) | c.values().clear() | c.replaceAll((x, y) -> 1) | for (var e : c.entrySet()) e.setValue(1) | c.entrySet().forEach(e -> e.setValue(1)) | Stream.of(s).collect(Collectors.toMap(x -> x, x -> 1, Integer::sum, () -> c))
		Map<String, Integer> c = new LinkedHashMap<>(4, 1, true): c.get(s) | c.getOrDefault(s, 1)
		Map<String, List<String>> c = new TreeMap<>(Map.of("a", new ArrayList<>())): c.get(s).add(s) | c.getOrDefault(s, null).clear() | c.values().forEach(List::clear)
		TreeSet<String> c = new TreeSet<>(): c.add(s) | c.pollFirst() | c.headSet(s).clear() | c.descendingSet().add(s)
		Set<String> c = new HashSet<>(): c.add(s) | c.retainAll(List.of(s))
		Deque<String> c = new ArrayDeque<>(): c.push(s) | c.poll()
		Queue<String> c = new PriorityQueue<>(): c.offer(s) | c.poll()
		Iterator<String> c = List.of("a").iterator(): c.next() | c.forEachRemaining(x -> {})
		Enumeration<String> c = Collections.enumeration(List.of("a")): c.nextElement()
		Iterator<Integer> c = Stream.iterate(0, x -> x + 1).iterator(): c.next()
		String[] c = {"a"}: Arrays.asList(c).set(0, s) | Arrays.setAll(c, i -> s) | Arrays.sort(c, Comparator.reverseOrder()) | List.of(s).toArray(c)
		byte[] c = {1}: new Random(1).nextBytes(c) | java.nio.ByteBuffer.wrap(c).put((byte) 1) | new ByteArrayInputStream(s.getBytes()).read(c, 0, 1)
		Random c = new Random(1): c.nextInt() | c.ints().findFirst() | Collections.shuffle(Arrays.asList(1, 2), c)
		AtomicInteger c = new AtomicInteger(): c.incrementAndGet() | c.updateAndGet(x -> x + 1)
		AtomicReference<String> c = new AtomicReference<>(): c.set(s)
		ThreadLocal<String> c = new ThreadLocal<>(): c.set(s)
		BitSet c = new BitSet(): c.set(1) | c.or(new BitSet())
		StringJoiner c = new StringJoiner(""): c.add(s)
		Scanner c = new Scanner("a"): c.next() | c.forEachRemaining(x -> {})
		StringWriter c = new StringWriter(): c.write(s) | new PrintWriter(c).print(s) | c.getBuffer().append(s)
		IntSummaryStatistics c = new IntSummaryStatistics(): s.chars().forEach(c)
		Reader c = new StringReader("a"): new Scanner(c).next() | BufferedReader in = new BufferedReader(c); in.lines().count()
		Supplier<Integer> c = new AtomicInteger()::incrementAndGet: c.get() | Stream.generate(c).findFirst()
		Supplier<String> c = List.of("a").iterator()::next: c.get()
		Map<String, Boolean> c = new HashMap<>(): Collections.newSetFromMap(c).add(s)
		StringBuilder c = new StringBuilder(): Stream.of(s).forEach(c::append)`
	const reads = `
		List<String> c = Arrays.asList("a"): c.indexOf(s) | for (String x : c) s += x | Collections.binarySearch(c, s)
		List<String> c = new ArrayList<>(): c.get(0) | c.contains(s) | List<String> own = new ArrayList<>(c); own.add(s)
		Map<String, Integer> c = new HashMap<>(): c.get(s) | c.containsKey(s) | for (var e : c.entrySet()) s += e.getKey()
		TreeMap<String, Integer> c = new TreeMap<>(): c.floorEntry(s).getValue() | c.tailMap(s).firstKey() | c.headMap(s).size()
		Map<String, Integer> c = new LinkedHashMap<>(): c.get(s)
		Pattern c = Pattern.compile("a"): c.matcher(s).find()
		Set<String> c = Set.of("a"): c.contains(s)
		int c = 1: s.chars().sum() | new Random(s.hashCode()).nextInt() | Stream.of(s.split(",")).sorted().collect(Collectors.joining())`
	for table, want := range map[string]bool{changes: true, reads: false} {
		for line := range strings.Lines(strings.TrimSpace(table)) {
			field, statements, _ := strings.Cut(strings.TrimSpace(line), ": ")
			for statement := range strings.SplitSeq(statements, " | ") {
				source := "class P extends Partitioner<Text, IntWritable> { static " + field +
					"; public int getPartition(Text k, IntWritable v, int n) { String s = k.toString(); " + statement + "; return 0; } }"
				if got := compilePartitioner(t, source, wordCount).Stateful; got != want {
					t.Errorf("with %s, %s: stateful is %v", field, statement, got)
				}
			}
		}
	}
}
