package form

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// partitioners has each one's name, when to use it and, if it has no settings that change that, its formula.
var partitioners = map[job.PartitionKind]struct {
	name, use message.Template
	formula   string
}{
	job.Hash:       {hashName, hashUse, "(key.hashCode() & Integer.MAX_VALUE) % numPartitions"},
	job.Mapping:    {name: mappingName, use: mappingUse},
	job.Java:       {name: javaName, use: javaUse},
	job.KeyField:   {name: keyFieldName, use: keyFieldUse},
	job.Binary:     {name: binaryName, use: binaryUse},
	job.TotalOrder: {name: totalOrderName, use: totalOrderUse},
	job.SparkRDD:   {sparkRDDName, sparkRDDUse, "Math.floorMod(key.hashCode(), numPartitions)"},
	job.SparkSQL:   {sparkSQLName, sparkSQLUse, "pmod(hash(key…), numPartitions)"},
	job.PySparkRDD: {pySparkName, pySparkUse, "portable_hash(key) % numPartitions"},
	job.Flink:      {flinkName, flinkUse, "murmurHash(key.hashCode()) % maxParallelism * parallelism / maxParallelism"},
	job.Hive:       {hiveName, hiveUse, "(hash(key…) & Integer.MAX_VALUE) % buckets"},
	job.Iceberg:    {icebergName, icebergUse, "(murmur3(keyBytes) & Integer.MAX_VALUE) % buckets"},
	job.Kafka:      {name: kafkaName, use: kafkaUse},
}

// Describe returns a partitioner's name, and when to use it. An unknown kind is described as the default.
func Describe(kind job.PartitionKind) (name, use message.Template) {
	described := cmp.Or(partitioners[kind], partitioners[job.Hash])
	return described.name, described.use
}

func (f *form) partitionPanel() []app.UI {
	j := f.job()
	kind := j.PartitionKind()
	options := optionsOf(job.PartitionKinds, func(kind job.PartitionKind) string {
		name, _ := Describe(kind)
		return ui.T(name)
	})
	_, use := Describe(kind)
	var which string
	var steering app.UI
	if f.store.Program() != nil {
		options = slices.Insert(options, 0, ui.Option{Label: ui.T(asInCode, partitionerInCode(f.store.Current().Job()))})
		if kind = j.Partition.Kind; kind == "" {
			use = steerHint
		}
		if len(f.program().Jobs) > 1 {
			which = ui.T(ofJob, f.store.JobNumber())
		}
		steering = f.steering()
	}
	kinds := f.choose("partition.kind", ui.T(partitionerLabel), "grows", string(kind), options, func(j *job.Job, to string) {
		if left := f.shelf.take(job.PartitionKind(to)); left != nil && left.Partition.Kind != "" {
			j.Partition = left.Partition
		} else {
			j.Partition = edit.NewPartition(j, job.PartitionKind(to), f.records())
		}
	})
	kinds.Attrs["id"] = "partitioner"
	paste := link(ui.T(pasteTable), f.toggleTable).Aria("expanded", f.mapping.pasting).
		DataSet("action", "paste table").DataSet("field", tableLinkPath)
	var idle app.UI
	if j.Reducers == 0 {
		idle = hint(ui.T(noReducers)).Class("caution")
	} else if j.Reducers == 1 && kind != "" {
		idle = hint(ui.T(j.PartitionKind().Unit().Of(oneReducer))).Class("caution")
	}
	// A failure that names a record comes and goes as rules are typed, so it stands below them and shifts nothing.
	near := []string{"partition.kind"}
	if !slices.ContainsFunc(f.problems, func(p *message.Problem) bool { return p.Record != nil }) {
		near = append(near, "reducers")
	}
	return []app.UI{
		app.H2().Class("step-head").Body(title(partitionSection, 3, partitionTitle), app.Span().Class("step-summary").Text(which)),
		row(kinds, app.Label().For("reducers").Text(ui.T(partitionsName(kind))), f.reducers()),
		row(hint(ui.T(use)), ui.If(kind == job.Mapping, paste)),
		group(steering, idle),
		f.mistakes(near...),
		f.partitioner(kind),
		f.remarks(),
	}
}

// records counts the map's output in the last run.
func (f *form) records() int64 { return f.summary().Counters[report.MapOutputRecords] }

func (f *form) reducers() app.UI {
	count := f.job().Reducers
	step := func(icon string, label message.Template, by int) app.UI {
		return ui.IconButton(icon, ui.T(label), func() {
			f.draft = draft{}
			f.store.EditForm("reducers", func(j *job.Job) { j.Reducers = min(max(j.Reducers+by, 0), job.MaxReducers) })
		}, by).Class("quiet").DataSet("action", icon+" reducers").
			Aria("disabled", by < 0 && count <= 0 || by > 0 && count >= job.MaxReducers)
	}
	input := f.integer("reducers", ui.T(partitionsName(f.job().PartitionKind())), count, func(j *job.Job, n int) { j.Reducers = n })
	input.Attrs["id"], input.Attrs["min"], input.Attrs["max"] = "reducers", "0", strconv.Itoa(job.MaxReducers)
	unit := f.job().PartitionKind().Unit()
	return app.Div().Class("stepper").Body(step("less", unit.Of(fewerReducers), -1), input, step("more", unit.Of(moreReducers), 1))
}

func (f *form) partitioner(kind job.PartitionKind) app.UI {
	if kind.IsSystem() {
		return f.systemEditor()
	}
	switch kind {
	case "": // a program's own
		return group()
	case job.Mapping:
		return f.mappingEditor()
	case job.Java:
		return f.javaEditor()
	case job.KeyField:
		options := f.text("partition.options", ui.T(optionsLabel), "mono", f.job().Partition.Options,
			func(j *job.Job, text string) { j.Partition.Options = text })
		return group(
			app.Div().Class("settings").Body(
				row(labelled(ui.T(optionsLabel), with(options, "placeholder", ui.T(wholeKey)))),
				f.joinerChoice("partition.separator", keySeparatorLabel, func(j *job.Job) **string { return &j.Partition.Separator }),
			),
			hint(ui.T(optionsHint)),
			f.mistakes("partition.options", "partition.separator"),
		)
	case job.Binary:
		return group(
			app.Div().Class("settings").Body(
				row(labelled(ui.T(leftLabel),
					f.optionalInteger("partition.left", ui.T(leftLabel), "0", func(j *job.Job) **int { return &j.Partition.Left }))),
				row(labelled(ui.T(rightLabel),
					f.optionalInteger("partition.right", ui.T(rightLabel), "-1", func(j *job.Job) **int { return &j.Partition.Right }))),
			),
			hint(ui.T(offsetsHint)),
			f.mistakes("partition.left", "partition.right"),
		)
	case job.TotalOrder:
		return f.totalOrderEditor()
	default:
		return formula(partitioners[job.Hash].formula)
	}
}

func formula(code string) app.UI { return group(app.Code().Class("formula").Text(code)) }

// advice is what came of asking the engine for a partitioner. It is shown for as long as job is the present one.
type advice struct {
	job      *job.Job
	pending  bool
	remarks  []message.Text
	problems message.Problems
}

// propose asks the engine for a partitioner and takes it.
func (f *form) propose(call protocol.Call[protocol.None, report.Proposal]) {
	asked, release := f.store.Playground(), f.store.Busy()
	f.advice = advice{job: f.job(), pending: true}
	store.Ask(f.store, call, protocol.None{}, func(answer store.Answer[report.Proposal]) {
		defer release()
		defer f.redraw()
		f.advice = advice{}
		if answer.Cancelled || f.store.Job() != asked.Job {
			return
		}
		problems := answer.Problems
		if answer.OK() {
			proposed, err := asked.Job.Apply(answer.Value.Fix)
			if problems = message.ProblemsOf(err); err == nil {
				f.store.Edit("", func(j *job.Job) { *j = *proposed })
			}
		}
		f.advice = advice{job: f.job(), remarks: answer.Value.Remarks, problems: problems}
	})
}

func (f *form) proposeButton(label, explanation message.Template, call protocol.Call[protocol.None, report.Proposal]) app.UI {
	return ui.Button(ui.T(label), func() { f.propose(call) }, call.Op).Class("small").Title(ui.T(explanation)).
		DataSet("action", call.Op)
}

func (f *form) remarks() app.UI {
	var lines []app.UI
	if f.advice.job == f.job() {
		if f.advice.pending {
			lines = append(lines, hint(ui.T(working)))
		}
		lines = append(lines, ui.Each(f.advice.remarks, remark)...)
		for _, p := range f.advice.problems {
			lines = append(lines, app.P().Class("remark", "caution").Text(ui.Say(p.Text)+" "+ui.Say(p.Hint)))
		}
	}
	return group(lines...).ID("remarks").Role("status")
}
