//go:build !wasm

package column

import "encoding/binary"

// Word reads eight little-endian bytes, which must lie within data's capacity.
func Word(data []byte, at int) uint64 { return binary.LittleEndian.Uint64(data[at : at+8]) }

// PutWord writes eight little-endian bytes, which must lie within data's capacity.
func PutWord(data []byte, at int, word uint64) { binary.LittleEndian.PutUint64(data[at:at+8], word) }

// Element returns the address of s[i], which must exist.
func Element[T any](s []T, i int) *T { return &s[i] }

// Copy copies s to the start of to, which must have room for it and must not overlap it.
func Copy(to []byte, s string) { copy(to[:len(s)], s) }
