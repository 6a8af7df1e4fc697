package report

import (
	"bytes"
	"strconv"
	"strings"
)

// Counts has a number for each partition. It reads and writes its own JSON, because with thousands of partitions the reflection in
// encoding/json would hold up the page.
type Counts []int64

// MarshalJSON gives what encoding/json would.
func (c Counts) MarshalJSON() ([]byte, error) {
	if c == nil {
		return []byte("null"), nil
	}
	text := []byte{'['}
	for i, count := range c {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, count, 10)
	}
	return append(text, ']'), nil
}

// UnmarshalJSON takes an array of whole numbers, or null.
func (c *Counts) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	items := string(bytes.Trim(data, "[] \t\r\n"))
	*c = make(Counts, 0, strings.Count(items, ",")+1)
	for items != "" {
		var item string
		item, items, _ = strings.Cut(items, ",")
		count, err := strconv.ParseInt(strings.TrimSpace(item), 10, 64)
		if err != nil {
			return err
		}
		*c = append(*c, count)
	}
	return nil
}
