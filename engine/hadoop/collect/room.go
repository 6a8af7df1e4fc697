package collect

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
	"shuffleboard/engine/plan"
	"shuffleboard/engine/report"
)

// The limits are checked after every checkedRows rows, and after any row of checkedBytes.
const checkedRows, checkedBytes = 1024, 32 << 10

func (j *recording) checkLimits(rows int) {
	if err := mapper.CheckSize(rows, j.kept+j.bytes(), j.options.MaxMemory); err != nil {
		j.refuse(message.ProblemsOf(err))
	}
}

// makeRoom lets a stage take its next rows. Appending would grow its slices by a quarter each time, and so copy them often.
func (j *recording) makeRoom(records *plan.Records, columns ...[]column.Column) {
	rows := records.Len()
	if rows < cap(records.Causes) || rows < checkedRows {
		return
	}
	growth := j.growth(records)
	if j.options.MaxMemory > 0 && growth*float64(j.bytes()) > float64(j.options.MaxMemory-j.kept) {
		return
	}
	wanted := int(growth * float64(rows))
	for _, list := range []*[]int32{&records.Causes, &records.Sites, &records.Partitions} {
		if len(*list) > 0 {
			*list = append(make([]int32, 0, wanted), *list...)
		}
	}
	for _, some := range columns {
		for i := range some {
			some[i].Reserve(wanted, int(growth*float64(len(some[i].Data))))
		}
	}
}

// growth returns by what factor to enlarge some records. What the tasks have made of their input so far tells what they
// will make of the rest.
func (j *recording) growth(records *plan.Records) float64 {
	var done, all int64
	switch {
	case j.cause < 0 || records == &j.Combined:
		return 2
	case j.stage == report.OutputStage:
		done, all = int64(len(j.ReduceCalls.Rows)), int64(j.Shuffled().Len())
	case j.lines > 0:
		done, all = j.bytesRead, j.splitBytes
	default:
		return 2
	}
	// The first records may be untypical, so a large step must also be small beside the input.
	const margin, least, bytesPerRow = 1.03, 1.2, 4
	most := min(max(float64(j.splitBytes)/bytesPerRow/float64(records.Len()), 16), 64)
	return min(max(margin*float64(all)/float64(done+1), least), most)
}
