package eval

import (
	"math"
	"unsafe"

	"shuffleboard/engine/java/tree"
	"shuffleboard/engine/java/vm"
)

// opcode says what an instruction does with its registers to, a, b and c. One that gives a primitive leaves the
// register's Ref as it was.
type opcode uint8

const (
	opGoto           opcode = iota
	opSpend                 // count steps
	opIfLess                // go to target if a < b
	opIfEqual               // go to target if a == b
	opIfNull                // go to target if a is null
	opIfSame                // go to target if a, which is an Instance, is b
	opIfClass               // go to target if a is an Instance of exactly the class
	opStarted               // check that the initialiser with the index number has begun
	opCount                 // count a call of the method with the index number
	opAdd                   // to = a + b
	opSubtract              //
	opMultiply              //
	opDivide                //
	opRemainder             //
	opAnd                   //
	opOr                    //
	opXor                   //
	opShiftLeft             //
	opShiftRight            //
	opShiftZeros            //
	opAddDouble             // to = a + b, for doubles
	opSubtractDouble        //
	opMultiplyDouble        //
	opDivideDouble          //
	opLessDouble            // to = a < b, for floats or doubles
	opAtMostDouble          //
	opEqualDouble           //
	opToDouble              // to = (double) a, for an integer
	opMove                  // to = the N of a, with the Ref of b
	opMember                // to = the field of a in the slot number
	opSetMember             // the field of a in the slot number = b
	opNumber                // opMember for a primitive
	opSetNumber             // opSetMember for a primitive
	opCast                  // to = a, if that is null or plainly of the class
	opIsInstance            // to = a instanceof class, where that is plain
	opElement               // to = a[b], for a reference
	opSetElement            // a[b] = c, if that is plainly of the element type
	opGetByte               // to = a[b], for a byte or a boolean
	opGetChar               //
	opGetInt                //
	opGetLong               // also for a double
	opSetByte               // a[b] = c
	opSetChar               //
	opSetInt                //
	opSetLong               //
	opArrayLength           // to = a.length
	opLength                // to = a.length()
	opCharAt                // to = a.charAt(b)
	opSubstring             // to = a.substring(b, c), or with number 1 a.substring(b)
	opEquals                // to = a.equals(b)
	opHolds                 // to = a.startsWith(b), or with number 1 a.endsWith(b)
	opCall                  // to = a call of a method that is written in Java
	opReturn                // go back to the opCall with the result a, or end the run if Go made the call
	opGeneral               // call or general
	opLeave                 // end the run, which gives target
)

// instruction is one node of a method's flow graph. Its opcode covers only the cases that need no call, which in
// WebAssembly costs as much as several instructions. The others go to call if that is set, or else to general.
type instruction struct {
	op opcode
	// spare is how many high bits a result lacks: 32 for an int.
	spare       uint8
	to, a, b, c register
	// site is where in the source a failure is.
	site int32
	// number is a constant operand.
	number       int
	next, target *instruction
	class        *vm.Class
	call         *libraryCall
	source       *sourceCall
	calls        *calls
	// general returns where to go on, or nil for next.
	general func(machine) *instruction
}

// quickArguments is the most that a libraryCall can copy or check.
const quickArguments = 3

// libraryCall runs native on count registers from first on.
type libraryCall struct {
	native vm.Native
	first  register
	count  int
	// With copies, those registers first get their N from numbers, and their Ref from refs.
	copies        bool
	numbers, refs [quickArguments]register
	// required holds the arguments that must not be null, and is filled up with a register that never is.
	required [quickArguments]register
	node     *tree.Node
}

// checkNulls throws for the first argument that is null and must not be.
func (call *libraryCall) checkNulls(m machine) {
	for i, r := range call.required {
		if r.of(m).IsNull() {
			throwForArgument(m, call.node, i)
		}
	}
}

// sourceCall is what an opCall calls.
type sourceCall struct {
	*callee
	arguments []register
	// back is this call's place in callers.
	back int32
}

// calls is what all of a program's opCalls and opReturns share.
type calls struct {
	// callees is indexed by a method's Index. callers lists the opCalls, from 1 on.
	callees []callee
	callers []*instruction
}

// callee is where a method starts, the register of its first parameter, its Index and its Steps.
type callee struct {
	start        *instruction
	first        register
	index, steps int
}

// register is the offset in bytes of one of a machine's Registers. The compiler makes none that lies outside them.
type register uint32

const nowhere = ^register(0)

const registerBytes = register(unsafe.Sizeof(value{}))

func (r register) at(registers unsafe.Pointer) *value { return (*value)(unsafe.Add(registers, r)) }

func (r register) of(m machine) *value { return r.at(unsafe.Pointer(unsafe.SliceData(m.Registers))) }

func (r register) index() int { return int(r / registerBytes) }

func (r register) plus(count int) register { return r + register(count)*registerBytes }

// span returns count registers from r on.
func (r register) span(m machine, count int) []value { return m.Registers[r.index():][:count] }

func (in *instruction) wrap(n int64) int64 { return n << (in.spare & 63) >> (in.spare & 63) }

func (in *instruction) distance(n int64) uint8 { return uint8(n) & (63 - in.spare) & 63 }

// set copies a field at a time, because copying a whole Value may call the garbage collector.
func set(to *value, n int64, ref any) { to.N, to.Ref = n, ref }

func float(n int64) float64 { return math.Float64frombits(uint64(n)) }

func bits(f float64) int64 { return int64(math.Float64bits(f)) }
