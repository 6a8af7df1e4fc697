package column

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Dictionary numbers the distinct rows of some columns, from 0 in order of first appearance. Doubles are told apart
// by their bits.
type Dictionary struct {
	// Keys holds each distinct row once, at its number.
	Keys []Column

	// slots is an open-addressed table of numbers plus one; zero is free. They index prints, whose first matches no row.
	slots  []int32
	prints []fingerprint

	batch []fingerprint
	rows  []int32
	view  Column
}

// fingerprint is the whole of a short key: one number, or one string of up to 15 bytes with its length in the top
// byte. For any other key it is a hash with high set to hashed, and a match must be confirmed.
type fingerprint struct{ low, high uint64 }

const (
	hashed       = 1 << 63
	inlineBytes  = 15
	initialSlots = 256
	// slotsPerKey keeps the table sparse, as each collision costs a cache miss.
	slotsPerKey = 3
)

// seed keeps a stranger's data from being made to collide. No result depends on it.
var seed = rand.Uint64()

var lowMask, highMask = func() (low, high [inlineBytes + 1]uint64) {
	for n := range 8 {
		low[n], low[n+8], high[n+8] = LowBytes(n), ^uint64(0), LowBytes(n)
	}
	return low, high
}()

func mix(hash, word uint64) uint64 {
	hash = (hash ^ word) * 0x9E3779B97F4A7C15
	return hash ^ hash>>32
}

func (f fingerprint) hash(seed uint64) uint64 {
	return (mix(seed, f.low) ^ f.high) * 0xD6E8FEB86659FD93
}

// NewDictionary makes an empty Dictionary for columns of these types.
func NewDictionary(like []Column) *Dictionary {
	return &Dictionary{Keys: Like(like), slots: make([]int32, initialSlots), prints: []fingerprint{{high: hashed}}}
}

// Len returns the number of distinct rows so far.
func (d *Dictionary) Len() int { return len(d.prints) - 1 }

// Intern sets ids to the numbers of the first len(ids) rows of columns. It returns the rows that were new, valid until
// the next call.
func (d *Dictionary) Intern(columns []Column, ids []int32) (fresh []int32) {
	d.fingerprints(columns, len(ids))
	d.rows = slices.Grow(d.rows[:0], len(ids))
	d.reserve(len(d.prints)+len(ids), 2)
	d.guess(ids)
	fresh = d.search(columns, ids, d.wrongGuesses(ids))
	for i := range columns {
		d.view.Gather(&columns[i], fresh)
		d.Keys[i].Append(&d.view)
	}
	return fresh
}

// guess gives each row of the batch what is in its first slot. The shorter the loop that reads the slots, the more of its cache
// misses overlap, so the hashing has a loop of its own.
func (d *Dictionary) guess(ids []int32) {
	batch, shift, seed := d.batch, d.shift(), seed
	for i := range ids {
		ids[i] = int32(Element(batch, i).hash(seed) >> (shift & 63))
	}
	Pick(ids, d.slots, ids)
}

// wrongGuesses turns the guesses into numbers, and returns the rows whose numbers may be others. It has no branches, so that
// its cache misses overlap too.
func (d *Dictionary) wrongGuesses(ids []int32) []int32 {
	batch, prints, rows, count := d.batch, d.prints, d.rows[:len(ids)], 0
	for i, slot := range ids {
		want, have := Element(batch, i), Element(prints, int(slot))
		differ := want.low ^ have.low | (want.high ^ have.high) | want.high&hashed
		*Element(ids, i), *Element(rows, count) = slot-1, int32(i)
		count += int((differ | -differ) >> 63)
	}
	return rows[:count]
}

// search settles the numbers of some rows. It overwrites them with those that are new, which it returns.
func (d *Dictionary) search(columns []Column, ids, rows []int32) (fresh []int32) {
	batch, slots, prints, seed := d.batch, d.slots, d.prints[:cap(d.prints)], seed
	shift, mask := d.shift(), len(slots)-1
	known, added := int32(d.Len()), int32(0)
	for _, row := range rows {
		sought := *Element(batch, int(row))
		for at := int(sought.hash(seed) >> (shift & 63)); ; at = (at + 1) & mask {
			slot := Element(slots, at)
			id := *slot - 1
			if id < 0 {
				id = known + added
				*slot, *Element(prints, int(id)+1), *Element(rows, int(added)) = id+1, sought, row
				added++
			} else if *Element(prints, int(id)+1) != sought || sought.high == hashed && !d.holds(id, columns, row, rows) {
				continue
			}
			*Element(ids, int(row)) = id
			break
		}
	}
	d.prints = prints[:known+added+1]
	return rows[:added]
}

// holds reports whether a number is that of a row of columns, of which the fresh rows are not yet among the Keys.
func (d *Dictionary) holds(id int32, columns []Column, row int32, fresh []int32) bool {
	if known := d.Len(); int(id) >= known {
		return SameRow(columns, int(fresh[int(id)-known]), columns, int(row))
	}
	return SameRow(d.Keys, int(id), columns, int(row))
}

func (d *Dictionary) shift() uint { return uint(64 - bits.TrailingZeros(uint(len(d.slots)))) }

// Reserve makes room for so many keys in all, if they are as long as those so far. There must be some.
func (d *Dictionary) Reserve(keys int) {
	for i := range d.Keys {
		d.Keys[i].Reserve(keys, (len(d.Keys[i].Data)/d.Len()+1)*keys)
	}
	d.reserve(keys, 1)
}

// reserve makes room for so many prints. If that takes a new list, it is some times as long as needed.
func (d *Dictionary) reserve(need, times int) {
	if need > cap(d.prints) {
		d.prints = append(make([]fingerprint, 0, times*need), d.prints...)
	}
	if need*slotsPerKey <= len(d.slots) {
		return
	}
	d.slots = make([]int32, 1<<bits.Len(uint(need*slotsPerKey)))
	slots, shift, mask, seed := d.slots, d.shift(), len(d.slots)-1, seed
	for id, print := range d.prints[1:] {
		at := int(print.hash(seed) >> (shift & 63))
		for *Element(slots, at) != 0 {
			at = (at + 1) & mask
		}
		*Element(slots, at) = int32(id + 1)
	}
}

// fingerprints fills the batch.
func (d *Dictionary) fingerprints(columns []Column, rows int) {
	d.batch = slices.Grow(d.batch[:0], rows)[:rows]
	batch := d.batch
	switch {
	case len(columns) != 1:
		for i := range batch {
			batch[i] = fingerprint{seed, hashed}
		}
		for i := range columns {
			mixColumn(batch, &columns[i])
		}
	case columns[0].Type == String:
		data := columns[0].Data
		for i, span := range columns[0].Cells[:len(batch)] {
			if start, length := Start(span), Length(span); length <= inlineBytes {
				length &= inlineBytes
				batch[i] = fingerprint{
					Word(data, start) & lowMask[length],
					Word(data, start+8)&highMask[length] | uint64(length)<<56,
				}
			} else {
				batch[i] = fingerprint{mixString(seed, data, span), hashed}
			}
		}
	default:
		for i, cell := range columns[0].Cells[:len(batch)] {
			batch[i] = fingerprint{cell, 0}
		}
	}
}

func mixColumn(batch []fingerprint, c *Column) {
	cells, data := c.Cells[:len(batch)], c.Data
	if c.Type != String {
		for i, cell := range cells {
			batch[i].low = mix(batch[i].low, cell)
		}
		return
	}
	for i, span := range cells {
		batch[i].low = mixString(batch[i].low, data, span)
	}
}

func mixString(hash uint64, data []byte, span uint64) uint64 {
	at, left := Start(span), Length(span)
	for ; left >= 8; at, left = at+8, left-8 {
		hash = mix(hash, Word(data, at))
	}
	return mix(hash, Word(data, at)&LowBytes(left)|span<<56)
}

// SameRow reports whether row i of a equals row j of the first columns of b.
func SameRow(a []Column, i int, b []Column, j int) bool {
	for field := range a {
		x, y := a[field].Cells[i], b[field].Cells[j]
		if a[field].Type != String {
			if x != y {
				return false
			}
		} else if Length(x) != Length(y) ||
			CommonPrefix(a[field].Data, Start(x), b[field].Data, Start(y), Length(x)) < Length(x) {
			return false
		}
	}
	return true
}

// CommonPrefix returns how many bytes, up to limit, are the same in a from i and in b from j.
func CommonPrefix(a []byte, i int, b []byte, j, limit int) int {
	for n := 0; n < limit; n += 8 {
		if differ := Word(a, i+n) ^ Word(b, j+n); differ != 0 {
			return min(n+bits.TrailingZeros64(differ)>>3, limit)
		}
	}
	return limit
}
