package view

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine/column"
)

func TestDigitsAreFoundWhereTheWrittenNumberHasThem(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	c := column.Column{Type: column.Long, Cells: []uint64{0, 7, 1007, math.MaxInt64, 1 << 63}}
	for range 300 {
		c.Cells = append(c.Cells, uint64(int64(r.Uint64())>>r.IntN(64)))
	}
	for row := range c.Cells {
		written := strconv.FormatInt(c.Int(row), 10)
		from := r.IntN(len(written))
		for _, term := range []string{written, written[from:], written[:from+1], "00", "0", strings.TrimPrefix(written, "-")} {
			scores := make([]uint8, len(c.Cells))
			score(scores, &c, term)
			value, err := strconv.ParseInt(term, 10, 64)
			for other, got := range scores {
				want := uint8(noMatch)
				if err == nil && value == c.Int(other) {
					want = wholeMatch
				} else if strings.Contains(strconv.FormatInt(c.Int(other), 10), term) {
					want = partMatch
				}
				if got != want {
					t.Fatalf("%s in %d scores %d, want %d", term, c.Int(other), got, want)
				}
			}
		}
	}
}
