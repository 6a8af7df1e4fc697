//go:build !js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// threads follows a tab's page and workers, through the DevTools protocol.
type threads struct {
	page     *tab
	attached map[target.ID]context.Context
	// detach holds what ends each attachment.
	detach []func()
}

func (t *threads) close() {
	for _, detach := range t.detach {
		detach()
	}
}

// list returns the page, and then the workers that are alive, each after the one that started it.
func (t *threads) list() ([]context.Context, error) {
	alive := []context.Context{t.page.ctx}
	for i := 0; i < len(alive); i++ {
		// A thread's workers answer only once it has been told to report them.
		if _, err := chromedp.Call(alive[i], target.SetAutoAttach, target.SetAutoAttachParams{AutoAttach: true, Flatten: new(true)}); err != nil {
			return nil, err
		}
		targets, err := chromedp.Targets(t.page.ctx)
		if err != nil {
			return nil, err
		}
		for _, info := range targets {
			if info.Type == "worker" && info.ParentID == chromedp.FromContext(alive[i]).Target.TargetID {
				alive = append(alive, t.attach(info.TargetID))
			}
		}
	}
	if len(alive) == 1 {
		return nil, errors.New("the page has no worker")
	}
	return alive, nil
}

func (t *threads) attach(id target.ID) context.Context {
	if t.attached[id] == nil {
		ctx, detach := chromedp.NewContext(t.page.ctx, chromedp.WithTargetID(id))
		t.attached[id], t.detach = ctx, append(t.detach, detach)
	}
	return t.attached[id]
}

// watch follows the threads of a field's page while measure runs.
func watch(f field, measure func(*threads) error) error {
	t := &threads{page: f.page, attached: map[target.ID]context.Context{}}
	defer t.close()
	// The harness's own copy of the input must not count.
	if _, err := chromedp.Call(f.page.ctx, heapprofiler.CollectGarbage, cdp.Empty{}); err != nil {
		return err
	}
	return measure(t)
}

// peak does some rounds of a trial, and returns the most bytes that the page and its workers held after any.
// Wasm memories never shrink, so for them that is the peak.
func (t *threads) peak(rounds int, work trial) (float64, error) {
	most := 0.0
	for round := range rounds {
		if _, err := work(round); err != nil {
			return 0, err
		}
		alive, err := t.list()
		if err != nil {
			return 0, err
		}
		total := 0.0
		for _, thread := range alive {
			bytes, err := memoryOf(thread)
			if err != nil {
				return 0, err
			}
			total += bytes
		}
		most = max(most, total)
	}
	return most, nil
}

// memoryOf adds up a thread's JavaScript heap, array buffers and wasm memories.
func memoryOf(thread context.Context) (float64, error) {
	heap, err := chromedp.Call(thread, runtime.GetHeapUsage, cdp.Empty{})
	if err != nil {
		return 0, err
	}
	prototype, err := chromedp.Call(thread, runtime.Evaluate, runtime.EvaluateParams{Expression: "WebAssembly.Memory.prototype"})
	if err != nil {
		return 0, err
	}
	memories, err := chromedp.Call(thread, runtime.QueryObjects, runtime.QueryObjectsParams{PrototypeObjectID: prototype.Result.ObjectID})
	if err != nil {
		return 0, err
	}
	sum, err := chromedp.Call(thread, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID:            memories.Objects.ObjectID,
		FunctionDeclaration: "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0); }",
	})
	if err != nil {
		return 0, err
	}
	var wasm float64
	if err := json.Unmarshal(sum.Result.Value, &wasm); err != nil || wasm == 0 {
		return 0, fmt.Errorf("found no wasm memory: %s", sum.Result.Description)
	}
	return heap.TotalSize + heap.BackingStorageSize + wasm, nil
}

// flatGrowth is how much the peak may rise over the second half of the reruns, for memory to count as flat.
const flatGrowth = 1.05

func (b *bench) memory(context.Context) error {
	heading("Peak memory of the page and its workers", "Workload", "Input", "First run",
		fmt.Sprint(b.reruns/2, " reruns"), fmt.Sprint(b.reruns, " reruns"), "Limit", "Goal")
	return b.each(tuned, func(w workload) error {
		return b.withField(w, b.scale, nil, func(f field) error {
			// Reruns take turns: a new reducer count, which reuses stages, and a new file, which cannot.
			rerun := func(round int) (float64, error) {
				return []trial{f.page.timedByRound("edit", "reducers"), f.page.timedRun()}[round%2](round)
			}
			return watch(f, func(t *threads) error {
				first, err1 := t.peak(1, f.page.timedRun())
				half, err2 := t.peak(b.reruns/2, rerun)
				whole, err3 := t.peak(b.reruns-b.reruns/2, rerun)
				if err := errors.Join(err1, err2, err3); err != nil {
					return err
				}
				half = max(first, half)
				whole = max(half, whole)
				flat, limit := whole <= half*flatGrowth, 5*f.size+100*megabyte
				row(w.name, megabytes(f.size), megabytes(first), megabytes(half), megabytes(whole), megabytes(limit),
					verdict(flat && whole <= limit, whole <= 3*f.size+100*megabyte))
				return nil
			})
		})
	})
}

// programGrowthScale keeps ten times a program's input within what the page has memory for.
const programGrowthScale = 0.5

func (b *bench) growth(context.Context) error {
	heading("Ten times the input", "Workload", "Time", "Time, 10× input", "Growth", "Memory", "Memory, 10× input", "Growth", "Goal")
	return b.each(slices.Concat(tuned, programs), func(w workload) error {
		var took, held []float64
		measure := func(f field) error {
			return watch(f, func(t *threads) error {
				bytes, err1 := t.peak(1, f.page.timedRun())
				medians, err2 := b.race(f.page.timedRun())
				took, held = append(took, medians...), append(held, bytes)
				return errors.Join(err1, err2)
			})
		}
		scale := b.scale
		if w.main != "" {
			scale *= programGrowthScale
		}
		if err := errors.Join(b.withField(w, scale, nil, measure), b.withField(w, 10*scale, nil, measure)); err != nil {
			return err
		}
		row(w.name, ms(took[0]), ms(took[1]), times(took[1]/took[0]), megabytes(held[0]), megabytes(held[1]), times(held[1]/held[0]),
			verdict(took[1] <= 13*took[0] && held[1] <= 11*held[0], false))
		return nil
	})
}
