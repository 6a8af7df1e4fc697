package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// opener opens the files that the command line names.
type opener struct {
	spool  *spool
	screen screen
}

// openEach opens what each argument stands for. openAt returns the files of one path, given the argument that it matches.
func openEach(arguments []string, openAt func(path, argument string) ([]input.File, error)) ([]input.File, error) {
	var files []input.File
	for i, argument := range arguments {
		paths := matches(argument)
		if len(paths) == 0 {
			return nil, missingInput(argument, i > 0 && i == len(arguments)-1)
		}
		for _, path := range paths {
			found, err := openAt(path, argument)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	return files, nil
}

// openAll opens a form job's data.
func (o opener) openAll(arguments []string) ([]input.File, error) {
	return openEach(arguments, func(path, _ string) ([]input.File, error) {
		members, err := filesAt(path)
		files := make([]input.File, len(members))
		for i := 0; err == nil && i < len(members); i++ {
			files[i], err = o.open(members[i])
		}
		return files, err
	})
}

// missingInput explains an input that does not exist. If it is the last of several, it may be meant as the output.
func missingInput(path string, last bool) error {
	missing := message.InFile(path, noSuchFile.With())
	if strings.Contains(path, "://") {
		missing.Hint = onlyLocal.With()
	} else if last && filepath.Ext(path) == "" {
		missing.Hint = outputNeedsFlag.With()
	}
	return missing
}

// matches returns the paths that an argument stands for: itself if something has that name, or else what it matches as a
// pattern. Patterns are matched here, as in Hadoop, because Windows' shells leave that to the program.
func matches(path string) []string {
	if _, err := os.Stat(path); path == standardInput || err == nil || !errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(path, "*?") {
		return []string{path}
	}
	found, _ := filepath.Glob(path) // A malformed pattern matches nothing.
	return slices.DeleteFunc(found, func(match string) bool { return isHidden(filepath.Base(match)) })
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != standardInput && err == nil && info.IsDir()
}

// isHidden reports whether Hadoop passes over a file of this name.
func isHidden(name string) bool { return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") }

// filesAt returns a folder's files by name, without the hidden ones, or else the path itself.
func filesAt(path string) ([]string, error) {
	if !isFolder(path) {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	var members []string
	for _, entry := range entries {
		if name := entry.Name(); !isHidden(name) {
			members = append(members, path+string(filepath.Separator)+name)
		}
	}
	return members, nil
}

func (o opener) open(path string) (input.File, error) {
	if path == standardInput {
		return o.keepStream(standardInputName, standardInputName, os.Stdin)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return input.File{}, unreadable(path, err)
	case info.IsDir():
		return input.File{}, message.InFile(filepath.Clean(path), nestedFolder.With())
	case info.Mode().IsRegular() && info.Size() > 0:
		return input.File{Name: filepath.Base(path), Size: info.Size(), Data: diskFile{path, info}, Spool: o.spool}, nil
	}
	stream, err := os.Open(path)
	if err != nil {
		return input.File{}, unreadable(path, err)
	}
	defer stream.Close()
	return o.keepStream(path, filepath.Base(path), stream)
}

// diskFile is open only while it is read, so that any number of them fit in the process's descriptors.
type diskFile struct {
	path string
	seen fs.FileInfo
}

func (d diskFile) ReadAt(p []byte, offset int64) (int, error) {
	f, err := os.Open(d.path)
	if err != nil {
		return 0, cause(err)
	}
	defer f.Close()
	if now, err := f.Stat(); err == nil && !os.SameFile(d.seen, now) {
		return 0, problem(fileReplaced.With())
	}
	return f.ReadAt(p, offset)
}

// unreadable describes err, if there is one.
func unreadable(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return message.InFile(path, noSuchFile.With())
	default:
		return message.InFile(path, cannotRead.With(cause(err)))
	}
}

// cause drops the path and the system call that an error of package os names.
func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
