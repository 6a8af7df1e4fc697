package message

import (
	"strings"
	"testing"
)

func TestHolesAreFilledOnce(t *testing.T) {
	template := Template{English: "{0#} {0|file|files} in {1} {x} {9}", Chinese: "{1}中有 {0#} 个"}
	if got := template.With(1, "{0}").English; got != "1 file in {0} {x} {9}" {
		t.Error(got)
	}
	got := template.With(-1234567, Text{English: "all", Chinese: "全部"})
	if got.English != "-1,234,567 files in all {x} {9}" || got.In(Chinese) != "全部中有 -1,234,567 个" {
		t.Error(got)
	}
}

func TestClipCutsBetweenCharacters(t *testing.T) {
	if got, want := Clip(strings.Repeat("北", ClipLength)), strings.Repeat("北", ClipLength/3)+"…"; got != want {
		t.Error(got)
	}
	if got := Clip([]byte("a\xffb")); got != "a\uFFFDb" {
		t.Error(got)
	}
}

func TestAUnitRewordsTheSentenceButNotItsArguments(t *testing.T) {
	sentence := Define("a", "Reducer {0} has {1}. The partitioner fills {0|one partition|reducers}.", "Reducer {0} 有 {1}。分区器填满各 Reducer 的分区。")
	for unit, want := range map[Unit]Text{
		"":      {"a", "Reducer 2 has reducer. The partitioner fills reducers.", "Reducer 2 有 reducer。分区器填满各 Reducer 的分区。"},
		Subtask: {"a", "Subtask 2 has reducer. The partitioner fills subtasks.", "子任务 2 有 reducer。分区器填满各子任务的子任务。"},
	} {
		if got := unit.Say(sentence, 2, "reducer"); got != want {
			t.Errorf("%q gives %v", unit, got)
		}
	}
}
