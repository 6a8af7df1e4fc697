package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"shuffleboard/cmd/internal/collector"
	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// Go cannot recover from running out of memory: the runtime prints a stack trace, or the system kills the process. So
// the command works out how much it may have, and refuses a job that needs more. The engine refuses map output that
// will not fit as soon as it sees that, and watchMemory stops whatever else grows too large.

// memoryLimit returns the bytes that the command may use. It leaves a tenth of what there is to the system.
var memoryLimit = sync.OnceValue(func() int64 {
	const unknown = 1 << 50
	least := uint64(unknown)
	for _, limit := range append(systemLimits(), memlimit.FromSystem, memlimit.FromCgroup) {
		// A limit that the system does not have, or does not tell, is an error.
		if bytes, err := limit(); err == nil {
			least = min(least, bytes)
		}
	}
	return int64(least / 10 * 9)
})

// expectRecording prepares the heap for a program, which keeps the records of every stage.
func expectRecording(ctx context.Context, files []input.File) {
	const perInputByte, least, most = 16, 32 << 20, 4 << 30
	var bytes int64
	for _, file := range files {
		bytes += perInputByte * file.Size
	}
	if bytes >= least {
		collector.ExpectHeap(ctx, uint64(min(bytes, most, memoryLimit()/2)))
	}
}

func outOfMemory(limit int64) *message.Problem {
	return &message.Problem{Text: tooMuchMemory.With(limit >> 20), Hint: exportInstead.With()}
}

// watchMemory returns a context that ends, with outOfMemory as its cause, when the process holds more than limit bytes.
func watchMemory(ctx context.Context, limit int64) (context.Context, context.CancelFunc) {
	const interval = 10 * time.Millisecond
	// The collector works harder near the limit, so that garbage alone does not pass it.
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), limit/10*9))
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		for ctx.Err() == nil {
			time.Sleep(interval)
			if heldMemory() <= limit {
				continue
			}
			debug.FreeOSMemory()
			if heldMemory() > limit {
				cancel(outOfMemory(limit))
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// heldMemory returns the bytes that Go has taken from the system and not given back.
func heldMemory() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
