//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"io"
	"syscall/js"
	"unsafe"

	"shuffleboard/app/protocol"
	"shuffleboard/engine/column"
	"shuffleboard/engine/form"
	"shuffleboard/engine/input"
	"shuffleboard/engine/mapper"
	"shuffleboard/engine/message"
)

// helpCall is what the page's worker asks of a helper. Its files are those of the splits, one each, as Blobs
// or Uint8Arrays. Before the reply, the helper posts {id, output, buffer} for each split: a mapper.Output as JSON
// text, and the columns' bytes.
var helpCall = protocol.Call[helpRequest, protocol.None]{Op: "help"}

type helpRequest struct {
	Plan   *mapper.Plan
	Splits []mapper.Split
	Names  []string
}

func bytesOf(cells []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(cells))), 8*len(cells))
}

// sendable returns the content of a run's file for a helper. A small file that has been read goes as bytes, which spares the
// helper a trip to the browser. Their buffer is added to moved, and is the helper's alone.
func (p *pool) sendable(files []input.File, index int, moved *[]any) (content js.Value, err error) {
	if b, ok := files[index].Data.(*blob); ok && int64(len(b.head)) == b.size {
		content = arrayOf(b.head)
		*moved = append(*moved, content.Get("buffer"))
		return content, nil
	}
	content, made := p.blobs[index]
	if !made {
		if content, err = blobOf(files[index]); err == nil {
			p.blobs[index] = content
		}
	}
	return content, err
}

// receivedFile makes a file of what sendable gave.
func receivedFile(name string, content js.Value) input.File {
	if !content.InstanceOf(uint8Array) {
		return blobFile(name, content)
	}
	data := make([]byte, content.Length())
	js.CopyBytesToGo(data, content)
	return input.FromBytes(name, data)
}

func (s *server) help(r *request, asked helpRequest) (protocol.None, error) {
	files := make([]input.File, len(asked.Splits))
	for i := range files {
		files[i], asked.Splits[i].File = receivedFile(asked.Names[i], r.files.Index(i)), i
	}
	preload(files, 0, 0)
	if err := form.Restore(asked.Plan); err != nil {
		return protocol.None{}, err
	}
	return protocol.None{}, mapper.Help(r.ctx, asked.Plan, files, asked.Splits, func(out *mapper.Outcome, columns []column.Column) {
		size := 0
		for _, c := range columns {
			size += 8*len(c.Cells) + len(c.Data)
		}
		buffer, at := uint8Array.New(size), 0
		for _, c := range columns {
			at += js.CopyBytesToJS(buffer.Call("subarray", at), bytesOf(c.Cells))
			at += js.CopyBytesToJS(buffer.Call("subarray", at), c.Data)
		}
		output := encode(mapper.Output{Outcome: *out, Segment: mapper.Pack(columns)})
		post(map[string]any{"id": r.id, "output": output, "buffer": buffer}, buffer.Get("buffer"))
	})
}

// maxWorkers bounds the workers that map at once. More gain little, since one of them sorts what all emit.
const maxWorkers = 8

// pool is mapper.Helpers in Web Workers, each started when it is first wanted.
type pool struct {
	helpers []*helper
	lastID  int
	// blobs holds the files of the run with that plan, by index.
	plan  *mapper.Plan
	blobs map[int]js.Value
}

type helper struct {
	worker             js.Value
	onMessage, onError js.Func
	// replies takes the messages about the request id.
	id      int
	replies chan js.Value
}

func newPool() *pool {
	cores := js.Global().Get("navigator").Get("hardwareConcurrency").Int()
	return &pool{helpers: make([]*helper, max(min(cores, maxWorkers)-1, 0))}
}

func (p *pool) Count() int { return len(p.helpers) }

func (*pool) Apart() bool { return true }

func newHelper() *helper {
	h := &helper{worker: js.Global().Get("Worker").New(js.Global().Get("location").Get("href"))}
	h.worker.Call("postMessage", map[string]any{"module": host.Get("module")})
	h.onError = js.FuncOf(func(js.Value, []js.Value) any {
		post(map[string]any{"crashed": ""})
		return nil
	})
	h.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if data := args[0].Get("data"); !data.Get("crashed").IsUndefined() {
			post(map[string]any{"crashed": data.Get("crashed")})
		} else if data.Get("id").Int() == h.id {
			h.replies <- data
		}
		return nil
	})
	h.worker.Set("onerror", h.onError)
	h.worker.Set("onmessage", h.onMessage)
	return h
}

func (p *pool) Start(ctx context.Context, index int, plan *mapper.Plan, files []input.File, splits []mapper.Split) func() (*mapper.Output, error) {
	if p.plan != plan {
		p.plan, p.blobs = plan, map[int]js.Value{}
	}
	asked := helpRequest{Plan: plan, Splits: splits}
	var contents, moved []any
	for _, split := range splits {
		content, err := p.sendable(files, split.File, &moved)
		if err != nil {
			return func() (*mapper.Output, error) { return nil, err }
		}
		asked.Names, contents = append(asked.Names, files[split.File].Name), append(contents, content)
	}
	if p.helpers[index] == nil {
		p.helpers[index] = newHelper()
	}
	h, replies := p.helpers[index], make(chan js.Value, len(splits)+1)
	p.lastID += 2
	h.id, h.replies = p.lastID, replies
	// Whatever the helper is still doing is for a run that has ended.
	cancel := map[string]any{"id": h.id - 1, "op": protocol.Cancel.Op, "json": "{}"}
	h.worker.Call("postMessage", cancel)
	h.worker.Call("postMessage", map[string]any{"id": h.id, "op": helpCall.Op, "json": encode(asked), "files": contents}, moved)
	context.AfterFunc(ctx, func() {
		if h.replies == replies {
			h.id, h.replies = 0, nil
			h.worker.Call("postMessage", cancel)
		}
	})
	return func() (*mapper.Output, error) {
		select {
		case data := <-replies:
			return readOutput(data)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func readOutput(data js.Value) (*mapper.Output, error) {
	if text := data.Get("problems"); !text.IsUndefined() {
		var problems message.Problems
		if err := json.Unmarshal([]byte(text.String()), &problems); err != nil {
			return nil, err
		}
		return nil, problems
	}
	if data.Get("output").IsUndefined() {
		return nil, io.ErrUnexpectedEOF
	}
	var out mapper.Output
	if err := json.Unmarshal([]byte(data.Get("output").String()), &out); err != nil {
		return nil, err
	}
	buffer, at := data.Get("buffer"), 0
	out.Segment.Unpack = func(index int, cells []uint64, text []byte) {
		at += js.CopyBytesToGo(bytesOf(cells), buffer.Call("subarray", at))
		at += js.CopyBytesToGo(text, buffer.Call("subarray", at))
		if index == len(out.Segment.Text)-1 && at >= streamedBytes {
			// Go would hold the buffer until its next collection. Moving it to a copy that nothing holds frees it sooner.
			js.Global().Call("structuredClone", nil, map[string]any{"transfer": []any{buffer.Get("buffer")}})
		}
	}
	return &out, nil
}

// release drops what the pool kept for the last run.
func (p *pool) release() { p.plan, p.blobs = nil, nil }

// dismiss ends the helpers, which is the only way to get their memory back. No run may be using them.
func (p *pool) dismiss() {
	for i, h := range p.helpers {
		if h != nil {
			h.worker.Call("terminate")
			h.worker.Set("onmessage", nil) // Messages that it has posted may still arrive.
			h.worker.Set("onerror", nil)
			h.onMessage.Release()
			h.onError.Release()
			p.helpers[i] = nil
		}
	}
}
