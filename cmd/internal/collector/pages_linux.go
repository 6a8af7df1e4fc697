package collector

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// fetchPages has an idle core ask Linux for the heap's next pages before they are first written. Otherwise the writer
// stops for every 4 KB of them, which takes a fifth of a large program's time. It ends with ctx, or after so many bytes.
//
// Huge pages would do the same, but are slower than small ones in a virtual machine that gives free memory back to its host.
func fetchPages(ctx context.Context, bytes uint64) {
	if runtime.NumCPU() == 1 {
		return
	}
	// Go does not tell where its heap will grow. But it does not touch a fresh slice, and fills the place of a dead one first.
	start := uintptr(unsafe.Pointer(unsafe.SliceData(make([]byte, bytes))))
	runtime.GC()
	go func() {
		const step, lead = 2 << 20, 64 << 20
		for done := uint64(0); done+step <= bytes && ctx.Err() == nil; {
			if done > used()+lead {
				time.Sleep(time.Millisecond)
				continue
			}
			// This leaves the memory's content as it is. Linux before 5.14 refuses it.
			if _, _, errno := unix.Syscall(unix.SYS_MADVISE, start+uintptr(done), step, unix.MADV_POPULATE_WRITE); errno != 0 {
				return
			}
			done += step
		}
	}()
}
