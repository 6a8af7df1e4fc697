//go:build !js

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/chromedp"
)

// buildWithNames builds a site whose functions a profile can name, in place of the usual one.
func (b *bench) buildWithNames(ctx context.Context) error {
	b.site = filepath.Join(b.profile, "site")
	command := exec.CommandContext(ctx, "go", "run", "./cmd/build", "-names", "-o", b.site)
	command.Stderr = os.Stderr
	return command.Run()
}

// saveProfiles writes a CPU profile of each thread for Chromium's DevTools, and prints where its time went.
func (b *bench) saveProfiles() error {
	return b.each(everyWorkload(), func(w workload) error {
		return b.withField(w, b.scale, nil, func(f field) error {
			return watch(f, func(t *threads) error { return b.saveProfile(w, t) })
		})
	})
}

func (b *bench) saveProfile(w workload, t *threads) error {
	run := t.page.timedRun()
	if b.profileEdits {
		if _, err := run(0); err != nil {
			return err
		}
		run = t.page.timedByRound("edit", "reducers")
	} else if b.profileQuestion != "" {
		run = afterRun(t.page, t.page.timedByRound("measure", b.profileQuestion))
	}
	for round := range warmUps {
		if _, err := run(round); err != nil {
			return err
		}
	}
	alive, err := t.list()
	for _, thread := range alive {
		_, enabling := chromedp.Call(thread, profiler.Enable, cdp.Empty{})
		_, starting := chromedp.Call(thread, profiler.Start, cdp.Empty{})
		err = errors.Join(err, enabling, starting)
	}
	for round := 0; err == nil && round < b.repeats; round++ {
		_, err = run(round)
	}
	if err != nil {
		return err
	}
	for i, thread := range alive {
		stopped, err := chromedp.Call(thread, profiler.Stop, cdp.Empty{})
		if err != nil {
			return err
		}
		name := fmt.Sprintf("%s-worker-%d", w.name, i)
		if i == 0 {
			name = w.name + "-page"
		}
		text, err := json.Marshal(stopped.Profile)
		if err = errors.Join(err, os.WriteFile(filepath.Join(b.profile, name+".cpuprofile"), text, 0o666)); err != nil {
			return err
		}
		b.printHottest(name, stopped.Profile)
	}
	return nil
}

const hottest = 25

func (b *bench) printHottest(name string, profile *profiler.Profile) {
	functions, own := map[int64]string{}, map[string]float64{}
	for _, node := range profile.Nodes {
		functions[node.ID] = node.CallFrame.FunctionName
	}
	for i, node := range profile.Samples {
		own[functions[node]] += float64(profile.TimeDeltas[i]) / 1000 / float64(b.repeats)
	}
	delete(own, "(idle)")
	names := slices.SortedFunc(maps.Keys(own), func(a, b string) int { return cmp.Compare(own[b], own[a]) })
	heading(name, "Function", "Own time in a run")
	for _, function := range names[:min(len(names), hottest)] {
		row(function, ms(own[function]))
	}
}
