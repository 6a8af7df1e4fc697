package vm

import "shuffleboard/engine/java/syntax"

// Limits on a run, besides those on its steps.
const (
	// MaxAllocation is the usual limit on memory.
	MaxAllocation = 256 << 20
	MaxCallDepth  = 4_000
	// MaxHeight bounds the summed nesting of all calls under way.
	MaxHeight = 100_000
	// MaxConsoleBytes is how much printed text is kept.
	MaxConsoleBytes = 64 << 10
)

// Console gathers what code prints, up to MaxConsoleBytes.
type Console struct {
	Text      []byte
	Truncated bool
}

// Machine runs one program on one goroutine.
type Machine struct {
	Frame
	Linkage
	// Registers starts with Statics. Any call of Java code may move both.
	Registers, Statics []Value
	// At is the index of the Site that is to blame if the next operation fails. It is 0 in a library's code.
	At    int32
	Sites []*Site
	// Calls counts, by its Index, the calls of each of the user's methods in a whole program. It leaves out those of a
	// getter or the like that is compiled within its caller.
	Calls []int64
	// Interned holds the strings that String.intern has been given, where that matters.
	Interned map[string]Value
	// Host is for the host's native methods to find their state in.
	Host any
	// Started tells, by the Index of a class's initialiser, whether that has begun.
	Started []bool
	// Console may be nil. Printed is true once code has printed.
	Console *Console
	Printed bool
	World   World
	// Cache is the library's.
	Cache any
	// Observe is told what traced code does.
	Observe func(at syntax.Span, t *Type, v Value)

	// Poll, if set, is called every million steps or so. An error from it ends the run, as the Fault's Stopped.
	Poll   func() error
	Budget Budget
	// Steps is how many more may be spent before the machine must look at its limit or poll.
	Steps int
	meter
	// MaxMemory bounds the bytes that code keeps alive. Zero means MaxAllocation.
	MaxMemory int
	// occupied is no less than the bytes that are alive, and largest is the most taken at once. measurements counts
	// how often occupied was corrected.
	occupied, largest int
	measurements      uint32
	// decoded has the last strings that Units was asked for.
	decoded [3]decoding

	bodies  []Body
	compile func(*Method)
	methods map[methodKey]*Method
	// stack has the calls under way, and running how often each method is in it. saved has the registers of those that
	// were called again, and arguments those of the native methods that Invoke runs.
	stack            []call
	running          []int
	saved, arguments []Value
	// lowest is the least height since the last yield.
	lowest int
	// identities has the identity hashes given out.
	identities map[any]int32

	// Discarded and DiscardedArray hold objects that nothing refers to any more. The next new ones take their place.
	Discarded      [2]*Instance
	DiscardedArray *Array
	// text is the block that Buffer takes from, and textTaken is how much of it is in use.
	text      []byte
	textTaken int

	taken   taken
	scratch scratch
}

// Print adds to the console.
func (m *Machine) Print(s string) {
	m.Printed = true
	if m.Read(len(s)); m.Console == nil || m.Console.Truncated {
		return
	}
	s = ToUTF8(s)
	if room := max(MaxConsoleBytes-len(m.Console.Text), 0); len(s) > room {
		for room > 0 && s[room]&0xC0 == 0x80 {
			room--
		}
		s, m.Console.Truncated = s[:room], true
	}
	m.Console.Text = append(m.Console.Text, s...)
}
