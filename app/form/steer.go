package form

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// steering says where the controls depart from the code of the selected job, and offers to write that into it.
func (f *form) steering() app.UI {
	ran, at := f.store.Current().Job(), f.store.OverrideAt()
	if at < 0 {
		return group()
	}
	if !ran.Started() {
		ran = nil // it failed before it told its settings
	}
	override := f.store.Program().Overrides[at]
	var departures []string
	if ran != nil && override.Reducers != nil {
		departures = append(departures, ui.T(reducerCount, ran.ReducersInCode))
	}
	if ran != nil && override.Partition != nil {
		departures = append(departures, partitionerInCode(ran))
	}
	said := ui.T(overridesCode)
	if len(departures) > 0 {
		said = ui.T(codeSays, strings.Join(departures, " · "))
	}
	restore := func() {
		f.editProgram("", func(p *job.Program) { p.SetOverride(job.Override{Job: f.store.JobNumber()}) })
	}
	return group(row(
		hint(said).ID("overriding").Class("caution"),
		ui.Button(ui.T(writeIn), func() { f.propose(protocol.WriteIn) }).ID("write-in").Class("link").Hidden(ran == nil),
		ui.Button(ui.T(asInCodeButton), restore).ID("as-in-code").Class("link"),
	).Class("wrapping"))
}

func partitionerInCode(ran *report.Job) string {
	if ran == nil {
		return "…"
	}
	return cmp.Or(ran.Roles[report.PartitionerRole].Name, "HashPartitioner")
}

func (f *form) overridePrefix() string {
	return job.Element("program.overrides", f.store.OverrideAt()) + "."
}

// relocated returns a program's problems as the controls know them: those of the selected job's override lose the
// override's path.
func (f *form) relocated(problems message.Problems) (moved message.Problems) {
	for _, problem := range problems {
		if field, inOverride := strings.CutPrefix(problem.Field, f.overridePrefix()); inOverride {
			problem = problem.At(field)
		}
		moved = append(moved, problem)
	}
	return moved
}
