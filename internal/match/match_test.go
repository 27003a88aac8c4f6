package match

import (
	"strings"
	"testing"

	"snakepit/rules"
)

func simulate(t *testing.T, setup Setup) *Match {
	t.Helper()
	setup.Players = []Player{Computer}
	m, err := New(setup)
	if err == nil {
		err = m.Simulate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheComputerClearsEveryLevel(t *testing.T) {
	for i, level := range Snake.Campaign() {
		if got := simulate(t, Setup{Seed: 1}.OnOwnLevel(level)).Standing(); got.Outcome != rules.Win {
			t.Errorf("level %d, %q: %+v", i+1, level.Name, got)
		}
	}
}

func TestOnlyAPersonsFinishedGameOnOurLevelsRanks(t *testing.T) {
	setup, err := Setup{Seed: 1}.FromLevel(30)
	if err != nil {
		t.Fatal(err)
	}
	played := simulate(t, setup)
	edited := *setup.Levels[0]
	edited.Growth++
	for _, c := range []struct {
		name  string
		edit  func(*Setup)
		ranks bool
	}{
		{"a person", func(*Setup) {}, true},
		{"a computer", func(s *Setup) { s.Players[0] = Computer }, false},
		{"practice", func(s *Setup) { s.Practice = true }, false},
		{"an own level", func(s *Setup) { s.Level = 0 }, false},
		{"an edited level", func(s *Setup) { s.Levels = []*rules.Level{&edited} }, false},
	} {
		m := *played
		m.Setup.Players = []Player{Human}
		if c.edit(&m.Setup); m.Ranks() != c.ranks {
			t.Errorf("%s: ranks is %v", c.name, !c.ranks)
		}
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"  Зоя ":                      "Зоя",
		"a\x1b[2J":                    "a\ufffd[2J",
		strings.Repeat("e\u0301", 17): strings.Repeat("é", 16),
	} {
		if got := CleanName(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
