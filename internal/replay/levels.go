package replay

import (
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// ClearedLevels cuts each level that a campaign cleared out of its replay, as a
// replay of that level alone. A level that was restarted counts from there.
func (r *Replay) ClearedLevels() (cleared []*Replay) {
	campaign, isCampaign := r.Setup.Options.(match.Campaign)
	cursor, err := r.Cursor()
	if !isCampaign || err != nil {
		return nil
	}
	game := cursor.Match.Game.(*arcade.Game)
	lives, stepsBefore := game.Lives(), 0
	var log []match.Run
	for !cursor.Ended() {
		command, due := cursor.Next()
		delay, wasRunning := uint32((due - cursor.At).Milliseconds()), game.Phase() == arcade.Running
		if cursor.Step() != nil {
			break
		}
		if events := game.Events(); len(events) > 0 && events[0].Kind == arcade.LevelBegan {
			lives, stepsBefore, log = game.Lives(), game.Standing().Steps, nil
			continue
		}
		if n := len(log) - 1; n >= 0 && log[n].Command == command && log[n].Delay == delay {
			log[n].Count++
		} else {
			log = append(log, match.Run{Command: command, Delay: delay, Count: 1})
		}
		if wasRunning && (game.Phase() == arcade.Cleared || game.Standing().Outcome == rules.Win) {
			alone := campaign.From(game.Stage()).Alone()
			alone.Lives = lives
			result := rules.Standing{Outcome: rules.Win, Score: game.Tally().Total(), Steps: game.Standing().Steps - stepsBefore}
			level := &Replay{Setup: r.Setup, Name: r.Name, Date: r.Date, Result: result, Log: log}
			level.Setup.Options = alone
			if r.Setup.IsContest() { // its seed was known, so it has no place in the level's own table
				level.Setup.Contest, level.Setup.Attempt, level.Setup.Practice = match.ContestKey{}, 0, true
			}
			cleared, log = append(cleared, level), nil
		}
	}
	return cleared
}
