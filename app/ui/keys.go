package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// IsPlainKey reports whether a key may act as a shortcut: nothing has taken it, no command key is held, and the user is
// not typing.
func IsPlainKey(event app.Value) bool {
	for _, obstacle := range []string{"defaultPrevented", "ctrlKey", "metaKey", "altKey", "isComposing"} {
		if event.Get(obstacle).Truthy() {
			return false
		}
	}
	target := event.Get("target")
	return target.Get("closest").Truthy() && !target.Call("closest", "input, textarea, select, dialog").Truthy()
}

// Pressed reports whether an event is that key's, and not an input method's.
func Pressed(event app.Event, key string) bool {
	return !event.Get("isComposing").Truthy() && event.Get("key").String() == key
}
