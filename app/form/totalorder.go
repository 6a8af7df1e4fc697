package form

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

const (
	pointsPath  = "partition.splitPoints"
	samplerPath = "partition.sampler"
	// typedPoints stands beside the kinds of sampler, for none.
	typedPoints = "typed"
)

func pointSource(p job.Partition) string {
	if p.Sampler == nil {
		return typedPoints
	}
	return p.Sampler.Kind
}

func (f *form) totalOrderEditor() app.UI {
	p := f.job().Partition
	options := []ui.Option{
		{Value: typedPoints, Label: ui.T(typedName)},
		{Value: job.SplitSampler, Label: ui.T(splitSamplerName)},
		{Value: job.IntervalSampler, Label: ui.T(intervalSamplerName)},
		{Value: job.RandomSampler, Label: ui.T(randomSamplerName)},
	}
	source := f.choose(samplerPath+".kind", ui.T(pointsLabel), "", pointSource(p), options, func(j *job.Job, to string) {
		switch left := f.shelf.take(pointsFrom(to)); {
		case left != nil:
			j.Partition = left.Partition
		case to == typedPoints:
			f.fixPoints(j)
		default:
			j.Partition.SplitPoints, j.Partition.Sampler = nil, edit.NewSampler(to, f.records())
		}
	})
	settings, button := f.splitPoints, f.action("add split point", addPoint, func(j *job.Job) string {
		edit.AddSplitPoint(j)
		return job.Element(pointsPath, len(j.Partition.SplitPoints)-1)
	})
	if p.Sampler != nil {
		settings, button = f.sampler, f.action("fix split points", fixPoints, func(j *job.Job) string {
			f.fixPoints(j)
			return pointsPath
		}).Disabled(len(f.summary().SplitPoints) == 0)
	}
	return group(
		row(labelled(ui.T(pointsLabel), source)),
		settings(),
		group(button).Class("buttons"),
	)
}

// fixPoints replaces the sampler with the split points that it found.
func (f *form) fixPoints(j *job.Job) {
	j.Partition.Sampler, j.Partition.SplitPoints = nil, append([]job.SplitPoint{}, f.summary().SplitPoints...)
}

func (f *form) splitPoints() app.UI {
	j := f.job()
	rows := f.list(pointsPath, len(j.Partition.SplitPoints), pageSize, func(at int) app.UI {
		point, path := j.Partition.SplitPoints[at], job.Element(pointsPath, at)
		fields := edit.PointFields(j, point)
		cells := []app.UI{app.Span().Class("point-lead").Body(ui.Swatch(at+1), app.Text(ui.T(startsAt, at+1)))}
		for i, value := range point {
			var field job.Field
			if i < len(fields) {
				field = fields[i]
			}
			input := f.drafted(job.Element(path, i), ui.T(pointValue, at+1, field.Name), "mono grows", value.Text,
				func(j *job.Job, text string) message.Text {
					j.Partition.SplitPoints[at][i] = edit.Literal(text, field.Type)
					return usable
				})
			cells = append(cells, with(input, "placeholder", field.Name))
		}
		remove := f.remover(path, ui.T(removePoint, at+1), func(j *job.Job) { edit.RemoveSplitPoint(j, at) })
		return group(row(append(cells, remove)...), f.mistakes(path))
	})
	return group(hint(ui.T(pointsHint)), rows, f.mistakes(pointsPath))
}

func (f *form) sampler() app.UI {
	s := *f.job().Partition.Sampler
	var settings []app.UI
	if s.Kind != job.SplitSampler {
		frequency := f.drafted(samplerPath+".frequency", ui.T(frequencyLabel), "", strconv.FormatFloat(s.Frequency, 'f', -1, 64),
			func(j *job.Job, text string) message.Text {
				share, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
				if err != nil || math.IsNaN(share) || math.IsInf(share, 0) {
					return needsShare.With()
				}
				j.Partition.Sampler.Frequency = share
				return usable
			})
		settings = append(settings, row(labelled(ui.T(frequencyLabel), with(frequency, "inputmode", "decimal"))))
	}
	if s.Kind != job.IntervalSampler {
		settings = append(settings, row(labelled(ui.T(samplesLabel), f.integer(samplerPath+".samples", ui.T(samplesLabel),
			s.Samples, func(j *job.Job, n int) { j.Partition.Sampler.Samples = n }))))
	}
	if s.Kind == job.RandomSampler {
		settings = append(settings, row(labelled(ui.T(seedLabel), f.exactNumber(samplerPath+".seed", ui.T(seedLabel),
			func(j *job.Job) *job.Number { return &j.Partition.Sampler.Seed }))))
	}
	points := f.summary().SplitPoints
	found := tags(sampledLabel, chips(len(points), maxChips, func(at int) app.UI {
		var values []string
		for _, value := range points[at] {
			values = append(values, visible(value.Text))
		}
		return app.Code().Class("tag").Text(strings.Join(values, ", "))
	})).ID("sampled-points")
	return group(app.Div().Class("settings", "thirds").Body(settings...), f.mistakes(samplerPath), ui.If(len(points) > 0, found))
}

// exactNumber is a control for a number that is kept as it is written.
func (f *form) exactNumber(path, label string, setting func(*job.Job) *job.Number) *ui.Input {
	return f.drafted(path, label, "mono grows", string(*setting(f.job())), func(j *job.Job, text string) message.Text {
		*setting(j) = job.Number(strings.TrimSpace(text))
		return usable
	})
}
