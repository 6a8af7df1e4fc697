package form

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/editor"
	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

const (
	sourcePath = "partition.source"
	confPath   = "partition.conf"
)

// javaState is what the Java editor remembers beside the job.
type javaState struct {
	large bool
	// conf holds the job's conf in the order that it was typed, with the rows that have no name of their own yet.
	conf []confEntry
}

type confEntry struct{ name, value string }

func confOf(entries []confEntry) (conf map[string]string) {
	for _, entry := range entries {
		if _, taken := conf[entry.name]; entry.name != "" && !taken {
			if conf == nil {
				conf = map[string]string{}
			}
			conf[entry.name] = entry.value
		}
	}
	return conf
}

func (f *form) javaEditor() app.UI {
	j, summary := f.job(), f.summary()
	var marks []message.Source
	for _, p := range f.problems {
		if p.Field == sourcePath && p.Source != nil {
			marks = append(marks, *p.Source)
		}
	}
	size := enlargeEditor
	if f.java.large {
		size = shrinkEditor
	}
	notes := ui.Each(summary.Notes, remark)
	scope := append([]job.Field{
		{Name: "key", Type: column.Type(keyClass(j.Map))}, {Name: "value", Type: column.Type(valueClass(j.Map))},
		{Name: "numPartitions", Type: column.Int},
	}, j.Map.Fields()...)
	attrs := f.attrs(sourcePath, ui.T(javaSource), "")
	attrs["id"] = "java-source"
	return group(
		&editor.Code{Store: f.store, Source: j.Partition.Source, Marks: marks, Large: f.java.large, Attrs: attrs, OnInput: f.typeJava},
		row(
			hint(ui.T(tabHint)).ID("code-keys").Class("grows"),
			ui.Button(ui.T(size), func() { f.java.large = !f.java.large }).Class("small").DataSet("action", "enlarge"),
		),
		f.mistakes(sourcePath),
		variables(scope),
		group(notes...).ID("java-notes"),
		f.printed(),
		f.conf(),
	)
}

func (f *form) typeJava(text string) {
	if edit.Replaces(edit.LineFeeds(f.job().Partition.Source), text) {
		f.store.Recognise(text)
	}
	f.store.EditForm(sourcePath, func(j *job.Job) { j.Partition.Source = text })
}

func (f *form) printed() app.UI {
	summary := f.summary()
	if summary.Printed == "" {
		return group()
	}
	var note string
	if summary.PrintedCut {
		note = ui.T(printedCut)
	}
	return group(
		subhead(printedTitle, note),
		app.Pre().ID("java-printed").Class("printed").TabIndex(0).Role("group").Aria("label", ui.T(printedTitle)).Text(summary.Printed),
	)
}

func (f *form) editConf(step string, change func()) {
	change()
	f.store.EditForm(step, func(j *job.Job) { j.Partition.Conf = confOf(f.java.conf) })
	f.store.Draw()
}

func (f *form) conf() app.UI {
	if conf := f.job().Partition.Conf; !maps.Equal(conf, confOf(f.java.conf)) {
		f.java.conf = nil
		for _, name := range slices.Sorted(maps.Keys(conf)) {
			f.java.conf = append(f.java.conf, confEntry{name, conf[name]})
		}
	}
	add := ui.Button(ui.T(addConf), func() {
		f.java.conf = append(f.java.conf, confEntry{})
		f.reveal(job.Element(confPath, len(f.java.conf)-1))
	}).Class("small").Title(ui.T(confHint)).DataSet("action", "add conf")
	return group(f.list(confPath, len(f.java.conf), pageSize, f.confRow), f.mistakes(confPath), row(add))
}

func (f *form) confRow(at int) app.UI {
	entry, path := f.java.conf[at], job.Element(confPath, at)
	input := func(part string, label message.Template, text func(*confEntry) *string) *ui.Input {
		return with(&ui.Input{
			Value: *text(&entry), Attrs: f.attrs(path+part, ui.T(label), "mono grows"),
			OnInput: func(entered string) { f.editConf(path+part, func() { *text(&f.java.conf[at]) = entered }) },
		}, "placeholder", ui.T(label))
	}
	repeated := entry.name != "" && slices.IndexFunc(f.java.conf, func(e confEntry) bool { return e.name == entry.name }) < at
	return group(row(
		input(".name", confName, func(e *confEntry) *string { return &e.name }),
		app.Span().Class("mono", "muted").Text("="),
		input(".value", confValue, func(e *confEntry) *string { return &e.value }),
		ui.IconButton("close", ui.T(removeNamed, entry.name), func() {
			f.editConf("", func() { f.java.conf = slices.Delete(f.java.conf, at, at+1) })
			f.keepFocus(path)
		}, at).Class("small", "quiet"),
	), ui.If(repeated, app.P().Class("mistake-text").Text(ui.T(confRepeated))))
}
