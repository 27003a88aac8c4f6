package play

import (
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/sdlview/internal/ui"
)

// Host is what a screen needs to run matches.
type Host struct {
	Stage *ui.Stage
	session.User
}

// Open shows a session on a screen of its own, or says why there is none.
func (h Host) Open(game Game, s *session.Session, err error) {
	if err != nil {
		h.Stage.Report(words.Mark("cannot start the game"), err)
		return
	}
	h.Stage.Push(game.Screen(s))
}

// Show starts a match on a screen of its own.
func (h Host) Show(game Game, setup match.Setup) {
	s, err := h.Start(setup)
	h.Open(game, s, err)
}

// ShowOrResume is Show for a run that no grid of levels leads to. It offers any saves of the same pack or contest.
func (h Host) ShowOrResume(game Game, setup match.Setup) {
	s, err := h.Start(setup)
	h.Open(game, s, err)
	if err != nil || !s.IsPerson(0) || (!setup.IsContest() && setup.Pack() == "") {
		return
	}
	st, screen := h.Stage, h.Stage.Top()
	h.FindRuns(setup, func(saves []*records.Save) {
		untouched := st.Top() == screen && len(s.Match.Log()) == 0
		if len(saves) > 0 && untouched {
			h.offerRuns(game, saves)
		}
	})
}

// offerRuns asks whether a saved run is to take the place of the new one on top.
func (h Host) offerRuns(game Game, saves []*records.Save) {
	st := h.Stage
	resume := ui.Button(st.T("Resume"), func() {
		ChooseSave(st, saves, h.DescribeRun, func(save *records.Save) { st.Replace(game.Screen(h.Resume(save))) })
	})
	if len(saves) > 1 {
		st.Ask(st.N(len(saves), "You have %d saved run here.", "You have %d saved runs here."), resume, ui.Button(st.T("New run"), nil))
		return
	}
	summary := h.DescribeRun(saves[0].Match)
	remove := ui.Button(st.T("Delete"), func() { AskToDelete(st, saves[0], summary, func() {}) })
	st.Ask(summary.under(st.T("You have a saved run here.")), resume, ui.Button(st.T("New run"), nil), remove)
}

// Follow does what the player chose on the screen on top, which shows a session.
func (h Host) Follow(choice Choice, s *session.Session, screenOf func(*session.Session) ui.Screen) {
	var next *session.Session
	var err error
	switch choice {
	case Stay:
		return
	case Again:
		next, err = s.Again()
	case Retry:
		next, err = s.Retry(h.Stage.Now)
	case Leave:
		h.Stage.Pop()
		return
	}
	if err != nil {
		h.Stage.Report(words.Mark("cannot start the game"), err)
		h.Stage.Pop()
	} else if next != s { // a retry may go on in the same session
		h.Stage.Replace(screenOf(next))
	}
}

// OwnLevel is the setup of a person on a level that is in no pack.
func OwnLevel(game Game, level *rules.Level) match.Setup {
	return match.Solo(arcadegame.Campaign{Game: game.About().ID, Levels: match.Levels{level}}, match.Human)
}
