package runner

import (
	"testing"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

func corridor(t *testing.T, player match.Player) *driven {
	t.Helper()
	level, err := levels.Parse("corridor", []byte("interval: 200\n#>..................@.#"))
	if err != nil {
		t.Fatal(err)
	}
	return drive(t, arcadegame.Campaign{Game: snakegame.ID, Levels: []*rules.Level{level}}, nil, player)
}

func TestArcadeWaitsForAPersonToSteer(t *testing.T) {
	d := corridor(t, match.Human)
	d.steer(rules.West) // into the neck
	d.pass(time.Minute)
	d.wantSteps(0)
	d.steer(rules.East)
	d.pass(450 * time.Millisecond)
	d.wantSteps(3)

	if err := d.Restart(match.Command(arcade.Restart), d.now); err != nil {
		t.Fatal(err)
	}
	d.pass(time.Minute)
	d.wantSteps(3)

	d.steer(rules.North) // into the wall
	if d.pass(time.Minute); d.State() != Waiting || d.Match.Game.(*arcade.Game).Lives() != 2 {
		t.Errorf("after a crash the state is %d", d.State())
	}
}

func TestArcadeDoesNotWaitForAComputer(t *testing.T) {
	d := corridor(t, match.Medium)
	d.pass(computerStart + 150*time.Millisecond)
	d.wantSteps(1)
}

func TestAHeldDashDoublesThePaceAndIsLogged(t *testing.T) {
	d := corridor(t, match.Human)
	d.Steerer(0).Dashing = true
	d.steer(rules.East)
	d.pass(550 * time.Millisecond)
	d.wantSteps(6)
	d.Steerer(0).Dashing = false
	d.pass(600 * time.Millisecond)
	d.wantSteps(9)
	if first := d.Match.Log()[0].Command; first != match.Command(arcade.DashOn) {
		t.Errorf("the log begins with %d", first)
	}
}

func TestARefusedRestartChangesNothing(t *testing.T) {
	d := drive(t, arcadegame.Endless{}, nil, match.Human)
	d.steer(rules.East)
	if err := d.Restart(match.Command(arcade.Restart), d.now); err == nil || d.State() != Running {
		t.Errorf("got %v, in state %d", err, d.State())
	}
}
