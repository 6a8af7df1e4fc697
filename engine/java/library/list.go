package library

import "shuffleboard/engine/java/vm"

// The fields of a ListInArray.
const (
	listChanges = iota
	listItems
	listStart
	listSize
)

// The fields of an ArrayListCursor. An ArrayCursor has the first two, with an array for its list.
const (
	cursorList = iota
	cursorNext
	cursorExpected
	cursorLast
	cursorExact
)

// listPlace returns where the receiver keeps the element whose index is the first argument.
func listPlace(m machine, a []value) *value {
	list := a[0].Fields()
	if a[1].N < 0 || a[1].N >= list[listSize].N {
		m.Raise(m.Call(m.Method(Class("java.util.ListInArray"), "outside", 1), a[0], a[1]))
	}
	return &list[listItems].Elems()[list[listStart].N+a[1].N]
}

func addToList(m machine, a []value) value {
	list := a[0].Fields()
	items, start, size := list[listItems].Elems(), list[listStart].Int(), list[listSize].Int()
	if start+size == len(items) {
		const fewest = 4
		list[listItems], list[listStart].N = m.NewArray(vm.ObjectArray, size+max(size/2, min(size, 64), fewest)), 0
		copy(list[listItems].Elems(), items[start:])
		items, start = list[listItems].Elems(), 0
	}
	items[start+size] = a[1]
	list[listSize].N++
	list[listChanges].N = int64(int32(list[listChanges].N + 1))
	return vm.OfBool(true)
}

func nextInList(m machine, a []value) value {
	cursor := a[0].Fields()
	list, at := cursor[cursorList].Fields(), cursor[cursorNext].N
	if list[listChanges].N != cursor[cursorExpected].N {
		m.ThrowBare(concurrentUse)
	}
	if at >= list[listSize].N {
		m.ThrowBare(noSuchElement)
	}
	cursor[cursorLast].N, cursor[cursorNext].N = at, at+1
	return list[listItems].Elems()[list[listStart].N+at]
}

func nextInArray(m machine, a []value) value {
	cursor := a[0].Fields()
	items, at := cursor[cursorList].Elems(), cursor[cursorNext].Int()
	if at == len(items) {
		m.ThrowBare(noSuchElement)
	}
	cursor[cursorNext].N++
	return items[at]
}

func riseInHeap(m machine, a []value) value {
	heap, order, at, element := a[0].Elems(), orderingOf(m, a[1]), a[2].Int(), a[3]
	for ; at > 0 && order.compare(m, element, heap[(at-1)/2]) < 0; at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at] = element
	return vm.OfInt(at)
}

func sinkInHeap(m machine, a []value) value {
	heap, order, at, element := a[0].Elems()[:a[4].N], orderingOf(m, a[1]), a[2].Int(), a[3]
	for child := 2*at + 1; child < len(heap); child = 2*at + 1 {
		if child+1 < len(heap) && order.compare(m, heap[child], heap[child+1]) > 0 {
			child++
		}
		if order.compare(m, element, heap[child]) <= 0 {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at] = element
	return vm.OfInt(at)
}

var noItems = &vm.Array{Type: vm.ObjectArray}

var _ = addNatives(map[string]vm.Native{
	"java.util.ListInArray.noItems": func(machine, []value) value { return value{Ref: noItems} },
	"java.util.ListInArray.size":    func(_ machine, a []value) value { return value{N: a[0].Fields()[listSize].N} },
	"java.util.ListInArray.get":     func(m machine, a []value) value { return *listPlace(m, a) },
	"java.util.ListInArray.add":     addToList,
	"java.util.ListInArray.set": func(m machine, a []value) (old value) {
		place := listPlace(m, a)
		old, *place = *place, a[2]
		return old
	},
	"java.util.ArrayListCursor.next": nextInList,
	"java.util.ArrayListCursor.hasNext": func(_ machine, a []value) value {
		cursor := a[0].Fields()
		left := cursor[cursorList].Fields()[listSize].N - cursor[cursorNext].N
		return vm.OfBool(left > 0 || left < 0 && cursor[cursorExact].N != 0)
	},
	"java.util.ArrayCursor.next": nextInArray,
	"java.util.ArrayCursor.hasNext": func(_ machine, a []value) value {
		cursor := a[0].Fields()
		return vm.OfBool(cursor[cursorNext].Int() < len(cursor[cursorList].Elems()))
	},
	"java.util.PriorityQueue.rise": riseInHeap,
	"java.util.PriorityQueue.sink": sinkInHeap,
})
