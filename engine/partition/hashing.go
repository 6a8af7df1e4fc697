package partition

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
)

// hashing is a partitioner that hashes the key and takes a remainder.
type hashing struct {
	// name is the same only for partitioners that hash alike.
	name   string
	fields []int
	// hash fills out with the hashes of key's first rows, or of those before the one that fails. Given an Explanation,
	// it is hashing one row, and adds its steps.
	hash func(key []column.Column, out []int32, e *Explanation) (done int, failure *message.Problem)
}

// hashList has the hash of each row, up to the one that raised failure, if any did.
type hashList[Hash int32 | int64] struct {
	values  []Hash
	failure *message.Problem
}

// hashKeys hashes every key a batch at a time, and remembers the list under a name. hash is as in a hashing.
func hashKeys[Hash int32 | int64](ctx context.Context, in *Input, name string,
	hash func(key []column.Column, out []Hash) (done int, failure *message.Problem),
) (hashList[Hash], error) {
	return remember(in, name, func() (hashList[Hash], error) {
		list := hashList[Hash]{values: make([]Hash, in.Table.Rows)}
		err := column.Batches(ctx, in.Table.Key(), in.Table.Plan.KeyFields, 0, in.Table.Rows, func(batch []column.Column, from, to int) bool {
			done, failure := hash(batch, list.values[from:to])
			if failure != nil {
				list.values, list.failure = list.values[:from+done], failure
			}
			return failure == nil
		})
		return list, err
	})
}

func (h *hashing) Traits() Traits {
	return Traits{Reads: h.fields, Modular: true, Default: h.name == "hash"}
}

func (h *hashing) Route(ctx context.Context, in *Input, n int) (*Routing, error) {
	hashed, err := hashKeys(ctx, in, h.name, func(key []column.Column, out []int32) (int, *message.Problem) { return h.hash(key, out, nil) })
	if err != nil {
		return nil, err
	}
	routing := &Routing{In: in, Reducers: n, Rows: len(hashed.values), Failure: hashed.failure, Partitions: make([]int32, len(hashed.values))}
	partitions := routing.Partitions
	for row, hash := range hashed.values {
		partitions[row] = Bucket(hash, n)
	}
	return routing, nil
}

func (h *hashing) Explain(routing *Routing, record []column.Column, _ int64) Explanation {
	var e Explanation
	var hash [1]int32
	_, e.Failure = h.hash(record[:len(h.fields)], hash[:], &e)
	if e.Failure == nil {
		e.Bucket(hash[0], routing.Reducers)
	}
	return e
}

// Bucket is HashPartitioner's rule.
func Bucket(hash int32, n int) int32 { return int32(uint64(hash&math.MaxInt32) % uint64(n)) }

// Bucket adds the steps of HashPartitioner's rule, and sets the Partition.
func (e *Explanation) Bucket(hash int32, n int) {
	e.Partition = Bucket(hash, n)
	e.Gist = bucketGist.With(hash, n, e.Partition)
	e.add(code("%d & Integer.MAX_VALUE", hash), code("%d", hash&math.MaxInt32))
	e.add(code("%d %% %d", hash&math.MaxInt32, n), code("%d", e.Partition))
}

// shownBytes is how many of a key's bytes a step shows.
const shownBytes = 32

// signedBytes adds a step that shows some bytes as text and in hexadecimal. A hash reads them as Java's signed type, in
// which those from 80 up are negative, so if there are such a second step shows them as numbers.
func (e *Explanation) signedBytes(title message.Text, data []byte) {
	if len(data) == 0 {
		e.add(title, noBytes.With())
		return
	}
	var hex, numbers []string
	for _, b := range data[:min(len(data), shownBytes)] {
		hex, numbers = append(hex, fmt.Sprintf("%02X", b)), append(numbers, strconv.Itoa(int(int8(b))))
	}
	if len(data) > shownBytes {
		hex, numbers = append(hex, "…"), append(numbers, "…")
	}
	e.add(title, code(`"%s" = %s`, message.Clip(data), strings.Join(hex, " ")))
	if slices.ContainsFunc(data, func(b byte) bool { return int8(b) < 0 }) {
		e.add(bytesAreSigned.With(), message.Verbatim(strings.Join(numbers, " ")))
	}
}

func code(format string, args ...any) message.Text {
	return message.Verbatim(fmt.Sprintf(format, args...))
}

func newHash(s *Spec) Partitioner {
	class := s.Shape.KeyClass
	return &hashing{name: "hash", fields: column.Indexes(s.Shape.KeyFields), hash: func(key []column.Column, out []int32, e *Explanation) (int, *message.Problem) {
		jvm.WritableHashes(key, out)
		if e == nil {
			return len(out), nil
		}
		title := code("%s.hashCode()", class)
		switch {
		case len(key) > 1:
			for i, field := range s.Shape.Key() {
				e.add(fieldHash.With(field.Name, boxedNames[field.Type]), code("%d", jvm.BoxedHash(&key[i], 0)))
			}
			title = beanHash.With()
		case class == "Text":
			e.signedBytes(textBytes.With(), key[0].Bytes(0))
			title = textHash.With()
		case class == "LongWritable", class == "DoubleWritable":
			e.add(allBits.With(), code("%08X %08X", key[0].Cells[0]>>32, uint32(key[0].Cells[0])))
			title = lowBitsHash.With(class)
		}
		e.add(title, code("%d", out[0]))
		return len(out), nil
	}}
}

var boxedNames = map[column.Type]string{
	column.String: "String", column.Int: "Integer", column.Long: "Long", column.Double: "Double",
}

func newBinary(s *Spec) Partitioner {
	left, right := int32(job.Or(s.Left, 0)), int32(job.Or(s.Right, -1))
	hash := func(key []column.Column, out []int32, e *Explanation) (int, *message.Problem) {
		for row := range out {
			data := key[0].Bytes(row)
			length := int32(len(data))
			if length == 0 {
				return row, &message.Problem{Text: code("java.lang.ArithmeticException: / by zero"), Hint: binaryEmptyKey.With(), Field: "partition.kind"}
			}
			first, last := (left+length)%length, (right+length)%length
			if first > last {
				first, last = 0, -1
			} else if first < 0 {
				return row, &message.Problem{
					Text: code("java.lang.ArrayIndexOutOfBoundsException: Index %d out of bounds", first),
					Hint: binaryShortKey.With(left, length), Field: "partition.left",
				}
			}
			out[row] = jvm.BytesHash(1, data[first:last+1])
			if e != nil {
				e.signedBytes(binaryBytes.With(left, right, length), data[first:last+1])
				e.add(bytesHash.With(1), code("%d", out[row]))
			}
		}
		return len(out), nil
	}
	return &hashing{name: fmt.Sprint("binary ", left, right), fields: column.Indexes(s.Shape.KeyFields), hash: hash}
}
