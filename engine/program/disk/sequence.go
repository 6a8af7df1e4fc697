package disk

import (
	"io"

	"shuffleboard/engine/mapper"
)

// sequence follows the reads that a program makes. Once they go through one of the user's files in order, it streams that
// file, which in a browser is several times as quick.
type sequence struct {
	// The last read was of file, and ended at next.
	file *content
	next int64
	// stream is nil unless the file is being streamed, and done then ends that.
	stream io.ReaderAt
	done   func()
}

func (s *sequence) readAt(file *content, p []byte, at int64) (int, error) {
	streamer, streams := file.given.Data.(mapper.Streamer)
	switch {
	case !streams:
		return file.ReadAt(p, at)
	case file != s.file || at != s.next:
		s.end()
	case s.stream == nil:
		s.stream, s.done = streamer.Stream(at, file.size())
	}
	s.file, s.next = file, at+int64(len(p))
	if s.stream == nil {
		return file.ReadAt(p, at)
	}
	return s.stream.ReadAt(p, at)
}

func (s *sequence) end() {
	if s.stream != nil {
		s.done()
	}
	*s = sequence{}
}

// StopReading must be called when the program has ended.
func (d *Disk) StopReading() { d.reading.end() }
