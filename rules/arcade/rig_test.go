package arcade

import (
	"slices"
	"strings"
	"testing"

	"snakepit/levels"
	"snakepit/rules"
)

// rig is a game that is played by a script and read as a picture.
type rig struct {
	*Game
	t     *testing.T
	heard []Event
}

// parse reads a level whose lines are parted by spaces, and whose keys are written as key:value.
func parse(t *testing.T, text string) *rules.Level {
	t.Helper()
	level, err := levels.Parse("level", []byte(strings.Join(strings.Fields(text), "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func open(t *testing.T, o Options) *rig {
	t.Helper()
	g, err := New(o)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{Game: g, t: t}
}

func campaign(t *testing.T, game rules.Audience, texts ...string) *rig {
	t.Helper()
	o := Options{Game: game}
	for _, text := range texts {
		o.Levels = append(o.Levels, parse(t, text))
	}
	return open(t, o)
}

func snake(t *testing.T, texts ...string) *rig {
	t.Helper()
	return campaign(t, rules.ForSnake, texts...)
}

func (r *rig) give(c Command) {
	r.t.Helper()
	if err := r.Apply(c); err != nil {
		r.t.Fatalf("command %d: %v\n%s", c, err, r.picture())
	}
	r.heard = append(r.heard, r.Events()...)
}

// play runs a script. Each of "nesw" turns and waits for the step; "." is one
// beat, "+" and "-" press and release the dash, "R" reverses and "X" restarts.
func (r *rig) play(script string) *rig {
	r.t.Helper()
	for _, letter := range script {
		if d := strings.IndexRune("nesw", letter); d >= 0 {
			for r.give(Turn(rules.Dir(d))); !r.StepIsDue(); {
				r.give(Tick)
			}
		}
		r.give(map[rune]Command{'+': DashOn, '-': DashOff, 'R': Reverse, 'X': Restart}[letter])
	}
	return r
}

// until lets beats go by, and counts them.
func (r *rig) until(done func() bool) (beats int) {
	r.t.Helper()
	for ; !done(); beats++ {
		if r.give(Tick); beats > 5000 {
			r.t.Fatalf("it never happened\n%s", r.picture())
		}
	}
	return beats
}

func (r *rig) stopped() bool { return r.Phase() != Running }

func (r *rig) count(kind EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(r.heard), func(e Event) bool { return e.Kind != kind }))
}

// picture shows the head as H, the body as s, creatures as m, b, h and r, and the boss as G.
func (r *rig) picture() string {
	var text []byte
	for i, tile := range r.Level().Tiles {
		c := rules.Cell{Row: i / r.Level().Cols, Col: i % r.Level().Cols}
		if i > 0 && c.Col == 0 {
			text = append(text, '\n')
		}
		letter := byte('.')
		switch creature := r.creatureAt(spotOf(c)); {
		case r.Body().At(0).Cell == c:
			letter = 'H'
		case r.Body().Covers(c):
			letter = 's'
		case creature != nil:
			letter = "mbhr"[creature.Kind]
		case r.boss.covers(c):
			letter = 'G'
		case r.Food().Has(c):
			letter = '@'
		case tile == rules.Wall:
			letter = '#'
		}
		text = append(text, letter)
	}
	return string(text)
}

func (r *rig) shows(picture string) {
	r.t.Helper()
	if got, want := r.picture(), strings.Join(strings.Fields(picture), "\n"); got != want {
		r.t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %+v, want %+v", what, got, wanted)
	}
}
