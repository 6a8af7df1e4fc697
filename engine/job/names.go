package job

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"shuffleboard/engine/message"
)

const javaKeywords = "_ abstract assert boolean break byte case catch char class const continue default do double else" +
	" enum extends final finally float for goto if implements import instanceof int interface long native new package" +
	" private protected public return short static strictfp super switch synchronized this throw throws transient try" +
	" void volatile while true false null"

// IsJavaKeyword reports whether Java does not allow a word as a name.
func IsJavaKeyword(word string) bool { return slices.Contains(strings.Fields(javaKeywords), word) }

// FieldName makes a Java name of the title of the column at index, unlike those taken, and takes it. It is no keyword,
// and none of the variables that a job has of itself.
func FieldName(title string, index int, taken map[string]bool) string {
	const longestName = 40
	var name []rune
	for i, word := range Words(message.Clip(title)) {
		letters := []rune(strings.ToLower(word))
		if i > 0 {
			letters[0] = unicode.ToUpper(letters[0])
		}
		name = append(name, letters...)
	}
	base := string(name[:min(len(name), longestName)])
	switch {
	case base == "":
		base = "field" + strconv.Itoa(index+1)
	case !unicode.IsLetter(name[0]):
		base = "field" + base
	case IsJavaKeyword(base), slices.Contains(strings.Fields("var record yield line file key value numPartitions"), base):
		base += "Field"
	}
	unique := Numbered(base, func(name string) bool { return taken[strings.ToLower(name)] })
	taken[strings.ToLower(unique)] = true
	return unique
}

// Numbered returns wish, with a number after it if it is taken.
func Numbered(wish string, isTaken func(name string) bool) string {
	name := wish
	for n := 2; isTaken(name); n++ {
		name = wish + strconv.Itoa(n)
	}
	return name
}

// Words splits a name at its punctuation and where lower case turns to upper.
func Words(name string) []string {
	var all []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Nd, unicode.Mn, unicode.Mc)
	}) {
		start, previous := 0, ' '
		for i, r := range part {
			if unicode.IsUpper(r) && unicode.IsLower(previous) {
				all, start = append(all, part[start:i]), i
			}
			previous = r
		}
		all = append(all, part[start:])
	}
	return all
}
