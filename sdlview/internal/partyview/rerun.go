package partyview

import (
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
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

	twin    *replay.Cursor
	behind  int // ticks that the match has had and the twin has not
	endedAt time.Duration
	ended   bool
}

// newRerun is nil for a match that is under way and has kept no log, as after a seek in a replay.
func newRerun(m *match.Match) *rerun {
	twin := replay.Twin(m)
	twin.CatchUp()
	game := twin.Match.Game.(*party.Game)
	if game.Time() != m.Game.(*party.Game).Time() {
		return nil
	}
	return &rerun{twin: twin, game: game}
}

// follow notes a command that the match has had.
func (r *rerun) follow(c match.Command, live *party.Game, now time.Duration) {
	if r == nil {
		return
	}
	r.twin.Feed(c)
	if c != match.Tick {
		return
	}
	r.behind++
	r.showing = false
	r.ended, r.endedAt = live.Phase() != party.Running, now
	r.catchUp(min(rerunBeats, live.Beats()))
}

// catchUp plays the twin on until it is only so many ticks behind.
func (r *rerun) catchUp(behind int) {
	r.twin.StepWhile(func() bool {
		if r.behind <= behind {
			return false
		}
		if next, _ := r.twin.Next(); next == match.Tick {
			r.behind--
		}
		return true
	})
}

func (r *rerun) isShowing() bool { return r != nil && r.showing }

// length is how long after a round the rerun ends.
func (r *rerun) length() time.Duration {
	if r == nil {
		return 0
	}
	return rerunEnds
}

func (r *rerun) update(st *ui.Stage) {
	if r == nil || !r.ended {
		return
	}
	r.showing = !st.ScheduleWake(r.endedAt+rerunBegins) && st.ScheduleWake(r.endedAt+rerunEnds)
	if r.showing {
		since := st.Now - r.endedAt - rerunBegins
		r.catchUp(rerunBeats - int(since/slowBeat))
		r.progress = float64(since%slowBeat) / float64(slowBeat)
		st.Animate()
	}
}
