package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	barWidth = 24
	// maxSkippedShown is how many skipped lines are listed. --json lists more.
	maxSkippedShown = 10
)

// listLines tells how many lines gave no record, if any, and names the first few.
func (t *terminal) listLines(heading message.Template, count int64, lines message.Problems) {
	if count == 0 {
		return
	}
	t.note(heading.With(count))
	shown := lines[:min(len(lines), maxSkippedShown)]
	for _, p := range shown {
		t.note(indent(skippedLine.With(recordPlace(p.Record), p.Text)))
	}
	if more := count - int64(len(shown)); more > 0 {
		t.note(indent(andMore.With(more)))
	}
}

// remarks tells what a run assumed, skipped and printed. A quiet run still tells what was skipped.
func (t *terminal) remarks(s report.Summary, quiet bool) {
	t.listLines(skippedLines, s.Input.Skipped, s.Input.SkippedLines)
	t.listLines(passedOver, s.Input.PassedOver, s.Input.PassedOverLines)
	if quiet {
		return
	}
	if s.Program != nil {
		t.programRemarks(s.Program)
	}
	if len(s.Input.Guessed) > 0 && len(s.Input.Files) > 0 {
		t.note(guessed.With(describeGuesses(s.Input.Settings, s.Input.Guessed)))
	}
	for _, note := range s.Notes {
		t.note(noteLabel.With(note))
	}
	if s.Printed != "" {
		t.note(printedHeading.With())
		for line := range strings.Lines(s.Printed) {
			t.note(indent(message.Verbatim(strings.TrimSuffix(line, "\n"))))
		}
		if s.PrintedCut {
			t.note(printedCut.With())
		}
	}
}

// describeGuesses writes the named settings as they would stand in a job file.
func describeGuesses(settings job.Input, names []string) string {
	var written struct{ Input map[string]json.RawMessage }
	_ = json.Unmarshal((&job.Job{Input: settings}).Compact(), &written) // It is Compact's own JSON.
	var parts []string
	for _, name := range names {
		if value, ok := written.Input[name]; ok {
			parts = append(parts, fmt.Sprintf("%q: %s", name, message.Clip([]byte(value))))
		}
	}
	return strings.Join(parts, ", ")
}

// loadAt returns one partition's figure. A run that failed, or has no reducers, lacks some kinds.
func loadAt(loads []int64, partition int) int64 {
	if partition < len(loads) {
		return loads[partition]
	}
	return 0
}

func (t *terminal) loadTable(s report.Summary) {
	loads, failed := s.Loads.MapOutputRecords, len(s.Problems) > 0
	if len(loads) == 0 || failed && slices.Max(loads) == 0 && len(s.Strays) == 0 {
		return
	}
	headings := []string{t.unit.Of(fileHeading).In(t.language), recordsHeading.In(t.language)}
	columns := [][]int64{loads}
	if !failed && !s.MapOnly {
		headings = append(headings, groupsHeading.In(t.language), outputHeading.In(t.language))
		columns = append(columns, s.Loads.Groups, s.Loads.OutputRecords)
	}
	if s.Loads.Scaled != nil {
		loads = s.Loads.Scaled
		headings, columns = append(headings, loadHeading.In(t.language)), append(columns, loads)
	}
	rows, bars, busiest := [][]string{headings}, []string{""}, slices.Max(loads)
	for partition, load := range loads {
		row := []string{report.PartName(partition, s.MapOnly)}
		for _, column := range columns {
			row = append(row, message.Count(loadAt(column, partition)))
		}
		rows, bars = append(rows, row), append(bars, bar(load, busiest))
	}
	for _, stray := range s.Strays {
		rows = append(rows, []string{strayName.In(t.language, stray.Partition), message.Count(stray.Records)})
		bars = append(bars, "")
	}
	if failed {
		t.print(headedHeading.With())
	}
	for i, line := range align(rows) {
		t.print(message.Verbatim(strings.TrimRight(line+"  "+bars[i], " ")))
	}
	if !failed {
		t.totals(s)
	}
}

func (t *terminal) totals(s report.Summary) {
	if loads := s.Loads.Load(); !s.MapOnly && len(loads) > 1 && slices.Max(loads) > 0 {
		t.print(skewLine.With(fmt.Sprintf("%.2f", report.Skew(loads))))
	}
	var rows [][]string
	for _, name := range report.CounterNames {
		if count, ok := s.Counters[name]; ok {
			rows = append(rows, []string{name, message.Count(count)})
		}
	}
	fmt.Fprintf(t.out, "\n%s\n", strings.Join(align(rows), "\n"))
}

// bar is empty only for a load of 0.
func bar(load, busiest int64) string {
	if load == 0 {
		return ""
	}
	return strings.Repeat("█", int(max(1, (load*barWidth+busiest/2)/busiest)))
}

// align lays rows out with the first column on the left and the others on the right.
func align(rows [][]string) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cells(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		lines[r] = row[0] + strings.Repeat(" ", widths[0]-cells(row[0]))
		for i := 1; i < len(row); i++ {
			lines[r] += strings.Repeat(" ", 2+widths[i]-cells(row[i])) + row[i]
		}
	}
	return lines
}

func (t *terminal) findings(findings []report.Finding) {
	for _, finding := range findings {
		label := noteLabel
		if finding.Severity != report.Info {
			label = warningLabel
		}
		t.print(message.Text{})
		t.print(label.With(finding.Title))
		t.print(indent(finding.Detail))
		for _, line := range slices.Concat(t.jobFile.places(&message.Problem{Source: finding.Source, Record: finding.Record}, nil), differing(finding.Difference)) {
			t.print(indent(line))
		}
		for _, fix := range finding.Fixes {
			for _, line := range append([]message.Text{describeFix(fix)}, t.jobFile.changedLines(fix)...) {
				t.print(indent(line))
			}
		}
		if finding.Balance {
			t.print(indent(tryBalance.With()))
		}
	}
}

// differing shows the lines that only one of two runs wrote.
func differing(difference *report.Difference) (lines []message.Text) {
	if difference == nil {
		return nil
	}
	for _, line := range difference.Ours {
		lines = append(lines, onlyThisRun.With(line))
	}
	for _, line := range difference.Theirs {
		lines = append(lines, onlyThatRun.With(line))
	}
	return lines
}
