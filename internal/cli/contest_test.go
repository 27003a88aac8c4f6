package cli_test

import (
	"strings"
	"testing"
)

func TestPlayEntersAContestThatIsRunning(t *testing.T) {
	t.Chdir(t.TempDir())
	const cup = "[[contest]]\nname = 'Cup'\ngame = 'snake'\nseed = 7\nfirst = 2000-01-01\nlast = 2999-01-01 12:00\n"
	write(t, "machine.toml", cup+strings.NewReplacer("Cup", "Old", "2999", "2001").Replace(cup))
	if setup := run(t, 0, "play --contest cup --mute").window.Play; setup.Contest.Name != "Cup" || !setup.MayRank() {
		t.Errorf("playing %+v", setup)
	}
	wantIn(t, run(t, 1, "play --contest old").stderr, "2000-01-01 to 2001-01-01 12:00")
	wantIn(t, run(t, 2, "play --contest plate").stderr, `no contest called "plate"`)
}
