package main

import (
	"context"
	"io"

	"shuffleboard/engine"
	"shuffleboard/engine/advice"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

type runCommand struct {
	jobArguments
	Output *string `short:"o" placeholder:"DIR" help:"${partsFolder}"`
	JSON   bool    `xor:"report" help:"${json}"`
	Quiet  bool    `xor:"report" short:"q" help:"${quiet}"`
	Code   bool    `help:"${code}"`
}

// outcome is what the command reports of a run.
type outcome struct {
	report.Summary
	findings []report.Finding
	// printed is all that a program wrote to System.out.
	printed string
	// workload is that of the form's job, or of the program's last.
	workload report.Workload
}

func (c *runCommand) Run(ctx context.Context, t *terminal) error {
	o, err := c.execute(ctx, t)
	switch {
	case c.JSON:
		t.printJSON(o, message.ProblemsOf(whyEnded(ctx, err)))
	case c.Quiet:
	case o.Program != nil:
		t.programReport(o.Program, o.printed)
		t.findings(o.findings)
		t.remedies(o.workload, c.Code)
	default:
		t.loadTable(o.Summary)
		t.findings(o.findings)
		t.remedies(o.workload, c.Code)
	}
	return err
}

// execute returns as much of the outcome as there is, with an error too.
func (c *runCommand) execute(ctx context.Context, t *terminal) (o outcome, err error) {
	if c.Output != nil {
		if err := checkNew(*c.Output); err != nil {
			return o, err
		}
	}
	p, err := c.load(t)
	if err != nil {
		return o, err
	}
	if p.Job.Program != nil && !c.Quiet {
		t.listings(p.Job.Program)
	}
	result, err := run(ctx, p, t)
	if err != nil {
		return o, err
	}
	o.Summary = result.Summary
	if result.Outcome != nil {
		o.printed = string(result.Outcome.Stdout)
	}
	t.remarks(o.Summary, c.Quiet)
	switch {
	case len(p.Files) > 0, p.Job.Program != nil:
	case len(c.Input) > 0:
		t.note(emptyFolder.With())
	default:
		t.note(noInput.With())
	}
	if !c.Quiet {
		last, err := result.Select(ctx, 0)
		if err != nil {
			return o, err
		}
		t.unit = last.Job.PartitionKind().Unit()
		if o.workload, err = advice.Workload(ctx, last, false); err != nil {
			return o, err
		}
		if o.findings, err = advice.Findings(ctx, result); err != nil {
			return o, err
		}
	}
	if len(o.Problems) > 0 {
		return o, o.Problems
	}
	if c.Output != nil {
		err = writeFolder(ctx, *c.Output, outputFiles(result))
	}
	return o, err
}

func outputFiles(result *engine.Result) []outputFile {
	var files []outputFile
	if result.Outcome != nil {
		for _, file := range result.Outcome.Output.Files() {
			files = append(files, outputFile{file.Name, func(w io.Writer) error {
				_, err := io.Copy(w, file.Data)
				return err
			}})
		}
		return files
	}
	for partition := range result.Summary.Loads.MapOutputRecords {
		files = append(files, outputFile{
			path:  report.PartName(partition, result.Summary.MapOnly),
			write: func(w io.Writer) error { return result.WritePart(w, partition) },
		})
	}
	return append(files, textFile("_SUCCESS", ""))
}
