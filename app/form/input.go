package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/form/edit"
	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// encodings are the ones on offer. A job file may name any other.
var encodings = []string{
	"utf-8", "gbk", "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr", "windows-1250", "windows-1251", "windows-1252",
	"utf-16le", "utf-16be",
}

// How many of the prefixes to skip are shown as chips, and how many characters of each.
const prefixChips, prefixChipLength = 3, 12

// inputPanel sums up how lines are read, and opens to every setting.
func (f *form) inputPanel() app.UI {
	if f.store.Offer() != nil && !f.open[dataSection] {
		return group(app.Div().Class("tags").Body(f.inputOpener()))
	}
	var editor app.UI
	if f.open[dataSection] {
		editor = group(f.inputSettings(), f.inputFields(), f.inputPreview()).Class("editor")
	}
	return group(f.inputChips(), editor)
}

func (f *form) inputOpener() app.UI {
	return f.opener(dataSection).ID("input-settings").Class("link", "pushed").Body(app.Text(ui.T(settingsLabel)), ui.Icon("down"))
}

// inForce returns the settings that the data was last read with, or else the job's.
func (f *form) inForce() job.Input {
	given, read := f.job().Input, f.summary().Input.Settings
	if read.Separator == nil && f.data.read.current() {
		read = f.data.read.Settings
	}
	given.Separator, given.Header = cmp.Or(given.Separator, read.Separator), cmp.Or(given.Header, read.Header)
	given.SkipLines, given.Quotes = cmp.Or(given.SkipLines, read.SkipLines), cmp.Or(given.Quotes, read.Quotes)
	given.Decimal, given.Thousands = cmp.Or(given.Decimal, read.Decimal), cmp.Or(given.Thousands, read.Thousands)
	given.TrailingSeparator = cmp.Or(given.TrailingSeparator, read.TrailingSeparator)
	given.Cells = cmp.Or(given.Cells, read.Cells)
	if given.SkipPrefixes == nil {
		given.SkipPrefixes = read.SkipPrefixes
	}
	if given.Asides == nil {
		given.Asides = read.Asides
	}
	return given
}

func (f *form) inputChips() app.UI {
	in := f.inForce()
	var given, guesses []app.UI
	add := func(setting string, show bool, text string) {
		switch {
		case !show:
		case slices.Contains(f.summary().Input.Guessed, setting), slices.Contains(in.Guessed, setting):
			guesses = append(guesses, f.settingChip("input."+setting, text, "").Class("guess"))
		default:
			given = append(given, f.settingChip("input."+setting, text, ""))
		}
	}
	hasFields := len(in.Fields) > 0
	add("fields", !hasFields, ui.T(wholeLines))
	add("separator", hasFields && in.IsJSON(), ui.T(jsonName))
	add("separator", hasFields && in.Separator != nil && !in.IsJSON(), ui.T(splitOn, presetName(cellSeparators, job.Or(in.Separator, ""))))
	add("header", job.Or(in.Header, false), ui.T(withHeader))
	add("header", hasFields && !job.Or(in.Header, true), ui.T(noHeader))
	add("skipLines", job.Or(in.SkipLines, 0) != 0, ui.T(titleLines, job.Or(in.SkipLines, 0)))
	add("quotes", hasFields && !job.Or(in.Quotes, true), ui.T(noQuoting))
	add("decimal", job.Or(in.Decimal, ".") != ".", ui.T(decimalComma))
	add("thousands", job.Or(in.Thousands, "") != "", "1"+job.Or(in.Thousands, "")+"000")
	add("trailingSeparator", job.Or(in.TrailingSeparator, false), ui.T(trailingSeparator))
	for _, prefix := range in.SkipPrefixes[:min(len(in.SkipPrefixes), prefixChips)] {
		add("skipPrefixes", true, ui.T(skipsPrefix, string([]rune(prefix)[:min(utf8.RuneCountInString(prefix), prefixChipLength)])))
	}
	words := strings.Join(in.SkipWords[:min(len(in.SkipWords), prefixChips)], ", ")
	add("skipWords", words != "", ui.T(skipsWords, message.Clip(words)))
	add("joinNumbers", in.JoinNumbers, ui.T(numbersJoined))
	add("trim", !job.Or(in.Trim, true), ui.T(spacesKept))
	add("encoding", cmp.Or(in.Encoding, encodings[0]) != encodings[0], in.Encoding)
	add("badLines", in.BadLines == job.Skip, ui.T(badLinesSkipped))
	add("files", len(f.summary().Input.Settings.Files) > 0, ui.T(filesDiffer))

	var fields []app.UI
	if !f.open[dataSection] {
		fields = chips(len(in.Fields), maxChips, func(at int) app.UI {
			return f.settingChip(job.Element("input.fields", at), in.Fields[at].Name, string(in.Fields[at].Type))
		})
	}
	if len(guesses) > 0 {
		given = append(given, app.Span().Class("hint").Text(ui.T(guessed)))
	}
	return group(
		row(app.Div().Class("tags").Body(append(given, guesses...)...), f.inputOpener()).Class("top-aligned"),
		app.Div().Class("tags").Body(fields...),
	)
}

// guessLabel names the option that leaves a setting to be guessed, with the guess if it is in force.
func guessLabel[T any](given, inForce *T, name func(T) string) string {
	if given != nil || inForce == nil {
		return ui.T(guessIt)
	}
	return ui.T(guessedAs, name(*inForce))
}

func yesOrNo(yes bool) string {
	if yes {
		return ui.T(yesName)
	}
	return ui.T(noName)
}

func (f *form) inputSettings() app.UI {
	given, in := f.job().Input, f.inForce()
	text := func(name string, label message.Template, presets []preset, inForce *string, setting func(*job.Job) **string) app.UI {
		omitted := guessLabel(*setting(f.job()), inForce, func(text string) string { return presetName(presets, text) })
		return f.presetChoice("input."+name, label, omitted, presets, setting)
	}
	flag := func(name string, label message.Template, inForce *bool, setting func(*job.Job) **bool) app.UI {
		value := *setting(f.job())
		key := omittedKey
		if value != nil {
			key = strconv.FormatBool(*value)
		}
		options := []ui.Option{
			{Value: omittedKey, Label: guessLabel(value, inForce, yesOrNo)},
			{Value: "true", Label: yesOrNo(true)}, {Value: "false", Label: yesOrNo(false)},
		}
		return row(labelled(ui.T(label), f.choose("input."+name, ui.T(label), "", key, options, func(j *job.Job, key string) {
			if *setting(j) = new(key == "true"); key == omittedKey {
				*setting(j) = nil
			}
		})))
	}
	skip := f.optionalInteger("input.skipLines", ui.T(skipLinesLabel), guessLabel(given.SkipLines, in.SkipLines, strconv.Itoa),
		func(j *job.Job) **int { return &j.Input.SkipLines })
	encoding := f.choose("input.encoding", ui.T(encodingLabel), "", cmp.Or(given.Encoding, encodings[0]),
		optionsOf(encodings, strings.ToUpper), func(j *job.Job, name string) {
			if j.Input.Encoding = name; name == encodings[0] {
				j.Input.Encoding = ""
			}
		})
	badLines := f.choose("input.badLines", ui.T(badLinesLabel), "", cmp.Or(given.BadLines, job.Stop),
		[]ui.Option{{Value: job.Stop, Label: ui.T(stopAtBadLine)}, {Value: job.Skip, Label: ui.T(skipBadLines)}},
		func(j *job.Job, choice string) { j.Input.BadLines = choice })
	cells := f.optionalInteger("input.cells", ui.T(cellsLabel), guessLabel(given.Cells, in.Cells, strconv.Itoa),
		func(j *job.Job) **int { return &j.Input.Cells })
	trailing := flag("trailingSeparator", trailingLabel, in.TrailingSeparator, func(j *job.Job) **bool { return &j.Input.TrailingSeparator })
	return group(
		app.Div().Class("settings").Body(
			text("separator", separatorLabel, cellSeparators, in.Separator, func(j *job.Job) **string { return &j.Input.Separator }),
			flag("header", headerLabel, in.Header, func(j *job.Job) **bool { return &j.Input.Header }),
			row(labelled(ui.T(skipLinesLabel), with(skip, "min", "0"))),
			flag("quotes", quotesLabel, in.Quotes, func(j *job.Job) **bool { return &j.Input.Quotes }),
			text("decimal", decimalLabel, decimalMarks, in.Decimal, func(j *job.Job) **string { return &j.Input.Decimal }),
			text("thousands", thousandsLabel, thousandsMarks, in.Thousands, func(j *job.Job) **string { return &j.Input.Thousands }),
			row(labelled(ui.T(encodingLabel), encoding)),
			row(labelled(ui.T(badLinesLabel), badLines)),
			row(labelled(ui.T(cellsLabel), with(cells, "min", "0"))),
			f.lineMarks("input.skipPrefixes", prefixesLabel, in.SkipPrefixes, func(j *job.Job) *[]string { return &j.Input.SkipPrefixes }),
			f.lineMarks("input.skipWords", wordsLabel, nil, func(j *job.Job) *[]string { return &j.Input.SkipWords }),
			f.lineMarks("input.asides", asidesLabel, in.Asides, func(j *job.Job) *[]string { return &j.Input.Asides }),
			ui.If(in.TrailingSeparator != nil, trailing),
		),
		f.tick("input.trim", trimLabel, job.Or(given.Trim, true), func(j *job.Job, trim bool) { j.Input.Trim = &trim }),
		f.tick("input.joinNumbers", joinLabel, given.JoinNumbers, func(j *job.Job, join bool) { j.Input.JoinNumbers = join }),
		f.mistakes("input.separator", "input.header", "input.skipLines", "input.quotes", "input.decimal", "input.thousands",
			"input.encoding", "input.badLines", "input.cells", "input.skipPrefixes", "input.skipWords", "input.asides", "input.joinNumbers"),
		f.ownSettings(),
	)
}

// lineMarks is the control for a list of the texts by which lines are passed over.
func (f *form) lineMarks(path string, label message.Template, inForce []string, setting func(*job.Job) *[]string) app.UI {
	placeholder := ui.T(guessIt)
	if len(inForce) > 0 {
		placeholder = ui.T(guessedAs, edit.PrefixesText(inForce))
	} else if path != "input.asides" {
		placeholder = ui.T(askIfUnsure)
	}
	control := f.drafted(path, ui.T(label), "mono", edit.PrefixesText(*setting(f.job())), func(j *job.Job, text string) message.Text {
		marks, ok := edit.ParsePrefixes(text)
		if *setting(j) = marks; !ok {
			return needsPrefixes.With()
		}
		return usable
	})
	return row(labelled(ui.T(label), with(control, "placeholder", placeholder)))
}

// ownSettings lists the files that are read unlike the rest. Those that the job names can be made to read alike.
func (f *form) ownSettings() app.UI {
	given := f.job().Input.Files
	files := given
	if len(files) == 0 {
		files = f.summary().Input.Settings.Files
	}
	return f.list("input.files", len(files), filesPerPage, func(at int) app.UI {
		file, path := files[at], job.Element("input.files", at)
		remove := f.remover(path, ui.T(readAlike, file.Name), func(j *job.Job) {
			j.Input.Files = slices.Delete(j.Input.Files, at, at+1)
		}).DataSet("field", path)
		return row(hint(ui.T(readDifferently, file.Name, differences(file))).Class("grows"), ui.If(len(given) > 0, remove))
	})
}

func differences(file job.InputFile) string {
	var parts []string
	add := func(given bool, label message.Template, value string) {
		if given {
			parts = append(parts, ui.T(settingIs, ui.T(label), value))
		}
	}
	add(file.Separator != nil, separatorLabel, presetName(cellSeparators, job.Or(file.Separator, "")))
	add(file.Header != nil, headerLabel, yesOrNo(job.Or(file.Header, false)))
	add(file.SkipLines != nil, skipLinesLabel, strconv.Itoa(job.Or(file.SkipLines, 0)))
	add(file.Quotes != nil, quotesLabel, yesOrNo(job.Or(file.Quotes, false)))
	add(file.Decimal != nil, decimalLabel, presetName(decimalMarks, job.Or(file.Decimal, "")))
	add(file.Thousands != nil, thousandsLabel, presetName(thousandsMarks, job.Or(file.Thousands, "")))
	add(file.TrailingSeparator != nil, trailingLabel, yesOrNo(job.Or(file.TrailingSeparator, false)))
	add(file.Encoding != "", encodingLabel, strings.ToUpper(file.Encoding))
	return strings.Join(parts, " · ")
}

func (f *form) inputFields() app.UI {
	fields := f.job().Input.Fields
	var heading app.UI = hint(ui.T(noFields))
	if len(fields) > 0 {
		heading = row(app.Span().Class("name").Text(ui.T(nameHeading)), app.Span().Class("type").Text(ui.T(typeHeading)),
			app.Span().Class("column").Text(ui.T(columnHeading))).Class("headings").Aria("hidden", true)
	}
	suggest := ui.Button(ui.T(fieldsFromData), f.suggestFields).Class("small").DataSet("action", "suggest fields")
	return group(
		subhead(fieldsTitle, ""),
		group(heading),
		f.list("input.fields", len(fields), pageSize, f.inputField),
		group(f.action("add input field", addField, func(j *job.Job) string {
			edit.AddInputField(j)
			return job.Element("input.fields", len(j.Input.Fields)-1)
		}), ui.If(len(f.store.Files()) > 0, suggest)).Class("buttons"),
	)
}

func (f *form) inputField(at int) app.UI {
	field, path := f.job().Input.Fields[at], job.Element("input.fields", at)
	header := f.findsByName()
	// A name that the header lacks is being corrected, and must not be kept as the field's column.
	found := header && !slices.ContainsFunc(f.summary().Problems, func(p *message.Problem) bool { return within(p.Field, path) })
	if f.drafting(path + ".name") {
		found = f.data.nameFoundColumn
	}
	name := f.name(path+".name", ui.T(nameOfField, at+1), field.Name, func(j *job.Job, name string) {
		f.data.nameFoundColumn = found
		edit.RenameInputField(j, at, name, found)
	})
	place := f.drafted(path+".column", ui.T(columnOfField, at+1), "mono column", edit.ColumnText(field.Column),
		func(j *job.Job, text string) message.Text {
			j.Input.Fields[at].Column = edit.ParseColumn(text)
			return usable
		})
	placeholder := strconv.Itoa(at + 1)
	if header {
		placeholder = field.Name
	}
	return group(
		row(
			name,
			f.chooseType(path+".type", ui.T(typeOfField, at+1), field.Type, func(j *job.Job, t column.Type) {
				edit.RetypeInputField(j, at, t)
			}),
			with(with(place, "placeholder", placeholder), "title", ui.T(columnHint)),
			f.remover(path, ui.T(removeNamed, field.Name), func(j *job.Job) {
				edit.RemoveInputField(j, at, f.findsByName())
			}),
		),
		f.mistakes(path),
	)
}

// suggestFields replaces the input's fields with those that the data suggests.
func (f *form) suggestFields() {
	asked := f.job()
	request := protocol.PreviewRequest{Input: asked.Input.Layout(), Suggest: true}
	f.askPreview(request, f.store.Files(), func(suggested report.Preview) {
		switch {
		case f.job() != asked:
		case len(suggested.Settings.Fields) > 0:
			f.store.EditForm("", func(j *job.Job) {
				j.Input = j.Input.WithLayout(edit.Adopted(suggested))
				j.Input.Fields = suggested.Settings.Fields
			})
		case len(suggested.Problems) > 0:
			f.store.Report(noColumns, suggested.Problems)
		default:
			f.store.Notify(store.Notice{Severity: report.Info, Title: noColumns.With(), Detail: noColumnsHint.With()})
		}
	})
}

func (f *form) inputPreview() app.UI {
	if len(f.data.read.Rows) == 0 {
		return group()
	}
	return group(subhead(previewTitle, ""), previewTable(f.data.read.Preview))
}

// findsByName reports whether a field with no column is found by its name, and not by its place.
func (f *form) findsByName() bool {
	in := f.inForce()
	return job.Or(in.Header, false) || in.IsJSON()
}
