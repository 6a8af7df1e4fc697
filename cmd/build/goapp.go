package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// go-app keeps its web server, encrypted storage and regular-expression routes in the package of its components. The
// page uses none of them, but the linker must keep the initialisers of what they import: net/http, TLS, text/template
// and more, a third of the page's download. So the page is compiled against a copy of the package without them.

const goApp = "github.com/maxence-charriere/go-app/v9"

var (
	droppedFiles = []string{"crypto.go", "http.go", "resource.go", "static.go", "wasm.go"}
	editedFiles  = []string{"context.go", "event.go", "route.go", "state.go"}
	edits        = strings.NewReplacer(
		`"github.com/google/uuid"`, "", "uuid.NewString()", "randomID()",
		`"regexp"`, "", "*regexp.Regexp", "interface{ MatchString(string) bool }", "regexp.MustCompile(pattern)", "nil",
		// go-app would go through all of localStorage, other sites' items too, and delete those that look expired.
		"\ts.expireExpriredPersistentValues()\n", "",
		// A panic in one event's handler would end the page.
		"\th(makeContext(src), event)\n", "\tdefer survive()\nh(makeContext(src), event)\n",
	)
)

// standIns has what the rest of the package still calls.
const standIns = `package app

import (
	"errors"
	"fmt"
	"math/rand"
	"strconv"
	"strings"
)

func isRemoteLocation(path string) bool     { return strings.Contains(path, "://") }
func isStaticResourcePath(string) bool      { return false }
func randomID() string                      { return strconv.FormatUint(rand.Uint64(), 16) }
func encrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
func decrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }

func survive() {
	if fault := recover(); fault != nil {
		Window().Get("console").Call("error", fmt.Sprint("an event's handler failed: ", fault))
	}
}
`

// trimGoApp writes that copy into dir, and returns a go.mod file that uses it.
func (t toolchain) trimGoApp(dir string) (modfile string, err error) {
	// Listing a package, unlike a module, downloads it if need be.
	source, err := t.goCommand("list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app").Output()
	if err != nil {
		return "", fmt.Errorf("go list %s: %w", goApp, err)
	}
	module, copied := strings.TrimSpace(string(source)), filepath.Join(dir, "go-app")
	for _, name := range []string{"app", "errors"} {
		if err := os.CopyFS(filepath.Join(copied, "pkg", name), os.DirFS(filepath.Join(module, "pkg", name))); err != nil {
			return "", err
		}
	}
	if err := trim(filepath.Join(copied, "pkg", "app")); err != nil {
		return "", err
	}
	modfile = filepath.Join(dir, "go.mod")
	for to, from := range map[string]string{
		filepath.Join(copied, "go.mod"): filepath.Join(module, "go.mod"),
		filepath.Join(dir, "go.sum"):    filepath.Join(t.module, "go.sum"),
		modfile:                         filepath.Join(t.module, "go.mod"),
	} {
		if err := copyEdited(from, to, strings.Clone); err != nil {
			return "", err
		}
	}
	return modfile, t.goCommand("mod", "edit", "-replace", goApp+"="+copied, modfile).Run()
}

func trim(dir string) error {
	for _, name := range droppedFiles {
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for _, name := range editedFiles {
		if err := copyEdited(filepath.Join(dir, name), filepath.Join(dir, name), edits.Replace); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(dir, "standins.go"), []byte(standIns), 0o666)
}
