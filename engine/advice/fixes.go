package advice

import (
	"shuffleboard/engine"
	"shuffleboard/engine/message"
)

// try runs the job with a fix made. It returns nil if the job then fails.
func (a *adviser) try(fix message.Fix) *engine.Result {
	fixed, err := a.fixed(fix)
	if err != nil {
		return nil
	}
	tried, err := a.Try(a.ctx, fixed)
	if err != nil || tried.Failed() {
		return nil
	}
	return tried
}

// working returns the fix, unless the job fails with it.
func (a *adviser) working(fix message.Fix) []message.Fix {
	if a.try(fix) == nil {
		return nil
	}
	return []message.Fix{fix}
}

// sourceFix offers rewritten partition code, if there is any and it works.
func (a *adviser) sourceFix(label message.Text, source string) []message.Fix {
	if source == "" {
		return nil
	}
	return a.working(a.rewriting(label, source))
}

// repair is sourceFix for code that must leave every record that has a legal partition where it is.
func (a *adviser) repair(label message.Text, source string) []message.Fix {
	if source == "" {
		return nil
	}
	fix := a.rewriting(label, source)
	if tried := a.try(fix); tried == nil || a.moves(tried) {
		return nil
	}
	return []message.Fix{fix}
}

// moves reports whether another run of the same records sends any away from the legal partition that it has in this
// one. If the two tables differ in their rows, the other has merged or parted keys, and that counts as moving them.
func (a *adviser) moves(other *engine.Result) bool {
	if a.Reducers == 1 {
		return false
	}
	// A program stops at its first illegal partition, so the other run may have more records.
	if a.Table.Rows != other.Table.Rows && (a.whole == nil || a.Table.Rows > other.Table.Rows) {
		return true
	}
	for row := range a.Routing.Rows {
		if home := a.Routing.Of(row); home >= 0 && int(home) < a.Reducers && home != other.Routing.Of(row) {
			return true
		}
	}
	return false
}

// tryBalance reports whether to offer Balance: it lightens the busiest reducer, and it would part no groups that the
// job's partitioner keeps together on purpose.
func (a *adviser) tryBalance() bool {
	if !mappedSomething(a.Result) || a.bundlesOnPurpose() {
		return false
	}
	b, err := evenOut(a.ctx, a.Result)
	return err == nil && b.improvesOn(a.Summary.Loads.MapOutputRecords)
}
