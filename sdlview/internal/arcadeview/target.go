package arcadeview

import (
	"cmp"
	"sort"

	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

var medalNames = [...]string{"", words.Mark("BRONZE"), words.Mark("SILVER"), words.Mark("GOLD")}

// medalScores is the least that earns each medal. It is all zeros where there are no medals.
type medalScores [arcade.GoldMedal + 1]int

func medalScoresOf(level *rules.Level) (scores medalScores) {
	_, gold := arcade.Targets(level)
	for medal := range scores {
		scores[medal] = sort.Search(gold, func(score int) bool { return arcade.MedalFor(level, score) >= arcade.Medal(medal) })
	}
	return scores
}

// nextAfter is the first medal that a score falls short of, if any.
func (m medalScores) nextAfter(score int) arcade.Medal {
	for medal, least := range m {
		if score < least {
			return arcade.Medal(medal)
		}
	}
	return arcade.NoMedal
}

func (m medalScores) earnedBy(score int) arcade.Medal {
	if m == (medalScores{}) {
		return arcade.NoMedal
	}
	if next := m.nextAfter(score); next != arcade.NoMedal {
		return next - 1
	}
	return arcade.GoldMedal
}

// verdict names the medal that a score earns, and how far off the next one is.
func (m medalScores) verdict(st *ui.Stage, score int) string {
	next := m.nextAfter(score)
	switch {
	case m == (medalScores{}):
		return ""
	case next == arcade.NoMedal:
		return st.T("Gold!")
	case next == arcade.GoldMedal:
		return st.F("Silver!\n%d short of gold", m[next]-score)
	case next == arcade.SilverMedal:
		return st.F("Bronze!\n%d short of silver", m[next]-score)
	}
	// Translators: %d is the points that were missing for the medal.
	return st.F("%d short of bronze", m[next]-score)
}

// target is what a live run knows when it chooses a score to aim at.
type target struct {
	best   int  // the top score in the table
	held   int  // the player's best points, which decide the medals that they have
	racing bool // they chose a rival
}

// aim is a score to beat: a medal's, or else somebody's.
type aim struct {
	medal  arcade.Medal
	name   string
	points int
}

// aim is a chosen rival, or else the next medal, or else the best score there is.
func (b *Board) aim() aim {
	t := b.target
	next := b.medals.nextAfter(max(t.held, b.game.Tally().Total()))
	switch {
	case next != arcade.NoMedal && (b.ghost == nil || !t.racing):
		return aim{next, b.st.T(medalNames[next]), b.medals[next]}
	case b.ghost != nil && (t.racing || b.ghost.score >= t.best):
		return aim{name: cmp.Or(b.ghost.name, b.st.T("GHOST")), points: b.ghost.score}
	}
	// Translators: over the best score. Keep it short.
	return aim{name: b.st.T("BEST"), points: t.best}
}

// drawTarget sets the score that the run is heading for against its aim, whose name may reach as far as right.
func (b *Board) drawTarget(right int) {
	const divide, room = 596, 136
	st, aim := b.st, b.aim()
	if aim.points == 0 {
		return
	}
	label, value := gfx.Ink(gfx.Small, st.Art.Dim), gfx.Ink(gfx.Small, st.Art.Text)
	forecast, known := b.game.Forecast()
	if known {
		pen := gfx.Ink(gfx.Small, st.Art.Bad)
		if forecast >= aim.points {
			pen.Color = st.Art.Good
		}
		// Translators: over the score that the run is likely to end on. 17 letters at most.
		st.Text(divide-6, labelY, label.Righted().Within(room), st.T("HEADING FOR"))
		st.Number(divide-6, valueY, pen.Righted(), forecast)
		st.Fill(gfx.R(divide-1, labelY, 2, 24), st.Art.Dim) // or the two labels read as one promise
	} else {
		// Translators: before a score to beat. 17 letters at most.
		st.Text(divide-6, 9, label.Righted().Within(room), st.T("AIM FOR"))
	}
	x := divide + 14
	if aim.medal != arcade.NoMedal {
		st.Sprite(st.Art.Medal, uint32(aim.medal), gfx.R(divide, 0, 28, 28))
		x = divide + 32
	}
	st.Text(x, labelY, label.Within(right-x), aim.name)
	st.Number(x, valueY, value, aim.points)
}
