package match

import (
	"slices"
	"testing"

	"snakepit/rules"
	"snakepit/rules/snake"
)

func TestComputersFinishAParty(t *testing.T) {
	for seats := snake.MinSeats; seats <= snake.MaxSeats; seats++ {
		for seed := range uint64(2) {
			m, err := New(Setup{Seed: seed}.AsParty(slices.Repeat([]Player{Computer}, seats)))
			if err == nil {
				err = m.Simulate(t.Context())
			}
			if err != nil {
				t.Fatal(err)
			}
			if !m.Standing().Over() || m.Ranks() {
				t.Errorf("seed %d: %+v, %s, ranks: %v", seed, m.Standing(), m.Detail(), m.Ranks())
			}
		}
	}
}

func TestSimulateForStopsAtItsCap(t *testing.T) {
	m, err := New(Setup{}.AsParty([]Player{Computer, Computer}))
	if err == nil {
		err = m.SimulateFor(t.Context(), 50)
	}
	if err != nil {
		t.Fatal(err)
	}
	if steps := m.Standing().Steps; steps != 50 {
		t.Errorf("it stopped after %d steps", steps)
	}
}

func TestAPartyRanksOnlyOnTheBuiltInBoard(t *testing.T) {
	setup := Setup{}.AsParty([]Player{Human, Computer})
	if !setup.ranks() {
		t.Error("the built-in board does not rank")
	}
	richer := *setup.Levels[0]
	richer.Food++
	if setup.Levels = []*rules.Level{&richer}; setup.ranks() {
		t.Error("an edited board ranks")
	}
}
