package advice

import (
	"strings"

	"shuffleboard/engine"
	"shuffleboard/engine/jvm"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
)

// keyOf gives a group that lies in several partitions with that of its first record in the sort.
func keyOf(r *engine.Result, group report.Weighted) report.Key {
	key := report.Key{Load: group.Weight, Partition: int(r.Routing.Of(group.Index))}
	if !isNull(r, group.Index) {
		key.Key = new(message.Clip(joinedGroup(r, group.Index, r.Shape.Separator)))
	}
	return key
}

// isNull reports whether every grouped field of a row's key is null in the job's system.
func isNull(r *engine.Result, row int) bool {
	nulls := r.Partitioner.Traits().Nulls
	for _, field := range r.GroupFields() {
		if nulls == nil || !partition.IsNull(&r.Table.Key()[field], row, nulls[field]) {
			return false
		}
	}
	return true
}

func joinedGroup(r *engine.Result, row int, separator string) string {
	var cells []string
	for _, field := range r.GroupFields() {
		cell := jvm.AppendCell(nil, &r.Table.Key()[field], row)
		if text := r.Opaque[field]; text != nil {
			cell = []byte(text(cell))
		}
		cells = append(cells, string(cell))
	}
	return strings.Join(cells, separator)
}

// groupText returns the grouped fields of a row's key for a sentence.
func groupText(r *engine.Result, row int) string {
	if isNull(r, row) {
		return "null"
	}
	return message.Quote(joinedGroup(r, row, " "))
}
