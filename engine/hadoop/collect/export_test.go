package collect

import (
	"testing"

	"shuffleboard/engine/plan"
)

// SetLiteralRows changes, for one test, the size up to which a job's comparators are called as Hadoop would call them.
func SetLiteralRows(t *testing.T, rows int) {
	t.Helper()
	old := literalRows
	literalRows = rows
	t.Cleanup(func() { literalRows = old })
}

// DropDictionaries has, for one test, every job drop its dictionary after its first batch of keys.
func DropDictionaries(t *testing.T) {
	t.Helper()
	keys, once := manyKeys, repeatsOnceIn
	manyKeys, repeatsOnceIn = 0, 1
	t.Cleanup(func() { manyKeys, repeatsOnceIn = keys, once })
}

// Understood reports whether a job's sort comparator is known to order by terms. The job must use its own partitioner.
func Understood(job *plan.Recording) bool {
	return job.Partitioner.(ownPartitioner).sort.understand() != nil
}

// NumberInSmallBatches has a test's few records numbered as a large job's are: in many batches, each on another goroutine.
func NumberInSmallBatches(t *testing.T) {
	t.Helper()
	rows, second := batchRows, hasSecondCore
	batchRows, hasSecondCore = 7, true
	t.Cleanup(func() { batchRows, hasSecondCore = rows, second })
}
