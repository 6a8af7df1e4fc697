package results

import (
	"path"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// listed is how many pieces of printed text, or files, are drawn at a time.
	listed = 100
	// viewedBytes is how much of a written file is shown.
	viewedBytes = 64 << 10
)

// Console shows what a program printed, and the files that it wrote. It stands under the code.
type Console struct {
	app.Compo
	Store *store.Store

	showsFiles bool
	// more counts the times that the user asked for more of the list.
	more int
	// viewed is the path of the file on show, or empty, and text is its beginning.
	viewed, text string
	question     store.Question
}

// OnMount follows the store.
func (c *Console) OnMount(app.Context) {
	c.Store.Watch(c, store.ResultChanged)
	c.Store.Listen(c, store.Opened, func() { c.showsFiles, c.more, c.viewed = false, 0, "" })
	c.Store.Listen(c, store.ResultChanged, c.fetch)
}

// Render draws the chosen list.
func (c *Console) Render() app.UI {
	result := c.Store.Result()
	if result == nil || result.Program == nil || !result.Started() && !result.Outdated && len(result.Program.Printed) == 0 {
		return nothing()
	}
	program := result.Program
	tab := func(id, label string, files bool) app.UI {
		return ui.Button(label, func() { c.showsFiles, c.more = files, 0 }, id).ID(id).Aria("pressed", c.showsFiles == files)
	}
	items, total, empty := ui.Each(first(program.Printed, c.more), printedPiece), len(program.Printed), nothingPrinted
	if c.showsFiles {
		items, total, empty = ui.Each(first(program.Files, c.more), c.file), len(program.Files), nothingWritten
	}
	return app.Section().ID("console").Aria("label", ui.T(consoleLabel)).Body(
		app.Div().Class("console-head").Body(
			app.Div().Class("segments").Body(
				tab("console-printed", ui.T(printedTab), false), tab("console-files", ui.T(filesTab, len(program.Files)), true),
			),
			ui.Button(ui.T(downloadWritten), func() { download(c.Store, protocol.WrittenFile, "", "files.zip", func() {}) }).ID("console-zip").Class("small").
				Hidden(!c.showsFiles || total == 0),
		),
		app.Div().Class("console-list").TabIndex(0).Role("group").Aria("label", ui.T(consoleLabel)).Body(
			app.Ul().Body(items...),
			app.P().Class("muted").Hidden(total > 0).Text(ui.T(empty)),
			ui.Button(ui.T(andMore, total-len(items)), func() { c.more++ }).Class("small").Hidden(total == len(items)),
			app.P().Class("muted").Hidden(c.showsFiles || !program.PrintedCut || total > len(items)).Text(ui.T(printedWasCut)),
		),
	)
}

func first[Item any](items []Item, more int) []Item { return items[:min(len(items), (more+1)*listed)] }

func printedPiece(_ int, piece report.Printed) app.UI {
	by := "main"
	if piece.Job > 0 {
		by = taskName(piece.Job, piece.Stage != report.MapStage, piece.Task)
	}
	return app.Li().Class("printed-piece").DataSet("error", piece.Error).Body(
		app.Span().Class("muted").Text(by), app.Pre().Text(strings.TrimSuffix(piece.Text, "\n")),
	)
}

func (c *Console) file(_ int, file report.WrittenFile) app.UI {
	open := file.Path == c.viewed
	toggle := func() {
		if c.viewed == file.Path {
			c.viewed = ""
		} else {
			c.viewed, c.text = file.Path, ""
		}
		c.fetch()
	}
	save := func() { download(c.Store, protocol.WrittenFile, file.Path, path.Base(file.Path), func() {}) }
	return app.Li().Class("written-file").DataSet("path", file.Path).Body(
		ui.Button(visible(message.Clip(file.Path)), toggle, file.Path).Class("small", "quiet", "mono").Aria("expanded", open),
		app.Span().Class("muted").Text(ui.Size(file.Size)),
		ui.IconButton("download", ui.T(downloadPart, file.Path), save, file.Path).
			Class("small", "quiet"),
		when(open, func() app.UI { return app.Pre().Text(c.text) }),
	)
}

// fetch gets the beginning of the file on show.
func (c *Console) fetch() {
	if c.viewed == "" {
		c.question.Drop()
		return
	}
	viewed := c.viewed
	store.Inquire(c.Store, &c.question, protocol.WrittenFile, viewed, func(answer store.Answer[protocol.None]) {
		if !answer.OK() {
			c.viewed = "" // the program no longer writes it
			c.Update()
			return
		}
		blob := answer.Blobs[0]
		browser.Await(blob.Call("slice", 0, viewedBytes).Call("text"), func(text app.Value, ok bool) {
			if ok && viewed == c.viewed {
				c.text = text.String()
				if blob.Get("size").Int() > viewedBytes {
					c.text += "\n" + ui.T(viewedInPart, ui.Size(viewedBytes))
				}
				c.Update()
			}
		})
	})
}
