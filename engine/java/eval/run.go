package eval

import (
	"unsafe"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
)

// shortText is how many bytes are compared without counting them.
const shortText = 24

// startsWith reports whether s, which is no shorter than prefix, starts with it.
func startsWith(s, prefix string) int64 {
	for i := range len(prefix) {
		if s[i] != prefix[i] {
			return 0
		}
	}
	return 1
}

// isPlainly reports whether it takes no call to see that a reference is of a class. If it says no, the reference may
// still be of that class, unless it is an Instance.
func isPlainly(v *value, class *vm.Class) bool {
	object, ok := v.Ref.(*vm.Instance)
	if !ok {
		wrapper, _ := v.Ref.(*vm.Class)
		return wrapper == class || class == vm.StringClass && v.IsString()
	}
	for i := 0; object.Of != class; i++ {
		if i == len(object.Of.Ancestors) {
			return false
		}
		if object.Of.Ancestors[i] == class {
			break
		}
	}
	return true
}

// run follows instructions up to an opLeave, and returns its target.
func run(m machine, in *instruction) *instruction {
	for {
		// Any call may have moved the registers.
		r := unsafe.Pointer(unsafe.SliceData(m.Registers))
		// Nothing in this loop may call, or the browser could keep none of its variables in registers.
	quick:
		for ; ; in = in.next {
		jumped:
			a, b, to := in.a.at(r), in.b.at(r), in.to.at(r)
			switch in.op {
			case opGoto:
			case opSpend:
				if m.Steps < in.number {
					break quick
				}
				m.Steps -= in.number
			case opIfLess:
				if a.N < b.N {
					in = in.target
					goto jumped
				}
			case opIfEqual:
				if a.N == b.N {
					in = in.target
					goto jumped
				}
			case opIfNull:
				if a.Ref == nil {
					in = in.target
					goto jumped
				}
			case opIfSame:
				object, ok := a.Ref.(*vm.Instance)
				if !ok {
					break quick
				}
				if other, _ := b.Ref.(*vm.Instance); other == object {
					in = in.target
					goto jumped
				}
			case opIfClass:
				if object, ok := a.Ref.(*vm.Instance); ok && object.Of == in.class {
					in = in.target
					goto jumped
				}
			case opStarted:
				if !m.Started[in.number] {
					break quick
				}
			case opCount:
				m.Calls[in.number]++
			case opAdd:
				to.N = in.wrap(a.N + b.N)
			case opSubtract:
				to.N = in.wrap(a.N - b.N)
			case opMultiply:
				to.N = in.wrap(a.N * b.N)
			case opDivide:
				divisor := b.N
				if divisor <= 0 {
					break quick
				}
				to.N = a.N / divisor
			case opRemainder:
				divisor := b.N
				if divisor <= 0 {
					break quick
				}
				to.N = a.N % divisor
			case opAnd:
				to.N = a.N & b.N
			case opOr:
				to.N = a.N | b.N
			case opXor:
				to.N = a.N ^ b.N
			case opShiftLeft:
				to.N = in.wrap(a.N << in.distance(b.N))
			case opShiftRight:
				to.N = a.N >> in.distance(b.N)
			case opShiftZeros:
				to.N = in.wrap(int64(uint64(a.N) << (in.spare & 63) >> (in.spare & 63) >> in.distance(b.N)))
			case opAddDouble:
				to.N = bits(float(a.N) + float(b.N))
			case opSubtractDouble:
				to.N = bits(float(a.N) - float(b.N))
			case opMultiplyDouble:
				to.N = bits(float(a.N) * float(b.N))
			case opDivideDouble:
				to.N = bits(float(a.N) / float(b.N))
			case opLessDouble:
				to.N = vm.OfBool(float(a.N) < float(b.N)).N
			case opAtMostDouble:
				to.N = vm.OfBool(float(a.N) <= float(b.N)).N
			case opEqualDouble:
				to.N = vm.OfBool(float(a.N) == float(b.N)).N
			case opToDouble:
				to.N = bits(float64(a.N))
			case opMove:
				set(to, a.N, b.Ref)
			case opMember:
				object, ok := a.Ref.(*vm.Instance)
				if !ok {
					break quick
				}
				field := &object.Fields[in.number]
				set(to, field.N, field.Ref)
			case opSetMember:
				object, ok := a.Ref.(*vm.Instance)
				if !ok || object.Borrowed {
					break quick
				}
				set(&object.Fields[in.number], b.N, b.Ref)
			case opNumber:
				object, ok := a.Ref.(*vm.Instance)
				if !ok {
					break quick
				}
				to.N = object.Fields[in.number].N
			case opSetNumber:
				object, ok := a.Ref.(*vm.Instance)
				if !ok || object.Borrowed {
					break quick
				}
				object.Fields[in.number].N = b.N
			case opCast:
				if a.Ref != nil && !isPlainly(a, in.class) {
					break quick
				}
				set(to, a.N, a.Ref)
			case opIsInstance:
				is := isPlainly(a, in.class)
				if _, ok := a.Ref.(*vm.Instance); !ok && !is {
					break quick
				}
				to.N = vm.OfBool(is).N
			case opSetElement:
				array, ok := a.Ref.(*vm.Array)
				if !ok || uint64(b.N) >= uint64(len(array.Elems)) {
					break quick
				}
				element := in.c.at(r)
				if class := array.Type.Elem.Class; class != vm.ObjectClass && (class == nil || !isPlainly(element, class)) {
					break quick
				}
				set(&array.Elems[b.N], element.N, element.Ref)
			case opElement:
				array, ok := a.Ref.(*vm.Array)
				if !ok || uint64(b.N) >= uint64(len(array.Elems)) {
					break quick
				}
				element := &array.Elems[b.N]
				set(to, element.N, element.Ref)
			case opGetByte, opGetChar, opGetInt, opGetLong, opSetByte, opSetChar, opSetInt, opSetLong:
				array, ok := a.Ref.(*vm.Array)
				if !ok || uint64(b.N) >= uint64(array.Length) {
					break quick
				}
				switch data := unsafe.Pointer(unsafe.SliceData(array.Data)); in.op {
				case opGetByte:
					to.N = int64(*(*int8)(unsafe.Add(data, b.N)))
				case opGetChar:
					to.N = int64(*(*uint16)(unsafe.Add(data, 2*b.N)))
				case opGetInt:
					to.N = int64(*(*int32)(unsafe.Add(data, 4*b.N)))
				case opGetLong:
					to.N = *(*int64)(unsafe.Add(data, 8*b.N))
				case opSetByte:
					*(*int8)(unsafe.Add(data, b.N)) = int8(in.c.at(r).N)
				case opSetChar:
					*(*uint16)(unsafe.Add(data, 2*b.N)) = uint16(in.c.at(r).N)
				case opSetInt:
					*(*int32)(unsafe.Add(data, 4*b.N)) = int32(in.c.at(r).N)
				default:
					*(*int64)(unsafe.Add(data, 8*b.N)) = in.c.at(r).N
				}
			case opArrayLength:
				array, ok := a.Ref.(*vm.Array)
				if !ok {
					break quick
				}
				to.N = int64(array.Length)
			case opLength:
				if a.Ref == nil {
					break quick
				}
				to.N = int64(a.Len())
			case opCharAt:
				if uint64(b.N) >= uint64(uint32(a.N)) || !a.IsASCII() || !a.IsString() {
					break quick
				}
				to.N = int64(a.Str()[b.N])
			case opSubstring:
				begin, end := b.Int(), in.c.at(r).Int()
				if in.number == 1 {
					end = a.Len()
				}
				if !a.IsASCII() || !a.IsString() || begin < 0 || begin > end || end > a.Len() {
					break quick
				}
				part := vm.OfCounted(a.Str()[begin:end], end-begin)
				set(to, part.N, part.Ref)
			case opEquals:
				switch {
				case !a.IsString() || uint32(a.N) > shortText && a.N == b.N:
					break quick
				case a.N != b.N || !b.IsString():
					to.N = 0
				default:
					to.N = startsWith(a.Str(), b.Str())
				}
			case opHolds:
				if !a.IsString() || !b.IsString() || !b.IsASCII() || b.Len() > shortText {
					break quick
				}
				if s, part := a.Str(), b.Str(); len(s) < len(part) {
					to.N = 0
				} else {
					to.N = startsWith(s[(len(s)-len(part))*in.number:], part)
				}
			case opCall:
				call, callee := in.source, in.source.callee
				if callee.start == nil || !m.Push(callee.index, callee.steps, in.site, call.back) {
					break quick
				}
				for i, from := range call.arguments {
					set(callee.first.plus(i).at(r), from.at(r).N, from.at(r).Ref)
				}
				in = callee.start
				goto jumped
			case opReturn:
				back := m.Pop()
				if back == 0 {
					return nil
				}
				in = in.calls.callers[back]
				set(in.to.at(r), a.N, a.Ref)
			case opLeave:
				return in.target
			default:
				break quick
			}
		}

		call := in.call
		m.At = in.site
		if call == nil {
			if elsewhere := in.general(m); elsewhere != nil {
				in = elsewhere
			} else {
				in = in.next
			}
			continue
		}
		if call.required[0].at(r).Ref == nil || call.required[1].at(r).Ref == nil || call.required[2].at(r).Ref == nil {
			call.checkNulls(m)
		}
		if call.copies {
			// Copying three, whatever the count, takes fewer instructions than a loop.
			a, b, c := call.numbers[0].at(r).N, call.numbers[1].at(r).N, call.numbers[2].at(r).N
			x, y, z := call.refs[0].at(r).Ref, call.refs[1].at(r).Ref, call.refs[2].at(r).Ref
			to := (*[quickArguments]value)(unsafe.Pointer(call.first.at(r)))
			to[0].N, to[1].N, to[2].N = a, b, c
			to[0].Ref, to[1].Ref, to[2].Ref = x, y, z
		}
		result := call.native(m, column.SliceAt(call.first.at(r), call.count))
		set(in.to.of(m), result.N, result.Ref)
		in = in.next
	}
}
