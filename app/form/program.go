package form

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/editor"
	"shuffleboard/app/form/edit"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// result returns the last run, or an empty one.
func (f *form) result() *store.Result { return cmp.Or(f.store.Current(), &store.Result{}) }

// program returns what the program did in the last run. It is never nil.
func (f *form) program() *report.Program { return cmp.Or(f.result().Program, &report.Program{}) }

// kindPanel switches between a form job and a program, and says how a program starts.
func (f *form) kindPanel() []app.UI {
	isProgram := f.store.Program() != nil
	choice := func(id string, label message.Template, forProgram bool) app.UI {
		return ui.Button(ui.T(label), func() {
			if (f.store.Program() != nil) != forProgram {
				f.store.Switch()
			}
		}, id).ID(id).Aria("pressed", isProgram == forProgram)
	}
	kinds := app.Div().ID("form-kind-title").Class("segments").Role("group").Aria("label", ui.T(kindLabel)).
		Body(choice("kind-form", formKind, false), choice("kind-program", programKind, true))
	if !isProgram {
		return []app.UI{row(kinds, link(ui.T(ui.AsProgram), f.store.OpenAsProgram).ID("as-program").Title(ui.T(asProgramHint)))}
	}
	var settings app.UI
	if f.open[kindSection] {
		settings = f.startSettings()
	}
	return []app.UI{
		row(kinds, app.Span().Class("pushed"), f.mainChoice(),
			f.opener(kindSection).ID("arguments").Class("link").Body(app.Text(ui.T(argumentsLabel)), ui.Icon("down"))).Class("wrapping"),
		group(settings),
	}
}

// mainChoice names the class that the program starts at, or lets the user choose among several.
func (f *form) mainChoice() app.UI {
	mains, chosen := f.result().Outline.Mains, f.store.Program().Main
	if len(mains) == 0 && chosen == "" {
		return app.Span()
	}
	var main app.UI
	if len(mains) == 1 && chosen == "" {
		main = app.Code().ID("program-main").Class("tag").Text(mains[0][strings.LastIndexByte(mains[0], '.')+1:] + ".main")
	} else {
		options := append([]ui.Option{{Label: ui.T(chooseMain)}}, optionsOf(mains, message.Clip[string])...)
		attrs := f.attrs("program.main", ui.T(startsAtLabel), "mono")
		attrs["id"] = "program-main"
		main = &ui.Select{Value: chosen, Options: including(options, chosen, message.Clip(chosen)), Attrs: attrs, OnChange: func(name string) {
			// What was chosen for one program's paths and jobs says nothing of another's.
			f.editProgram("", func(p *job.Program) { p.Main, p.Bindings, p.Overrides = name, nil, nil })
		}}
	}
	return row(app.Span().Class("muted").Text(ui.T(startsAtLabel)), main).Class("starts-at")
}

func (f *form) editProgram(control string, change func(*job.Program)) {
	f.store.Edit(control, func(j *job.Job) { change(j.Program) })
}

// typedSetting is a control for a program's setting that keeps what is typed, which set may read in a simpler form.
func (f *form) typedSetting(path string, label message.Template, value string, set func(*job.Program, string) message.Text) app.UI {
	if f.drafting(path) {
		value = f.draft.text
	}
	return row(labelled(ui.T(label), &ui.Input{Value: value, Attrs: f.attrs(path, ui.T(label), "mono"), OnInput: func(text string) {
		next := draft{path: path, text: text}
		f.editProgram(path, func(p *job.Program) { next.unusable = set(p, text) })
		next.job = f.job()
		f.draft = next
		f.store.Draw()
	}}))
}

func (f *form) startSettings() app.UI {
	program := f.store.Program()
	arguments := f.typedSetting("program.args", argumentsLabel, edit.ArgumentsText(program.Arguments()),
		func(p *job.Program, text string) message.Text {
			p.Args = edit.ParseArguments(text)
			return usable
		})
	seed := f.typedSetting("program.seed", seedLabel, strconv.FormatInt(program.Seed, 10), func(p *job.Program, text string) message.Text {
		seed, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return needsInteger.With()
		}
		p.Seed = seed
		return usable
	})
	return group(app.Div().Class("settings", "start-settings").Body(arguments, seed), hint(ui.T(argumentsHint))).Class("editor")
}

// codePanel holds the editor, and says what was taken as code from a text that has prose too.
func (f *form) codePanel() []app.UI {
	outline := f.result().Outline
	var offers []app.UI
	if result := f.store.Current(); result != nil && result.Job() == nil && !result.NeedsData() {
		for _, class := range outline.Partitioners[:min(len(outline.Partitioners), maxMistakes)] {
			offers = append(offers, ui.Button(ui.T(partitionerToForm, class.Name), func() { f.store.UsePartitioner(class.Text) }, class.Text).
				Class("small").DataSet("action", "use partitioner"))
		}
	}
	listings := tags(takenAsCode, chips(len(outline.Listings), maxChips, func(at int) app.UI { return f.listing(outline.Listings[at]) }))
	return []app.UI{
		app.Div().Class("step-head").Body(
			app.H2().Class("grows").Body(title(codeSection, 2, codeTitle)),
			filePicker("code-files", openCode, openCodeHint, f.store.TakeProject),
			filePicker("code-folder", openFolder, openFolderHint, f.store.TakeFolder, "webkitdirectory"),
		),
		&editor.Files{Store: f.store},
		hint(ui.T(tabHint)).ID("code-keys").Class("visually-hidden"),
		group(ui.If(len(outline.Listings) > 0, listings.ID("listings")), group(offers...).Class("buttons")),
	}
}

func (f *form) listing(l protocol.Listing) app.UI {
	place := store.Place{Source: &message.Source{File: l.File, Line: l.FirstLine, Column: 1}}
	return app.Button().Type("button").Class("tag").
		Body(chip(cmp.Or(strings.Join(l.Classes, ", "), "import"), ui.T(lineRange, l.FirstLine, l.LastLine))...).
		OnClick(func(app.Context, app.Event) { f.store.Reveal(place) }, l.File, l.FirstLine)
}
