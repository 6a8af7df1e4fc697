package results

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/lessons"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// findings is the card beside the chart: what is wrong with the run and how to fix it, and remarks on it.
func findings(s *store.Store) app.UI {
	result := s.Result()
	if result == nil || !result.Mapped() && result.Program == nil {
		return nothing()
	}
	var items []app.UI
	if advice := s.Advice(); advice.Balancing {
		items = append(items, remark("info", ui.T(balancing)))
	} else if advice.Balanced == result.Playground.Job {
		items = append(items, remark("info", ui.T(balancedTitle), advice.Remarks...).ID("balance-remarks"))
	}
	for _, finding := range result.Findings {
		if finding.Severity != report.Error { // an error stands in the failure's card
			items = append(items, findingItem(s, finding))
		}
	}
	switch {
	case len(result.Problems) > 0 || len(result.Findings) > 0:
	case result.FindingsPending && result.Mapped():
		items = append(items, remark("info", ui.T(checking)))
	case !result.Mapped() || result.Program != nil && len(result.Playground.Files) == 0:
	case result.Program == nil && result.Summary.Counters[report.MapInputRecords] == 0:
		items = append(items, remark("info", ui.T(noDataTitle), noDataText.With()))
	case result.Summary.Input.Skipped == 0:
		items = append(items, remark("good", ui.T(healthyTitle), result.Form.PartitionKind().Unit().Say(healthyText)))
	}
	listLines := func(id, class string, title message.Template, count int64, lines message.Problems) {
		if count > 0 {
			summary := app.Summary().Class("sign").Text(ui.T(title, count))
			items = append(items, app.Li().ID(id).Class(class).Body(app.Details().Body(summary, problemList(lines, nil))))
		}
	}
	input := &result.Summary.Input
	listLines("skipped-lines", "warning", skippedLines, input.Skipped, input.SkippedLines)
	listLines("passed-lines", "info", passedLines, input.PassedOver, input.PassedOverLines)
	for _, note := range result.Summary.Notes {
		items = append(items, app.Li().Class("note").Text(ui.Say(note)))
	}
	if len(items) == 0 {
		return nothing()
	}
	return app.Section().ID("findings").Class("card").Aria("label", ui.T(findingsLabel)).Body(app.Ul().Body(items...))
}

func remark(class, title string, sentences ...message.Text) app.HTMLLi {
	paragraphs := ui.Each(sentences, func(_ int, sentence message.Text) app.UI { return app.P().Text(ui.Say(sentence)) })
	return app.Li().Class(class).Body(slices.Insert(paragraphs, 0, app.UI(app.H2().Class("sign").Text(title)))...)
}

func findingItem(s *store.Store, finding report.Finding) app.UI {
	buttons := fixButtons(s, finding.Fixes)
	if finding.Balance {
		buttons = withBalance(s, buttons, finding.Job)
	}
	if slices.Contains(report.SkewFindings, finding.Title.Code) && !finding.Balance && s.View().Name != job.KeysView {
		buttons = append(buttons, ui.Button(ui.T(remediesTitle), func() {
			s.SelectJob(finding.Job)
			s.ShowView(job.KeysView)
		}, finding.Job).DataSet("action", "remedies"))
	}
	// A warning before the user has done anything would only alarm, so the first example's is a plain remark.
	if p := s.Result().Playground; p.Unedited && p.Lesson == lessons.All[0].ID {
		finding.Severity = report.Info
	}
	class := string(finding.Severity)
	if finding.Title.Code == report.OutputHolds {
		class = "good"
	}
	return app.Li().Class(class).DataSet("finding", finding.Title.Code).Body(
		app.H2().Class("sign").Text(ui.Say(finding.Title)),
		app.P().Text(ui.Say(finding.Detail)),
		evidence(s, finding),
		app.Div().Class("actions").Body(buttons...),
	)
}

// evidence shows where in a program and its data a finding lies, and the lines that another run wrote otherwise.
func evidence(s *store.Store, finding report.Finding) app.UI {
	var parts []app.UI
	if source := finding.Source; source != nil {
		program := s.Result().Program
		inJob := ui.If(finding.Job > 0 && program != nil && len(program.Jobs) > 1, app.Span().Text(ui.T(jobNumber, finding.Job)))
		parts = append(parts, app.P().Class("place").Body(inJob, sourceLink(s, source), app.Code().Body(marked(source)...)))
	}
	if finding.Record != nil {
		parts = append(parts, recordPlace(finding.Record))
	}
	if difference := finding.Difference; difference != nil {
		parts = append(parts, app.Div().Class("difference").Body(onlyIn(onlyThisRun, difference.Ours), onlyIn(onlyThatRun, difference.Theirs)))
	}
	return app.Div().Class("evidence").Hidden(parts == nil).Body(parts...)
}

func onlyIn(run message.Template, lines []string) app.UI {
	shown := ui.Each(lines, func(_ int, line string) app.UI { return app.Code().Text(visible(line)) })
	return app.P().Class("place").Hidden(len(lines) == 0).Body(append([]app.UI{app.Span().Text(ui.T(run))}, shown...)...)
}

// withBalance adds the Balance button to those of some fixes. Alone, it is the one recommended. In a program it
// balances the job with that number.
func withBalance(s *store.Store, buttons []app.UI, number int) []app.UI {
	balanceJob := func() {
		s.SelectJob(number)
		s.Balance()
	}
	button := ui.Button(ui.T(balance), balanceJob, number).Class("balance").Title(ui.T(balanceTitle))
	if len(buttons) == 0 {
		button.Class("primary")
	}
	return append(buttons, button)
}
