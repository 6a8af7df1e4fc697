package export

import (
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
)

const (
	javaPackage = "shuffleboard.job"
	indentation = "    "
	// lineWidth is where a long list or sum is broken.
	lineWidth = 120
)

// class is the source of one top-level Java class, written from top to bottom.
type class struct {
	name, doc string
	// imports are the ones that users' code needs. Those of generated code are found from the names that it uses.
	imports []string
	body    strings.Builder
	depth   int
	// atTop is set just after an opening brace, where no blank line belongs.
	atTop bool
}

// add writes lines at the current depth. Users' text may only come in through args, as a literal or as checked code.
func (c *class) add(format string, args ...any) {
	c.paste(fmt.Sprintf(format, args...))
}

var lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// paste writes finished lines at the current depth.
func (c *class) paste(pieces ...string) {
	for _, code := range pieces {
		for line := range strings.SplitSeq(strings.Trim(lineFeeds.Replace(code), "\n"), "\n") {
			if line != "" {
				c.body.WriteString(strings.Repeat(indentation, c.depth))
			}
			c.body.WriteString(line + "\n")
		}
		c.atTop = false
	}
}

// gap sets what follows apart by a blank line.
func (c *class) gap() {
	if !c.atTop {
		c.body.WriteByte('\n')
	}
	c.atTop = true
}

// member writes a whole field, method or nested class.
func (c *class) member(code string) {
	c.gap()
	c.paste(code)
}

// open begins a block.
func (c *class) open(format string, args ...any) {
	c.add(format+" {", args...)
	c.depth++
	c.atTop = true
}

// method begins a method.
func (c *class) method(format string, args ...any) {
	c.gap()
	c.open(format, args...)
}

// override begins a method that overrides another.
func (c *class) override(format string, args ...any) {
	c.method("@Override\n"+format, args...)
}

// close ends the innermost block.
func (c *class) close() {
	c.depth--
	c.add("}")
}

// file ends the open blocks and returns the source file.
func (c *class) file() File {
	return File{Path: sourceFolder + c.name + ".java", Text: c.source(javaPackage)}
}

// source ends the open blocks and returns the text of a file in a package, which is "" for the unnamed one.
func (c *class) source(packageName string) string {
	for c.depth > 0 {
		c.close()
	}
	text := ""
	if packageName != "" {
		text = "package " + packageName + ";\n\n"
	}
	if imports := c.allImports(); len(imports) > 0 {
		text += "import " + strings.Join(imports, ";\nimport ") + ";\n\n"
	}
	return visible(text + c.body.String())
}

func (c *class) allImports() []string {
	imports := slices.Clone(c.imports)
	used := mentions(c.body.String())
	delete(used, c.name)
	for _, name := range imports {
		delete(used, syntax.SimpleName(name))
	}
	for name := range strings.FieldsSeq(library) {
		if used[syntax.SimpleName(name)] {
			imports = append(imports, name)
		}
	}
	slices.Sort(imports)
	return slices.Compact(imports)
}

// library lists the classes that generated code uses by their simple names.
const library = `
java.io.BufferedInputStream
java.io.BufferedReader
java.io.DataInput
java.io.DataOutput
java.io.IOException
java.io.InputStream
java.io.InputStreamReader
java.math.BigDecimal
java.math.BigInteger
java.nio.ByteBuffer
java.nio.ByteOrder
java.nio.charset.CharacterCodingException
java.nio.charset.Charset
java.nio.charset.CharsetDecoder
java.nio.charset.CodingErrorAction
java.nio.charset.StandardCharsets
java.util.ArrayDeque
java.util.ArrayList
java.util.Arrays
java.util.Collections
java.util.Deque
java.util.HashSet
java.util.List
java.util.Locale
java.util.Objects
java.util.Set
java.util.StringTokenizer
java.util.UUID
java.util.regex.Matcher
java.util.regex.Pattern
java.util.stream.Collectors
org.apache.hadoop.conf.Configurable
org.apache.hadoop.conf.Configuration
org.apache.hadoop.conf.Configured
org.apache.hadoop.fs.FSDataInputStream
org.apache.hadoop.fs.Path
org.apache.hadoop.io.DoubleWritable
org.apache.hadoop.io.IOUtils
org.apache.hadoop.io.IntWritable
org.apache.hadoop.io.LongWritable
org.apache.hadoop.io.NullWritable
org.apache.hadoop.io.SequenceFile
org.apache.hadoop.io.Text
org.apache.hadoop.io.Writable
org.apache.hadoop.io.WritableComparable
org.apache.hadoop.io.WritableComparator
org.apache.hadoop.io.compress.CompressionCodec
org.apache.hadoop.io.compress.CompressionCodecFactory
org.apache.hadoop.mapred.JobConf
org.apache.hadoop.mapreduce.InputSplit
org.apache.hadoop.mapreduce.Job
org.apache.hadoop.mapreduce.JobContext
org.apache.hadoop.mapreduce.MapContext
org.apache.hadoop.mapreduce.Mapper
org.apache.hadoop.mapreduce.Partitioner
org.apache.hadoop.mapreduce.RecordReader
org.apache.hadoop.mapreduce.RecordWriter
org.apache.hadoop.mapreduce.Reducer
org.apache.hadoop.mapreduce.TaskAttemptContext
org.apache.hadoop.mapreduce.lib.input.FileInputFormat
org.apache.hadoop.mapreduce.lib.input.FileSplit
org.apache.hadoop.mapreduce.lib.input.LineRecordReader
org.apache.hadoop.mapreduce.lib.input.TextInputFormat
org.apache.hadoop.mapreduce.lib.output.FileOutputFormat
org.apache.hadoop.mapreduce.lib.output.TextOutputFormat
org.apache.hadoop.mapreduce.lib.partition.BinaryPartitioner
org.apache.hadoop.mapreduce.lib.partition.HashPartitioner
org.apache.hadoop.mapreduce.lib.partition.KeyFieldBasedPartitioner
org.apache.hadoop.mapreduce.lib.partition.TotalOrderPartitioner
org.apache.hadoop.util.ReflectionUtils
org.apache.hadoop.util.Tool
org.apache.hadoop.util.ToolRunner
`

// chain joins operands by an operator or, if that is empty, by commas. Where one line of a method would be too long,
// each gets its own.
func chain(operands []string, operator string) string {
	const room, group = lineWidth - 40, 50
	oneLine, broken := " "+operator+" ", "\n"+indentation+indentation+operator+" "
	if operator == "" {
		oneLine, broken = ", ", ",\n"+indentation+indentation
	}
	// Javac recurses once for each operator in a row, so very many are bracketed in groups.
	if operator != "" && len(operands) > group {
		var groups []string
		for some := range slices.Chunk(operands, group) {
			groups = append(groups, "("+chain(some, operator)+")")
		}
		operands = groups
	}
	if text := strings.Join(operands, oneLine); len(text) <= room {
		return text
	}
	return strings.Join(operands, broken)
}
