package advice

import (
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/partition"
)

// A bundle is some groups that share a partition whatever the number of reducers is: all the keys of one province, if
// the partitioner looks at the province alone. Groups of different bundles that share a partition have collided.
type bundles struct {
	count int
	// inPartition counts each partition's bundles.
	inPartition []int
}

// probeCounts are two large primes. Groups that share a partition with both, and in the run itself, are one bundle.
var probeCounts = [2]int{9973, 9967}

// findBundles tries the partitioner with other counts. It returns nil if that tells nothing: the partitioner fails
// with them, has no use for the count, or splits groups.
func (a *adviser) findBundles() *bundles {
	if traits := a.Partitioner.Traits(); a.ignoresCount() || traits.Stateful || a.splitsGroups() || a.Job.PartitionKind() == job.TotalOrder {
		return nil
	}
	var probes [2]*partition.Routing
	for i, n := range probeCounts {
		routing, err := a.Partitioner.Route(a.ctx, a.Input, n)
		if err != nil || routing.Failure != nil {
			return nil
		}
		probes[i] = routing
	}
	found := &bundles{inPartition: make([]int, a.Reducers)}
	// A group's three partitions are packed into one number, whose distinct values are the bundles.
	const bits = 21
	packed := []column.Column{{Type: column.Long}}
	seen, ids := column.NewDictionary(packed), make([]int32, column.BatchRows)
	for rows := range slices.Chunk(a.Input.OneOfEachGroup(), len(ids)) {
		cells := packed[0].Cells[:0]
		for _, row := range rows {
			row := int(row)
			probed := uint64(uint32(probes[0].Of(row)))<<bits ^ uint64(uint32(probes[1].Of(row)))
			cells = append(cells, probed<<bits|uint64(a.Routing.Of(row)))
		}
		packed[0].Cells = cells
		for _, fresh := range seen.Intern(packed, ids[:len(cells)]) {
			found.inPartition[cells[fresh]&(1<<bits-1)]++
		}
	}
	found.count = seen.Len()
	return found
}

// choosesKeyPart reports whether the job's author, and not a library, chose what of the key is hashed.
func (a *adviser) choosesKeyPart() bool {
	return slices.Contains([]job.PartitionKind{job.Java, job.KeyField, job.Binary}, a.Job.PartitionKind())
}

// bundlesOnPurpose reports whether the partitioner was written to keep groups together. Among very many keys a few
// have equal hashes by chance, so it takes more than one group in a hundred.
func (a *adviser) bundlesOnPurpose() bool {
	return a.choosesKeyPart() && a.bundled() != nil && 100*(a.groups()-a.bundled().count) > a.groups()
}
