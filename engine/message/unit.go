package message

import (
	"strings"
	"sync"
)

// Unit is what a system calls each of the places that it sends keys to. Sentences are written for Hadoop, whose Unit is
// empty, and another Unit puts its own word wherever they speak of a reducer, a partition or a part file.
type Unit string

// The units of other systems.
const (
	Partition Unit = "partition"
	Bucket    Unit = "bucket"
	Subtask   Unit = "subtask"
)

var rewordings = map[Unit]*strings.Replacer{
	Partition: rewording(Partition, "分区"), Bucket: rewording(Bucket, "桶"), Subtask: rewording(Subtask, "子任务"),
}

// rewording serves both languages. Of the words that begin at one place, the first that is listed wins.
func rewording(unit Unit, chinese string) *strings.Replacer {
	word := string(unit)
	capital := strings.ToUpper(word[:1]) + word[1:]
	return strings.NewReplacer(
		"partitioner", "partitioner", "partitioning", "partitioning", "repartition", "repartition", "分区器", "分区器",
		"reducer", word, "partition", word, "part file", word, "Partition", capital, "Reducer", capital, "分区", chinese, "输出文件", chinese,
	)
}

// Of returns a template in the unit's words. That is done before the holes are filled, so users' text stays as it is.
func (u Unit) Of(t Template) Template {
	reword := rewordings[u]
	if reword == nil {
		return t
	}
	if known, ok := reworded.Load(wording{u, t}); ok {
		return known.(Template)
	}
	own := Template{Code: t.Code, English: reword.Replace(t.English), Chinese: reword.Replace(reducerInChinese.Replace(t.Chinese))}
	reworded.Store(wording{u, t}, own)
	return own
}

// reworded holds the Template that Of gave for each wording, since a chart asks for the same one at every bar.
var reworded sync.Map

type wording struct {
	unit     Unit
	template Template
}

// reducerInChinese also drops the spaces that set the English word off from Chinese, but keeps one before a number.
var reducerInChinese = strings.NewReplacer(
	" Reducer {", "分区 {", "Reducer {", "分区 {", " Reducer 0", "分区 0", " Reducer ", "分区", " Reducer", "分区", "Reducer ", "分区", "Reducer", "分区",
)

// Say fills a template in the unit's words.
func (u Unit) Say(t Template, args ...any) Text { return u.Of(t).With(args...) }

// In returns a fix with its label in a unit's words. The label must hold no text of the user's.
func (f Fix) In(u Unit) Fix {
	f.Label = u.Say(Template(f.Label))
	return f
}
