package report

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestCountsAreWrittenAndReadAsPlainNumbers(t *testing.T) {
	for _, plain := range [][]int64{nil, {}, {0}, {7, -1, 1 << 62}} {
		want, _ := json.MarshalIndent(plain, "", " ")
		got, err := json.MarshalIndent(Counts(plain), "", " ")
		var read Counts
		if err != nil || string(got) != string(want) || json.Unmarshal(want, &read) != nil || !reflect.DeepEqual([]int64(read), plain) {
			t.Errorf("%v is written as %s (%v), and read as %v", plain, got, err, read)
		}
	}
}
