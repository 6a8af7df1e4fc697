// Dist writes a release into dist/: the site's archive, the command's for each system, and their checksums.
// `make dist` runs it from the repository's root, once the site is built.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	outFolder   = "dist"
	siteFolder  = "dist/site"
	noticesName = "THIRD-PARTY-NOTICES.txt"
)

// program is one main package, built for one system.
type program struct{ pkg, system, arch string }

var sitePrograms = []program{{"./cmd/page", "js", "wasm"}, {"./cmd/worker", "js", "wasm"}}

func (p program) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH="+p.arch, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], p.system, p.arch, err)
	}
	return string(out), nil
}

func main() {
	version := flag.String("version", "dev", "the release's version")
	flag.Parse()
	log.SetFlags(0)
	if err := release(*version); err != nil {
		log.Fatal(err)
	}
}

func release(version string) error {
	earlier, err := filepath.Glob(filepath.Join(outFolder, "shuffleboard-*"))
	for _, path := range earlier {
		err = errors.Join(err, os.Remove(path))
	}
	if err != nil {
		return err
	}
	prefix := "shuffleboard-" + version + "-"
	sums, err := pack(prefix+"site", zipFormat, sitePrograms, func(folder string) error {
		return os.CopyFS(folder, os.DirFS(siteFolder))
	})
	if err != nil {
		return err
	}
	for _, system := range []string{"darwin", "linux", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			command, f := program{"./cmd/shuffleboard", system, arch}, tarFormat
			if system == "windows" {
				f = zipFormat
			}
			sum, err := pack(prefix+system+"-"+arch, f, append([]program{command}, sitePrograms...), func(folder string) error {
				return errors.Join(command.build(version, folder), copyManual(folder))
			})
			if err != nil {
				return err
			}
			sums += sum
		}
	}
	return os.WriteFile(filepath.Join(outFolder, "SHA256SUMS"), []byte(sums), 0o666)
}

func (p program) build(version, folder string) error {
	_, err := p.goTool("build", "-trimpath", "-pgo", "cmd/worker/default.pgo", "-ldflags", "-s -w -X main.version="+version, "-o", folder, p.pkg)
	return err
}

func copyManual(folder string) error {
	readme, err := os.ReadFile("README.md")
	return errors.Join(err, os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o666),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")))
}

// pack archives one folder, which holds what fill puts there and the notices for programs. It returns the archive's
// line for SHA256SUMS.
func pack(name string, f format, programs []program, fill func(folder string) error) (string, error) {
	stage, err := os.MkdirTemp("", "shuffleboard-dist-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)
	text, err := notices(programs)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(stage, name)
	err = errors.Join(os.Mkdir(folder, 0o777), os.WriteFile(filepath.Join(folder, noticesName), []byte(text), 0o666), fill(folder))
	if err != nil {
		return "", err
	}
	out, err := os.Create(filepath.Join(outFolder, name+f.extension))
	if err != nil {
		return "", err
	}
	log.Print(out.Name())
	sum := sha256.New()
	err = errors.Join(f.write(io.MultiWriter(out, sum), os.DirFS(stage)), out.Close())
	return fmt.Sprintf("%x  %s%s\n", sum.Sum(nil), name, f.extension), err
}

type format struct {
	extension string
	write     func(io.Writer, fs.FS) error
}

var (
	zipFormat = format{".zip", func(w io.Writer, files fs.FS) error {
		archive := zip.NewWriter(w)
		return errors.Join(archive.AddFS(files), archive.Close())
	}}
	tarFormat = format{".tar.gz", func(w io.Writer, files fs.FS) error {
		packer := gzip.NewWriter(w)
		archive := tar.NewWriter(packer)
		return errors.Join(archive.AddFS(files), archive.Close(), packer.Close())
	}}
)
