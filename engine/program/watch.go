package program

import (
	"cmp"
	"slices"
	"strings"

	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// watch is the part of a run that makes its experiment and keeps its notes.
type watch struct {
	experiment Experiment
	notes      Notes
	noted      map[noteKey]bool
	// restoreStatics, unless it is nil, gives the driver its static fields back.
	restoreStatics func()
}

type noteKey struct {
	kind         NoteKind
	class        *vm.Class
	line, detail string
}

// watchNatives holds the native methods of shuffleboard.Watch, whose contracts are in its Java source.
func watchNatives() map[string]vm.Native {
	const watch = "shuffleboard.Watch."
	tells := func(tell func(*run, args) value) vm.Native {
		return func(m *vm.Machine, a args) value { return tell(runOn(m), a) }
	}
	return map[string]vm.Native{
		watch + "freshObjects":    tells(func(r *run, _ args) value { return vm.OfBool(r.experiment.FreshObjects) }),
		watch + "inspects":        tells(func(r *run, _ args) value { return vm.OfBool(r.experiment.Inspect) }),
		watch + "splitBytes":      asks(func(r *run, _ args) int { return int(r.experiment.SplitBytes) }),
		watch + "defaultReducers": asks(func(r *run, _ args) int { return r.experiment.DefaultReducers }),
		watch + "isUsers":         tells(func(_ *run, a args) value { return vm.OfBool(library.TypeOf(a[0]).Class.Pasted) }),
		watch + "fieldsOf":        tells(func(r *run, a args) value { return vm.OfString(r.fieldsOf(a[0], 2)) }),
		watch + "runs":            does(func(r *run, a args) { r.runs(a[0].Class()) }),
		watch + "note":            does((*run).note),
		watch + "enterTask": does(func(r *run, _ args) {
			if r.experiment.OwnStatics {
				r.restoreStatics = r.forgetStatics()
			}
		}),
		watch + "leaveTask": does(func(r *run, _ args) {
			if r.restoreStatics != nil {
				r.restoreStatics()
			}
		}),
	}
}

// keep adds a note, unless there is one with that key.
func (r *run) keep(key noteKey, source *message.Source, texts ...string) {
	if r.noted[key] {
		return
	}
	if r.noted == nil {
		r.noted = map[noteKey]bool{}
	}
	r.noted[key] = true
	note := Note{Kind: key.kind, Job: len(r.Jobs), Source: source, Record: r.Place(), Texts: texts}
	if key.class != nil {
		note.Class = key.class.FullName()
	}
	r.notes = append(r.notes, note)
}

// recall adds what an earlier run noted of the classes that ran in it, where this one has not.
func (r *run) recall(earlier Notes) {
	for _, note := range slices.Concat(earlier.Of(Ran), earlier.Of(Inherited)) {
		key := noteKey{kind: note.Kind, class: r.m.ClassNamed(note.Class), detail: strings.Join(note.Texts, "")}
		r.keep(key, nil, note.Texts...)
	}
}

func (r *run) note(a args) {
	key := noteKey{kind: NoteKind(a[0].Str())}
	var source *message.Source
	if a[1].IsNull() {
		if source = r.locate(); source == nil {
			return
		}
		key.line, key.detail = source.Text, source.File
	} else {
		key.class = library.TypeOf(a[1]).Class
	}
	var texts []string
	for _, shown := range a[2].Elems() {
		texts = append(texts, message.Clip(text(shown)))
	}
	r.keep(key, source, texts...)
}

// runs notes a mapper or a reducer of the user's, and the methods that it leaves to Hadoop. One with a run method of its
// own may call anything in their place.
func (r *run) runs(class *vm.Class) {
	if !class.Pasted {
		return
	}
	r.keep(noteKey{kind: Ran, class: class}, nil)
	inherits := func(method *vm.Method) bool { return !r.m.Implementation(class, method).Owner.Pasted }
	for _, base := range []string{"org.apache.hadoop.mapreduce.Mapper", "org.apache.hadoop.mapreduce.Reducer"} {
		at := slices.IndexFunc(class.Ancestors, func(ancestor *vm.Class) bool { return ancestor.FullName() == base })
		if at < 0 || !inherits(r.m.Method(class.Ancestors[at], "run", 1)) {
			continue
		}
		for _, method := range r.m.Methods[class.Ancestors[at]] {
			if slices.Contains([]string{"setup", "map", "reduce", "cleanup"}, method.Name) && inherits(method) {
				r.keep(noteKey{kind: Inherited, class: class, detail: method.Name}, nil, method.Name)
			}
		}
	}
}

// fieldsOf shows an object of the user's by its fields, and those within them to some depth. It runs none of the user's
// code, so a library's object that may hold some is only named.
func (r *run) fieldsOf(object value, depth int) string {
	var fields []*vm.Field
	for _, class := range object.Class().Lineage() {
		if class.Pasted {
			fields = append(fields, r.m.Fields[class]...)
		}
	}
	slices.SortFunc(fields, func(a, b *vm.Field) int { return cmp.Compare(a.Slot, b.Slot) })
	var shown []string
	for _, field := range fields {
		if field.Static {
			continue
		}
		held, text := object.Fields()[field.Slot], "…"
		switch class := field.Type.Class; {
		case field.Type.Kind.IsPrimitive():
			text = string(vm.AppendPrimitive(nil, held, field.Type.Kind))
		case held.IsNull():
			text = "null"
		case class == vm.StringClass || class != nil && !class.Pasted && (class.Wraps != vm.Void || class.Name == "Text" || strings.HasSuffix(class.Name, "Writable")):
			text = r.Shown(held)
		case class != nil && class.Pasted && depth > 0:
			text = "(" + r.fieldsOf(held, depth-1) + ")"
		}
		shown = append(shown, field.Name+"="+text)
	}
	return strings.Join(shown, " ")
}

// forgetStatics puts the user's classes back as they were before they were initialised, and returns the way to undo that.
// Enums stay, since objects that outlive a task are compared with their constants.
func (r *run) forgetStatics() (restore func()) {
	m := r.m
	statics, started := map[int]value{}, map[int]bool{}
	for class, fields := range m.Fields {
		if !class.Pasted || class.Extends(vm.EnumClass) {
			continue
		}
		for _, field := range fields {
			if field.Static && field.Constant == nil {
				statics[field.Slot], m.Statics[field.Slot] = m.Statics[field.Slot], value{}
			}
		}
	}
	for class, initializer := range m.Initializers {
		if class.Pasted && !class.Extends(vm.EnumClass) {
			started[initializer.Index], m.Started[initializer.Index] = m.Started[initializer.Index], false
		}
	}
	return func() {
		for slot, held := range statics {
			m.Statics[slot] = held
		}
		for index, begun := range started {
			m.Started[index] = begun
		}
	}
}
