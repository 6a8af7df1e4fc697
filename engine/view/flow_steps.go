package view

import (
	"slices"
	"strings"

	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// A sentence must be read from the back of a room, so it quotes only quotedItems items, and quotedLength characters of each.
const quotedItems, quotedLength = 3, 56

// phaseSteps tells the story of a large job, with a step for each phase.
func phaseSteps(flow *report.Flow, summary *report.Summary) (steps []report.FlowStep) {
	add := func(phase report.Phase, stage report.Stage, text message.Text) {
		steps = append(steps, report.FlowStep{Phase: phase, Stage: stage, Text: text})
	}
	tasks, parts, loads := totalOf(flow.Tasks), totalOf(flow.Parts), summary.Loads.MapOutputRecords
	add(report.SplitPhase, report.InputStage, splitSentence.With(len(summary.Input.Files), tasks.Lines))
	add(report.MapPhase, report.MapStage, allMappedSentence.With(tasks.Lines, tasks.Records))
	if flow.MapOnly || len(loads) == 0 {
		add(report.WritePhase, report.OutputStage, allWrittenSentence.With())
		return steps
	}
	busiest := slices.Index(loads, slices.Max(loads))
	partitioned := flow.Unit.Say(allPartitionedSentence, len(loads), busiest, loads[busiest])
	if len(loads) == 1 {
		partitioned = flow.Unit.Say(oneReducerSentence)
	}
	add(report.PartitionPhase, report.MapStage, partitioned)
	add(report.SortPhase, report.MapStage, flow.Unit.Say(allSortedSentence))
	if flow.Combine {
		add(report.CombinePhase, report.CombineStage, allCombinedSentence.With(tasks.Records, tasks.Sent))
	}
	add(report.MergePhase, report.ShuffleStage, flow.Unit.Say(allMergedSentence, parts.Sent, parts.Groups))
	add(report.ReducePhase, report.OutputStage, flow.Unit.Say(allReducedSentence, parts.Groups, parts.Lines))
	return steps
}

// story tells of a small job, record by record.
type story struct {
	*report.Flow
	steps []report.FlowStep
}

func itemSteps(flow *report.Flow, explained []partition.Explanation) []report.FlowStep {
	s := &story{Flow: flow}
	s.add(report.SplitPhase, report.InputStage, nil, nil, splitSentence.With(len(flow.Tasks), totalOf(flow.Tasks).Lines))
	s.calls(report.MapPhase, report.InputStage, report.MapStage, mapSentence, mapNothingSentence, mapAsideSentence)
	if flow.MapOnly {
		s.write()
		return s.steps
	}
	s.partition(explained)
	s.sort()
	s.combine()
	s.merge()
	s.calls(report.ReducePhase, report.ShuffleStage, report.OutputStage, s.Unit.Of(reduceSentence), s.Unit.Of(reduceNothingSentence), reduceAsideSentence)
	return s.steps
}

func (s *story) add(phase report.Phase, stage report.Stage, used, made []int, text message.Text) {
	s.steps = append(s.steps, report.FlowStep{Phase: phase, Stage: stage, Used: used, Made: made, Text: text})
}

// quote lists the first of some items of a stage.
func (s *story) quote(stage report.Stage, indexes ...int) message.Text {
	var texts []string
	for _, index := range indexes[:min(len(indexes), quotedItems)] {
		texts = append(texts, "“"+shorten(s.Items[stage][index].Text)+"”")
	}
	listed := message.Text{English: strings.Join(texts, ", "), Chinese: strings.Join(texts, "、")}
	if more := len(indexes) - quotedItems; more > 0 {
		return andMoreItems.With(listed, more)
	}
	return listed
}

func shorten(text string) string {
	if letters := []rune(text); len(letters) > quotedLength {
		return string(letters[:quotedLength-1]) + "…"
	}
	return text
}

// calls adds a step for each call of map or reduce, and for what a task wrote before its first call or after its last.
func (s *story) calls(phase report.Phase, from, to report.Stage, wrote, wroteNothing, wroteAside message.Template) {
	tables := len(s.Tasks)
	if from.ByPartition() {
		tables = len(s.Parts)
	}
	for table := range tables {
		unwritten := inTable(s.Items[to], table)
		// take returns the next rows that were written for just these items.
		take := func(used ...int) []int {
			count := 0
			for count < len(unwritten) && slices.Equal(s.Items[to][unwritten[count]].From, used) {
				count++
			}
			made := unwritten[:count]
			unwritten = unwritten[count:]
			return made
		}
		aside := func(made []int) {
			if len(made) > 0 {
				s.add(phase, to, nil, made, wroteAside.With(table, s.quote(to, made...)))
			}
		}
		calls := inTable(s.Items[from], table)
		// If no call wrote anything, all was most likely written by cleanup.
		if slices.ContainsFunc(unwritten, func(row int) bool { return s.Items[to][row].From != nil }) {
			aside(take())
		}
		for _, call := range calls {
			made, sentence := take(call), wrote
			if len(made) == 0 {
				sentence = wroteNothing
			}
			s.add(phase, to, []int{call}, made, sentence.With(table, s.quote(from, call), s.quote(to, made...)))
		}
		aside(unwritten)
	}
}

func (s *story) write() {
	for part, span := range s.Parts {
		made := inTable(s.Items[report.OutputStage], part)
		s.add(report.WritePhase, report.OutputStage, s.sources(report.OutputStage, made), made, writeSentence.With(len(made), span.Name))
	}
}

// sources lists what some items of a stage were made of.
func (s *story) sources(stage report.Stage, indexes []int) (used []int) {
	for _, index := range indexes {
		used = append(used, s.Items[stage][index].From...)
	}
	return used
}

func (s *story) partition(explained []partition.Explanation) {
	mapped := s.Items[report.MapStage]
	if len(s.Parts) == 1 {
		s.add(report.PartitionPhase, report.MapStage, nil, s.Sorted, s.Unit.Say(oneReducerSentence))
		return
	}
	for index, item := range mapped {
		quoted := s.quote(report.MapStage, index)
		text := s.Unit.Say(partitionedSentence, quoted, item.Partition)
		// A partitioner that goes by chance may answer otherwise when it is asked again.
		if e := explained[index]; len(e.Steps) > 0 && e.Failure == nil && int(e.Partition) == item.Partition {
			text = s.Unit.Say(partitionSentence, quoted, gist(e), item.Partition)
		}
		s.add(report.PartitionPhase, report.MapStage, nil, []int{index}, text)
	}
}

// gist puts the end of a partitioner's trace into one clause.
func gist(e partition.Explanation) message.Text {
	if e.Gist != (message.Text{}) {
		return e.Gist
	}
	clause := func(step report.Step) message.Text {
		value := message.Text{English: shorten(step.Value.English), Chinese: shorten(step.Value.Chinese)}
		if step.Title.Chinese == "" { // It is code.
			return codeClause.With(shorten(strings.TrimPrefix(step.Title.English, "return ")), value)
		}
		return wordsClause.With(step.Title, value)
	}
	last := len(e.Steps) - 1
	// A program's trace ends with the call as a whole, which only repeats what its last line returned.
	if last > 0 && strings.Contains(e.Steps[last].Title.English, ".getPartition(") {
		last--
	}
	if last == 0 {
		return clause(e.Steps[0])
	}
	return twoClauses.With(clause(e.Steps[last-1]), clause(e.Steps[last]))
}

func (s *story) sort() {
	for task := range s.Tasks {
		if made := inTable(s.Items[report.MapStage], task); len(made) > 0 {
			s.add(report.SortPhase, report.MapStage, nil, made, s.Unit.Say(sortSentence, task, len(made)))
		}
	}
}

func (s *story) combine() {
	combined := s.Items[report.CombineStage]
	for start, end := 0, 0; start < len(combined); start = end {
		first := combined[start]
		var made []int
		for ; end < len(combined) && combined[end].Table == first.Table && slices.Equal(combined[end].From, first.From); end++ {
			made = append(made, end)
		}
		text := combineSentence.With(first.Table, len(first.From), s.quote(report.CombineStage, made...))
		s.add(report.CombinePhase, report.CombineStage, first.From, made, text)
	}
}

func (s *story) merge() {
	senders := make([]int, len(s.Parts))
	for _, band := range s.Bands {
		if band.Sent > 0 {
			senders[band.Part]++
		}
	}
	for part, span := range s.Parts {
		made, text := inTable(s.Items[report.ShuffleStage], part), s.Unit.Say(emptyReducerSentence, part)
		if span.Sent > 0 {
			text = s.Unit.Say(mergeSentence, part, span.Sent, senders[part], len(made))
		}
		s.add(report.MergePhase, report.ShuffleStage, s.sources(report.ShuffleStage, made), made, text)
	}
}
