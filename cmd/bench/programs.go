//go:build !js

package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"shuffleboard/engine/input"
	"shuffleboard/engine/job"
)

//go:embed programs
var sources embed.FS

// programs holds whole Java programs, each on the input of a workload for forms.
var programs = []workload{
	words.asProgram("Tokens"), words.asProgram("Split"), traffic.asProgram("BeanSort"), orders.asProgram("Join"),
	orders.asProgram("TopOrders"), census.asProgram("CountInMap"), orders.asProgram("Chain"),
}

// programReducers is the number that Jobs.java gives every job.
const programReducers = 4

func (w workload) asProgram(main string) workload {
	return workload{name: main, main: main, lines: w.lines, text: w.text}
}

func (w workload) program() (*job.Job, error) {
	p := &job.Program{}
	for _, name := range []string{w.main + ".java", "Jobs.java"} {
		text, err := sources.ReadFile("programs/" + name)
		if err != nil {
			return nil, err
		}
		p.Files = append(p.Files, job.SourceFile{Name: name, Text: string(text)})
	}
	return job.ForProgram(p), nil
}

func (b *bench) programRuns(ctx context.Context) error {
	heading("Programs against Hadoop's local runner",
		"Program", "Input", "Hadoop, less its time on one line", "Page", "Speed-up", "Command", "Speed-up", "Page, new reducer count", "Page's memory", "Goal")
	classPath, err := hadoopClassPath(ctx)
	if err != nil {
		return err
	}
	var inPage, inCommand []float64
	err = b.each(programs, func(w workload) error {
		return inTemporaryFolder(ctx, func(at workbench) error {
			return b.withField(w, b.scale, nil, func(f field) error {
				page, command, err := b.raceProgram(at, w, f, classPath)
				inPage, inCommand = append(inPage, page), append(inCommand, command)
				return err
			})
		})
	})
	if err == nil && len(inPage) == len(programs) {
		page, command := geometricMean(inPage), geometricMean(inCommand)
		row("geometric mean", "", "", "", times(page), "", times(command), "", "", verdict(page >= 2 && command >= 4, page >= 4 && command >= 10))
	}
	return err
}

// prepareProgram writes the program's source and input, and compiles it into classes.
func (b *bench) prepareProgram(at workbench, w workload, classPath string) error {
	j, err := w.program()
	if err != nil {
		return err
	}
	// A plain main takes no -D, so the local runner's settings go where Hadoop looks for a site's own.
	var site strings.Builder
	for _, setting := range at.hadoopSettings() {
		name, value, _ := strings.Cut(setting, "=")
		fmt.Fprintf(&site, "<property><name>%s</name><value>%s</value></property>", name, value)
	}
	files := map[string]input.File{
		"input.txt": w.generate(b.seed, b.scale)[0], "line.txt": w.generate(b.seed, 0)[0],
		"classes/mapred-site.xml": input.FromBytes("", []byte("<configuration>"+site.String()+"</configuration>")),
	}
	arguments := []string{"-proc:none", "-nowarn", "-cp", classPath, "-d", "classes"}
	for _, file := range j.Program.Files {
		files["src/"+file.Name], arguments = input.FromBytes("", []byte(file.Text)), append(arguments, "src/"+file.Name)
	}
	for name, file := range files {
		data, err := io.ReadAll(io.NewSectionReader(file.Data, 0, file.Size))
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(at.path(name)), 0o777), os.WriteFile(at.path(name), data, 0o666)); err != nil {
			return err
		}
	}
	_, err = at.run(jdkTool("javac"), arguments...)
	return err
}

// raceProgram prints a program's row, and returns the speed-ups of the page and the command.
func (b *bench) raceProgram(at workbench, w workload, f field, classPath string) (page, command float64, err error) {
	binary, err := filepath.Abs(b.command)
	if err = errors.Join(err, b.prepareProgram(at, w, classPath)); err != nil {
		return 0, 0, err
	}
	var memory float64
	if err := watch(f, func(t *threads) (err error) {
		memory, err = t.peak(1, f.page.timedRun())
		return err
	}); err != nil {
		return 0, 0, err
	}
	driver := []string{"-cp", "classes" + string(filepath.ListSeparator) + classPath, w.main}
	t, err := b.race(
		f.page.timedRun(), at.writing(binary, "run", "src", "input.txt", "-o", "ours"),
		at.writing(jdkTool("java"), slices.Concat(driver, []string{"input.txt", "theirs"})...),
		at.writing(jdkTool("java"), slices.Concat(driver, []string{"line.txt", "short"})...))
	if err != nil {
		return 0, 0, err
	}
	output := at.path("theirs")
	if _, err := os.Stat(filepath.Join(output, "bands")); err == nil {
		output = filepath.Join(output, "bands") // Chain's last job
	}
	shown, err1 := call[digest](f.page, "result", programReducers)
	lines, err2 := digestParts(output, false)
	ours, err3 := digestParts(at.path("ours"), true)
	theirs, err4 := digestParts(output, true)
	if err := errors.Join(err1, err2, err3, err4, agree(shown, lines, "Hadoop"), agree(ours, theirs, "Hadoop")); err != nil {
		return 0, 0, err
	}
	again, err := b.race(f.page.timedByRound("edit", "reducers"))
	if err != nil {
		return 0, 0, err
	}
	hadoop := t[2] - t[3]
	page, command = hadoop/t[0], hadoop/t[1]
	row(w.name, megabytes(f.size), ms(hadoop), ms(t[0]), times(page), ms(t[1]), times(command), ms(again[0]), megabytes(memory),
		verdict(page >= 0.5 && memory <= 10*f.size+100*megabyte, page >= 1 && memory <= 5*f.size+100*megabyte))
	return page, command, nil
}
