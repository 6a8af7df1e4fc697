// Package advice says what is wrong with a run, and what would be better.
package advice

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"shuffleboard/engine"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// adviser gathers the findings on one run.
type adviser struct {
	*engine.Result
	ctx      context.Context
	findings []report.Finding

	// explained is set once a finding has given the cause of uneven or empty partitions.
	explained bool
	// code is the partitioner's, if that is Java. Otherwise it is empty, and has no slips.
	code code
	// whole is nil unless the job is a program's. It is then the run of that program, in which the job has that number.
	whole  *engine.Result
	number int
	// rewriting makes the fix that replaces the code.
	rewriting func(label message.Text, source string) message.Fix

	// These call findBundles and tryBalance, but only once.
	bundled      func() *bundles
	balanceHelps func() bool
}

func newAdviser(ctx context.Context, r *engine.Result) *adviser {
	a := &adviser{Result: r, ctx: ctx}
	a.bundled, a.balanceHelps = sync.OnceValue(a.findBundles), sync.OnceValue(a.tryBalance)
	a.rewriting = func(label message.Text, source string) message.Fix {
		return message.Set(label, "partition.source", source)
	}
	return a
}

// Findings returns what the job's author would want to know, worst first. A healthy job has none.
// The error is only ever ctx's.
func Findings(ctx context.Context, r *engine.Result) ([]report.Finding, error) {
	find := formFindings
	if r.Job.Program != nil {
		find = programFindings
	}
	found, err := find(ctx, r)
	if err != nil {
		return nil, err
	}
	worstFirst := []report.Severity{report.Error, report.Warning, report.Info}
	slices.SortStableFunc(found, func(x, y report.Finding) int {
		return slices.Index(worstFirst, x.Severity) - slices.Index(worstFirst, y.Severity)
	})
	return found, nil
}

func formFindings(ctx context.Context, r *engine.Result) ([]report.Finding, error) {
	r = r.Scaled()
	a := newAdviser(ctx, r)
	if r.Job.PartitionKind() == job.Java {
		a.code = readCode(r.Job.Partition.Source)
	}
	var checks []func()
	switch {
	case r.Failed():
		checks = []func(){a.failure}
	case r.Table.Rows == 0:
		checks = []func(){a.noRecords}
	case r.Job.Reducers == 0:
		checks = []func(){a.garbledText}
	case r.Job.Reducers == 1:
		checks = []func(){a.garbledText, a.collapsedTies, a.numbersAsText, a.oneReducer}
	default:
		checks = []func(){
			a.garbledText, a.looksLikeCounts, a.nullAsText, a.keyType, a.idleSubtasks,
			a.splitGroups, a.collapsedTies, a.numbersAsText, a.maskWithoutBrackets, a.wholeDoubles,
			a.commonFactor, a.textEqualsString, a.mixedValues, a.emptyPartitions, a.skew, a.emptyKeys, a.unguardedSign, a.stringHash,
			a.kafkaClients, a.keysThatMove, a.adaptiveExecution,
		}
	}
	err := inTurn(ctx, checks)
	return a.findings, err
}

// inTurn takes some steps, until ctx ends.
func inTurn(ctx context.Context, steps []func()) error {
	for _, step := range steps {
		step()
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (a *adviser) add(severity report.Severity, title, detail message.Text, fixes ...message.Fix) *report.Finding {
	a.findings = append(a.findings, report.Finding{Severity: severity, Title: title, Detail: detail, Fixes: fixes})
	return &a.findings[len(a.findings)-1]
}

// addUneven adds a warning about the load, with Balance if that would help. Its mapping is Hadoop's alone.
func (a *adviser) addUneven(title, detail message.Text, fixes ...message.Fix) {
	a.add(report.Warning, title, detail, fixes...).Balance = !a.Job.PartitionKind().IsSystem() && a.balanceHelps()
}

// listed is how many examples a sentence gives.
const listed = 4

// list joins the first of total items for a sentence.
func list(items []string, total int) message.Text {
	items = items[:min(len(items), listed)]
	text := message.Text{English: strings.Join(items, ", "), Chinese: strings.Join(items, "、")}
	if total > len(items) {
		return message.AndMore.With(text, total-len(items))
	}
	return text
}

func listNumbers(numbers []int) message.Text {
	var items []string
	for _, n := range numbers[:min(len(numbers), listed)] {
		items = append(items, strconv.Itoa(n))
	}
	return list(items, len(numbers))
}

// times writes a ratio with one decimal, or with none once it has three digits.
func times(ratio float64) string {
	if ratio >= 99.95 {
		return message.Count(int64(math.Round(ratio)))
	}
	return strconv.FormatFloat(ratio, 'f', 1, 64)
}

// percent gives a share in whole per cent or, below one, by its first digit.
func percent(part, total int64) string {
	share := 100 * float64(part) / float64(total)
	if share < 1 {
		return strconv.FormatFloat(share, 'g', 1, 64)
	}
	return strconv.FormatFloat(math.Round(share), 'f', 0, 64)
}

func names(j *job.Job, fields []int) []string {
	all, picked := j.Map.Fields(), make([]string, len(fields))
	for i, field := range fields {
		picked[i] = all[field].Name
	}
	return picked
}
