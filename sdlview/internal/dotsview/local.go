package dotsview

import (
	"cmp"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/settings"
	"snakepit/internal/store"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// local is the screen of a game at one machine, before and after its start.
type local struct {
	*turns
	st       *ui.Stage
	started  bool
	controls *ui.Menu
	pause    *ui.Menu
	result   *play.Result
	offer    *store.Save // an unfinished game from before
	savePath string
}

// newLocal shows a match under way, or with nil, the board before the start.
func newLocal(st *ui.Stage, m *match.Match) *local {
	l := &local{st: st}
	st.Scores()
	if m != nil {
		l.show(m, true)
	} else {
		l.reset(false)
	}
	st.OnDisk(func() func() {
		save, problems := st.Launch.Home.LatestSave(match.Dots)
		return func() {
			for _, problem := range problems {
				st.Report("cannot resume a game", problem)
			}
			if save != nil && l.personsLastLine() < 0 && l.result == nil {
				l.offer = save
				l.buildControls()
			}
		}
	})
	return l
}

// Current is the match on the board.
func (l *local) Current() *match.Match { return l.match }

// reset gives up the game on the board for a new one, as the controls describe it.
func (l *local) reset(start bool) {
	if l.controls != nil {
		l.controls.Commit()
	}
	m, err := match.New(l.st.Seeded(l.st.Settings.Dots()))
	if l.st.Report("cannot start the game", err); err == nil {
		l.forget()
		l.show(m, start)
	}
}

func (l *local) show(m *match.Match, started bool) {
	if l.turns != nil {
		l.stopThinking()
	}
	b := newBoard(l.st, m)
	b.editable = true
	l.turns, l.started, l.result, l.pause = newTurns(b, l.draw), started, nil, nil
	l.buildControls()
}

func (l *local) resume() {
	save := l.offer
	setup := save.Match.Setup
	l.offer, l.savePath = nil, save.Path
	l.st.Change(func(s *settings.Settings) {
		s.DotsRows, s.DotsCols, s.DotsPlayers, s.DotsNames = setup.Rows, setup.Cols, setup.Players, setup.Names
	})
	l.show(save.Match, true)
}

func (l *local) draw(line dots.Line) {
	byPerson := l.personMoves()
	l.apply(dots.Draw(line))
	if l.offer != nil && byPerson {
		// The player has moved on, and this game takes the old one's place.
		l.savePath, l.offer = l.offer.Path, nil
		l.forget()
		l.buildControls()
	}
	if !l.game.Standing().Over() {
		l.save()
		return
	}
	l.forget()
	l.result = play.NewResult(l.st, l.match, l.board, l.marks[0].name)
	l.buildControls()
}

// personsLastLine is the place in the history of the last line that a person drew, or -1.
func (l *local) personsLastLine() int {
	for i, line := range slices.Backward(l.game.History()) {
		if l.match.Setup.Players[l.game.DrawnBy(line)] == match.Human && !l.game.Standing().Over() {
			return i
		}
	}
	return -1
}

// undo takes back a person's last line, and the computers' replies to it.
func (l *local) undo() {
	if last := l.personsLastLine(); last >= 0 {
		for range len(l.game.History()) - last {
			l.apply(dots.Undo)
		}
		l.save()
	}
}

func (l *local) save() {
	if l.personsLastLine() < 0 {
		l.forget()
		return
	}
	l.savePath = cmp.Or(l.savePath, l.st.Launch.Home.SavePath(l.match.Setup))
	path, recording := l.savePath, replay.Of(l.match, l.marks[0].name, time.Now())
	l.st.OnDisk(func() func() {
		err := store.WriteReplay(path, recording)
		return func() { l.st.ReportOnce("cannot save the game", err) }
	})
}

func (l *local) forget() {
	if path := l.savePath; path != "" {
		l.savePath = ""
		l.st.OnDisk(func() func() {
			err := store.Forget(path)
			return func() { l.st.ReportOnce("cannot remove the saved game", err) }
		})
	}
}

func (l *local) playing() bool { return l.started && l.result == nil }

func (l *local) Handle(e input.Event) {
	l.controls.Resting = l.playing() && !l.controls.Typing()
	switch {
	case l.pause != nil:
		if !l.pause.Handle(e) && (e.Is(input.Pause) || e.Is(input.Back)) {
			l.pause = nil
		}
	case l.result != nil && l.result.Guarded():
	case !l.playing():
		if !l.controls.Handle(e) && e.Is(input.Back) {
			l.st.GoBack()
		}
	case l.controls.Typing() && e.Kind != input.Click:
		if e.Is(input.Confirm) {
			l.controls.SetFocus(l.controls.Focus)
		} else if _, steers := e.Dir(); !steers {
			l.controls.Handle(e)
		}
	default:
		l.handlePlay(e)
	}
}

func (l *local) handlePlay(e input.Event) {
	if e.Kind == input.Click && l.controls.ItemAt(e.At) == nil {
		l.controls.SetFocus(l.controls.Focus) // which ends any typing
	}
	switch {
	case l.handle(e):
	case e.Is(input.Undo):
		l.undo()
	case e.Is(input.Hint):
		l.hint()
	case e.Is(input.Pause) || e.Is(input.Back):
		l.openPause()
	default:
		l.controls.Handle(e)
	}
}

func (l *local) Update() {
	if l.playing() && l.pause == nil {
		l.update()
	}
}

func (l *local) Draw() {
	st := l.st
	status := l.status()
	l.drawBoard(l.playing())
	if !l.started {
		status = l.marks[0].name + " goes first. Press START."
	}
	if l.offer != nil && l.message == "" && !l.started {
		status = "You have a saved game to go back to."
	}
	l.drawStatus(status)
	l.controls.Resting = l.playing() && !l.controls.Typing()
	l.controls.Draw()
	switch {
	case l.pause != nil:
		play.DrawPauseMenu(st, boardArea(), l.pause, "Dots")
	case l.playing() && st.Input.Last != input.Mouse:
		st.Prompts(ui.Says(input.Confirm, "Draw"), ui.Says(input.Hint, "Hint"), ui.Says(input.Pause, "Menu"))
	case l.playing():
		st.Prompts(ui.Says(input.Back, "Menu"))
	default:
		st.Prompts(ui.Says(input.Confirm, "Select"), ui.Says(input.Back, "Back"))
	}
	if l.result != nil {
		l.result.Draw()
	}
}

func (l *local) Close() {
	l.controls.Commit()
	l.stopThinking()
	if l.playing() {
		l.save()
		l.st.Record(l.match)
	}
}
