package source

import (
	"slices"
	"strings"

	"shuffleboard/engine/java/syntax"
)

// maxUnitBytes bounds the units of one file together, since each is as long as the text up to its end.
const maxUnitBytes = 32 << 20

// pick returns the texts of a file's units. A file without prose is taken whole, so that every mistake in it is
// reported and none is passed over. For any other, the listings say what was taken.
func pick(text string) (units []string, listings []Listing) {
	pieces, hasProse := findPieces(text)
	if !hasProse {
		return cutIntoUnits(text, pieces), nil
	}
	if unnumbered := blankLineNumbers(text); unnumbered != text {
		text = unnumbered
		pieces, _ = findPieces(text)
	}
	pieces = withoutQuotations(text, rejoinCutClasses(text, pieces))
	groups := slices.DeleteFunc(groupIntoUnits(text, pieces), func(group []piece) bool { return !slices.ContainsFunc(group, piece.isClass) })
	groups = inOnePackageIfSomeLackIt(groups)
	spaces := blank(text)
	for _, group := range groups {
		unit := []byte(spaces[:group[len(group)-1].end])
		for _, p := range group {
			copy(unit[p.start:], text[p.start:p.end])
			// A post often shows a nested class on its own.
			for _, modifier := range p.nestedOnly {
				copy(unit[modifier.Start:], spaces[modifier.Start:modifier.End])
			}
		}
		units = append(units, string(unit))
	}
	return units, listingsOf(text, slices.Concat(groups...))
}

// groupIntoUnits starts a new unit at each package statement, and at each import that follows a class.
func groupIntoUnits(text string, pieces []piece) [][]piece {
	var groups [][]piece
	for i, p := range pieces {
		startsUnit := p.keyword == "package" || p.keyword == "import" && i > 0 && pieces[i-1].isClass()
		if i == 0 || startsUnit && len(groups) < maxUnitBytes/len(text) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], p)
	}
	return groups
}

// cutIntoUnits parts files that were pasted one after another, and leaves nothing out.
func cutIntoUnits(text string, pieces []piece) []string {
	var units []string
	start := 0
	for i, group := range groupIntoUnits(text, pieces) {
		if i > 0 {
			units = append(units, blank(text[:start])+text[start:group[0].start])
			start = group[0].start
		}
	}
	return append(units, blank(text[:start])+text[start:])
}

// rejoinCutClasses takes back the members that one brace too many has cut off from their class. Passed over as prose,
// they would silently be missing from the program. Taken as code, they get the checker's error.
func rejoinCutClasses(text string, pieces []piece) []piece {
	for i, p := range pieces {
		gapEnd := len(text)
		if i+1 < len(pieces) {
			gapEnd = pieces[i+1].start
		}
		c := cursorAt(text[:gapEnd], p.end)
		if !p.isClass() || p.unclosed || c.is("}") || isProse(firstLine(text[c.Start:gapEnd])) {
			continue
		}
		if end, closed := endOfBody(text[:gapEnd], p.end); closed {
			pieces[i].end = end
		}
	}
	return pieces
}

// hadoopsOwn names the classes whose source posts quote in order to explain them.
var hadoopsOwn = strings.Fields(`Mapper Reducer Partitioner HashPartitioner KeyFieldBasedPartitioner TotalOrderPartitioner
	BinaryPartitioner Writable WritableComparable WritableComparator RawComparator Comparable Comparator Text IntWritable
	LongWritable NullWritable InputFormat FileInputFormat TextInputFormat KeyValueTextInputFormat InputSplit FileSplit
	RecordReader LineRecordReader OutputFormat FileOutputFormat TextOutputFormat RecordWriter Tool ToolRunner Configured
	IdentityMapper IdentityReducer IntSumReducer LongSumReducer InverseMapper TokenCounterMapper`)

// withoutQuotations drops the classes that a post only quotes: Hadoop's own, and those that it shows again in full.
// Two different versions of a class both stay, so that the user is told and chooses.
func withoutQuotations(text string, pieces []piece) []piece {
	// complete names the closed classes, and nested those inside them. lastSpelled gives the last piece with a spelling.
	complete, spellings := map[string]bool{}, make([]string, len(pieces))
	lastSpelled, nested := map[string]int{}, map[string]bool{}
	for i, p := range pieces {
		if !p.isClass() || p.unclosed {
			continue
		}
		complete[p.name], spellings[i] = true, spelling(text[:p.end], p.start)
		lastSpelled[spellings[i]] = i
		code := &Code{Units: []Unit{{Text: text[p.start:p.end]}}}
		code.outline(0)
		for _, class := range code.Classes {
			nested[class.SimpleName()] = nested[class.SimpleName()] || !class.TopLevel
		}
	}
	var kept []piece
	for i, p := range pieces {
		extendsNamesake := slices.ContainsFunc(p.supertypes, func(name string) bool { return syntax.SimpleName(name) == p.name })
		switch {
		case !p.isClass():
		case slices.Contains(hadoopsOwn, p.name) && !extendsNamesake,
			p.unclosed && complete[p.name],
			!p.unclosed && lastSpelled[spellings[i]] != i,
			len(p.nestedOnly) > 0 && nested[p.name]:
			continue
		}
		kept = append(kept, p)
	}
	return kept
}

// spelling returns the tokens of text from an offset on, without comments and layout.
func spelling(text string, at int) string {
	var out strings.Builder
	for c := cursorAt(text, at); c.Kind != syntax.End; c.next() {
		out.WriteString(text[c.Start:c.End])
		out.WriteByte(' ')
	}
	return out.String()
}

// inOnePackageIfSomeLackIt drops the package statements, and imports from those packages, where only some listings
// have one. The author then left it out for brevity, and the classes must still find each other.
func inOnePackageIfSomeLackIt(groups [][]piece) [][]piece {
	if !slices.ContainsFunc(groups, func(group []piece) bool { return group[0].keyword != "package" }) {
		return groups
	}
	packages := map[string]bool{}
	for _, group := range groups {
		if group[0].keyword == "package" {
			packages[group[0].name] = true
		}
	}
	for i, group := range groups {
		groups[i] = slices.DeleteFunc(group, func(p piece) bool {
			return p.keyword == "package" || p.keyword == "import" && packages[strings.TrimSuffix(p.name, "."+syntax.SimpleName(p.name))]
		})
	}
	return groups
}

// listingsOf joins the pieces that only space parts.
func listingsOf(text string, pieces []piece) []Listing {
	var listings []Listing
	line, at := 1, 0
	for i, p := range pieces {
		line += lineBreaks(text[at:p.start])
		if i == 0 || strings.TrimSpace(text[at:p.start]) != "" {
			listings = append(listings, Listing{FirstLine: line})
		}
		line, at = line+lineBreaks(text[p.start:p.end]), p.end
		last := &listings[len(listings)-1]
		last.LastLine = line
		if p.isClass() {
			last.Classes = append(last.Classes, p.name)
		}
	}
	return listings
}

func lineBreaks(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}
