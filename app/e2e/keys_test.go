//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"shuffleboard/engine/job"
)

// Of 8 partitions, Spark gives hello 0, null 2 and paris 3.
func TestKeysLeadFromCountsToCode(t *testing.T) {
	var counts strings.Builder
	counts.WriteString("id,cnt\nhello,5000000\nparis,2000000\n,1000000\n")
	for i := range 200 {
		fmt.Fprintf(&counts, "c-%d,10000\n", i)
	}
	const settings = `{"reducers": 8, "map": {"key": [{"name": "id", "type": "String"}]}, "partition": {"kind": "sparkSQL"}, "scale": {"bytes": 200},
		"input": {"fields": [{"name": "id", "type": "String"}, {"name": "cnt", "type": "long"}]}}`
	b := open(t, visit{Suffix: jobLink(t, settings, [2]string{"counts.csv", counts.String()})})
	b.clickText(`[data-finding="looks-like-counts"] .fix`, "Each line stands for cnt records")
	b.waitText("#loads h2", "Load per partition")
	b.click(`[data-finding="hot-key"] [data-action="remedies"]`)
	b.waitFor(`[...document.querySelectorAll('#keys [data-mark="name"]')].map(e => e.textContent).join() === "hello,paris,(null)"`)
	b.waitFor(`[...document.querySelectorAll('#keys [data-mark="name"]')].every(name => [...document.querySelectorAll("#keys-chart rect")].every(bar => {
		const a = name.getBoundingClientRect(), b = bar.getBoundingClientRect();
		return a.right <= b.left || b.right <= a.left || a.bottom <= b.top + 1;
	}))`)
	b.waitText("#verdict", "Nothing but salting")
	b.waitText("#recipes pre", `.when(F.col("id") == "hello", `)
	b.waitText("#heaviest tbody tr", "954 MB")
	b.screenshot("keys")
	b.wantAccessible()

	b.clickText("#recipes .segments .button", "Spark SQL")
	b.click(`[data-remedy="nulls"]`)
	b.waitText("#recipes pre", "WHEN `id` IS NULL THEN 0")
	b.choose("#keys-measure", "records")
	b.wantTexts("#heaviest tbody tr:nth-child(3) td:not([hidden])", "(null)", "1,000,000", "10.0%", "2")
	b.clickText("#heaviest th .button", "records")
	b.wantTexts("#heaviest tbody tr:first-child td:nth-child(2)", "10,000")

	// Two billion bytes make 30 partitions of 64 MiB.
	b.click(`[data-remedy="count"]`)
	b.screenshot("keys-count")
	b.click("#remedy-apply")
	b.waitFor(`document.querySelectorAll('#keys rect[data-mark="now"]').length === 30`)
}

// Spark reads an empty cell as null.
func TestPastedJSONLinesShowTheirKeys(t *testing.T) {
	b := open(t, visit{})
	b.pasteOver("#data-text", "%s", strings.Repeat(`{"user": {"id": "<b>ann</b>"}, "n": 1}`+"\n", 9)+`{"user": null, "n": 2}`+"\n")
	b.waitText("#starter", "2 columns")
	b.startJob("skew user.id")
	b.wantTexts("#heaviest tbody td:nth-child(-n+2)", "<b>ann</b>", "9", "(null)", "1")
	b.screenshot("keys-json")
}

func TestAProgramShowsItsKeys(t *testing.T) {
	program := &job.Program{Overrides: []job.Override{{Job: 1, Reducers: new(3)}}}
	for _, name := range []string{"WordCount.java", "WordMapper.java", "SumReducer.java"} {
		text := fileText(t, "../lessons/programs/program-word-count/"+name)
		program.Files = append(program.Files, job.SourceFile{Name: name, Text: text})
	}
	settings := (&job.Job{Version: job.Version, Reducers: 1, Program: program}).Compact()
	b := open(t, visit{Suffix: jobLink(t, string(settings), [2]string{"words.txt", strings.Repeat("the ", 60) + "cat sat on a mat"})})
	b.click(`[data-view="keys"]`)
	b.wantTexts("#heaviest tbody tr:first-child td:nth-child(-n+2)", "the", "60")
	b.waitText("#recipes pre", `if ("the".equals(`)
	b.screenshot("keys-program")
}

func TestATableFromShowLeadsToItsHotKey(t *testing.T) {
	b := open(t, visit{})
	b.pasteOver("#data-text", "%s", "+-----+---+\n|   id|cnt|\n+-----+---+\n|hello|900|\n|paris| 60|\n|    a| 40|\n+-----+---+\n")
	b.waitText("#starter", "2 columns")
	b.startJob("skew id")
	b.clickText(`[data-finding="looks-like-counts"] .fix`, "Each line stands for cnt records")
	b.wantTexts("#heaviest tbody td:nth-child(-n+2)", "hello", "900", "paris", "60", "a", "40")
	b.choose("#partitioner", "flink")
	b.waitText("#keys-chart h2", "Load on each subtask")
	b.waitText("#verdict", "The busiest subtask")
	b.waitText(`[data-finding="hot-key"]`, "go to one subtask")
}
