package ui

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Attrs are HTML attributes by name, such as "id", "class", "aria-label" or "data-field".
type Attrs map[string]string

// Events are handlers by event name, such as "keydown". Unlike go-app's own, they need no scope.
type Events map[string]app.EventHandler

func element(tag string, attrs Attrs) app.HTMLElem {
	e := app.Elem(tag)
	for name, value := range attrs {
		e.Attr(name, value)
	}
	return e
}

// Input is a text input or a textarea that shows Value exactly. OnInput must store the text at once: what the next
// render does not pass back as Value is taken off the screen.
type Input struct {
	app.Compo
	Value     string
	Multiline bool
	Attrs     Attrs
	OnInput   func(text string)
	Events    Events
}

// Render leaves the value out, because go-app trims attributes.
func (c *Input) Render() app.UI {
	tag := "input"
	if c.Multiline {
		tag = "textarea"
	}
	e := element(tag, c.Attrs).Spellcheck(false).Attr("autocomplete", "off").Attr("autocapitalize", "off").
		OnInput(c.input)
	for name := range c.Events {
		e.On(name, func(ctx app.Context, event app.Event) { c.Events[name](ctx, event) }, name)
	}
	return e
}

func (c *Input) input(ctx app.Context, _ app.Event) {
	c.Value = ctx.JSSrc().Get("value").String()
	if c.OnInput != nil {
		c.OnInput(c.Value)
	}
}

// OnMount shows the value.
func (c *Input) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnUpdate shows the value if it differs from what is there, so that typing keeps its caret.
func (c *Input) OnUpdate(app.Context) {
	want := c.Value
	if c.Multiline {
		want = strings.ReplaceAll(strings.ReplaceAll(want, "\r\n", "\n"), "\r", "\n") // as a textarea reports it
	}
	if e := c.JSValue(); e.Get("value").String() != want {
		e.Set("value", want)
	}
}

// Option is one choice of a Select.
type Option struct{ Value, Label string }

// Select is a drop-down list. Its values may be any text.
type Select struct {
	app.Compo
	Value    string
	Options  []Option
	Attrs    Attrs
	OnChange func(value string)
}

// Render draws the options; OnUpdate picks one.
func (c *Select) Render() app.UI {
	options := Each(c.Options, func(_ int, option Option) app.UI { return app.Option().Value(option.Value).Text(option.Label) })
	return element("select", c.Attrs).OnChange(c.change).Body(options...)
}

func (c *Select) change(ctx app.Context, _ app.Event) {
	if at := ctx.JSSrc().Get("selectedIndex").Int(); at >= 0 {
		c.OnChange(c.Options[at].Value)
	}
}

// OnMount shows the choice.
func (c *Select) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnUpdate shows the choice, or none if Value is not among the options.
func (c *Select) OnUpdate(app.Context) {
	c.JSValue().Set("selectedIndex", slices.IndexFunc(c.Options, func(o Option) bool { return o.Value == c.Value }))
}

// Checkbox is a checkbox inside its label. Attrs go on the input.
type Checkbox struct {
	app.Compo
	Label    string
	Checked  bool
	Attrs    Attrs
	OnChange func(checked bool)
}

// Render draws the box; OnUpdate ticks it.
func (c *Checkbox) Render() app.UI {
	return app.Label().Class("checkbox").Body(
		element("input", c.Attrs).Attr("type", "checkbox").OnChange(c.change),
		app.Text(c.Label),
	)
}

func (c *Checkbox) change(ctx app.Context, _ app.Event) {
	c.OnChange(ctx.JSSrc().Get("checked").Bool())
}

// OnMount shows the tick.
func (c *Checkbox) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnUpdate shows the tick.
func (c *Checkbox) OnUpdate(app.Context) {
	c.JSValue().Get("firstElementChild").Set("checked", c.Checked)
}

// Button makes a button. Add the class "primary", "small" or "quiet" to restyle it. scope must hold every value that
// onClick captures and that can change.
func Button(label string, onClick func(), scope ...any) app.HTMLButton {
	// go-app tells handlers apart by their code, which is the same for every button made here.
	scope = append(scope, reflect.ValueOf(onClick).Pointer())
	return app.Button().Type("button").Class("button").Text(label).
		OnClick(func(app.Context, app.Event) { onClick() }, scope...)
}

// IconButton makes a square button that shows an icon of web/css/10-controls.css, and is named by label.
func IconButton(icon, label string, onClick func(), scope ...any) app.HTMLButton {
	return Button("", onClick, scope...).Class("icon-button").Title(label).Aria("label", label).Body(Icon(icon))
}

// Icon makes a decoration in the colour of the text.
func Icon(name string) app.UI { return app.Span().Class("icon", "icon-"+name).Aria("hidden", true) }

// Identity is a handler's scope for a value that is replaced, and never changed.
func Identity[T any](value *T) string { return fmt.Sprintf("%p", value) }

// Each makes an element of every item.
func Each[Item any](items []Item, element func(at int, item Item) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for at, item := range items {
		elements[at] = element(at, item)
	}
	return elements
}

// If returns an element that is not always there, or nil, which go-app leaves out.
func If(there bool, element app.UI) app.UI {
	if !there {
		return nil
	}
	return element
}
