package partition

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/order"
)

func isRange(rule job.Rule) bool { return rule.Min != "" || rule.Max != "" }

// rangeIndex finds the first range rule that holds a number. It cuts the ranks into intervals at every rule's ends.
type rangeIndex struct {
	ranker order.Ranker
	// starts holds where each interval begins, from 0; rules, the first rule that covers it, or the number of rules.
	starts []uint64
	rules  []int32
}

func newRangeIndex(rules []job.Rule, t column.Type) rangeIndex {
	type span struct {
		low, high uint64
		rule      int32
	}
	index := rangeIndex{ranker: order.NewRanker(t), starts: []uint64{0}}
	var spans []span
	for i, rule := range rules {
		if low, high, ok := cellRange(rule, t); ok {
			s := span{index.ranker.Rank(low), index.ranker.Rank(high), int32(i)}
			spans, index.starts = append(spans, s), append(index.starts, s.low, s.high+1)
		}
	}
	slices.Sort(index.starts)
	index.starts = slices.Compact(index.starts)
	index.rules = slices.Repeat([]int32{int32(len(rules))}, len(index.starts))

	// skip leads past intervals that an earlier rule took, so that many wide rules cost no more than many narrow ones.
	skip := make([]int, len(index.starts))
	for _, s := range spans {
		first, _ := slices.BinarySearch(index.starts, s.low)
		end, found := slices.BinarySearch(index.starts, s.high)
		if found {
			end++
		}
		for at := first; at < end; {
			next := max(skip[at], at+1)
			index.rules[at], skip[at] = min(index.rules[at], s.rule), max(skip[at], end)
			at = next
		}
	}
	return index
}

func (x *rangeIndex) first(cell uint64) int32 {
	if len(x.starts) == 1 {
		return x.rules[0]
	}
	at, found := slices.BinarySearch(x.starts, x.ranker.Rank(cell))
	if !found {
		at--
	}
	return x.rules[at]
}

// cellRange returns the least and the greatest cell of a type that a range rule holds, if it holds any.
func cellRange(rule job.Rule, t column.Type) (low, high uint64, ok bool) {
	if !isRange(rule) {
		return 0, 0, false
	}
	if t != column.Double {
		from, to, ok := IntRange(rule)
		return uint64(from), uint64(to), ok
	}
	// A bound is the nearest double, as the data's own numbers are. Both zeros are equal.
	from, to := math.Inf(-1), math.Inf(1)
	if rule.Min != "" {
		from, _ = strconv.ParseFloat(string(rule.Min), 64)
		if from == 0 {
			from = math.Copysign(0, -1)
		}
	}
	if rule.Max != "" {
		to, _ = strconv.ParseFloat(string(rule.Max), 64)
		if to == 0 {
			to = 0
		}
	}
	return math.Float64bits(from), math.Float64bits(to), from <= to
}

// IntRange returns the least and the greatest long that a valid range rule holds, if it holds any.
func IntRange(rule job.Rule) (low, high int64, ok bool) {
	from, to := big.NewRat(math.MinInt64, 1), big.NewRat(math.MaxInt64, 1)
	if bound, given := new(big.Rat).SetString(string(rule.Min)); given && bound.Cmp(from) > 0 {
		from = bound
	}
	if bound, given := new(big.Rat).SetString(string(rule.Max)); given && bound.Cmp(to) < 0 {
		to = bound
	}
	first, last := new(big.Int).Neg(floor(from.Neg(from))), floor(to)
	return first.Int64(), last.Int64(), first.Cmp(last) <= 0
}

// floor rounds down. Div does that, since a denominator is positive.
func floor(x *big.Rat) *big.Int { return new(big.Int).Div(x.Num(), x.Denom()) }
