package arcadeview

import (
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/ui"
)

func TestTheTargetIsTheNextMedalOrElseAScore(t *testing.T) {
	m, err := match.New(match.Solo(arcadegame.MainPack(snakegame.ID).From(1), match.Human))
	if err != nil {
		t.Fatal(err)
	}
	ann := &ghost{name: "Ann", score: 350}
	for _, c := range []struct {
		target target
		ghost  *ghost
		want   aim
	}{
		{target{}, nil, aim{arcade.SilverMedal, "SILVER", 200}},
		{target{best: 200, held: 200}, ann, aim{arcade.GoldMedal, "GOLD", 300}},
		{target{best: 350, held: 350}, ann, aim{name: "Ann", points: 350}},
		{target{best: 400, held: 400}, ann, aim{name: "BEST", points: 400}},
		{target{racing: true}, ann, aim{name: "Ann", points: 350}},
	} {
		b := Board{st: &ui.Stage{}, game: m.Game.(*arcade.Game), medals: medalScoresOf(&rules.Level{Silver: 200, Gold: 300}), target: &c.target, ghost: c.ghost}
		if got := b.aim(); got != c.want {
			t.Errorf("with %+v the aim is %+v, not %+v", c.target, got, c.want)
		}
	}
}

func TestADailysResultHasItsMedal(t *testing.T) {
	medals := medalScoresOf(&rules.Level{Bronze: 100, Silver: 200, Gold: 300})
	for score, want := range map[int]arcade.Medal{99: arcade.NoMedal, 100: arcade.BronzeMedal, 299: arcade.SilverMedal, 300: arcade.GoldMedal} {
		if got := medals.earnedBy(score); got != want {
			t.Errorf("%d earns %v, not %v", score, got, want)
		}
	}
}

// straightOn plays a level of one corridor with no steering, for one life.
func straightOn(t *testing.T, corridor string, eachBeat func(*arcade.Game)) *arcade.Game {
	t.Helper()
	wall := make([]byte, len(corridor))
	for i := range wall {
		wall[i] = '#'
	}
	level, err := levels.Parse("test.txt", []byte("name: Test\nfood: 0\n\n"+string(wall)+"\n"+corridor+"\n"+string(wall)+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	g, err := arcade.New(arcade.Options{Game: rules.ForSnake, Levels: []*rules.Level{level}, Lives: 1})
	for err == nil && g.Phase() == arcade.Running {
		err = g.Apply(arcade.Tick)
		eachBeat(g)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAnEvenRunEndsNearItsForecast(t *testing.T) {
	first := 0
	g := straightOn(t, "#...>.@.@.@.@.@.@.@.@.@.@.@.@#", func(g *arcade.Game) {
		score, known := g.Forecast()
		if known != (g.Tally().Eaten >= 3) {
			t.Fatalf("after %d bites, known is %v", g.Tally().Eaten, known)
		}
		if first == 0 {
			first = score
		}
	})
	if total := g.Tally().Total(); first < total*90/100 || first > total*110/100 {
		t.Errorf("the first forecast was %d, and the score %d", first, total)
	}
}

func TestACrashHasItsCause(t *testing.T) {
	for corridor, want := range map[string]string{
		"#@...>..#": "You hit the wall.", "#@k..>.K.#": "That door was locked.",
	} {
		if got := causeOfCrash(straightOn(t, corridor, func(*arcade.Game) {})); got != want {
			t.Errorf("%s: %q, not %q", corridor, got, want)
		}
	}
}
