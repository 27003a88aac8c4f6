package play

import (
	"slices"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// FindRuns calls found with the saved runs of a setup's pack and contest, newest first. A kiosk has none.
func (h Host) FindRuns(like match.Setup, found func([]*records.Save)) {
	if h.Settings.Kiosk {
		return
	}
	h.Records.FindSaves(like.Kind().Game, func(saves []*records.Save) {
		found(slices.DeleteFunc(saves, func(save *records.Save) bool {
			return !IsRunOf(save, like.Pack()) || save.Match.Setup.Contest != like.Contest
		}))
	})
}

// IsRunOf reports whether a save is a run of a pack's levels.
func IsRunOf(save *records.Save, pack string) bool {
	campaign, isOne := save.Match.Setup.Options.(arcadegame.Campaign)
	return isOne && campaign.PackName() == pack
}

// WaitingLevel is the level on which a saved run goes on, and its number in the pack.
func WaitingLevel(run *match.Match) (level *rules.Level, number int) {
	game, campaign := run.Game.(*arcade.Game), run.Setup.Options.(arcadegame.Campaign)
	stage := game.Stage()
	if game.Phase() == arcade.Cleared {
		stage++
	}
	return campaign.Levels[stage], campaign.Level + stage
}

// DescribeRun is the summary of a saved run of levels.
func (h Host) DescribeRun(run *match.Match) Summary {
	level, number := WaitingLevel(run)
	st, points, lives := h.Stage, run.Standing().Score, run.Game.(*arcade.Game).Lives()
	name := LevelText(st, level.Name)
	if name == level.Name { // an untranslated name may come from a file, and hold anything
		name = match.CleanName(name)
	}
	return Summary{
		Title:  st.F("Level %d: %s", number, name),
		Detail: st.N(points, "%d point", "%d points") + ", " + st.N(lives, "%d life", "%d lives"),
	}
}
