package editor

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Files edits a program's source, with a tab for each file.
type Files struct {
	app.Compo
	Store *store.Store

	// shown is the place of the file in the editor.
	shown int
	// renaming is set while the shown file's name is in a text box, and name is what that holds.
	renaming bool
	name     string
	search   search
}

// OnMount follows the store.
func (c *Files) OnMount(app.Context) {
	s := c.Store
	s.Watch(c, store.JobChanged|store.ResultChanged|store.FindingsChanged|store.TraceChanged)
	s.Listen(c, store.Opened, c.opened)
	s.Listen(c, store.Revealed, func() { c.reveal(s.Revealed().Source) })
	c.opened()
}

// opened turns to the first file that has a main method.
func (c *Files) opened() {
	c.renaming, c.search = false, search{}
	c.shown = max(slices.IndexFunc(c.files(), func(f job.SourceFile) bool { return strings.Contains(f.Text, "void main(") }), 0)
	c.Update()
}

func (c *Files) files() []job.SourceFile {
	if program := c.Store.Program(); program != nil {
		return program.Files
	}
	return nil
}

func (c *Files) at() int { return max(min(c.shown, len(c.files())-1), 0) }

func (c *Files) reveal(place *message.Source) {
	if place == nil {
		return
	}
	if at := slices.IndexFunc(c.files(), func(f job.SourceFile) bool { return f.Name == place.File }); at >= 0 {
		c.turnTo(at, func(box app.Value) { Select(box, *place) })
	}
}

// turnTo shows a file, and then does something to the text box.
func (c *Files) turnTo(at int, then func(box app.Value)) {
	c.shown, c.renaming = at, false
	c.Update()
	c.Store.AfterDraw(func() { then(c.JSValue().Call("querySelector", "textarea")) })
}

// Render draws the tabs and the shown file.
func (c *Files) Render() app.UI {
	files, at := c.files(), c.at()
	var file job.SourceFile
	if len(files) > 0 {
		file = files[at]
	}
	remarks := remarksOf(c.Store)
	notes, marks := remarks.about(file)
	found, current := c.search.within(files, at)
	return app.Div().Class("code-files").Body(
		app.Div().Class("code-bar").Body(
			app.Div().Class("code-tabs").Role("group").Aria("label", ui.T(filesLabel)).Attr("translate", "no").Body(c.tabs(remarks)...),
			ui.Button(ui.T(find), func() { c.beginSearch("") }).ID("code-find").Class("small", "quiet").Hidden(len(files) == 0).Disabled(len(files) == 0),
			ui.IconButton("more", ui.T(addFile), c.add).ID("code-add").Class("small", "quiet"),
			ui.Button(ui.T(rename), c.beginRename).ID("code-rename").Class("small", "quiet").Hidden(len(files) == 0).Disabled(len(files) == 0),
			ui.IconButton("close", ui.T(removeFile, file.Name), c.remove).ID("code-remove").Class("small", "quiet").Hidden(len(files) < 2).Disabled(len(files) < 2),
		),
		app.Div().Hidden(!c.renaming).Body(&ui.Input{
			Value: c.name, OnInput: func(text string) { c.name = text },
			Attrs:  ui.Attrs{"id": "code-name", "class": "mono", "aria-label": ui.T(nameLabel)},
			Events: ui.Events{"keydown": c.nameKey, "blur": func(app.Context, app.Event) { c.endRename() }},
		}),
		c.searchBar(),
		&Code{
			Store: c.Store, Source: file.Text, Marks: marks, Notes: notes, Found: found, Current: current, OnInput: c.typed, OnFind: c.beginSearch,
			Attrs: ui.Attrs{"id": "program-source", "aria-label": ui.T(sourceOf, file.Name), "placeholder": ui.T(pasteHere)},
		},
	)
}

// tabsAtOnce bounds the tabs that are drawn. Hundreds would take a tenth of a second at every key press.
const tabsAtOnce = 30

// tabs draws the tabs around the shown file's, and buttons that lead to the others.
func (c *Files) tabs(remarks remarks) (tabs []app.UI) {
	files, at := c.files(), c.at()
	from := at / tabsAtOnce * tabsAtOnce
	to := min(from+tabsAtOnce, len(files))
	if from > 0 {
		tabs = append(tabs, c.tab(ui.T(earlierFiles, from), from-1).ID("code-earlier"))
	}
	for i := from; i < to; i++ {
		name := files[i].Name
		tab := c.tab(strings.TrimSuffix(path.Base(name), ".java"), i).Title("%s", name).Aria("pressed", i == at).DataSet("file", name)
		if tone := remarks.toneOf(name); tone != "" {
			tab.Class(string(tone))
		}
		tabs = append(tabs, tab)
	}
	if to < len(files) {
		tabs = append(tabs, c.tab(ui.T(laterFiles, len(files)-to), to).ID("code-later"))
	}
	return tabs
}

func (c *Files) tab(label string, file int) app.HTMLButton {
	return ui.Button(label, func() { c.turnTo(file, toTop) }, file).Class("code-tab")
}

func toTop(box app.Value) { box.Call("scrollTo", 0, 0) }

func (c *Files) typed(text string) {
	if len(c.files()) == 0 {
		c.add()
	}
	at := c.at()
	c.Store.Edit("program.files["+strconv.Itoa(at)+"].text", func(j *job.Job) { j.Program.Files[at].Text = text })
}

func (c *Files) isTaken(name string) bool {
	return slices.ContainsFunc(c.files(), func(f job.SourceFile) bool { return f.Name == name })
}

func (c *Files) add() {
	name := ""
	for n := len(c.files()) + 1; name == "" || c.isTaken(name); n++ {
		name = "File" + strconv.Itoa(n) + ".java"
	}
	c.shown, c.renaming = len(c.files()), false
	c.Store.Edit("", func(j *job.Job) { j.Program.Files = append(j.Program.Files, job.SourceFile{Name: name}) })
	c.focus("textarea")
}

func (c *Files) remove() {
	at := c.at()
	c.Store.Edit("", func(j *job.Job) { j.Program.Files = slices.Delete(j.Program.Files, at, at+1) })
	c.focus(".code-tab[aria-pressed=true]")
}

func (c *Files) beginRename() {
	c.renaming, c.name = true, c.files()[c.at()].Name
	c.focus("#code-name")
}

func (c *Files) nameKey(_ app.Context, event app.Event) {
	if ui.Pressed(event, "Enter") || ui.Pressed(event, "Escape") {
		event.PreventDefault()
		c.renaming = ui.Pressed(event, "Enter")
		c.endRename()
		c.focus("#code-rename")
	}
}

// endRename takes the typed name, unless it is empty or another file's.
func (c *Files) endRename() {
	if name, at := strings.TrimSpace(c.name), c.at(); c.renaming && name != "" && !c.isTaken(name) {
		c.Store.Edit("", func(j *job.Job) { j.Program.Files[at].Name = name })
	}
	c.renaming = false
}

func (c *Files) focus(selector string) {
	c.Update()
	c.Store.Focus(".code-files " + selector)
}
