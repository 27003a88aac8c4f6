package room

import (
	"slices"
	"strings"
	"time"
)

// Slow assist halves a player's pace, so their round is twice as long: everyone has the same game time.
// It is only for a Cup. The Pit is in lockstep, where one slow snake would slow them all.

// SetSlowAssist grants a player Slow assist, or takes it away, from the next round on.
func (h *Host) SetSlowAssist(id int, granted bool) {
	h.enqueue(func() {
		if p := h.State.Player(id); p != nil {
			p.SlowAssist = granted
			// Take the name off the invitation's list, or a later rename would undo this choice.
			h.invitation.SlowAssist = slices.DeleteFunc(slices.Clone(h.invitation.SlowAssist), p.isCalled)
		}
	})
}

// renameSelf is for a guest who changes their own name. A grant that came with the old name is
// lost. Otherwise each guest could take that name for a moment, and keep Slow assist.
func (h *Host) renameSelf(p *Player, name string) {
	p.SlowAssist = p.SlowAssist && !h.isGrantedByName(p)
	h.rename(p.ID, name)
}

func (h *Host) grantByName(p *Player) { p.SlowAssist = p.SlowAssist || h.isGrantedByName(p) }

func (h *Host) isGrantedByName(p *Player) bool {
	return slices.ContainsFunc(h.invitation.SlowAssist, p.isCalled)
}

func (p *Player) isCalled(name string) bool { return strings.EqualFold(p.Name, name) }

// dealSlowAssist fixes who has it for the whole of a round.
func (h *Host) dealSlowAssist() {
	s := &h.State
	s.ExtraTime = 0
	for i := range s.Players {
		p := &s.Players[i]
		p.Slow = p.SlowAssist && p.InRound && s.Event == Cup
		if p.Slow {
			p.Assisted = true
			s.ExtraTime = h.Plan.RoundTime
		}
	}
}

// Stretched is how long some game time really takes, with Slow assist or without.
func Stretched(gameTime time.Duration, slow bool) time.Duration {
	if slow {
		return 2 * gameTime
	}
	return gameTime
}

// OwnTimeEnds is PhaseEnds, less any extra time in which this machine has no part.
func (g *Guest) OwnTimeEnds() time.Duration {
	if me := g.Me(); g.State.Phase == Playing && (me == nil || !me.Slow) {
		return g.PhaseEnds - g.State.ExtraTime
	}
	return g.PhaseEnds
}
