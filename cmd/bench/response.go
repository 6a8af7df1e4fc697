//go:build !js

package main

import (
	"context"
	"fmt"
	"slices"

	"shuffleboard/app/lessons"
	"shuffleboard/engine/input"
	"shuffleboard/engine/link"
)

// frame is one frame of a 60 Hz screen, in milliseconds.
const frame = 1000.0 / 60

func (b *bench) exampleEdits(context.Context) error {
	heading("Edit to drawn, in the examples", "Example", "Reducers", "Data", "Key expression, or source", "Frames", "Goal")
	for _, lesson := range lessons.All {
		if err := b.editLesson(lesson); err != nil {
			return fmt.Errorf("%s: %w", lesson.ID, err)
		}
	}
	return nil
}

func (b *bench) editLesson(lesson lessons.Lesson) error {
	p := link.Playground{Job: lesson.Job()}
	for _, f := range lesson.Files() {
		p.Files = append(p.Files, input.FromBytes(f.Name, []byte(f.Text)))
	}
	page, err := b.openPage(&p)
	if err != nil {
		return err
	}
	defer page.close()
	code, longest, aim := "source", float64(maxTask), 3*frame
	if p.Job.Program == nil {
		code, longest, aim = "key", 3*frame, frame
		if _, err := call[any](page, "unfoldMap"); err != nil {
			return err
		}
	}
	const mayFail = true // Some lessons are about failures, and drawing one is a result too.
	t, err := b.race(
		page.timedByRound("edit", "reducers", mayFail), page.timedByRound("edit", "data", mayFail), page.timedByRound("edit", code, mayFail))
	if err == nil {
		slowest := slices.Max(t)
		row(lesson.ID, ms(t[0]), ms(t[1]), ms(t[2]), fmt.Sprintf("%.1f", slowest/frame), verdict(slowest <= longest, slowest <= aim))
	}
	return err
}

// maxTask is how long the page's thread may be blocked, in milliseconds.
const maxTask = 100

// taskTime shows the longest task on the page's thread. The browser reports none that is short.
func taskTime(longest float64) string {
	if longest == 0 {
		return "under 50"
	}
	return ms(longest)
}

func (b *bench) questions(context.Context) error {
	heading("Questions about a result", "Workload", "First run", "Findings", "Page turn", "Trace", "Search", "Sweep", "Balance", "Keys", "Flow", "Longest task", "Goal")
	return b.each(slices.Concat(tuned, questioned), func(w workload) error {
		cells, slowest, first, longest := []string{w.name}, 0.0, 0.0, 0.0
		for _, name := range []string{"run", "findings", "turn", "trace", "search", "sweep", "balance", "keys", "flow"} {
			took, task, err := b.question(w, name)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if name == "run" {
				first = took
			}
			cells, slowest, longest = append(cells, ms(took)), max(slowest, took), max(longest, task)
		}
		row(append(cells, taskTime(longest), verdict(slowest <= first && longest < maxTask, false))...)
		return nil
	})
}

// question times one question, and the page's longest task. Each has a tab of its own, because every round adds a copy
// of the input to the undo history, and the browser has room for only 2 GB of those.
func (b *bench) question(w workload, name string) (took, longest float64, err error) {
	err = b.withField(w, b.scale, nil, func(f field) error {
		// The page's start is the cold load's to measure.
		if _, err := call[float64](f.page, "longestTask"); err != nil {
			return err
		}
		t, err := b.race(afterRun(f.page, f.page.timedByRound("measure", name)))
		if err != nil {
			return err
		}
		took = t[0]
		longest, err = call[float64](f.page, "longestTask")
		return err
	})
	return took, longest, err
}

func (b *bench) coldLoad(context.Context) error {
	heading("Cold load, in a new profile", "", "Shuffleboard, to its first result", "DuckDB, 1 thread, to its start", "Goal")
	requested := map[*origin][]string{}
	visit := func(o *origin, open func() (*tab, error)) trial {
		return func(int) (float64, error) {
			o.takeRequested()
			t, err := open()
			if err != nil {
				return 0, err
			}
			defer t.close()
			requested[o] = o.takeRequested()
			return t.started, nil
		}
	}
	t, err := b.race(
		visit(b.ours, func() (*tab, error) { return b.openPage(nil) }),
		visit(b.single, func() (*tab, error) { return b.openPeer(singleThreaded) }))
	if err != nil {
		return err
	}
	row("Time", ms(t[0]), ms(t[1]), verdict(t[0] < t[1], t[0] <= t[1]/2))
	ours, err := b.ours.gzippedSize(requested[b.ours])
	if err != nil {
		return err
	}
	theirs, err := b.single.gzippedSize(requested[b.single])
	if err == nil {
		row("Download, gzipped", megabytes(ours), megabytes(theirs), verdict(ours <= 5.2*megabyte, ours <= 4.5*megabyte))
	}
	return err
}
