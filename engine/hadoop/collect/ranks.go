package collect

import (
	"context"
	"slices"

	"shuffleboard/engine/column"
	"shuffleboard/engine/order"
	"shuffleboard/engine/spill"
)

// rankKeys sorts all the job's keys once its map tasks have ended, if their order is known to go by fields. From then on
// they are merged and grouped by their ranks, and the fields need not be kept.
func (s *shuffle) rankKeys() {
	fields, known := s.sort.ready().(*spill.ByFields)
	if !known {
		return
	}
	sorted, err := fields.Sort(s.ctx, len(s.keys.Cells))
	s.check(err)
	s.sortedKeys = sorted.Rows
	if fields.GroupKeys > 0 && s.grouping != s.sort {
		s.grouping.useRanks(spill.Rank(sorted, order.NewGroup, 0))
	}
	s.sort.useRanks(spill.Rank(sorted, order.NewKey, fields.Tie))
}

// usedKeys returns in order the numbers of the keys that mappers wrote. sizes tells how often they wrote each.
func (s *shuffle) usedKeys(sizes []int32) []int32 {
	unused := func(id int32) bool { return sizes[id] == 0 }
	s.rankKeys()
	if len(s.sortedKeys) == len(sizes) {
		return slices.DeleteFunc(slices.Clone(s.sortedKeys), unused)
	}
	keys := make([]int32, len(sizes))
	for id := range keys {
		keys[id] = int32(id)
	}
	keys = slices.DeleteFunc(keys, unused)
	places, err := spill.Sort(s.ctx, spill.Task{Keys: keys, Partitions: make([]int32, len(keys))}, s.sort.ready())
	s.check(err)
	return column.Pick(places, keys, places)
}

// sortAll is the Recording's SortAll. Each key's number is sorted once, and then stands for all its rows.
func (s *shuffle) sortAll(ctx context.Context) (sorted order.Sorted, _ error) {
	err := s.afterwards(ctx, s.Map.Len(), func() {
		sizes := make([]int32, len(s.keys.Cells))
		for _, id := range s.mapped.ids {
			sizes[id]++
		}
		keys := s.usedKeys(sizes)
		sorted.Marks = make([]order.Mark, len(s.mapped.ids))
		marks, stored, grouping := sorted.Marks, []column.Column{*s.keys}, s.grouping.ready()
		ranks, ranked := s.sort.ready().(*spill.ByRanks)
		for i, id := range keys {
			if i == 0 || grouping.Compare(keys[i-1], id) != 0 {
				marks[0] = order.NewGroup
			} else if ranked && ranks.Of[keys[i-1]] != ranks.Of[id] || !column.SameRow(stored, int(keys[i-1]), stored, int(id)) {
				marks[0] = order.NewKey
			}
			if sizes[id] > 1 && grouping.Compare(id, id) != 0 {
				for row := range marks[1:sizes[id]] {
					marks[1+row] = order.NewGroup
				}
			}
			marks = marks[sizes[id]:]
		}
		sorted.Rows = spill.Spread(s.mapped.ids, sizes, keys)
	})
	return sorted, err
}
