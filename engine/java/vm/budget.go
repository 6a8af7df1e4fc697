package vm

// Work is counted in steps and not in seconds, so that code passes or fails alike on every machine. A step is about one
// operator, or BytesPerStep bytes read or allocated.
const (
	BytesPerStep = 4
	// pollSteps is how much work is done between two calls of a machine's Poll.
	pollSteps = 1 << 20
)

// Budget limits the work of a series of calls. Each call has an allowance of its own, and takes what it needs beyond
// that from a reserve that they share. So one call may be costly, but not call after call.
type Budget struct {
	// Reserve is how many steps there are to share. The host adds to it as it reads more input.
	Reserve int
	// Taken is how many of them calls have taken so far, and Cap is the most that one call may take.
	Taken, Cap int
}

// meter counts steps on a clock that never goes back. The machine's Steps counts down to the clock's next stop, which
// is the nearer of limit and nextPoll.
type meter struct {
	stop, nextPoll int
	// The call at hand uses up its allowance when the clock reaches allowed, and is refused past limit.
	allowed, limit int
}

// Begin starts a call that has so many steps of its own. End finishes it.
func (m *Machine) Begin(allowance int) {
	now := m.stop - m.Steps
	m.allowed = now + allowance
	m.limit = m.allowed + max(min(m.Budget.Reserve-m.Budget.Taken, m.Budget.Cap), 0)
	m.setStop(now)
}

// End takes from the reserve what the call spent beyond its allowance.
func (m *Machine) End() {
	if excess := m.Excess(); excess > 0 {
		m.Budget.Taken += excess
		m.allowed += excess
	}
}

// Excess returns by how many steps the call at hand has passed its allowance. It is negative until then.
func (m *Machine) Excess() int { return m.stop - m.Steps - m.allowed }

// StepsLeft returns how many more steps the call at hand may take.
func (m *Machine) StepsLeft() int { return m.limit - m.stop + m.Steps }

func (m *Machine) setStop(now int) {
	m.stop = min(m.limit, m.nextPoll)
	m.Steps = m.stop - now
}

// Spend counts steps.
func (m *Machine) Spend(steps int) {
	m.Steps -= steps
	if m.Steps < 0 {
		m.checkIn()
	}
}

// checkIn refuses a call that has passed its limit, and otherwise asks the host whether to go on.
func (m *Machine) checkIn() {
	now := m.stop - m.Steps
	switch {
	case now > m.limit && m.Budget.Reserve-m.Budget.Taken >= m.Budget.Cap:
		m.Refuse(tooManySteps.With(m.Budget.Cap))
	case now > m.limit:
		m.Refuse(tooSlow.With())
	}
	m.nextPoll = now + pollSteps
	m.setStop(now)
	if m.Poll == nil {
		return
	}
	if err := m.Poll(); err != nil {
		m.fail(&Fault{Stopped: err})
	}
}

// Read counts a pass over bytes.
func (m *Machine) Read(bytes int) { m.Spend(bytes / BytesPerStep) }

// Allocate counts memory, and the work of filling it. Where a size can be far larger than the inputs that it comes
// from, call it before taking the memory.
func (m *Machine) Allocate(bytes int) {
	const overhead = 4
	m.Occupy(bytes)
	m.Spend(overhead + bytes/BytesPerStep)
}
