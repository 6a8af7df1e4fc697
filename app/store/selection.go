package store

import (
	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

const (
	// TablesPerPage is how many partitions or map tasks show at once.
	TablesPerPage = 64
	// largeCells and largeRows bound an enlarged table, so that it draws within a few frames however wide it is.
	largeCells, largeRows = 1000, 25
)

// Selection is where the user is looking: a stage, a page of its tables, and a page of each table's rows.
type Selection struct {
	Stage report.Stage
	// First is the first table on show. Large is the one that is enlarged, and Target the one that the user last jumped
	// to; each of those is -1 if there is none.
	First, Large, Target int
	// rows holds, for a table, a row that must be on show.
	rows map[int]int64
	// sorts holds, for a table, the column that its view is sorted by, as in report.Window.
	sorts map[int]int
}

func selectionOf(stage report.Stage) Selection {
	return Selection{Stage: stage, Large: -1, Target: -1, rows: map[int]int64{}, sorts: map[int]int{}}
}

// shape is how many tables a stage has, and how many columns each.
type shape struct{ tables, columns int }

// shapeOf works that out from a job and its files, so that a run's request can ask for its rows too. ran is the job's last
// run if it is a program's, whose map tasks need not be its files.
func (v *Selection) shapeOf(j *job.Job, ran *report.Job, files []File) shape {
	s := shape{tables: len(files), columns: len(j.Map.Key) + max(len(j.Map.Value), len(j.Reduce.Columns))}
	if ran != nil {
		s.tables = len(ran.Summary.Input.Files)
	}
	if v.Stage.ByPartition() && j.Reducers != 0 {
		s.tables = min(max(j.Reducers, 0), job.MaxReducers)
	}
	return s
}

// limit returns how many rows of a table show at once: the fewer tables, the more rows.
func (v *Selection) limit(s shape, table int) int {
	switch {
	case table == v.Large:
		return min(max(largeCells/max(s.columns, 1), 1), largeRows)
	case s.tables <= 3:
		return 12
	case s.tables <= 24:
		return 5
	case s.columns <= 4:
		return 3
	default:
		return 2
	}
}

// request asks for all that is on show. It first moves back to a page of tables that exists.
func (v *Selection) request(s shape) protocol.TablesRequest {
	v.First = min(v.First, max(s.tables-1, 0)/TablesPerPage*TablesPerPage)
	request := protocol.TablesRequest{Stage: v.Stage}
	for table := v.First; table < min(v.First+TablesPerPage, s.tables); table++ {
		limit := v.limit(s, table)
		offset := v.rows[table] / int64(limit) * int64(limit)
		request.Windows = append(request.Windows, report.Window{Index: table, Offset: offset, Limit: limit, SortBy: v.sorts[table]})
	}
	return request
}

// turnTo brings a row of a table on show.
func (v *Selection) turnTo(table int, row int64) {
	v.First, v.rows[table] = table/TablesPerPage*TablesPerPage, row
}
