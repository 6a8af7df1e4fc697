// Package hadoop is Hadoop's API as Java code sees it, in both its generations.
//
// Most of it is Java source, under src, so that users' classes can extend it. The Go files hold its native methods, which
// are the ones that run for every record. The natives of package shuffleboard's Host belong to package program, and those
// of its Shuffle to package collect.
package hadoop

import (
	"embed"
	"maps"

	"shuffleboard/engine/column"
	"shuffleboard/engine/java/library"
	"shuffleboard/engine/java/vm"
)

type (
	machine = *vm.Machine
	value   = vm.Value
	natives = map[string]vm.Native
)

//go:embed src
var source embed.FS

// Module returns the API, with a host's native methods beside its own.
func Module(ofHost ...map[string]vm.Native) library.Module {
	all := natives{}
	for _, some := range append([]natives{textNatives(), lineNatives(), outputNatives(), settingNatives()}, ofHost...) {
		maps.Copy(all, some)
	}
	return library.Module{
		Source: source, Natives: all,
		Preferred: []string{
			"org.apache.hadoop.fs.Path", "org.apache.hadoop.fs.FileSystem", "org.apache.hadoop.fs.FileAlreadyExistsException",
			"org.apache.commons.lang3.StringUtils", "org.apache.hadoop.io.", "org.apache.hadoop.conf.", "org.apache.hadoop.mapreduce.",
		},
		Hints: map[string]string{"OutputCollector": "org.apache.hadoop.mapred", "JobClient": "org.apache.hadoop.mapred"},
		Aliases: map[string]string{
			"org.apache.hadoop.mapred.JobID":         "org.apache.hadoop.mapreduce.JobID",
			"org.apache.hadoop.mapred.TaskID":        "org.apache.hadoop.mapreduce.TaskID",
			"org.apache.hadoop.mapred.TaskAttemptID": "org.apache.hadoop.mapreduce.TaskAttemptID",
		},
	}
}

// ColumnType returns the type of column that shows a kind of value. A float is text, since it prints unlike any double.
func ColumnType(kind vm.Kind) column.Type {
	switch kind {
	case vm.Byte, vm.Short, vm.Int:
		return column.Int
	case vm.Long:
		return column.Long
	case vm.Double:
		return column.Double
	default:
		return column.String
	}
}

// required throws if an argument is null.
func required(m machine, v value) value {
	if v.IsNull() {
		m.ThrowVague(vm.NullPointerException)
	}
	return v
}

// part returns so many bytes of a byte[] from a start, or throws if it has not got them.
func part(m machine, array, start, length value) []byte {
	bytes := required(m, array).Bytes()
	if start.N < 0 || length.N < 0 || start.Int()+length.Int() > len(bytes) {
		m.ThrowVague(vm.ArrayIndexException)
	}
	m.Read(length.Int())
	return bytes[start.N:][:length.N]
}
