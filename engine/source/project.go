package source

import (
	"path"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
)

// Project is what a user's files, folder or zip hold.
type Project struct {
	Sources []job.SourceFile
	// Data is named by paths within the program's input folder.
	Data []input.File
	// Left names the files that are neither, apart from hidden ones, tests, and what a build or a run wrote.
	Left []string
}

// ReadProject sorts files, which are named by relative paths, into source and data. It looks inside zips, whose data may
// unpack to maxData bytes. encoding and the error are as for Read.
func ReadProject(files []input.File, encoding string, maxData int64) (Project, error) {
	var p Project
	r := reader{encoding: encoding, room: MaxBytes}
	for _, f := range files {
		var err error
		switch {
		case strings.EqualFold(path.Ext(f.Name), ".zip") && !strings.Contains(f.Name, "/"):
			if err = r.addZip(f); err == nil {
				err = p.addZipsData(&r, f, &maxData)
			}
		case IsSource(f.Name):
			err = r.add(f)
		case p.takes(f.Name):
			p.Data = append(p.Data, f)
		}
		if err != nil {
			return Project{}, err
		}
	}
	p.Sources = r.files
	p.shortenNames()
	return p, nil
}

func (p *Project) addZipsData(r *reader, f input.File, room *int64) error {
	entries, err := zipEntries(f)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := r.entryName(entry.Name)
		if IsSource(name) || !p.takes(name) {
			continue
		}
		if entry.UncompressedSize64 > uint64(*room) || len(p.Data) == MaxFiles {
			return message.InFile(f.Name, tooMuchData.With())
		}
		data, err := unzip(entry, *room)
		if err != nil {
			return message.InFile(f.Name, damagedZip.With(err))
		}
		*room -= int64(len(data))
		p.Data = append(p.Data, input.FromBytes(name, data))
	}
	return nil
}

var (
	dataExtensions = []string{".txt", ".csv", ".tsv", ".log", ".dat", ".data"}
	madeFolders    = []string{"target", "build", "bin", "out", "classes"}
	notices        = []string{"readme", "license", "licence", "notice"}
)

// takes reports whether a file that is no source is data: it lies in a folder for input, or has a data file's extension,
// or was given by itself with no extension. It notes any other file in Left, unless nobody would miss it.
func (p *Project) takes(name string) bool {
	base, extension := strings.ToLower(path.Base(name)), strings.ToLower(path.Ext(name))
	if strings.HasPrefix(base, ".") || extension == ".java" || extension == ".class" {
		return false
	}
	inDataFolder := false
	for folder := path.Dir(name); folder != "." && folder != "/"; folder = path.Dir(folder) {
		last := strings.ToLower(path.Base(folder))
		if IsIgnored(folder) || slices.Contains(madeFolders, last) || strings.HasPrefix(last, "output") {
			return false
		}
		inDataFolder = inDataFolder || strings.HasPrefix(last, "input") || last == "in" || last == "data" || last == "dataset"
	}
	isNotice := slices.Contains(notices, strings.TrimSuffix(base, extension))
	if !isNotice && (inDataFolder || slices.Contains(dataExtensions, extension) || extension == "" && !strings.Contains(name, "/")) {
		return true
	}
	p.Left = append(p.Left, name)
	return false
}

// shortenNames names what lies in a folder called "input" from there on, and other data from the folder that it shares.
// It leaves all names alone if that would make two alike.
func (p *Project) shortenNames() {
	names := make([]string, len(p.Data))
	var others []int
	for at, f := range p.Data {
		_, inside, found := strings.Cut("/"+f.Name, "/input/")
		if names[at] = inside; !found {
			others = append(others, at)
		}
	}
	if len(others) > 0 {
		shared := path.Dir(p.Data[others[0]].Name)
		for _, at := range others {
			for shared != "." && shared != "/" && !strings.HasPrefix(p.Data[at].Name, shared+"/") {
				shared = path.Dir(shared)
			}
		}
		for _, at := range others {
			names[at] = strings.TrimPrefix(p.Data[at].Name, shared+"/")
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names) {
		for at, name := range names {
			p.Data[at].Name = name
		}
	}
	slices.SortStableFunc(p.Data, func(a, b input.File) int { return strings.Compare(a.Name, b.Name) })
}
