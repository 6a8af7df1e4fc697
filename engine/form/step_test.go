package form

import (
	"runtime"
	"strings"
	"testing"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

// Each word of a long line is emitted with values that are computed from the whole line.
func TestAValueOfTheLineIsComputedOnceForAllItsWords(t *testing.T) {
	allocated := func(words int) uint64 {
		program, problems := compileMap(nil, job.Map{
			Each:  &job.Each{Name: "word", In: `line.split(" ")`},
			Where: `new StringBuilder(line).reverse().length() > word.length()`,
			Key:   []job.Field{{Name: "word", Type: column.String}},
			Value: []job.Field{
				{Name: "size", Type: column.Int, Expr: `line.toCharArray().length`},
				{Name: "tagged", Type: column.String, Expr: `line.split(" ")[0] + ":" + word + line.toCharArray().length`},
			},
		})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		lines := []string{"a b", strings.Repeat("xy ", words), "c ", strings.Repeat("z ", words), "d e f"}
		batch := &input.Batch{Rows: len(lines), Columns: []column.Column{{Type: column.String}, {Type: column.String}}}
		for _, line := range lines {
			batch.Columns[0].AppendBytes([]byte(line))
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		emitted := 0
		err := program.NewRunner().Run(batch, func(records []column.Column, origins []int32) error {
			for row, origin := range origins {
				if got, want := records[1].Int(row), len(lines[origin]); got != int64(want) {
					t.Fatalf("a word of line %d has the size %d, want %d", origin, got, want)
				}
			}
			emitted += len(origins)
			return nil
		})
		runtime.ReadMemStats(&after)
		if want := 2*words + 6; err != nil || emitted != want {
			t.Fatalf("the map emitted %d records, want %d; error: %v", emitted, want, err)
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(1000), allocated(10_000); large > 20*small {
		t.Errorf("ten times the words take %d bytes, against %d", large, small)
	}
}

func TestPartsOfTheLineChangeNoResult(t *testing.T) {
	lines := []string{"7 up", "ab c", "😀 x"}
	for source, want := range map[string]string{
		`line.length() + word.length() + word + line.indexOf(' ') / 2.0`:               "570.5 6up0.5 6ab1.0 5c1.0 6😀1.0 5x1.0",
		`line.charAt(0) + word.length() + ""`:                                          "56 57 99 98 55359 55358",
		`word.equals("up") ? word + Integer.parseInt(line.split(" ")[0]) : "-"`:        "- up7 - - - -",
		`line.contains("b") && word.length() > 1 ? word : (line.isEmpty() ? "" : "-")`: "- - ab - - -",
		`line.substring(0, 1) + word.substring(9 % 1, 0) + line.substring(1, 2)`:       "7  7  ab ab 😀 😀",
		`word + (line.startsWith("7") ? null : line.substring(3))`:                     "7null upnull abc cc 😀x xx",
		`word + Integer.parseInt(line.split(" ")[0])`:                                  `77 up7 java.lang.NumberFormatException: For input string: "ab"`,
	} {
		program, problems := compileMap(nil, job.Map{
			Each: &job.Each{Name: "word", In: `line.split(" ")`}, Key: []job.Field{{Name: "k", Type: column.String, Expr: source}},
		})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		batch := &input.Batch{Rows: len(lines), Columns: []column.Column{{Type: column.String}, {Type: column.String}}}
		for _, line := range lines {
			batch.Columns[0].AppendString(line)
		}
		var got []string
		err := program.NewRunner().Run(batch, func(records []column.Column, origins []int32) error {
			for row := range origins {
				got = append(got, string(records[0].Bytes(row)))
			}
			return nil
		})
		if err != nil {
			got = append(got, err.Error())
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gives %q", source, got)
		}
	}
}
