//go:build !linux

package collector

// ExpectHeap only has something to do on Linux.
func ExpectHeap(int64) {}
