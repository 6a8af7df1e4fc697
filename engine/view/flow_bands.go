package view

import (
	"slices"

	"shuffleboard/engine/report"
)

// spansOf cuts a list of loads into at most limit runs of neighbours. A load that dwarfs the others gets a span of its
// own, since a group would hide just what the picture is looked at for.
func spansOf(loads []int64, limit int) []report.Span {
	var starts []int
	if len(loads) > limit {
		for _, index := range standouts(loads) {
			starts = append(starts, index, index+1)
		}
		limit -= len(starts)
	}
	size := max((len(loads)+limit-1)/limit, 1)
	for start := 0; start < len(loads); start += size {
		starts = append(starts, start)
	}
	starts = append(starts, len(loads))
	slices.Sort(starts)
	starts = slices.Compact(starts)
	spans := make([]report.Span, len(starts)-1)
	for i := range spans {
		members := loads[starts[i]:starts[i+1]]
		spans[i] = report.Span{First: starts[i], Last: starts[i+1] - 1, Busiest: starts[i] + slices.Index(members, slices.Max(members))}
	}
	return spans
}

// standouts returns the busiest few of those that have over three times the mean load, and over a fiftieth of all.
func standouts(loads []int64) (indexes []int) {
	bar, rest := max(3*report.Total(loads)/int64(len(loads)), report.Total(loads)/50), slices.Clone(loads)
	for len(indexes) < maxStandouts && slices.Max(rest) > bar {
		busiest := slices.Index(rest, slices.Max(rest))
		indexes, rest[busiest] = append(indexes, busiest), 0
	}
	return indexes
}

func taskSpans(summary *report.Summary) []report.Span {
	files := summary.Input.Files
	records, lines := make([]int64, len(files)), make([]int64, len(files))
	for i, file := range files {
		records[i], lines[i] = file.Records, file.Lines
	}
	spans := spansOf(records, maxTaskSpans)
	for i, span := range spans {
		spans[i].Name, spans[i].Lines = files[span.First].Name, report.Total(lines[span.First:span.Last+1])
	}
	return spans
}

func partSpans(summary *report.Summary, output stageTables) []report.Span {
	loads := &summary.Loads
	spans := spansOf(loads.MapOutputRecords, maxPartSpans)
	for i, span := range spans {
		spans[i].Name = report.PartName(span.First, summary.MapOnly)
		if span.First < output.count {
			spans[i].Name = output.describe(span.First).Name
		}
		spans[i].Lines = report.Total(loads.OutputRecords[span.First : span.Last+1])
		if !summary.MapOnly {
			spans[i].Groups = report.Total(loads.Groups[span.First : span.Last+1])
		}
	}
	return spans
}

// bandTally counts the records between a flow's spans.
type bandTally struct {
	flow *report.Flow
	// taskSpan and partSpan give the span of each map task and each partition.
	taskSpan, partSpan []int
	bands              [][]report.Band
}

func newBandTally(flow *report.Flow) *bandTally {
	t := &bandTally{flow: flow, taskSpan: spanOfEach(flow.Tasks), partSpan: spanOfEach(flow.Parts)}
	for range flow.Tasks {
		t.bands = append(t.bands, make([]report.Band, len(flow.Parts)))
	}
	return t
}

func spanOfEach(spans []report.Span) (indexes []int) {
	for index, span := range spans {
		indexes = append(indexes, slices.Repeat([]int{index}, span.Last+1-span.First)...)
	}
	return indexes
}

// add counts some records of the map's, of which record is the first.
func (t *bandTally) add(task, partition int, records, record int64) {
	band := &t.bands[t.taskSpan[task]][t.partSpan[partition]]
	if band.Records == 0 {
		band.Record = record
	}
	band.Records += records
}

// addCombined counts one record of the combiner's.
func (t *bandTally) addCombined(task, partition int) {
	t.bands[t.taskSpan[task]][t.partSpan[partition]].Sent++
}

// finish gives the flow its bands, and its spans their sums.
func (t *bandTally) finish() {
	for task, bands := range t.bands {
		for part, band := range bands {
			if band.Records == 0 {
				continue
			}
			band.Task, band.Part = task, part
			if !t.flow.Combine {
				band.Sent = band.Records
			}
			for _, span := range []*report.Span{&t.flow.Tasks[task], &t.flow.Parts[part]} {
				span.Records, span.Sent = span.Records+band.Records, span.Sent+band.Sent
			}
			t.flow.Bands = append(t.flow.Bands, band)
		}
	}
}
