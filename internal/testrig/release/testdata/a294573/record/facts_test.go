package release

import (
	"fmt"
	"slices"

	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/party"
	"snakepit/rules/snake"
)

// facts is what has happened in some games.
type facts map[string]bool

var (
	creatureNames = []string{"mouse", "beetle", "hunter", "rival"}
	bossNames     = []string{"toad", "sphinx", "core"}
	bonusNames    = map[rules.Bonus]string{arcade.Golden: "golden", rules.Shrink: "shrink", rules.DoublePoints: "double", rules.ExtraLife: "life"}
	powerNames    = []string{"shield", "ghost", "scissors"}
	obstacles     = []string{"wall", "door", "gate", "itself", "beetle", "hunter", "rival", "toad", "sphinx", "core"}
)

// everything is what the games must reach between them.
func everything() []string {
	all := []string{
		"snake arcade win", "snake arcade lose", "spampede arcade win", "spampede arcade lose", "snake daily win",
		"endless, wrap false, lost", "endless, wrap true, lost", "second level", "waited", "both keys",
		"snake party win", "snake party lose", "snake party tie", "party: wall", "party: itself", "party: another", "party: no floor left",
		"party: outweighed by one", "party: shield with two ways",
		"contest", "forfeit ends it", "forfeit plays on",
	}
	addEach := func(format string, names ...string) {
		for _, name := range names {
			all = append(all, fmt.Sprintf(format, name))
		}
	}
	addEach("ran into %s", obstacles...)
	addEach("caught %s", creatureNames...)
	addEach("beat %s", bossNames...)
	addEach("struck by %s", bossNames...)
	addEach("took %s", powerNames...)
	for _, name := range bonusNames {
		addEach("took %s", name)
	}
	for kind := range arcade.Died + 1 {
		all = append(all, arcadeEvent(kind))
	}
	for act := range arcade.Stunned + 1 {
		all = append(all, fmt.Sprint("boss act ", act))
	}
	for kind := range party.WallsClosed + 1 {
		all = append(all, partyEvent(kind))
	}
	for _, arena := range match.Arenas() {
		all = append(all, "walls closed on "+arena.Name)
	}
	for _, teams := range []bool{false, true} {
		all = append(all, partyKind(teams, false), partyKind(teams, true))
	}
	return all
}

func arcadeEvent(kind arcade.EventKind) string { return fmt.Sprint("arcade event ", kind) }
func partyEvent(kind party.EventKind) string   { return fmt.Sprint("party event ", kind) }

func partyKind(teams, pickups bool) string {
	return fmt.Sprintf("whole party, teams %t, pick-ups %t", teams, pickups)
}

func (f facts) noteIf(happened bool, fact string) {
	if happened {
		f[fact] = true
	}
}

func (f facts) observe(m *match.Match) {
	kind, standing := m.Setup.Kind(), m.Game.Standing()
	f.noteIf(kind.Edition == match.SecondEdition, fmt.Sprintf("%s %s %s", kind.Game, kind.Mode, standing.Outcome))
	f.noteIf(m.Setup.IsContest() && m.Ranks(), "contest")
	f.noteIf(m.CutShort(), "forfeit ends it")
	f.noteIf(m.HasForfeited(1) && !m.CutShort(), "forfeit plays on")
	switch g := m.Game.(type) {
	case *snake.Game:
		f[fmt.Sprint("first edition, lives ", g.Lives())] = true
	case *arcade.Game:
		f.observeArcade(g)
	case *party.Game:
		f.observeParty(g)
		o := m.Setup.Options.(match.PartyOptions)
		f.noteIf(standing.Over(), partyKind(o.Teams != nil, !o.NoPickups))
	}
}

func (f facts) observeArcade(g *arcade.Game) {
	boss, o := g.Boss(), g.Options()
	f.noteIf(o.Mode == arcade.Endless && g.Standing().Outcome == rules.Lose, fmt.Sprintf("endless, wrap %t, lost", o.Wrap))
	f.noteIf(g.Stage() > 0, "second level")
	f.noteIf(g.Waiting(), "waited")
	f.noteIf(g.Keys() == arcade.Brass|arcade.Silver, "both keys")
	f.noteIf(boss.Alive(), fmt.Sprint("boss act ", boss.Act))
	f[fmt.Sprint("ate ", g.Eaten())] = true
	struck := false
	for _, e := range g.Events() {
		f[arcadeEvent(e.Kind)] = true
		switch e.Kind {
		case arcade.TookBonus:
			f["took "+bonusNames[e.Bonus]] = true
		case arcade.Caught:
			for _, c := range g.Creatures() {
				f.noteIf(c.Gone && c.At(0).Cell == e.Cell, "caught "+creatureNames[c.Kind])
			}
		case arcade.BossHit:
			f.noteIf(!boss.Alive(), "beat "+bossNames[boss.Kind])
		case arcade.BossStruck:
			struck = true
		case arcade.Died:
			f.noteIf(struck, "struck by "+bossNames[boss.Kind])
			f.noteIf(!struck, "ran into "+obstacleAt(g, g.Heading()))
		}
	}
}

// obstacleAt names what a step would run into.
func obstacleAt(g *arcade.Game, d rules.Dir) string {
	head := g.Body().At(0).Cell
	to, open := g.Next(head, d)
	tile := g.Level().At(head.Toward(d))
	_, isGate := tile.Gate()
	switch {
	case g.Safe(d):
		return ""
	case !open && isGate:
		return "gate"
	case !open && arcade.KeyFor(tile) != 0:
		return "door"
	case !open:
		return "wall"
	case g.Body().Covers(to):
		return "itself"
	}
	for _, c := range g.Creatures() {
		for i := range c.Len() {
			if !c.Gone && c.At(i).Cell == to {
				return creatureNames[c.Kind]
			}
		}
	}
	return bossNames[g.Boss().Kind]
}

func (f facts) observeParty(g *party.Game) {
	first := g.Snakes()[0]
	f.noteIf(first.Alive && first.Held && !first.Dashing && first.Length() == 4, "party: too short to dash")
	for _, e := range g.Events() {
		f[partyEvent(e.Kind)] = true
		switch e.Kind {
		case party.TookPickup:
			f["took "+powerNames[e.Power]] = true
		case party.Crashed:
			f.noteIf(e.By == party.Nobody, "party: wall")
			f.noteIf(e.By == e.Seat, "party: itself")
			f.noteIf(!slices.Contains([]int{party.Nobody, e.Seat}, e.By), "party: another")
		case party.Outweighed:
			loser, winner := g.Snakes()[e.Seat], g.Snakes()[e.By]
			f.noteIf(winner.Alive && winner.Length() == loser.Length()+1 && len(g.Events()) == 1, "party: outweighed by one")
		case party.ShieldBroke:
			head := g.Snakes()[e.Seat].Body.Head()
			right, open := g.Next(head.Cell, head.Ahead.Right())
			f.noteIf(g.Snakes()[e.Seat].Heading == head.Ahead.Left() && open && !g.Bodies().Has(right), "party: shield with two ways")
		case party.WallsClosed:
			f["walls closed on "+g.Arena().Name] = true
			f[fmt.Sprintf("walls closed at %d s", g.Beats()*g.Beat()/1000)] = true
			f.noteIf(g.Walls().Len() == len(g.Arena().Tiles), "party: no floor left")
		}
	}
}
