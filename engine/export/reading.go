package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/report"
)

// reading is how the exported job gets from files to rows. It follows docs/input.md.
type reading struct {
	// layouts holds the job's layout, then those of the files that differ.
	layouts []layout
	// decodesFiles is set where lines cannot be told apart in the raw bytes, so that Hadoop's own reader will not do.
	decodesFiles bool
	// pulls is set where a row fetches its own lines, as many as it needs, from a file that is not split.
	pulls bool
}

// layout is the settings that may differ from file to file.
type layout struct {
	// files names the files that have this layout. The job's own names none.
	files []string
	shape
}

type shape struct {
	separator, decimal, thousands string
	header, quotes                bool
	skipLines                     int
	// charset is Java's name for the encoding.
	charset string
	// trailing is set where negative columns count from the last cell that is not empty.
	trailing bool
	// refusesQuotes is set where quotes are on, but not worth a parser.
	refusesQuotes bool
}

func (s shape) spaced() bool { return s.separator == job.Whitespace || s.separator == job.Aligned }

func (p *project) planReading(seen report.Input) reading {
	in := p.job.Input
	if len(in.Fields) > 0 && in.Separator == nil {
		p.refuse("input.separator", notSettled.With())
	}
	r := reading{layouts: []layout{{shape: shapeOf(in, job.InputFile{})}}}
	if len(in.Files) > MaxOwnFiles {
		p.refuse("input.files", tooManyConstants.With(MaxOwnFiles))
		return r
	}
	named := map[string]bool{}
	for _, file := range in.Files {
		own := shapeOf(in, file)
		at := slices.IndexFunc(r.layouts, func(l layout) bool { return l.shape == own })
		switch {
		case named[file.Name]:
		case at < 0:
			r.layouts = append(r.layouts, layout{[]string{file.Name}, own})
		case at > 0:
			r.layouts[at].files = append(r.layouts[at].files, file.Name)
		}
		named[file.Name] = true
	}

	own := in.FilesByName()
	p.checkEncoding(in.Encoding, "input.encoding")
	for i, file := range in.Files {
		p.checkEncoding(file.Encoding, job.Element("input.files", i)+".encoding")
	}
	marked := func(f report.File) bool {
		return f.Encoding != "" && f.Encoding != input.EncodingName(cmp.Or(own[f.Name].Encoding, in.Encoding))
	}
	r.decodesFiles = slices.ContainsFunc(seen.Files, marked) ||
		slices.ContainsFunc(r.layouts, func(l layout) bool { return strings.HasPrefix(l.charset, "UTF-16") })

	r.fitQuotes(seen, in.BadLines == job.Skip || len(in.Asides) > 0)
	return r
}

// checkEncoding refuses an encoding that has no standard name in Java.
func (p *project) checkEncoding(setting, path string) {
	if charset(input.EncodingName(setting)) == "" {
		p.refuse(path, noCharset.With(message.Clip(setting)))
	}
}

// fitQuotes decides how much of quoting the export reads. Quotes are guessed to be on even where the data has none,
// and reading all of them would cost every job its splits. So a guess is narrowed to what the data showed, and
// anything more fails the job on the cluster. Between spaces, where quotes are rare, a setting is taken for a guess,
// since a link writes guesses out.
func (r *reading) fitQuotes(seen report.Input, skips bool) {
	r.pulls = r.decodesFiles
	for i := range r.layouts {
		l := &r.layouts[i]
		mayNarrow := slices.Contains(seen.Guessed, "quotes") || l.spaced() && len(seen.Files) > 0
		switch {
		case !l.quotes:
		case !mayNarrow || seen.Spanned || seen.Quoted && skips: // A skipped line may have left a quote open.
			r.pulls = true
		case l.spaced() && !seen.Quoted:
			l.quotes, l.refusesQuotes = false, true
		}
	}
}

func shapeOf(in job.Input, file job.InputFile) shape {
	set := file.Over(in.ForAllFiles())
	s := shape{header: job.Or(set.Header, false), skipLines: job.Or(set.SkipLines, 0)}
	s.charset = charset(input.EncodingName(cmp.Or(file.Encoding, in.Encoding)))
	if len(in.Fields) > 0 {
		s.separator, s.quotes, s.trailing = job.Or(set.Separator, ""), job.Or(set.Quotes, false), job.Or(set.TrailingSeparator, false)
		s.decimal, s.thousands = job.Or(set.Decimal, "."), job.Or(set.Thousands, "")
	}
	return s
}

// oddCharsets has the encodings whose names do not carry over to Java.
var oddCharsets = map[string]string{
	"gbk": "GB18030", "shift_jis": "windows-31j", "euc-kr": "x-windows-949", "windows-874": "x-windows-874",
	"macintosh": "x-MacRoman", "iso-8859-8-i": "ISO-8859-8", "iso-8859-10": "", "iso-8859-14": "",
}

// charset returns Java's name for an encoding's WHATWG name, or "" if Java lacks it or maps its characters otherwise.
func charset(encoding string) string {
	if name, isOdd := oddCharsets[encoding]; isOdd {
		return name
	}
	for _, family := range []string{"utf-", "gb18030", "windows-125", "iso-8859-", "koi8-r", "ibm866"} {
		if strings.HasPrefix(encoding, family) {
			return strings.ToUpper(encoding)
		}
	}
	return ""
}

// lineClass names the class in which the mapper gets a line.
func (r reading) lineClass() string {
	if r.decodesFiles {
		return "String"
	}
	return "Text"
}

// contextClass is the mapper's context, as a row sees it.
func (r reading) contextClass() string {
	if r.pulls {
		return "MapContext<?, " + r.lineClass() + ", ?, ?>"
	}
	return "MapContext<?, ?, ?, ?>"
}

func (s shape) charsetCode() string {
	if s.charset == "UTF-8" {
		return "StandardCharsets.UTF_8"
	}
	return "Charset.forName(" + quote(s.charset) + ")"
}

// charsetOfPath returns the expression for the charset that the job gives the file at path.
func (p *project) charsetOfPath() string {
	usual := p.reading.layouts[0]
	var code strings.Builder
	for _, l := range p.reading.layouts[1:] {
		if l.charset == usual.charset {
			continue
		}
		var names []string
		for _, name := range l.files {
			names = append(names, p.literal(name, "input.files"))
		}
		fmt.Fprintf(&code, "Arrays.asList(%s).contains(path.getName()) ? %s : ", strings.Join(names, ", "), l.charsetCode())
	}
	return code.String() + usual.charsetCode()
}

// writeInput writes the input format, if Hadoop's own will not do, and the classes that make rows of lines.
func (p *project) writeInput() {
	p.configure("FileInputFormat.addInputPath(job, input);")
	switch {
	case p.reading.decodesFiles:
		c := p.newClass("DecodingInputFormat", "Reads whole files in the encoding that a byte order mark, or else the job, names.",
			"extends FileInputFormat<LongWritable, String>")
		c.member(unsplittable)
		c.gap()
		c.add(decodingReader, p.charsetOfPath())
		p.keepWhole(c, "its encoding is only known from its first bytes")
	case p.reading.pulls:
		p.writeWholeFiles("a quoted cell may hold a line break")
		p.remarks = append(p.remarks, "If your data has no quoted cells, turn `quotes` off in the playground and export again.")
	case p.code.stateful && p.job.Reducers > 0:
		p.writeWholeFiles("the partitioner keeps state from one record to the next")
	}
	if !p.reading.pulls && slices.ContainsFunc(p.reading.layouts, func(l layout) bool { return l.quotes }) {
		p.remarks = append(p.remarks, "Files are split among map tasks, so a line break inside quotes fails the job. "+
			"If your data has such cells, give the playground one and export again.")
	}
	p.writeRows()
}

func (p *project) writeWholeFiles(reason string) {
	c := p.newClass("WholeFileInputFormat", "Gives each file to one map task, because "+reason+".", "extends TextInputFormat")
	c.member(unsplittable)
	p.keepWhole(c, reason)
}

func (p *project) keepWhole(format *class, reason string) {
	p.configure("job.setInputFormatClass(%s.class);", format.name)
	p.remarks = append(p.remarks, "Each file is one map task, however big, because "+reason+".")
}

const unsplittable = `
@Override
protected boolean isSplitable(JobContext context, Path file) {
    return false;
}`

const decodingReader = `
@Override
public RecordReader<LongWritable, String> createRecordReader(InputSplit split, TaskAttemptContext context) {
    return new Lines();
}

/** Gives each line under its number. Invalid bytes become a lone surrogate, which no valid text holds. */
private static final class Lines extends RecordReader<LongWritable, String> {
    private final LongWritable number = new LongWritable();
    private String line;
    private FSDataInputStream file;
    private long size;
    private BufferedReader reader;

    @Override
    public void initialize(InputSplit split, TaskAttemptContext context) throws IOException {
        Path path = ((FileSplit) split).getPath();
        file = path.getFileSystem(context.getConfiguration()).open(path);
        size = ((FileSplit) split).getLength();
        CompressionCodec codec = new CompressionCodecFactory(context.getConfiguration()).getCodec(path);
        InputStream bytes = new BufferedInputStream(codec == null ? file : codec.createInputStream(file));
        Charset charset = skip(bytes, 0xef, 0xbb, 0xbf) ? StandardCharsets.UTF_8
                : skip(bytes, 0xff, 0xfe) ? StandardCharsets.UTF_16LE
                : skip(bytes, 0xfe, 0xff) ? StandardCharsets.UTF_16BE
                : %s;
        CharsetDecoder decoder = charset.newDecoder().replaceWith("\udfff")
                .onMalformedInput(CodingErrorAction.REPLACE).onUnmappableCharacter(CodingErrorAction.REPLACE);
        reader = new BufferedReader(new InputStreamReader(bytes, decoder));
    }

    private static boolean skip(InputStream bytes, int... mark) throws IOException {
        bytes.mark(mark.length);
        for (int expected : mark) {
            if (bytes.read() != expected) {
                bytes.reset();
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean nextKeyValue() throws IOException {
        number.set(number.get() + 1);
        line = reader.readLine();
        return line != null;
    }

    @Override
    public LongWritable getCurrentKey() {
        return number;
    }

    @Override
    public String getCurrentValue() {
        return line;
    }

    @Override
    public float getProgress() throws IOException {
        return (float) file.getPos() / Math.max(size, 1);
    }

    @Override
    public void close() throws IOException {
        IOUtils.closeStream(reader);
    }
}`
