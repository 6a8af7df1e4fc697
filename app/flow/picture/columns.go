package picture

import (
	"unicode"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// layColumns shares the width among the stages. Where it is short, the widest columns give way first.
func (l *layout) layColumns() {
	wanted := make([]float64, len(l.stages))
	for at, stage := range l.stages {
		wanted[at] = l.wantedWidth(stage)
	}
	shuffleGap := wireGap
	if l.flow.Items == nil {
		shuffleGap = ribbonGap
	}
	room := l.Width - 2*margin - l.em(shuffleGap+columnGap*float64(len(l.stages)-2))
	within := func(limit float64) (total float64) {
		for _, width := range wanted {
			total += min(width, limit)
		}
		return total
	}
	limit := largest(l.em(widestColumn), func(limit float64) bool { return within(limit) <= room })
	l.cramped = limit < l.em(widestColumn)
	// Half of what is left widens the shuffle, and the columns share the other half.
	spare, x := (room-within(limit))/2, float64(margin)
	l.columns = map[report.Stage]Rect{}
	for at, stage := range l.stages {
		width, gap := min(wanted[at], limit)+spare/float64(len(l.stages)), l.em(columnGap)
		if stage == l.sender() {
			gap = l.em(shuffleGap) + spare
		}
		l.columns[stage] = Rect{X: x, Width: width}
		l.Headings = append(l.Headings, Heading{x, l.heading(stage, min(width+gap, l.Width-x))})
		x += width + gap
	}
}

func (l *layout) wantedWidth(stage report.Stage) float64 {
	widest := 0.0
	for _, span := range spansOf(l.flow, stage) {
		title, detail := textWidth(l.title(stage, span)), textWidth(l.detail(stage, span))
		switch {
		case l.flow.Items != nil:
		case len(spansOf(l.flow, stage)) <= stackedBoxes:
			title = max(title, detail)
		default:
			title += textInset + detail
		}
		widest = max(widest, title+2*textInset)
	}
	for _, item := range l.flow.Items[stage] {
		widest = max(widest, textWidth(message.Visible(item.Text))+2*boxPadding+2*rowInset)
	}
	return l.em(widest + 0.1)
}

var headings = map[report.Stage]message.Template{
	report.InputStage: inputHeading, report.MapStage: mapHeading, report.CombineStage: combineHeading,
	report.ShuffleStage: shuffleHeading, report.OutputStage: outputHeading,
}

func (l *layout) heading(stage report.Stage, room float64) string {
	long := l.say(callsHeading)
	// Prose is narrower than the fixed-width text that textWidth reckons with.
	if stage == report.ShuffleStage && l.flow.Items != nil && l.em(0.88*textWidth(long)) <= room {
		return long
	}
	if stage == report.MapStage && l.reached(report.SortPhase) {
		return l.say(sortedHeading)
	}
	return l.say(headings[stage])
}

// title names a span's box in a stage.
func (l *layout) title(stage report.Stage, span report.Span) string {
	return titleOf(l.flow, stage, span, l.options.Language)
}

func titleOf(flow *report.Flow, stage report.Stage, span report.Span, language message.Language) string {
	one, many := flow.Unit.Of(reducerTitle), flow.Unit.Of(reducersTitle)
	switch stage {
	case report.InputStage, report.OutputStage:
		if span.First == span.Last {
			return message.Visible(span.Name)
		}
		return filesTitle.In(language, span.Last+1-span.First)
	case report.MapStage:
		one, many = taskTitle, tasksTitle
	case report.CombineStage:
		one, many = combinerTitle, combinersTitle
	case report.ShuffleStage:
	}
	if span.First == span.Last {
		return one.In(language, span.First)
	}
	return many.In(language, span.First, span.Last)
}

// detail counts what a span has in a stage.
func (l *layout) detail(stage report.Stage, span report.Span) string {
	switch stage {
	case report.InputStage:
		return l.say(lineCount, span.Lines)
	case report.MapStage:
		return l.say(recordCount, span.Records)
	case report.OutputStage:
		return l.say(rowCount, span.Lines)
	default:
		return l.say(recordCount, span.Sent)
	}
}

// textInset is how far a box's text stands from its edge, and rowInset the same for a row, in ems.
const textInset, rowInset = 0.7, 0.45

// letterWidth returns a character's width in a fixed-width font, in ems.
func letterWidth(r rune) float64 {
	switch {
	case unicode.Is(unicode.Mn, r):
		return 0
	case r >= 0x1F000: // emoji, and the rarer Chinese characters
		return 1.25
	case r >= 0x2E80 || r >= 0x2300 && r < 0x2800:
		return 1
	default:
		return 0.61
	}
}

func textWidth(text string) (ems float64) {
	for _, r := range text {
		ems += letterWidth(r)
	}
	return ems
}

// cut shortens text to fit a width.
func (l *layout) cut(text string, width float64) string {
	room := width / l.Font
	if textWidth(text) <= room {
		return text
	}
	room -= letterWidth('…')
	for at, r := range text {
		room -= letterWidth(r)
		if room < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
