//go:build !js

package main

import (
	"cmp"
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

//go:embed jobs
var jobs embed.FS

// workload is a job, its input, and the same work for DuckDB.
type workload struct {
	name string
	// job names a file in jobs/. It is name if empty.
	job string
	// main names a program in programs/, which takes the place of the job.
	main  string
	lines int
	text  generator
	// files is how many files the lines are dealt into, if more than one.
	files int
	// pasted is set if the input arrives as text, and not as a file.
	pasted bool
	query  query
}

// query is what peer.js needs to write a workload's SQL.
type query struct {
	// Read holds read_csv's options, and Rows selects the result's rows from the table "input".
	Read, Rows string
	// Partition assigns a row to one of {n} partitions. A mapping sends its first rule's rows to {first}.
	Partition string
	Reducers  int
	// Order is the sort within a partition, and Line a row as it stands in a part file.
	Order, Line string
}

func (w workload) jobText() ([]byte, error) {
	return jobs.ReadFile("jobs/" + cmp.Or(w.job, w.name) + ".json")
}

func (w workload) parsedJob() (*job.Job, error) {
	if w.main != "" {
		return w.program()
	}
	text, err := w.jobText()
	if err != nil {
		return nil, err
	}
	return job.Parse(text)
}

func (w workload) generate(seed uint64, scale float64) []input.File {
	lines, count := max(1, int(float64(w.lines)*scale)), max(1, w.files)
	line := w.text(rand.New(rand.NewPCG(seed, 0)), lines)
	files := make([]input.File, count)
	for f := range files {
		var data []byte
		for i := f * lines / count; i < (f+1)*lines/count; i++ {
			data = append(line(data, i), '\n')
		}
		files[f] = input.FromBytes(fmt.Sprintf("%s-%04d.txt", w.name, f), data)
	}
	return files
}

func sizeOf(files []input.File) (bytes float64) {
	for _, f := range files {
		bytes += float64(f.Size)
	}
	return bytes
}

// unquoted gives read_csv's options for a separator and columns such as "k VARCHAR".
func unquoted(separator string, columns ...string) string {
	var list []string
	for _, column := range columns {
		name, kind, _ := strings.Cut(column, " ")
		list = append(list, fmt.Sprintf("'%s':'%s'", name, kind))
	}
	return fmt.Sprintf("delim='%s', header=false, quote='', escape='', auto_detect=false, columns={%s}", separator, strings.Join(list, ","))
}

// byKey is a query whose rows, k and n, are partitioned by a hash of k and sorted by it.
func byKey(read, rows string) query {
	return query{Read: read, Rows: rows, Partition: "hash(k) % {n}", Reducers: 8, Order: "k", Line: "concat_ws(chr(9), k, n)"}
}

func (q query) with(change func(*query)) query {
	change(&q)
	return q
}

const sumByKey = "SELECT k, sum(n)::BIGINT n FROM input GROUP BY k"

var (
	census = workload{name: "census", lines: 2_000_000, text: censusLines, query: byKey(
		unquoted(" ", "name VARCHAR", "gender VARCHAR", "province VARCHAR"),
		"SELECT province || ':' || gender AS k, count(*) n FROM input GROUP BY province, gender",
	).with(func(q *query) { q.Reducers = 17 })}

	traffic = workload{name: "traffic", lines: 1_000_000, text: trafficLines, query: query{
		Read:      unquoted(" ", "number VARCHAR", "up BIGINT", "down BIGINT"),
		Rows:      "SELECT number, up, down, up + down AS total FROM input",
		Partition: "CASE left(number, 3) WHEN '135' THEN {first} WHEN '136' THEN 1 WHEN '137' THEN 2 WHEN '138' THEN 3 ELSE 4 END",
		Reducers:  5, Order: "total DESC", Line: "concat_ws(' ', number, up, down, total)",
	}}

	words = workload{name: "words", lines: 500_000, text: wordLines, query: byKey(
		unquoted("|", "line VARCHAR"),
		"SELECT k, count(*) n FROM (SELECT unnest(string_split(line, ' ')) k FROM input) GROUP BY k",
	)}

	orders = workload{name: "orders", lines: 1_000_000, text: orderLines, query: byKey(
		unquoted(",", "id BIGINT", "k VARCHAR", "province VARCHAR", "n BIGINT"), sumByKey,
	)}

	// tuned holds the workloads that the engine's speed is judged by.
	tuned = []workload{census, traffic, words, orders}
)

var (
	readPairs = unquoted(",", "k VARCHAR", "n BIGINT")
	summed    = byKey(readPairs, sumByKey)
	passed    = byKey(readPairs, "SELECT k, n FROM input")
)

// wide holds jobs of other shapes, to show what tuning missed.
var wide = []workload{
	{name: "quoted", lines: 600_000, text: quotedLines, query: byKey(
		strings.Replace(unquoted(",", "id BIGINT", "k VARCHAR", "note VARCHAR", "n BIGINT"), "quote='', escape=''", `quote='"', escape='"'`, 1),
		sumByKey)},
	{name: "chinese", job: "sum", lines: 2_000_000, text: pairs(50_000, chineseName), query: summed},
	{name: "long-keys", job: "sum", lines: 200_000, text: pairs(50_000, longKey), query: summed},
	{name: "columns", lines: 150_000, text: wideLines, query: byKey(
		unquoted(",", wideColumns()...), "SELECT c48 k, sum(c49)::BIGINT n FROM input GROUP BY k")},
	{name: "distinct", job: "sum", lines: 1_000_000, text: distinctPairs, query: summed},
	{name: "equal", job: "pass", lines: 2_000_000, text: pairs(1, shortKey), query: passed},
	{name: "sorted", job: "pass", lines: 1_000_000, text: sortedPairs, query: passed},
	{name: "doubles", lines: 2_000_000, text: doubleLines, query: byKey(
		unquoted(",", "k VARCHAR", "x DOUBLE"), "SELECT k, sum(x) n, min(x) low, max(x) high FROM input GROUP BY k",
	).with(func(q *query) { q.Line = "concat_ws(chr(9), k, n, low, high)" })},
	{name: "regex", lines: 1_000_000, text: requestLines, query: byKey(
		unquoted(" ", "method VARCHAR", "path VARCHAR"),
		"SELECT split_part(path, '/', 2) || ':' || regexp_replace(path, '[0-9]+', 'N', 'g') k, count(*) n "+
			"FROM input WHERE regexp_full_match(path, '.*/items/[0-9]+') GROUP BY k")},
	{name: "by-value", lines: 1_000_000, text: pairs(100_000, shortKey), query: passed.with(func(q *query) {
		q.Partition = "CASE WHEN n < 1000 THEN 0 ELSE 1 + n % ({n} - 1) END"
	})},
	{name: "hashed", job: "sum", lines: 2_000_000, text: pairs(100_000, shortKey), query: summed},
	{name: "pasted-class", job: "pasted", lines: 2_000_000, text: pairs(100_000, shortKey), query: summed},
	{name: "secondary", lines: 1_000_000, text: pairs(20_000, shortKey), query: byKey(
		readPairs, "SELECT k, n FROM input QUALIFY row_number() OVER (PARTITION BY k ORDER BY n DESC) <= 3",
	).with(func(q *query) { q.Order = "k, n DESC" })},
	{name: "total-order", lines: 1_000_000, text: distinctPairs, query: passed.with(func(q *query) {
		q.Partition = "least(ascii(k) - 48, 9) * {n} // 10"
	})},
	{name: "many-reducers", lines: 2_000_000, text: pairs(100_000, shortKey), query: summed.with(func(q *query) { q.Reducers = 10_000 })},
	{name: "many-files", job: "census", lines: census.lines, files: 1_000, text: censusLines, query: census.query},
	{name: "paste", job: "traffic", lines: 750_000, pasted: true, text: trafficLines, query: traffic.query},
	zipped,
}

// questioned holds the further workloads whose questions are timed. counts has a million distinct keys with their counts, of
// which a few are hot.
var questioned = []workload{
	{name: "counts", lines: 1_000_000, text: countLines}, {name: "json", lines: 400_000, text: jsonLines}, orders.asProgram("Join"),
}

// everyWorkload lists each workload once.
func everyWorkload() (all []workload) {
	for _, w := range slices.Concat(tuned, wide, programs, questioned) {
		if !slices.ContainsFunc(all, func(listed workload) bool { return listed.name == w.name }) {
			all = append(all, w)
		}
	}
	return all
}

// zipped times the download of all part files, which DuckDB has no counterpart of.
var zipped = workload{name: "zip", job: "traffic", lines: traffic.lines, text: trafficLines}
