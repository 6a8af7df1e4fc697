/** A list in an array with room at both ends, so that it serves as a queue too. The subclasses differ in how they complain. */
@Internal public abstract class ListInArray<E> extends AbstractList<E> implements Cloneable, Serializable {
    Object[] items;
    int start, size;

    ListInArray(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        items = capacity == 0 ? noItems() : new Object[Math.min(capacity, 1024)];
    }

    /** Returns an empty array that all lists share. */
    @Fresh private static native Object[] noItems();
    @Callback abstract RuntimeException outside(int index);
    ListIterator<E> cursor(int index) { return new ArrayListCursor<E>(this, index); }
    private void moveTo(int room, int first) {
        Object[] larger = new Object[room];
        System.arraycopy(items, start, larger, first, size);
        items = larger;
        start = first;
    }
    /** Makes room for count elements at an index. */
    private void open(int index, int count) {
        modCount++;
        if (index == 0 && size > 0) {
            if (start < count) moveTo(2 * size + count, size / 2 + count);
            start -= count;
        } else {
            if (start + size + count > items.length) moveTo(size + size / 2 + count + 4, 0);
            if (index < size) System.arraycopy(items, start + index, items, start + index + count, size - index);
        }
        size += count;
    }
    protected void removeRange(int from, int to) {
        modCount++;
        int count = to - from, freed = start + size - count;
        if (from < size - to) {
            System.arraycopy(items, start, items, start + count, from);
            freed = start;
            start += count;
        } else {
            System.arraycopy(items, start + to, items, start + from, size - to);
        }
        size -= count;
        while (count-- > 0) items[freed++] = null;
    }
    final void insert(int index, E element) { open(index, 1); items[start + index] = element; }
    final E take(int index) {
        if (index < 0 || index >= size) throw outside(index);
        E old = (E) items[start + index];
        removeRange(index, index + 1);
        return old;
    }

    public native int size();
    public boolean isEmpty() { return size == 0; }
    public native E get(int index);
    @Mutates public native E set(int index, E element);
    @Mutates public native boolean add(E element);
    public void add(int index, E element) { checkPlace(index); insert(index, element); }
    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }
    public boolean addAll(int index, Collection<? extends E> other) {
        checkPlace(index);
        Object[] added = other.toArray();
        open(index, added.length);
        System.arraycopy(added, 0, items, start + index, added.length);
        return added.length > 0;
    }
    public E remove(int index) { return take(index); }
    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) take(index);
        return index >= 0;
    }
    public boolean removeIf(Predicate<? super E> test) {
        int expected = modCount, kept = 0;
        Object[] all = toArray();
        for (Object element : all) if (!test.test((E) element)) all[kept++] = element;
        if (modCount != expected) throw new ConcurrentModificationException();
        if (kept == size) return false;
        System.arraycopy(all, 0, items, start, kept);
        removeRange(kept, size);
        return true;
    }
    public boolean contains(Object element) { return Arrays.indexIn(items, start, size, element) >= 0; }
    public int indexOf(Object element) { return Arrays.indexIn(items, start, size, element); }
    public Object[] toArray() {
        Object[] all = new Object[size];
        System.arraycopy(items, start, all, 0, size);
        return all;
    }
    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Arrays.sortObjects(items, start, start + size, order);
        if (modCount != expected) throw new ConcurrentModificationException();
        if (this instanceof RandomAccess) modCount++;
    }
    public void forEach(Consumer<? super E> action) {
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) items[start + i]);
        if (modCount != expected) throw new ConcurrentModificationException();
    }
}

public class ArrayList<E> extends ListInArray<E> implements RandomAccess {
    public ArrayList() { super(0); }
    public ArrayList(int capacity) { super(capacity); }
    public ArrayList(Collection<? extends E> elements) { super(0); super.addAll(0, elements); }

    RuntimeException outside(int index) { return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + size); }
    public void ensureCapacity(int capacity) {}
    public void trimToSize() { modCount++; }
    public Object clone() { return new ArrayList<E>(this); }
}

public class Vector<E> extends ListInArray<E> implements RandomAccess {
    public Vector() { super(0); }
    public Vector(int capacity) { super(capacity); }
    public Vector(int capacity, int increment) { super(capacity); }
    public Vector(Collection<? extends E> elements) { super(0); super.addAll(0, elements); }

    RuntimeException outside(int index) {
        return new ArrayIndexOutOfBoundsException(index < 0 ? "Index " + index + " out of bounds for length 10" : "Array index out of range: " + index);
    }
    private int checked(int index) {
        if (index >= size) throw new ArrayIndexOutOfBoundsException(index + " >= " + size);
        return index;
    }
    public void add(int index, E element) { insertElementAt(element, index); }
    public void addElement(E element) { insert(size, element); }
    public void insertElementAt(E element, int index) {
        if (index < 0 || index > size) throw new ArrayIndexOutOfBoundsException(index + " > " + size);
        insert(index, element);
    }
    public E elementAt(int index) { return get(checked(index)); }
    public void setElementAt(E element, int index) { set(checked(index), element); }
    public void removeElementAt(int index) { take(checked(index)); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { removeRange(0, size); }
    public E firstElement() { return getFirst(); }
    public E lastElement() { return getLast(); }
    public void copyInto(Object[] array) { System.arraycopy(items, start, array, 0, size); }
    public void setSize(int wanted) {
        if (wanted < size) removeRange(wanted, size);
        while (size < wanted) insert(size, null);
    }
    public Enumeration<E> elements() { return new VectorElements<E>(this); }
    public void ensureCapacity(int capacity) {}
    public void trimToSize() { modCount++; }
    public Object clone() { return new Vector<E>(this); }
}

@Internal public final class VectorElements<E> implements Enumeration<E> {
    private final Vector<E> vector;
    private int next;

    VectorElements(Vector<E> vector) { this.vector = vector; }

    public boolean hasMoreElements() { return next < vector.size; }
    public E nextElement() {
        if (next >= vector.size) throw new NoSuchElementException("Vector Enumeration");
        return vector.get(next++);
    }
}

public class Stack<E> extends Vector<E> {
    public E push(E element) { addElement(element); return element; }
    public E peek() {
        if (size == 0) throw new EmptyStackException();
        return get(size - 1);
    }
    public E pop() {
        E top = peek();
        take(size - 1);
        return top;
    }
    public boolean empty() { return size == 0; }
    public int search(Object element) {
        int index = lastIndexOf(element);
        return index < 0 ? -1 : size - index;
    }
    public Object clone() {
        Stack<E> copy = new Stack<E>();
        copy.addAll(this);
        return copy;
    }
}

public class LinkedList<E> extends ListInArray<E> implements Deque<E> {
    public LinkedList() { super(0); }
    public LinkedList(Collection<? extends E> elements) { super(0); addAll(elements); }

    RuntimeException outside(int index) { return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size); }
    public void addFirst(E element) { insert(0, element); }
    public void addLast(E element) { insert(size, element); }
    public E getFirst() { return get(nonEmpty(this) - size); }
    public E getLast() { return get(nonEmpty(this) - 1); }
    public E removeFirst() { return take(nonEmpty(this) - size); }
    public E removeLast() { return take(nonEmpty(this) - 1); }
    public Iterator<E> descendingIterator() { return new ReversedList<E>(this).iterator(); }
    public Object clone() { return new LinkedList<E>(this); }
}
