package partition

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/order"
)

const splitPointsPath = "partition.splitPoints"

// totalOrder is TotalOrderPartitioner, searching with the job's comparator.
type totalOrder struct {
	spec *Spec
	keys []order.Key
	// typed holds the job's own split points; it is nil where they are sampled.
	typed []column.Column
}

func compileTotalOrder(s *Spec) (Partitioner, message.Problems) {
	t := &totalOrder{spec: s, keys: s.Sort}
	if s.Sampler != nil {
		return t, nil
	}
	t.typed = column.Empty(s.Shape.Key())
	for i, point := range s.SplitPoints {
		for place, field := range pointFields(s.Sort, s.Shape.KeyFields, len(point)) {
			if !ParseCell(&t.typed[field], point[place].Text) {
				return nil, message.Problems{{
					Text:  badSplitPoint.With(message.Clip(point[place].Text), s.Shape.Key()[field].Type),
					Field: fmt.Sprintf("%s[%d]", splitPointsPath, i),
				}}
			}
		}
	}
	return t, nil
}

// pointFields returns the key fields that the values of a valid split point stand for: all of them in key order or,
// if it has fewer values, those of the sort.
func pointFields(sort []order.Key, keyFields, values int) []int {
	fields := column.Indexes(values)
	if values < keyFields {
		for i, key := range sort {
			fields[i] = key.Column
		}
	}
	return fields
}

// ParseCell appends a typed value to a column, if it is one of the column's type.
func ParseCell(c *column.Column, text string) bool {
	switch c.Type {
	case column.String:
		c.AppendBytes([]byte(strings.ToValidUTF8(text, "?")))
		return true
	case column.Double:
		f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		c.Cells = append(c.Cells, jvm.DoubleBits(math.Float64bits(f)))
		return err == nil
	default:
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		c.Cells = append(c.Cells, uint64(n))
		return err == nil && (c.Type == column.Long || n == int64(int32(n)))
	}
}

// PointAt returns a row of key columns as a split point under that sort.
func PointAt(sort []order.Key, key []column.Column, row int) job.SplitPoint {
	var point job.SplitPoint
	for _, field := range pointFields(sort, len(key), len(sort)) {
		c := &key[field]
		isNumber := c.Type != column.String && (c.Type != column.Double || math.Abs(c.Float(row)) <= math.MaxFloat64)
		point = append(point, job.Literal{Text: string(jvm.AppendCell(nil, c, row)), IsNumber: isNumber})
	}
	return point
}

// Points returns the split points that total order used, as a job file gives them; for any other partitioner, nil.
func (r *Routing) Points() []job.SplitPoint {
	if r.splitPoints == nil {
		return nil
	}
	points := make([]job.SplitPoint, r.totalOrder.count(r.splitPoints))
	for i := range points {
		points[i] = PointAt(r.totalOrder.keys, r.splitPoints, i)
	}
	return points
}

func (t *totalOrder) Traits() Traits {
	return Traits{Reads: pointFields(t.keys, t.spec.Shape.KeyFields, len(t.keys)), PerRecord: t.typed == nil, Samples: t.typed == nil}
}

func (t *totalOrder) Route(ctx context.Context, in *Input, n int) (*Routing, error) {
	routing := &Routing{In: in, Reducers: n, totalOrder: t, splitPoints: t.typed}
	if t.typed == nil && len(in.Table.Tasks) == 0 {
		return routing, nil
	}
	if t.typed == nil {
		var err error
		if routing.splitPoints, routing.Failure, err = t.sample(ctx, in, n); err != nil {
			return nil, err
		}
	}
	if routing.Failure == nil && len(in.Table.Tasks) > 0 {
		routing.Failure = t.check(routing.splitPoints, n)
	}
	if routing.Failure != nil {
		routing.AtStart = true
		return routing, nil
	}
	points, key, rest := routing.splitPoints, in.Table.Key(), in.Sorted.Rows
	routing.Rows, routing.Partitions = in.Table.Rows, make([]int32, in.Table.Rows)
	for partition := 0; len(rest) > 0; partition++ {
		end := len(rest)
		if partition < n-1 {
			end = sort.Search(end, func(i int) bool { return !t.before(key, int(rest[i]), points, partition) })
		}
		for _, row := range rest[:end] {
			routing.Partitions[row] = int32(partition)
		}
		rest = rest[end:]
	}
	if t.count(points) == n-1 {
		routing.label = func(partition int) message.Text { return t.keyRange(points, partition) }
	}
	return routing, nil
}

// before reports whether a key sorts before a split point. One that equals it belongs to the higher partition.
func (t *totalOrder) before(key []column.Column, row int, points []column.Column, point int) bool {
	return order.Compare(t.keys, key, row, points, point) < 0
}

func (t *totalOrder) count(points []column.Column) int { return len(points[t.keys[0].Column].Cells) }

func (t *totalOrder) check(points []column.Column, n int) *message.Problem {
	const prefix = "java.lang.IllegalArgumentException: Can't read partitions file: "
	count := t.count(points)
	if count != n-1 {
		problem := &message.Problem{
			Text: hadoopSays(WrongPointCount, prefix+"Wrong number of partitions in keyset"),
			Hint: pointCountHint.With(n, n-1, count), Field: splitPointsPath,
		}
		if count < job.MaxReducers {
			problem.Fixes = []message.Fix{UseReducers(count + 1)}
		}
		return problem
	}
	for i := 1; i < count; i++ {
		result := order.Compare(t.keys, points, i-1, points, i)
		if result < 0 {
			continue
		}
		problem := &message.Problem{Text: hadoopSays(PointsOutOfOrder, prefix+"Split points are out of order")}
		problem.Field = fmt.Sprintf("%s[%d]", splitPointsPath, i)
		switch {
		case t.typed == nil:
			problem.Hint, problem.Field = sampledTwiceHint.With(t.pointText(points, i)), samplerPath
		case result == 0:
			problem.Hint = pointTwiceHint.With(t.pointText(points, i))
		default:
			problem.Hint = pointOrderHint.With(t.pointText(points, i), t.pointText(points, i-1))
		}
		problem.Fixes = []message.Fix{t.tidyPoints(points)}
		return problem
	}
	return nil
}

// tidyPoints is the fix that sorts the points, drops repeats, and sets the reducers to suit.
func (t *totalOrder) tidyPoints(points []column.Column) message.Fix {
	sorted, _ := order.Sort(context.Background(), points, t.count(points), t.keys, len(t.keys))
	tidy := job.Partition{Kind: job.TotalOrder}
	for i, row := range sorted.Rows {
		if sorted.Marks[i] != order.Tie {
			tidy.SplitPoints = append(tidy.SplitPoints, PointAt(t.keys, points, int(row)))
		}
	}
	label, n := sortPoints.With(), len(tidy.SplitPoints)+1
	if n <= len(sorted.Rows) {
		label = dropRepeatedPoints.With(n)
	}
	return message.Set(label, "partition", tidy).And("reducers", n)
}

func (t *totalOrder) pointText(points []column.Column, point int) string {
	var values []string
	for _, key := range t.keys {
		values = append(values, string(jvm.AppendCell(nil, &points[key.Column], point)))
	}
	return message.Clip(strings.Join(values, ", "))
}

func (t *totalOrder) keyRange(points []column.Column, partition int) message.Text {
	switch count := t.count(points); {
	case count == 0:
		return message.Text{}
	case partition == 0:
		return rangeBefore.With(t.pointText(points, 0))
	case partition == count:
		return rangeFrom.With(t.pointText(points, count-1))
	default:
		return rangeBetween.With(t.pointText(points, partition-1), t.pointText(points, partition))
	}
}

func (t *totalOrder) Explain(routing *Routing, record []column.Column, _ int64) Explanation {
	var e Explanation
	if routing.AtStart || routing.splitPoints == nil {
		e.Failure = cmp.Or(routing.Failure, &message.Problem{Text: nothingToSample.With()})
		return e
	}
	points := routing.splitPoints
	passed := sort.Search(t.count(points), func(point int) bool { return t.before(record, 0, points, point) })
	if passed > 0 {
		e.add(pointBelow.With(passed), message.Verbatim(t.pointText(points, passed-1)))
	}
	if passed < t.count(points) {
		e.add(pointAbove.With(passed+1), message.Verbatim(t.pointText(points, passed)))
	}
	e.Partition = int32(passed)
	e.add(pointsPassed.With(), code("%d", passed))
	return e
}
