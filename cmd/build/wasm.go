package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"shuffleboard/cmd/build/polish"
	"shuffleboard/cmd/build/squeeze"
)

// toolchain is Go's version, and the folders of Go and of this module.
type toolchain struct{ version, root, module string }

func findToolchain() (toolchain, error) {
	out, err := exec.Command("go", "env", "GOVERSION", "GOROOT", "GOMOD").Output()
	if err != nil {
		return toolchain{}, fmt.Errorf("go env: %w", err)
	}
	version, paths, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	root, goMod, _ := strings.Cut(paths, "\n")
	if filepath.Base(goMod) != "go.mod" {
		return toolchain{}, errors.New("run this inside the repository")
	}
	return toolchain{version: version, root: root, module: filepath.Dir(goMod)}, nil
}

// goCommand runs go in the module, for the browser.
func (t toolchain) goCommand(args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = t.module, os.Stderr
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	return command
}

// coldPackages do no work for each record. They are compiled without inlining, which makes the download smaller.
var coldPackages = []string{
	"./app/...", "./cmd/...", "./engine/export/...", "./engine/job", "./engine/link", "./engine/java/check", "./engine/java/syntax",
	"./engine/form/bind", "./engine/input/guess", "./engine/program/...", "./engine/review", "./engine/source",
	"./engine/java/calendar", "./engine/java/effects", "./engine/java/thirdparty", "encoding/...", "math/big", "reflect",
	"./engine/recipe", "./engine/message", "./engine/java/tree", "./engine/java/strictmath", "./engine/spell", "./engine/grid", "./engine/form",
	goApp + "/...", "archive/zip", "crypto/...", "fmt", "net/...", "os", "time",
	"regexp/...", "syscall", "io/fs", "path/...", "internal/poll", "context",
}

// compile builds the commands of those names for the browser, and returns each as NAME.wasm.gz.
func (t toolchain) compile(keepNames bool, names ...string) (map[string][]byte, error) {
	scratch, err := os.MkdirTemp("", "shuffleboard-build-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	modfile, err := t.trimGoApp(scratch)
	if err != nil {
		return nil, err
	}
	overlay, err := t.writeOverlay(scratch)
	if err != nil {
		return nil, err
	}
	linker := fmt.Sprintf("-ldflags=-s=%t -w -buildid=", !keepNames)
	args := []string{"build", "-modfile", modfile, "-overlay", overlay, "-trimpath", "-buildvcs=false", linker, "-o", scratch}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	for _, name := range names {
		args = append(args, "./cmd/"+name)
	}
	if err := t.goCommand(args...).Run(); err != nil {
		return nil, fmt.Errorf("go build: %w", err)
	}

	packed := make([][]byte, len(names))
	var group errgroup.Group
	for i, name := range names {
		group.Go(func() (err error) {
			packed[i], err = t.pack(filepath.Join(scratch, name), keepNames)
			return err
		})
	}
	err = group.Wait()
	assets := map[string][]byte{}
	for i, name := range names {
		assets[name+".wasm.gz"] = packed[i]
	}
	return assets, err
}

// pack returns a program gzipped, and polished if that is safe with this Go.
func (t toolchain) pack(path string, keepNames bool) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err == nil && polish.Tested(t.version) {
		content, err = polish.Module(content, keepNames)
	}
	if err != nil {
		return nil, err
	}
	return squeeze.Gzip(content), nil
}
