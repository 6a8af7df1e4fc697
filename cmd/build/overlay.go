package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// writeOverlay writes smaller copies of some sources into dir, and returns an overlay with which Go uses those instead.
func (t toolchain) writeOverlay(dir string) (overlay string, err error) {
	copies := map[string]string{}
	visit := func(path string, _ fs.DirEntry, err error) error {
		shrink := shrinkerFor(path)
		if err != nil || shrink == nil {
			return err
		}

		copies[path] = filepath.Join(dir, strconv.Itoa(len(copies))+filepath.Ext(path))
		return copyEdited(path, copies[path], shrink)
	}
	for _, folder := range []string{"app", "engine"} {
		if err := filepath.WalkDir(filepath.Join(t.module, folder), visit); err != nil {
			return "", err
		}
	}
	overlay = filepath.Join(dir, "overlay.json")
	text, _ := json.Marshal(map[string]any{"Replace": copies}) // Strings always can be.
	return overlay, os.WriteFile(overlay, text, 0o666)
}

// copyEdited writes a file's text, as edit changes it, to another path or to the same.
func copyEdited(from, to string, edit func(string) string) error {
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, []byte(edit(string(text))), 0o644)
}

// shrinkerFor returns the function that makes a file's text smaller, or nil.
func shrinkerFor(path string) func(string) string {
	switch extension := filepath.Ext(path); {
	case extension == ".java" && filepath.Base(filepath.Dir(filepath.Dir(path))) == "src": // A library's files are src/PACKAGE/TOPIC.java.
		return slim
	case extension == ".go" && strings.HasPrefix(filepath.Base(path), "messages"):
		return templatesAsData
	default:
		return nil
	}
}

// templatesAsData replaces each call of message.Define by the value that it returns. Without inlining, every call would
// be code that runs at the start, and is several times the size.
func templatesAsData(source string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return source // The compiler will say what is wrong.
	}
	var out strings.Builder
	done := file.FileStart
	replace := func(from, to token.Pos, text string) {
		out.WriteString(source[done-file.FileStart:from-file.FileStart] + text)
		done = to
	}
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || types.ExprString(call.Fun) != "message.Define" || len(call.Args) != 3 {
			continue
		}
		replace(call.Pos(), call.Lparen+1, "message.Template{")

		replace(call.Rparen, call.End(), "}")
	}
	return out.String() + source[done-file.FileStart:]
}
