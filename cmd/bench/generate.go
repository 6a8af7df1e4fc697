//go:build !js

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// generator prepares to write a number of lines. Its result appends one of them, without a line break.
type generator func(r *rand.Rand, lines int) appendLine

type appendLine func(text []byte, line int) []byte

var provinces = strings.Fields("anhui beijing chongqing fujian gansu guangdong guizhou hainan hebei henan " +
	"hubei hunan jiangsu shandong shanghai sichuan zhejiang")

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func word(r *rand.Rand, shortest, longest int) string {
	letters := make([]byte, shortest+r.IntN(longest-shortest+1))
	for i := range letters {
		letters[i] = 'a' + byte(r.IntN(26))
	}
	return string(letters)
}

func vocabulary(size int, draw func() string) []string {
	list := make([]string, size)
	for i := range list {
		list[i] = draw()
	}
	return list
}

// zipf returns a function that picks the choice of rank k with a weight of 1/k.
func zipf(r *rand.Rand, choices []string) func() string {
	cumulative, total := make([]float64, len(choices)), 0.0
	for i := range cumulative {
		total += 1 / float64(i+1)
		cumulative[i] = total
	}
	return func() string {
		i, _ := slices.BinarySearch(cumulative, r.Float64()*total)
		return choices[i]
	}
}

func censusLines(r *rand.Rand, _ int) appendLine {
	names := vocabulary(5_000, func() string { return strings.ToUpper(word(r, 1, 1)) + word(r, 2, 8) })
	province := zipf(r, provinces)
	return func(text []byte, _ int) []byte {
		return fmt.Appendf(text, "%s %s %s", pick(r, names...), pick(r, "girl", "boy"), province())
	}
}

func trafficLines(r *rand.Rand, _ int) appendLine {
	return func(text []byte, _ int) []byte {
		prefix := pick(r, "135", "136", "137", "138", "139", "150", "159", "182")
		return fmt.Appendf(text, "%s%08d %d %d", prefix, r.IntN(1e8), r.IntN(1e6), r.IntN(1e7))
	}
}

func wordLines(r *rand.Rand, _ int) appendLine {
	next := zipf(r, vocabulary(100_000, func() string { return word(r, 2, 10) }))
	return func(text []byte, _ int) []byte { return append(text, strings.Join(vocabulary(10, next), " ")...) }
}

func orderLines(r *rand.Rand, lines int) appendLine {
	return func(text []byte, line int) []byte {
		return fmt.Appendf(text, "%d,user%07d,%s,%d", line, r.IntN(max(1, lines/4)), pick(r, provinces...), r.IntN(100_000))
	}
}

// jsonLines writes orders as nested objects.
func jsonLines(r *rand.Rand, lines int) appendLine {
	return func(text []byte, line int) []byte {
		return fmt.Appendf(text, `{"id":%d,"user":{"name":"user%07d","province":%q},"amount":%d}`,
			line, r.IntN(max(1, lines/4)), pick(r, provinces...), r.IntN(100_000))
	}
}

// pairs writes lines of a key, one of so many, and a number.
func pairs(keys int, key func(*rand.Rand) string) generator {
	return func(r *rand.Rand, _ int) appendLine {
		choices := vocabulary(keys, func() string { return key(r) })
		return func(text []byte, _ int) []byte {
			return fmt.Appendf(text, "%s,%d", pick(r, choices...), r.IntN(100_000))
		}
	}
}

func shortKey(r *rand.Rand) string { return word(r, 6, 10) }

func longKey(r *rand.Rand) string { return strings.Repeat("/warehouse", 19) + word(r, 10, 10) }

func chineseName(r *rand.Rand) string {
	name := make([]rune, 2+r.IntN(3))
	for i := range name {
		name[i] = '一' + r.Int32N(3_000)
	}
	return string(name)
}

func distinctPairs(r *rand.Rand, _ int) appendLine {
	return func(text []byte, line int) []byte {
		return fmt.Appendf(text, "%08d-%x,%d", r.IntN(1e8), line, r.IntN(100_000))
	}
}

func sortedPairs(r *rand.Rand, _ int) appendLine {
	return func(text []byte, line int) []byte { return fmt.Appendf(text, "id%010d,%d", line, r.IntN(100_000)) }
}

func quotedLines(r *rand.Rand, _ int) appendLine {
	names := vocabulary(50_000, func() string { return word(r, 4, 9) + ", " + word(r, 3, 7) })
	return func(text []byte, line int) []byte {
		note := pick(r, `"paid"`, `"said ""thanks"""`, `"late, then paid"`)
		return fmt.Appendf(text, `%d,"%s",%s,%d`, line, pick(r, names...), note, r.IntN(100_000))
	}
}

// doubleLines writes eighths, whose sums are exact in any order, so that DuckDB's agree with ours.
func doubleLines(r *rand.Rand, _ int) appendLine {
	sensors := vocabulary(10_000, func() string { return shortKey(r) })
	return func(text []byte, _ int) []byte {
		return fmt.Appendf(text, "%s,%.3f", pick(r, sensors...), float64(r.IntN(16_000)-8_000)/8)
	}
}

func requestLines(r *rand.Rand, _ int) appendLine {
	shops := vocabulary(500, func() string { return word(r, 4, 9) })
	return func(text []byte, _ int) []byte {
		return fmt.Appendf(text, "%s /%s/v%d/%s/%d",
			pick(r, "GET", "POST"), pick(r, shops...), r.IntN(3), pick(r, "items", "items", "carts"), r.IntN(1e6))
	}
}

// wideColumns describes wideLines: text and numbers by turns.
func wideColumns() []string {
	var columns []string
	for i := 0; i < 50; i += 2 {
		columns = append(columns, fmt.Sprintf("c%d VARCHAR", i), fmt.Sprintf("c%d BIGINT", i+1))
	}
	return columns
}

func wideLines(r *rand.Rand, _ int) appendLine {
	tags := vocabulary(1_000, func() string { return word(r, 3, 6) })
	return func(text []byte, _ int) []byte {
		for range 25 {
			text = fmt.Appendf(text, "%s,%d,", pick(r, tags...), r.IntN(10_000))
		}
		return text[:len(text)-1]
	}
}

// countLines gives every line a key of its own, with a count. The first three keys have a third of all the records.
func countLines(r *rand.Rand, lines int) appendLine {
	return func(out []byte, i int) []byte {
		count := 1 + r.IntN(99)
		if i < 3 {
			count = lines * 25 / (i + 2)
		}
		return fmt.Appendf(out, "c-%08x,%d", uint32(i)*2654435761, count)
	}
}
