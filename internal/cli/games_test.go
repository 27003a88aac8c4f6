package cli_test

import (
	"strings"
	"testing"

	"snakepit/internal/games"
)

func TestEveryGameHasItsCommands(t *testing.T) {
	for _, game := range games.All() {
		for _, verb := range []string{"play", "simulate", "tournament"} {
			words := verb + " " + string(game)
			if help := run(t, 0, words+" --help").stdout; !strings.Contains(help, "Usage: snakepit "+words) {
				t.Errorf("%s has no help of its own:\n%s", words, help)
			}
		}
	}
}
