package source

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Limits on what is read. A project may hold many programs, so these are wider than the limits on what one reaches.
const (
	MaxFiles = 10_000
	MaxBytes = 16 << 20
)

// EncodingPath is the path of the fixes that name an encoding for the source. It is no setting of a job: the caller reads
// the files again with that edit's value.
const EncodingPath = "encoding"

// IsIgnored reports whether a folder of a project, given by its relative path, holds none of the program: it is
// hidden, or holds tests or what a build wrote.
func IsIgnored(folder string) bool {
	name, parent := path.Base(folder), path.Base(path.Dir(folder))
	return strings.HasPrefix(name, ".") && name != "." || name == "__MACOSX" ||
		name == "test" && parent == "src" || strings.HasPrefix(name, "generated-") && parent == "target"
}

// IsSource reports whether a file of a project, given by its relative path, is part of the program.
func IsSource(name string) bool {
	base := path.Base(name)
	if !strings.EqualFold(path.Ext(base), ".java") || strings.HasPrefix(base, ".") || base == "module-info.java" || base == "package-info.java" {
		return false
	}
	for folder := path.Dir(name); folder != "." && folder != "/"; folder = path.Dir(folder) {
		if IsIgnored(folder) {
			return false
		}
	}
	return true
}

// Read returns the text of files, whatever their names, and of the Java files in those that are zips.
// The encoding applies only to files that are not UTF-8, and may be empty. The error is a *message.Problem.
func Read(files []input.File, encoding string) ([]job.SourceFile, error) {
	r := reader{encoding: encoding, room: MaxBytes}
	for _, f := range files {
		add := r.add
		if IsZip(f) {
			add = r.addZip
		}
		if err := add(f); err != nil {
			return nil, err
		}
	}
	return r.files, nil
}

// IsZip reports whether a file begins as a zip archive does.
func IsZip(f input.File) bool {
	magic := make([]byte, 4)
	n, _ := f.Data.ReadAt(magic, 0) // A file that cannot be read is reported when its text is.
	return string(magic[:n]) == "PK\x03\x04" || string(magic[:n]) == "PK\x05\x06"
}

type reader struct {
	encoding string
	files    []job.SourceFile
	// room is how many more bytes may be read.
	room int64
}

// zipEntries returns the files in a zip, in the order of their names.
func zipEntries(f input.File) ([]*zip.File, error) {
	archive, err := zip.NewReader(f.Data, f.Size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, message.InFile(f.Name, damagedZip.With(err))
	}
	slices.SortStableFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	return slices.DeleteFunc(archive.File, func(entry *zip.File) bool { return entry.FileInfo().IsDir() }), nil
}

func (r *reader) addZip(f input.File) error {
	entries, err := zipEntries(f)
	if err != nil {
		return err
	}
	before := len(r.files)
	for _, entry := range entries {
		name := r.entryName(entry.Name)
		if !IsSource(name) {
			continue
		}
		data, err := unzip(entry, r.room+1)
		if err != nil {
			return message.InFile(f.Name, damagedZip.With(err))
		}
		if err := r.add(input.FromBytes(name, data)); err != nil {
			return err
		}
	}
	if len(r.files) == before {
		return message.InFile(f.Name, NoJavaFiles.With())
	}
	return nil
}

// entryName makes a relative path of an entry's name, which Windows writes in its own encoding and with backslashes.
func (r *reader) entryName(name string) string {
	if text, err := r.decode(input.FromBytes(name, []byte(name))); err == nil {
		name = text
	}
	return path.Clean("/" + strings.ReplaceAll(strings.ToValidUTF8(name, "_"), `\`, "/"))[1:]
}

func unzip(entry *zip.File, most int64) ([]byte, error) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		return nil, &message.Problem{Text: hasPassword.With()}
	}
	data, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer data.Close()
	return io.ReadAll(io.LimitReader(data, most))
}

func (r *reader) add(f input.File) error {
	if f.Size > r.room || len(r.files) == MaxFiles {
		return message.InFile(f.Name, tooMuchSource.With(MaxBytes>>20, MaxFiles))
	}
	text, err := r.decode(f)
	if err != nil {
		return err
	}
	r.room -= max(f.Size, int64(len(text)))
	// Two files with one name would be one tab in the page, and one file in an export.
	name := strings.ToValidUTF8(f.Name, "_")
	for slices.ContainsFunc(r.files, func(other job.SourceFile) bool { return other.Name == name }) {
		name = strconv.Itoa(len(r.files)+1) + "/" + name
	}
	r.files = append(r.files, job.SourceFile{Name: name, Text: text})
	return nil
}

// decode returns a file as UTF-8, without a byte order mark.
func (r *reader) decode(f input.File) (string, error) {
	text, err := readAs(f, "")
	if r.encoding != "" && (err != nil || !utf8.Valid(text)) {
		text, err = readAs(f, r.encoding)
	}
	if err != nil {
		return "", err
	}
	if !utf8.Valid(text) {
		return "", r.askEncoding(f, text)
	}
	return string(bytes.TrimPrefix(text, []byte("\uFEFF"))), nil
}

func readAs(f input.File, encoding string) ([]byte, error) {
	decoded, err := input.Decode(f, encoding, MaxBytes)
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.NewSectionReader(decoded.Data, 0, decoded.Size))
}

// askEncoding names the first line that is not valid, and offers the usual encodings in which the whole file is.
func (r *reader) askEncoding(f input.File, text []byte) error {
	problem := &message.Problem{
		Text: invalidBytes.With(cmp.Or(r.encoding, "utf-8")), Hint: chooseEncoding.With(), Record: message.FirstInvalidLine(message.Clip(f.Name), text),
	}
	for _, name := range []string{"gbk", "windows-1252"} {
		if text, err := readAs(f, name); err == nil && utf8.Valid(text) {
			problem.Fixes = append(problem.Fixes, message.Set(readItAs.With(name), EncodingPath, name))
		}
	}
	return problem
}

// Holds reports whether a file is a program's source, and not a job file, a link or a saved playground.
func Holds(f input.File) bool {
	if IsZip(f) {
		entries, err := zipEntries(f)
		return err == nil && !slices.ContainsFunc(entries, func(entry *zip.File) bool { return entry.Name == "job.json" })
	}
	switch strings.ToLower(path.Ext(f.Name)) {
	case ".java":
		return true
	case ".json":
		return false
	}
	text, err := readAs(f, "")
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
	return err == nil && !bytes.HasPrefix(text, []byte("{")) && len(OfText(string(text)).Classes) > 0
}
