package column

// Op names an aggregate function.
type Op string

// The aggregate functions.
const (
	Count    Op = "count"
	Sum      Op = "sum"
	Min      Op = "min"
	Max      Op = "max"
	Avg      Op = "avg"
	Distinct Op = "distinct"
	List     Op = "list"
)
