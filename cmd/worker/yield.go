//go:build js && wasm

package main

import (
	"context"
	"syscall/js"
	"time"
)

// yielding is a context that lets the worker's messages in when the engine asks whether to go on. Go holds the
// thread until it blocks, so without this a cancellation would be seen only after the work that it cancels.
type yielding struct{ context.Context }

const yieldSpacing = 25 * time.Millisecond

var lastYield time.Time

func (y yielding) Err() error {
	if time.Since(lastYield) >= yieldSpacing {
		yield()
		lastYield = time.Now()
	}
	return y.Context.Err()
}

// yield waits for a message to itself, which is quicker than any timer.
var yield = func() func() {
	channel, woken := js.Global().Get("MessageChannel").New(), make(chan struct{}, 1)
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		woken <- struct{}{}
		return nil
	}))
	port := channel.Get("port2")
	return func() {
		port.Call("postMessage", nil)
		<-woken
	}
}()

// await blocks until a promise settles.
func await(promise js.Value) (js.Value, error) {
	promise.Call("then", resolve, reject)
	result := <-settled
	return result.value, result.err
}

type outcome struct {
	value js.Value
	err   error
}

// These serve every await, since only one goroutine makes them.
var (
	settled = make(chan outcome, 1)
	resolve = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- outcome{value: args[0]}
		return nil
	})
	reject = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- outcome{err: js.Error{Value: args[0]}}
		return nil
	})
)
