//go:build !js

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/link"
)

// largeProjects times a zip of many source files, from picking it until its program's result is drawn.
func (b *bench) largeProjects(ctx context.Context) error {
	heading("A zip of source files", "Files", "Page", "Longest task", "Command", "Goal")
	binary, err := filepath.Abs(b.command)
	for _, count := range []int{50, 500} {
		if err == nil {
			err = inTemporaryFolder(ctx, func(at workbench) error { return b.raceProject(at, binary, count) })
		}
	}
	return err
}

func (b *bench) raceProject(at workbench, binary string, count int) error {
	project, err := projectZip(count)
	if err != nil {
		return err
	}
	text := []byte("to be or not to be\n")
	if err := errors.Join(os.WriteFile(at.path("project.zip"), project, 0o666), os.WriteFile(at.path("input.txt"), text, 0o666)); err != nil {
		return err
	}
	j, err := words.asProgram("Split").program()
	if err != nil {
		return err
	}
	longest := 0.0
	// Each round has a page of its own, in which nothing of the project has been compiled.
	inPage := func(int) (float64, error) {
		page, err := b.openPage(&link.Playground{Job: j, Files: []input.File{input.FromBytes("input.txt", text)}})
		if err != nil {
			return 0, err
		}
		defer page.close()
		err1 := page.load([]input.File{input.FromBytes("project.zip", project)}, false)
		_, err2 := call[float64](page, "longestTask")
		took, err3 := page.time("openProject")
		task, err4 := call[float64](page, "longestTask")
		longest = max(longest, task)
		return took, errors.Join(err1, err2, err3, err4)
	}
	t, err := b.race(inPage, at.writing(binary, "run", "project.zip", "input.txt", "-o", "ours"))
	if err == nil {
		row(fmt.Sprint(count), ms(t[0]), taskTime(longest), ms(t[1]), verdict(longest < maxTask, false))
	}
	return err
}

// projectZip returns a word count with so many files in all. Its driver calls a method in each.
func projectZip(count int) ([]byte, error) {
	j, err := words.asProgram("Split").program()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name, text string) {
		w, failure := archive.Create("src/main/java/" + name)
		if failure == nil {
			_, failure = w.Write([]byte(text))
		}
		err = errors.Join(err, failure)
	}
	var calls strings.Builder
	for i := range count - len(j.Program.Files) {
		fmt.Fprintf(&calls, "        Part%d.step0(1);\n", i)
		var methods strings.Builder
		for method := range 20 {
			fmt.Fprintf(&methods, "    static int step%d(int n) {\n        return String.valueOf(n * %d).length();\n    }\n", method, i)
		}
		add(fmt.Sprintf("Part%d.java", i), fmt.Sprintf("public class Part%d {\n%s}\n", i, methods.String()))
	}
	for _, file := range j.Program.Files {
		add(file.Name, strings.Replace(file.Text, "        Jobs.run(", calls.String()+"        Jobs.run(", 1))
	}
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}
