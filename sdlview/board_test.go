package sdlview

import (
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/play"
	"snakepit/sounds"
)

func TestAFirstFailureNamesItsCauseAndAsksNoName(t *testing.T) {
	r := start(t, unhurried, playing(smallRun(t, snakegame.ID, lane, alley)))
	press := r.keyboard()
	lose := func() {
		press(right)
		r.until("a bite", func() bool { return r.match().Standing().Score > 0 })
		r.loseEveryLife(press, up)
		r.settle()
		r.pass(2 * time.Second)
	}
	lose()
	r.expect("You hit the wall.")
	r.expectNo("Your name?")
	press(confirm)
	lose()
	r.expect("Your name?")
}

// watchUntil plays a replay of the computer's game until something is so.
func watchUntil(t *testing.T, options match.Options, done func(*arcade.Game) bool) *rig {
	t.Helper()
	m, err := match.New(match.Solo(options, match.Hard))
	if err == nil {
		err = runner.Simulate(t.Context(), m, 1500)
	}
	if err != nil {
		t.Fatal(err)
	}
	recording := replay.Of(m, "Ada", time.Time{})
	cursor, err := recording.Cursor()
	if err != nil {
		t.Fatal(err)
	}
	cursor.StepWhile(func() bool { return !done(cursor.Match.Game.(*arcade.Game)) })
	if cursor.Ended() {
		t.Fatal("the computer's game never came to that")
	}
	r := start(t, watching(recording))
	for r.match().Elapsed()+recording.Length()/20+4*time.Second < cursor.Match.Elapsed() {
		r.keyboard()(right)
	}
	r.until("that moment", func() bool { return done(r.arcade()) })
	return r
}

func TestEndlessChangesItsWorldAsTheSnakeGrows(t *testing.T) {
	r := watchUntil(t, arcadegame.Endless{}, func(g *arcade.Game) bool { return g.Body().Len() == 15 })
	if r.st.Needs.Tune != sounds.Temple {
		t.Errorf("the tune is %v", r.st.Needs.Tune)
	}
	r.look("endless-temple")
}

func TestFoodUnderTheBodyShows(t *testing.T) {
	var covered rules.Cell
	r := watchUntil(t, arcadegame.PlainDaily{Day: 20261225}, func(g *arcade.Game) bool {
		for food := range g.Food().All() {
			covered = food
			if g.Body().Covers(food) && food != g.Body().At(0).Cell {
				return true
			}
		}
		return false
	})
	level := r.arcade().Level()
	r.keyboard()(pause)
	r.pass(time.Second) // for the sparks to go
	at := art.GridFitting(play.Field(), level.Rows, level.Cols).Rect(covered).Centre()
	if c := r.pixels().NRGBAAt(at.X, at.Y); c.R < 200 || c.G > 110 {
		t.Errorf("the apple at %v is %v", covered, c)
	}
	r.look("food-under-body")
}

func TestACoilIsMarkedAsItCloses(t *testing.T) {
	r := watchUntil(t, arcadegame.CoilsPack().From(1), func(g *arcade.Game) bool {
		for i := range g.Creatures() {
			if g.NearlyCoiled(i) {
				return true
			}
		}
		return false
	})
	r.keyboard()(pause)
	r.pass(time.Second)
	corners := 0
	for _, mark := range r.st.Marks() {
		if mark.Fill == r.st.Art.Accent && min(mark.At.W, mark.At.H) == 3 && mark.At.Overlaps(play.Field()) {
			corners++
		}
	}
	if corners < 8 {
		t.Errorf("%d strokes mark the creature", corners)
	}
	r.look("noose")
	r.keyboard()(pause)
	r.until("a catch", func() bool { return r.shows("COILED!") })
	r.look("coiled")
}

func TestNoNumberLiesOnTheHead(t *testing.T) {
	r := start(t, seeded(1), playing(byComputer(campaign(snakegame.ID, 14))))
	level, numbers := r.arcade().Level(), 0
	grid := art.GridFitting(play.Field(), level.Rows, level.Cols)
	for end := r.now + 8*time.Second; r.now < end; r.pass(50 * time.Millisecond) {
		// The head is somewhere between its cell and the last, so it is on the edge that they share.
		head := r.arcade().Body().At(0)
		back := rules.Cell{}.Toward(head.Behind)
		edge := grid.Rect(head.Cell).Moved(back.Col*grid.Size/2, back.Row*grid.Size/2).Inset(grid.Size / 4)
		for _, phrase := range r.st.Phrases() {
			if len(phrase.Text) < 2 || phrase.Text[0] > '9' || !phrase.At.Overlaps(play.Field()) {
				continue
			}
			numbers++
			if phrase.At.Overlaps(edge) {
				t.Fatalf("%q %v is on the head %v", phrase.Text, phrase.At, edge)
			}
		}
	}
	if numbers == 0 {
		t.Error("no number rose")
	}
	r.look("chain")
}

func TestAnArcadeBoardIsDrawnWithoutAllocating(t *testing.T) {
	for name, setup := range boardsToCover() {
		if name == "party" {
			continue
		}
		r := start(t, seeded(1), playing(byComputer(setup)))
		r.pass(3 * time.Second)
		r.settle()
		var allocations float64
		onMain(func() {
			allocations = testing.AllocsPerRun(20, func() {
				if err := r.st.Window.Begin(); err != nil {
					t.Error(err)
				}
				r.st.Draw()
			})
		})
		if allocations > 0 {
			t.Errorf("%s: a picture allocates %v times", name, allocations)
		}
		r.close()
	}
}
