// Package collector suits Go's garbage collector to the engine. By default a small heap is collected every few
// megabytes, and a large one may grow to twice what is live, which WebAssembly never gives back.
package collector

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// slackBytes is how much the heap may always grow between collections.
var slackBytes atomic.Uint64

// Tune sets the collector's pace now, and again after each collection. A collection takes time only for memory that holds
// pointers, which columns do not. So the heap may grow by half of that, or by a tenth of all that is live, or by the slack.
func Tune() {
	const leastLive, leastSlack = 4 << 20, 48 << 20 // The runtime counts a smaller heap as leastLive.
	live := max(read("/gc/heap/live:bytes"), leastLive)
	debug.SetGCPercent(int(100 * max(read("/gc/scan/heap:bytes")/2, live/10, slackBytes.Load(), leastSlack) / live))
	runtime.AddCleanup(new(*int), func(struct{}) { Tune() }, struct{}{})
}

// ExpectHeap says that the heap may soon grow to some size, by the work of one core, and that speed matters more than memory.
func ExpectHeap(ctx context.Context, bytes uint64) {
	slackBytes.Store(bytes / 5)
	fetchPages(ctx, bytes)
}

// worthBytes is the least garbage that is worth a collection out of turn, which lets the next stage reuse its memory.
const worthBytes = 12 << 20

// AfterDropping collects now if what has just been let go of may be large.
func AfterDropping() {
	if used() > worthBytes {
		runtime.GC()
	}
}

// AfterWork collects now if much has been allocated since the last collection.
func AfterWork() {
	if used() > read("/gc/heap/live:bytes")+worthBytes {
		runtime.GC()
	}
}

// used returns the bytes in use now, with those that have died since the last collection.
func used() uint64 { return read("/memory/classes/heap/objects:bytes") }

func read(metric string) uint64 {
	samples := []metrics.Sample{{Name: metric}}
	metrics.Read(samples)
	return samples[0].Value.Uint64()
}
