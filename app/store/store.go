// Package store is the page's state, and the only way to change it. Each change reruns the job in the worker, and
// redraws the components that watch it.
//
// What the store returns is never changed afterwards, by it or by its callers: a new state is a new value. So a
// *job.Job or a *Result is cheap to pass as a component's field, and comparing pointers tells whether it changed.
package store

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Topic is a set of kinds of change.
type Topic uint

// The kinds of change. One step may be of several kinds.
const (
	JobChanged  Topic = 1 << iota
	DataChanged       // also when a picked file turns out to be editable
	OfferChanged
	OfferRequested
	FilesPicked // files from the disk took the place of all the data
	Opened      // another playground took this one's place: an example, a link, a file, or undoing one of those
	Travelled   // undo or redo: half-typed text is out of date
	ResultChanged
	FindingsChanged // the findings of a big run came after its result, or balancing began or ended
	JobSelected     // another of a program's jobs is on show, which also changes the result
	SelectionChanged
	RowsChanged
	TraceChanged
	ViewChanged // another view is on show, the Flow is at another step, or a presentation began or ended
	FlowChanged
	PinsChanged
	SweepToggled
	Revealed // Reveal was called
	StatusChanged
	NoticesChanged
	LanguageChanged
)

// Store holds one page's state. It is not safe for parallel use, which a browser's Go never has.
type Store struct {
	// Embedded is set in the compact view for other people's pages.
	Embedded bool

	history history
	result  *Result
	status  Status
	runID   int
	// runs counts the results.
	runs int
	// opening counts the calls of Busy that have not been released.
	opening int
	// opens counts the links and files asked for, so that the last one wins.
	opens int
	// uncopied holds the picked files whose copy waits for a run to end.
	uncopied []File
	fit      fit
	// judgements counts the times that the fit was judged or forgotten, so that the last one wins.
	judgements int
	notices    []Notice
	worker     *worker

	// selectedJob is the program's job that the user chose, or 0 for its last.
	selectedJob int
	// form is what Form last returned for a program, and formFor what that was made of.
	form    *job.Job
	formFor struct {
		job    *job.Job
		result *Result
	}

	selection                   Selection
	rows                        Rows
	trace                       *Trace
	rowsQuestion, traceQuestion Question
	advice                      Advice
	revealed                    Place

	view         View
	flow         *report.Flow
	flowQuestion Question

	watchers  []watcher
	body      app.Context
	afterDraw []func()
	drawing   bool
}

type watcher struct {
	component app.Composer
	topics    Topic
	react     func()
}

// New returns a store with a blank playground.
func New() *Store {
	s := &Store{Embedded: browser.Boot().Get("embedded").Truthy(), selection: selectionOf(report.OutputStage)}
	s.history.now, s.view.Name = Blank(), job.TablesView
	s.worker = newWorker(s.workerDied, s.progressed)
	return s
}

// Attach lets the store draw. The root component calls it when it is mounted.
func (s *Store) Attach(root app.Context) { s.body = root }

// Watch redraws a component after each change of those kinds, and of language. Call it once, in OnMount.
func (s *Store) Watch(c app.Composer, topics Topic) { s.Listen(c, topics|LanguageChanged, c.Update) }

// Watching makes a component that has no state of its own. It draws what the store holds, and again as Watch says.
func (s *Store) Watching(draw func(*Store) app.UI, topics Topic) app.UI {
	return &stateless{store: s, draw: draw, topics: topics}
}

type stateless struct {
	app.Compo
	store  *Store
	draw   func(*Store) app.UI
	topics Topic
}

func (c *stateless) OnMount(app.Context) { c.store.Watch(c, c.topics) }
func (c *stateless) Render() app.UI      { return c.draw(c.store) }

// Listen calls react after each change of those kinds, before anything is redrawn, while c is mounted. For a change to
// the job or the data it is called before the run is sent, so it should be quick.
func (s *Store) Listen(c app.Composer, topics Topic, react func()) {
	s.watchers = append(s.watchers, watcher{c, topics, react})
}

func (s *Store) publish(topics Topic) {
	s.watchers = slices.DeleteFunc(s.watchers, func(w watcher) bool { return !w.component.Mounted() })
	for _, w := range slices.Clone(s.watchers) {
		if w.topics&topics != 0 {
			w.react()
		}
	}
	s.Draw()
}

// Draw renders what is waiting as soon as the running handler returns, in place of at go-app's next tick.
func (s *Store) Draw() {
	if s.body == nil || s.drawing {
		return
	}
	s.drawing = true
	engine := s.body.Dispatcher().(app.ClientDispatcher)
	engine.Dispatch(app.Dispatch{Mode: app.Next, Function: func(app.Context) {
		if s.worker.wasSlow {
			s.worker.wasSlow = false
			time.Sleep(time.Millisecond) // The browser gets a turn between the two.
		}
		s.drawing = false
		engine.Consume()
		engine.Consume() // what OnMount and OnUpdate changed
		waiting := s.afterDraw
		s.afterDraw = nil
		for _, do := range waiting {
			do()
		}
		if !s.drawing {
			s.showState()
		}
	}})
}

// AfterDraw calls do once what is waiting has been rendered.
func (s *Store) AfterDraw(do func()) {
	s.afterDraw = append(s.afterDraw, do)
	s.Draw()
}

// With calls use with the first element that matches, if any does once what is waiting has been rendered.
func (s *Store) With(selector string, use func(element app.Value)) {
	s.AfterDraw(func() {
		if element := browser.Document().Call("querySelector", selector); element.Truthy() {
			use(element)
		}
	})
}

// Focus gives that element the focus.
func (s *Store) Focus(selector string) {
	s.With(selector, func(element app.Value) { element.Call("focus") })
}

// Place is a setting, by a path such as "partition.rules[2]", and perhaps a position in the Java that it holds. A
// position in a program's file needs no path.
type Place struct {
	Path   string
	Source *message.Source
}

// Reveal asks whichever component has a place to show it, and to focus it.
func (s *Store) Reveal(place Place) {
	s.revealed = place
	s.publish(Revealed)
}

// Revealed returns the place that was last asked for.
func (s *Store) Revealed() Place { return s.revealed }

// SetLanguage makes the page speak another language.
func (s *Store) SetLanguage(language message.Language) {
	ui.SetLanguage(language)
	s.publish(LanguageChanged)
}
