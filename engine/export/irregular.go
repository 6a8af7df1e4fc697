package export

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"shuffleboard/engine/column"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

func (w *rowWriter) hasPrefixes() bool { return len(w.job.Input.SkipPrefixes) > 0 }

// writePrefixTest writes the rule of skipPrefixes.
func (w *rowWriter) writePrefixTest() {
	if !w.hasPrefixes() {
		return
	}
	w.method("/** Tells the lines that are no data, such as comments. */\nprivate boolean isPassedOver()")
	w.writeBeginsWith(w.job.Input.SkipPrefixes, "input.skipPrefixes")
	w.close()
}

func (w *rowWriter) writeBeginsWith(prefixes []string, path string) {
	var tests []string
	for i, prefix := range prefixes {
		tests = append(tests, "line.startsWith("+w.literal(prefix, job.Element(path, i))+", start)")
	}
	w.keepInvalid()
	w.add("int start = line.indexOf(trim(line));\nreturn %s;", chain(tests, "||"))
}

// keepInvalid begins a test that must not pass over a line with invalid bytes.
func (w *rowWriter) keepInvalid() {
	if w.reading.pulls {
		w.add("if (!StandardCharsets.UTF_8.newEncoder().canEncode(line)) {\n    return false;\n}")
	}
}

func (w *rowWriter) hasAsides() bool { return w.hasCells() && len(w.job.Input.Asides) > 0 }

// writeAsideTest writes the rule of asides.
func (w *rowWriter) writeAsideTest() {
	if !w.hasAsides() {
		return
	}
	w.method("/** Tells whether a line that does not read is a comment, border or note. */\nprivate boolean isAside(Exception fault)")
	w.add(`if (!(fault instanceof IllegalArgumentException) || line.contains("\n")) {` + "\n    return false;\n}")
	w.writeBeginsWith(w.job.Input.Asides, "input.asides")
	w.close()
}

// writeWordTest writes the rule of skipWords.
func (w *rowWriter) writeWordTest() {
	if len(w.job.Input.SkipWords) == 0 {
		return
	}
	var words []string
	for i, word := range w.job.Input.SkipWords {
		source := "Pattern.quote(" + w.literal(word, job.Element("input.skipWords", i)) + ")"
		if first, _ := utf8.DecodeRuneInString(word); input.InWord(first) {
			source = "WORD_START + " + source
		}
		if last, _ := utf8.DecodeLastRuneInString(word); input.InWord(last) {
			source += " + WORD_END"
		}
		words = append(words, source)
	}
	w.gap()
	w.paste(`/** A letter or digit of a script that puts spaces between its words. */
private static final String IN_WORD = "[\\p{L}\\p{Nd}&&[\\x{0}-\\x{2e7f}]]";
private static final String WORD_START = "(?<!" + IN_WORD + ")";
private static final String WORD_END = "(?!" + IN_WORD + ")";`)
	w.pattern("SKIPPED_WORDS", `String.join("|", `+chain(words, "")+"), Pattern.CASE_INSENSITIVE")
	w.method("/** Tells the records that are no data, such as totals. */\nprivate boolean holdsSkippedWord()")
	w.keepInvalid()
	w.add("return SKIPPED_WORDS.matcher(line).find();")
	w.close()
}

// joinedWidth returns the expression for how many cells a line has once its numbers are joined, or "" if they are not.
func (w *rowWriter) joinedWidth() string {
	switch {
	case !w.job.Input.JoinNumbers || w.separator != ",":
	case w.allNamed():
		return "width"
	case w.cellLimit() > 0:
		return fmt.Sprint(w.cellLimit())
	}
	return ""
}

// writeJoin writes the rule of joinNumbers.
func (w *rowWriter) writeJoin() {
	if w.joinedWidth() == "" {
		return
	}
	w.gap()
	w.add(`
/** Makes one cell again of each number that was cut at its commas. */
private void joinNumbers() {
    List<String> joined = new ArrayList<>();
    for (String cell : cells) {
        int last = joined.size() - 1;
        String longer = last < 0 || joined.get(last).isEmpty() || cell.isEmpty() ? "" : joined.get(last) + "," + cell;
        if (line.contains(longer) && isNumberAt(last, longer)) {
            joined.set(last, longer);
        } else {
            joined.add(cell);
        }
    }
    // With too few cells left, it is not clear which commas are within numbers.
    if (joined.size() >= %s) {
        cells = joined;
    }
}`, w.joinedWidth())
	w.method("private boolean isNumberAt(int index, String cell)")
	w.open("try")
	for i, f := range w.fields {
		if job.Or(f.Column, job.Column{}).Position < 0 {
			continue
		}
		w.open("if (index == %s)", w.column(i))
		if f.Type != column.String {
			w.add("%s;", converted(f.Type, "cell"))
		}
		w.add("return %t;", f.Type != column.String)
		w.close()
	}
	w.add("return false;")
	w.depth--
	w.open("} catch (IllegalArgumentException e)")
	w.add("return false;")
	w.close()
	w.close()
}

// cellLimit returns the setting cells where it applies, and otherwise 0.
func (w *rowWriter) cellLimit() int {
	if !w.hasCells() || w.allNamed() {
		return 0
	}
	return job.Or(w.job.Input.Cells, 0)
}

// writeShiftTest writes the rule of cells, for a line that has more of them.
func (w *rowWriter) writeShiftTest() {
	limit := w.cellLimit()
	if limit == 0 {
		return
	}
	// Columns that the header gives are only known as the job runs. Those that count from the end play no part.
	reach, numberLast := 0, false
	var unread, numberIsLast []string
	for i, f := range w.fields {
		at, named := w.column(i), slices.Contains(w.named, i)
		position := job.Or(f.Column, job.Column{Position: i + 1}).Position
		if named {
			unread = append(unread, "filled() - 1 > "+at)
		} else {
			reach = max(reach, position)
		}
		if f.Type != column.String && named {
			numberIsLast = append(numberIsLast, fmt.Sprintf("%s != %d", at, limit-1))
		}
		numberLast = numberLast || f.Type != column.String && !named && position == limit
	}
	w.method("/** Tells whether a line may be too long because a cell holds the separator. */\nprivate boolean mayBeShifted()")
	shifted := "true"
	if digitFollows := fmt.Sprintf(`trim(cells.get(%d)).matches("(?s)[0-9].*")`, limit); numberLast {
		shifted = digitFollows
	} else if len(numberIsLast) > 0 {
		shifted = chain(numberIsLast, "&&") + " || " + digitFollows
	}
	switch {
	case w.separator == "," && reach < limit:
		w.add("if (filled() > %d) {\n    return %s;\n}", limit, shifted)
		unread = append(unread, fmt.Sprint("filled() > ", reach), `trim(cells.get(filled() - 1)).matches("[0-9]{3}(\\.[0-9]*)?")`)
		w.add("return %s;", chain(unread, "&&"))
	case shifted == "true":
		w.add("return filled() > %d;", limit)
	case numberLast:
		w.add("return filled() > %d && %s;", limit, shifted)
	default:
		w.add("return filled() > %d && (%s);", limit, shifted)
	}
	w.close()
}
