package starter

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// counted stands, in the list of what to add up, for the number of rows.
const counted = -1

// newJobs offers each kind of new job as a sentence with lists in it. The lists' values are columns of the grid.
func (p *Panel) newJobs(suggested report.Preview) app.UI {
	others := app.P().Class("muted", "starter-others").Body(
		app.Text(ui.T(youCanAlso)),
		p.startButton("words", countWords, edit.CountWords).Class("link"),
		ui.Button(ui.T(runAProgram), p.Store.Switch).Class("link").DataSet("start", "program"),
	)
	grid := suggested.Grid
	var all, numbers, texts []ui.Option
	sums := []ui.Option{{Value: strconv.Itoa(counted), Label: ui.T(countOfRows)}}
	for at, c := range grid {
		if c.Field < 0 {
			continue
		}
		option := ui.Option{Value: strconv.Itoa(at), Label: nameOf(grid, at)}
		all = append(all, option)
		isNumber := suggested.Settings.Fields[c.Field].Type != column.String
		if isNumber {
			numbers = append(numbers, option)
		} else if c.Amounts == nil {
			texts = append(texts, option)
		}
		if isNumber || c.Amounts != nil {
			sums = append(sums, ui.Option{Value: option.Value, Label: ui.T(sumOf, option.Label)})
		}
	}
	if len(all) == 0 {
		return app.Div().Class("starter-jobs").Body(app.Div().Class("button-row").Body(
			p.startButton("words", countWordsAlone, edit.CountWords).Class("primary"),
			ui.Button(ui.T(runAProgramAlone), p.Store.Switch).DataSet("start", "program"),
		))
	}
	// At first a key is the first column of text, and a rank the last of numbers.
	key, rank := slices.Concat(texts, all)[0], slices.Concat(all, numbers)[len(all)+len(numbers)-1]
	field := func(id string) int { return p.Store.Offer().Suggested.Grid[p.picked[id]].Field }
	add := func(input job.Input) *job.Job {
		if p.picked["summed"] == counted {
			return edit.CountBy(input, field("sum-key"))
		}
		return edit.SumBy(input, field("sum-key"), field("summed"), p.Store.Offer().Suggested.Grid[p.picked["summed"]].Amounts)
	}
	spread := func(input job.Input) *job.Job {
		p.Store.ShowView(job.KeysView)
		return edit.SpreadBy(input, field("skew-key"))
	}
	heading := startNew
	if len(p.Store.Job().Input.Fields) > 0 {
		heading = orStartNew
	}
	return app.Div().Class("starter-jobs").Body(
		app.H3().Text(ui.T(heading)),
		app.Div().Class("starter-cards").Body(
			p.card(addUpTitle, addUpText, p.startButton("sum", start, add),
				p.list("sum-key", forEach, all, key), p.list("summed", workOut, sums, sums[0]), p.amountsNote(grid)),
			p.card(fileTitle, fileText, p.startButton("split", start, func(in job.Input) *job.Job { return edit.SplitBy(in, field("split-key")) }),
				p.list("split-key", oneFileFor, all, key)),
			p.card(rankTitle, rankText, p.startButton("rank", start, func(in job.Input) *job.Job { return edit.RankBy(in, field("rank-key")) }),
				p.list("rank-key", rankedBy, all, rank)),
			p.card(skewTitle, skewText, p.startButton("skew", start, spread),
				p.list("skew-key", keyedBy, all, key)),
		),
		others,
	)
}

func (p *Panel) card(title, text message.Template, button app.UI, sentence ...app.UI) app.UI {
	return app.Div().Class("card").Role("group").Aria("label", ui.T(title)).Body(
		slices.Concat([]app.UI{app.H4().Text(ui.T(title)), app.P().Class("muted").Text(ui.T(text))}, sentence, []app.UI{button})...,
	)
}

// list is a labelled list whose choice is kept in picked. It begins at initial.
func (p *Panel) list(id string, label message.Template, options []ui.Option, initial ui.Option) app.UI {
	value := strconv.Itoa(p.picked[id])
	if _, chosen := p.picked[id]; !chosen || !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == value }) {
		value = initial.Value
		p.picked[id], _ = strconv.Atoi(value)
	}
	return app.Label().Body(app.Span().Text(ui.T(label)), &ui.Select{
		Value: value, Options: options, Attrs: ui.Attrs{"id": id}, OnChange: func(value string) { p.picked[id], _ = strconv.Atoi(value) },
	})
}

func (p *Panel) startButton(name string, label message.Template, build func(job.Input) *job.Job) app.HTMLButton {
	return ui.Button(ui.T(label), func() { p.Store.Start(build(edit.Adopted(p.Store.Offer().Suggested))) }, name).DataSet("start", name)
}

// amountsNote says how the column that is added up will be read, if it is not plain numbers.
func (p *Panel) amountsNote(grid report.Grid) app.UI {
	var note string
	if at := p.picked["summed"]; at != counted && grid[at].Amounts != nil {
		amounts := grid[at].Amounts
		if amounts.Money != "" {
			note = ui.T(readsMoney, amounts.Money)
		}
		if gap := amounts.Gap; gap != nil && *gap == "" {
			note += " " + ui.T(leavesOutEmpty)
		} else if gap != nil {
			note += " " + ui.T(leavesOut, *gap)
		}
	}
	return app.P().ID("amounts-note").Hidden(note == "").Text(note)
}
