package room

import (
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/seat/program"
)

// mockHost says the same lines to every caller.
func mockHost(t testing.TB, lines ...string) (address string) {
	return serve(t, func(socket net.Conn) {
		_, _ = io.WriteString(socket, strings.Join(lines, "\n")+"\n")
		_, _ = io.Copy(io.Discard, socket)
	})
}

// winRound plays the round until a guest has scored, and returns its points.
func (r *rig) winRound(g *Guest) int {
	r.Helper()
	r.until("the guest scores", func() bool { return r.counted(g.You) > 0 })
	r.skipTo(Results)
	return g.Me().Points
}

func TestAGuestThatDropsOrIsRestartedGetsItsSeatBack(t *testing.T) {
	r := newRig(t, Invitation{Code: "1234"})
	line := newCable(t, r.host)
	g := r.join(Call{Address: line.address, Code: "1234", Name: "Ada", Player: match.Entrant{Player: match.Medium}})
	r.play(corridorCup(t, 3))
	id, first := g.You, r.winRound(g)
	r.host.SetCode("9999")
	r.host.SetClosed(true)
	r.skipTo(Playing)

	line.plugInto(r.host.Addresses()[0])
	r.until("the guest notices", func() bool { return g.Trouble == HostLost })
	r.until("the guest is back", func() bool { return g.Trouble == "" })
	if points := r.winRound(g); g.You != id || first == 0 || points != 2*first {
		t.Fatalf("it had %d points, and now %+v", first, g.Me())
	}

	g.Close()
	g.queue.Settle()
	r.until("the host notices", func() bool { return r.seat(id).Away })
	if again := r.join(g.Call); again.You != id || again.Me().Points != 2*first || len(again.State.Players) != 1 {
		t.Errorf("after a restart it has seat %d of %+v", again.You, again.State.Players)
	}
}

func TestAVanishedHostIsNoticedAndTheRunIsKept(t *testing.T) {
	r := newRig(t, Invitation{})
	line := newCable(t, r.host)
	g := r.join(Call{Address: line.address, Player: match.Entrant{Player: match.Medium}, Patience: 100 * time.Millisecond})
	r.play(corridorCup(t, 1))
	r.until("the guest scores", func() bool { return g.Best.Score > 0 })
	line.pull()
	pulled := time.Now()
	r.until("the guest is told", func() bool { return g.Trouble != "" })
	if took := time.Since(pulled); g.Trouble != HostLost || took > 5*time.Second {
		t.Errorf("got %q after %v", string(g.Trouble), took)
	}
	r.until("the guest gives up", func() bool { return g.Ended })
	g.queue.Settle()
	files, _ := filepath.Glob(filepath.Join(roomsDir(g.Call.Home), "mine", "*.replay"))
	if g.Trouble != HostGone || len(files) != 1 {
		t.Fatalf("got %q, and the runs %q", string(g.Trouble), files)
	}
	run, err := replay.Load(files[0])
	if err == nil {
		_, err = run.Verify()
	}
	if err != nil || run.Result.Score != g.Best.Score {
		t.Errorf("the run of %d is kept as %+v: %v", g.Best.Score, run, err)
	}
}

func TestAProgramPlaysAndABrokenOneHarmsNobody(t *testing.T) {
	r := newRig(t, Invitation{})
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the programs are shell scripts")
	}
	seatProgram := func(script string) *Guest {
		path := filepath.Join(t.TempDir(), "bot.sh")
		var player match.Entrant
		if err := errors.Join(os.WriteFile(path, []byte(script), 0o600), player.UnmarshalText([]byte("exec:sh "+path))); err != nil {
			t.Fatal(err)
		}
		return r.join(Call{Player: player, Permit: &match.Permit{MoveTime: time.Second, Stderr: io.Discard}})
	}
	good, broken := seatProgram(`while read -r line; do case $line in *turn*) echo right;; esac; done`), seatProgram("exit 3")
	var told []error
	broken.Report = func(err error) { told = append(told, err) }
	good.Report = func(err error) { t.Error(err) }
	r.play(corridorCup(t, 1))
	r.until("the broken one fails twice", func() bool { return broken.tries > 1 && broken.Halted() })
	if points := r.winRound(good); points == 0 || broken.Me().Points != 0 || broken.Trouble != "" {
		t.Errorf("the players are %+v", good.State.Players)
	}
	if _, isForfeit := errors.AsType[*program.Forfeit](errors.Join(told...)); !isForfeit || len(told) != 1 {
		t.Errorf("its owner was told %q", told)
	}
}

const mockWelcome = `{"v":1,"type":"welcome","you":1,"token":"T"}`

func mockRound(t testing.TB) string {
	line, _ := encode(message{Type: typeRound, Deal: 1, Setup: storedSetup(corridorCup(t, 1).Playlist[0], 0)})
	return strings.TrimSpace(string(line))
}

func nonsense(t testing.TB) []string {
	round := mockRound(t) + "\n"
	return []string{
		"SSH-2.0",
		strings.Repeat("[", maxHostLine),
		`{"type":"state","state":{"phase":"playing"}}`,
		`{"type":"round"}`,
		`{"type":"round","setup":{"format":"snakepit-replay","version":1,"rules":1,"game":"dots","mode":"classic","rows":2,"cols":2}}`,
		round + `{"type":"state","state":{"phase":"lunch"}}`,
		round + `{"type":"state","state":{"phase":"ready","event":"\u001b[2J"}}`,
		round + `{"type":"state","state":{"phase":"ready","round":-1}}`,
		round + `{"type":"state","state":{"phase":"ready","players":[{"id":1},{"id":1}]}}`,
		round + `{"type":"state","state":{"phase":"ready","players":[{"id":1,"place":-1}]}}`,
		round + `{"type":"feed","feed":[[],[1,0]]}`,
		round + `{"type":"feed","feed":[[1,-1,99]]}`,
	}
}

func TestNonsenseFromAHostEndsTheCall(t *testing.T) {
	r := newRig(t, Invitation{})
	for _, lines := range nonsense(t) {
		if g := r.join(Call{Address: mockHost(t, mockWelcome, lines)}); g.Joined || g.Trouble != Junk {
			t.Errorf("%q came of ...%s", string(g.Trouble), lines[max(len(lines)-80, 0):])
		}
	}
}

func TestAHostThatNeverLetsAGuestInIsGivenUp(t *testing.T) {
	r := newRig(t, Invitation{})
	g := r.call(Call{Address: mockHost(t, mockWelcome)})
	r.until("the call is taken", func() bool { return g.You != 0 })
	g.Update(g.Update(time.Since(r.began)))
	if g.Trouble != Unreachable {
		t.Errorf("got %q", string(g.Trouble))
	}
}
