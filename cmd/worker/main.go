//go:build js && wasm

// Worker is the engine inside a Web Worker. It answers the page as app/protocol says, and starts copies of itself to
// help with large inputs.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"runtime/debug"
	"slices"
	"syscall/js"
	"time"

	"shuffleboard/app/protocol"
	"shuffleboard/cmd/internal/collector"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// request is one message to the worker.
type request struct {
	id     int
	op     string
	json   string
	files  js.Value
	ctx    context.Context
	cancel context.CancelFunc
}

// inbox holds the requests that are not yet answered, oldest first.
type inbox struct {
	requests []*request
	arrived  chan struct{}
	// interrupt, if set, ends the work that is being done while there is no request.
	interrupt context.CancelFunc
}

// outlivesRun lists the calls that a later run does not cancel.
var outlivesRun = []string{
	protocol.Preview.Op, protocol.Link.Op, protocol.Save.Op, protocol.Open.Op, protocol.ReadProject.Op, protocol.OutlineOf.Op, protocol.Cancel.Op,
}

func (in *inbox) receive(data js.Value) {
	r := &request{id: data.Get("id").Int(), op: data.Get("op").String(), json: data.Get("json").String(), files: data.Get("files")}
	ctx, cancel := context.WithCancel(context.Background())
	r.ctx, r.cancel = yielding{ctx}, cancel
	endsRun := r.op == protocol.Run.Op || r.op == protocol.Cancel.Op
	for _, earlier := range in.requests {
		if endsRun && !slices.Contains(outlivesRun, earlier.op) || earlier.op == protocol.Findings.Op {
			earlier.cancel()
		}
	}
	if in.interrupt != nil {
		in.interrupt()
	}
	in.requests = append(in.requests, r)
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

func main() {
	collector.Tune()
	debug.SetMemoryLimit(maxMemory)
	in := &inbox{arrived: make(chan struct{}, 1)}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		in.receive(args[0].Get("data"))
		return nil
	}))
	for early := host.Get("early"); early.Length() > 0; {
		in.receive(early.Call("shift"))
	}
	s := newServer()
	for range in.arrived {
		for ; len(in.requests) > 0; in.requests = slices.Delete(in.requests, 0, 1) {
			s.answer(in.requests[0])
		}
		in.whileIdle(s)
	}
}

// whileIdle rehearses until a request arrives, or there is nothing left to rehearse.
func (in *inbox) whileIdle(s *server) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	in.interrupt = cancel
	for wait := idleTime; s.rehearsalsLeft() && ctx.Err() == nil; wait = 0 {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
			s.rehearse(yielding{ctx})
		}
	}
}

// host is what worker.js provides.
var host = js.Global().Get("engine")

func post(fields map[string]any, transfer ...any) { js.Global().Call("postMessage", fields, transfer) }

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // The protocol's types hold nothing that JSON cannot.
	}
	return string(text)
}

func (s *server) answer(r *request) {
	defer r.cancel()
	s.current, s.blobs, s.started, lastYield = r, nil, time.Now(), time.Now()
	var reply any
	err := r.ctx.Err()
	if err == nil {
		reply, err = s.calls[r.op](r)
	}
	switch {
	case errors.Is(err, context.Canceled):
		post(map[string]any{"id": r.id, "cancelled": true})
	case err != nil:
		post(map[string]any{"id": r.id, "problems": encode(message.ProblemsOf(err))})
	default:
		post(map[string]any{"id": r.id, "json": encode(reply), "blobs": s.blobs})
	}
	s.current, s.blobs = nil, nil
	// Collect a run's garbage now that its reply has gone, or the next edit would pay for it. Findings count too, as they run
	// a program again, unless they were cancelled for a request that is now waiting.
	if r.op == protocol.Run.Op || r.op == helpCall.Op || r.op == protocol.Findings.Op && err == nil {
		collector.AfterWork()
	}
}

// progressSpacing is how long a run goes before its first report, and between reports.
const progressSpacing = 200 * time.Millisecond

func (s *server) progress(p report.Progress) {
	if time.Since(s.started) >= progressSpacing {
		s.started = time.Now()
		post(map[string]any{"id": s.current.id, "progress": encode(p)})
	}
}
