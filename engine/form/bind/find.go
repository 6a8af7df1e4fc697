package bind

import (
	"cmp"
	"slices"
	"strings"

	"shuffleboard/engine/java/check"
	"shuffleboard/engine/java/syntax"
)

func declaresGetPartition(k *check.Class) *syntax.Member {
	for _, m := range k.Members["getPartition"] {
		if m.Kind == syntax.Method && len(m.Params) == 3 && m.HasCode() {
			return m
		}
	}
	return nil
}

// declared lists the classes within one, each before those within it.
func (b *binder) declared(outer *check.Class) (classes []*check.Class) {
	for _, m := range outer.Decl.Members {
		if k := b.ClassOf(outer.Nested[m.Name]); m.Kind == syntax.Nested && k.Decl == m.Class {
			classes = append(append(classes, k), b.declared(k)...)
		}
	}
	return classes
}

// findPartitioner picks the class to run. The members of the method form count as one.
func (b *binder) findPartitioner() *check.Class {
	if declaresGetPartition(b.Top) != nil {
		b.Form = MethodForm
		return b.Top
	}
	b.Form = ClassForm
	var found, suspects []*check.Class
	for _, k := range b.declared(b.Top) {
		if k.Abstract {
			continue
		}
		b.Link(k)
		if isPartitioner(k.Class) {
			found = append(found, k)
		} else if k.Members["getPartition"] != nil {
			suspects = append(suspects, k)
		}
	}
	switch {
	case len(found) == 1:
		return found[0]
	case len(found) > 1:
		return b.chosenPartitioner(found)
	case suspects == nil:
		syntax.Fail(b.Top.Decl.Mark, noPartitioner.With())
	}
	suspect := suspects[0]
	if fault := cmp.Or(b.Misspelled(suspect), suspect.Fault); fault != nil {
		panic(fault)
	}
	syntax.Fail(suspect.Decl.Mark, notPartitioner.With(suspect.Name))
	return nil
}

// chosenPartitioner picks the one that the driver sets, or else the one that extends the others.
func (b *binder) chosenPartitioner(found []*check.Class) *check.Class {
	names := make([]string, len(found))
	var chosen []*check.Class
	set := b.classesSetBy("setPartitionerClass")
	for i, k := range found {
		names[i] = k.Name
		if slices.Contains(set, k.Name) {
			chosen = append(chosen, k)
		}
	}
	if last := found[len(found)-1]; chosen == nil && !slices.ContainsFunc(found, func(k *check.Class) bool { return !last.Extends(k.Class) }) {
		chosen = []*check.Class{last}
	}
	if len(chosen) != 1 {
		syntax.Fail(found[1].Decl.Mark, manyPartitioners.With(strings.Join(names, ", ")))
	}
	b.Notes = append(b.Notes, chosePartitioner.With(chosen[0].Name))
	return chosen[0]
}

// classesSetBy returns the simple names that a driver passes to one of Job's setters.
func (b *binder) classesSetBy(setter string) (names []string) {
	tokens := b.Unit.File.All().Tokens()
	for i, token := range tokens {
		if token.Text != setter {
			continue
		}
		end := i + 2
		for end+2 < len(tokens) && tokens[end].Kind == syntax.Identifier && tokens[end+1].Text == "." {
			end += 2
		}
		if end < len(tokens) && tokens[end].Text == "class" && !slices.Contains(names, tokens[end-2].Text) {
			names = append(names, tokens[end-2].Text)
		}
	}
	return names
}

// findGetPartition returns the pasted getPartition that k runs, or nils for one of Hadoop's.
func (b *binder) findGetPartition(k *check.Class) (*check.Class, *syntax.Member) {
	// Hadoop's other partitioners need files and settings that a form's job does not have.
	for heir := k; heir != nil && heir.Pasted; heir = b.ClassOf(heir.Superclass()) {
		if super := heir.Superclass(); !super.Pasted && !super.Abstract && isPartitioner(super) && super.Name != "HashPartitioner" {
			syntax.Fail(heir.Decl.Extends.Span, check.CannotExtend.With(super.Name))
		}
	}
	for _, ancestor := range b.Lineage(k.Class) {
		if owner := b.ClassOf(ancestor); ancestor.Pasted && declaresGetPartition(owner) != nil {
			return owner, declaresGetPartition(owner)
		}
	}
	return nil, nil
}
