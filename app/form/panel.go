// Package form is the page's left column: the data, and a control for every setting of a job.
//
// Every control carries its setting's path, as problems name it, in data-field.
package form

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Panel is the whole form.
type Panel struct {
	app.Compo
	Store *store.Store

	form *form
}

// OnInit makes what the sections share.
func (p *Panel) OnInit() {
	p.form = &form{store: p.Store, panel: p, open: map[string]bool{}}
	p.form.forget()
}

// form is what the sections share, and what they remember beside the job.
type form struct {
	store *store.Store
	panel *Panel
	// open tells, by name, which sections show their controls.
	open map[string]bool
	// epoch counts the changes that every section must be drawn for.
	epoch int
	// problems are those of the section being drawn, and unshown those of them that no control has shown yet.
	problems, unshown message.Problems
	memory
}

// memory is what belongs to one playground.
type memory struct {
	draft draft
	// paged holds, by a list's path, an element that its page shows.
	paged map[string]int
	// custom holds the paths of the choices where "other" was picked.
	custom  map[string]bool
	shelf   shelf
	data    dataState
	mapping mappingState
	java    javaState
	advice  advice
	// ofProgram is the summary of a program's result, summarised, as the controls see it.
	summarised *store.Result
	ofProgram  report.Summary
}

func (f *form) forget() {
	f.memory = memory{paged: map[string]int{}, custom: map[string]bool{}, shelf: shelf{}}
	f.epoch++
}

// OnMount follows the store.
func (p *Panel) OnMount(app.Context) {
	f := p.form
	f.store.Listen(p, store.Opened, f.opened)
	f.store.Listen(p, store.JobSelected, func() {
		f.memory = memory{paged: f.paged, custom: f.custom, shelf: shelf{}, data: f.data}
		f.jobChanged()
		f.epoch++
	})
	f.store.Listen(p, store.Travelled, f.travelled)
	f.store.Listen(p, store.JobChanged, f.jobChanged)
	f.store.Listen(p, store.FilesPicked, func() { f.data.shown, f.paged["files"] = 0, 0 })
	f.store.Listen(p, store.ResultChanged, f.askPreviews)
	f.store.Watch(p, store.JobChanged|store.DataChanged|store.ResultChanged|store.OfferChanged)
	f.store.Listen(p, store.Revealed, func() { f.revealPlace(f.store.Revealed()) })
	f.listenForDrops()
	browser.Listen(p.JSValue(), "beforeinput", f.refuseHugeText)
	f.opened()
}

func (f *form) opened() {
	f.forget()
	f.jobChanged()
}

func (f *form) jobChanged() { f.shelf.put(f.job()) }

func (f *form) travelled() {
	f.draft, f.mapping.moving = draft{}, nil
	f.epoch++
}

// redraw draws every section, after a change that came from outside one or that reaches beyond it.
func (f *form) redraw() {
	f.epoch++
	f.panel.Update()
	f.store.Draw()
}

func (f *form) job() *job.Job { return f.store.Form() }

// summary returns the last finished run's, which may be for an earlier state of this playground.
func (f *form) summary() *report.Summary {
	result := f.result()
	if f.store.Program() == nil {
		return &result.Summary
	}
	if f.summarised != result {
		f.summarised, f.ofProgram = result, result.Summary
		f.ofProgram.Problems = f.relocated(result.Problems)
	}
	return &f.ofProgram
}

// offering reports whether the results pane has, or may be about to have, a table of data that the job could not read.
// The job's complaints about that data would then only distract.
func (f *form) offering() bool {
	offer := f.store.Offer()
	return offer != nil && offer.Covers && len(offer.Suggested.Grid) > 1 || offer == nil && f.store.Judging()
}

// The sections' names.
const (
	kindSection      = "kind"
	codeSection      = "code"
	dataSection      = "data"
	mapSection       = "map"
	partitionSection = "partition"
	sortSection      = "sort"
	reduceSection    = "reduce"
	aboutSection     = "about"
)

// sections gives the section that holds each of the settings of a job, or of its program.
var sections = map[string]string{
	"main": kindSection, "args": kindSection, "seed": kindSection,
	"input": dataSection, "bindings": dataSection,
	"map": mapSection, "scale": mapSection,
	"partition": partitionSection, "reducers": partitionSection,
	"sort": sortSection, "group": sortSection,
	"reduce": reduceSection, "combine": reduceSection, "output": reduceSection,
	"title": aboutSection, "notes": aboutSection,
}

// sectionOf returns the name of the section that holds a setting, or "".
func sectionOf(path string) string {
	path = strings.TrimPrefix(path, "program.")
	if end := strings.IndexAny(path, ".["); end >= 0 {
		path = path[:end]
	}
	return sections[path]
}

// Render lists the sections, each with all that it shows.
func (p *Panel) Render() app.UI {
	f := p.form
	j, summary := f.job(), f.summary()
	if program := f.store.Program(); program != nil {
		ran := f.store.Current().Job()
		return app.Div().Class("form").Body(
			f.section(kindSection, program.Main, program.Args, program.Seed, f.result().Outline.Mains),
			f.section(dataSection, j.Input, fileStates(f.store.Files()), program.Bindings, f.program().Bindings),
			f.section(codeSection, f.result().Outline, ran == nil, summary.Problems),
			f.section(partitionSection, j, f.advice.job == j, program.Overrides, ran, len(f.program().Jobs)),
			f.section(aboutSection, j.Title, j.Notes),
		)
	}
	mapOnly := j.Reducers == 0
	return app.Div().Class("form").Body(
		f.section(kindSection),
		f.section(dataSection, j.Input, summary.Input, fileStates(f.store.Files()), f.store.Offer() != nil),
		f.section(mapSection, j.Map, j.Scale, j.PartitionKind().IsSystem(), j.Input.Fields),
		f.section(partitionSection, j.Partition, j.Reducers, j.Map, j.Sort, f.advice.job == j,
			summary.Mapping, summary.SplitPoints, summary.Notes, summary.Printed),
		f.section(sortSection, j.Sort, j.Group, j.Map.Key, mapOnly),
		f.section(reduceSection, j.Reduce, j.Combine, j.Output, j.Map, j.Sort, j.Group, mapOnly),
		f.section(aboutSection, j.Title, j.Notes),
	)
}

// section is drawn again only when what it Shows differs, or after an event inside it.
type section struct {
	app.Compo
	Shows []any
	Name  string

	form *form
}

func (f *form) section(name string, shows ...any) app.UI {
	drafting := sectionOf(f.draft.path) == name && f.draft.job == f.job()
	shows = append(shows, f.epoch, ui.Language(), f.problemsIn(name), drafting)
	return &section{Shows: shows, Name: name, form: f}
}

// Render ends the section with the mistakes that none of its controls has shown.
func (s *section) Render() app.UI {
	f := s.form
	f.problems = f.problemsIn(s.Name)
	f.unshown = f.problems
	body := map[string]func() []app.UI{
		kindSection: f.kindPanel, dataSection: f.dataPanel, codeSection: f.codePanel, mapSection: f.mapPanel,
		partitionSection: f.partitionPanel, sortSection: f.sortPanel, reduceSection: f.reducePanel, aboutSection: f.aboutPanel,
	}[s.Name]()
	return app.Section().ID("form-"+s.Name).Class("step").Aria("labelledby", "form-"+s.Name+"-title").
		Body(append(body, f.leftoverMistakes())...)
}

// title names a section; step 0 has no number.
func title(name string, step int, text message.Template) app.UI {
	number := ui.If(step > 0, app.Span().Class("step-number").Aria("hidden", true).Text(strconv.Itoa(step)))
	return app.Span().ID("form-"+name+"-title").Class("step-title").Body(number, app.Text(ui.T(text)))
}

// foldingHead is a heading that opens and closes its section, with a line that sums the section up.
func (f *form) foldingHead(name string, step int, text message.Template, summary string) app.UI {
	return app.H2().Class("step-head").Body(
		f.opener(name).Class("step-toggle").Body(
			title(name, step, text), app.Span().Class("step-summary").Text(summary), ui.Icon("down"),
		),
	)
}

// opener is a button that opens and closes a section.
func (f *form) opener(name string) app.HTMLButton {
	return app.Button().Type("button").Aria("expanded", f.open[name]).OnClick(func(app.Context, app.Event) {
		f.open[name] = !f.open[name]
		f.askPreviews()
		f.store.Draw()
	}, name)
}
