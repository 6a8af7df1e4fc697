package collect

import (
	"runtime"
	"slices"
	"sync"

	"shuffleboard/engine/column"
)

// numbering gives numbers to the keys of a job's mappers and combiners, a batch at a time. Where there is a second core,
// that looks a batch up while the program writes the next.
type numbering struct {
	// keys has a row for each number. While there is a dictionary, equal keys share one. The dictionary takes more memory
	// than the keys themselves, so it is dropped once it is of little use. Neither may be read while a batch is under way.
	keys       *column.Column
	dictionary *column.Dictionary

	// batch holds the keys that are being numbered for the store called numbered, which is nil if none are.
	batch    column.Column
	numbered *store
	lookups  sync.WaitGroup
}

var (
	hasSecondCore = runtime.GOMAXPROCS(0) > 1
	// batchRows is enough to be worth waking another core for.
	batchRows = 4 * column.BatchRows
	// The dictionary is dropped once it holds manyKeys, if at most one record in repeatsOnceIn has repeated an earlier key.
	manyKeys, repeatsOnceIn = 1 << 15, 50
)

// number gives numbers to the keys of a store's newest rows.
func (s *shuffle) number(of *store) {
	s.beginNumbering(of)
	s.endNumbering()
}

// beginNumbering takes the keys of a store's newest rows as the next batch.
func (s *shuffle) beginNumbering(of *store) {
	s.endNumbering()
	count, stored := len(of.newKeys.Cells), &of.columns[s.key.stored]
	if count == 0 {
		return
	}
	of.ids, stored.Cells = extended(of.ids, count, cap(of.Causes)), extended(stored.Cells, count, cap(of.Causes))
	ids, cells := of.ids[len(of.ids)-count:], stored.Cells[len(stored.Cells)-count:]
	s.batch.Type = of.newKeys.Type
	s.batch, of.newKeys, s.numbered = of.newKeys, s.batch, of
	switch {
	case s.dictionary == nil:
		for i := range ids {
			ids[i] = int32(len(s.keys.Cells) + i)
		}
		s.reserveKeys(cap(of.Causes) - len(of.ids) + count)
		s.keys.Append(&s.batch)
		column.Pick(cells, s.keys.Cells, ids)
	case hasSecondCore && count >= batchRows && !s.combining(): // A combiner reads the keys as it writes.
		s.lookups.Go(func() { s.lookUp(ids, cells) })
		return
	default:
		s.lookUp(ids, cells)
	}
	s.endNumbering()
}

// lookUp finds the batch's numbers in the dictionary, and the cells of the keys with those numbers.
func (n *numbering) lookUp(ids []int32, cells []uint64) {
	n.dictionary.Intern([]column.Column{n.batch}, ids)
	column.Pick(cells, n.keys.Cells, ids)
}

// endNumbering waits for the batch that is under way, if any is.
func (s *shuffle) endNumbering() {
	if s.numbered == nil {
		return
	}
	s.lookups.Wait()
	if keys, rows := len(s.keys.Cells), len(s.mapped.ids); keys >= manyKeys && keys >= rows-rows/repeatsOnceIn {
		s.dropDictionary()
	}
	s.numbered.columns[s.key.stored].Data, s.numbered = s.keys.Data, nil
	s.batch.Reset()
}

func (n *numbering) dropDictionary() {
	if n.dictionary != nil {
		n.keys, n.dictionary = new(*n.keys), nil
	}
}

// reserveKeys makes room for so many more keys, if they are as long as those so far.
func (s *shuffle) reserveKeys(more int) {
	if count := len(s.keys.Cells); count+more > cap(s.keys.Cells) && count > 0 && !s.combining() {
		s.keys.Reserve(count+more, int(float64(len(s.keys.Data))/float64(count)*float64(count+more)))
	}
}

// extended returns a list with count more items, for the caller to fill. If it must grow, it gets room for so many in all.
func extended[T any](list []T, count, room int) []T {
	if len(list)+count > cap(list) {
		list = slices.Grow(list, max(count, room-len(list)))
	}
	return list[:len(list)+count]
}
