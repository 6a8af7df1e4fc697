// Package ui holds the widgets that the page's panels share. They avoid go-app's traps: trimmed values, controls that
// keep a rejected edit, and handlers that outlive what they captured.
package ui

import "shuffleboard/engine/message"

// language is the page's. It is global because every widget speaks, and a page has one.
var language = message.English

// Language returns the language that the page speaks.
func Language() message.Language { return language }

// SetLanguage is for the store, which also redraws.
func SetLanguage(l message.Language) { language = l }

// T fills a template in the page's language.
func T(template message.Template, args ...any) string { return template.In(language, args...) }

// Say returns a finished sentence in the page's language.
func Say(text message.Text) string { return text.In(language) }

// unit is what the system of the result on show calls a reducer.
var unit message.Unit

// SetUnit is for the store, which calls it before it shows a result.
func SetUnit(u message.Unit) { unit = u }

// Own is T in the words of the result's own system.
func Own(template message.Template, args ...any) string { return T(unit.Of(template), args...) }
