package collect

import (
	"unsafe"

	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/plan"
)

// groupValues is the first fields of a GroupValues, whose natives are here.
type groupValues struct {
	key, value, groups, records, firstPending, groupGoesOn, ranOut, freshObjects vm.Value
}

func groupValuesOf(object value) *groupValues {
	const fields = unsafe.Sizeof(groupValues{}) / vm.ValueBytes
	return (*groupValues)(unsafe.Pointer((*[fields]value)(object.Fields())))
}

// callBack calls a method of GroupValues, which has one parameter.
func callBack(m *vm.Machine, name string, a ...value) value {
	return m.Invoke(m.Method(m.Host.(*Recorder).java.groupValues, name, 1), a...)
}

// advance refills the key and the value from the next record.
func (s *shuffle) advance(self value, g *groupValues) {
	if len(s.rest) == 0 {
		refuseEnded(s.m)
	}
	g.firstPending.N = 1 - g.groupGoesOn.N
	if g.freshObjects.N != 0 {
		callBack(s.m, "makeObjects", self, vm.OfBool(false))
	}
	g.groupGoesOn.N = vm.OfBool(s.readRecord(instanceOf(g.key), instanceOf(g.value))).N
	increment(g.records)
}

func nextRecord(m *vm.Machine, a args) value {
	s, g := shuffleOf(m), groupValuesOf(a[0])
	if len(s.rest) == 0 {
		s.cause, g.key, g.value = plan.Cleanup, value{}, value{}
		return vm.OfBool(false)
	}
	if g.key.IsNull() || g.freshObjects.N != 0 && g.groupGoesOn.N == 0 {
		callBack(m, "makeObjects", a[0], vm.OfBool(true))
	}
	s.advance(a[0], g)
	return vm.OfBool(true)
}

func nextGroup(m *vm.Machine, a args) value {
	s, g := shuffleOf(m), groupValuesOf(a[0])
	for g.groupGoesOn.N != 0 {
		m.Spend(1)
		s.advance(a[0], g)
	}
	g.ranOut.N = 0
	if len(s.rest) > 0 {
		increment(g.groups)
	}
	return nextRecord(m, a)
}

func hasNextValue(m *vm.Machine, a args) value {
	g := groupValuesOf(a[0])
	if g.firstPending.N|g.groupGoesOn.N != 0 {
		return vm.OfBool(true)
	}
	if g.ranOut.N == 1 {
		callBack(m, "note", a[0], vm.OfString("asked-again"))
	}
	g.ranOut.N = min(g.ranOut.N+1, 2)
	return vm.OfBool(false)
}

func nextValue(m *vm.Machine, a args) value {
	g := groupValuesOf(a[0])
	switch {
	case g.firstPending.N != 0:
		g.firstPending.N = 0
	case g.groupGoesOn.N == 0:
		m.Throw(m.ClassNamed("java.util.NoSuchElementException"), "iterate past last value")
	default:
		if s := shuffleOf(m); s.hasBeans {
			s.advanceInIterator(a[0], g)
		} else {
			s.advance(a[0], g)
		}
	}
	return g.value
}

// advanceInIterator wraps what readFields throws, as an iterator must.
func (s *shuffle) advanceInIterator(self value, g *groupValues) {
	switch fault := s.m.Try(func() { s.advance(self, g) }); {
	case fault == nil:
	case fault.Catchable():
		s.m.Raise(callBack(s.m, "wrap", fault.Exception))
	default:
		panic(fault)
	}
}
