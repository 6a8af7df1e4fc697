package store

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/engine/message"
)

// Answer is the worker's answer to one request.
type Answer[Reply any] struct {
	Value Reply
	Blobs []app.Value
	// Problems says why there is no Value. Cancelled says that a later run, or a restart, overtook the request.
	Problems  message.Problems
	Cancelled bool
}

// OK reports whether the answer has a Value.
func (a Answer[Reply]) OK() bool { return !a.Cancelled && len(a.Problems) == 0 }

// Ask sends a request to the worker, and later calls done exactly once. Components that done Updates are drawn at
// once.
func Ask[Request, Reply any](s *Store, call protocol.Call[Request, Reply], request Request, done func(Answer[Reply])) {
	AskWith(s, call, request, nil, done)
}

// AskWith is Ask for the calls that take data. The request must Describe the same files. It returns the request's id.
func AskWith[Request, Reply any](s *Store, call protocol.Call[Request, Reply], request Request, files []File, done func(Answer[Reply])) int {
	return s.worker.send(call.Op, request, files, func(r reply) {
		answer := Answer[Reply]{Blobs: r.blobs, Problems: r.problems, Cancelled: r.cancelled}
		if r.json != "" {
			answer.Problems = message.ProblemsOf(json.Unmarshal([]byte(r.json), &answer.Value))
		}
		done(answer)
		s.Draw()
	})
}
