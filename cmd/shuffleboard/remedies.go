package main

import (
	"slices"
	"strings"

	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// remedies prints what would help, if anything, and with withCode the code of each remedy.
func (t *terminal) remedies(w report.Workload, withCode bool) {
	if len(w.Remedies) == 0 {
		return
	}
	t.print(message.Text{})
	t.print(remediesHeading.With(w.Verdict))
	hasCode := false
	for _, remedy := range w.Remedies {
		t.print(indent(t.unit.Say(remedyLine, remedy.Title, slices.Max(remedy.Loads), remedy.Detail)))
		for at, salts := range remedy.Salts {
			if salts > 1 {
				t.print(indent(indent(saltsLine.With(keyName(w.Keys[at]), salts))))
			}
		}
		if remedy.Fix != nil {
			t.print(indent(indent(describeFix(*remedy.Fix))))
		}
		hasCode = hasCode || len(remedy.Recipes) > 0
		if withCode {
			t.recipes(remedy.Recipes)
		}
	}
	if hasCode && !withCode {
		t.print(indent(askForCode.With()))
	}
}

func keyName(key report.Key) string {
	if key.Key == nil {
		return "null"
	}
	return "“" + *key.Key + "”"
}

// recipes prints code at the margin, so that it can be copied as it is.
func (t *terminal) recipes(recipes []report.Recipe) {
	for _, recipe := range recipes {
		for line := range strings.SplitSeq("\n--- "+recipe.Name+" ---\n"+recipe.Code, "\n") {
			t.print(message.Verbatim(line))
		}
	}
}

type jsonRemedy struct {
	Kind    report.RemedyKind `json:"kind"`
	Message string            `json:"message"`
	Busiest int64             `json:"busiest"`
	Loads   []int64           `json:"loads"`
	Salts   []int             `json:"salts,omitempty"`
	Fixes   []jsonFix         `json:"fixes,omitempty"`
	Recipes []report.Recipe   `json:"recipes,omitempty"`
}

func (t *terminal) jsonRemedies(remedies []report.Remedy) (list []jsonRemedy) {
	for _, r := range remedies {
		remedy := jsonRemedy{
			Kind: r.Kind, Message: titleAndDetail.In(t.language, r.Title, r.Detail),
			Busiest: slices.Max(r.Loads), Loads: r.Loads, Salts: r.Salts, Recipes: r.Recipes,
		}
		if r.Fix != nil {
			remedy.Fixes = t.jsonFixes([]message.Fix{*r.Fix})
		}
		list = append(list, remedy)
	}
	return list
}
