//go:build !js

package e2e

import "testing"

const countsJob = `{"reducers": 8, "map": {"key": [{"name": "id", "type": "long"}]},
	"input": {"separator": ",", "header": false, "fields": [{"name": "id", "type": "long"}, {"name": "n", "type": "long"}]}}`

// Of 8 partitions, Spark gives null 2, and 1 as a long 5, as an int 3 and as a string 0. Hive gives null 0.
func TestFormAsksForTheKeysTypeInAnotherSystem(t *testing.T) {
	b := open(t, visit{Suffix: jobLink(t, countsJob, [2]string{"counts.csv", "1,900\n,100\n"})})
	b.choose("#partitioner", "sparkSQL")
	b.wantRows(0, 0, 1, 0, 0, 1, 0, 0)
	b.waitElement("#confirm-types")
	b.waitElement(`[data-finding="key-type"]`)
	b.screenshot("form-system")
	b.wantAccessible()
	b.choose(field("partition.types.id"), "int")
	b.wantRows(0, 0, 1, 1, 0, 0, 0, 0)
	b.wantTexts(`#confirm-types, [data-finding="key-type"]`)

	b.fill(field("scale.weight"), "n")
	b.waitElement(`#loads .bar[title="Partition 3: 900"]`)
	b.fill(field("scale.sample"), "0.5")
	b.waitElement(`#loads .bar[title="Partition 2: 200"]`)
	b.wantRows(0, 0, 1, 1, 0, 0, 0, 0)
	b.screenshot("form-scale")

	b.choose("#partitioner", "hive")
	b.choose(field("partition.version"), "1")
	b.wantRows(1, 1, 0, 0, 0, 0, 0, 0)
	b.wantTexts(`label[for="reducers"]`, "Buckets")
	b.choose("#partitioner", "flink")
	b.clickText("#failure .fix", "Leave those records out")
	b.waitText(`[data-partition="5"]`, "subtask 5: key groups 80–95")
	b.wantRows(0, 0, 0, 0, 0, 1, 0, 0)
}
