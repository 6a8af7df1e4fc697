package advice

import (
	"math"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

func (a *adviser) maskWithoutBrackets() {
	fixed, plain := a.code.withBracketedMask()
	if fixed == "" {
		return
	}
	n := a.Reducers
	mask, reached := int(partition.Bucket(math.MaxInt32, n)), 0
	for p := range n {
		if p&mask == p {
			reached++
		}
	}
	detail := maskAnyDetail.With()
	if plain && reached < n {
		detail, a.explained = maskDetail.With(n, mask, reached), true
	} else if plain {
		detail = maskLuckyDetail.With(n)
	}
	a.add(report.Warning, maskTitle.With(), detail, a.sourceFix(addBrackets.With(), fixed)...)
}

// unguardedSign finds code that has passed only by the luck of its keys or of its number of reducers.
func (a *adviser) unguardedSign() {
	switch {
	case slices.ContainsFunc(a.code.nodes, isAbsRemainder):
		fixes := a.repair(absLast.With(), a.code.withAbsLast())
		// The one hash that Math.abs leaves negative is a multiple of every power of two, and of no odd count.
		odd := a.Reducers | 1
		if row := a.firstNegative(odd); row >= 0 {
			a.add(report.Warning, absTitle.With(), absHiddenDetail.With(message.Quote(a.KeyText(row)), a.Reducers, odd), fixes...)
		} else {
			a.add(report.Info, absTitle.With(), absDetail.With(), fixes...)
		}
	case a.code.hasBareRemainder():
		a.add(report.Warning, unguardedTitle.With(), unguardedDetail.With(), a.repair(useFloorMod.With(), a.code.withFloorMod())...)
	}
}

// firstNegative returns the first row that would get a negative partition among n reducers, or -1.
func (a *adviser) firstNegative(n int) int {
	if n == a.Reducers {
		return -1
	}
	routing, err := a.Partitioner.Route(a.ctx, a.Input, n)
	for row := 0; err == nil && row < routing.Rows; row++ {
		if routing.Of(row) < 0 {
			return row
		}
	}
	return -1
}

// wholeDoubles finds keys that differ only in the half of their bits that Hadoop's hash ignores.
func (a *adviser) wholeDoubles() {
	key := a.Table.Key()
	if a.Job.PartitionKind() != job.Hash || len(key) > 1 || key[0].Type == column.String || a.groups() < 2 ||
		slices.ContainsFunc(key[0].Cells, func(cell uint64) bool { return uint32(cell) != 0 }) {
		return
	}
	a.explained = true
	detail := zeroHashDoubles.With(a.groups())
	if key[0].Type == column.Long {
		detail = zeroHashLongs.With(a.groups())
	}
	a.add(report.Warning, zeroHashTitle.With(), detail, a.working(hashBy(hashText.With(), a.Job.Map.Key[0].Name))...)
}

// commonFactor finds keys whose hashes go in steps that share a factor with the number of reducers.
func (a *adviser) commonFactor() {
	// A fair hash puts this many groups on every other partition once in 30,000 times.
	const leastGroups, triedCounts = 16, 8
	n, kind := a.Job.Reducers, a.Job.PartitionKind()
	if a.explained || kind != job.Hash && kind != job.SparkRDD || a.groups() < leastGroups {
		return
	}
	step, first := n, int(a.Routing.Of(0))
	for p, load := range a.Routing.RowCounts() {
		for rest := max(p-first, first-p); load > 0 && rest > 0; {
			step, rest = rest, step%rest
		}
	}
	if step == 1 {
		return
	}
	var fixes []message.Fix
	if n+triedCounts <= job.MaxReducers {
		trials, _ := Sweep(a.ctx, a.Result, n+1, n+triedCounts) // cancelled, it has none
		if at := slices.IndexFunc(trials, func(t report.Trial) bool { return !t.Fails && t.Empty == 0 }); at >= 0 {
			fixes = append(fixes, partition.UseReducers(trials[at].Reducers).In(a.Unit()))
		}
	}
	a.explained = true
	a.addUneven(a.Say(factorTitle, n/step, n), a.Say(factorDetail, a.groups(), step), fixes...)
}

// textEqualsString finds code that compares a Text with a string literal.
func (a *adviser) textEqualsString() {
	var given []string
	for name, fields := range map[string][]job.Field{"key": a.Job.Map.Key, "value": a.Job.Map.Value} {
		if len(fields) == 1 && fields[0].Type == column.String {
			given = append(given, name)
		}
	}
	if fixed := a.code.withTextsAsStrings(given); fixed != "" {
		a.explained = true
		a.add(report.Warning, textEqualsTitle.With(), textEqualsDetail.With(), a.sourceFix(addToString.With(), fixed)...)
	}
}

// stringHash finds code that looks like the default partitioner, but hashes a Text key as a String.
func (a *adviser) stringHash() {
	key, n := a.Table.Key(), a.Job.Reducers
	if len(key) > 1 || key[0].Type != column.String || !a.code.callsHashCode() {
		return
	}
	example := -1
	for row := range a.Table.Rows {
		got := a.Routing.Of(row)
		if got != partition.Bucket(jvm.BoxedHash(&key[0], row), n) {
			return
		}
		if example < 0 && got != partition.Bucket(jvm.WritableHash(key, row), n) {
			example = row
		}
	}
	if example >= 0 {
		asText := jvm.WritableHash(key, example)
		a.add(report.Info, stringHashTitle.With(),
			stringHashDetail.With(message.Quote(a.KeyText(example)), jvm.BoxedHash(&key[0], example), a.Routing.Of(example), asText, partition.Bucket(asText, n)),
			message.Set(useDefaultHash.With(), "partition", job.Partition{Kind: job.Hash}))
	}
}
