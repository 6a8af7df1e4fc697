package store

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"shuffleboard/app/browser"
	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// PlaygroundSuffix ends the name of a saved playground.
const PlaygroundSuffix = ".shuffleboard"

// OpenLink opens a link's fragment, and then tells whether it could. edited says that the link holds the user's own
// work, which is then saved like any other.
func (s *Store) OpenLink(fragment string, edited bool, done func(opened bool)) {
	s.read(TextFile("link", browser.Address()+"#"+fragment), nil, func(p Playground, problems message.Problems) {
		if problems == nil {
			if !edited {
				p.Unedited, p.Link = true, fragment
			}
			s.Dismiss(linkFailed.Code)
			s.Load(p)
		}
		s.Report(linkFailed, problems)
		done(problems == nil)
	})
}

// OpenFile opens a saved playground, a job file, a file that holds a link, or Java. A job that brings no data gets the
// present data.
func (s *Store) OpenFile(f File) {
	if IsCode(f) {
		s.TakeProject([]File{f})
	} else {
		s.openFile(f, s.Files())
	}
}

// openFile is OpenFile with the data for a job that brings none. If the file does not open, its notice has those
// actions.
func (s *Store) openFile(f File, data []File, actions ...Action) {
	s.read(f, data, func(p Playground, problems message.Problems) {
		if problems != nil {
			s.Report(fileFailed, problems, actions...)
			return
		}
		s.Dismiss(fileFailed.Code)
		s.Load(p)
	})
}

// TakeFiles takes files that the user dropped or chose. A saved playground is opened. So is a job file, which runs on
// the files that came with it, or else on the present data. Java files and zips are a program. Other files become the data.
func (s *Store) TakeFiles(files []File) {
	asData := func() { s.TakeData(files, Picked) }
	others := slices.DeleteFunc(slices.Clone(files), mayBeAJob)
	switch {
	case len(files) == 1 && strings.HasSuffix(strings.ToLower(files[0].Name), PlaygroundSuffix):
		s.OpenFile(files[0])
	case slices.ContainsFunc(files, IsCode):
		s.TakeProject(files)
	case len(others) == len(files)-1:
		if len(others) == 0 {
			others = s.Files()
		}
		candidate, release := files[slices.IndexFunc(files, mayBeAJob)], s.Busy()
		browser.Await(candidate.Blob().Call("text"), func(text app.Value, ok bool) {
			defer release()
			// Every job has a map with a key. Data that happens to have both words fails to open, and is one click away.
			if ok && strings.Contains(text.String(), `"map"`) && strings.Contains(text.String(), `"key"`) {
				s.openFile(candidate, others, Action{useAsData.With(), asData})
			} else {
				asData()
			}
		})
	default:
		asData()
	}
}

func mayBeAJob(f File) bool {
	return strings.HasSuffix(strings.ToLower(f.Name), ".json") && f.Size <= job.MaxFileSize
}

// Return goes back to a playground that was on show before, and gives up any link or file that is being opened.
func (s *Store) Return(p Playground) {
	s.opens++
	if !p.Same(s.Playground()) {
		s.Load(p)
	}
}

// read has the worker unpack f. A job that comes alone is given data.
func (s *Store) read(f File, data []File, done func(Playground, message.Problems)) {
	open(s, protocol.Open, f.Name, []File{f}, func(answer Answer[protocol.Opened]) {
		p := Playground{Job: answer.Value.Job, Files: givenFiles(answer.Value.Files, answer.Blobs)}
		if len(p.Files) == 0 && !answer.Value.Saved {
			p.Files = data
		}
		done(unshared(p), answer.Problems)
	})
}

// open is AskWith for what will replace the playground. It never calls done if another link or file is asked for meanwhile.
func open[Request, Reply any](s *Store, call protocol.Call[Request, Reply], request Request, files []File, done func(Answer[Reply])) {
	s.opens++
	turn, release := s.opens, s.Busy()
	if s.status.Long {
		s.Cancel() // the worker answers in order
	}
	AskWith(s, call, request, files, func(answer Answer[Reply]) {
		defer release()
		switch {
		case turn != s.opens:
		case answer.Cancelled:
			open(s, call, request, files, done)
		default:
			done(answer)
		}
	})
}

// givenFiles makes files of the Blobs in a reply.
func givenFiles(described []protocol.File, blobs []app.Value) (files []File) {
	for i, file := range described {
		// A project's Blob may still be the user's file on disk.
		if blobs[i].InstanceOf(app.Window().Get("File")) {
			files = append(files, pickedFile(file.Name, blobs[i]))
		} else {
			files = append(files, BlobFile(file.Name, blobs[i]))
		}
	}
	return files
}

// reportLost names the files that the present playground lacks, if there are any.
func (s *Store) reportLost() {
	s.Dismiss(filesLost.Code)
	if lost := s.Playground().Lost; len(lost) > 0 {
		s.Notify(Notice{
			Severity: report.Warning, Title: filesLost.With(len(lost)), Detail: pickAgain.With(message.Clip(strings.Join(lost, ", "))),
		})
	}
}
