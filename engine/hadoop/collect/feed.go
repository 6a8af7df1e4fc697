package collect

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/hadoop"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
	"shuffleboard/engine/spill"
)

// feed is the records that the running combiner or reducer has yet to read.
type feed struct {
	from *store
	rest []int32
	// values is the column of from that values are refilled from, if there is one.
	values *column.Column
	// byFields and byRanks are groups, if that is of their type.
	groups   spill.Comparator
	byFields *spill.ByFields
	byRanks  *spill.ByRanks
	calls    *plan.Calls
	// groupGoesOn is set if the next record is of the same group as the last.
	groupGoesOn bool
	// fetched counts the first of the rest that are in the processor's cache, and touched keeps the fetching from being optimised away.
	fetched int
	touched uint64
}

func (s *shuffle) beginFeed(from *store, rows []int32, grouping *comparator, calls *plan.Calls) {
	if s.options.ReverseValues {
		s.reverseTies(from, rows)
	}
	// All the records of the stage so far will be read, so one allocation serves all its partitions.
	calls.Rows = slices.Grow(calls.Rows, max(len(rows), from.Len()-len(calls.Rows)))
	calls.Starts = slices.Grow(calls.Starts, max(len(s.keys.Cells)-len(calls.Starts), 0))
	s.feed, s.cause = feed{from: from, rest: rows, values: from.storedOf(&s.value), groups: grouping.ready(), calls: calls}, plan.Setup
	s.byFields, _ = s.groups.(*spill.ByFields)
	s.byRanks, _ = s.groups.(*spill.ByRanks)
}

func (s *shuffle) reverseTies(from *store, rows []int32) {
	sort, start := s.sort.ready(), 0
	for end := 1; end <= len(rows); end++ {
		if end == len(rows) || sort.Compare(from.ids[rows[end-1]], from.ids[rows[end]]) != 0 {
			slices.Reverse(rows[start:end])
			start = end
		}
	}
}

// beginCall notes that the next record starts a call of reduce.
func (s *shuffle) beginCall() {
	s.cause = int32(len(s.calls.Starts))
	s.calls.Starts = append(s.calls.Starts, len(s.calls.Rows))
}

// fetch reads ahead in the next records. Sorted records lie all over memory, and in a loop of their own the cache misses overlap.
func (s *shuffle) fetch() {
	const ahead = 128
	if !s.combining() {
		s.progress(report.OutputStage, int64(len(s.calls.Rows)), int64(s.from.Len()))
	}
	s.fetched = min(ahead, len(s.rest))
	// One record more is looked at to tell where a group ends.
	rows := s.rest[:min(ahead+1, len(s.rest))]
	var ids [ahead + 1]int32
	keys := slices.Compact(column.Pick(ids[:], s.from.ids, rows))
	s.touch(s.keys, keys)
	if s.byFields != nil {
		for _, key := range s.byFields.Keys {
			s.touch(&s.byFields.Columns[key.Column], keys)
		}
	}
	if s.values != nil {
		s.touch(s.values, rows)
	}
	if s.byRanks != nil {
		s.touched += uint64(column.Pick(keys, s.byRanks.Of, keys)[0])
	}
}

func (s *shuffle) touch(c *column.Column, rows []int32) {
	sum := uint64(0)
	for _, row := range rows {
		sum += c.Cells[row]
	}
	if c.Type == column.String {
		for _, row := range rows {
			sum += column.Word(c.Data, column.Start(c.Cells[row]))
		}
	}
	s.touched += sum
}

// readKey refills a key from the next record, and returns that key's number.
func (s *shuffle) readKey(key *vm.Instance) int32 {
	if s.fetched <= 0 {
		s.fetch()
	}
	id, keys := s.from.ids[s.rest[0]], s.keys
	// Most records have the key of the one before.
	if s.key.kind != textKind || !hadoop.Holds(key, vm.View(keys.Bytes(int(id)))) {
		s.refill(&s.key, key, keys, int(id))
	}
	return id
}

// readValue passes the next record, and refills a value from it unless that is nil.
func (s *shuffle) readValue(value *vm.Instance) {
	row := s.rest[0]
	s.rest, s.fetched = s.rest[1:], s.fetched-1
	s.calls.Rows = append(s.calls.Rows, row)
	s.allow(s.key.length(s.keys, s.from.ids[row]) + s.value.length(s.values, row))
	switch {
	case value == nil || s.value.kind == nullKind:
	case s.value.kind >= intKind:
		value.Fields[0].N = s.values.Int(int(row))
	default:
		s.refill(&s.value, value, s.values, int(row))
	}
}

// readRecord refills both objects from the next record, and reports whether its group goes on.
func (s *shuffle) readRecord(key, value *vm.Instance) bool {
	if !s.groupGoesOn {
		s.beginCall()
	}
	id := s.readKey(key)
	s.readValue(value)
	switch {
	case len(s.rest) == 0:
		s.groupGoesOn = false
	case s.byRanks != nil:
		s.groupGoesOn = s.byRanks.Compare(id, s.from.ids[s.rest[0]]) == 0
	case s.byFields != nil && s.from.ids[s.rest[0]] == id:
		s.groupGoesOn = s.byFields.Tie == 0
	default:
		s.groupGoesOn = s.groups.Compare(id, s.from.ids[s.rest[0]]) == 0
	}
	return s.groupGoesOn
}
