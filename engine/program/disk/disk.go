// Package disk is a program's private file system. It lies in memory, but for the user's data, which is read in place.
//
// The data is in the folder "input" of the working folder. Programs often name paths on their author's machine instead, so
// a path that is read but was never written is bound to some of the data. bind.go has the rules.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"

	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// Limits on what a program makes.
const (
	MaxEntries = 100_000
	// MaxPath is in bytes, and is the one that Linux has.
	MaxPath = 4096
)

// Options describes a Disk.
type Options struct {
	// Data is the user's files. A name may have slashes.
	Data []input.File
	// Bindings are the ones that the user chose, as job.Program has them.
	Bindings map[string]string
	// Hindsight is that of the run before, if it ended with ErrRebind.
	Hindsight Hindsight
	// MaxBytes bounds what the program writes.
	MaxBytes int64
	// Stop ends the run, and does not return. It gets a *message.Problem or ErrRebind.
	Stop func(error)
	// Read, if set, is told whenever the program reads some bytes of a file. The token stands for the file.
	Read func(token any, size int64, bytes int)
}

// Disk implements vm.Files.
type Disk struct {
	reading sequence
	options Options
	root    *entry
	// data is the user's data as it was given, whatever the program does to its own view of it.
	data    *entry
	entries int
	bytes   int64
	// removed holds the paths that the program deleted or moved away, and outputs those that it gave its jobs to write.
	removed, outputs map[string]bool
	// deleted lists the paths that the program asked to have deleted, as it wrote them.
	deleted []string
	binder
}

// New makes a Disk that holds the data.
func New(options Options) *Disk {
	d := &Disk{options: options, root: newFolder(), data: newFolder(), removed: map[string]bool{}, outputs: map[string]bool{}}
	for _, file := range options.Data {
		d.data.put(file.Name, &entry{content: &content{given: file}})
	}
	d.root.put(WorkingFolder, newFolder())
	if len(options.Data) > 0 {
		d.root.put(dataFolder, d.data.clone())
	}
	d.startBinding()
	return d
}

func describe(e *entry) (size int64, folder, exists bool) {
	if e == nil || e.content == nil {
		return 0, e != nil, e != nil
	}
	return e.content.size(), false, true
}

// Probe tells what is at a path. Unlike reading, it seldom binds the path.
func (d *Disk) Probe(name string) (size int64, folder, exists bool) {
	if len(d.options.Data) == 0 && Normal(name) == dataFolder {
		d.lookedForData = true
	}
	d.seek(name)
	return describe(d.root.find(Normal(name)))
}

// Stat tells what is at a path that the program reads.
func (d *Disk) Stat(name string) (size int64, folder, exists bool) {
	return describe(d.read(name, false))
}

// List returns the names in a folder, in order.
func (d *Disk) List(name string) ([]string, bool) {
	e := d.read(name, false)
	if e == nil || e.content != nil {
		return nil, false
	}
	return slices.Sorted(maps.Keys(e.children)), true
}

var errFolder = errors.New("Is a directory") //nolint:staticcheck // Java shows the operating system's words as they are.

// Open opens a file for the program.
func (d *Disk) Open(name string) (*io.SectionReader, error) {
	e := d.read(name, true)
	if e == nil || e.content == nil || d.options.Read == nil {
		return open(e)
	}
	return io.NewSectionReader(reported{e.content, d}, 0, e.content.size()), nil
}

// reported is content whose reading is passed on to Options.Read.
type reported struct {
	*content
	to *Disk
}

func (r reported) ReadAt(p []byte, at int64) (int, error) {
	r.to.options.Read(r.content, r.size(), len(p))
	return r.to.reading.readAt(r.content, p, at)
}

func open(e *entry) (*io.SectionReader, error) {
	switch {
	case e == nil:
		return nil, fs.ErrNotExist
	case e.content == nil:
		return nil, errFolder
	}
	return io.NewSectionReader(e.content, 0, e.content.size()), nil
}

// Create makes or empties a file, or opens it to be added to. It makes the folders above it, since they may well have been
// there on the author's machine.
func (d *Disk) Create(name string, appending bool) (io.Writer, error) {
	name = Normal(name)
	old, made := d.root.find(name), &content{disk: d}
	switch {
	case old != nil && old.content == nil:
		return nil, errFolder
	case old != nil && appending && old.content.written() && !old.content.shared:
		return old.content, nil
	case old != nil && appending:
		if _, err := io.Copy(made, io.NewSectionReader(old.content, 0, old.content.size())); err != nil {
			return nil, err
		}
	}
	if !d.add(name, &entry{content: made}) {
		return nil, fs.ErrNotExist
	}
	return made, nil
}

// add puts an entry in the place of whatever is at a path.
func (d *Disk) add(name string, e *entry) bool {
	if len(name) > MaxPath {
		return false
	}
	d.remove(name)
	d.entries += d.root.lacks(name)
	if d.entries > MaxEntries {
		d.options.Stop(&message.Problem{Text: tooManyFiles.With(MaxEntries)})
	}
	return d.root.put(name, e)
}

// remove takes an entry away, and gives back what it counted towards the limits.
func (d *Disk) remove(name string) {
	e := d.root.find(name)
	if e == nil || e == d.root {
		return
	}
	e.each(func(e *entry) {
		d.entries--
		if e.content != nil && !e.content.shared {
			d.bytes -= e.content.length
		}
	})
	delete(d.root.find(path.Dir(name)).children, path.Base(name))
}

// MakeFolders makes a folder and those above it, and reports whether it is there now.
func (d *Disk) MakeFolders(name string) bool {
	name = Normal(name)
	if e := d.root.find(name); e != nil {
		return e.content == nil
	}
	return d.add(name, newFolder())
}

// Delete removes a file or a folder, and reports whether it did.
func (d *Disk) Delete(written string, recursive bool) bool {
	const mostListed = 100
	name, shown := Normal(written), Shown(written)
	if !d.withinOutput(path.Dir(name)) && len(d.deleted) < mostListed && !slices.Contains(d.deleted, shown) {
		d.deleted = append(d.deleted, shown)
	}
	e := d.root.find(name)
	if e == nil || e == d.root || len(e.children) > 0 && !recursive {
		return false
	}
	d.remove(name)
	d.forget(name)
	d.checkTrialIsLeft()
	return true
}

// forget notes that the program removed a path. One within an output folder is never bound anyway.
func (d *Disk) forget(name string) {
	if !d.withinOutput(name) && len(d.removed) < MaxEntries {
		d.removed[name] = true
	}
}

// Rename moves a file or a folder, and reports whether it did.
func (d *Disk) Rename(from, to string) bool {
	from, to = Normal(from), Normal(to)
	e, target := d.root.find(from), d.root.find(to)
	if e == nil || from == to {
		return e != nil
	}
	if within(to, from) || target != nil && len(target.children) > 0 || !d.add(to, e) {
		return false
	}
	d.entries--
	delete(d.root.find(path.Dir(from)).children, path.Base(from))
	if d.outputs[from] {
		d.outputs[to] = true
	}
	d.forget(from)
	return true
}

// Link makes an existing file or folder appear at a second path too.
func (d *Disk) Link(from, to string) {
	copied := d.root.find(Normal(from)).clone()
	copied.each(func(e *entry) {
		d.entries++
		if e.content != nil {
			e.content.shared = true
		}
	})
	d.entries--
	d.add(Normal(to), copied)
}

// Unlink removes a path that Link made, as if it had never been there.
func (d *Disk) Unlink(name string) { d.remove(Normal(name)) }
