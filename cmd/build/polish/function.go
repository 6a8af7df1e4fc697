package polish

import (
	"bytes"
	"slices"
)

// So that a goroutine can resume a function after any call, Go cuts it into pieces and starts it with a table of them:
//
//	block                 ; left to unwind the stack
//	  loop
//	    block … block     ; one for each piece
//	      local.get 0  br_table …
//	    end  piece 0  end  piece 1  …
//	  end unreachable
//	end i32.const 1
//
// Every jump then sets local 0 and goes round the loop and through the table, even in the tightest loop of the Go
// source. That costs an indirect branch each time, and keeps the browser from holding variables in registers.

// The opcodes that matter here.
const (
	opUnreachable  = 0x00
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0B
	opBr           = 0x0C
	opBrIf         = 0x0D
	opBrTable      = 0x0E
	opReturn       = 0x0F
	opCall         = 0x10
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opFirstStore   = 0x36
	opLastStore    = 0x3E
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32IsZero    = 0x45
	opI64IsZero    = 0x50
	opI32Subtract  = 0x6B
	opI64Add       = 0x7C
	opNarrow       = 0xA7 // i32.wrap_i64
	opWiden        = 0xAD // i64.extend_i32_u
	opPrefix       = 0xFC
	emptyType      = 0x40
	nop            = "\x01"
)

// stackPointer is the local that holds it. signBit is that of a signed number's last byte.
const stackPointer, signBit = 1, 0x40

// function is a body of that form.
type function struct {
	// head is all before the loop, and tail all after it.
	head, tail []byte
	// table gives the piece for each value of local 0; the last is also for any greater.
	table  []int
	pieces []piece
}

// piece is code that is entered only at its start.
type piece struct {
	exits []exit
	// rest follows the last exit.
	rest []byte
	// calls is set if the piece ends with a call, after which the goroutine may be resumed at the next piece. callee is
	// the function's index, or 0 for a call through a pointer. isBareCall is set if the piece does nothing else.
	calls, isBareCall bool
	callee            int
	fallsThrough      bool
}

// exit is a way out of a piece, with the code before it.
type exit struct {
	before []byte
	// depth counts the piece's own blocks that it stands in.
	depth int
	// target is a piece, unwind or abandon.
	target int
}

const (
	// unwind is the br_if after a call, which leaves the function if the goroutine is being unwound.
	unwind = -1
	// abandon is the same after a call that always unwinds it. Such a call panics, or grows the stack
	// and has the function start again. Go makes no other call within an if.
	abandon = -2
)

// Go starts a call with pushReturnAddress, and puts reloadStackPointer between the call and its br_if.
var (
	pushReturnAddress  = []byte{opLocalGet, stackPointer, opI32Const, 8, opI32Subtract}
	reloadStackPointer = []byte{opGlobalGet, 0, opLocalSet, stackPointer}
)

func (e *exit) abandon() {
	e.before, e.target = bytes.TrimSuffix(e.before, reloadStackPointer), abandon
}

// noteFinalCalls adds the functions that never return, as far as this one shows: nothing follows its call of them.
// They are the ones that panic.
func (f *function) noteFinalCalls(final map[int]bool) {
	for _, p := range slices.Backward(f.pieces) {
		if p.callee != 0 {
			final[p.callee] = true
		}
		if len(p.exits) > 0 || len(bytes.Trim(p.rest, nop)) > 0 {
			return
		}
	}
}

// endAtFinalCalls has no piece follow a call that never returns. Go lets it run on into unrelated code, which would
// seem to be another way into that.
func (f *function) endAtFinalCalls(final map[int]bool) {
	for i := range f.pieces {
		if p := &f.pieces[i]; final[p.callee] {
			p.exits[len(p.exits)-1].abandon()
			p.calls, p.isBareCall, p.fallsThrough = false, false, false
		}
	}
}

// instruction reads one, and returns its opcode and its first operand, if that is a number.
func (r *reader) instruction() (op byte, operand int) {
	if len(r.rest) == 0 {
		r.err = errNotGos
		return opEnd, 0
	}
	switch op = r.take(1)[0]; {
	case op == opI64Const:
		r.take(1 + slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }))
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		const memoryCopy, memoryFill = 10, 11
		kind := r.number()
		if r.take(map[int]int{memoryCopy: 2, memoryFill: 1}[kind]); kind > memoryFill {
			r.err = errNotGos
		}
	case op == opCallIndirect || op >= opFirstLoad && op <= opLastStore:
		r.number()
		r.number()
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet,
		op > opLastStore && op <= opI32Const:
		operand = r.number()
	case op == opBrTable || op > opPrefix:
		r.err = errNotGos
	}
	return op, operand
}

func (r *reader) accept(code ...byte) bool {
	var found bool
	r.rest, found = bytes.CutPrefix(r.rest, code)
	return found
}

func parseFunction(body []byte) (*function, bool) {
	r, f := &reader{rest: body}, &function{}
	for range 2 * r.number() { // the locals' counts and types
		r.number()
	}
	r.accept(reloadStackPointer...)
	canUnwind := r.accept(opBlock, emptyType)
	f.head = body[:len(body)-len(r.rest)]
	if !r.accept(opLoop, emptyType) {
		return nil, false
	}
	for r.accept(opBlock, emptyType) {
		f.pieces = append(f.pieces, piece{})
	}
	if !r.accept(opLocalGet, 0, opBrTable) {
		return nil, false
	}
	for range r.number() + 1 {
		f.table = append(f.table, r.number())
	}
	if !r.accept(opEnd) || slices.Max(f.table) != len(f.pieces)-1 {
		return nil, false
	}
	for i := range f.pieces {
		if !f.parsePiece(r, i, canUnwind) {
			return nil, false
		}
	}
	f.tail = r.rest
	return f, true
}

// parsePiece reads a piece, and the end after it.
func (f *function) parsePiece(r *reader, index int, canUnwind bool) bool {
	p, loop := &f.pieces[index], len(f.pieces)-1-index
	type seen struct {
		op      byte
		operand int
		from    []byte
	}
	var last [2]seen
	var callee int
	for start, depth := r.rest, 0; r.err == nil; {
		now := seen{from: r.rest}
		switch now.op, now.operand = r.instruction(); {
		case now.op >= opBlock && now.op <= opIf:
			depth++
		case now.op == opCall:
			callee = now.operand
		case now.op == opCallIndirect:
			callee = 0
		case now.op == opEnd && depth > 0:
			depth--
		case now.op == opEnd:
			p.rest = start[:len(start)-len(now.from)]
			p.fallsThrough = len(start) == len(now.from) && len(p.exits) == 0 ||
				last[1].op != opBr && last[1].op != opReturn && last[1].op != opUnreachable
			return true
		case now.op != opBr && now.op != opBrIf || now.operand < depth:
		case now.op == opBrIf && now.operand == depth+loop+1 && canUnwind:
			e := exit{start[:len(start)-len(now.from)], depth, unwind}
			if depth > 0 {
				e.abandon()
			} else {
				p.calls, p.callee = true, callee
				p.isBareCall = len(p.exits) == 0 && bytes.HasPrefix(bytes.TrimLeft(e.before, nop), pushReturnAddress)
			}
			p.exits, start = append(p.exits, e), r.rest
		case now.op == opBr && now.operand == depth+loop && last[0].op == opI32Const && last[1].op == opLocalSet && last[1].operand == 0:
			target := f.table[min(last[0].operand, len(f.table)-1)]
			p.exits, start = append(p.exits, exit{start[:len(start)-len(last[0].from)], depth, target}), r.rest
		default:
			return false
		}
		last = [2]seen{last[1], now}
	}
	return false
}

// successors returns the pieces that one can go on to.
func (f *function) successors(index int) (next []int) {
	for _, e := range f.pieces[index].exits {
		if e.target >= 0 {
			next = append(next, e.target)
		}
	}
	if f.pieces[index].fallsThrough && index+1 < len(f.pieces) {
		next = append(next, index+1)
	}
	return next
}
