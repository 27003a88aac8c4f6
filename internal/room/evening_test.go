package room

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
)

func TestARestartedHostGoesOn(t *testing.T) {
	home := newHome(t)
	r := newRig(t, Invitation{Home: home, Code: "1234"})
	line := newCable(t, r.host)
	g := r.join(Call{Address: line.address, Code: "1234", Name: "Ada", Player: match.Entrant{Player: match.Medium}})
	r.play(corridorCup(t, 2))
	first := r.winRound(g)
	r.skipTo(Playing)
	line.plugInto("") // so that no goodbye gets through
	r.host.Close()

	evening, err := LastEvening(home)
	if evening == nil || evening.OldCode != "1234" {
		t.Fatalf("got %+v, %v", evening, err)
	}
	r.host = open(t, Invitation{Home: home, Code: "9999", Evening: evening, Plan: corridorCup(t, 5), StartAt: 1})
	line.plugInto(r.host.Addresses()[0])
	r.until("the second round is dealt again", func() bool { return g.State.Phase == Ready })
	r.skipTo(Playing)
	r.winRound(g)
	r.skipTo(Podium)
	if me := g.Me(); g.State.Round != 2 || first == 0 || me.Points != 2*first || me.Evening != 2*first {
		t.Errorf("it had %d points, and the room ends as %+v", first, g.State)
	}
	r.host.Close()
	if runs, _ := filepath.Glob(filepath.Join(roomsDir(home), "2*", "*.replay")); len(runs) != 2 {
		t.Errorf("the runs are %q", runs)
	}
}

func TestAnEveningRemembersWhetherTheHostPlays(t *testing.T) {
	home := newHome(t)
	r := newRig(t, Invitation{Home: home})
	r.join(Call{Name: "Ada"})
	for _, plays := range []bool{true, false} {
		r.join(r.host.OwnCall(!plays))
		r.play(corridorCup(t, 1))
		r.skipTo(Podium)
		var written chan struct{}
		r.onHost(func(h *Host) { written = h.lastWrite })
		<-written
		if e, err := LastEvening(home); e == nil || e.HostPlays != plays {
			t.Errorf("with %v, got %+v, %v", plays, e, err)
		}
	}
}

// openFixture reads version 1's file as if it had been saved some time ago, with one change.
func openFixture(t *testing.T, age time.Duration, old, changed string) (*Evening, error) {
	data, err := os.ReadFile("testdata/evening-1.json")
	if err != nil {
		t.Fatal(err)
	}
	saved := `"saved":"` + time.Now().Add(-age).Format(time.RFC3339) + `"`
	text := regexp.MustCompile(`"saved":"[^"]*"`).ReplaceAllString(string(data), saved)
	home := newHome(t)
	if err := store.WriteFile(filepath.Join(roomsDir(home), "1", eveningFile), []byte(strings.Replace(text, old, changed, 1))); err != nil {
		t.Fatal(err)
	}
	return LastEvening(home)
}

func TestVersion1OfAnEveningOpens(t *testing.T) {
	e, err := openFixture(t, time.Hour, "", "")
	if e == nil {
		t.Fatal(err)
	}
	ada := Player{ID: 1, Name: "Ada", Computer: true, InRound: true, Score: 10, Place: 1, Gained: 6, Points: 6, Evening: 6}
	if e.State.Players[0] != ada || e.OldCode != "1234" || len(e.Tokens) != 1 || e.Plan.RoundTime != time.Minute || len(e.Plan.Playlist) != 1 {
		t.Errorf("got %+v", e)
	}
	if resumed := newEvening(Invitation{Evening: e}); !resumed.State.Unfinished() {
		t.Errorf("its event is over: %+v", resumed.State)
	}
}

func TestAnEveningThatCannotGoOn(t *testing.T) {
	if e, err := openFixture(t, eveningLasts+time.Hour, "", ""); e != nil || err != nil {
		t.Errorf("an old evening gave %+v, %v", e, err)
	}
	if _, err := openFixture(t, 0, `"version":1`, `"version":2`); !errors.Is(err, replay.ErrNewer) {
		t.Errorf("a newer one gave %v", err)
	}
	for old, damaged := range map[string]string{
		`{`: `[`, `"code":"1234"`: `"code":"12"`, `"last_id":1`: `"last_id":0`, `"event":"cup"`: `"event":"../x"`, `"playlist"`: `"other"`,
		`"events":1`: `"events":-9`, `"event":"cup","round":`: `"event":"pit","round":`,
	} {
		if _, err := openFixture(t, 0, old, damaged); err == nil || !strings.Contains(err.Error(), eveningFile) {
			t.Errorf("%s gave %v", damaged, err)
		}
	}
}
