package arcadeview

import (
	"cmp"
	"time"

	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/play"
)

// Banner is what to say when the game has stopped.
func (b *Board) Banner() (play.Banner, bool) {
	st, g := b.st, b.game
	if g.Phase() == arcade.Running || g.Phase() == arcade.Crashed {
		return play.Banner{}, g.Phase() == arcade.Crashed
	}
	standing, tally, mode := g.Standing(), g.Tally(), g.Options().Mode
	score, eaten := st.F("Final Score: %d", standing.Score), b.look.CountFood(st, tally.Eaten)
	switch {
	case g.Phase() == arcade.Cleared:
		points := st.N(tally.Total(), "%d point", "%d points")
		return play.Banner{Title: st.T("Level clear!"), Lines: [2]string{points}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Daily:
		medal := b.medals.earnedBy(standing.Score)
		verdict := cmp.Or(b.medals.verdict(st, standing.Score), eaten)
		// Translators: the time is up.
		return play.Banner{Title: st.T("Time!"), Lines: [2]string{verdict, score}, Happy: tally.Eaten > 0, Medal: medal}, true
	case standing.Outcome == rules.Win:
		return play.Banner{Title: st.T("Victory!"), Lines: [2]string{b.foodEaten(), score}, Happy: true, After: 300 * time.Millisecond}, true
	case mode == arcade.Campaign:
		eaten = b.foodLeft()
	}
	return play.Banner{Title: st.T("Game Over"), Lines: [2]string{st.T(causeOfCrash(g)) + "\n" + eaten, score}, After: stunTime + crumbleTime}, true
}

func (b *Board) foodEaten() string {
	if b.look.Audience == rules.ForSpampede {
		return b.st.N(b.game.Eaten(), "%d tin eaten", "%d tins eaten")
	}
	return b.st.N(b.game.Eaten(), "%d apple eaten", "%d apples eaten")
}

func (b *Board) foodLeft() string {
	if b.look.Audience == rules.ForSpampede {
		return b.st.N(b.game.Left(), "%d tin to go", "%d tins to go")
	}
	return b.st.N(b.game.Left(), "%d apple to go", "%d apples to go")
}
