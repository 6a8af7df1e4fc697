package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// systemEditor has the settings of a partitioner that is another system's.
func (f *form) systemEditor() app.UI {
	j := f.job()
	controls := []app.UI{f.systemChoice(), row(labelled(ui.T(nullsLabel), f.nullsChoice()))}
	unconfirmed := false
	for _, field := range j.Map.Key[:min(len(j.Map.Key), pageSize)] {
		chosen := j.Partition.Types[field.Name]
		unconfirmed = unconfirmed || chosen == ""
		options := optionsOf(j.Partition.Kind.KeyTypes(), func(t job.KeyType) string { return string(t) })
		if chosen == "" {
			options = slices.Insert(options, 0, ui.Option{Label: ui.T(unconfirmedType, j.Partition.KeyTypeOf(field.Name, field.Type))})
		}
		label := ui.T(typeThere, field.Name)
		controls = append(controls, row(labelled(label, f.choose("partition.types."+field.Name, label, "", string(chosen), options,
			func(j *job.Job, t string) { j.Partition.SetKeyType(field.Name, job.KeyType(t)) }))))
	}
	return group(
		formula(cmp.Or(partitioners[j.Partition.Kind].formula, kafkaFormula(j.Partition.Client))),
		app.Div().Class("settings").Body(controls...),
		group(ui.If(unconfirmed, hint(ui.T(confirmTypes)).ID("confirm-types").Class("caution"))),
		f.mistakes("partition.types", "partition.nulls", "partition.maxParallelism", "partition.version", "partition.client", "partition.python"),
	)
}

// systemChoice is the control for the one setting that a system has of its own, or nil.
func (f *form) systemChoice() app.UI {
	p := f.job().Partition
	choice := func(path string, label message.Template, value string, options []ui.Option, set func(*job.Partition, string)) app.UI {
		return group(row(labelled(ui.T(label), f.choose(path, ui.T(label), "", value, options, func(j *job.Job, to string) { set(&j.Partition, to) }))))
	}
	switch p.Kind {
	case job.Flink:
		return group(row(labelled("maxParallelism", f.optionalInteger("partition.maxParallelism", "maxParallelism", ui.T(flinksDefault),
			func(j *job.Job) **int { return &j.Partition.MaxParallelism }))))
	case job.Hive:
		return choice("partition.version", hiveVersionLabel, strconv.Itoa(job.Or(p.Version, 2)), []ui.Option{{Value: "2", Label: "2"}, {Value: "1", Label: "1"}},
			func(p *job.Partition, to string) {
				version, _ := strconv.Atoi(to)
				p.Version = &version
			})
	case job.Kafka:
		return choice("partition.client", clientLabel, cmp.Or(p.Client, job.JavaClient), []ui.Option{
			{Value: job.JavaClient, Label: "Java, kafkajs 2, franz-go"}, {Value: job.Librdkafka, Label: "librdkafka, Confluent"},
			{Value: job.Sarama, Label: "sarama, kafka-go Hash"}, {Value: job.SaramaReference, Label: "sarama, kafka-go ReferenceHash"},
			{Value: job.KafkaJSLegacy, Label: "kafkajs LegacyPartitioner"},
		}, func(p *job.Partition, to string) { p.Client = to })
	case job.PySparkRDD:
		return choice("partition.python", pythonLabel, cmp.Or(p.Python, job.PythonVersions[0]), []ui.Option{
			{Value: job.PythonVersions[0], Label: "≥ 3.11"}, {Value: job.OldPython, Label: "≤ 3.10"},
		}, func(p *job.Partition, to string) { p.Python = to })
	default:
		return nil
	}
}

// nullsChoice offers the usual lists of texts that stand for null. A job file may have any other, which is shown too.
func (f *form) nullsChoice() app.UI {
	usual := emptyNumberIsNull
	if f.job().Partition.Kind == job.SparkSQL {
		usual = emptyIsNull
	}
	lists := [][]string{nil, {""}, {"", "NULL", "null", `\N`}, {}}
	labels := []string{ui.T(byDefault, usual.With()), ui.T(emptyIsNull), ui.T(wordsAreNull), ui.T(nothingIsNull)}
	nulls := f.job().Partition.Nulls
	value := `"` + strings.Join(nulls, `", "`) + `"`
	var options []ui.Option
	for i, list := range lists {
		options = append(options, ui.Option{Value: strconv.Itoa(i), Label: labels[i]})
		if slices.Equal(list, nulls) && (list == nil) == (nulls == nil) {
			value = strconv.Itoa(i)
		}
	}
	return f.choose("partition.nulls", ui.T(nullsLabel), "", value, options, func(j *job.Job, to string) {
		at, _ := strconv.Atoi(to)
		j.Partition.Nulls = lists[at]
	})
}

// kafkaFormula returns the formula of one of Kafka's clients.
func kafkaFormula(client string) string {
	switch client {
	case job.Librdkafka:
		return "crc32(keyBytes) % numPartitions"
	case job.Sarama:
		return "abs(int32(fnv1a(keyBytes)) % numPartitions)"
	case job.SaramaReference:
		return "(fnv1a(keyBytes) & 0x7fffffff) % numPartitions"
	default:
		return "(murmur2(keyBytes) & 0x7fffffff) % numPartitions"
	}
}

// partitionsName returns what a system calls the number of its partitions.
func partitionsName(kind job.PartitionKind) message.Template {
	if kind == job.Flink {
		return parallelismLabel
	}
	return kind.Unit().Of(reducersLabel)
}

// scaleControls say how much real data the input stands for.
func (f *form) scaleControls() app.UI {
	scale := f.job().Scale
	weight := f.text("scale.weight", ui.T(weightLabel), "mono", scale.Weight, func(j *job.Job, text string) { j.Scale.Weight = text })
	shown := ""
	if scale.Sample != nil {
		shown = strconv.FormatFloat(*scale.Sample, 'f', -1, 64)
	}
	sample := f.drafted("scale.sample", ui.T(sampleLabel), "number", shown, func(j *job.Job, text string) message.Text {
		switch share, err := strconv.ParseFloat(text, 64); {
		case text == "":
			j.Scale.Sample = nil
		case err == nil && share > 0 && share <= 1:
			j.Scale.Sample = &share
		default:
			return needsShare.With()
		}
		return usable
	})
	return group(
		subhead(scaleTitle, ""),
		app.Div().Class("settings", "thirds").Body(
			row(labelled(ui.T(weightLabel), with(weight, "placeholder", "1"))),
			row(labelled(ui.T(bytesLabel), f.optionalInteger("scale.bytes", ui.T(bytesLabel), "", func(j *job.Job) **int { return &j.Scale.Bytes }))),
			row(labelled(ui.T(sampleLabel), with(sample, "placeholder", "1"))),
		),
		hint(ui.T(scaleHint)),
		f.mistakes("scale"),
	)
}
