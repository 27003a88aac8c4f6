// Package firstview shows the first edition's Arcade and Party, so that their replays can still be watched.
package firstview

import (
	"fmt"
	"time"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

const (
	stunTime    = 350 * time.Millisecond
	crumbleTime = 700 * time.Millisecond
	deathTime   = stunTime + crumbleTime
)

// arena is the part of an Arcade board that the games share: the scenery of
// the current level, the effects, and the bar above.
type arena struct {
	*art.Scenery
	effects play.Effects
	level   *rules.Level
	st      *ui.Stage
	match   *match.Match
	home    rules.World
	first   int // the number in the campaign of the first level, or 0
	caption string
}

// newArena makes an arena. Levels that name no world are shown in home.
func newArena(st *ui.Stage, m *match.Match, home rules.World) *arena {
	a := &arena{st: st, match: m, home: home}
	if campaign, isOne := m.Setup.Options.(firstedition.Arcade); isOne {
		a.first = campaign.Level
	}
	a.effects.Within = play.Field()
	return a
}

// Layout is that of an arena.
func (a *arena) Layout() play.Layout {
	return play.ArenaLayout(play.Field(), a.Area(a.level.Rows, a.level.Cols))
}

// show lays out a level, the stage-th of the match, unless it is showing.
func (a *arena) show(level *rules.Level, stage int) {
	if level == a.level {
		return
	}
	a.level, a.caption = level, play.LevelText(a.st, level.Name)
	if a.first > 0 {
		a.caption = fmt.Sprintf("%d. %s", a.first+stage, a.caption)
	}
	grid := art.GridIn(play.Field(), level.Rows, level.Cols, min(art.Tile, play.Field().H/level.Rows))
	a.Scenery = a.st.Art.Scenery(level, a.st.Art.World(level.World, a.home), grid)
}

// drawScenery starts the picture.
func (a *arena) drawScenery() {
	st := a.st
	st.Needs.Tune = a.World.Tune
	st.Fill(play.Field(), a.World.Backdrop)
	// The frame shows where an open edge wraps.
	st.Outline(a.Grid.Area(a.level.Rows, a.level.Cols).Inset(-2), 1, a.World.Stone.Mix(a.World.Backdrop, 55))
	a.Draw(st.Canvas)
}

// drawBar draws the empty bar.
func (a *arena) drawBar() {
	a.st.Fill(gfx.R(0, 0, gfx.Width, play.BarHeight), a.st.Art.Panel)
	a.st.Fill(gfx.R(0, play.BarHeight-2, gfx.Width, 2), a.World.Stone)
}

// drawHUD draws the bar with the score, the level, the food left and the lives.
func (a *arena) drawHUD(food *gfx.Sheet, left, lives int) {
	st := a.st
	a.drawBar()
	st.Text(10, 9, gfx.Ink(gfx.Small, st.Art.Dim).Within(64), st.T("SCORE"))
	st.Number(78, 7, gfx.Ink(gfx.Normal, st.Art.Accent), a.match.Standing().Score)
	st.Text(215, 9, gfx.Ink(gfx.Small, st.Art.Text).Within(250), a.caption)
	st.Sprite(food, 0, gfx.R(480, 6, art.Tile, art.Tile))
	st.Number(502, 7, gfx.Ink(gfx.Normal, st.Art.Text), left)
	for i := range lives {
		st.Sprite(st.Art.Heart, 0, gfx.R(575+17*i, 6, art.Tile, art.Tile))
	}
}

// endingBanner is the banner of a finished Arcade match.
func (a *arena) endingBanner(lost string) play.Banner {
	standing := a.match.Standing()
	score := a.st.F("Final Score: %d", standing.Score)
	if standing.Outcome != rules.Win {
		return play.Banner{Title: a.st.T("Game Over"), Lines: [2]string{lost, score}, After: deathTime}
	}
	feat := a.st.T("The last level is yours!")
	if a.first <= 0 {
		feat = a.st.T("You cleared the level!")
	}
	return play.Banner{Title: a.st.T("Victory!"), Lines: [2]string{feat, score}, Happy: true, After: 400 * time.Millisecond}
}

// clearedBanner is the banner between two levels.
func (a *arena) clearedBanner(title string, next *rules.Level) play.Banner {
	// Translators: %s is the name of the next level.
	lines := [2]string{a.st.F("Score: %d", a.match.Standing().Score), a.st.F("Next: %s", play.LevelText(a.st, next.Name))}
	return play.Banner{Title: title, Lines: lines, Happy: true, After: 300 * time.Millisecond}
}

// NewBoard makes the picture of a match.
func NewBoard(st *ui.Stage, m *match.Match) play.Board {
	switch kind := m.Setup.Kind(); {
	case kind.Game == spampedegame.ID:
		return newSpampedeBoard(st, m)
	case kind.Mode == match.Party:
		return partyBoard{newSnakeBoard(st, m)}
	}
	return newSnakeBoard(st, m)
}
