package screens

import (
	"strings"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/words"
	"snakepit/levels"
	"snakepit/rules"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// openDropped plays a level, or shows a replay, that was dropped on the window.
func (a *arcade) openDropped(path string) {
	st := a.st
	a.Jobs.Go(func() func() {
		if strings.HasSuffix(strings.ToLower(path), ".replay") {
			recording, err := replay.Load(path)
			return a.interrupting(err, func() { st.Report(words.Mark("cannot show that game"), a.watch(recording)) })
		}
		level, err := levels.Load(path)
		return a.interrupting(err, func() { a.playDropped(level) })
	})
}

// interrupting makes the end of a job: it reports the job's error, or else pauses any game and calls do.
func (a *arcade) interrupting(err error, do func()) func() {
	return func() {
		a.st.Report("", err)
		if err == nil && a.st.Top() != nil {
			a.st.Handle(input.Event{Kind: input.Interrupted})
			do()
		}
	}
}

func (a *arcade) playDropped(level *rules.Level) {
	var choices []*ui.Item
	for _, game := range a.games {
		if about := game.About(); about.Look != nil && level.Game.Includes(about.Look.Audience) {
			choices = append(choices, ui.Button(games.Title(about.ID), func() { a.Show(game, play.OwnLevel(game, level)) }))
		}
	}
	switch len(choices) {
	case 0:
		a.st.Notify(a.st.T("That level's game is not available here."))
	case 1:
		choices[0].Do()
	default:
		a.st.Ask(a.st.F("Which game shall play %s?", match.FirstCharacters(level.Name, 2*match.MaxName)), append(choices, ui.Button(a.st.T("Cancel"), nil))...)
	}
}
