package picture

import (
	"cmp"
	"slices"
	"strconv"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Target is something in a flow that can be selected. The zero Target is nothing.
type Target struct {
	Kind TargetKind
	// Stage is empty for a band. Index is a place among the flow's Items of that stage, its Parts or its Bands.
	Stage report.Stage
	Index int
}

// TargetKind says what a Target is.
type TargetKind string

// The kinds of target.
const (
	RowTarget  TargetKind = "row"
	PartTarget TargetKind = "part"
	BandTarget TargetKind = "band"
)

// ID returns the id of the target's element.
func (t Target) ID() string {
	return "flow-" + string(t.Kind) + "-" + string(t.Stage) + "-" + strconv.Itoa(t.Index)
}

// Record returns the record to trace for a row or a band.
func (t Target) Record(flow *report.Flow) int64 {
	if t.Kind == BandTarget {
		return flow.Bands[t.Index].Record
	}
	return flow.Items[t.Stage][t.Index].Record
}

// OfPartition returns the reducer that holds a partition or, in a job without reducers, the file.
func OfPartition(flow *report.Flow, partition int) Target {
	index := slices.IndexFunc(flow.Parts, func(span report.Span) bool { return span.Holds(partition) })
	switch {
	case index < 0:
		return Target{}
	case flow.MapOnly:
		return Target{PartTarget, report.OutputStage, index}
	default:
		return Target{PartTarget, report.ShuffleStage, index}
	}
}

// OfTrace returns the row of a traced record or, in a large flow, the band that it is in.
func OfTrace(flow *report.Flow, trace *report.Trace) Target {
	if trace.Hypothetical {
		return OfPartition(flow, trace.Partition)
	}
	// In a form's job the rows of every stage have the number of a record of the map's, so that stage comes first.
	for _, stage := range append([]report.Stage{report.MapStage}, flow.Stages()...) {
		if index := slices.IndexFunc(flow.Items[stage], func(item report.Item) bool { return item.Record == trace.Record }); index >= 0 {
			return Target{RowTarget, stage, index}
		}
	}
	index := slices.IndexFunc(flow.Bands, func(band report.Band) bool {
		return flow.Tasks[band.Task].Holds(trace.Task) && flow.Parts[band.Part].Holds(trace.Partition)
	})
	if index < 0 || flow.Items != nil {
		return Target{}
	}
	return Target{Kind: BandTarget, Index: index}
}

// Describe tells about a target in a sentence, or about the whole flow if there is no target.
func Describe(flow *report.Flow, t Target, language message.Language) string {
	var all int64
	for _, span := range flow.Parts {
		all += span.Sent
	}
	share := func(records int64) string {
		return strconv.FormatFloat(100*float64(records)/float64(max(all, 1)), 'f', 1, 64)
	}
	receiver := OfPartition(flow, 0).Stage
	switch {
	case t.Kind == RowTarget:
		return message.Visible(stepAbout(flow, t).Text.In(language))
	case t.Kind == BandTarget:
		band := flow.Bands[t.Index]
		from, to := titleOf(flow, report.MapStage, flow.Tasks[band.Task], language), titleOf(flow, receiver, flow.Parts[band.Part], language)
		return bandSentence.In(language, from, to, band.Sent, share(band.Sent))
	case t.Kind == PartTarget:
		span := flow.Parts[t.Index]
		sentence := partSentence.With(titleOf(flow, receiver, span, language), span.Sent, share(span.Sent), span.Lines)
		if span.First != span.Last && !flow.MapOnly {
			sentence = flow.Unit.Say(busiestSentence, sentence, span.Busiest)
		}
		return sentence.In(language)
	case flow.Items == nil:
		return flow.Unit.Of(bandsHint).In(language)
	default:
		return flow.Unit.Of(recordsHint).In(language)
	}
}

// stepAbout finds the step that tells most about a row: the one that takes a line or a call, the one that partitions a
// record, and otherwise the one that makes it.
func stepAbout(flow *report.Flow, row Target) report.FlowStep {
	stages := flow.Stages()
	var found report.FlowStep
	for _, step := range flow.Steps {
		takes := slices.Contains(step.Used, row.Index) && stages[slices.Index(stages, step.Stage)-1] == row.Stage
		makes := slices.Contains(step.Made, row.Index) && step.Stage == row.Stage
		switch {
		case takes && (row.Stage == report.InputStage || row.Stage == report.ShuffleStage):
			return step
		case makes && step.Phase != report.SortPhase:
			found = step
		}
	}
	return found
}

// Targets lists what can be selected in the picture now, column by column and each from the top.
func (p *Picture) Targets() (columns [][]Target) {
	type placed struct {
		Target
		Point
	}
	var all []placed
	add := func(look Look, at Point) {
		if look.Target != (Target{}) && !look.Hidden {
			all = append(all, placed{look.Target, at})
		}
	}
	for _, box := range p.Boxes {
		add(box.Look, Point{box.X, box.Y})
	}
	for _, row := range p.Rows {
		add(row.Look, Point{row.X, row.Y})
	}
	for _, ribbon := range p.Ribbons {
		add(ribbon.Look, ribbon.From)
	}
	column := func(t placed) int {
		return slices.IndexFunc(p.Boxes, func(box Box) bool { return box.Stage == t.Stage })
	}
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Or(column(a)-column(b), cmp.Compare(a.Y, b.Y)) })
	for at, t := range all {
		if at == 0 || t.Stage != all[at-1].Stage {
			columns = append(columns, nil)
		}
		columns[len(columns)-1] = append(columns[len(columns)-1], t.Target)
	}
	return columns
}

// Find returns the target with that ID, or nothing.
func (p *Picture) Find(id string) Target {
	for _, t := range slices.Concat(p.Targets()...) {
		if t.ID() == id {
			return t
		}
	}
	return Target{}
}

// Focus returns the middle of what is selected or, failing that, of the first lit shape in the last column that has one.
func (p *Picture) Focus() (at Point, ok bool) {
	var selected *Point
	see := func(look Look, middle Point) {
		if look.Selected {
			selected = &middle
		}
		if look.Lit && !look.Hidden && middle.X > at.X {
			at, ok = middle, true
		}
	}
	for _, box := range p.Boxes {
		see(box.Look, Point{box.X + box.Width/2, box.Y})
	}
	for _, row := range p.Rows {
		see(row.Look, Point{row.X + row.Width/2, row.Y})
	}
	for _, ribbon := range p.Ribbons {
		see(ribbon.Look, Point{(ribbon.From.X + ribbon.To.X) / 2, (ribbon.From.Y + ribbon.To.Y) / 2})
	}
	if selected != nil {
		return *selected, true
	}
	return at, ok
}
