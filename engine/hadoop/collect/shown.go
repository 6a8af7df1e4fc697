package collect

import (
	"shuffleboard/engine/column"
	"shuffleboard/engine/java/vm"
	"shuffleboard/engine/message"
)

// shownBytes bounds the text that one column keeps only to show it. Past that its cells are an ellipsis.
const shownBytes = 128 << 20

// shownLength bounds the text of one cell.
const shownLength = 2 * message.ClipLength

// keepShown adds as much of a text to a column as is shown.
func keepShown(c *column.Column, text string) {
	if len(c.Data) > shownBytes && text != "" {
		text = "…"
	}
	c.AppendString(text[:min(len(text), shownLength)])
}

// appendShown appends an object as the tables show it. It runs none of the user's code, which might print or count.
func (j *recording) appendShown(out []byte, object vm.Value) []byte {
	switch {
	case object.IsNull():
		return out
	case object.IsString() || object.Class() != nil && object.Class().Wraps != vm.Void:
		return j.m.Append(out, object)
	case object.Ref == j.printed[0].Ref:
		return append(out, j.printedAs[0].Str()...)
	case object.Ref == j.printed[1].Ref:
		return append(out, j.printedAs[1].Str()...)
	default:
		return j.codecOf(object).appendText(out, object)
	}
}

// print returns what an output format should write for an object: the object itself if it is of a class that the
// format knows, and otherwise its toString, which is then remembered for the tables.
func (j *recording) print(object vm.Value) vm.Value {
	class := object.Class()
	if class == nil || class == vm.StringClass || class.Wraps != vm.Void || j.codecOf(object).kind != beanKind || class.Extends(j.java.text) {
		return object
	}
	text := j.m.String(object)
	j.printed, j.printedAs = [2]vm.Value{object, j.printed[0]}, [2]vm.Value{text, j.printedAs[0]}
	return text
}

func (j *recording) codecOf(object vm.Value) *codec {
	class := object.Class()
	for _, c := range j.lastCodecs {
		if c != nil && c.class == class {
			return c
		}
	}
	c, known := j.codecs[class]
	if !known {
		if j.codecs == nil {
			j.codecs = map[*vm.Class]*codec{}
		}
		c = newCodec(j.m, class)
		j.codecs[class] = c
	}
	j.lastCodecs = [2]*codec{c, j.lastCodecs[0]}
	return c
}
