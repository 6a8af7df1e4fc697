package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"shuffleboard/engine"
	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
	"shuffleboard/engine/message"
	"shuffleboard/engine/source"
)

// A pipe or a device tells its size only by ending, which it may never do. So before one is kept, a screen looks at its
// first bytes, and either refuses it or returns how much of it is worth reading.
type screen func(head input.File) (most int64, err error)

const (
	screenedBytes = 4 << 10
	// wholeStream is more than the spool takes, so that the spool refuses a longer stream and nothing is cut off.
	wholeStream = 2 * maxSpooled
)

// screenJob reads text only until it is too long for a job. A saved playground or a project is a zip, and may be far longer.
func screenJob(head input.File) (int64, error) {
	if source.IsZip(head) {
		return wholeStream, nil
	}
	return source.MaxBytes + 1, nil
}

// screenProgramData lets a program read any format. It refuses only a stream that begins with nothing but zeros.
func screenProgramData(head input.File) (int64, error) {
	data, err := io.ReadAll(io.NewSectionReader(head.Data, 0, head.Size))
	if err == nil && len(bytes.Trim(data, "\x00")) == 0 {
		return screenData(job.Input{})(head)
	}
	return wholeStream, err
}

// screenData refuses what is not text, as the engine would after it had all been read.
func screenData(settings job.Input) screen {
	return func(head input.File) (int64, error) {
		for _, p := range engine.NewSession(engine.Options{}).Preview(settings, []input.File{head}, false).Problems {
			if p.Text.Code == "input-binary" {
				return 0, p
			}
		}
		return wholeStream, nil
	}
}

// keepStream reads a pipe or a device into the spool. Problems name it by its path.
func (o opener) keepStream(path, name string, stream io.Reader) (input.File, error) {
	buffered := bufio.NewReaderSize(stream, screenedBytes)
	head, err := buffered.Peek(screenedBytes)
	switch {
	case errors.Is(err, io.EOF):
		return input.File{Name: name, Size: int64(len(head)), Data: bytes.NewReader(head), Spool: o.spool}, nil
	case err != nil:
		return input.File{}, unreadable(path, err)
	}
	most, err := o.screen(input.FromBytes(name, head))
	if err != nil {
		return input.File{}, err
	}
	data, size, err := o.spool.Keep(io.LimitReader(buffered, most))
	if refusal, ok := errors.AsType[*message.Problem](err); ok {
		return input.File{}, message.InFile(path, refusal.Text)
	}
	return input.File{Name: name, Size: size, Data: data, Spool: o.spool}, unreadable(path, err)
}
