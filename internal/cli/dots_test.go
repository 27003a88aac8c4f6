package cli_test

import (
	"strings"
	"testing"

	"snakepit/internal/match"
)

func TestAnalyseNamesTheLineOfEachBadPosition(t *testing.T) {
	freshHome(t)
	good := `{"rows":1,"cols":1,"lines":["h0,0","h1,0","v0,0"]}`
	write(t, "p.jsonl", "\ufeff"+strings.Join([]string{
		good, "", `{"rows":1`, `{"rows":1,"cols":1,"lines":["h5,0"]}`, `{"rows":99,"cols":1,"lines":[]}`, `{"rows":1}`, good,
	}, "\r\n"))
	r := run(t, 1, "analyse p.jsonl")
	wantIn(t, r.stderr, "p.jsonl: line 3: not JSON", `line 4: "h5,0" is not on`, "line 5: rows and cols must be 1 to 20", "line 6: a position needs")
	if want := strings.Repeat(`{"move":"v0,1","value":1,"exact":true}`+"\n", 2); r.stdout != want {
		t.Errorf("got %q", r.stdout)
	}
}

func TestSimulateDotsAlternatesTheFirstMove(t *testing.T) {
	// On one box, whoever moves second wins.
	r := run(t, 0, "simulate dots --rows 1 --cols 1 --players easy,expert --games 2")
	want := `{"game":"dots","mode":"classic","outcome":"lose","score":0,"steps":4,"seconds":0,"eaten":0,"seats":[{"player":"easy","outcome":"lose","score":0},{"player":"expert","outcome":"win","score":1}]}
{"game":"dots","mode":"classic","outcome":"win","score":1,"steps":4,"seconds":0,"eaten":0,"seats":[{"player":"easy","outcome":"win","score":1},{"player":"expert","outcome":"lose","score":0}]}
`
	if r.stdout != want {
		t.Errorf("got %s", r.stdout)
	}
}

func TestDotsFlags(t *testing.T) {
	freshHome(t)
	for _, bad := range []string{"--rows 21", "--box 5", "--players human", "--players human,remote", "--host --join a", "--names ABCDEFGHIJKLMNOPQ,B"} {
		run(t, 2, "play dots "+bad)
	}
	o := run(t, 0, "play dots --join 127.0.0.1 --names Ann,Bob --players easy").window
	if o.Network.Hosts || o.Network.Name != "Bob" || o.Play.Players[0] != match.Remote || o.Play.Players[1] != match.Easy {
		t.Errorf("got %+v, with %v", o.Network, o.Play.Players)
	}
}

func TestThisMachinesSeatCannotBeRemote(t *testing.T) {
	for _, flag := range []string{"--host", "--join 127.0.0.1"} {
		if r := run(t, 2, "play dots --players remote "+flag); r.window != nil {
			t.Errorf("%s opened a window", flag)
		}
	}
}
