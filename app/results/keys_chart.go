package results

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/report"
)

// namedKeys is how many hot keys the chart names.
const namedKeys = 6

// plot places bars for some partitions. Where they are many, a column shows the busiest of its neighbours.
type plot struct {
	partitions int
	top        int64
}

func (p plot) columns() int {
	return (p.partitions + binSize(p.partitions) - 1) / binSize(p.partitions)
}

// x returns the place that lies some way across a partition's column.
func (p plot) x(partition int, across float64) float64 {
	return (float64(partition/binSize(p.partitions)) + across) / float64(p.columns())
}

// lane is the part of a column that a bar covers: nearly all, or a half where a remedy's bar stands beside the job's.
type lane struct{ left, right float64 }

var wholeLane, leftLane, rightLane = lane{0.1, 0.9}, lane{0.1, 0.49}, lane{0.51, 0.9}

// box returns the room of the part of a partition's bar that lies between two loads.
func (p plot) box(partition int, in lane, bottom, top int64) box {
	return box{p.x(partition, in.left), p.x(partition, in.right), float64(bottom) / float64(p.top), float64(top) / float64(p.top)}
}

func (b box) rect() app.HTMLElem {
	return svg("rect").Attr("x", finePercent(b.left)).Attr("width", finePercent(b.right-b.left)).
		Attr("y", percent(1-b.top)).Attr("height", percent(b.top-b.bottom))
}

// shown lists the partition that each column shows.
func (p plot) shown(loads []int64) (partitions []int) {
	for bin := range slices.Chunk(loads, binSize(p.partitions)) {
		partitions = append(partitions, len(partitions)*binSize(p.partitions)+busiest(bin))
	}
	return partitions
}

// frame puts marks over an axis that numbers some of the partitions.
func (p plot) frame(loads []int64, marks []app.UI) app.UI {
	const ticks = 12
	step := (p.columns() + ticks - 1) / ticks * binSize(p.partitions)
	for partition := 0; partition < p.partitions; partition += step {
		marks = append(marks, svg("text").DataSet("mark", "tick").Attr("x", percent(p.x(partition, 0.5))).Attr("y", "100%").Attr("dy", "14").Text(partition))
	}
	return app.Div().Class("keys-plot").Attr("role", "img").Aria("label", (&chart{loads: loads}).description()).Body(svg("svg").Body(marks...))
}

// series draws a bar for each column, and takes its room.
func (c *keys) series(p plot, loads []int64, mark string, in lane, room *labelRoom) []app.UI {
	return ui.Each(p.shown(loads), func(_, partition int) app.UI {
		bar := p.box(partition, in, 0, loads[partition])
		room.taken = append(room.taken, bar)
		return bar.rect().DataSet("mark", mark).Body(svg("title").Text(ui.Own(loadTip, partition, c.amount(loads[partition]))))
	})
}

// hotKeys draws the hot keys at the tops of their bars, and names the first few that there is room for.
func (c *keys) hotKeys(p plot, in lane, room *labelRoom) (bars, labels []app.UI) {
	w := &c.workload
	shown, rest := p.shown(w.Loads), slices.Clone(w.Loads)

	for rank, key := range w.Keys[:w.Hot] {
		if !slices.Contains(shown, key.Partition) {
			continue
		}
		// A group that the partitioner splits is heavier than its part of any bar.
		top := rest[key.Partition]
		rest[key.Partition] = max(top-key.Load, 0)
		name, _ := keyName(key)
		bar := p.box(key.Partition, in, rest[key.Partition], top)
		bars = append(bars, bar.rect().DataSet("colour", c.keyColour(rank)).DataSet("mark", "key").Body(svg("title").Text(name+": "+c.amount(key.Load))))

		const longest = 14
		if runes := []rune(name); len(runes) > longest {
			name = string(runes[:longest]) + "…"
		}
		if len(labels) == namedKeys {
			continue
		}
		if at, fits := room.take(name, bar); fits {
			labels = append(labels, svg("text").DataSet("mark", "name").Attr("text-anchor", at.anchor).
				Attr("x", percent(at.x())).Attr("y", percent(1-at.bottom)).Attr("dy", "-4").Text(name))
		}
	}
	return bars, labels
}

// chartCard draws a remedy's loads beside the job's own or, if it has another number of partitions, below them.
func (c *keys) chartCard(remedy *report.Remedy) app.UI {
	w := &c.workload
	now, own, room := plot{len(w.Loads), max(slices.Max(w.Loads), 1)}, wholeLane, &labelRoom{pixels: max(c.plotWidth, 1)}
	legend := []app.UI{app.Span().DataSet("mark", "now").Text(ui.T(nowLegend, decimal(report.Skew(w.Loads))))}
	var beside []app.UI

	var below app.UI
	if remedy != nil {
		now.top = max(now.top, slices.Max(remedy.Loads))
		legend = append(legend, app.Span().DataSet("mark", "after").Text(ui.T(afterLegend, remedy.Title, decimal(report.Skew(remedy.Loads)))))
		if after := (plot{len(remedy.Loads), now.top}); after == now {
			own, beside = leftLane, c.series(now, remedy.Loads, "after", rightLane, room)
		} else {
			below = after.frame(remedy.Loads, c.series(after, remedy.Loads, "after", wholeLane, &labelRoom{}))
		}
	}
	bars := c.series(now, w.Loads, "now", own, room)
	hot, labels := c.hotKeys(now, own, room)
	scale := svg("text").DataSet("mark", "top").Attr("dy", "-6").Text(c.amount(now.top))
	return app.Div().ID("keys-chart").Class("card").Body(
		app.Div().Class("card-head").Body(app.H2().Text(ui.Own(keysChartTitle)), app.P().Class("legend").Body(legend...)),
		now.frame(w.Loads, slices.Concat(bars, hot, beside, labels, []app.UI{scale})),
		below,
	)
}

// finePercent is for widths, where a tenth of a per cent is a good part of a bar.
func finePercent(fraction float64) string { return strconv.FormatFloat(fraction*100, 'f', 3, 64) + "%" }
