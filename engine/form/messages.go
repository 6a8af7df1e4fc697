package form

import "shuffleboard/engine/message"

var keptAsText = message.Define("nullable-key",
	"{0} has empty cells, which stand for null. It is hashed as {1}, but sorted and written as text.",
	"{0} 有空单元格，它们表示 null。这个字段按 {1} 类型计算哈希，但按文本排序和输出。")

var orderUnknown = message.Define("override-order-unknown",
	"Split points need keys that sort field by field, and this job's comparator does something else. Use a mapping, or set TotalOrderPartitioner in the code.",
	"分割点要求键按字段逐个排序，而这个作业的比较器不是这样。请改用映射表，或在代码中设置 TotalOrderPartitioner。")
