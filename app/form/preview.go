package form

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/protocol"
	"shuffleboard/app/store"
	"shuffleboard/app/ui"
	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// dataState is what the form knows of the data.
type dataState struct {
	// shown is the place of the file in the text box.
	shown int
	// name is what has been typed for that file's name, until it is taken.
	name *string
	// pasting is set from a paste until its input event.
	pasting bool
	// nameFoundColumn is set if the field that is being renamed was found in the header by its old name.
	nameFoundColumn bool

	// head is the shown file's. read is all the data's, with the job's settings.
	head, read preview
}

// preview is the answer to the last request of its kind.
type preview struct {
	report.Preview
	// asked and answered identify requests.
	asked, answered string
	fileID          string
}

func (p *preview) current() bool { return p.asked != "" && p.asked == p.answered }

func (f *form) askPreview(request protocol.PreviewRequest, files []store.File, done func(report.Preview)) {
	f.store.Preview(request, files, func(answer report.Preview, answered bool) {
		if answered {
			done(answer)
		} else { // the worker was restarted, and the next result asks again
			f.data.head, f.data.read = preview{}, preview{}
		}
	})
}

// askPreviews brings the previews that are on show up to date. While a run is going it waits for that to end.
func (f *form) askPreviews() {
	d, files, input := &f.data, f.store.Files(), f.job().Input
	if f.store.Status().Running {
		return
	}
	if len(files) == 0 {
		d.read = preview{}
		return
	}
	if shown, _ := f.shownFile(); !shown.Editable {
		f.refresh(&d.head, protocol.PreviewRequest{Input: input.Encodings()}, []store.File{shown})
	}
	if f.open[dataSection] && f.store.Program() == nil {
		f.refresh(&d.read, protocol.PreviewRequest{Input: input}, files)
	}
}

func (f *form) refresh(p *preview, request protocol.PreviewRequest, files []store.File) {
	var key strings.Builder
	_ = json.NewEncoder(&key).Encode(request) // a job always has a JSON form
	for _, file := range files {
		key.WriteString(file.ID)
	}
	if p.asked == key.String() {
		return
	}
	p.asked = key.String()
	f.askPreview(request, files, func(answer report.Preview) {
		if p.asked == key.String() {
			p.Preview, p.answered, p.fileID = answer, p.asked, files[0].ID
			f.redraw()
		}
	})
}

// previewRows is how many records the settings' preview shows.
const previewRows = 4

// previewTable shows the first records, as a job would get them.
func previewTable(p report.Preview) app.UI {
	fields := p.Settings.Fields
	if len(fields) == 0 {
		fields = []job.InputField{{Name: "line", Type: column.String}}
	}
	class := func(at int) string {
		if at < len(fields) && fields[at].Type != column.String {
			return "numeric"
		}
		return ""
	}
	headings := ui.Each(fields, func(at int, field job.InputField) app.UI {
		return app.Th().Scope("col").Class(class(at)).Body(chip(field.Name, string(field.Type))...)
	})
	rows := ui.Each(p.Rows[:min(len(p.Rows), previewRows)], func(_ int, record []string) app.UI {
		return app.Tr().Body(ui.Each(record, func(at int, cell string) app.UI { return app.Td().Class(class(at)).Text(cell) })...)
	})
	return app.Div().Class("parsed").TabIndex(0).Role("group").Aria("label", ui.T(previewTitle)).Body(
		app.Table().Body(app.THead().Body(app.Tr().Body(headings...)), app.TBody().Body(rows...)),
	)
}
