package arcadeview

import (
	"snakepit/internal/enum"
	"snakepit/internal/goldruns"
	"snakepit/internal/ladder"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// ChangePattern puts on the next of the patterns that the player has opened, or the one before.
func ChangePattern(host play.Host, by int) {
	st, open := host.Stage, ladder.Of(host.User).Patterns()
	if open == 1 && st.Settings.SnakePattern == settings.NativePattern {
		st.Notify(st.T("Win medals in Arcade to open more patterns."))
		return
	}
	st.Change(func(s *settings.Settings) { s.SnakePattern = enum.Cycle(min(s.SnakePattern, open-1), by, open) })
}

// wornLook is the game's look, with a snake in whichever pattern the player has on.
func (a Arcade) wornLook() *play.Look {
	st, look := a.Stage, *a.Game.About().Look
	if look.Audience != rules.ForSnake {
		return &look
	}
	var (
		skin    art.Skin // kept, since it is asked for in every picture
		madeFor *art.World
		pattern settings.Pattern
	)
	look.Skin = func(w *art.World) art.Skin {
		if w != madeFor || pattern != st.Settings.SnakePattern {
			madeFor, pattern = w, st.Settings.SnakePattern
			skin = st.Art.Patterned(pattern, w)
		}
		return skin
	}
	return &look
}

// goldRun is a level's, or nil.
func (a Arcade) goldRun(level *rules.Level) *replay.Replay {
	return goldruns.Of(a.Game.About().ID, level)
}

// goldButtons watch a gold run and, for a player who holds silver, race it.
func (a Arcade) goldButtons(gold *replay.Replay, held arcade.Medal, race func()) []*ui.Item {
	watchIt := ui.Button(a.Stage.T("Watch the gold run"), func() {
		screen, err := play.NewWatch(a.Stage, a.Game, gold)
		if err != nil {
			a.Stage.Report(words.Mark("cannot show the gold run"), err)
			return
		}
		a.Stage.Push(screen)
	})
	raceIt := ui.Button(a.Stage.T("Race the gold run"), race)
	if held < arcade.SilverMedal {
		// Translators: the gold run can be raced once the player holds a silver medal.
		raceIt.Label, raceIt.Disabled = a.Stage.T("Race it at silver"), func() bool { return true }
	}
	return []*ui.Item{watchIt, raceIt}
}

const (
	ladderHeight = 56
	prizeWidth   = 100
)

// drawLadder draws the count of medals, the way to the next prize, and the prize.
func drawLadder(st *ui.Stage, area gfx.Rect, medals ladder.Medals) {
	st.Panel(area)
	inside := area.Inset(10)
	end := st.Text(inside.X, inside.Y, gfx.Ink(gfx.Small, st.Art.Accent).Within(inside.W/4), st.F("Medals: %d", medals))
	prize, shut := medals.Next()
	// Translators: %d counts medals.
	goal, text := ladder.All(), st.N(int(ladder.All()), "There is %d to win.", "There are %d to win.")
	if shut {
		inside.W -= prizeWidth + 10
		drawPrize(st, gfx.Point{X: inside.Right() + 10, Y: area.Centre().Y}, prize)
		goal, text = prize.At, describePrize(st, prize)
	}
	st.Text(inside.Right(), inside.Y, gfx.Ink(gfx.Small, st.Art.Text).Righted().Within(inside.Right()-end-gfx.Small), text)
	drawBar(st, gfx.R(inside.X, inside.Bottom()-14, inside.W, 14), int(medals), int(goal), st.Art.Accent)
}

func describePrize(st *ui.Stage, prize ladder.Prize) string {
	at := int(prize.At)
	if prize.Coil > 0 {
		return st.N(at, "Coil %d at %d medal", "Coil %d at %d medals", prize.Coil, at)
	}
	// Translators: %s is the name of a snake's pattern, which opens at that many medals.
	return st.N(at, "%s pattern at %d medal", "%s pattern at %d medals", st.T(prize.Pattern.Title()), at)
}

func drawBar(st *ui.Stage, bar gfx.Rect, value, full int, color gfx.Color) {
	st.Fill(bar, st.Art.Raised)
	st.Fill(gfx.R(bar.X, bar.Y, bar.W*min(value, full)/max(full, 1), bar.H), color)
}

// drawPrize draws a snake in the pattern, or one that has shut a mouse in, from the middle of its left side.
func drawPrize(st *ui.Stage, at gfx.Point, prize ladder.Prize) {
	if prize.Coil == 0 {
		const side = prizeWidth / 4
		st.DrawStraight(st.Art.Patterned(prize.Pattern, &st.Art.Night), gfx.R(at.X, at.Y-side/2, side, side), 4)
		return
	}
	grid := art.Grid{X: at.X + art.Tile, Y: at.Y - 3*art.Tile/2, Size: art.Tile}
	grid.DrawBody(st.Canvas, art.Posed(rules.Cell{Row: 2}, ">>>>^^<<v"), st.Art.Night.Snake, art.Pose{Glide: art.Tile})
	st.Sprite(st.Art.Mouse, art.Walking(rules.East, false), grid.Rect(rules.Cell{Row: 1, Col: 3}))
}
