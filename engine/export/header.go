package export

import (
	"cmp"

	"shuffleboard/engine/job"
)

func (w *rowWriter) writeTopPulled() {
	if w.skipLines > 0 {
		w.add("while (lines < %d && nextLine() != null) {\n    // The title is passed over.\n}", w.skipLines)
	}
	if !w.header {
		return
	}
	w.open("while ((line = nextLine()) != null)")
	w.writeHeaderFound()
	w.close()
	if w.hasCells() {
		w.add(`
String below = nextLine();
if (below != null && !UNDERLINE.matcher(below).matches()) {
    unread(below);
}`)
	}
}

func (w *rowWriter) writeTopReread() {
	w.add("// Every split reads the top of its file, to learn where the data begins.")
	w.open("try (LineRecordReader top = new LineRecordReader())")
	w.add("Path path = ((FileSplit) context.getInputSplit()).getPath();")
	w.add("top.initialize(new FileSplit(path, 0, Long.MAX_VALUE, null), context);")
	const pass = "topEnd = top.getCurrentKey().get();"
	if w.skipLines > 0 {
		w.add("for (int title = 0; title < %d && top.nextKeyValue(); title++) {\n    %s\n}", w.skipLines, pass)
	}
	if w.header {
		w.open("while (top.nextKeyValue())")
		w.add("%s\nline = decode(top.getCurrentValue());", pass)
		w.writeHeaderFound()
		w.close()
	}
	if w.header && w.hasCells() {
		w.add("if (top.nextKeyValue() && UNDERLINE.matcher(top.getCurrentValue().toString()).matches()) {\n    %s\n}", pass)
	}
	w.close()
}

func (w *rowWriter) writeHeaderFound() {
	w.open("if (%s)", w.isRecord())
	if len(w.named) > 0 {
		var lookups []string
		for _, i := range w.named {
			heading := cmp.Or(job.Or(w.fields[i].Column, job.Column{}).Header, w.fields[i].Name)
			lookups = append(lookups, "column("+w.literal(heading, job.Element("input.fields", i))+")")
		}
		w.add("columns = new int[] {%s};", chain(lookups, ""))
	}
	if w.allNamed() {
		w.add("header = trim(line);\nwidth = cells.size();\nnamed = filled();")
	}
	w.add("break;")
	w.close()
}

func (w *rowWriter) writeColumnFinder() {
	if len(w.named) == 0 {
		return
	}
	w.member(`
/** Finds a name in the header. Letter case only matters where it tells two columns apart. */
private int column(String name) throws IOException {
    List<String> headings = new ArrayList<>(cells);
    headings.replaceAll(heading -> trim(heading));
    String wanted = trim(name);
    if (!headings.contains(wanted)) {
        headings.replaceAll(heading -> heading.toLowerCase(Locale.ROOT));
        wanted = wanted.toLowerCase(Locale.ROOT);
    }
    if (Collections.frequency(headings, wanted) != 1) {
        throw new IOException("The header of " + file + " must have one column named " + name);
    }
    return headings.indexOf(wanted);
}`)
}
