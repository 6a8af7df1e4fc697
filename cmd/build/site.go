package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"shuffleboard/cmd/build/polish"
	"shuffleboard/web/static"
)

// entryFiles keep their names from release to release, and name the assets.
var entryFiles = []string{"index.html", "service-worker.js"}

// plainVersion matches what needs no escaping in HTML or JavaScript.
var plainVersion = regexp.MustCompile(`^[\w.+-]+$`)

// build writes the site. The same sources and Go release give the same bytes.
func build(out, version string, keepNames bool) error {
	if !plainVersion.MatchString(version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + - _", version)
	}
	tools, err := findToolchain()
	if err != nil {
		return err
	}
	if !polish.Tested(tools.version) {
		fmt.Fprintf(os.Stderr, "build: polishing is not tested with %s, so the site will be larger and slower\n", tools.version)
	}
	assets, err := gatherAssets(tools, keepNames)
	if err != nil {
		return err
	}
	return writeSite(out, tools.module, version, assets)
}

// writeSite writes the assets into a folder that is named after their content, and then the entry files.
func writeSite(out, module, version string, assets map[string][]byte) error {
	names := slices.Sorted(maps.Keys(assets))
	hash := sha256.New()
	for _, name := range names {
		hash.Write(fmt.Appendf(nil, "%s %x\n", name, sha256.Sum256(assets[name])))
	}
	folder := fmt.Sprintf("%s%x", static.AssetsPrefix, hash.Sum(nil)[:6])

	if err := removeAssets(out); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(out, folder), 0o755); err != nil {
		return err
	}
	for name, content := range assets {
		if err := os.WriteFile(filepath.Join(out, folder, name), content, 0o644); err != nil {
			return err
		}
	}
	blanks := strings.NewReplacer("%ASSETS%", folder, "%VERSION%", version, "%FILES%", strings.Join(names, " "))
	for _, name := range entryFiles {
		if err := copyEdited(filepath.Join(module, "web", name), filepath.Join(out, name), blanks.Replace); err != nil {
			return err
		}
	}
	return nil
}

// gatherAssets returns the content of the assets folder, by name.
func gatherAssets(tools toolchain, keepNames bool) (map[string][]byte, error) {
	assets, err := tools.compile(keepNames, "page", "worker")
	if err != nil {
		return nil, err
	}
	if assets["wasm_exec.js"], err = os.ReadFile(filepath.Join(tools.root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	web := os.DirFS(filepath.Join(tools.module, "web"))
	for name, pattern := range map[string]string{
		"boot.js": "boot.js", "worker.js": "worker.js", "icon.svg": "icon.svg", "style.css": "css/*.css",
	} {
		if assets[name], err = concatenate(web, pattern); err != nil {
			return nil, err
		}
	}
	return assets, nil
}

// concatenate joins the files that match, in order of name.
func concatenate(folder fs.FS, pattern string) ([]byte, error) {
	names, err := fs.Glob(folder, pattern)
	if len(names) == 0 {
		return nil, errors.Join(err, fmt.Errorf("no file matches web/%s", pattern))
	}
	var joined []byte
	for _, name := range names {
		content, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		joined = append(joined, content...)
	}
	return joined, nil
}

// removeAssets deletes the assets of earlier builds, and nothing else in out.
func removeAssets(out string) error {
	scripts, err := fs.Glob(os.DirFS(out), static.AssetsPrefix+"*/boot.js")
	for _, script := range scripts {
		err = errors.Join(err, os.RemoveAll(filepath.Join(out, filepath.Dir(script))))
	}
	return err
}
