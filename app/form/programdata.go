package form

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// fileTools names the shown file, and starts another. Programs tell their inputs apart by name.
func (f *form) fileTools() app.UI {
	shown, _ := f.shownFile()
	name := &ui.Input{
		Value: job.Or(f.data.name, shown.Name), OnInput: func(text string) { f.data.name = &text },
		Attrs:  ui.Attrs{"id": "data-name", "class": "mono", "aria-label": ui.T(fileName), "title": ui.T(fileName)},
		Events: ui.Events{"change": f.renameShown, "blur": f.renameShown},
	}
	add := ui.Button(ui.T(newFile), func() {
		files := f.store.Files()
		f.data.shown, f.paged["files"] = len(files), len(files)
		f.store.SetFiles("", append(slices.Clip(files), store.TextFile("data-"+strconv.Itoa(len(files)+1)+".txt", "")))
		f.reveal("input")
	}).ID("data-new").Class("link")
	return row(name, add).Class("file-tools")
}

// renameShown gives the shown file the name that was typed, unless that is empty or another file's.
func (f *form) renameShown(app.Context, app.Event) {
	shown, _ := f.shownFile()
	name := strings.TrimSpace(job.Or(f.data.name, ""))
	f.data.name = nil
	if name != "" && !slices.ContainsFunc(f.store.Files(), func(other store.File) bool { return other.Name == name }) {
		f.store.SetFiles("", f.withShown(shown.Renamed(name)))
	}
}

// bindings lists the paths that the program reads but never wrote, each with the data that stands for it.
func (f *form) bindings() app.UI {
	bound, chosen := slices.Clone(f.program().Bindings), f.store.Program().Bindings
	for _, written := range slices.Sorted(maps.Keys(chosen)) {
		if !slices.ContainsFunc(bound, func(b report.Binding) bool { return b.Path == written }) {
			bound = append(bound, report.Binding{Path: written})
		}
	}
	targets := dataTargets(f.store.Files())
	return f.list("program.bindings", len(bound), filesPerPage, func(at int) app.UI {
		binding := bound[at]
		// An option's value is its data after a slash, which leaves the empty value for the automatic choice.
		options, value := []ui.Option{{Label: ui.T(foundByName, targetName(binding.Data))}}, ""
		if data, given := chosen[binding.Path]; given {
			options[0].Label, value = ui.T(findByName), "/"+data
		}
		for _, target := range targets {
			options = append(options, ui.Option{Value: "/" + target, Label: targetName(target)})
		}
		options = including(options, value, targetName(chosen[binding.Path]))
		choice := &ui.Select{
			Value: value, Options: options, Attrs: f.attrs(job.Element("program.bindings", at), ui.T(standsFor, binding.Path), "grows"),
			OnChange: func(value string) { f.editProgram("", func(p *job.Program) { edit.Bind(p, binding.Path, value) }) },
		}
		return row(app.Span().Class("muted").Text(ui.T(programReads)), app.Code().Class("tag").Title("%s", binding.Path).Text(binding.Path), arrow(), choice).
			Class("binding")
	})
}

// maxTargets bounds the files that are offered for a path.
const maxTargets = 200

// dataTargets lists what a path can stand for: all the data, each subfolder and each file.
func dataTargets(files []store.File) []string {
	var targets []string
	for _, file := range files[:min(len(files), maxTargets)] {
		for name := file.Name; name != "." && name != "/"; name = path.Dir(name) {
			targets = append(targets, name)
		}
	}
	slices.Sort(targets)
	return append([]string{"."}, slices.Compact(targets)...)
}

func targetName(target string) string {
	switch target {
	case "":
		return ui.T(noDataBound)
	case ".":
		return ui.T(allTheData)
	default:
		return message.Clip(target)
	}
}
