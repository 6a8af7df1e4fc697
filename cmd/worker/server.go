//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"shuffleboard/app/protocol"
	"shuffleboard/cmd/internal/collector"
	"shuffleboard/engine"
	"shuffleboard/engine/advice"
	"shuffleboard/engine/export"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

const (
	// maxMemory leaves a quarter of WebAssembly's 4 GB for the rest, and for memory that is free but in pieces.
	maxMemory = 3 << 30
	// promptRows is the most rows on which findings are quick enough to go with the run's own reply.
	promptRows = 20_000
)

// server answers one request at a time.
type server struct {
	calls   map[string]func(*request) (any, error)
	session *engine.Session
	pool    *pool
	// last is the last run, unless it was cancelled, and files are its data.
	last  *engine.Result
	files map[fileKey]input.File
	// selected is the number of the program's job that questions are about.
	selected int

	// rehearsed counts the rehearsals that have begun.
	rehearsed int

	current *request
	started time.Time
	// blobs go with the reply to the current request.
	blobs []any
}

func newServer() *server {
	s := &server{calls: map[string]func(*request) (any, error){}, pool: newPool()}
	s.session = engine.NewSession(engine.Options{
		Helpers: s.pool, MaxInput: protocol.MaxInput, MaxMemory: maxMemory, Progress: s.progress, Reclaim: collector.AfterDropping,
	})
	handle(s, protocol.Run, s.run)
	handle(s, protocol.Cancel, func(*request, protocol.None) (protocol.None, error) { return protocol.None{}, nil })
	handle(s, protocol.Preview, func(r *request, asked protocol.PreviewRequest) (report.Preview, error) {
		return s.session.Preview(asked.Input, s.open(r, asked.Files, asked.Input), asked.Suggest), nil
	})
	handle(s, protocol.Link, s.link)
	handle(s, protocol.Save, s.save)
	handle(s, protocol.Open, s.openPlayground)
	handle(s, protocol.ReadProject, s.readProject)
	handle(s, protocol.OutlineOf, func(_ *request, files []job.SourceFile) (protocol.Outline, error) { return outlineOf(files), nil })
	handle(s, helpCall, s.help)

	question(s, protocol.Tables, func(r *request, asked protocol.TablesRequest) (report.Tables, error) {
		return s.last.View(s.selected).Tables(r.ctx, asked.Stage, asked.Windows)
	})
	question(s, protocol.Findings, func(r *request, _ protocol.None) ([]report.Finding, error) {
		defer s.pool.release() // trying a fix may map the data again
		return advice.Findings(r.ctx, s.last)
	})
	question(s, protocol.Trace, func(r *request, asked protocol.TraceRequest) (report.Trace, error) {
		if asked.Key != nil {
			return s.last.View(s.selected).TraceKey(r.ctx, asked.Key)
		}
		return s.last.View(s.selected).Trace(asked.Record)
	})
	question(s, protocol.Search, func(r *request, query string) (report.Matches, error) {
		return s.last.View(s.selected).Search(r.ctx, query)
	})
	question(s, protocol.Select, func(_ *request, number int) (protocol.None, error) {
		s.selected = s.last.JobNumber(number)
		return protocol.None{}, nil
	})
	advise(s, protocol.Sweep, func(ctx context.Context, r *engine.Result, asked protocol.SweepRequest) ([]report.Trial, error) {
		return advice.Sweep(ctx, r, asked.From, asked.To)
	})
	advise(s, protocol.Balance, proposing(advice.Balance))
	advise(s, protocol.OnePerValue, proposing(advice.OnePerValue))
	advise(s, protocol.Compare, compare)
	advise(s, protocol.Workload, advice.Workload)
	question(s, protocol.WrittenFile, s.writtenFile)
	question(s, protocol.WriteIn, func(r *request, _ protocol.None) (report.Proposal, error) {
		fix, err := export.WriteIn(r.ctx, s.last, s.selected)
		return report.Proposal{Fix: fix}, err
	})
	question(s, protocol.Flow, func(r *request, _ protocol.None) (report.Flow, error) { return s.last.View(s.selected).Flow(r.ctx) })
	question(s, protocol.Download, s.download)
	question(s, protocol.Export, s.export)
	return s
}

func handle[Request, Reply any](s *server, call protocol.Call[Request, Reply], answer func(*request, Request) (Reply, error)) {
	s.calls[call.Op] = func(r *request) (any, error) {
		var asked Request
		if err := json.Unmarshal([]byte(r.json), &asked); err != nil {
			return nil, err
		}
		return answer(r, asked)
	}
}

// question handles a call about the last run.
func question[Request, Reply any](s *server, call protocol.Call[Request, Reply], answer func(*request, Request) (Reply, error)) {
	handle(s, call, func(r *request, asked Request) (reply Reply, _ error) {
		if s.last == nil {
			return reply, &message.Problem{Text: noRun.With()}
		}
		return answer(r, asked)
	})
}

// advise handles a call for advice on the last run's job or, of a program, on the selected job.
func advise[Request, Reply any](s *server, call protocol.Call[Request, Reply], answer func(context.Context, *engine.Result, Request) (Reply, error)) {
	question(s, call, func(r *request, asked Request) (reply Reply, _ error) {
		defer s.pool.release() // Trying another job may map the data again.
		selected, err := s.last.Select(r.ctx, s.selected)
		if err != nil {
			return reply, err
		}
		return answer(r.ctx, selected, asked)
	})
}

// proposing has a proposal's fix edit the overrides, if the job is a program's.
func proposing(propose func(context.Context, *engine.Result) (report.Proposal, error),
) func(context.Context, *engine.Result, protocol.None) (report.Proposal, error) {
	return func(ctx context.Context, r *engine.Result, _ protocol.None) (report.Proposal, error) {
		proposal, err := propose(ctx, r)
		proposal.Fix, _ = r.Steer(proposal.Fix) // A proposal changes only the partitioner and the reducers.
		return proposal, err
	}
}

// fileKey identifies a file's bytes.
type fileKey struct {
	protocol.File
	marked bool
}

// keyOf tells whether a file is typed text that needs a byte order mark, to stay UTF-8 under a job's other encoding.
func keyOf(file protocol.File, content js.Value, settings job.Input) fileKey {
	return fileKey{file, settings.EncodingOf(file.Name) != "" && content.Type() == js.TypeString}
}

// open returns a request's files. Those of the last run stay the same files, so that their stages are reused.
func (s *server) open(r *request, described []protocol.File, settings job.Input) []input.File {
	files := make([]input.File, len(described))
	for i, file := range described {
		content := r.files.Index(i)
		key := keyOf(file, content, settings)
		var known bool
		switch files[i], known = s.files[key]; {
		case known:
			if b, ok := files[i].Data.(*blob); ok {
				b.Value = content // the page may have replaced a file on disk by its own copy
			}
		case key.marked:
			files[i] = input.FromBytes(file.Name, []byte("\uFEFF"+content.String()))
		case content.Type() == js.TypeString:
			files[i] = input.FromBytes(file.Name, []byte(content.String()))
		default:
			files[i] = blobFile(file.Name, content)
		}
	}
	// That much is enough for the engine's guesses.
	const headBytes, tailBytes = 64 << 10, 4 << 10
	preload(files, headBytes, tailBytes)
	return files
}

const largeForProgram = 8 << 20

func (s *server) run(r *request, asked protocol.RunRequest) (reply protocol.RunReply, err error) {
	defer s.pool.release()
	files := s.open(r, asked.Files, asked.Job.Input)
	s.last, s.files = nil, map[fileKey]input.File{}
	var size int64
	for i, file := range asked.Files {
		s.files[keyOf(file, r.files.Index(i), asked.Job.Input)] = files[i]
		size += files[i].Size
	}
	// A program runs on this worker alone, and on a large input it has better use for the helpers' memory.
	if asked.Job.Program != nil && size >= largeForProgram {
		s.pool.dismiss()
		s.rehearsed = allRehearsals
	}
	if s.last, err = s.session.Run(r.ctx, asked.Job, files); err != nil {
		return reply, err
	}
	s.selected = s.last.JobNumber(asked.Select)
	reply.Summary, reply.Selected = s.last.Summary, s.selected
	if program := asked.Job.Program; program != nil {
		reply.Outline = outlineOf(program.Files)
	}
	if reply.Tables, err = s.last.View(s.selected).Tables(r.ctx, asked.Show.Stage, asked.Show.Windows); err != nil {
		return reply, err
	}
	// A program's findings come from running it again.
	reply.FindingsPending = s.last.Outcome != nil || s.last.Table != nil && s.last.Table.Rows > promptRows
	if !reply.FindingsPending {
		reply.Findings, err = advice.Findings(r.ctx, s.last)
	}
	return reply, err
}

func compare(ctx context.Context, r *engine.Result, jobs []*job.Job) ([]report.Comparison, error) {
	comparisons := make([]report.Comparison, len(jobs))
	for i, j := range jobs {
		var err error
		if comparisons[i], err = advice.Compare(ctx, r, j); err != nil {
			return nil, err
		}
	}
	return comparisons, nil
}
