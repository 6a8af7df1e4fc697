package advice

import (
	"cmp"
	"container/heap"
	"context"
	"slices"
	"unicode"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

const (
	// tolerance is how far above the best possible load a balanced reducer may be.
	tolerance = 0.015
	// A value is heavy from this part of the best possible load.
	heavyPart = 0.01
	// pinnedBytes bounds the pinned values as a job file writes them, so that a link can carry them.
	pinnedBytes = 40_000
	// longestHashCode is the most of that which a hash code takes.
	longestHashCode = len(`"-2147483648", `)
	// Light values hash unevenly if one partition gets unevenHashing times its share of them.
	unevenHashing = 1.05
	// swappedValues is the most heavy values among which trades are looked for.
	swappedValues = 200
)

// dealer moves values out of the partitions that hashing gives them.
type dealer struct {
	classes *partition.Classes
	homes   []int32
	pinned  []int32
	loads   []int64
	budget  int
	short   bool
	// text is scratch space.
	text []byte
}

// pinHeavy makes a mapping of n partitions. Heavy values are dealt out, heaviest first, to the partition with least of
// them. Light values stay hashed, but for the heaviest few in each partition that is still too full. So the mapping
// lists few values even where one of them nearly fills a reducer.
func pinHeavy(by string, classes *partition.Classes, n int) balanced {
	d := &dealer{classes: classes, homes: make([]int32, classes.Len()), loads: make([]int64, n), budget: pinnedBytes}
	var total int64
	hot, weights := 0, classes.Weights
	for class, hash := range classes.StringHashes() {
		home := partition.Bucket(hash, n)
		d.homes[class] = home
		d.loads[home] += int64(weights[class])
		total += int64(weights[class])
		if weights[class] > weights[hot] {
			hot = class
		}
	}
	best := max(float64(total)/float64(n), float64(classes.Weights[hot]))
	threshold := int64(best * heavyPart)
	var heavy, light []int32
	hashed := make([]int64, n)
	for class, weight := range weights {
		if int64(weight) > threshold {
			heavy = append(heavy, int32(class))
		} else {
			hashed[d.homes[class]] += int64(weight)
		}
	}
	heavyLoad := d.dealHeavy(d.heaviestFirst(heavy))

	limit := max(int64(best*(1+tolerance)), (total+int64(n)-1)/int64(n), heavyLoad)
	for class, home := range d.homes {
		if int64(weights[class]) <= threshold && d.loads[home] > limit {
			light = append(light, int32(class))
		}
	}
	d.relieve(d.heaviestFirst(light), limit)

	b := balanced{
		partition: job.Partition{Kind: job.Mapping, By: by, Rules: []job.Rule{}, Default: &job.Target{Hash: true}},
		loads:     d.loads, heaviest: d.weight(int32(hot)), hot: message.Quote(classes.Text(hot)),
		by: by, short: d.short && (d.hashCodesAreShorter() || report.Skew(hashed) > unevenHashing), remark: balancedPinned.With(len(d.pinned), classes.Len()),
	}
	values := make([][]string, n)
	for _, class := range d.pinned {
		values[d.homes[class]] = append(values[d.homes[class]], classes.Text(int(class)))
	}
	for p, equals := range values {
		if len(equals) > 0 {
			b.partition.Rules = append(b.partition.Rules, job.Rule{Equals: equals, Partition: p})
		}
	}
	return b
}

func (d *dealer) weight(class int32) int64 { return int64(d.classes.Weights[class]) }

// hashCodesAreShorter reports whether a mapping that ran short could list more hash codes than it has values.
func (d *dealer) hashCodesAreShorter() bool { return len(d.pinned) < pinnedBytes/longestHashCode }

func (d *dealer) heaviestFirst(picked []int32) []int32 {
	weights := []column.Column{{Type: column.Long, Cells: column.Pick(make([]uint64, len(picked)), d.classes.Weights, picked)}}
	sorted, _ := order.Sort(context.Background(), weights, len(picked), []order.Key{{Descending: true}}, 0) // It cannot be cancelled.
	return column.Pick(sorted.Rows, picked, sorted.Rows)
}

// pin takes a value out of its partition, if a rule can list it and there is room for that.
func (d *dealer) pin(class int32) bool {
	const punctuation = len(`"", `)
	d.text = jvm.AppendCell(d.text[:0], &d.classes.Values[0], int(class))
	size := len(d.text) + punctuation
	if size <= d.budget {
		size += escapeBytes(string(d.text))
	}
	// Half of a surrogate pair has no place in a job file.
	if size > d.budget || d.classes.Values[0].Type == column.String && !utf8.Valid(d.text) {
		d.short = true
		return false
	}
	d.budget -= size
	d.pinned = append(d.pinned, class)
	d.loads[d.homes[class]] -= d.weight(class)
	return true
}

// escapeBytes returns the most that JSON's escapes add to a text.
func escapeBytes(text string) (added int) {
	for _, r := range text {
		if r == '"' || r == '\\' {
			added++
		} else if !unicode.IsGraphic(r) {
			added += len(`\u0000`)
		}
	}
	return added
}

func (d *dealer) place(class, partition int32) {
	d.homes[class] = partition
	d.loads[partition] += d.weight(class)
}

// dealHeavy returns the most records of heavy values that any partition gets.
func (d *dealer) dealHeavy(heavy []int32) int64 {
	all := len(heavy)
	heavy = slices.DeleteFunc(heavy, func(class int32) bool { return !d.pin(class) })
	// Light values can make way later, unless the budget is spent.
	dealt := make([]int64, len(d.loads))
	if len(heavy) < all {
		copy(dealt, d.loads)
	}
	lightest := newLightest(dealt, d.loads)
	for _, class := range heavy {
		p := lightest.partitions[0]
		d.place(class, p)
		dealt[p] += d.weight(class)
		heap.Fix(lightest, 0)
	}
	for range swappedValues {
		if len(heavy) > swappedValues || !d.trade(heavy, dealt) {
			break
		}
	}
	return slices.Max(dealt)
}

// trade makes the swap of two values that most relieves the busiest partition, if any does.
func (d *dealer) trade(heavy []int32, dealt []int64) bool {
	busiest := int32(slices.Index(dealt, slices.Max(dealt)))
	peak, out, in := dealt[busiest], int32(-1), int32(-1)
	for _, a := range heavy {
		for i := 0; i < len(heavy) && d.homes[a] == busiest; i++ {
			b := heavy[i]
			gain := d.weight(a) - d.weight(b)
			if after := max(dealt[busiest]-gain, dealt[d.homes[b]]+gain); after < peak {
				peak, out, in = after, a, b
			}
		}
	}
	if out < 0 {
		return false
	}
	other, gain := d.homes[in], d.weight(out)-d.weight(in)
	for _, loads := range [][]int64{dealt, d.loads} {
		loads[busiest], loads[other] = loads[busiest]-gain, loads[other]+gain
	}
	d.homes[out], d.homes[in] = other, busiest
	return true
}

// relieve moves light values from the partitions above limit to the lightest.
func (d *dealer) relieve(light []int32, limit int64) {
	var moved []int32
	for _, class := range light {
		if d.loads[d.homes[class]] > limit && d.pin(class) {
			moved = append(moved, class)
		}
	}
	lightest := newLightest(d.loads, d.loads)
	for _, class := range moved {
		d.place(class, lightest.partitions[0])
		heap.Fix(lightest, 0)
	}
}

// lightest is a heap of all the partitions, by one load and then by another.
type lightest struct {
	partitions    []int32
	first, second []int64
}

func newLightest(first, second []int64) *lightest {
	l := &lightest{partitions: make([]int32, len(first)), first: first, second: second}
	for p := range l.partitions {
		l.partitions[p] = int32(p)
	}
	heap.Init(l)
	return l
}

func (l *lightest) Len() int { return len(l.partitions) }
func (l *lightest) Swap(i, j int) {
	l.partitions[i], l.partitions[j] = l.partitions[j], l.partitions[i]
}

func (l *lightest) Less(i, j int) bool {
	a, b := l.partitions[i], l.partitions[j]
	return cmp.Or(cmp.Compare(l.first[a], l.first[b]), cmp.Compare(l.second[a], l.second[b]), cmp.Compare(a, b)) < 0
}

// Push and Pop complete heap.Interface. The heap never changes size.
func (l *lightest) Push(any) {}
func (l *lightest) Pop() any { return nil }
