//go:build js && wasm

package main

import (
	"context"
	"io"
	"strconv"
	"time"

	"shuffleboard/engine"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// A browser first runs WebAssembly as it comes from a quick compiler, and optimises a function only once that has been busy.
// A visitor's first large file would wait for this, and for a helper to start. So the worker uses its first idle moments
// to run a few small jobs on made-up data, which between them pass through the loops that most jobs spend their time in.
var rehearsals = [...]string{
	`{"input": {"fields": [{"name": "k", "type": "String"}, {"name": "s", "type": "String"}, {"name": "n", "type": "long"}]},
		"map": {"key": [{"name": "k", "type": "String", "expr": "s + \":\" + k"}], "value": [{"name": "n", "type": "long"}]},
		"reducers": 3, "reduce": {"kind": "aggregate", "columns": [{"op": "sum", "field": "n"}]}}`,
	`{"input": {"fields": [{"name": "k", "type": "String"}, {"name": "s", "type": "String"}, {"name": "n", "type": "long"}]},
		"map": {"key": [{"name": "m", "type": "long", "expr": "n + n"}, {"name": "k", "type": "String"}]}, "reducers": 2,
		"partition": {"kind": "mapping", "by": "k.substring(0, 2)", "rules": [{"equals": ["k1"], "partition": 1}], "default": 0}}`,
	`{"map": {"each": {"name": "w", "in": "line.split(\" \")"}, "key": [{"name": "w", "type": "String"}], "value": [{"name": "n", "type": "int", "expr": "1"}]},
		"reducers": 3, "reduce": {"kind": "aggregate", "columns": [{"op": "sum", "field": "n"}]}}`,
}

const (
	// rehearsalBytes is enough for two workers, and so for one helper.
	rehearsalBytes = 1200 << 10
	// Each job is rehearsed with each of these between the cells of a line.
	rehearsalSeparators = ", "
	allRehearsals       = len(rehearsals) * len(rehearsalSeparators)
	// idleTime is how long the worker must have had nothing to do before it rehearses.
	idleTime = time.Second
)

// rehearsalsLeft reports whether the worker has more to rehearse. Helpers, which never run a job of their own, have nothing.
func (s *server) rehearsalsLeft() bool {
	return s.last != nil && s.rehearsed < allRehearsals
}

// rehearse runs the next rehearsal, unless ctx ends first. Its result is of no use.
func (s *server) rehearse(ctx context.Context) {
	defer s.pool.release()
	j, err := job.Parse([]byte(rehearsals[s.rehearsed%len(rehearsals)]))
	if err != nil {
		panic(err) // The jobs are constants.
	}
	separator := rehearsalSeparators[s.rehearsed/len(rehearsals)]
	s.rehearsed++
	data, _ := newBlob("", func(w io.Writer) error { return writeRehearsalData(w, separator) }) // Memory takes every write.
	session, files := engine.NewSession(engine.Options{Helpers: s.pool}), []input.File{blobFile("rehearsal", data)}
	if result, err := session.Run(ctx, j, files); err == nil {
		_, _ = result.View(0).Tables(ctx, report.OutputStage, []report.Window{{Limit: 50}})
	}
}

func writeRehearsalData(w io.Writer, separator byte) error {
	text := make([]byte, 0, rehearsalBytes+64)
	for n := uint32(1); len(text) < rehearsalBytes; n = n*1664525 + 1013904223 {
		text = append(strconv.AppendUint(append(text, 'k'), uint64(n>>18), 10), separator)
		text = append(strconv.AppendUint(append(text, 's'), uint64(n>>30), 10), separator)
		text = append(strconv.AppendUint(text, uint64(n>>10), 10), '\n')
	}
	_, err := w.Write(text)
	return err
}
