package advice

import (
	"bytes"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

func (a *adviser) noRecords() {
	if lines := a.Summary.Counters[report.MapInputRecords]; lines > 0 && (a.Job.Map.Where != "" || a.Table.Skipped.Count > 0) {
		a.add(report.Warning, noRecordsTitle.With(), noRecordsDetail.With(lines, a.Table.Skipped.Count))
	}
}

// garbledText finds what is left of text that some program read in the wrong encoding.
func (a *adviser) garbledText() {
	const searchedRows = 10_000
	lost := [][]byte{[]byte(string(utf8.RuneError)), []byte("锟斤拷")}
	for _, c := range a.Table.Fields() {
		for row := 0; c.Type == column.String && row < min(a.Table.Rows, searchedRows); row++ {
			if text := c.Bytes(row); bytes.Contains(text, lost[0]) || bytes.Contains(text, lost[1]) {
				a.add(report.Warning, garbledTitle.With(), garbledDetail.With(message.Quote(string(text))))
				return
			}
		}
	}
}
