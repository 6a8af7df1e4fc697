package form

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

func keyClass(m job.Map) string   { return job.Writable(m.Key, ui.T(beanName)) }
func valueClass(m job.Map) string { return job.Writable(m.Value, ui.T(beanName)) }

func (f *form) mapPanel() []app.UI {
	m := f.job().Map
	head := f.foldingHead(mapSection, 2, mapTitle, ui.T(fieldCounts, len(m.Key), len(m.Value)))
	if !f.open[mapSection] {
		if j := f.job(); j.Scale != (job.Scale{}) || j.PartitionKind().IsSystem() {
			return []app.UI{head, f.mapChips(), f.scaleControls()}
		}
		return []app.UI{head, f.mapChips()}
	}
	where := f.text("map.where", ui.T(whereLabel), "mono", m.Where, func(j *job.Job, text string) { j.Map.Where = text })
	return []app.UI{head, group(
		variables(edit.Variables(f.job())),
		f.each(),
		row(labelled(ui.T(whereLabel), with(where, "placeholder", ui.T(wherePlaceholder)))),
		f.mistakes("map.where"),
		f.mapFields("map.key", keyTitle, keyClass(m), 0, len(m.Key)),
		f.mapFields("map.value", valueTitle, valueClass(m), len(m.Key), len(m.Value)),
		f.scaleControls(),
	)}
}

func (f *form) mapChips() app.UI {
	m := f.job().Map
	var lines []app.UI
	add := func(label message.Template, shown ...app.UI) {
		lines = append(lines, app.Span().Class("muted").Text(ui.T(label)), app.Div().Class("tags").Body(shown...))
	}
	fieldChips := func(path string, fields []job.Field) []app.UI {
		return chips(len(fields), maxChips, func(at int) app.UI {
			if fields[at].Source() == fields[at].Name {
				return f.settingChip(job.Element(path, at), fields[at].Name, "")
			}
			return f.settingChip(job.Element(path, at)+".expr", fields[at].Name, "= "+message.Clip(fields[at].Expr))
		})
	}
	if m.Each != nil {
		add(eachLabel, f.settingChip("map.each.in", m.Each.Name, ": "+message.Clip(m.Each.In)))
	}
	if m.Where != "" {
		add(whereLabel, f.settingChip("map.where", message.Clip(m.Where), ""))
	}
	add(keyTitle, fieldChips("map.key", m.Key)...)
	if len(m.Value) > 0 {
		add(valueTitle, fieldChips("map.value", m.Value)...)
	}
	return app.Div().Class("map-summary").Body(lines...)
}

func (f *form) each() app.UI {
	each := f.job().Map.Each
	if each == nil {
		return group(row(f.action("add each", addEach, func(j *job.Job) string {
			edit.AddEach(j)
			return "map.each.in"
		})))
	}
	return group(
		row(
			labelled(ui.T(eachLabel), f.name("map.each.name", ui.T(eachName), each.Name, edit.RenameEach)).Class("narrow"),
			app.Span().Class("mono", "muted").Text(":"),
			f.text("map.each.in", ui.T(eachSource), "mono grows", each.In, func(j *job.Job, text string) { j.Map.Each.In = text }),
			f.remover("map.each", ui.T(removeEach), func(j *job.Job) { j.Map.Each = nil }),
		),
		f.mistakes("map.each"),
	)
}

// mapFields edits the key or the value: count fields of Map.Fields, from first on.
func (f *form) mapFields(list string, heading message.Template, class string, first, count int) app.UI {
	isKey, label := list == "map.key", addValueField
	if isKey {
		label = addKeyField
	}
	return group(
		subhead(heading, class),
		f.list(list, count, pageSize, func(at int) app.UI {
			return f.mapField(job.Element(list, at), ui.T(fieldOf, ui.T(heading), at+1), first+at)
		}),
		f.mistakes(list),
		row(f.action("add "+list, label, func(j *job.Job) string {
			edit.AddField(j, isKey)
			if isKey {
				return job.Element(list, len(j.Map.Key)-1)
			}
			return job.Element(list, len(j.Map.Value)-1)
		})),
	)
}

// mapField edits the field at a place in Map.Fields.
func (f *form) mapField(path, label string, at int) app.UI {
	m := f.job().Map
	field, keys := *edit.Field(f.job(), at), len(m.Key)
	move := func(icon string, by int, name message.Template, possible bool) app.UI {
		return ui.IconButton(icon, ui.T(name, field.Name), func() {
			to := at + by
			if keys := len(f.job().Map.Key); by > 0 && at == keys-1 || by < 0 && at == keys {
				to = at
			}
			f.store.EditForm("", func(j *job.Job) { edit.MoveField(j, at, by) })
			f.reveal(f.job().Map.Path(to))
		}, at, by).Class("small", "quiet").Disabled(!possible).DataSet("action", icon+" "+path)
	}
	up, down := moveUp, moveDown
	if at == keys {
		up = moveToKey
	}
	if at == keys-1 {
		down = moveToValue
	}
	expr := f.text(path+".expr", ui.T(expressionOf, label), "mono grows", field.Expr, func(j *job.Job, text string) {
		edit.Field(j, at).Expr = text
	})
	onlyKey := at == 0 && keys == 1
	remove := f.remover(path, ui.T(removeNamed, field.Name), func(j *job.Job) { edit.RemoveField(j, at) }, at).Disabled(onlyKey)
	return group(
		row(
			f.name(path+".name", ui.T(nameOf, label), field.Name, func(j *job.Job, name string) { edit.RenameField(j, at, name) }),
			f.chooseType(path+".type", ui.T(typeOf, label), field.Type, func(j *job.Job, t column.Type) { edit.RetypeField(j, at, t) }),
			app.Span().Class("row-actions").Body(
				move("raise", -1, up, at > 0 || keys == 0),
				move("lower", 1, down, !onlyKey && (at < keys+len(m.Value)-1 || at == keys-1)),
				remove,
			),
		),
		row(app.Span().Class("mono", "muted", "equals").Text("="), with(expr, "placeholder", field.Name)),
		f.mistakes(path),
	).Class("field")
}
