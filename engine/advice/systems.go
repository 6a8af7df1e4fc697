package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shuffleboard/engine/column"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/partition"
	"shuffleboard/engine/report"
	"shuffleboard/engine/system"
)

// moved tries another system's partitioner, or other settings of this one, with n partitions. It returns how many
// groups go elsewhere, and a row of the first with its new partition. It fails if any key cannot be placed.
func (a *adviser) moved(setting job.Partition, n int) (groups, row int, to int32, ok bool) {
	other, problems := partition.Compile(&partition.Spec{Partition: setting, Shape: a.Shape, Sort: a.Sort})
	if len(problems) > 0 {
		return 0, 0, 0, false
	}
	in := a.Input
	if n == a.Reducers { // Another partitioner's hashes must not push out those of the job's own.
		in = &partition.Input{Table: in.Table, Sorted: in.Sorted}
	}
	routing, err := other.Route(a.ctx, in, n)
	if err != nil || routing.Failure != nil {
		return 0, 0, 0, false
	}
	for _, first := range a.Input.OneOfEachGroup() {
		if home := routing.Partitions[first]; home != a.Routing.Partitions[first] {
			groups++
			if groups == 1 {
				row, to = int(first), home
			}
		}
	}
	return groups, row, to, true
}

// keyType asks for the type of a key field of whole numbers, where another likely one would place its keys elsewhere.
func (a *adviser) keyType() {
	for _, field := range a.Shape.Key() {
		if _, confirmed := cmp.Or(a.Asked, a.Job).Partition.Types[field.Name]; confirmed || !a.Job.PartitionKind().IsSystem() {
			continue
		}
		own := a.Job.Partition.KeyTypeOf(field.Name, field.Type)
		confirming := func(t job.KeyType) (job.Partition, message.Fix) {
			setting := a.Job.Clone().Partition
			setting.SetKeyType(field.Name, t)
			return setting, message.Set(confirmType.With(t), "partition", setting)
		}
		_, keep := confirming(own)
		var detail message.Text
		fixes := []message.Fix{keep}
		for _, t := range []job.KeyType{job.IntKey, job.LongKey, job.StringKey} {
			if t == own {
				continue
			}
			setting, fix := confirming(t)
			if groups, _, _, ok := a.moved(setting, a.Reducers); ok && groups > 0 {
				fixes = append(fixes, fix)
				if len(fixes) == 2 {
					detail = a.Say(keyTypeDetail, own, t, groups, a.groups())
				}
			}
		}
		if len(fixes) > 1 {
			a.add(report.Warning, keyTypeTitle.With(field.Name), detail, fixes...)
			return
		}
	}
}

// clientNames gives Kafka's clients as people know them. It leaves out a partitioner that was never a client's default.
var clientNames = map[string]string{
	job.JavaClient: "Java", job.Librdkafka: "librdkafka", job.Sarama: "sarama",
	job.KafkaJSLegacy: "kafkajs LegacyPartitioner",
}

// kafkaClients says which other clients would send the same bytes to other partitions.
func (a *adviser) kafkaClients() {
	if a.Job.PartitionKind() != job.Kafka {
		return
	}
	setting, key := a.Job.Clone().Partition, a.Shape.Key()[0]
	setting.SetKeyType(key.Name, setting.KeyTypeOf(key.Name, key.Type))
	var counts []string
	var example message.Text
	for _, client := range job.KafkaClients {
		if clientNames[client] == "" {
			continue
		}
		setting.Client = client
		groups, row, to, _ := a.moved(setting, a.Reducers)
		if groups == 0 {
			continue
		}
		if counts == nil {
			example = clientsExample.With(clientNames[client], groupText(a.Result, row), to, a.Routing.Of(row))
		}
		counts = append(counts, fmt.Sprintf("%s (%s)", clientNames[client], message.Count(int64(groups))))
	}
	if counts != nil {
		a.add(report.Info, clientsTitle.With(), clientsDetail.With(a.groups(), list(counts, len(counts)), example))
	}
}

// keysThatMove says what a change of the count does in the systems where keys are expected to stay.
func (a *adviser) keysThatMove() {
	n, setting := a.Reducers, a.Job.Partition
	switch setting.Kind {
	case job.Kafka:
		if groups, _, _, _ := a.moved(setting, n+1); groups > 0 {
			a.add(report.Info, keysMoveTitle.With(groups, a.groups(), n+1), kafkaKeysMove.With())
		}
	case job.Flink:
		groups := job.Or(setting.MaxParallelism, system.KeyGroups(n))
		// Subtasks that own one key group more than others matter where each owns only a few.
		if fewest := groups / n; groups%n != 0 && fewest < 5 {
			even := min(n*(system.KeyGroups(10*n)/n), job.MaxKeyGroups/n*n)
			a.add(report.Info, keyGroupsTitle.With(fewest+1, fewest), keyGroupsDetail.With(groups, n),
				a.working(message.Set(useKeyGroups.With(even), "partition.maxParallelism", even))...)
		}
	}
}

// idleSubtasks finds a Flink job whose few keys, as many as its subtasks or a few more, leave some with nothing.
func (a *adviser) idleSubtasks() {
	idle := report.Idle(a.Routing.RowCounts())
	if a.Job.PartitionKind() != job.Flink || len(idle) == 0 || a.groups() < a.Reducers {
		return
	}
	a.explained = true
	a.add(report.Warning, idleTitle.With(len(idle), a.Reducers), idleDetail.With(a.groups(), listNumbers(idle), len(idle)))
}

// emptyKeys finds a null or empty key that has half a reducer's share or more.
func (a *adviser) emptyKeys() {
	total := a.Table.Load()
	for _, group := range a.Input.Census().Heaviest {
		title := nullKeysTitle
		if !isNull(a.Result, group.Index) {
			title = emptyKeysTitle
			if joinedGroup(a.Result, group.Index, "") != "" {
				continue
			}
		}
		if group.Weight >= skewRecords && 2*group.Weight*int64(a.Reducers) >= total {
			a.add(report.Warning, title.With(percent(group.Weight, total)), a.Say(emptyKeysDetail, group.Weight, a.Routing.Of(group.Index)), a.leavingOutNulls()...)
			return
		}
	}
}

// leavingOutNulls offers to filter out the records whose key, which must be one text, is empty, null or one of some words.
func (a *adviser) leavingOutNulls(words ...string) []message.Fix {
	key := a.Job.Map.Key
	if len(key) != 1 || key[0].Type != column.String {
		return nil
	}
	texts := append([]string{""}, words...)
	if nulls := a.Partitioner.Traits().Nulls; nulls != nil {
		texts = slices.Compact(slices.Sorted(slices.Values(append(texts, nulls[0]...))))
	}
	var tests []string
	if a.Job.Map.Where != "" {
		tests = append(tests, "("+a.Job.Map.Where+")")
	}
	for _, text := range texts {
		tests = append(tests, fmt.Sprintf("!%s.equals(%s)", strconv.Quote(text), key[0].Source()))
	}
	fix := message.Set(leaveThemOut.With(), "map.where", strings.Join(tests, " && "))
	// The run may have read a number as text to make room for its nulls, and the filter needs that too.
	if a.Asked != nil {
		fix = fix.And("input.fields", a.Job.Input.Fields).And("map.key", key).And("partition", a.Job.Partition)
	}
	return a.working(fix)
}
