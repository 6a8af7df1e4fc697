//go:build !js

// Bench times the built page beside DuckDB-Wasm, and the command beside Hadoop's local runner, and prints Markdown
// tables. It fails if the contenders' results disagree. docs/performance.md gives the method; `make bench` runs it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// bench is one run's settings, and what its sections share.
type bench struct {
	site, command, profile string
	profileEdits           bool
	profileQuestion        string
	workloads              []string
	scale                  float64
	seed                   uint64
	repeats, reruns        int
	// cold leaves out the rounds that warm the contenders up.
	cold bool

	*browser
}

type section struct {
	name string
	run  func(*bench, context.Context) error
}

var sections = []section{
	{"first", (*bench).firstRuns},
	{"cold", (*bench).coldRuns},
	{"rerun", (*bench).rerunsAfterEdits},
	{"edits", (*bench).exampleEdits},
	{"questions", (*bench).questions},
	{"load", (*bench).coldLoad},
	{"memory", (*bench).memory},
	{"growth", (*bench).growth},
	{"command", (*bench).againstHadoop},
	{"programs", (*bench).programRuns},
	{"project", (*bench).largeProjects},
	{"wide", (*bench).wideRuns},
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() error {
	var b bench
	var sectionNames, workloadNames, chosen []string
	for _, s := range sections {
		sectionNames = append(sectionNames, s.name)
	}
	for _, w := range everyWorkload() {
		workloadNames = append(workloadNames, w.name)
	}
	listFlag(&chosen, "sections", sectionNames)
	listFlag(&b.workloads, "workloads", workloadNames)
	flag.StringVar(&b.site, "site", "dist/site", "the built site's `folder`")
	flag.StringVar(&b.command, "command", "bin/shuffleboard", "the built command's `path`")
	flag.StringVar(&b.profile, "profile", "", "in place of the sections, save CPU profiles of each workload's first runs in this `folder`")
	flag.BoolVar(&b.profileEdits, "profile-edits", false, "make -profile follow changes of the reducer count, and not first runs")
	flag.StringVar(&b.profileQuestion, "profile-question", "", "make -profile follow each first run by the question of this `name`, such as sweep or balance")
	flag.Float64Var(&b.scale, "scale", 1, "the inputs' size, as a multiple of the usual")
	flag.Uint64Var(&b.seed, "seed", 1, "the inputs' seed")
	flag.IntVar(&b.repeats, "repeats", 7, "timed runs behind each median")
	flag.IntVar(&b.reruns, "reruns", 50, "reruns over which memory must stay flat")
	flag.Parse()
	if b.repeats < 1 || b.scale <= 0 || flag.NArg() > 0 {
		return fmt.Errorf("wrong call: %s -help lists the flags", os.Args[0])
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.profile != "" {
		if err := b.buildWithNames(ctx); err != nil {
			return err
		}
	}
	var err error
	if b.browser, err = startBrowser(ctx, b.site); err != nil {
		return err
	}
	defer b.stop()
	fmt.Printf("%s. Scale %g, seed %d, medians of %d. Times are in milliseconds.\n", b.description, b.scale, b.seed, b.repeats)
	if b.profile != "" {
		return b.saveProfiles()
	}
	for _, s := range sections {
		if !slices.Contains(chosen, s.name) {
			continue
		}
		if err := s.run(&b, ctx); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

// listFlag defines a flag that picks some of the names. All are picked by default.
func listFlag(picked *[]string, name string, all []string) {
	*picked = all
	flag.Func(name, "comma-separated `names`, of "+strings.Join(all, ", "), func(list string) error {
		*picked = strings.Split(list, ",")
		for _, item := range *picked {
			if !slices.Contains(all, item) {
				return fmt.Errorf("there is no %q", item)
			}
		}
		return nil
	})
}

// each measures the workloads of a set that were picked.
func (b *bench) each(set []workload, measure func(workload) error) error {
	for _, w := range set {
		if !slices.Contains(b.workloads, w.name) {
			continue
		}
		if err := measure(w); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}
