package mapper

import (
	"cmp"
	"slices"

	"shuffleboard/engine/input"
)

const (
	defaultSplitBytes = 512 << 10
	// A split whose records are all kept is at most unfoldedSplits times the least size, which bounds a helper's
	// memory. Folding gains from long splits, so a folded job has one for each worker.
	unfoldedSplits = 32
	// Helpers that share no memory start late and must copy their rows back. To keep busy meanwhile, the caller takes
	// an extra 1/leadShare of a share. Folded rows are quick to copy, so there the extra is foldedLeadBytes at most.
	leadShare, foldedLeadBytes = 5, 1 << 20
)

// division is the input cut into splits, in input order, and assigned to workers. Worker 0 is the caller.
type division struct {
	splits []Split
	// workers has the worker of each split, and shares has the splits of each worker.
	workers []int
	shares  [][]Split
	// bytes is the size of all the splits, and ownBytes that of the caller's.
	bytes, ownBytes int64
}

func divide(files []input.File, layout *input.Layout, fold bool, options Options) *division {
	d := &division{}
	for i, file := range files {
		d.bytes += file.Size - layout.Files[i].Start
	}
	least, workers := cmp.Or(options.SplitBytes, defaultSplitBytes), int64(1)
	if options.Helpers != nil {
		workers = max(1, min(int64(options.Helpers.Count()+1), d.bytes/least))
	}
	rounds := int64(1)
	if !fold {
		rounds += d.bytes / (workers * least * unfoldedSplits)
	}
	// The caller maps lead bytes more than a helper.
	var lead int64
	if workers > 1 && options.Helpers.Apart() {
		lead = d.bytes / workers / leadShare
		if fold {
			lead = min(lead, foldedLeadBytes)
		}
	}
	target := (d.bytes-lead)/(workers*rounds) + 1

	d.shares = make([][]Split, workers)
	loads := make([]int64, workers)
	loads[0] = -lead
	for i, file := range files {
		for start := layout.Files[i].Start; start < file.Size; {
			worker, size, end := slices.Index(loads, slices.Min(loads)), target, file.Size
			if loads[worker] < 0 {
				size -= loads[worker]
			}
			if end-start > size+size/8 {
				end = start + size
			}
			split := Split{File: i, Layout: layout.Files[i], Start: start, End: end}
			loads[worker] += end - start
			d.splits, d.workers = append(d.splits, split), append(d.workers, worker)
			d.shares[worker] = append(d.shares[worker], split)
			start = end
		}
	}
	d.ownBytes = loads[0] + lead
	return d
}
