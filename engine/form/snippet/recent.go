package snippet

import (
	"fmt"
	"sync"

	"shuffleboard/engine/message"
)

// recent holds code that compiled lately. An edit changes at most one piece of a job's code, and checking all the others
// again would take most of a rerun.
type recent[T any] struct {
	mutex    sync.Mutex
	compiled map[string]*T
}

// maxRecent is how many pieces of code are kept before all are forgotten.
const maxRecent = 64

// get returns what compile gave for the same arguments, or else calls it. Problems are not kept.
func (r *recent[T]) get(compile func() (*T, message.Problems), arguments ...any) (*T, message.Problems) {
	key := fmt.Sprintf("%#v", arguments)
	r.mutex.Lock()
	known := r.compiled[key]
	r.mutex.Unlock()
	if known != nil {
		return known, nil
	}
	code, problems := compile()
	if problems != nil {
		return nil, problems
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.compiled == nil || len(r.compiled) == maxRecent {
		r.compiled = map[string]*T{}
	}
	r.compiled[key] = code
	return code, nil
}
