package library

import (
	"strings"

	"shuffleboard/engine/java/vm"
)

func arrayClasses() []definition {
	members := []member{
		{"static nullable int deepHashCode(Object[])", hashingArray(true)},
		{"static nullable boolean deepEquals(Object[],Object[])", equatingArrays(true)},
		{"static nullable String deepToString(Object[])", printingArray(true)},
		{"static since9 int compareUnsigned(byte[],byte[]); static since9 int compareUnsigned(byte[],int,int,byte[],int,int)", compareUnsignedBytes},
	}
	each := arrayMembers()
	for _, element := range []string{"boolean", "byte", "short", "char", "int", "long", "float", "double", "T"} {
		for _, m := range each {
			members = append(members, member{strings.ReplaceAll(m.Signatures, "$", element), m.Code})
		}
	}
	return []definition{{"final java.util.Arrays", nil, members}}
}

func arrayMembers() []member {
	return []member{
		{"static nullable int hashCode($[])", hashingArray(false)},
		{"static nullable boolean equals($[],$[]); static since9 boolean equals($[],int,int,$[],int,int)", equatingArrays(false)},
		{"static since9 int compare($[],$[]); static since9 int compare($[],int,int,$[],int,int)", compareArrays},
		{"static nullable String toString($[])", printingArray(false)},
		{"static mutates void sort($[]); static mutates void sort($[],int,int); static mutates void parallelSort($[])", func(m machine, a []value) value {
			sliceOf(m, a, len(a) > 1).sort(m, ordering{})
			return value{}
		}},
		{"static mutates void fill($[],$); static mutates void fill($[],int,int,$)", func(m machine, a []value) value {
			s, element := sliceOf(m, a, len(a) > 2), a[len(a)-1]
			m.Spend(s.size)
			m.CheckStore(s.array, element)
			for i := range s.size {
				s.array.Set(s.from+i, element)
			}
			return value{}
		}},
		{"static int binarySearch($[],$); static int binarySearch($[],int,int,$)", binarySearch},
		{"static fresh $[] copyOf($[],int)", func(m machine, a []value) value { return copyRange(m, a[0], 0, a[1].Int()) }},
		{"static fresh $[] copyOfRange($[],int,int)", func(m machine, a []value) value {
			from, to := a[1].Int(), a[2].Int()
			if from > to {
				m.Throw(illegalArgument, "%d > %d", from, to)
			}
			checkCopy(m, a[0].Array(), "source", from, min(to, a[0].Array().Length)-from)
			return copyRange(m, a[0], from, to)
		}},
	}
}

// checkCopy throws as arraycopy does for a range outside its "source" or "destination".
func checkCopy(m machine, array *vm.Array, role string, at, count int) {
	if at >= 0 && count >= 0 && at+count <= array.Length {
		return
	}
	name := "object array"
	if array.Type.Elem.Kind.IsPrimitive() {
		name = array.Type.Elem.String()
	}
	switch {
	case at < 0:
		m.Throw(vm.ArrayIndexException, "arraycopy: %s index %d out of bounds for %s[%d]", role, at, name, array.Length)
	case count < 0:
		m.Throw(vm.ArrayIndexException, "arraycopy: length %d is negative", count)
	}
	m.Throw(vm.ArrayIndexException, "arraycopy: last %s index %d out of bounds for %s[%d]", role, at+count, name, array.Length)
}

func arraycopy(m machine, a []value) value {
	from, fromArray := a[0].Ref.(*vm.Array)
	to, toArray := a[2].Ref.(*vm.Array)
	if a[0].IsNull() || a[2].IsNull() {
		m.ThrowBare(vm.NullPointerException)
	}
	if !fromArray || !toArray || min(from.Type.Elem.Kind, vm.Null) != min(to.Type.Elem.Kind, vm.Null) {
		m.ThrowVague(vm.ArrayStoreException)
	}
	start, at, count := a[1].Int(), a[3].Int(), a[4].Int()
	checkCopy(m, from, "source", start, count)
	checkCopy(m, to, "destination", at, count)
	// Moving memory is far quicker than running code.
	const bytesPerStep = 64
	m.Spend(1 + count*to.Type.Elem.Kind.Width()/bytesPerStep)
	if to.Elems != nil && !from.Type.Within(to.Type) {
		m.Spend(count)
		for _, element := range from.Elems[start:][:count] {
			m.CheckStore(to, element)
		}
	}
	to.Copy(at, from, start, count)
	return value{}
}

// checkFromIndexSize is the check of Objects of that name.
func checkFromIndexSize(m machine, from, size, length int) {
	if from < 0 || size < 0 || from+size > length {
		m.Throw(indexException, "Range [%d, %d + %d) out of bounds for length %d", from, from, size, length)
	}
}

var _ = addNatives(map[string]vm.Native{
	"java.lang.System.arraycopy": arraycopy,
	"java.util.Arrays.sortObjects": func(m machine, a []value) value {
		sliceOf(m, a, true).sort(m, orderingOf(m, a[3]))
		return value{}
	},
	"java.util.Arrays.indexIn": func(m machine, a []value) value {
		wanted := a[3]
		for i, element := range a[0].Elems()[a[1].N:][:a[2].N] {
			m.Spend(1)
			if m.Equal(wanted, element) {
				return vm.OfInt(i)
			}
		}
		return vm.OfInt(-1)
	},
	"java.util.Objects.checkFromIndexSize": func(m machine, a []value) value {
		checkFromIndexSize(m, a[0].Int(), a[1].Int(), a[2].Int())
		return a[0]
	},
})
