package program

import (
	"shuffleboard/engine/hadoop/collect"
	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/program/disk"
)

// maxTasks bounds the map and reduce tasks of all a program's jobs together.
const maxTasks = 100_000

type (
	value = vm.Value
	args  = []vm.Value
)

// hostNatives holds the native methods of shuffleboard.Host, whose contracts are in its Java source.
func hostNatives() map[string]vm.Native {
	const host = "shuffleboard.Host."
	return map[string]vm.Native{
		host + "beginJob": asks((*run).beginJob),
		host + "reducers": asks((*run).reducers),
		host + "comingReducers": asks(func(r *run, a args) int {
			r.askedReducers = true
			return job.Or(r.settings.OverrideFor(len(r.Jobs)+1).Reducers, a[0].Int())
		}),
		host + "role": does((*run).role),
		host + "beginMapTask": does(func(r *run, a args) {
			r.beginTask()
			r.BeginMapTask(text(a[0]), a[1].N, a[2].N)
		}),
		host + "beginReduceTask": does(func(r *run, a args) {
			r.beginTask()
			r.BeginReduceTask(a[0].Int())
		}),
		host + "mapping":     does(func(r *run, a args) { r.noteMapping(a[0].N != 0) }),
		host + "mapperReady": does(func(r *run, _ args) { r.mapping.before = r.outside() }),
		host + "taskFailed":  does((*run).taskFailed),
		host + "counter":     does(func(r *run, a args) { r.Counter(a[0].Str(), a[1].Str(), a[2].N) }),
		host + "endJob":      does((*run).endJob),
		host + "bindInputs": does(func(r *run, a args) {
			var paths []string
			for _, path := range a[0].Elems() {
				paths = append(paths, path.Str())
			}
			r.disk.BindInputs(paths)
		}),
		host + "lacksInput":  does(func(r *run, _ args) { r.lackedInput = true }),
		host + "link":        does(func(r *run, a args) { r.disk.Link(a[0].Str(), a[1].Str()) }),
		host + "unlink":      does(func(r *run, a args) { r.disk.Unlink(a[0].Str()) }),
		host + "unsupported": does(func(r *run, a args) { r.m.Unsupported(a[0].Str()) }),

		"org.apache.hadoop.mapreduce.lib.partition.KeyFields.parts": keyFieldParts,
	}
}

// runOn returns the run that a machine belongs to.
func runOn(m *vm.Machine) *run { return m.Host.(*collect.Recorder).Owner.(*run) }

func does(do func(*run, args)) vm.Native {
	return func(m *vm.Machine, a args) value {
		do(runOn(m), a)
		return value{}
	}
}

func asks(ask func(*run, args) int) vm.Native {
	return func(m *vm.Machine, a args) value { return vm.OfInt(ask(runOn(m), a)) }
}

// text returns a String's content, which is empty for null.
func text(s value) string {
	if s.IsNull() {
		return ""
	}
	return s.Str()
}

func (r *run) beginJob(a args) int {
	if len(r.Jobs) == job.MaxProgramJobs {
		r.stop(&message.Problem{Text: tooManyJobs.With(job.MaxProgramJobs)})
	}
	output := text(a[1])
	if output != "" {
		r.disk.ExpectOutput(output)
	}
	r.driverCalls = len(r.m.Stack())
	r.outputs, r.taskFailure = append(r.outputs, output), nil
	number := r.BeginJob(a[0].Str(), disk.Shown(output))
	if stack := r.m.Stack(); len(stack) > 0 {
		r.Jobs[number-1].Submitted = stack[0].Place()
	}
	return number
}

func (r *run) reducers(a args) int {
	if count := job.Or(r.settings.OverrideFor(len(r.Jobs)).Reducers, a[0].Int()); count > job.MaxReducers {
		r.stop(&message.Problem{Text: tooManyReducers.With(count, job.MaxReducers)})
	}
	return r.Reducers(a[0].Int())
}

func (r *run) role(a args) {
	if !a[1].IsNull() {
		class := library.TypeOf(a[1]).Class
		r.Role(a[0].Str(), class, declaration(class))
	}
}

func (r *run) beginTask() {
	r.tasks++
	if r.tasks > maxTasks {
		r.stop(&message.Problem{Text: tooManyTasks.With(maxTasks)})
	}
	r.budget.begin(r.m.Excess())
}

func (r *run) taskFailed(a args) {
	r.taskFailure = r.problemOfException(a[0])
	if task := r.taskFailure.Task; task != nil && r.taskFailure.Record == nil {
		task.Key, task.Value = r.Shown(a[1]), r.Shown(a[2])
	}
}

func (r *run) endJob(a args) {
	failure := r.taskFailure
	if failure == nil && !a[0].IsNull() {
		failure = r.problemOfException(a[0])
	}
	if r.failure == nil {
		r.failure = failure
	}
	number, mapOutput := r.EndJob(failure)
	r.keepMapped(number, mapOutput)
	last := len(r.outputs) - 1
	r.output = disk.Folder{}
	if r.outputs[last] != "" {
		r.output = r.disk.Folder(r.outputs[last])
	}
	r.folders[number] = r.output
	r.outputs, r.taskFailure = r.outputs[:last], nil
	r.budget.begin(r.m.Excess())
}

// keyFieldParts is KeyFields.parts.
func keyFieldParts(m *vm.Machine, a args) value {
	parts, exception := partition.KeyFieldParts(a[0].Str(), []byte(a[1].Str()), a[2].Bytes())
	if exception != "" {
		m.Throw(m.ClassNamed("java.lang.IllegalArgumentException"), "%s", exception)
	}
	m.Read(len(a[0].Str()) + len(a[2].Bytes()))
	array := m.NewArray(vm.ArrayOf(vm.Int.Type()), len(parts))
	copy(vm.Packed[int32](array.Array()), parts)
	return array
}
