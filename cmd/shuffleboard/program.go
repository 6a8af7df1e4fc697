package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/source"
)

// programFlags are the options that only a Java program takes.
type programFlags struct {
	Main      string   `placeholder:"CLASS" help:"${main}"`
	Encoding  string   `placeholder:"NAME" help:"${encoding}"`
	Bind      []string `sep:"none" placeholder:"PATH=DATA" help:"${bind}"`
	JobNumber *int     `name:"job" placeholder:"N" help:"${jobNumber}"`
}

func (f programFlags) given() bool {
	return f.Main != "" || f.Encoding != "" || f.Bind != nil || f.JobNumber != nil
}

// steered returns the number of the job that --reducers and balance are about.
func (f programFlags) steered() int { return job.Or(f.JobNumber, 1) }

func (f programFlags) check() error {
	switch n := f.steered(); {
	case n < 1 || n > job.MaxProgramJobs:
		return wrongCall{problem(jobNumberRange.With(job.MaxProgramJobs))}
	case input.EncodingName(f.Encoding) == "":
		return wrongCall{problem(unknownEncoding.With(message.Clip(f.Encoding)))}
	case slices.ContainsFunc(f.Bind, func(binding string) bool { return !strings.Contains(binding, "=") }):
		return wrongCall{problem(badBinding.With())}
	}
	return nil
}

// steer puts what the command line says into a program.
func (a *jobArguments) steer(p *job.Program) {
	if a.Main != "" {
		p.Main = a.Main
	}
	if a.afterDashes != nil {
		p.Args = a.afterDashes
	}
	for _, binding := range a.Bind {
		if p.Bindings == nil {
			p.Bindings = map[string]string{}
		}
		at := strings.LastIndexByte(binding, '=')
		p.Bindings[binding[:at]] = binding[at+1:]
	}
	if a.Reducers != nil {
		override := p.OverrideFor(a.steered())
		override.Reducers = a.Reducers
		p.SetOverride(override)
	}
}

// readSourceFolder makes a job of the Java files in a folder and its subfolders.
func (a *jobArguments) readSourceFolder(t *terminal, o opener) (*job.Job, error) {
	files, err := o.openTree(a.Job, func(name string, isFolder bool) bool {
		return isFolder && !source.IsIgnored(name) || !isFolder && source.IsSource(name)
	})
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		refused := message.InFile(a.Job, source.NoJavaFiles.With())
		refused.Hint = jobComesFirst.With()
		return nil, refused
	}
	t.jobFile.sourceFolder = a.Job
	return a.readSource(files)
}

// readSourceFiles makes a job of a file of source. A pattern such as *.java, which a shell expands, gives more of them
// at the start of the inputs.
func (a *jobArguments) readSourceFiles(first input.File, o opener) (*job.Job, error) {
	isJava := func(path string) bool { return strings.HasSuffix(path, ".java") }
	files := []input.File{first}
	for isJava(a.Job) && len(a.Input) > 0 && isJava(a.Input[0]) && a.Input[0] != a.Job {
		f, err := o.open(a.Input[0])
		if err != nil {
			return nil, err
		}
		files, a.Input = append(files, f), a.Input[1:]
	}
	return a.readSource(files)
}

func (a *jobArguments) readSource(files []input.File) (*job.Job, error) {
	texts, err := source.Read(files, a.Encoding)
	return job.ForProgram(&job.Program{Files: texts}), err
}

// openData opens a program's data, which becomes its folder input/. A folder gives all that is in it, since it is the
// program that chooses what to read.
func (o opener) openData(arguments []string) ([]input.File, error) {
	from := map[string]string{}
	return openEach(arguments, func(path, argument string) ([]input.File, error) {
		files, err := o.openDataAt(path)
		if err != nil {
			return nil, err
		}
		for _, f := range files {
			if other, taken := from[f.Name]; taken {
				return nil, message.InFile(argument, sameDataName.With(message.Clip(f.Name), message.Clip(other)))
			}
			from[f.Name] = argument
		}
		return files, nil
	})
}

func (o opener) openDataAt(path string) ([]input.File, error) {
	if !isFolder(path) {
		f, err := o.open(path)
		return []input.File{f}, err
	}
	// The folders of tools, such as .git, are no part of the data.
	return o.openTree(path, func(name string, isFolder bool) bool {
		return !isFolder || !strings.HasPrefix(filepath.Base(name), ".")
	})
}

// openTree opens the wanted files below a folder, in order, and names them by their paths from it. It follows links,
// but not one to a folder that it is within.
func (o opener) openTree(root string, wanted func(name string, isFolder bool) bool) ([]input.File, error) {
	var files []input.File
	entered := map[string]bool{}
	var enter func(folder string) error
	enter = func(folder string) error {
		target, err := filepath.EvalSymlinks(filepath.Join(root, folder))
		if err != nil || entered[target] {
			return unreadable(filepath.Join(root, folder), err)
		}
		entered[target] = true
		defer delete(entered, target)
		entries, err := os.ReadDir(target)
		if err != nil {
			return unreadable(filepath.Join(root, folder), err)
		}
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			onDisk := filepath.Join(root, name)
			isSubfolder := entry.IsDir() || entry.Type()&fs.ModeSymlink != 0 && isFolder(onDisk)
			switch {
			case !wanted(name, isSubfolder):
			case isSubfolder:
				err = enter(name)
			default:
				var f input.File
				f, err = o.open(onDisk)
				f.Name = name
				files = append(files, f)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	err := enter(".")
	return files, err
}
