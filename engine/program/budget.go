package program

import "shuffleboard/engine/message"

// Work is counted in the machine's steps, so that a program passes or fails alike everywhere. Each task, and the driver between
// two jobs, has an allowance that grows with what it reads. Whatever it needs beyond that comes from one reserve for the whole run.
const (
	taskSteps    = 1 << 20
	stepsPerByte = 5_000
	reserveSteps = 2_000_000_000
	// One call, which is the work between two records, may take as much as the reserve, and so many steps for each byte that its
	// task has read. That lets a cleanup sort all that its task has seen, and still ends an endless loop soon.
	callStepsPerByte = 100
)

// budget watches the machine's clock of steps. It looks at that only when the machine polls.
type budget struct {
	reserveTaken int
	task         taskBudget
}

type taskBudget struct {
	start int
	// recordBytes counts the records that the task has got, as collect.Options.Earned says. fileBytes counts what it has read
	// from files, and files tells how much of that came from each.
	recordBytes, fileBytes int
	files                  map[any]int64
	// callStart is the last check at which the task had got another record, and seen is its recordBytes then.
	callStart, seen int
}

// begin ends the task at hand, and starts another or the driver.
func (b *budget) begin(now int) {
	b.reserveTaken += max(b.task.excess(now), 0)
	b.task = taskBudget{start: now, files: map[any]int64{}, callStart: now}
}

// read grows the allowance for bytes read from a file of some size. Reading a file again earns nothing.
func (b *budget) read(file any, size int64, bytes int) {
	earned := min(int64(bytes), size-b.task.files[file])
	b.task.files[file] += earned
	b.task.fileBytes += int(earned)
}

func (t *taskBudget) bytes() int { return t.recordBytes + t.fileBytes }

func (t *taskBudget) excess(now int) int { return now - t.start - taskSteps - stepsPerByte*t.bytes() }

// check returns the problem of a run that has gone past a limit, or nil.
func (b *budget) check(now int) *message.Problem {
	t := &b.task
	if t.recordBytes != t.seen {
		t.seen, t.callStart = t.recordBytes, now
	}
	switch steps := now - t.callStart; {
	case steps > reserveSteps+callStepsPerByte*t.bytes():
		return &message.Problem{Text: endless.With(steps / 1_000_000), Hint: endlessHint.With()}
	case t.excess(now) > reserveSteps-b.reserveTaken:
		return &message.Problem{Text: tooMuchWork.With(), Hint: endlessHint.With()}
	}
	return nil
}
