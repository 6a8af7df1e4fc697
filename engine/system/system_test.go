package system

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine/job"
)

// keyOf reads a key such as "string:a,int:1". A field with no colon is a string, and "null" is null.
func keyOf(t *testing.T, text string) (key []Value) {
	t.Helper()
	for field := range strings.SplitSeq(text, ",") {
		kind, cell, typed := strings.Cut(field, ":")
		if !typed {
			kind, cell = "string", field
		}
		v := Value{Type: job.KeyType(kind), Null: cell == "null"}
		if !v.Null && !v.Parse([]byte(cell)) {
			t.Fatalf("%s is no %s", cell, kind)
		}
		key = append(key, v)
	}
	return key
}

// vector is a key's hash, and its partition among some number.
type vector struct {
	key       string
	hash      int64
	partition int32
}

// unknown stands for a hash or a partition that the source of a vector does not give.
const unknown = -999

func check(t *testing.T, p job.Partition, n int, vectors []vector) {
	t.Helper()
	s := Of(&p)
	for _, v := range vectors {
		hash, problem := s.Hash(keyOf(t, v.key), nil)
		partition := s.Place(hash, n, nil)
		if problem != nil || v.hash != unknown && hash != v.hash || v.partition != unknown && partition != v.partition {
			t.Errorf("%q hashes to %d and goes to %d of %d (%v), want %d and %d", v.key, hash, partition, n, problem, v.hash, v.partition)
		}
	}
}

// The strings in group 17, and the groups of "0" to "7", are from public programs that call Flink. The rest was worked
// out from Flink's source by a program that reproduces those.
func TestFlink(t *testing.T) {
	flink := job.Partition{Kind: job.Flink}
	byGroup := job.Partition{Kind: job.Flink, MaxParallelism: new(128)}
	for key := range strings.FieldsSeq("UM57 pIUm Unpw HRvb HwHh Z6nR v4fA 6RjC FLbh uItr") {
		check(t, byGroup, 128, []vector{{key, unknown, 17}})
	}
	for digit, group := range []int32{86, 54, 27, 33, 4, 79, 19, 115} {
		check(t, byGroup, 128, []vector{{strconv.Itoa(digit), unknown, group}})
	}
	for _, c := range []struct {
		key               string
		hash              int64
		group, four, many int32
	}{
		{"int:0", 593689054, 94, 2, 8}, {"", 593689054, 94, 2, 8}, {"int:1", 68075478, 86, 2, 8}, {"long:4294967296", 68075478, 86, 2, 8},
		{"int:2", 1085422463, 127, 3, 11}, {"int:4", 1889779975, 7, 0, 0}, {"int:-1", 1982413648, 80, 2, 7}, {"a", 1455541201, 81, 2, 7},
		{"hello", 1715862179, 35, 1, 3}, {"北京", 1599911092, 52, 1, 4},
		// A Tuple's hash is 31·3 + 4, which is that of "a", and a null field counts as 0.
		{"int:3,int:4", 1455541201, 81, 2, 7}, {"null,int:2", 1085422463, 127, 3, 11},
	} {
		check(t, byGroup, 128, []vector{{c.key, c.hash, c.group}})
		check(t, flink, 4, []vector{{c.key, c.hash, c.four}})
		check(t, flink, 12, []vector{{c.key, c.hash, c.many}})
	}
	for key, want := range map[string]int32{"long:4294967296": 1, "a": 97, "hello": 99162322, "北京": 679541} {
		if got := keyOf(t, key)[0].javaHash(nil); got != want {
			t.Errorf("the hashCode of %s is %d, want %d", key, got, want)
		}
	}
	for parallelism, want := range map[int]int{1: 128, 85: 128, 86: 256, 171: 256, 172: 512, 30000: 32768} {
		if got := KeyGroups(parallelism); got != want {
			t.Errorf("a parallelism of %d has %d key groups, want %d", parallelism, got, want)
		}
	}
}

// The vectors are from Trino's TestHiveBucketing, and from runs of Hive's own library.
func TestHive(t *testing.T) {
	check(t, job.Partition{Kind: job.Hive, Version: new(1)}, 8, []vector{
		{"Trino rocks", 1132136730, 2}, {"", 0, 0}, {"a", 97, 1}, {"hello", 99162322, 2}, {"北京", -883272730, 6}, {"é", -1978, 6},
		{"varchar:test string", -189841218, 6}, {"smallint:300", 300, 4}, {"int:300000", 300000, 0}, {"long:300000000000", -647710651, 5},
		{"float:12.34", 1095069860, 4}, {"double:12.34", 986311098, 2}, {"double:-0.0", -2147483648, 0}, {"date:2015-11-19", 16758, 6},
		{"a,int:1", 3008, 0}, {"null", 0, 0}, {"boolean:true", 1, 1}, {"tinyint:5", 5, 5},
	})
	check(t, job.Partition{Kind: job.Hive}, 8, []vector{
		{"Trino rocks", -399107423, 1}, {"", -965378730, 6}, {"a", 1086686554, 2}, {"hello", 1321743225, 1}, {"北京", -14385021, 3},
		{"é", -527561221, 3}, {"varchar:test string", -138301454, 2}, {"smallint:300", 2107031704, 0}, {"int:300000", -678663480, 0},
		{"long:300000000000", -888935297, 7}, {"float:12.34", -381747602, 6}, {"double:12.34", -2070733568, 0},
		{"date:2015-11-19", 8542395, 3}, {"null", 0, 0}, {"boolean:true", 1, 1}, {"tinyint:5", 5, 5},
	})
	for text, want := range map[string]int32{"北京": 557954286, "é": -1372482606} {
		if got := murmur3(104729, []byte(text), standardTail); got != want {
			t.Errorf("with the standard tail, %s hashes to %d, want %d", text, got, want)
		}
	}
}

// The vectors are from runs of Spark 4.1.2, its Murmur3_x86_32Suite, and the documentation of its hash function.
func TestSparkSQL(t *testing.T) {
	spark := job.Partition{Kind: job.SparkSQL}
	check(t, spark, 8, []vector{
		{"null", 42, 2}, {"", 142593372, 4}, {"a", 1485273170, 2}, {"a,null", 1485273170, 2}, {"hello", -1008564952, 0},
		{"北京", -1805584015, 1}, {"paris", unknown, 3}, {"a,int:1", 532252686, unknown}, {"int:1", -559580957, 3},
		{"boolean:true", -559580957, 3}, {"long:1", -1712319331, 5}, {"int:34", -1191485789, 3}, {"long:34", -691554788, 4},
		{"double:1.5", 1290763749, unknown}, {"double:NaN", -1281358385, unknown}, {"date:2017-11-16", 526832025, unknown},
		{"decimal:14.20", -2047835571, unknown}, {"ABC", -757602832, unknown}, {"ABC,DEF", 599895104, unknown},
	})
	for kind, partitions := range map[string][]int32{"string": {0, 5, 2, 3, 4, 3}, "int": {3, 6, 3, 3, 3, 5}, "long": {5, 0, 3, 3, 4, 1}} {
		for i, id := range strings.Fields("1 2 3 7 34 1000") {
			check(t, spark, 8, []vector{{kind + ":" + id, unknown, partitions[i]}})
		}
	}
	for key, want := range map[string]int32{
		"int:0": 593689054, "int:-42": -189366624, "int:2147483647": -1653689534, "long:0": 1669671676, "long:-42": -846261623,
		"long:-9223372036854775808": 1366273829, "double:-0.0": 1669671676,
	} {
		if got := sparkMurmur3(&keyOf(t, key)[0], 0); got != want {
			t.Errorf("with seed 0, %s hashes to %d, want %d", key, got, want)
		}
	}
	check(t, job.Partition{Kind: job.SparkRDD}, 7, []vector{{"null", 0, 0}, {"hello", 99162322, 0}, {"int:-1", -1, 6}})
}

// The vectors are from runs of Spark's ShufflePartitionsUtil.
func TestCoalesce(t *testing.T) {
	tens := slices.Repeat([]int64{10}, 8)
	for _, c := range []struct {
		sizes                    []int64
		advisory, cores, minimum int64
		ends                     []int
	}{
		{[]int64{110, 30, 170, 15, 35}, 128, 1, 1, []int{1, 2, 3, 5}}, {tens, 64, 1, 1, []int{6, 8}}, {tens, 64, 4, 1, []int{2, 4, 6, 8}},
		{[]int64{60, 3, 200, 2}, 64, 1, 5, []int{2, 4}}, {[]int64{0, 0, 0}, 64, 1, 1, []int{3}},
	} {
		if got := Coalesce(c.sizes, c.advisory, c.cores, c.minimum); !slices.Equal(got, c.ends) {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

// The vectors are from runs of Spark's ShufflePartitionsUtil.
func TestSplitByTask(t *testing.T) {
	for _, c := range []struct {
		sizes  []int64
		starts []int
	}{{[]int64{30, 30, 30, 30, 30}, []int{0, 2, 4}}, {[]int64{60, 60, 5}, []int{0, 1}}, {[]int64{10, 70, 70}, []int{0, 2}}, {[]int64{500}, []int{0}}} {
		if got := SplitByTask(c.sizes, 64); !slices.Equal(got, c.starts) {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}

// The vectors are from runs of Spark 4.1.2. Keys are listed in the order of the sort, in which null comes first.
func TestRanges(t *testing.T) {
	for _, c := range []struct {
		ranges     func([]int64, int) []int
		keys, want string
		n          int
	}{
		{Ranges, "1 2 3 4 5 6 7 8 9 10", "1 2 3 4|5 6 7|8 9 10", 3},
		{Ranges, "10 9 8 7 6 5 4 3 2 1", "10 9 8 7|6 5 4|3 2 1", 3},
		{Ranges, "1 2 3 4 5 6 7 8 9 10 11 12", "1 2 3|4 5 6|7 8 9|10 11 12", 4},
		{Ranges, "1 1 1 1 1 1 1 2 3 4", "1|2|3|4", 4},
		{Ranges, "5 5 5", "5|", 4},
		{Ranges, "1 2", "1|2", 5},
		{Ranges, "null 1 2 3", "null 1|2 3", 2},
		{PythonRanges, "1 2 3 4 5 6 7 8 9 10", "1 2 3 4|5 6 7|8 9 10", 3},
	} {
		keys := slices.Compact(strings.Fields(c.keys))
		records := make([]int64, len(keys))
		for key := range strings.FieldsSeq(c.keys) {
			records[slices.Index(keys, key)]++
		}
		var partitions []string
		start := 0
		for _, end := range c.ranges(records, c.n) {
			partitions, start = append(partitions, strings.Join(keys[start:end], " ")), end
		}
		if got := strings.Join(partitions, "|"); got != c.want {
			t.Errorf("%s in %d gives %s", c.keys, c.n, got)
		}
	}
}

// The vectors are from runs of CPython 3.9 to 3.13, and of PySpark 4.1.2.
func TestPySpark(t *testing.T) {
	check(t, job.Partition{Kind: job.PySparkRDD}, 7, []vector{
		{"a", 4644417185603328019, 5}, {"hello", -2096571579003691106, 5}, {"paris", 813631336703046875, 6}, {"é", 6047309291227476195, 0},
		{"北京", 4622702394026969346, 3}, {"😀", -3536540696076613844, 4}, {"a,int:1", 102774922574124034, 3}, {"", 0, 0}, {"null", 0, 0},
		{"int:34", 34, 6}, {"int:-1", -2, 5}, {"int:-2", -2, 5}, {"long:4294967296", 4294967296, 4}, {"long:2305843009213693951", 0, 0},
		{"long:9223372036854775807", 3, 3}, {"double:1.5", 1152921504606846977, 2}, {"double:34", 34, 6}, {"double:-1", -2, 5},
		{"boolean:true", 1, 1}, {"int:1,int:2", 3430029580082870073, 1}, {"null,int:1", 3430028580079870073, 4},
	})
	check(t, job.Partition{Kind: job.PySparkRDD, Python: job.OldPython}, 7, []vector{
		{"a", -7583489610679606711, 4}, {"hello", -8304253580878589255, 2}, {"paris", -3709090789764479592, 3},
		{"é", 4954367630624915103, 6}, {"北京", 5471650945592831585, 5}, {"😀", 2694534307785527896, 3},
	})
	if empty, nested := tupleHash(nil), tupleHash([]int64{tupleHash([]int64{1, 2}), 3}); empty != 3430008 || nested != 1031013823351644674 {
		t.Errorf("() hashes to %d, and ((1, 2), 3) to %d", empty, nested)
	}
}

// The vectors are from Kafka's UtilsTest, kafkajs's own tests, runs of the other clients, and a public report.
func TestKafkaClients(t *testing.T) {
	client := func(name string) job.Partition { return job.Partition{Kind: job.Kafka, Client: name} }
	for _, c := range []struct {
		key                       string
		java, crc, fnv, legacy    int64
		byJava, byC, byGo, byNode int32
	}{
		{"a", -1563381124, 3904355907, 3826002220, -809885833, 4, 3, 0, 7},
		{"hello", 2132663229, 907060870, 1335831723, 2001906884, 9, 10, 3, 8},
		{"paris", 1231003415, 2519518178, 1341829536, -2031853622, 11, 2, 0, 6},
		{"user-42", 1459644460, 2097592435, 39875499, 659293400, 4, 7, 3, 8},
		{"北京", -1221168378, 3429596817, 915681665, 85735992, 2, 9, 5, 0},
		{"21", -973932308, 4252452532, 2364708844, -595812486, 0, 4, 0, 2},
		{"foobar", -790332482, 2666930069, 3214735720, -309133275, 6, 5, 0, 5},
		{"abc", 479470107, 891568578, 440920331, 1545667907, 3, 6, 11, 11},
		{"", 275646681, unknown, 2166136261, 275646684, 9, unknown, 3, 0},
	} {
		check(t, client(""), 12, []vector{{c.key, c.java, c.byJava}})
		check(t, client(job.Sarama), 12, []vector{{c.key, int64(int32(c.fnv)), c.byGo}})
		check(t, client(job.KafkaJSLegacy), 12, []vector{{c.key, c.legacy, c.byNode}})
		if c.key != "" {
			check(t, client(job.Librdkafka), 12, []vector{{c.key, c.crc, c.byC}})
		}
	}
	for key, partition := range map[string]int32{"a": 8, "hello": 3, "paris": 0, "user-42": 3, "北京": 5, "21": 8, "foobar": 8, "abc": 11, "": 5} {
		check(t, client(job.SaramaReference), 12, []vector{{key, unknown, partition}})
	}
	const id = "354afe16-939a-4ea8-8e17-8bb0840b6886"
	check(t, client(job.Librdkafka), 10, []vector{{id, unknown, 9}})
	check(t, client(job.JavaClient), 10, []vector{
		{id, unknown, 4}, {"a-little-bit-long-string", -985981536, unknown}, {"a-little-bit-longer-string", -1486304829, unknown},
		{"lkjh234lh9fiuh90y23oiuhsafujhadof229phr9h19h89h8", -58897971, unknown},
	})
	check(t, client(job.KafkaJSLegacy), 10, []vector{
		{"0", 272173970, unknown}, {"128", 2053105854, unknown}, {"2187", -2081355488, unknown}, {"16384", 204404061, unknown},
		{"170859375", 102939717, unknown},
	})
}

// The vectors are from Iceberg's TestBucketing.
func TestIceberg(t *testing.T) {
	check(t, job.Partition{Kind: job.Iceberg}, 16, []vector{
		{"int:34", 2017239379, 3}, {"long:34", 2017239379, 3}, {"date:2017-11-16", -653330422, 10}, {"time:22:31:08", -662762989, 3},
		{"timestamp:2017-11-16T22:31:08", -2047944441, 7}, {"timestamp:2017-11-16 14:31:08-08:00", -2047944441, 7},
		{"decimal:14.20", -500754589, 3}, {"iceberg", 1210000089, 9}, {"uuid:f79c3e09-677c-4bbd-a479-3f349cb785e7", 1488055340, 12},
		{"binary:00 01 02 03", -188683207, 9}, {"北京", 666955079, 7}, {"", 0, 0},
	})
}

func TestKeysThatHaveNoOnePartition(t *testing.T) {
	for key, settings := range map[string][]job.Partition{
		"null": {{Kind: job.Flink}, {Kind: job.Iceberg}, {Kind: job.Kafka}},
		"":     {{Kind: job.Kafka, Client: job.Librdkafka}},
	} {
		for _, p := range settings {
			if _, problem := Of(&p).Hash(keyOf(t, key), nil); problem == nil || problem.Text.Code != NullKey {
				t.Errorf("%q in %+v gives %v", key, p, problem)
			}
		}
	}
}
