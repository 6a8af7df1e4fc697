package view

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// maxItems is the most rows that any stage may have, for a flow to show each of them.
	maxItems = 250
	// Past maxTaskSpans map tasks, or maxPartSpans partitions, a flow groups neighbours.
	maxTaskSpans, maxPartSpans = 8, 12
	// maxStandouts is how many very busy tasks or partitions are kept out of those groups.
	maxStandouts = 2
)

// Flow returns the picture of a job that succeeded.
func (viewer Viewer) Flow(ctx context.Context) (report.Flow, error) {
	if !viewer.succeeded {
		return report.Flow{}, &message.Problem{Text: noFlow.With()}
	}
	summary := viewer.summary
	flow := report.Flow{MapOnly: summary.MapOnly, Combine: viewer.combine && !summary.MapOnly, Unit: viewer.unit}
	flow.Tasks, flow.Parts = taskSpans(summary), partSpans(summary, viewer.tablesOf(report.OutputStage))
	tally := newBandTally(&flow)
	if err := viewer.countBands(ctx, tally); err != nil {
		return flow, err
	}
	tally.finish()
	if !isSmall(&flow, summary) {
		flow.Steps = phaseSteps(&flow, summary)
		return flow, nil
	}
	flow.Items = map[report.Stage][]report.Item{}
	for _, stage := range flow.Stages() {
		items, err := itemsOf(viewer.tablesOf(stage), stage, flow.MapOnly)
		if err != nil {
			return flow, err
		}
		flow.Items[stage] = items
	}
	explained, err := viewer.link(&flow)
	if err != nil {
		return flow, err
	}
	completeSorted(&flow)
	flow.Steps = itemSteps(&flow, explained)
	return flow, ctx.Err()
}

func isSmall(flow *report.Flow, summary *report.Summary) bool {
	tasks, parts := totalOf(flow.Tasks), totalOf(flow.Parts)
	return len(flow.Tasks) == len(summary.Input.Files) && len(flow.Parts) == len(summary.Loads.MapOutputRecords) &&
		max(tasks.Lines, tasks.Records, tasks.Sent, parts.Lines) <= maxItems
}

func totalOf(spans []report.Span) (total report.Span) {
	for _, span := range spans {
		total.Lines, total.Records = total.Lines+span.Lines, total.Records+span.Records
		total.Sent, total.Groups = total.Sent+span.Sent, total.Groups+span.Groups
	}
	return total
}

// itemsOf puts each row of a stage's tables on one line.
func itemsOf(tables stageTables, stage report.Stage, mapOnly bool) ([]report.Item, error) {
	var items []report.Item
	for index := range tables.count {
		table := tables.describe(index)
		table.Index = index
		if table.Total == 0 {
			continue
		}
		if err := tables.fill(&table, int(table.Total)); err != nil {
			return nil, err
		}
		for _, row := range table.Rows {
			item, cells := report.Item{Table: index, Partition: index, Record: row.Record}, row.Cells
			switch {
			case stage == report.InputStage:
				item.Partition, item.Text = -1, cells[1]
			case stage == report.OutputStage:
				item.Text = joinFilled(cells, "  ")
			case stage == report.ShuffleStage:
				item.Text = callText(tables.headings, cells)
			case mapOnly:
				item.Text = joinFilled(cells, ", ")
			default:
				last := len(cells) - 1
				item.Partition, _ = strconv.Atoi(cells[last]) // Every record of a job that succeeded has a partition.
				item.Text = recordText(tables.headings, cells[:last])
			}
			items = append(items, item)
		}
	}
	return items, nil
}

// joinFilled leaves out the empty cells, which a NullWritable gives.
func joinFilled(cells []string, separator string) string {
	return strings.Join(slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }), separator)
}

// cutKey parts a row's cells into the key's, which come first, and the rest.
func cutKey(headings []report.Heading, cells []string) (key, rest []string) {
	count := 0
	for count < len(cells) && headings[count].Key {
		count++
	}
	return cells[:count], cells[count:]
}

func recordText(headings []report.Heading, cells []string) string {
	key, value := cutKey(headings, cells)
	if len(value) == 0 {
		return strings.Join(key, " ")
	}
	return tuple(key) + ", " + tuple(value)
}

// callText shows a row of the shuffle, which has a key, a number of records, and their values if they have any.
func callText(headings []report.Heading, cells []string) string {
	key, rest := cutKey(headings, cells)
	switch len(rest) {
	case 0:
		return tuple(key)
	case 1:
		return tuple(key) + " × " + rest[0]
	default:
		return tuple(key) + " → " + rest[1]
	}
}

// completeSorted orders Sorted by task and partition, and adds any record that a program's reducer never asked for.
func completeSorted(flow *report.Flow) {
	mapped := flow.Items[report.MapStage]
	for index := range mapped {
		if !slices.Contains(flow.Sorted, index) {
			flow.Sorted = append(flow.Sorted, index)
		}
	}
	slices.SortStableFunc(flow.Sorted, func(a, b int) int {
		return cmp.Or(mapped[a].Table-mapped[b].Table, mapped[a].Partition-mapped[b].Partition)
	})
}

// linkMapOnly ties each output row to the record that it is, and gives the record that row's partition. taskOf gives the map
// task that wrote a part file.
func linkMapOnly(flow *report.Flow, taskOf func(part int) int) {
	mapped, output := flow.Items[report.MapStage], flow.Items[report.OutputStage]
	for part := range flow.Parts {
		records := inTable(mapped, taskOf(part))
		for at, row := range inTable(output, part) {
			output[row].From, mapped[records[at]].Partition = records[at:at+1], part
		}
	}
}

// inTable returns the indexes of one table's items.
func inTable(items []report.Item, table int) (indexes []int) {
	for index, item := range items {
		if item.Table == table {
			indexes = append(indexes, index)
		}
	}
	return indexes
}
