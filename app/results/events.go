package results

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A list of rows, bars or cards has one handler for all its items, since each handler costs a call into JavaScript.

// closest returns the event's target or its nearest ancestor that matches, or null.
func closest(event app.Event, selector string) app.Value {
	return event.Get("target").Call("closest", selector)
}

// dataInt reads a data attribute that this package wrote.
func dataInt(element app.Value, name string) int {
	n, _ := strconv.Atoi(element.Get("dataset").Get(name).String())
	return n
}

// rove moves the focus from an item to a sibling by the keys back and forward, Home and End. So a long list needs only
// one stop for Tab.
func rove(event app.Event, item app.Value, back, forward string) {
	var to app.Value
	switch event.Get("key").String() {
	case back:
		to = item.Get("previousElementSibling")
	case forward:
		to = item.Get("nextElementSibling")
	case "Home":
		to = item.Get("parentElement").Get("firstElementChild")
	case "End":
		to = item.Get("parentElement").Get("lastElementChild")
	default:
		return
	}
	event.PreventDefault()
	if to.Truthy() {
		to.Call("focus")
	}
}

// tabStop returns the tabindex of an item in a list that roves.
func tabStop(stop bool) int {
	if stop {
		return 0
	}
	return -1
}

func scrollTo(element app.Value) {
	element.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
}
