package review

import (
	"bytes"
	"unicode/utf8"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// examinedBytes is how much of each file is looked at for bytes that are not UTF-8.
const examinedBytes = 4 << 20

// encodings finds data that Hadoop takes for UTF-8 although it is not, or that begins with a byte order mark.
func (r *reviewer) encodings() {
	var marked, foreign []input.File
	var example *message.Record
	for _, file := range r.Files() {
		head := firstLines(file, examinedBytes)
		isUTF16 := bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff"))
		switch {
		case r.Job.Input.EncodingOf(file.Name) != "" || isBinary(head) || !isUTF16 && bytes.IndexByte(head, 0) >= 0:
		case bytes.HasPrefix(head, []byte("\uFEFF")):
			marked = append(marked, file)
		case isUTF16:
			r.add(report.Finding{
				Title: notUTF8Title.With(file.Name), Detail: utf16Detail.With(), Record: &message.Record{File: file.Name},
				Fixes: r.converting(convertFrom.With("UTF-16"), "utf-16", file),
			})
		case !utf8.Valid(head):
			foreign = append(foreign, file)
			if example == nil {
				example = message.FirstInvalidLine(file.Name, head)
			}
		}
	}
	if foreign != nil {
		r.add(report.Finding{
			Title: notUTF8Title.With(example.File), Detail: notUTF8Detail.With(), Record: example,
			Fixes: append(r.converting(convertFrom.With("GBK"), "gbk", foreign...), r.converting(convertFrom.With("Windows-1252"), "windows-1252", foreign...)...),
		})
	}
	if marked != nil {
		r.add(report.Finding{
			Severity: report.Info, Title: markTitle.With(marked[0].Name), Detail: markDetail.With(),
			Record: &message.Record{File: marked[0].Name}, Fixes: r.converting(dropMark.With(), "utf-8", marked...),
		})
	}
}

// converting offers to convert some files from an encoding, if their beginnings are valid in it and the program
// then succeeds.
func (r *reviewer) converting(label message.Text, encoding string, files ...input.File) []message.Fix {
	var changes []job.InputFile
	for _, file := range files {
		decoded, err := input.Decode(file, encoding, 4*file.Size)
		if err != nil || !utf8.Valid(firstLines(decoded, examinedBytes)) {
			return nil
		}
		changes = append(changes, job.InputFile{Name: file.Name, Encoding: encoding})
	}
	return r.working(nil, message.Set(label, "input.files", r.Job.Input.FilesWith(changes...)))
}
