package form

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/form/edit"
	"shuffleboard/app/lessons"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
)

const (
	// pastedName is the name of the file that typed data is.
	pastedName = "pasted.txt"
	// filesPerPage is how many files are listed at a time.
	filesPerPage = 6
)

// fileStates tells one state of the files from another without comparing their text.
func fileStates(files []store.File) []string {
	states := make([]string, len(files))
	for i, file := range files {
		states[i] = file.ID + strconv.FormatBool(file.Editable)
	}
	return states
}

// shownFile returns the file in the text box, and its place. With no files it is an empty one, to be typed in.
func (f *form) shownFile() (store.File, int) {
	files := f.store.Files()
	if len(files) == 0 {
		return store.File{Name: pastedName, Editable: true}, 0
	}
	at := min(f.data.shown, len(files)-1)
	return files[at], at
}

func (f *form) dataPanel() []app.UI {
	panel := []app.UI{
		app.Div().Class("step-head").Body(
			app.H2().Body(title(dataSection, 1, dataTitle)),
			app.Span().Class("step-summary").Text(f.dataSummary()),
			filePicker("data-files", chooseFiles, chooseFilesHint, f.store.TakeFiles),
			filePicker("data-add-files", addFiles, addFilesHint, func(files []store.File) {
				f.data.shown = len(f.store.Files())
				f.paged["files"] = f.data.shown
				f.store.TakeData(slices.Concat(f.store.Files(), files), store.Added)
			}),
		),
		group(f.fileList()),
		f.dataBox(),
	}
	if f.store.Program() != nil {
		return append(panel, f.bindings())
	}
	return append(panel, f.inputPanel(), f.skippedLines())
}

func (f *form) dataSummary() string {
	files, read := f.store.Files(), f.summary().Input.Files
	if len(files) == 0 {
		return ""
	}
	var lines int64
	for _, file := range read {
		lines += file.Lines
	}
	if lines == 0 || f.summary().MapStopped || f.store.Program() != nil {
		return ui.Size(f.store.Playground().Size())
	}
	return ui.T(lineCount, lines)
}

func filePicker(id string, label, explanation message.Template, take func([]store.File), flags ...string) app.UI {
	picker := app.Input()
	for _, flag := range flags {
		picker.Attr(flag, "true")
	}
	return app.Label().Class("button", "small", "picker").Title(ui.T(explanation)).Body(
		picker.ID(id).Type("file").Multiple(true).Class("visually-hidden").OnChange(func(ctx app.Context, _ app.Event) {
			if files := store.PickedFiles(ctx.JSSrc().Get("files")); len(files) > 0 {
				take(files)
			}
			ctx.JSSrc().Set("value", "") // so that the same file, saved again, can be picked again
		}, id),
		app.Text(ui.T(label)),
	)
}

func (f *form) fileList() app.UI {
	files := f.store.Files()
	if len(files) == 0 {
		return nil
	}
	_, shown := f.shownFile()
	listed := f.list("files", len(files), filesPerPage, func(at int) app.UI {
		file := files[at]
		show := app.Button().Type("button").Class("file-name").Aria("pressed", at == shown).Title("%s", file.Name).
			Body(chip(file.Name, ui.Size(file.Size))...).
			OnClick(func(app.Context, app.Event) {
				f.data.shown = at
				f.askPreviews()
			}, at)
		remove := ui.IconButton("close", ui.T(removeNamed, file.Name), func() {
			if at < f.data.shown {
				f.data.shown--
			}
			f.store.SetFiles("", slices.Concat(f.store.Files()[:at], f.store.Files()[at+1:]))
			f.keepFocus("input")
		}, at).Class("small", "quiet")
		return app.Span().Class("file").Body(show, remove)
	})
	if f.store.Program() != nil {
		return row(listed.Class("files"), f.fileTools()).Class("wrapping")
	}
	start := link(ui.T(ui.NewJob), f.store.RequestOffer).ID("new-job").Title(ui.T(newJobHint))
	return row(listed.Class("files"), start).Class("wrapping")
}

// dataBox is the text of the shown file or, if that is not for editing, its first lines.
func (f *form) dataBox() app.UI {
	file, _ := f.shownFile()
	box := &ui.Input{
		Multiline: true, Value: file.Text, OnInput: f.typeData,
		Attrs: ui.Attrs{
			"id": "data-text", "class": "mono", "rows": "5", "wrap": "off", "data-field": "input",
			"aria-label": ui.T(dataOf, file.Name), "placeholder": ui.T(dataPlaceholder),
			"readonly": strconv.FormatBool(!file.Editable),
		},
		Events: ui.Events{
			"paste": func(ctx app.Context, e app.Event) { f.pasteData(ctx.JSSrc(), e) },
			"beforeinput": func(ctx app.Context, e app.Event) {
				// Chromium reports keys pressed in a read-only box too. Only a paste replaces a preview.
				if shown, _ := f.shownFile(); shown.Editable {
					f.insertData(ctx.JSSrc(), e, e.Get("data"))
				}
			},
		},
	}
	if f.store.Program() != nil {
		box.Attrs["placeholder"] = ui.T(programData)
	}
	if !file.Editable {
		box.Attrs["placeholder"] = ui.T(readingFile, file.Name)
		if head := f.data.head; head.current() && head.fileID == file.ID {
			box.Attrs["placeholder"] = ui.T(noPreview)
			if len(head.Heads) > 0 {
				box.Value = head.Heads[0]
			}
		}
	}
	return group(box, ui.If(!file.Editable, hint(ui.T(headOnly))))
}

func (f *form) typeData(text string) {
	before, _ := f.shownFile()
	file := store.TextFile(before.Name, text)
	replaces := !before.Editable || edit.Replaces(edit.LineFeeds(before.Text), text)
	if replaces || f.data.pasting {
		f.store.Recognise(text)
	}
	switch {
	case text == "" && len(f.store.Files()) == 1:
		f.store.SetFiles("data", nil)
	case replaces:
		f.replaceShown(file)
	case f.data.pasting:
		f.store.TakeData(f.withShown(file), store.Added)
	default:
		f.store.SetFiles("data", f.withShown(file))
	}
	f.data.pasting = false
}

func (f *form) withShown(file store.File) []store.File {
	files := f.store.Files()
	_, at := f.shownFile()
	return slices.Concat(files[:at], []store.File{file}, files[min(at+1, len(files)):])
}

// replaceShown puts the user's own text in place of the shown file. If that is an example's, all the example's go.
func (f *form) replaceShown(file store.File) {
	shown, _ := f.shownFile()
	var examples []lessons.File
	if lesson, found := lessons.Find(f.store.Playground().Lesson); found {
		examples = lesson.Files()
	}
	isExample := slices.ContainsFunc(examples, func(e lessons.File) bool { return e.Name == shown.Name })
	if isExample || !shown.Editable {
		file.Name = pastedName
	}
	files := slices.DeleteFunc(f.withShown(file), func(other store.File) bool {
		return isExample && slices.Contains(examples, lessons.File{Name: other.Name, Text: other.Text})
	})
	f.data.shown = slices.IndexFunc(files, func(other store.File) bool { return other.ID == file.ID })
	if len(files) == 1 {
		f.store.TakeData(files, store.Typed)
	} else {
		f.store.TakeData(files, store.Added)
	}
}

func (f *form) pasteData(box app.Value, e app.Event) {
	clipboard := e.Get("clipboardData")
	// Cells copied from a spreadsheet come as text and as a picture. Copied files come as files, and perhaps their names.
	files := slices.DeleteFunc(store.PickedFiles(clipboard.Get("files")), func(file store.File) bool {
		return isPicture(file.Blob())
	})
	if len(files) > 0 {
		e.PreventDefault()
		f.store.TakeFiles(files)
		return
	}
	f.data.pasting = true
	f.insertData(box, e, clipboard.Call("getData", "text/plain"))
}

func isPicture(blob app.Value) bool {
	return app.Window().Call("Object", blob.Get("type")).Call("startsWith", "image/").Bool()
}

// insertData takes over an insertion that the text box cannot: a paste into a preview, or so long that laying it out would
// freeze the page. Long text goes from JavaScript to the worker without passing through Go.
func (f *form) insertData(box app.Value, e app.Event, text app.Value) {
	shown, _ := f.shownFile()
	length := textLength(text)
	if length == 0 || shown.Editable && length <= store.MaxEditable {
		return
	}
	e.PreventDefault()
	f.data.pasting = false
	old := app.Window().Call("Object", box.Get("value"))
	start, end := box.Get("selectionStart").Int(), box.Get("selectionEnd").Int()
	if !shown.Editable || end-start == old.Length() {
		f.replaceShown(store.BlobFile(shown.Name, browser.Blob(text)))
		return
	}
	parts := browser.Array(old.Call("slice", 0, start), text, old.Call("slice", end))
	f.store.TakeData(f.withShown(store.BlobFile(shown.Name, app.Window().Get("Blob").New(parts))), store.Added)
}

func (f *form) skippedLines() app.UI {
	read := f.summary().Input
	if read.Skipped == 0 {
		return group()
	}
	lines := f.list("skipped", len(read.SkippedLines), filesPerPage, func(at int) app.UI {
		p := read.SkippedLines[at]
		return app.Div().Class("skipped-line").Body(recordOf(p), app.P().Text(ui.Say(p.Text)))
	})
	listed := len(read.SkippedLines)
	note := ui.If(int64(listed) < read.Skipped, hint(ui.T(firstListed, listed)))
	return group(app.Details().Class("skipped").Body(app.Summary().Text(ui.T(skippedCount, read.Skipped)), group(lines, note)))
}
