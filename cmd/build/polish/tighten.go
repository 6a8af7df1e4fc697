package polish

// Go keeps every number and address in 64 bits, and converts to and from 32 wherever WebAssembly wants those. Two such
// round trips are so common that they cost both bytes and time.

// step is one instruction: its opcode, its first operand, and all its bytes.
type step struct {
	op      byte
	operand int
	code    []byte
}

// tighten returns shorter code that does the same.
func tighten(code []byte) []byte {
	var steps []step
	for r := (reader{rest: code}); len(r.rest) > 0; {
		from := r.rest
		op, operand := r.instruction()
		steps = append(steps, step{op, operand, from[:len(from)-len(r.rest)]})
	}
	out := make([]byte, 0, len(code))
	for i := range steps {
		foldStackOffset(steps[i:])
		narrowTest(steps[i:])
		out = append(out, steps[i].code...)
	}
	return out
}

func startsWith(steps []step, ops ...byte) bool {
	for i, op := range ops {
		if i == len(steps) || steps[i].op != op {
			return false
		}
	}
	return true
}

// foldStackOffset turns an addition to the stack pointer, if the steps start with one, into the offset of the load or the
// store that uses it. Go passes every argument and result that way.
func foldStackOffset(steps []step) {
	if !startsWith(steps, opLocalGet, opWiden, opI64Const, opI64Add, opNarrow) || steps[0].operand != stackPointer {
		return
	}
	constant := steps[2].code[1:]
	if constant[len(constant)-1]&signBit != 0 {
		return
	}
	// above counts the values that lie on top of the address.
	above := 0
	for i := range steps[5:] {
		use := &steps[5+i]
		isLoad, isStore := use.op >= opFirstLoad && use.op < opFirstStore, use.op >= opFirstStore && use.op <= opLastStore
		switch {
		case isLoad && above == 0, isStore && above == 1:
			operands := reader{rest: use.code[1:]}
			alignment, offset := operands.number(), operands.number()
			use.code = appendNumber(appendNumber([]byte{use.op}, alignment), offset+(&reader{rest: constant}).number())
			steps[1].code, steps[2].code, steps[3].code, steps[4].code = nil, nil, nil, nil
			return
		case use.op == opLocalGet, use.op == opI64Const:
			above++
		case use.op == opI64Add && above > 1:
			above--
		case (isLoad || use.op == opWiden || use.op == opNarrow || use.op == nop[0]) && above > 0:
		default:
			return
		}
	}
}

// narrowTest has a truth value that is widened into a local, if the steps start with that, be tested in 32 bits. The browser
// can then branch on the comparison that gave it.
func narrowTest(steps []step) {
	if !startsWith(steps, opWiden, opLocalSet) {
		return
	}
	local := steps[1].operand
	for i := 2; i < len(steps); i++ {
		switch s := steps[i]; {
		case s.op == opLocalGet && s.operand == local && startsWith(steps[i+1:], opI64IsZero):
			steps[i+1].code = []byte{opNarrow, opI32IsZero}
			if startsWith(steps[i+2:], opI32IsZero, opIf) {
				steps[i+1].code, steps[i+2].code = []byte{opNarrow}, nil
			}
			return
		case (s.op == opLocalSet || s.op == opLocalTee) && s.operand == local, s.op == opLoop, s.op == opElse, s.op == opEnd:
			return
		}
	}
}
