package results

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// tables shows one stage's records, a card for each map task or partition.
type tables struct {
	app.Compo
	store *store.Store

	search search
	deck   deck
	// jump is what was typed to get to a table. resized is the table that was last enlarged or made small again.
	jump    string
	resized int
	// zipping is set while the worker packs every part file.
	zipping bool
}

func (c *tables) OnInit() {
	c.search, c.deck = search{store: c.store, redraw: c.Update}, deck{store: c.store, redraw: c.Update}
}

func (c *tables) OnMount(app.Context) {
	c.store.Watch(c, store.SelectionChanged|store.TraceChanged)
	c.store.Listen(c, store.Opened, func() {
		c.jump = ""
		c.search.find("")
	})
	c.store.Listen(c, store.StatusChanged, func() {
		if c.search.query != "" {
			c.Update()
		}
	})
	c.store.Listen(c, store.RowsChanged, func() {
		rows, _ := c.store.Rows()
		c.deck.deal(rows.Tables, func() { c.scrollTo(rows.Sought) })
	})
	c.store.Listen(c, store.ResultChanged, func() { c.search.find(c.search.query) })
}

func (c *tables) scrollTo(sought store.Sought) {
	switch sought {
	case store.NothingSought:
	case store.StageSought:
		c.store.With("#tables > .toolbar", scrollTo)
	case store.TargetSought:
		c.store.With(".table-card.target", scrollTo)
	case store.TracedRowSought:
		c.store.With("#tables tr[aria-current]", scrollTo)
	case store.ResizedSought:
		// The page buttons may have come or gone, and go-app would leave the focus on whatever took this one's place.
		card := `[data-table="` + strconv.Itoa(c.resized) + `"]`
		c.store.Focus(card + ` [data-action="enlarge"]`)
		c.store.With(card, scrollTo)
	}
}

func (c *tables) Render() app.UI {
	result := c.store.Result()
	if result == nil || withoutJob(result) {
		return nothing()
	}
	stage := c.store.Selection().Stage
	rows, waiting := c.store.Rows()
	section := app.Section().ID("tables").Aria("label", ui.Own(wordsOf(stage).name))
	_, absent := absence(result, stage)
	var cards []app.UI
	if absent == "" && (rows.Stage == stage || waiting) {
		cards = ui.Each(c.deck.faces, c.card)
	}
	return section.Body(
		c.toolbar(result, absent),
		c.search.matchList(),
		when(absent == "" && c.store.TableCount() > store.TablesPerPage, c.pager),
		app.Div().Class("table-cards", widthClass(rows.Tables)).DataSet("stage-rows", string(rows.Stage)).
			OnClick(c.click).OnKeyDown(c.key).Body(cards...),
	)
}

func (c *tables) toolbar(result *store.Result, absent string) app.UI {
	caption := absent
	if absent == "" {
		caption = ui.Own(wordsOf(c.store.Selection().Stage).caption)
	}
	zip := downloadAll
	if c.zipping {
		zip = preparing
	}
	return app.Div().Class("toolbar").Body(
		app.P().Class("muted", "explained").Body(ui.Explained(caption)...),
		app.Div().Class("table-tools").Body(
			when(result.Succeeded(), c.search.box),
			ui.Button(ui.T(traceKey), func() { offerKeyBoxes(c.store) }).ID("trace-key").Hidden(!result.Mapped()),
			ui.Button(ui.T(useOutput), c.store.UseOutput).ID("use-output").Title(ui.T(useOutputHint)).
				Hidden(!result.Succeeded() || c.store.Selection().Stage != report.OutputStage || result.Summary.Counters[report.MapOutputRecords] == 0),
			ui.Button(ui.T(zip), c.downloadAll).ID("download-all").Aria("disabled", c.zipping).Hidden(!result.Succeeded()),
		),
	)
}

// pager turns from one page of tables to another.
func (c *tables) pager() app.UI {
	count, first := c.store.TableCount(), c.store.Selection().First
	last := min(first+store.TablesPerPage, count) - 1
	words := taskRange
	if c.store.Selection().Stage.ByPartition() {
		words = partitionRange
	}
	return app.Div().ID("table-pager").Class("toolbar").Body(
		app.Span().Text(ui.Own(words, first, last, count)),
		pageButton("previous", ui.T(previousTables), first > 0).OnClick(func(app.Context, app.Event) { c.store.TurnTables(-1) }),
		pageButton("next", ui.T(nextTables), last < count-1).OnClick(func(app.Context, app.Event) { c.store.TurnTables(1) }),
		app.Label().Body(app.Text(ui.T(jumpLabel)), &ui.Input{
			Value: c.jump, OnInput: func(text string) { c.jump = text },
			Events: ui.Events{"change": c.jumpToTyped},
			Attrs:  ui.Attrs{"id": "table-jump", "inputmode": "numeric", "placeholder": "0–" + strconv.Itoa(count-1)},
		}),
		ui.Button(ui.T(goToBusiest), func() {
			c.store.SelectPartition(busiest(c.store.Result().Summary.Loads.Load()))
		}).ID("table-busiest").Hidden(!c.store.Selection().Stage.ByPartition()),
	)
}

func (c *tables) jumpToTyped(app.Context, app.Event) {
	last := c.store.TableCount() - 1
	index, err := strconv.Atoi(strings.TrimSpace(c.jump))
	switch {
	case err == nil && index >= 0 && index <= last:
		c.store.SelectTable(index)
	case c.jump != "":
		c.store.Notify(store.Notice{Severity: report.Info, Title: noSuchTable.With(last)})
	}
}

func (c *tables) card(_ int, f face) app.UI {
	index, selection := f.Table.Index, c.store.Selection()
	return &card{
		Stage: f.Stage, Headings: f.Headings, Table: f.Table, Language: ui.Language(),
		Large: index == selection.Large, Target: index == selection.Target, Traced: tracedRow(c.store.Trace(), f.Stage, f.Table),
	}
}
