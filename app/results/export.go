package results

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/javatext"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// maxColoured is the size in bytes of the largest Java file that is coloured: each piece costs an element.
const maxColoured = 16 << 10

// ExportView shows the job as a Hadoop project, file by file. It is the body of a dialog.
type ExportView struct {
	app.Compo
	Store *store.Store
	// Close closes the dialog.
	Close func()

	question store.Question
	// project is nil until the worker has answered.
	project *store.Answer[[]protocol.SourceFile]
	// chosen is the path of the file on show.
	chosen string
}

// OnMount asks for the project, and again after each run.
func (c *ExportView) OnMount(app.Context) {
	c.Store.Watch(c, store.StatusChanged)
	c.Store.Listen(c, store.ResultChanged, c.fetch)
	c.fetch()
}

func (c *ExportView) fetch() {
	c.project = nil
	store.Inquire(c.Store, &c.question, protocol.Export, browser.Address(), func(answer store.Answer[[]protocol.SourceFile]) {
		c.project = &answer
		c.Update()
	})
}

// Render draws the files, or why there are none.
func (c *ExportView) Render() app.UI {
	view := app.Div().ID("export-view")
	switch {
	case c.Store.Status().Cancelled:
		return view.Body(app.P().Text(ui.T(exportNeedsRun)), app.Div().Class("actions").Body(ui.Button(ui.T(runAgain), c.Store.Run)))
	case c.Store.Result() != nil && c.Store.Result().Outdated:
		return view.Body(problemList(c.Store.Result().Problems, nil))
	case c.project == nil || c.Store.Stale():
		return view.Body(app.P().Attr("role", "status").Text(ui.T(preparing)))
	case !c.project.OK():
		remedy := func(problem *message.Problem) app.UI {
			return app.Div().Class("actions").Body(fixButtons(c.Store, problem.Fixes)...)
		}
		return view.Body(app.Div().ID("export-refusal").Class("card", "marked", "error").Attr("role", "alert").Body(
			app.H3().Class("sign").Text(ui.T(cannotExport)), problemList(c.project.Problems, remedy),
		))
	}
	files := c.project.Value
	file := files[c.chosenAt()]
	isProgram := c.Store.Program() != nil
	return view.Body(
		when(isProgram, c.rights),
		app.Div().Class("toolbar").Body(
			app.P().Text(ui.T(exportIntro)),
			ui.Button(ui.T(ui.AsProgram), c.openAsProgram).ID("export-as-program").Hidden(isProgram),
			ui.Button(ui.T(downloadProject), c.download).ID("export-zip").Class("primary"),
		),
		app.Div().Class("export-files").Body(
			app.Ul().Aria("label", ui.T(exportFiles)).Body(ui.Each(files, func(_ int, f protocol.SourceFile) app.UI {
				return app.Li().Body(ui.Button(path.Base(f.Path), func() { c.choose(f.Path) }, f.Path).
					Class("quiet").Title(f.Path).Aria("pressed", f.Path == file.Path))
			})...),
			app.Div().Class("export-code").Body(
				app.Div().Class("card-head").Body(
					app.Code().Text(file.Path),
					&ui.CopyButton{ID: "export-copy", Class: "small", Label: ui.T(copyText), Text: file.Text},
				),
				&code{File: file},
			),
		),
	)
}

func (c *ExportView) openAsProgram() {
	c.Store.OpenAsProgram()
	c.Close()
}

// rights warns that a program is no longer confined once it is exported, and lists the paths that it changed.
func (c *ExportView) rights() app.UI {
	ran := cmp.Or(c.Store.Result().Program, &report.Program{})
	var written []string
	for _, file := range ran.Files {
		// A job's output is named by its folder, and any other file by itself.
		if base := path.Base(file.Path); strings.HasPrefix(base, "part-") || base == "_SUCCESS" {
			written = append(written, path.Dir(file.Path))
		} else {
			written = append(written, file.Path)
		}
	}
	slices.Sort(written)
	paths := func(label message.Template, all []string) app.UI {
		return when(len(all) > 0, func() app.UI {
			shown := ui.Each(all[:min(len(all), listed)], func(_ int, path string) app.UI { return app.Text(visible(path) + "\n") })
			if more := len(all) - listed; more > 0 {
				shown = append(shown, app.Text(ui.T(andMore, more)))
			}
			return place(ui.T(label), shown...)
		})
	}
	return app.Div().ID("export-rights").Class("card", "marked", "warning").Body(
		app.P().Text(ui.T(clusterWarning)), paths(pathsDeleted, ran.Deleted), paths(pathsWritten, slices.Compact(written)),
	)
}

// chosenAt returns the place of the file on show. At first that is the driver, which ties the others together.
func (c *ExportView) chosenAt() int {
	for _, suffix := range []string{c.chosen, "/Driver.java"} {
		at := slices.IndexFunc(c.project.Value, func(f protocol.SourceFile) bool { return strings.HasSuffix(f.Path, suffix) })
		if suffix != "" && at >= 0 {
			return at
		}
	}
	return 0
}

func (c *ExportView) choose(path string) {
	c.chosen = path
	app.Window().GetElementByID("export-text").Call("scrollTo", 0, 0)
}

func (c *ExportView) download() { ui.Download("shuffleboard-job.zip", c.project.Blobs[0]) }

// code shows one file's text.
type code struct {
	app.Compo
	File protocol.SourceFile
}

func (c *code) Render() app.UI {
	text := c.File.Text
	pre := app.Pre().ID("export-text").TabIndex(0)
	if path.Ext(c.File.Path) != ".java" || len(text) > maxColoured {
		return pre.Text(text)
	}
	var pieces []app.UI
	var plain strings.Builder
	for at, line := range javatext.Lines(text, 0, len(text), nil) {
		if at > 0 {
			plain.WriteByte('\n')
		}
		for _, span := range line {
			if span.Kind == javatext.Plain || span.Kind == javatext.Type {
				plain.WriteString(span.Text)
				continue
			}
			pieces = append(pieces, app.Text(plain.String()), app.Span().Class(string(span.Kind)).Text(span.Text))
			plain.Reset()
		}
	}
	return pre.Body(append(pieces, app.Text(plain.String()))...)
}
