package replay

import "snakepit/rules/arcade"

// Ghost is a recorded level, kept in step with a live one by game time.
type Ghost struct {
	Name string
	// Game is as the recording stood at the time last given to Follow.
	Game *arcade.Game

	cursor *Cursor
	splits []int // the time of each bite, in milliseconds
}

// NewGhost makes the ghost of a replay of one level. It returns nil for any other replay.
func NewGhost(r *Replay) *Ghost {
	cursor, err := r.Cursor()
	if err != nil {
		return nil
	}
	game, isArcade := cursor.Match.Game.(*arcade.Game)
	if !isArcade || len(game.Options().Levels) > 1 {
		return nil
	}
	g := &Ghost{Name: r.Name}
	for !cursor.Ended() && cursor.Step() == nil {
		if tally := game.Tally(); tally.Eaten > len(g.splits) {
			g.splits = append(g.splits, tally.Time)
		}
	}
	g.cursor, _ = r.Cursor()
	g.Game = g.cursor.Match.Game.(*arcade.Game)
	return g
}

// Follow plays the recording up to a time in the level, in milliseconds, which must not go back.
func (g *Ghost) Follow(time int) {
	for !g.cursor.Ended() && g.Game.Tally().Time+g.Game.Beat() <= time {
		_ = g.cursor.Step() // a command that is refused ends the ghost
	}
}

// Ended reports whether the recording has run out.
func (g *Ghost) Ended() bool { return g.cursor.Ended() }

// Lag is how many milliseconds later than the ghost someone took their nth bite, if the ghost got that far.
func (g *Ghost) Lag(bite, time int) (lag int, known bool) {
	if bite < 1 || bite > len(g.splits) {
		return 0, false
	}
	return time - g.splits[bite-1], true
}
