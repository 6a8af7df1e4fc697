package disk

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// WorkingFolder is where relative paths start.
const WorkingFolder = "/work"

// dataFolder is where a program finds the user's data with no binding.
const dataFolder = WorkingFolder + "/input"

// Normal returns a path from the root, without its scheme, host and drive.
func Normal(written string) string {
	name := strings.ReplaceAll(written, `\`, "/")
	if scheme, rest, found := strings.Cut(name, ":/"); found && len(scheme) > 1 && !strings.Contains(scheme, "/") {
		// java.io.File drops one of the two slashes before a host, which then shows only by its port.
		rest, hasHost := strings.CutPrefix(rest, "/")
		if first, after, _ := strings.Cut(rest, "/"); hasHost || strings.Contains(first, ":") {
			rest = after
		}
		name = "/" + rest
	}
	if rest := strings.TrimPrefix(name, "/"); len(rest) > 1 && rest[1] == ':' {
		name = "/" + rest[2:]
	}
	if !strings.HasPrefix(name, "/") {
		name = WorkingFolder + "/" + name
	}
	return path.Clean(name)
}

// Shown returns a path as its author would know it, without what Hadoop adds when it qualifies one.
func Shown(written string) string {
	name, isLocal := strings.CutPrefix(written, "file:")
	if isLocal {
		name = "/" + strings.TrimLeft(name, "/")
	}
	if len(name) > 2 && name[0] == '/' && name[2] == ':' {
		return name[1:]
	}
	return strings.TrimPrefix(name, WorkingFolder+"/")
}

// within reports whether a path is a folder or lies below it.
func within(name, folder string) bool {
	return name == folder || strings.HasPrefix(name, strings.TrimSuffix(folder, "/")+"/")
}

// entry is a file, or a folder if it has no content.
type entry struct {
	children map[string]*entry
	content  *content
}

func newFolder() *entry { return &entry{children: map[string]*entry{}} }

// find returns the entry at a path below e, or nil.
func (e *entry) find(name string) *entry {
	for step := range strings.SplitSeq(name, "/") {
		if step != "" && step != "." && e != nil {
			e = e.children[step]
		}
	}
	return e
}

// lacks counts the steps of a path from the root that do not exist below e.
func (e *entry) lacks(name string) (steps int) {
	for step := range strings.SplitSeq(name[1:], "/") {
		if e != nil {
			e = e.children[step]
		}
		if e == nil {
			steps++
		}
	}
	return steps
}

// put places an entry at a path below e, and makes the folders above it. It fails if a file is in the way.
func (e *entry) put(name string, child *entry) bool {
	for step := range strings.SplitSeq(path.Dir(name), "/") {
		if step == "" || step == "." {
			continue
		}
		if e.children[step] == nil {
			e.children[step] = newFolder()
		}
		if e = e.children[step]; e.content != nil {
			return false
		}
	}
	if name != "/" {
		e.children[path.Base(name)] = child
	}
	return name != "/"
}

// clone copies folders, and shares the files' contents.
func (e *entry) clone() *entry {
	copied := &entry{content: e.content, children: maps.Clone(e.children)}
	for name, child := range copied.children {
		copied.children[name] = child.clone()
	}
	return copied
}

// walk visits everything below e in order, with its path from e after the prefix.
func (e *entry) walk(prefix string, visit func(name string, e *entry)) {
	for _, name := range slices.Sorted(maps.Keys(e.children)) {
		visit(prefix+name, e.children[name])
		e.children[name].walk(prefix+name+"/", visit)
	}
}

// each visits e and everything below it, in any order.
func (e *entry) each(visit func(*entry)) {
	visit(e)
	for _, child := range e.children {
		child.each(visit)
	}
}
