package arcadeview

import (
	"snakepit/internal/goldruns"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// goldRun is the built-in replay that earns gold on a level, or nil.
func (a Arcade) goldRun(level *rules.Level) *replay.Replay {
	return goldruns.Of(a.Game.About().ID, level)
}

// goldButtons makes a button to watch a gold run, and one to race it, which needs a silver medal.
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
