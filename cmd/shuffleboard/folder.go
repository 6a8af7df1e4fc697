package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"

	"golang.org/x/sync/errgroup"
)

// hangUp is SIGHUP, which package syscall does not name on every system.
const hangUp = syscall.Signal(1)

var interrupts = []os.Signal{os.Interrupt, syscall.SIGTERM, hangUp}

// outputFile is one file of a folder to write. Its path is relative, with forward slashes.
type outputFile struct {
	path  string
	write func(io.Writer) error
}

func textFile(path, text string) outputFile {
	return outputFile{path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}}
}

// checkNew refuses a folder that exists or cannot be made. Commands call it before their work, too.
func checkNew(folder string) error {
	if folder == "" {
		return wrongCall{problem(folderUnnamed.With())}
	}
	switch _, err := os.Lstat(filepath.Clean(folder)); {
	case err == nil:
		return wrongCall{problem(folderExists.With(folder))}
	case !errors.Is(err, fs.ErrNotExist):
		return problem(cannotWrite.With(folder, cause(err)))
	}
	return nil
}

// writeFolder makes a new folder with all of the files or, after an error or an interrupt, leaves nothing.
func writeFolder(ctx context.Context, folder string, files []outputFile) error {
	writing, stop := signal.NotifyContext(ctx, interrupts...)
	defer stop()
	err := stageAndRename(writing, filepath.Clean(folder), files)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case writing.Err() != nil:
		return problem(interrupted.With(folder))
	case errors.Is(err, fs.ErrExist):
		return wrongCall{problem(folderExists.With(folder))}
	default:
		return problem(cannotWrite.With(folder, cause(err)))
	}
}

func stageAndRename(ctx context.Context, folder string, files []outputFile) (err error) {
	hidden, err := os.MkdirTemp(existingAncestor(folder), stagingPrefix(os.Getpid()))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(hidden)) }()
	// Only its owner may enter a temporary folder. One made inside it gets the usual permissions.
	staged := filepath.Join(hidden, "staged")
	if err := os.Mkdir(staged, 0o777); err != nil {
		return err
	}
	writers, writing := errgroup.WithContext(ctx)
	writers.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		writers.Go(func() error { return file.create(writing, staged) })
	}
	if err := errors.Join(writers.Wait(), ctx.Err()); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(folder), 0o777); err != nil {
		return err
	}
	return os.Rename(staged, folder)
}

func stagingPrefix(pid int) string { return ".shuffleboard-" + strconv.Itoa(pid) + "-" }

// existingAncestor returns the nearest folder above path that exists, which is on the file system that path will be on.
func existingAncestor(path string) string {
	parent := filepath.Dir(path)
	if _, err := os.Stat(parent); err != nil && parent != path {
		return existingAncestor(parent)
	}
	return parent
}

func (o outputFile) create(ctx context.Context, folder string) error {
	relative, err := filepath.Localize(o.path)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	path := filepath.Join(folder, relative)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	interruptible := writerFunc(func(p []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		return f.Write(p)
	})
	buffered := bufio.NewWriter(interruptible)
	return errors.Join(o.write(buffered), buffered.Flush(), f.Close())
}
