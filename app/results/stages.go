package results

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// stageWords is how the page speaks of a stage.
type stageWords struct {
	stage report.Stage
	// caption says what the stage's tables hold, and amount counts their rows.
	name, caption, amount message.Template
	counter               string
	// role is the part of a program whose class names the stage.
	role report.Role
}

// stages is in the order of report.Stages.
var stages = []stageWords{
	{report.InputStage, inputName, inputCaption, lineCount, report.MapInputRecords, report.InputRole},
	{report.MapStage, mapName, mapCaption, recordCount, report.MapOutputRecords, report.MapperRole},
	{report.CombineStage, combineName, combineCaption, recordCount, report.CombineOutputRecords, report.CombinerRole},
	{report.ShuffleStage, shuffleName, shuffleCaption, groupCount, report.ReduceInputGroups, report.PartitionerRole},
	{report.OutputStage, outputName, outputCaption, rowCount, report.ReduceOutputRecords, report.ReducerRole},
}

func wordsOf(stage report.Stage) stageWords {
	return stages[max(slices.Index(report.Stages, stage), 0)]
}

// absence says why a run has no tables for a stage: in a word for the strip, and in a sentence. Both are empty if it
// has some.
func absence(r *store.Result, stage report.Stage) (word, sentence string) {
	beforeShuffle := stage == report.InputStage || stage == report.MapStage
	switch {
	case r == nil:
		return "…", ""
	case !r.Succeeded() && stage == report.OutputStage:
		return ui.T(stageFailed), ui.T(noOutput)
	case !r.Mapped(), !r.Succeeded() && !beforeShuffle:
		return "–", ui.T(notReached)
	case r.Summary.MapOnly && !beforeShuffle && stage != report.OutputStage:
		return ui.T(stageSkipped), ui.T(mapOnlyStage)
	case stage == report.CombineStage && !r.Form.Combine:
		return ui.T(stageOff), ui.T(noCombiner)
	default:
		return "", ""
	}
}

// stageStrip is the row of stages, with what each made. A click shows that stage's tables.
func stageStrip(s *store.Store) app.UI {
	if withoutJob(s.Result()) {
		return nothing()
	}
	buttons := ui.Each(stages, func(_ int, words stageWords) app.UI { return stageButton(s, words) })
	return app.Div().Class("stages").Attr("role", "group").Aria("label", ui.T(stagesLabel)).Body(buttons...)
}

func stageButton(s *store.Store, words stageWords) app.UI {
	result := s.Result()
	amount, _ := absence(result, words.stage)
	name, class := ui.T(words.name), ""
	if ran := result.Job(); ran != nil && ran.Roles[words.role].Source != nil {
		name = ran.Roles[words.role].Name
	}
	switch {
	case amount != "" && words.stage == report.OutputStage && result != nil:
		class = "failed"
	case amount != "":
		class = "absent"
	case words.stage == report.OutputStage:
		amount = ui.T(fileCount, len(result.Summary.Loads.MapOutputRecords))
	default:
		amount = ui.T(words.amount, result.Summary.Counters[words.counter])
		if result.Summary.MapStopped {
			name = ui.T(stageStopped, name)
		}
	}
	return ui.Button("", func() { s.SelectStage(words.stage) }, words.stage).
		Class("stage", class).DataSet("stage", string(words.stage)).
		Aria("pressed", words.stage == s.Selection().Stage && s.View().Name == job.TablesView).
		Body(app.Span().Text(name), app.Strong().Text(amount))
}
