// Package partyview shows the second edition's Party: joining, the match, and the evening's tally.
package partyview

import (
	"slices"
	"strings"
	"time"

	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	hudHeight = 30
	storyTime = 2 * time.Second
)

func field() gfx.Rect { return gfx.R(0, hudHeight, gfx.Width, gfx.Height-hudHeight) }

func seatLabel(seat int) string { return [party.MaxSeats]string{"P1", "P2", "P3", "P4"}[seat] }

// Board is the picture of a match.
type Board struct {
	st    *ui.Stage
	match *match.Match
	game  *party.Game
	skins []art.Skin

	arena   *rules.Level
	world   *art.World
	grid    art.Grid
	scenery *gfx.Layer
	effects play.Effects

	lastDeath  party.Event
	story      string // of the last death
	storyColor gfx.Color
	storyUntil time.Duration
	rerun      *rerun // nil if the board did not see the match from its start
	// footnote is said under the match's result.
	footnote string
}

// NewBoard makes the picture of a match.
func NewBoard(st *ui.Stage, m *match.Match) *Board {
	b := &Board{st: st, match: m, game: m.Game.(*party.Game)}
	chosen, teams := m.Setup.Options.(partygame.Options).Outfits, b.game.Options().Teams
	outfit := func(seat int) art.Outfit {
		if seat < len(chosen) {
			return art.Outfit(chosen[seat])
		}
		return art.OutfitOf(seat, seat)
	}
	for seat, team := range teams {
		// A team wears the colour of its first member.
		b.skins = append(b.skins, st.Art.Wear(art.OutfitOf(outfit(slices.Index(teams, team)).Color(), outfit(seat).Pattern())))
	}
	b.layOut()
	if b.game.Time() == 0 {
		b.rerun = newRerun(m)
	}
	return b
}

func (b *Board) layOut() {
	b.effects, b.story = play.Effects{Within: field()}, ""
	if b.arena == b.game.Arena() {
		return
	}
	st, arena := b.st, b.game.Arena()
	world, grid := st.Art.DarkWorld(arena.World, rules.Garden), art.GridFilling(field(), arena.Rows, arena.Cols)
	b.arena, b.world, b.grid = arena, world, grid
	b.scenery = gfx.NewLayer(func(c *gfx.Canvas) {
		world.DrawBackdrop(c, field(), grid.Area(arena.Rows, arena.Cols))
		st.Art.Scenery(asPlayed(arena), world, grid).Draw(c)
	})
}

// asPlayed is an arena with floor in place of the tiles that mean nothing in Party, such as gates.
func asPlayed(arena *rules.Level) *rules.Level {
	plain := &rules.Level{Rows: arena.Rows, Cols: arena.Cols, Tiles: slices.Clone(arena.Tiles)}
	for i, tile := range plain.Tiles {
		if tile != rules.Wall && !tile.IsPortal() {
			plain.Tiles[i] = rules.Floor
		}
	}
	return plain
}

// Layout is all of the screen below the bar.
func (*Board) Layout() play.Layout { return play.ArenaLayout(field()) }

// Applied starts the sounds and effects of a command.
func (b *Board) Applied(c match.Command) {
	for _, event := range b.game.Events() {
		b.announce(event)
	}
	b.rerun.follow(c, b.game, b.st.Now)
}

func (b *Board) announce(e party.Event) {
	st, at, cell := b.st, b.grid.Rect(e.Cell).Centre(), b.grid.Size
	shout := func(text string, seat int) {
		b.effects.PopWith(st, gfx.Ink(gfx.Normal, b.skins[seat].Color), gfx.Point{X: at.X, Y: at.Y - cell}, 0, text)
	}
	switch e.Kind {
	case party.RoundBegan:
		b.layOut()
	case party.Ate:
		st.Sound(sounds.BiteOf(1 + 2*e.Seat))
		b.effects.Burst(st, at, b.skins[e.Seat].Color, cell/2)
	case party.DashBegan:
		st.Sound(sounds.Dash)
	case party.PickupOffered:
		st.Sound(sounds.Offer)
	case party.TookPickup:
		st.Sound(sounds.Bonus)
		shout([...]string{party.Shield: "SHIELD", party.Ghost: "GHOST", party.Scissors: "SCISSORS"}[e.Power], e.Seat)
	case party.ShieldBroke:
		st.Sound(sounds.Thud)
		shout("SAVED!", e.Seat)
	case party.WasCut:
		st.Sound(sounds.Strike)
		shout("SNIP!", e.By)
	case party.WallsWarned:
		st.Sound(sounds.Warn)
	case party.WallsClosed:
		st.Sound(sounds.Thud)
	default:
		b.showDeath(e)
	}
}

// showDeath bursts a snake, and says who did it.
func (b *Board) showDeath(e party.Event) {
	st, body, victim, credited := b.st, b.game.Snakes()[e.Seat].Body, seatLabel(e.Seat), e.Seat
	st.Sound(sounds.Crash)
	for i := 0; i < body.Len(); i += 1 + body.Len()/6 {
		b.effects.Burst(st, b.grid.Rect(body.At(i).Cell).Centre(), b.skins[e.Seat].Color, 2*b.grid.Size)
	}
	switch {
	case e.Kind == party.Crushed:
		b.story = victim + " was crushed"
	case e.By == party.Nobody:
		b.story = victim + " hit the wall"
	case e.By == e.Seat:
		b.story = victim + " bit their tail"
	case e.Kind == party.Outweighed && !b.game.Snakes()[e.By].Alive:
		b.story = seatLabel(e.By) + " and " + victim + " met head on"
	case e.Kind == party.Outweighed:
		b.story, credited = seatLabel(e.By)+" outweighed "+victim, e.By
	default:
		b.story, credited = seatLabel(e.By)+" cut off "+victim, e.By
	}
	b.lastDeath = e
	b.storyColor, b.storyUntil = b.skins[credited].Color, st.Now+storyTime
}

// Update runs the slow motion.
func (b *Board) Update() { b.rerun.update(b.st) }

// teamName lists a team's seats, and counts them.
func (b *Board) teamName(team int) (name string, members int) {
	var labels []string
	for seat, its := range b.game.Options().Teams {
		if its == team {
			labels = append(labels, seatLabel(seat))
		}
	}
	return strings.Join(labels, "+"), len(labels)
}

// Banner says who took the round, or the match.
func (b *Board) Banner() (play.Banner, bool) {
	g := b.game
	if g.Phase() == party.Running {
		return play.Banner{}, false
	}
	banner := play.Banner{Title: "A draw!", Lines: [2]string{b.story}, After: rerunEnds}
	if b.rerun == nil {
		banner.After = 0
	}
	if g.RoundWinner() == party.Nobody {
		return banner, true
	}
	name, members := b.teamName(g.RoundWinner())
	banner.Happy, banner.Title = true, name+[...]string{" scores", " score"}[min(members-1, 1)]
	if g.Phase() == party.Over {
		banner.Title, banner.Lines[1] = name+[...]string{" wins!", " win!"}[min(members-1, 1)], b.footnote
	}
	return banner, true
}
