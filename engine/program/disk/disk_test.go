package disk

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"testing"

	"shuffleboard/engine/input"
	"shuffleboard/engine/message"
)

// withData makes a Disk whose files each hold their own name.
func withData(options Options, names ...string) *Disk {
	for _, name := range names {
		options.Data = append(options.Data, input.FromBytes(name, []byte(name)))
	}
	options.MaxBytes, options.Stop = 1<<20, func(err error) { panic(err) }
	return New(options)
}

// stopped returns what ended some work, or nil.
func stopped(work func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	work()
	return nil
}

func code(err error) string {
	if problem, ok := errors.AsType[*message.Problem](err); ok {
		return problem.Text.Code
	}
	return ""
}

// holdings returns the content of a file, or of each file in a folder.
func holdings(d *Disk, name string) string {
	if file, err := d.Peek(name); err == nil {
		text, _ := io.ReadAll(file)
		return string(text)
	}
	var texts []string
	for _, file := range d.Folder(name).Files() {
		text, _ := io.ReadAll(file.Data)
		texts = append(texts, string(text))
	}
	return "[" + strings.Join(texts, " ") + "]"
}

func TestPathsLoseSchemeHostAndDrive(t *testing.T) {
	for written, want := range map[string]string{
		`D:\input\flow`: "/input/flow", "file:///D:/a/b.txt": "/a/b.txt", "hdfs://host:9000/data/": "/data", "hdfs://host:9000": "/",
		"file:/work/input": "/work/input", "input/../out": "/work/out", "../../../x": "/x", "hdfs:///x": "/x", "e:/x": "/x",
		"hdfs:/host:9000/x": "/x", "file:/D:/x": "/x",
	} {
		if got := Normal(written); got != want {
			t.Errorf("%s is %s, want %s", written, got, want)
		}
	}
}

func TestInputsAreBoundByNameAndThenToTheRest(t *testing.T) {
	d := withData(Options{}, "pd.txt", "jan.txt", "feb.txt", "2024/q1/x.txt", "2025/q1/x.txt")
	d.BindInputs([]string{`D:\orders`, "hdfs://host/cache/pd.txt", "/old/2024", "/new/2025/q1"})
	for name, want := range map[string]string{
		"/orders": "[feb.txt jan.txt]", "/cache/pd.txt": "pd.txt", "/old/2024": "[2024/q1/x.txt]", "/new/2025/q1": "[2025/q1/x.txt]",
	} {
		if got := holdings(d, name); got != want {
			t.Errorf("%s holds %s, want %s", name, got, want)
		}
	}
}

func TestTwoUnknownInputsAskAndTheAnswerSettlesBoth(t *testing.T) {
	inputs := []string{"/left", "/right"}
	err := stopped(func() { withData(Options{}, "a", "b").BindInputs(inputs) })
	if code(err) != "program-which-data" {
		t.Fatalf("got %v", err)
	}
	d := withData(Options{Bindings: message.ProblemsOf(err)[0].Fixes[1].Edits[0].Value.(map[string]string)}, "a", "b")
	d.BindInputs(inputs)
	if got := holdings(d, "/left") + holdings(d, "/right"); got != "b[a]" {
		t.Errorf("got %s", got)
	}
}

func TestASideFileReadLateLeavesTheRest(t *testing.T) {
	program := func(d *Disk) {
		d.BindInputs([]string{"/orders"})
		d.Stat("/cache/pd.txt")
	}
	first := withData(Options{}, "orders.txt", "pd.txt")
	if err := stopped(func() { program(first) }); !errors.Is(err, ErrRebind) {
		t.Fatalf("got %v", err)
	}
	second := withData(Options{Hindsight: first.Hindsight()}, "orders.txt", "pd.txt")
	program(second)
	if got := holdings(second, "/orders"); got != "[orders.txt]" {
		t.Errorf("got %s", got)
	}
}

func TestAPathThatTheDriverReadsFirstMustBeTheJobsInput(t *testing.T) {
	for input, want := range map[string]string{"/points.csv": "", "/other": "program-which-data"} {
		d := withData(Options{}, "data.txt")
		err := stopped(func() {
			_, _ = d.Open("/points.csv")
			d.BindInputs([]string{input})
		})
		if code(err) != want {
			t.Errorf("with the input %s: got %v, want %q", input, err, want)
		}
	}
}

func TestWhatTheProgramWroteOrDeletedIsNeverBound(t *testing.T) {
	d := withData(Options{}, "a.txt")
	d.ExpectOutput("/out")
	d.Delete("input/a.txt", false)
	for _, name := range []string{"/out/a.txt", "input/a.txt"} {
		if _, err := d.Open(name); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, _, exists := d.Probe("/elsewhere/a.txt"); exists || len(d.Bindings()) > 0 {
		t.Errorf("asking whether a path exists bound it: %v", d.Bindings())
	}
}

func TestAnOutputFolderIsFollowedThroughARename(t *testing.T) {
	d := withData(Options{})
	want := bytes.Repeat([]byte("0123456"), 30_000)
	w, _ := d.Create("tmp/part", false)
	for piece := range slices.Chunk(want, 9_999) {
		_, _ = w.Write(piece)
	}
	folder := d.Folder("tmp")
	d.Rename("tmp", "/final")
	if got, _ := io.ReadAll(folder.Files()[0].Data); !bytes.Equal(got, want) {
		t.Errorf("read %d other bytes", len(got))
	}
	d.Delete("/final", true)
	if folder.Files() != nil {
		t.Error("a deleted folder still has files")
	}
}

func TestLimitsCountWhatIsThereNow(t *testing.T) {
	d := withData(Options{})
	write := func(name string) error {
		w, _ := d.Create(name, false)
		_, err := w.Write(make([]byte, 600<<10))
		return err
	}
	for range 5 {
		if err := write("a"); err != nil {
			t.Fatal(err)
		}
	}
	if err := write("b"); code(err) != "program-writes-too-much" {
		t.Errorf("got %v", err)
	}
	err := stopped(func() {
		for i := range MaxEntries {
			d.MakeFolders(strconv.Itoa(i))
		}
	})
	if code(err) != "program-too-many-files" {
		t.Errorf("got %v", err)
	}
}

func TestAChosenPathExists(t *testing.T) {
	d := withData(Options{Bindings: map[string]string{"/logs/today": "a"}}, "a", "b")
	if _, _, exists := d.Probe("hdfs://host/logs/today"); !exists {
		t.Error("the path that the user bound does not exist")
	}
	if _, _, exists := d.Probe("/logs/b"); exists {
		t.Error("asking whether a path exists bound it by its name")
	}
}

func TestAFolderThatIsListedAndEmptiedIsLeftMissing(t *testing.T) {
	program := func(d *Disk) {
		names, _ := d.List("output")
		for _, name := range names {
			d.Delete("output/"+name, false)
		}
		d.BindInputs([]string{"/data"})
	}
	first := withData(Options{}, "a", "b")
	if err := stopped(func() { program(first) }); !errors.Is(err, ErrRebind) {
		t.Fatalf("got %v", err)
	}
	second := withData(Options{Hindsight: first.Hindsight()}, "a", "b")
	program(second)
	if _, _, exists := second.Probe("output"); exists || holdings(second, "/data") != "[a b]" {
		t.Errorf("the bindings are %v", second.Bindings())
	}
}
