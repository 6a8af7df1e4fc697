package disk

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// A path that is read but was never written stands for, in this order:
//  1. what the user chose for it;
//  2. the file or subfolder of the data that has its last name;
//  3. the rest of the data, if it is the only such input of a job.
//
// Otherwise the run stops and asks.
//
// Asking whether a path exists is no reading, since drivers mostly ask about their output. But some programs take
// only the files that exist. So a path that was looked for in vain, and is still missing at the end, comes under the second rule
// in another run. That does not hold for a program whose jobs read input/ itself, which expects the data nowhere else.

// The two bindings that name no file or folder of the data.
const (
	// Rest is all the data that no other path is bound to.
	Rest = "."
	// Nothing leaves the path missing.
	Nothing = ""
)

// ErrRebind stops a run that finds it has bound a path wrongly. The program must be run again, with the run's Hindsight.
var ErrRebind = errors.New("the data must be bound again")

// Hindsight is what a run should have known from its start.
type Hindsight struct {
	// claimed lists the files and folders of the data that paths are bound to by name, and so are no part of the Rest.
	claimed []string
	// missing lists the folders that the driver reads only to empty them.
	missing []string
	// expected lists the paths that the program looks for before it reads them.
	expected []string
}

type binder struct {
	// chosen has the user's bindings by their normal paths, and bound holds the normal paths that have been dealt with.
	chosen           map[string]string
	bound            map[string]bool
	bindings         []report.Binding
	claimed, missing []string
	restGiven        bool
	// sought lists, as they were written, the paths that the program looked for in vain.
	sought []string
	// readsInPlace is set once a job has an input within input/.
	readsInPlace bool
	// onTrial is a path that the driver read before any job. It has got the Rest, in the hope that it is the first job's input.
	onTrial    string
	inputsSeen bool
	// lookedForData is set if the program asked whether input/ exists while there is no data.
	lookedForData bool
}

func (d *Disk) startBinding() {
	d.chosen, d.bound, d.claimed = map[string]string{}, map[string]bool{}, slices.Clone(d.options.Hindsight.claimed)
	d.missing = slices.Clone(d.options.Hindsight.missing)
	for _, written := range slices.Sorted(maps.Keys(d.options.Bindings)) {
		data := d.options.Bindings[written]
		// A choice of data that has since been removed no longer counts.
		if d.data.find(data) != nil {
			d.chosen[Normal(written)] = data
			d.claimed = append(d.claimed, data)
		}
	}
}

// Bindings lists the paths that were bound, and those that were asked about.
func (d *Disk) Bindings() []report.Binding { return d.bindings }

// Hindsight returns what the next run must know after ErrRebind, or if Overlooked holds.
func (d *Disk) Hindsight() Hindsight {
	return Hindsight{d.claimed, d.missing, slices.Concat(d.options.Hindsight.expected, d.overlooked())}
}

// Overlooked reports whether the program looked in vain for a path that is named like some unclaimed data.
func (d *Disk) Overlooked() bool { return len(d.overlooked()) > 0 }

func (d *Disk) overlooked() (names []string) {
	for _, written := range d.possibleInputs() {
		if data := d.namesake(Normal(written)); data != Nothing && !slices.Contains(d.claimed, data) && !d.expects(written) {
			names = append(names, Normal(written))
		}
	}
	return names
}

func (d *Disk) expects(written string) bool {
	return slices.Contains(d.options.Hindsight.expected, Normal(written))
}

// seek binds a path whose existence is asked about, if the user chose data for it or an earlier run missed it.
func (d *Disk) seek(written string) {
	const mostNoted = 1000
	name := Normal(written)
	if !d.unbound(name) {
		return
	}
	if _, chosen := d.chosen[name]; chosen || d.expects(written) {
		d.bindByName(written)
	} else if len(d.sought) < mostNoted && !slices.Contains(d.sought, written) {
		d.sought = append(d.sought, written)
	}
}

// possibleInputs returns the paths that were sought, are still missing and hold no job's output, the latest first.
func (d *Disk) possibleInputs() (paths []string) {
	if d.readsInPlace {
		return nil
	}
	outputs := slices.Collect(maps.Keys(d.outputs))
	for _, written := range slices.Backward(d.sought) {
		name := Normal(written)
		holdsOutput := slices.ContainsFunc(outputs, func(output string) bool { return within(output, name) })
		if !holdsOutput && d.unbound(name) && d.root.find(name) == nil {
			paths = append(paths, written)
		}
	}
	return paths
}

// Sought returns the question about a path that the driver looked for in vain, or nil. It is for a run that has
// given up for want of input.
func (d *Disk) Sought() error {
	if paths := d.possibleInputs(); len(paths) > 0 {
		return d.question(paths[0])
	}
	return nil
}

// unbound reports whether a path has nothing, and had nothing in this run. A folder that was only made counts as nothing.
func (d *Disk) unbound(name string) bool {
	if e := d.root.find(name); e != nil && (e.content != nil || len(e.children) > 0) || d.bound[name] || name == WorkingFolder {
		return false
	}
	for above := name; above != "/"; above = path.Dir(above) {
		if d.removed[above] || slices.Contains(d.missing, above) {
			return false
		}
	}
	return !d.withinOutput(name)
}

// read returns the entry at a path that the program reads, or nil.
func (d *Disk) read(written string, asFile bool) *entry {
	name := Normal(written)
	if d.root.find(name) != nil || !d.unbound(name) || d.bindByName(written) {
		return d.root.find(name)
	}
	if d.inputsSeen || d.onTrial != "" {
		d.ask(written)
	}
	d.bindRest(written, asFile)
	d.onTrial = written
	return d.root.find(name)
}

// BindInputs binds those of a job's input paths that were never written.
func (d *Disk) BindInputs(paths []string) {
	var open []string
	for _, written := range paths {
		name := Normal(written)
		d.readsInPlace = d.readsInPlace || within(name, dataFolder)
		if d.onTrial != "" && Normal(d.onTrial) == name {
			d.onTrial = ""
		}
		seen := slices.ContainsFunc(open, func(other string) bool { return Normal(other) == name })
		if !seen && d.unbound(name) && !d.bindByName(written) {
			open = append(open, written)
		}
	}
	d.inputsSeen = true
	switch {
	case d.onTrial != "":
		d.options.Stop(d.Unsettled())
	case len(open) == 1:
		d.bindRest(open[0], false)
	case len(open) > 1:
		d.ask(open...)
	}
}

// Unsettled returns the question about a path that got the Rest on trial and was no job's input, or nil.
// It also asks for data if the driver gave up, before any job, on finding that there is none.
func (d *Disk) Unsettled() error {
	if d.lookedForData && !d.inputsSeen && d.root.find(dataFolder) == nil {
		return d.question("input")
	}
	if d.onTrial == "" {
		return nil
	}
	written := d.onTrial
	d.onTrial = ""
	d.bindings = slices.DeleteFunc(d.bindings, func(b report.Binding) bool { return b.Path == Shown(written) })
	return d.question(written)
}

// checkTrialIsLeft starts over if the driver has emptied the folder on trial, as one does that clears its output folder.
func (d *Disk) checkTrialIsLeft() {
	name := Normal(d.onTrial)
	if e := d.root.find(name); d.onTrial != "" && e != nil && e.content == nil && len(e.children) == 0 {
		d.missing = append(d.missing, name)
		d.options.Stop(ErrRebind)
	}
}

// bindByName applies the first two rules, and reports whether one of them held.
func (d *Disk) bindByName(written string) bool {
	name := Normal(written)
	data, chosen := d.chosen[name]
	if !chosen {
		data = d.namesake(name)
	}
	switch {
	case data == Nothing && !chosen:
		return false
	case data == Nothing:
		d.bind(written, Nothing, nil)
	case data == Rest:
		d.bindRest(written, false)
	default:
		d.claim(data)
		d.bind(written, data, d.data.find(data).clone())
	}
	return true
}

func (d *Disk) claim(data string) {
	if slices.Contains(d.claimed, data) {
		return
	}
	d.claimed = append(d.claimed, data)
	if d.restGiven {
		d.options.Stop(ErrRebind)
	}
}

// namesake returns the file or subfolder of the data whose path ends most like this one, or Nothing if there is no single one.
func (d *Disk) namesake(name string) (best string) {
	most := 0
	d.data.walk("", func(data string, _ *entry) {
		shared := 0
		for a, b := name, data; b != "." && path.Base(a) == path.Base(b); a, b = path.Dir(a), path.Dir(b) {
			shared++
		}
		if shared > most {
			best, most = data, shared
		} else if shared == most {
			best = Nothing
		}
	})
	return best
}

// bindRest binds a path to a folder of all the unclaimed data, or to its only file if the path is that of a file.
func (d *Disk) bindRest(written string, asFile bool) {
	rest := newFolder()
	var last *entry
	files := 0
	d.data.walk("", func(name string, e *entry) {
		claimed := slices.ContainsFunc(d.claimed, func(data string) bool { return within(name, data) })
		if e.content != nil && !claimed {
			rest.put(name, e)
			last, files = e, files+1
		}
	})
	if files == 0 || asFile && files > 1 {
		d.ask(written)
	}
	if files == 1 && (asFile || path.Ext(Normal(written)) != "") {
		rest = last
	}
	d.restGiven = true
	d.bind(written, Rest, rest)
}

func (d *Disk) bind(written, data string, e *entry) {
	name := Normal(written)
	d.bound[name] = true
	d.bindings = append(d.bindings, report.Binding{Path: Shown(written), Data: data})
	if e != nil {
		d.root.put(name, e)
	}
}

func (d *Disk) ask(paths ...string) { d.options.Stop(d.question(paths...)) }

// question asks what the first of some paths stands for.
func (d *Disk) question(paths ...string) *message.Problem {
	shown := make([]string, len(paths))
	for i, written := range paths {
		shown[i] = Shown(written)
		d.bindings = append(d.bindings, report.Binding{Path: shown[i], Data: Nothing})
	}
	if len(d.options.Data) == 0 {
		return &message.Problem{Text: needsData.With(message.Clip(strings.Join(shown, ", "))), Hint: addData.With()}
	}
	problem := &message.Problem{
		Text: whichData.With(message.Clip(shown[0])), Hint: chooseData.With(message.Clip(path.Base(Normal(paths[0])))), Field: "program.bindings",
	}
	offer := func(label message.Text, data string) {
		bindings := map[string]string{}
		maps.Copy(bindings, d.options.Bindings)
		bindings[shown[0]] = data
		problem.Fixes = append(problem.Fixes, message.Set(label, problem.Field, bindings))
	}
	const mostOffered = 12
	d.data.walk("", func(name string, _ *entry) {
		if len(problem.Fixes) < mostOffered {
			offer(useData.With(message.Clip(name)), name)
		}
	})
	if len(d.options.Data) > 1 {
		offer(useRest.With(), Rest)
	}
	offer(leaveMissing.With(), Nothing)
	return problem
}
