package results

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// maxBars is how many partitions get a labelled bar each. More are drawn as one outline.
	maxBars = 36
	// maxBins is how many columns that outline has at most.
	maxBins = 128
)

// chart draws a load for each partition. Its heights are SVG attributes, as the page's CSP forbids inline styles.
type chart struct {
	// selected is one more than the partition that is marked, or 0.
	selected int
	loads    []int64
	// strays are drawn beside the loads where there is room. The mean of a failed job says nothing, so it is left out.
	strays []report.Stray
	failed bool
	// top is the load at full height, if that is more than the chart's own greatest.
	top  int64
	mean float64
}

func (c chart) render() app.HTMLDiv {
	c.top, c.mean = max(c.top, slices.Max(c.loads), 1), float64(report.Total(c.loads))/float64(len(c.loads))
	var plot, axis app.UI
	if len(c.loads) <= maxBars {
		plot = c.bars()
	} else {
		plot, axis = c.outline(), c.axis()
	}
	var meanLine app.UI
	if !c.failed && c.mean > 0 {
		y := percent(1 - c.mean/float64(c.top))
		meanLine = svg("svg").DataSet("mean", "line").Body(
			svg("line").Attr("x2", "100%").Attr("y1", y).Attr("y2", y),
			svg("text").Attr("y", y).Attr("dy", "-4").Text(ui.T(meanLabel)),
			svg("text").Attr("y", y).Attr("dy", "12").Text(meanText(c.mean)),
		)
	}
	return app.Div().Class("chart").Attr("role", "img").Aria("label", c.description()).Body(plot, axis, meanLine)
}

func meanText(mean float64) string {
	if mean >= 1000 {
		return brief(int64(mean))
	}
	return decimal(mean)
}

func (c *chart) bars() app.UI {
	strays := c.strays[:min(len(c.strays), maxBars-len(c.loads))]
	for _, stray := range strays {
		c.top = max(c.top, stray.Records)
	}
	bars := ui.Each(c.loads, func(partition int, load int64) app.UI {
		return c.bar(partition, load).Class(ui.PartitionClass(partition)).DataSet("bar", partition).DataSet("selected", partition+1 == c.selected).
			Title(ui.Own(barTitle, partition, load))
	})
	negative := 0
	for _, stray := range strays {
		bar := c.bar(stray.Partition, stray.Records).Class("stray").Title(ui.T(strayTitle, stray.Partition, stray.Records))
		if stray.Partition < 0 {
			bars = slices.Insert(bars, negative, app.UI(bar))
			negative++
		} else {
			bars = append(bars, bar)
		}
	}
	return app.Div().Class("bars").Body(bars...)
}

func (c *chart) bar(partition int, load int64) app.HTMLDiv {
	// Narrow bars hide long labels, which would run into each other. A bar well above the mean has room for its own.
	label := brief(load)
	long := len(label) > 3 && float64(load) < 1.5*c.mean
	return app.Div().Class("bar").DataSet("long", long).Body(upright(float64(load)/float64(c.top), label), app.Span().Text(partition))
}

// upright draws one bar at a fraction of the full height, under a label.
func upright(height float64, label string) app.UI {
	if height > 0 {
		height = max(height, 0.015) // a small load must not look like none
	}
	y := percent(1 - height)
	return svg("svg").Body(
		svg("rect").Attr("y", y).Attr("width", "100%").Attr("height", percent(height)),
		svg("text").Attr("x", "50%").Attr("y", y).Attr("dy", "-4").Text(label),
	)
}

// outline draws each bin's greatest load behind its least, so that neither a spike nor a gap is averaged away.
func (c *chart) outline() app.UI {
	bins := slices.Collect(slices.Chunk(c.loads, binSize(len(c.loads))))
	path := func(of func([]int64) int64) app.HTMLElem {
		var d strings.Builder
		for at, bin := range bins {
			if load := of(bin); load > 0 {
				d.WriteString("M" + strconv.Itoa(at) + " 1000v-" + strconv.FormatInt(max(load*1000/c.top, 15), 10) + "h.85V1000z")
			}
		}
		return svg("path").Attr("d", d.String())
	}
	return app.Div().Class("outline").Body(
		svg("svg").Attr("viewBox", "0 0 "+strconv.Itoa(len(bins))+" 1000").Attr("preserveAspectRatio", "none").
			Body(path(slices.Max).DataSet("bound", "most"), path(slices.Min)),
		app.Span().Text(ui.Own(busiestIs, busiest(c.loads), slices.Max(c.loads))),
	)
}

func (c *chart) axis() app.UI {
	legend := ""
	if size := binSize(len(c.loads)); size > 1 {
		legend = ui.Own(binLegend, size)
	}
	return app.Div().Class("axis").Body(
		app.Span().Text("0"), app.Span().Text(legend), app.Span().Text(message.Count(int64(len(c.loads)-1))),
	)
}

// description is the chart in words.
func (c *chart) description() string {
	at := busiest(c.loads)
	return ui.Own(chartDescription, len(c.loads), at, c.loads[at], len(report.Idle(c.loads)))
}

// clickedPartition returns the partition under a click on a chart: in a bin, the busiest.
func clickedPartition(event app.Event, loads []int64) (partition int, ok bool) {
	if bar := closest(event, "[data-bar]"); bar.Truthy() {
		return dataInt(bar, "bar"), true
	}
	outline := closest(event, ".outline")
	if !outline.Truthy() {
		return 0, false
	}
	box := outline.Call("getBoundingClientRect")
	return busiestAt(loads, (event.Get("clientX").Float()-box.Get("left").Float())/box.Get("width").Float()), true
}

// busiestAt returns the busiest partition of the bin that lies a fraction of the way along an outline.
func busiestAt(loads []int64, fraction float64) int {
	shown := plot{partitions: len(loads)}.shown(loads)
	return shown[min(max(int(fraction*float64(len(shown))), 0), len(shown)-1)]
}

func binSize(partitions int) int { return (partitions + maxBins - 1) / maxBins }

func busiest(loads []int64) int { return slices.Index(loads, slices.Max(loads)) }

// evenness sums up loads in a line: busiest ÷ mean, and how many partitions are empty.
func evenness(loads []int64) app.UI {
	skew, empty := report.Skew(loads), len(report.Idle(loads))
	if skew == 0 {
		return app.P().Class("evenness").Text(ui.T(noRecords))
	}
	return app.P().Class("evenness").Body(
		app.Text(ui.T(skewLabel)), app.Strong().Text(decimal(skew)+"×"),
		when(empty > 0, func() app.UI { return app.Span().Text(ui.T(emptyCount, empty)) }),
	)
}

func svg(tag string) app.HTMLElem { return app.Elem(tag).XMLNS("http://www.w3.org/2000/svg") }

func percent(fraction float64) string { return strconv.FormatFloat(fraction*100, 'f', 1, 64) + "%" }
