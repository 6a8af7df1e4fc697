package main

import "testing"

func TestTemplatesBecomeData(t *testing.T) {
	const source = `// Package p says message.Define("x", "y", "z").
package p
var a = message.Define("a",
	"One (1), " + "two", "一")
var b = other.Define("b", "", "")
`
	const want = `// Package p says message.Define("x", "y", "z").
package p
var a = message.Template{"a",
	"One (1), " + "two", "一"}
var b = other.Define("b", "", "")
`
	if got := templatesAsData(source); got != want {
		t.Errorf("got\n%s", got)
	}
}
