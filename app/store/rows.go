package store

import (
	"reflect"

	"shuffleboard/app/protocol"
	"shuffleboard/engine/job"
	"shuffleboard/engine/report"
)

// Rows is the part of the result that the selection shows.
type Rows struct {
	report.Tables
	// Sought is what the user turned to, and so wants scrolled into view.
	Sought Sought
}

// Sought is a part of the tables.
type Sought int

// What a user can turn to.
const (
	NothingSought Sought = iota
	StageSought
	TargetSought
	TracedRowSought
	ResizedSought // the table that was enlarged, or made small again
)

// Selection returns where the user is looking.
func (s *Store) Selection() Selection { return s.selection }

// Rows returns the rows that came last, and whether newer ones are on their way.
func (s *Store) Rows() (rows Rows, waiting bool) { return s.rows, s.rowsQuestion.Waiting() }

// TableCount returns how many tables the selected stage of the result has.
func (s *Store) TableCount() int { return s.shape().tables }

func (s *Store) shape() shape {
	return s.selection.shapeOf(s.result.Form, s.result.Job(), s.result.Playground.Files)
}

// SelectStage shows a stage's tables from their start.
func (s *Store) SelectStage(stage report.Stage) {
	s.selection = selectionOf(stage)
	s.ShowView(job.TablesView)
	s.fetchRows(StageSought)
}

// SelectPartition turns to a partition's table, in the output unless the selected stage has one too.
func (s *Store) SelectPartition(partition int) {
	if !s.selection.Stage.ByPartition() {
		s.selection = selectionOf(report.OutputStage)
	}
	if s.view.Name != job.TablesView {
		s.CloseTrace() // Only the tables can mark a record and a partition at once.
	}
	s.SelectTable(partition)
}

// SelectTable turns to a table of the selected stage.
func (s *Store) SelectTable(table int) {
	s.selection.Target = table
	s.selection.turnTo(table, 0)
	s.fetchRows(TargetSought)
}

// TurnTables turns some pages of tables forward, or back if that number is negative.
func (s *Store) TurnTables(pages int) {
	s.selection.First, s.selection.Target = max(s.selection.First+pages*TablesPerPage, 0), -1
	s.fetchRows(NothingSought)
}

// TurnRows does the same with one table's rows.
func (s *Store) TurnRows(table report.Table, pages int) {
	row := table.Offset + int64(pages*s.selection.limit(s.shape(), table.Index))
	s.selection.turnTo(table.Index, max(min(row, table.Total-1), 0))
	s.fetchRows(NothingSought)
}

// SortRows sorts the view of a table by a column, counted from 1: smallest first, then largest first, then not at all.
func (s *Store) SortRows(table report.Table, column int) {
	if table.Total > report.MaxSortedRows {
		s.Notify(Notice{Severity: report.Info, Title: tooManyToSort.With(report.MaxSortedRows), Detail: sortInTheJob.With()})
		return
	}
	switch s.selection.sorts[table.Index] {
	case column:
		column = -column
	case -column:
		column = 0
	}
	s.selection.sorts[table.Index] = column
	s.selection.turnTo(table.Index, 0)
	s.fetchRows(NothingSought)
}

// Resize enlarges a table or, if it is large, makes it small again.
func (s *Store) Resize(table int) {
	if s.selection.Large == table {
		table = -1
	}
	s.selection.Large = table
	s.fetchRows(ResizedSought)
}

// takeRows shows the rows that came with a result, and asks for others if the user has turned away from those.
func (s *Store) takeRows() {
	s.rowsQuestion.Drop()
	s.rows = Rows{Tables: s.result.Tables}
	if !reflect.DeepEqual(s.result.Show, s.selection.request(s.shape())) {
		s.fetchRows(NothingSought)
	}
	s.fetchFlow()
}

func (s *Store) fetchRows(sought Sought) {
	if s.result.Mapped() {
		Inquire(s, &s.rowsQuestion, protocol.Tables, s.selection.request(s.shape()), func(answer Answer[report.Tables]) {
			s.Report(rowsFailed, answer.Problems)
			s.rows = Rows{answer.Value, sought}
			s.publish(RowsChanged)
		})
	}
	s.publish(SelectionChanged)
}
