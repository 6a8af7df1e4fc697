package collector

import (
	"runtime"
	"syscall"
)

// ExpectHeap says that the heap is about to grow to some size. Linux hands out fresh memory 4 KB at a time, which takes a
// quarter of a large job's time, unless it is asked for huge pages. So this lays out that much of the heap without touching
// it, asks for those, and frees it for the allocations to come.
func ExpectHeap(bytes int64) {
	_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // A system without huge pages refuses, and is only slower.
	slackBytes.Store(uint64(bytes / 5))
	runtime.GC()
}
