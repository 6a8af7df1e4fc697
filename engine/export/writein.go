package export

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path"
	"reflect"
	"slices"
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/source"
)

// WriteIn returns the fix that moves one job's override into a program's code: statements before the job is submitted,
// and a partitioner class if it needs one. The fix has been tried, and gives this run's results. Jobs count from 1.
func WriteIn(ctx context.Context, r *engine.Result, number int) (message.Fix, error) {
	written, err := withOverrideWrittenIn(ctx, r, number)
	if err != nil {
		return message.Fix{}, err
	}
	p := written.Job.Program
	return message.Set(writeIntoCode.With(), "program.files", p.Files).And("program.overrides", p.Overrides), nil
}

// withOverrideWrittenIn returns the run of the program that WriteIn's fix makes.
func withOverrideWrittenIn(ctx context.Context, r *engine.Result, number int) (*engine.Result, error) {
	j, err := rewritten(ctx, r, number)
	if err == nil {
		var tried *engine.Result
		if tried, err = r.Try(ctx, j); err != nil || sameResults(r, tried) {
			return tried, err
		}
		err = &message.Problem{Text: writtenDiffers.With(number), Hint: writeByHand.With()}
	}
	index := slices.IndexFunc(r.Job.Program.Overrides, func(o job.Override) bool { return o.Job == number })
	if ctx.Err() != nil || index < 0 {
		return nil, err
	}
	place := job.Element("program.overrides", index)
	problems := job.Within(place+".", message.ProblemsOf(err))
	for _, problem := range problems {
		if problem.Field == "" {
			problem.Field = place
		}
	}
	return nil, problems
}

func rewritten(ctx context.Context, r *engine.Result, number int) (*job.Job, error) {
	override := r.Job.Program.OverrideFor(number)
	j := r.Job.Clone()
	if override.Reducers == nil && override.Partition == nil {
		j.Program.SetOverride(override)
		return j, nil
	}
	if r.JobNumber(number) != number {
		return nil, &message.Problem{Text: jobNotReached.With(number)}
	}
	recording, code := r.Outcome.Jobs[number-1], source.Of(j.Program.Files)
	site := job.Or(recording.Submitted, message.Source{})
	at, found := code.SubmissionAt(site.File, site.Line, site.Column)
	if !found {
		return nil, &message.Problem{Text: noPlaceToWrite.With(number), Hint: writeByHand.With(), Source: recording.Submitted}
	}
	var statements []string
	if override.Reducers != nil {
		statements = append(statements, fmt.Sprintf("%s.setNumReduceTasks(%d);", at.Job, *override.Reducers))
	}
	var added []job.SourceFile
	if override.Partition != nil && recording.Report.Reducers > 0 {
		if recording.Reads == nil {
			return nil, &message.Problem{Text: jobNotReached.With(number)}
		}
		selected, err := r.Select(ctx, number)
		if err != nil {
			return nil, err
		}
		written, err := writeOverride(selected.Settled(), recording, code, at)
		if err != nil {
			return nil, err
		}
		statements = append(statements, written.statements...)
		if written.file != nil {
			written.file.Name = path.Join(path.Dir(site.File), written.file.Name)
			added = append(added, *written.file)
		}
	}
	statements, err := forThisJobAlone(r, j.Program, number, at, statements)
	if err != nil {
		return nil, err
	}
	file := &j.Program.Files[code.Units[at.Unit].FileIndex]
	file.Text = insertStatements(file.Text, code.Units[at.Unit].Text, at.Start, statements)
	j.Program.Files = append(j.Program.Files, added...)
	return j, nil
}

// forThisJobAlone keeps statements from the other jobs that the same line submits, as a loop or a shared method does.
// It tells jobs apart by their names. It removes from p the overrides that the statements then stand for.
func forThisJobAlone(r *engine.Result, p *job.Program, number int, at source.Submission, statements []string) ([]string, error) {
	this, override, needsTest := r.Outcome.Jobs[number-1], p.OverrideFor(number), false
	var alike []int
	for i, other := range r.Outcome.Jobs {
		override.Job = i + 1
		switch {
		case !reflect.DeepEqual(other.Submitted, this.Submitted):
		case reflect.DeepEqual(p.OverrideFor(i+1), override):
			alike = append(alike, i)
		case other.Report.Name == this.Report.Name:
			return nil, &message.Problem{Text: jobsAlike.With(number, i+1), Hint: nameJobs.With(), Source: this.Submitted}
		default:
			needsTest = true
		}
	}
	for _, i := range alike {
		if !needsTest || r.Outcome.Jobs[i].Report.Name == this.Report.Name {
			p.SetOverride(job.Override{Job: i + 1})
		}
	}
	if !needsTest {
		return statements, nil
	}
	tested := []string{fmt.Sprintf("if (%s.getJobName().equals(%s)) {", at.Job, visible(quote(this.Report.Name)))}
	for _, statement := range statements {
		tested = append(tested, indentation+statement)
	}
	return append(tested, "}"), nil
}

// insertStatements puts lines before the statement at an offset, with its indentation and the file's line breaks.
// code is the text with spaces for all that is not code, such as line numbers.
func insertStatements(text, code string, at int, lines []string) string {
	before := code[strings.LastIndexAny(code[:at], "\r\n")+1 : at]
	indent := before[:len(before)-len(strings.TrimLeft(before, " \t\u00a0"))]
	lineBreak := "\n"
	if strings.Contains(text, "\r\n") {
		lineBreak = "\r\n"
	}
	return text[:at] + strings.Join(append(lines, ""), lineBreak+indent) + text[at:]
}

// sameResults reports whether two runs of a program placed their records alike, and wrote the same files.
func sameResults(a, b *engine.Result) bool {
	if a.Outcome == nil || b.Outcome == nil {
		return false
	}
	if a.Failed() != b.Failed() || len(a.Outcome.Jobs) != len(b.Outcome.Jobs) || !slices.Equal(a.Outcome.Report.Files, b.Outcome.Report.Files) {
		return false
	}
	for i, recording := range a.Outcome.Jobs {
		if !a.Failed() && !slices.Equal(recording.Map.Partitions, b.Outcome.Jobs[i].Map.Partitions) {
			return false
		}
	}
	content := func(r *engine.Result, name string) (data []byte) {
		if file, err := r.Outcome.Open(name); err == nil {
			data, _ = io.ReadAll(file) // What a program wrote is in memory.
		}
		return data
	}
	for _, file := range a.Outcome.Report.Files {
		if !bytes.Equal(content(a, file.Path), content(b, file.Path)) {
			return false
		}
	}
	return true
}
