package library

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"math/bits"
	"slices"
)

// Go's library only reads bzip2, and github.com/dsnet/compress would add about 35 KB to the download. This writer gives valid
// files, but packs less tightly than bzip2 itself, because it uses one fixed code in place of Huffman codes.

// bitWriter appends bits, the highest first.
type bitWriter struct {
	bytes []byte
	count int
}

func (w *bitWriter) put(width, value int) {
	for i := width - 1; i >= 0; i-- {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[w.count/8] |= byte(value>>i&1) << (7 - w.count%8)
		w.count++
	}
}

func packBzip2(plain []byte) []byte {
	// Shortening runs can add a quarter, and a file of level 1 has blocks of up to 100,000 bytes.
	const blockBytes, blockMark, endMark = 75_000, 0x314159265359, 0x177245385090
	w := &bitWriter{bytes: []byte("BZh1"), count: 32}
	var total uint32
	for block := range slices.Chunk(plain, blockBytes) {
		sum := bzip2Checksum(block)
		total = bits.RotateLeft32(total, 1) ^ sum
		w.put(48, blockMark)
		w.put(32, int(sum))
		last, first := sortRotations(shortenRuns(block))
		w.put(25, first) // The highest bit would mark a randomised block.
		w.putBlock(last)
	}
	w.put(48, endMark)
	w.put(32, int(total))
	return w.bytes
}

// bzip2Checksum is CRC-32 with its bits in the other order.
func bzip2Checksum(block []byte) uint32 {
	mirrored := make([]byte, len(block))
	for i, b := range block {
		mirrored[i] = bits.Reverse8(b)
	}
	return bits.Reverse32(crc32.ChecksumIEEE(mirrored))
}

// shortenRuns follows each four equal bytes with the number of further ones, which it drops.
func shortenRuns(block []byte) (short []byte) {
	for len(block) > 0 {
		run := 1
		for run < min(len(block), 255) && block[run] == block[0] {
			run++
		}
		short = append(short, block[:min(run, 4)]...)
		if run >= 4 {
			short = append(short, byte(run-4))
		}
		block = block[run:]
	}
	return short
}

// sortRotations returns the last bytes of a block's rotations in their sorted order, and the block's own place among them.
// Each round sorts by twice as many bytes as the one before.
func sortRotations(block []byte) (last []byte, first int) {
	n := len(block)
	starts, ranks, keys := make([]int, n), make([]int, n), make([]int, n)
	for i, b := range block {
		starts[i], ranks[i] = i, int(b)
	}
	for width := 1; width < n && (width == 1 || ranks[starts[n-1]] < n-1); width *= 2 {
		for i := range keys {
			keys[i] = ranks[i]<<20 | ranks[(i+width)%n]
		}
		slices.SortFunc(starts, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
		rank := 0
		for i, start := range starts {
			if i > 0 && keys[start] != keys[starts[i-1]] {
				rank++
			}
			ranks[start] = rank
		}
	}
	for _, start := range starts {
		last = append(last, block[(start+n-1)%n])
	}
	return last, slices.Index(starts, 0)
}

// putBlock writes which bytes occur, the code, and each byte's place in a list of the most recent ones.
func (w *bitWriter) putBlock(block []byte) {
	var recent []byte
	w.put(16, 0xFFFF)
	for b := range 256 {
		if bytes.IndexByte(block, byte(b)) < 0 {
			w.put(1, 0)
			continue
		}
		w.put(1, 1)
		recent = append(recent, byte(b))
	}
	// Symbols 0 and 1 are the digits of a number of repeats, and the last one ends the block.
	var symbols []int
	repeats := 0
	add := func(symbol int) {
		for ; repeats > 0; repeats = (repeats - 1) / 2 {
			symbols = append(symbols, (repeats-1)%2)
		}
		symbols = append(symbols, symbol)
	}
	for _, b := range block {
		place := bytes.IndexByte(recent, b)
		if place == 0 {
			repeats++
			continue
		}
		add(place + 1)
		copy(recent[1:], recent[:place])
		recent[0] = b
	}
	add(len(recent) + 1)
	w.putSymbols(symbols, len(recent)+2)
}

// putSymbols uses a code in which the first few symbols are one bit shorter than the rest.
func (w *bitWriter) putSymbols(symbols []int, alphabet int) {
	const codes, symbolsInGroup = 2, 50
	width := bits.Len(uint(alphabet))
	short := 1<<width - alphabet
	groups := (len(symbols) + symbolsInGroup - 1) / symbolsInGroup
	w.put(3, codes)
	w.put(15, groups)
	w.put(groups, 0) // Every group takes the first code.
	for range codes {
		w.put(5, width-1)
		for symbol := range alphabet {
			if symbol == short {
				w.put(2, 0b10)
			}
			w.put(1, 0)
		}
	}
	for _, symbol := range symbols {
		if symbol < short {
			w.put(width-1, symbol)
		} else {
			w.put(width, symbol+short)
		}
	}
}
