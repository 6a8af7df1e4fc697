package regex

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"shuffleboard/engine/java/vm"
)

func randomPattern(r *rand.Rand, depth int) string {
	pick := func(choices string) string {
		list := strings.Split(choices, " ")
		return list[r.IntN(len(list))]
	}
	var out strings.Builder
	for range 1 + r.IntN(3) {
		if depth > 0 && r.IntN(3) == 0 {
			out.WriteString(pick("( (?:") + randomPattern(r, depth-1) + ")")
		} else {
			out.WriteString(pick(`a a b c . [ab] [^a] \w`))
		}
		out.WriteString(pick("    * + ? *? +? ?? {2} {1,2} {0,2}?") + pick("     |"))
	}
	return out.String()
}

// matchesOf lists the whole match, if any, and then each that a search finds, with their groups.
func matchesOf(p *Pattern, text string) (found []string) {
	var m Matcher
	note := func(how string) {
		for group := range p.Groups() + 1 {
			if !p.unsure[group] {
				start, end := m.Group(group)
				found = append(found, fmt.Sprint(how, group, start, end))
			}
		}
	}
	machine := &vm.Machine{}
	machine.Begin(1 << 30)
	if m.Reset(machine, p, vm.OfString(text)); m.Matches() {
		note("whole")
	}
	for m.Rewind(); m.Find(); {
		note("found")
	}
	return found
}

func TestBuildingAutomataStopsAtTheBudget(t *testing.T) {
	for budget, want := range map[int]bool{AutomataBudget / 16: true, 100: false} {
		p, _ := Compile(`[\w.+-]+@[\w-]+\.[a-z]{2,4}`, 0)
		if p.Accelerate(&budget); (p.first != nil) != want || budget < -3*maxPositions {
			t.Errorf("built is %v, not %v, with %d left", p.first != nil, want, budget)
		}
	}
}

func TestAutomataMatchAsBacktrackingDoes(t *testing.T) {
	const patterns = 1500
	r, accelerated := rand.New(rand.NewPCG(9, 0)), 0
	for range patterns {
		source := []string{"", "", "", "^"}[r.IntN(4)] + randomPattern(r, 2) + []string{"", "", "", "$"}[r.IntN(4)]
		plain, failure := Compile(source, 0)
		if failure != nil {
			continue
		}
		quick := *plain
		if quick.Accelerate(new(AutomataBudget)); quick.whole != nil && quick.first != nil {
			accelerated++
		}
		for range 12 {
			text := make([]byte, r.IntN(8))
			for i := range text {
				text[i] = "aaabbc\n"[r.IntN(7)]
			}
			if got, want := matchesOf(&quick, string(text)), matchesOf(plain, string(text)); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%s on %q:\n got %q\nwant %q", source, text, got, want)
			}
		}
	}
	if accelerated < patterns/4 {
		t.Errorf("only %d patterns had automata", accelerated)
	}
}
