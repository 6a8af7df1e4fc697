package column

import "unsafe"

// Bounds checks cost WebAssembly more than the access itself. The native build keeps them, so its tests catch a
// caller that overruns.

// Word reads eight little-endian bytes, which must lie within data's capacity.
func Word(data []byte, at int) uint64 {
	return *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(data)), at))
}

// PutWord writes eight little-endian bytes, which must lie within data's capacity.
func PutWord(data []byte, at int, word uint64) {
	*(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(data)), at)) = word
}

// Element returns the address of s[i], which must exist.
func Element[T any](s []T, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*unsafe.Sizeof(s[0])))
}

// Copy copies s to the start of to, which must have room for it and must not overlap it.
func Copy(to []byte, s string) { copyShort(unsafe.Pointer(unsafe.SliceData(to[:len(s)])), s) }

// copyShort copies a short string in a few loads and stores, of which the last overlaps the one before. WebAssembly's own
// instruction calls out to the browser, which takes longer.
func copyShort(to unsafe.Pointer, s string) {
	const short = 128
	switch from, n := unsafe.Pointer(unsafe.StringData(s)), len(s); {
	case n > short:
		copy(unsafe.Slice((*byte)(to), n), s)
	case n >= 8:
		for at := 0; at < n-8; at += 8 {
			move[uint64](to, from, at)
		}
		move[uint64](to, from, n-8)
	case n >= 4:
		move[uint32](to, from, 0)
		move[uint32](to, from, n-4)
	case n > 0:
		move[byte](to, from, 0)
		move[byte](to, from, n>>1)
		move[byte](to, from, n-1)
	}
}

func move[T byte | uint32 | uint64](to, from unsafe.Pointer, at int) {
	*(*T)(unsafe.Add(to, at)) = *(*T)(unsafe.Add(from, at))
}
