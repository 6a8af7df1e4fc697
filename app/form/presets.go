package form

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/ui"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// preset is a common value of a setting that holds text. key names it in a drop-down list.
type preset struct {
	key, text string
	label     message.Template
}

var (
	tab       = preset{"tab", "\t", tabName}
	comma     = preset{"comma", ",", commaName}
	point     = preset{"point", ".", pointName}
	semicolon = preset{"semicolon", ";", semicolonName}
	pipe      = preset{"pipe", "|", pipeName}
	space     = preset{"space", " ", spaceName}
	controlA  = preset{"control-a", "\x01", controlAName}

	// joiners leaves out the tab, which is the default wherever they are offered.
	joiners        = []preset{comma, semicolon, pipe, space, controlA}
	cellSeparators = []preset{
		{job.Whitespace, job.Whitespace, whitespaceName}, {job.Aligned, job.Aligned, alignedName},
		tab, comma, semicolon, pipe, space, controlA, {job.JSON, job.JSON, jsonName},
	}
	decimalMarks   = []preset{point, comma}
	thousandsMarks = []preset{{"none", "", noneName}, comma, point, space, {"apostrophe", "'", apostropheName}}
)

// presetName returns what a value is called.
func presetName(presets []preset, text string) string {
	if at := slices.IndexFunc(presets, func(p preset) bool { return p.text == text }); at >= 0 {
		return ui.T(presets[at].label)
	}
	return visible(text)
}

// The options beside the presets.
const (
	omittedKey = ""
	otherKey   = "other"
)

// presetChoice is a control for optional text: omitted, a preset, or anything typed.
func (f *form) presetChoice(
	path string, label message.Template, omitted string, presets []preset, setting func(*job.Job) **string,
) app.UI {
	value, key := *setting(f.job()), omittedKey
	options := []ui.Option{{Value: omittedKey, Label: omitted}}
	if value != nil {
		key = otherKey
	}
	for _, p := range presets {
		options = append(options, ui.Option{Value: p.key, Label: ui.T(p.label)})
		if value != nil && *value == p.text {
			key = p.key
		}
	}
	if f.custom[path] {
		key = otherKey
	}
	options = append(options, ui.Option{Value: otherKey, Label: ui.T(otherText)})
	list := f.choose(path, ui.T(label), "", key, options, func(j *job.Job, key string) {
		f.custom[path] = key == otherKey
		if at := slices.IndexFunc(presets, func(p preset) bool { return p.key == key }); at >= 0 {
			*setting(j) = new(presets[at].text)
		} else if key == omittedKey {
			*setting(j) = nil
		}
	})
	var own app.UI
	if key == otherKey {
		own = f.text(path, ui.T(typedText, ui.T(label)), "mono short", job.Or(value, ""), func(j *job.Job, text string) {
			f.custom[path] = true
			*setting(j) = &text
		})
	}
	return row(labelled(ui.T(label), list), own)
}

// joinerChoice is a control for a separator that is a tab unless it is given.
func (f *form) joinerChoice(path string, label message.Template, setting func(*job.Job) **string) app.UI {
	presets := joiners
	if job.Or(*setting(f.job()), "") == tab.text {
		presets = append([]preset{tab}, joiners...)
	}
	return f.presetChoice(path, label, ui.T(byDefault, ui.T(tabName)), presets, setting)
}
