package store

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// How long the worker may keep at a run that nobody wants before it is restarted, and loses the work it has kept.
	cancelPatience   = time.Second
	overtakePatience = 5 * time.Second
	// crashSpacing is how soon after one crash another counts as the same fault again.
	crashSpacing = 30 * time.Second
)

// worker is the page's end of app/protocol. It starts a Web Worker when it has none and needs one.
type worker struct {
	// wasSlow is set if the last reply took long to handle.
	wasSlow bool
	// port is the Web Worker, or nil.
	port    app.Value
	handler app.Func
	lastID  int
	// waiting holds the unanswered requests, oldest first.
	waiting []request

	died       func(lastWords string, again bool)
	progressed func(id int, progress report.Progress)
	// answered counts the replies of the present Web Worker.
	answered  int
	lastCrash time.Time
}

type request struct {
	id   int
	done func(reply)
}

type reply struct {
	json      string
	blobs     []app.Value
	problems  message.Problems
	cancelled bool
}

func newWorker(died func(lastWords string, again bool), progressed func(int, report.Progress)) *worker {
	w := &worker{died: died, progressed: progressed}
	w.handler = app.FuncOf(func(_ app.Value, args []app.Value) any {
		w.receive(args[0])
		return nil
	})
	return w
}

func (w *worker) send(op string, body any, files []File, done func(reply)) int {
	w.lastID++
	text, err := json.Marshal(body)
	if err != nil {
		time.AfterFunc(0, func() { done(reply{problems: message.ProblemsOf(err)}) })
		return w.lastID
	}
	if w.port == nil {
		w.port = browser.Boot().Call("takeWorker")
		w.port.Set("onmessage", w.handler)
		w.port.Set("onerror", w.handler)
	}
	contents := make([]any, len(files))
	for i, f := range files {
		contents[i] = f.Content()
	}
	w.waiting = append(w.waiting, request{w.lastID, done})
	w.port.Call("postMessage", map[string]any{
		"id": w.lastID, "op": op, "json": string(text), "files": browser.Array(contents...),
	})
	return w.lastID
}

func (w *worker) receive(event app.Value) {
	if event.Get("type").String() == "error" {
		w.crash(textOf(event.Get("message")))
		return
	}
	data, start := event.Get("data"), time.Now()
	if crashed := data.Get("crashed"); !crashed.IsUndefined() {
		w.crash(textOf(crashed))
		return
	}
	at := w.find(data.Get("id").Int())
	if at < 0 {
		return
	}
	asked := w.waiting[at]
	if text := textOf(data.Get("progress")); text != "" {
		var progress report.Progress
		if json.Unmarshal([]byte(text), &progress) == nil {
			w.progressed(asked.id, progress)
		}
		return
	}
	r := reply{json: textOf(data.Get("json")), blobs: browser.Items(data.Get("blobs")), cancelled: data.Get("cancelled").Truthy()}
	if text := textOf(data.Get("problems")); text != "" {
		if err := json.Unmarshal([]byte(text), &r.problems); err != nil {
			r.problems = message.ProblemsOf(err)
		}
	}
	w.waiting = slices.Delete(w.waiting, at, at+1)
	w.answered++
	asked.done(r)
	w.wasSlow = time.Since(start) > slowReply
}

// slowReply is how long a reply may take to handle, and still be drawn in the same task.
const slowReply = 12 * time.Millisecond

func (w *worker) find(id int) int {
	return slices.IndexFunc(w.waiting, func(r request) bool { return r.id == id })
}

// abandon restarts the worker if, when patience runs out, it is still busy with that request or, unless onlyIt is set,
// with an older one.
func (w *worker) abandon(id int, patience time.Duration, onlyIt bool) {
	if w.find(id) < 0 {
		return
	}
	time.AfterFunc(patience, func() {
		if at := w.find(id); at == 0 || at > 0 && !onlyIt {
			answerAll(w.stop(), reply{cancelled: true})
		}
	})
}

func (w *worker) crash(lastWords string) {
	again := !w.lastCrash.IsZero() && (w.answered == 0 || time.Since(w.lastCrash) < crashSpacing)
	w.lastCrash = time.Now()
	unanswered := w.stop()
	w.died(lastWords, again)
	answerAll(unanswered, reply{problems: message.Problems{crashProblem(lastWords)}})
}

// stop ends the Web Worker, and returns the requests that it will never answer.
func (w *worker) stop() []request {
	w.port.Set("onmessage", nil)
	w.port.Set("onerror", nil)
	w.port.Call("terminate")
	unanswered := w.waiting
	w.port, w.waiting, w.answered = nil, nil, 0
	return unanswered
}

func answerAll(requests []request, r reply) {
	for _, asked := range requests {
		asked.done(r)
	}
}

func crashProblem(lastWords string) *message.Problem {
	if strings.Contains(strings.ToLower(lastWords), "out of memory") {
		return &message.Problem{Text: outOfMemory.With(), Hint: useCommand.With()}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(lastWords), "\n")
	if first == "" {
		return &message.Problem{Text: engineDidNotStart.With(), Hint: tryAgain.With()}
	}
	return &message.Problem{Text: engineCrashed.With(message.Clip(first)), Hint: tryAgain.With()}
}

// textOf returns a JavaScript string, or "" for any other value.
func textOf(v app.Value) string {
	if v.Type() != app.TypeString {
		return ""
	}
	return v.String()
}
