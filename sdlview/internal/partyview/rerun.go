package partyview

import (
	"slices"
	"time"

	"snakepit/rules/party"
	"snakepit/sdlview/internal/ui"
)

// After a round there is a moment's stillness, and then its last beats again.
const (
	rerunBeats  = 8
	rerunBegins = 450 * time.Millisecond
	slowBeat    = 190 * time.Millisecond
	rerunEnds   = rerunBegins + (rerunBeats+1)*slowBeat
)

// rerun is a twin of the match that keeps a few beats behind it, to show them again in slow motion.
// A nil rerun does nothing.
type rerun struct {
	game     *party.Game
	showing  bool
	progress float64

	waiting []party.Command // that the match has had and the twin has not
	behind  int             // ticks among them
	endedAt time.Duration
	ended   bool
}

func newRerun(of *party.Game) *rerun {
	twin, _ := party.New(of.Options()) // they made a match once already
	return &rerun{game: twin, waiting: make([]party.Command, 0, 128)}
}

// follow notes a command that the match has had.
func (r *rerun) follow(c party.Command, live *party.Game, now time.Duration) {
	if r == nil {
		return
	}
	if r.waiting = append(r.waiting, c); c != party.Tick {
		return
	}
	r.behind++
	r.showing, r.ended, r.endedAt = false, live.Phase() != party.Running, now
	r.catchUp(min(rerunBeats, live.Beats()))
}

// catchUp plays the twin on until it is only so many ticks behind.
func (r *rerun) catchUp(behind int) {
	given := 0
	for ; r.behind > behind; given++ {
		_ = r.game.Apply(r.waiting[given]) // as the match did
		if r.waiting[given] == party.Tick {
			r.behind--
		}
	}
	r.waiting = slices.Delete(r.waiting, 0, given)
}

func (r *rerun) update(st *ui.Stage) {
	if r == nil || !r.ended {
		return
	}
	r.showing = !st.WakeIfBefore(r.endedAt+rerunBegins) && st.WakeIfBefore(r.endedAt+rerunEnds)
	if r.showing {
		since := st.Now - r.endedAt - rerunBegins
		r.catchUp(rerunBeats - int(since/slowBeat))
		r.progress = float64(since%slowBeat) / float64(slowBeat)
		st.Animate()
	}
}
