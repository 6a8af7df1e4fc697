package advice

import (
	"context"
	"slices"

	"shuffleboard/engine"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// maxHotKeys is the most keys that a remedy treats apart, so that its code stays short.
const maxHotKeys = 32

// workbench tries remedies on one run. Its Result has each row weigh what it does in the unit that was asked for.
type workbench struct {
	*engine.Result
	report.Workload
	ctx context.Context
	// inRecords is the same run, with rows that weigh their records.
	inRecords *engine.Result
	// Census has the rows of each of Keys.
	*partition.Census
	total int64
	// totalBytes is 0 if it is not known.
	totalBytes int64
}

// Workload tells how a run's keys load its partitions, in bytes or in records, and what would help. It is empty for a run
// that failed, mapped nothing or had no reducers.
func Workload(ctx context.Context, r *engine.Result, inBytes bool) (report.Workload, error) {
	if r.Failed() || r.Routing == nil || r.Table.Rows == 0 {
		return report.Workload{}, nil
	}
	w := &workbench{ctx: ctx, Result: r.Scaled(), inRecords: r.Scaled()}
	if err := w.weigh(inBytes); err != nil {
		return report.Workload{}, err
	}
	w.InBytes, w.Loads, w.total = inBytes, w.Routing.Loads(), w.Table.Load()
	w.Census = w.Input.Census()
	w.Groups = w.Count
	for _, group := range w.Heaviest {
		w.Keys = append(w.Keys, keyOf(w.Result, group))
	}
	if w.total == 0 {
		return w.Workload, nil
	}
	skewed := w.Reducers > 1 && isHot(slices.Max(w.Loads), w.mean())
	remedies := []func(){w.recount, w.javaHash}
	if skewed {
		for w.Hot < min(len(w.Keys), maxHotKeys) && float64(w.Keys[w.Hot].Load) > w.mean()/2 {
			w.Hot++
		}
		remedies = append([]func(){w.salt, w.leaveOutNulls, w.combine, w.pin, w.byRange}, remedies...)
	}
	if err := inTurn(ctx, remedies); err != nil {
		return report.Workload{}, err
	}
	w.Verdict = w.verdict(skewed)
	return w.Workload, nil
}

func (w *workbench) mean() float64 { return float64(w.total) / float64(w.Reducers) }

func (w *workbench) verdict(skewed bool) message.Text {
	ratio, heaviest := times(report.Skew(w.Loads)), w.Heaviest[0]
	switch {
	case w.Reducers == 1:
		return w.Say(verdictOne)
	case !skewed:
		return w.Say(verdictEven, ratio)
	case !isHot(heaviest.Weight, w.mean()) || isSplit(w.Result, w.Rows[0]):
		return w.Say(verdictUneven, ratio)
	}
	limit := w.Say(verdictHot, ratio, groupText(w.Result, heaviest.Index), percent(heaviest.Weight, w.total))
	getsBelow := func(r report.Remedy) bool { return r.Kind != report.Salting && slices.Max(r.Loads) < heaviest.Weight }
	if slices.ContainsFunc(w.Remedies, getsBelow) {
		return limit
	}
	return verdictOnlySalt.With(limit)
}
