// Package starter greets data that the job does not suit. It shows the data as a table, asks what is unclear about it, and
// offers to keep the job with other columns or to start a new one.
package starter

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// Panel draws the store's offer, above the results.
type Panel struct {
	app.Compo
	Store *store.Store

	// fields are those of the suggestion that the choices were made for.
	fields []job.InputField
	// columns has, for each of the job's fields, its column in the grid, or -1.
	columns []int
	// picked holds the value of each list in the new jobs' sentences, by its id.
	picked map[string]int
	// sought is set from when the user asks for an offer until it has the focus.
	sought bool
}

// OnMount follows the store.
func (p *Panel) OnMount(app.Context) {
	p.Store.Watch(p, store.OfferChanged|store.ResultChanged)
	p.Store.Listen(p, store.OfferRequested, func() { p.sought = true })
	p.Store.Listen(p, store.OfferChanged, p.offerChanged)
}

func (p *Panel) offerChanged() {
	offer := p.Store.Offer()
	if offer == nil {
		p.fields, p.columns = nil, nil
		return
	}
	own := p.Store.Job().Input.Fields
	beyond := slices.ContainsFunc(p.columns, func(at int) bool { return at >= len(offer.Suggested.Grid) })
	if fields := offer.Suggested.Settings.Fields; !reflect.DeepEqual(fields, p.fields) || len(own) != len(p.columns) || beyond || p.picked == nil {
		p.fields, p.columns, p.picked = fields, edit.ProposeColumns(own, offer.Suggested), map[string]int{}
	}
	if p.sought {
		p.sought = false
		p.Store.Focus("#starter-title")
	}
}

// Render draws the offer, if there is one.
func (p *Panel) Render() app.UI {
	frame := app.Div().ID("offer").Aria("busy", p.Store.Judging())
	offer := p.Store.Offer()
	if offer == nil {
		return frame
	}
	suggested := offer.Suggested
	title := ui.T(looksLikeText)
	if len(suggested.Grid) > 0 {
		title = ui.T(hasColumns, len(suggested.Grid))
	} else if len(suggested.Problems) > 0 {
		title = ui.T(oneQuestion)
	}
	var rest app.UI
	if len(suggested.Problems) == 0 {
		rest = p.newJobs(suggested)
	}
	return frame.Body(app.Section().ID("starter").Aria("labelledby", "starter-title").Body(
		app.Div().Class("starter-head").Body(
			app.H2().ID("starter-title").TabIndex(-1).Text(title),
			ui.IconButton("close", ui.T(leaveAsItIs), p.close).ID("starter-close").Class("quiet"),
		),
		app.P().Class("muted").Role("status").Body(
			app.Text(ui.Say(offer.Why)+" "),
			ui.Button(ui.T(changeReading), func() { p.Store.Reveal(store.Place{Path: "input.separator"}) }).Class("link"),
		),
		p.question(suggested.Problems),
		p.dataCard(suggested),
		rest,
	))
}

func (p *Panel) close() {
	p.Store.CloseOffer()
	p.Store.Focus("#new-job")
}

// question asks the first thing that is unclear about the data.
func (p *Panel) question(problems message.Problems) app.UI {
	card := app.Div().ID("starter-question").Class("card")
	if len(problems) == 0 {
		return card.Hidden(true)
	}
	problem := problems[0]
	var line string
	if record := problem.Record; record != nil && record.Line > 0 {
		line = ui.T(atLine, record.File, record.Line, record.Text)
	}
	var answers []app.UI
	for at, fix := range problem.Fixes {
		// The fields are suggested afresh after each answer, so an answer cannot be about them.
		if !slices.ContainsFunc(fix.Edits, func(e message.Edit) bool { return strings.HasPrefix(e.Path, "input.fields") }) {
			answer := func() { p.Store.AnswerOffer(p.Store.Offer().Suggested.Problems[0].Fixes[at]) }
			answers = append(answers, ui.Button(ui.Say(fix.Label), answer, at).Class("fix"))
		}
	}
	return card.Body(
		app.H3().Text(ui.Say(problem.Text)),
		app.P().Class("mono").Hidden(line == "").Text(line),
		app.P().Class("muted").Hidden(answers != nil).Text(ui.Say(problem.Hint)),
		app.Div().Class("button-row").Body(answers...),
	)
}

// dataCard shows the data and, if the job's fields could be among its columns, a list over each column to say which.
func (p *Panel) dataCard(suggested report.Preview) app.UI {
	card, own := app.Div().ID("starter-data").Class("card"), p.Store.Job().Input.Fields
	if len(suggested.Grid) == 0 {
		return card.Hidden(true)
	}
	keeps := len(own) > 0 && len(own) <= len(suggested.Grid) && len(suggested.Problems) == 0 && len(own) == len(p.columns)
	if !keeps {
		return card.Body(p.table(suggested, nil))
	}
	title := ui.T(keepThisJob)
	if name := p.Store.Playground().Title(); name != "" {
		title = ui.T(useItIn, message.Clip(name))
	}
	var missing []string
	for i, field := range own {
		if p.columns[i] < 0 {
			missing = append(missing, field.Name)
		}
	}
	return card.Body(
		app.H3().Text(title),
		app.P().Class("muted").Text(ui.T(checkColumns, len(own))),
		p.table(suggested, own),
		app.Div().Class("button-row").Body(
			ui.Button(ui.T(runWithColumns), p.keep).ID("keep-job").Class("primary").Aria("disabled", missing != nil),
			app.P().Class("muted").Hidden(missing == nil).Text(ui.T(stillToChoose, message.Clip(strings.Join(missing, ", ")))),
		),
	)
}

func (p *Panel) keep() {
	if slices.Contains(p.columns, -1) {
		return
	}
	input := edit.WithColumns(p.Store.Job().Input, p.Store.Offer().Suggested, p.columns)
	p.Store.CloseOffer()
	p.Store.Edit("", func(j *job.Job) { j.Input = input })
}

// shownColumns bounds the columns of the table, each of which has a list of all the job's fields.
const shownColumns = 60

// table draws the grid. own lists the job's fields, if the user may assign them.
func (p *Panel) table(suggested report.Preview, own []job.InputField) app.UI {
	grid := suggested.Grid[:min(len(suggested.Grid), shownColumns)]
	var choices, headings []app.UI
	rows := make([][]app.UI, len(grid[0].Cells))
	for at, c := range grid {
		kind := column.String
		if c.Field >= 0 {
			kind = suggested.Settings.Fields[c.Field].Type
		}
		class := "text"
		if kind != column.String {
			class = "numeric"
		}
		if own != nil {
			choices = append(choices, app.Td().Class(class).Body(p.fieldChoice(at, nameOf(suggested.Grid, at), own)))
		}
		headings = append(headings, app.Th().Scope("col").Class(class).Text(nameOf(suggested.Grid, at)))
		for i, cell := range c.Cells {
			rows[i] = append(rows[i], app.Td().Class(class).Text(cell))
		}
	}
	body := ui.Each(rows, func(_ int, cells []app.UI) app.UI { return app.Tr().Body(cells...) })
	return app.Div().Class("starter-table").TabIndex(0).Role("group").Aria("label", ui.T(firstRows)).Body(app.Table().Body(
		app.THead().Body(app.Tr().Hidden(own == nil).Body(choices...), app.Tr().Body(headings...)), app.TBody().Body(body...),
	))
}

// nameOf returns a column's header, or else its number.
func nameOf(grid report.Grid, at int) string {
	if grid[at].Title != "" {
		return grid[at].Title
	}
	return ui.T(columnNumber, at+1)
}

func (p *Panel) fieldChoice(at int, name string, own []job.InputField) app.UI {
	options := []ui.Option{{Label: ui.T(notUsed)}}
	for _, field := range own {
		options = append(options, ui.Option{Value: field.Name, Label: field.Name})
	}
	value, class := "", ""
	if field := slices.Index(p.columns, at); field >= 0 {
		value, class = own[field].Name, "used"
	}
	return &ui.Select{
		Value: value, Options: options, Attrs: ui.Attrs{"id": "column-" + strconv.Itoa(at+1), "class": class, "aria-label": ui.T(fieldIn, name)},
		OnChange: func(name string) {
			for i, field := range own {
				if field.Name == name {
					p.columns[i] = at
				} else if p.columns[i] == at {
					p.columns[i] = -1
				}
			}
		},
	}
}
