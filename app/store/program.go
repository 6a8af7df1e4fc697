package store

import (
	"path"
	"slices"
	"strings"

	"shuffleboard/app/lessons"
	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// pastedSource is the name of the file that a typed or pasted program is.
const pastedSource = "Program.java"

// IsBlankProgram reports whether the playground is a program that has no code yet.
func (p Playground) IsBlankProgram() bool {
	return p.Job.Program != nil && !slices.ContainsFunc(p.Job.Program.Files, func(f job.SourceFile) bool { return strings.TrimSpace(f.Text) != "" })
}

// ownData returns the playground's data, unless that is an example's, which would only confuse another job.
func (p Playground) ownData() []File {
	if p.Lesson != "" {
		return nil
	}
	return p.Files
}

// loadBeside opens p, and remembers the last playground of the other kind for Switch.
func (s *Store) loadBeside(p Playground) {
	now := s.Playground()
	if p.other = now.other; (p.Job.Program == nil) != (now.Job.Program == nil) {
		now.other = nil
		p.other = &now
	}
	s.Load(p)
}

// Switch goes from a form job to a program, or from a program to a form job: to the one that was left, or to a blank one
// on the same data.
func (s *Store) Switch() {
	now, next := s.Playground(), Blank()
	if now.Job.Program == nil {
		next.Job = job.ForProgram(&job.Program{Files: []job.SourceFile{{Name: pastedSource}}})
	}
	next.Files = now.ownData()
	s.loadBeside(job.Or(now.other, next))
}

// OpenProgram opens some source as a program of its own.
func (s *Store) OpenProgram(sources []job.SourceFile, data []File) {
	s.loadBeside(Playground{Job: job.ForProgram(&job.Program{Files: sources}), Files: data})
}

// OpenAsProgram opens the Java that the form job exports, on the same data.
func (s *Store) OpenAsProgram() {
	p, release := s.Playground(), s.Busy()
	Order(s, protocol.Export, "", notAProgram, func(answer Answer[[]protocol.SourceFile]) {
		defer release()
		if !answer.OK() || !p.Same(s.Playground()) {
			return
		}
		program := &job.Program{}
		for _, f := range answer.Value {
			if path.Ext(f.Path) == ".java" {
				program.Files = append(program.Files, job.SourceFile{Name: strings.TrimPrefix(f.Path, "src/main/java/"), Text: f.Text})
			}
		}
		exported := job.ForProgram(program)
		exported.Title = p.Title()
		s.loadBeside(Playground{Job: exported, Files: p.Files})
	})
}

// UsePartitioner gives a partitioner's source to the form job: the present one, or the one that Switch leads to.
func (s *Store) UsePartitioner(source string) {
	if s.Program() != nil {
		s.Switch()
		// Most partitioners take a Text and an IntWritable, as this example's map writes.
		if lesson, found := lessons.Find("census-hash"); found && s.Playground().Lesson != "" {
			s.loadBeside(OfLesson(lesson))
		}
	}
	s.Edit("", func(j *job.Job) { j.Partition = job.Partition{Kind: job.Java, Source: source} })
	s.Reveal(Place{Path: "partition.source"})
}

// Recognise offers to run a text as a program, if it is one. Call it before the text is put anywhere, so that the program
// gets the data as it was.
func (s *Store) Recognise(text string) {
	if !strings.Contains(text, "class") || !strings.Contains(text, "{") {
		return // this spares nearly all data the trip to the worker
	}
	sources, before := []job.SourceFile{{Name: pastedSource, Text: text}}, s.Playground()
	data := slices.DeleteFunc(slices.Clone(before.ownData()), func(f File) bool { return f.Text == text })
	Ask(s, protocol.OutlineOf, sources, func(answer Answer[protocol.Outline]) {
		switch {
		case !answer.Value.IsProgram || s.Playground().ID != before.ID:
		case before.IsBlankProgram():
			s.OpenProgram(sources, data)
		default:
			s.Notify(Notice{
				Severity: report.Info, Title: isAProgram.With(), Detail: runItWhole.With(),
				Actions: []Action{{runAsProgram.With(), func() {
					s.Return(before) // the text was not meant for where it was put
					s.OpenProgram(sources, data)
				}}},
			})
		}
	})
}

// IsCode reports whether a file's name is that of Java source, or of a zip that may hold some.
func IsCode(f File) bool {
	extension := strings.ToLower(path.Ext(f.Name))
	return extension == ".java" || extension == ".zip"
}

// TakeProject takes Java files, a folder's files or zips, with any data among them. If none of the files is named as code,
// they are all taken for source, such as saved posts.
func (s *Store) TakeProject(files []File) { s.takeProject(files, "") }

func (s *Store) takeProject(files []File, encoding string) {
	request := protocol.ProjectRequest{Files: Describe(files), Encoding: encoding, AllSource: !slices.ContainsFunc(files, IsCode)}
	open(s, protocol.ReadProject, request, files, func(answer Answer[protocol.Project]) {
		if !answer.OK() {
			var actions []Action
			for _, fix := range answer.Problems[0].Fixes {
				chosen, _ := fix.Edits[0].Value.(string)
				actions = append(actions, Action{fix.Label, func() { s.takeProject(files, chosen) }})
			}
			s.Report(fileFailed, answer.Problems, actions...)
			return
		}
		s.Dismiss(fileFailed.Code)
		s.takeSources(answer.Value, givenFiles(answer.Value.Files, answer.Blobs))
	})
}

func (s *Store) takeSources(project protocol.Project, data []File) {
	switch outline := project.Outline; {
	case len(project.Sources) == 0:
		s.Notify(Notice{Severity: report.Error, Title: fileFailed.With(), Detail: noSource.With()})
		return
	case s.Program() == nil && !outline.IsProgram && len(outline.Partitioners) > 0 && len(project.Sources) == 1 && data == nil:
		s.UsePartitioner(project.Sources[0].Text)
	case s.Program() != nil && !s.Playground().IsBlankProgram() && len(outline.Mains) == 0:
		// Classes without a driver belong to the program that is open.
		s.EditAll("", slices.Concat(s.Files(), data), func(j *job.Job) { j.Program.Files = merged(j.Program.Files, project.Sources) })
	case data == nil:
		s.OpenProgram(project.Sources, s.Playground().ownData())
	default:
		s.OpenProgram(project.Sources, data)
	}
	if left := project.Left; len(left) > 0 {
		s.Notify(Notice{Severity: report.Info, Title: filesLeft.With(len(left)), Detail: notCodeOrData.With(message.Clip(strings.Join(left, ", ")))})
	}
}

// merged adds files to a program's. Each takes the place of one with its name, in whichever folder.
func merged(files, added []job.SourceFile) []job.SourceFile {
	for _, f := range added {
		at := slices.IndexFunc(files, func(old job.SourceFile) bool { return path.Base(old.Name) == path.Base(f.Name) })
		if at < 0 {
			files = append(files, f)
		} else {
			files[at].Text = f.Text
		}
	}
	return files
}
