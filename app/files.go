package app

import (
	"cmp"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/saved"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// maxStem is how many characters of a title go into the name of a saved playground.
const maxStem = 60

// savePlayground downloads the job and its data as one file.
func savePlayground(s *store.Store) {
	p := s.Shared(false)
	insist(s, protocol.Save, p, func(answer store.Answer[protocol.None]) {
		if s.Report(saveFailed, answer.Problems); answer.OK() {
			ui.Download(fileStem(p.Title())+store.PlaygroundSuffix, answer.Blobs[0])
		}
	})
}

// fileStem makes a file's name of a title, which may be a stranger's.
func fileStem(title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
	stem := []rune(strings.ToLower(strings.Join(words, "-")))
	return cmp.Or(string(stem[:min(len(stem), maxStem)]), "playground")
}

// fileMenu starts, opens and saves playgrounds, and lists the recent states.
type fileMenu struct {
	app.Compo
	Session *session
	Close   func()

	listed     bool
	recent     []recentState
	fault      error
	confirming bool
}

type recentState struct {
	saved.State
	job *job.Job
}

func (m *fileMenu) OnMount(app.Context) {
	m.Session.keeper.Flush()
	go m.list()
}

func (m *fileMenu) list() {
	m.Session.keeper.Wait()
	states, err := m.Session.shelf.Recent()
	m.listed, m.recent, m.fault = true, nil, err
	for _, state := range states {
		if j := state.Job(); j != nil {
			m.recent = append(m.recent, recentState{state, j})
		}
	}
	m.Update()
}

func (m *fileMenu) Render() app.UI {
	s := m.Session.store
	return app.Div().Class("stack").Body(
		app.Div().Class("button-row").Body(
			ui.Button(ui.T(newPlayground), func() {
				s.Load(store.Blank())
				m.Close()
			}).ID("new"),
			app.Label().Class("button", "file-button").Body(
				ui.Icon("folder"), app.Text(ui.T(openFile)),
				app.Input().Type("file").ID("open-file").Class("visually-hidden").OnChange(m.open),
			),
			ui.Button("", func() { savePlayground(s) }).ID("save-file").Body(ui.Icon("download"), app.Text(ui.T(saveFile))),
		),
		app.P().Class("muted").Text(ui.T(fileHelp)),
		app.H3().Class("dialog-section").Text(ui.T(recentTitle)),
		m.recentList(),
	)
}

func (m *fileMenu) open(ctx app.Context, _ app.Event) {
	if picked := store.PickedFiles(ctx.JSSrc().Get("files")); len(picked) > 0 {
		m.Session.store.OpenFile(picked[0])
		m.Close()
	}
}

func (m *fileMenu) recentList() app.UI {
	switch {
	case !m.listed:
		return nil
	case m.fault != nil:
		return app.P().ID("recent").Class("callout").Text(ui.Say(storageFault(m.fault)))
	case len(m.recent) == 0:
		return app.P().ID("recent").Class("muted").Text(ui.T(noRecent))
	}
	rows := ui.Each(m.recent, func(i int, state recentState) app.UI {
		open := func() {
			m.Session.openState(m.recent[i].State)
			m.Close()
		}
		return app.Li().Body(ui.Button("", open, i).Class("recent-state").Body(
			app.Strong().Text(state.title()),
			app.Span().Class("muted").Text(when(state.Time)),
			app.Span().Class("muted").Text(state.summary()),
		))
	})
	label := forgetLabel
	if m.confirming {
		label = forgetConfirm
	}
	return app.Div().ID("recent").Class("stack").Body(
		app.Ul().Class("recent").Body(rows...),
		app.Div().Body(ui.Button(ui.T(label), m.forget).ID("forget").Class("small").Aria("live", "polite")),
	)
}

// forget asks for a second click, because it cannot be undone.
func (m *fileMenu) forget() {
	if m.confirming = !m.confirming; m.confirming {
		return
	}
	go func() {
		m.Session.reportStorage(m.Session.shelf.Forget())
		m.list()
	}()
}

func (r recentState) title() string {
	title := store.Playground{Job: r.job, Lesson: r.Lesson}.Title()
	if program := r.job.Program; title == "" && program != nil && len(program.Files) > 0 {
		title = path.Base(cmp.Or(program.Main, program.Files[0].Name))
	}
	if title == "" && len(r.Files) > 0 {
		title = r.Files[0].Name
	}
	return message.Clip(cmp.Or(title, ui.T(untitled)))
}

func (r recentState) summary() string {
	size := ui.Size(store.Playground{Files: r.Files}.Size())
	if program := r.job.Program; program != nil {
		return ui.T(programSummary, len(r.Files), size, len(program.Files))
	}
	return ui.T(stateSummary, len(r.Files), size, r.job.Reducers, message.Clip(string(r.job.PartitionKind())))
}

// when writes a time as the browser does, in its time zone.
func when(t time.Time) string {
	return app.Window().Get("Date").New(t.UnixMilli()).Call("toLocaleString", string(ui.Language()),
		map[string]any{"month": "short", "day": "numeric", "hour": "numeric", "minute": "2-digit"}).String()
}
