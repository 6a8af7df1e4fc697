package library

import (
	"bytes"
	"compress/bzip2"
	"io"
	"math/rand/v2"
	"testing"
)

func TestBzip2UnpacksToWhatWasPacked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		size, alphabet, longestRun := random.IntN(round*5+1), 1+random.IntN(256>>(round%8)), 1+random.IntN(300>>(round%9))
		if round == 199 {
			size = 160_000
		}
		var plain []byte
		for len(plain) < size {
			plain = append(plain, bytes.Repeat([]byte{byte(random.IntN(alphabet))}, 1+random.IntN(longestRun))...)
		}
		back, err := io.ReadAll(bzip2.NewReader(bytes.NewReader(packBzip2(plain))))
		if err != nil || !bytes.Equal(back, plain) {
			t.Fatalf("round %d: %d bytes came back as %d: %v", round, len(plain), len(back), err)
		}
	}
}
