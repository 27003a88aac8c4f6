package dotsview

import (
	"slices"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// local is the screen of a game at one machine, before and after its start.
type local struct {
	*turns
	host       play.Host
	started    bool
	controls   *ui.Menu
	page       panelPage
	pause      *ui.Menu
	result     *play.Result
	session    *session.Session // of the game on the board
	tally      []int            // of the games won since the board or the players were changed
	games      int              // finished, for taking turns to start
	fixed      *match.Setup     // has the seats, if the command line gave one to a program
	takesOffer bool             // without being asked
	offers     []*records.Save  // unfinished games from before
	sought     bool             // those
}

// newLocal shows a session, or with nil, the board before the start.
func newLocal(host play.Host, s *session.Session) *local {
	l := &local{host: host}
	if s == nil {
		l.reset(false)
	} else {
		if s.Match.Setup.Permit != nil {
			l.fixed = &s.Match.Setup
		}
		l.show(s, true)
	}
	return l
}

// offer is given the saves that are on the disk.
func (l *local) offer(saves []*records.Save) {
	if (saves == nil && l.offers == nil) || l.fixed != nil || l.personsLastLine() >= 0 || l.result != nil {
		return
	}
	l.offers = saves
	if l.takesOffer && saves != nil {
		l.resume(saves[0])
	}
	l.buildControls()
}

// Current is the match on the board.
func (l *local) Current() *match.Match { return l.match }

// reset gives up the game on the board for a new one, as the controls describe it.
func (l *local) reset(start bool) {
	if l.controls != nil {
		l.controls.Commit()
	}
	s, err := l.host.Start(l.nextSetup())
	l.host.Stage.Report(words.Mark("cannot start the game"), err)
	if err == nil {
		l.show(s, start)
	}
}

// nextSetup is the game that the controls describe.
func (l *local) nextSetup() match.Setup {
	chosen := l.host.Stage.Settings
	if chosen.DotsFirst == 0 {
		chosen.DotsFirst = 1 + l.games%len(chosen.DotsPlayers)
	}
	setup := chosen.Dots()
	if l.fixed != nil {
		setup = setup.SeatedAs(*l.fixed)
	}
	for seat := range setup.Names {
		if setup.Players[seat].IsComputer() {
			setup.Names[seat] = "" // the name is kept for when a person has the seat again
		}
	}
	return setup
}

// resetIfSure asks first, if a game would be lost.
func (l *local) resetIfSure(start bool) {
	if l.personsLastLine() < 0 {
		l.reset(start)
		return
	}
	l.st.Ask(l.st.T("Give up this game for a new one?"), ui.Button(l.st.T("Play on"), nil), ui.Button(l.st.T("Give it up"), func() { l.reset(start) }))
}

// show gives up the game on the board, if it is unfinished, for another.
func (l *local) show(s *session.Session, started bool) {
	m := s.Match
	if l.turns != nil {
		l.dropHint()
		l.session.Discard()
	}
	if l.turns == nil || !slices.Equal(l.match.Setup.Players, m.Setup.Players) || l.game.Board() != m.Game.(*dots.Game).Board() {
		l.tally = make([]int, len(m.Setup.Players))
	}
	chainsShown := l.turns != nil && l.showChains
	l.turns, l.session, l.started, l.result, l.pause = newTurns(l.host, s.Runner), s, started, nil, nil
	l.wins, l.showChains = l.tally, chainsShown
	m.Listen(l.moved)
	l.buildControls()
}

func (l *local) resume(save *records.Save) {
	setup := save.Match.Setup
	board := save.Match.Game.(*dots.Game).Board()
	l.offers, l.takesOffer, l.sought = nil, false, true
	l.st.Change(func(s *settings.Settings) {
		s.DotsRows, s.DotsCols, s.DotsPlayers, s.DotsNames = board.Rows, board.Cols, setup.Players, setup.Names
	})
	l.show(l.host.Resume(save), true)
}

func (l *local) moved(match.Command) {
	switch {
	case l.match.Standing().Over():
		l.games++
		if l.winner() != dots.Nobody {
			l.tally[l.winner()]++
		}
		l.offers, l.result = nil, play.NewResult(l.st, l.session, l.board, false)
		l.buildControls()
	case l.offers != nil && l.personsLastLine() >= 0:
		l.offers = nil // they stay on the disk, for another day
		l.buildControls()
	}
}

// personsLastLine is the place in the history of the last line that a person drew, or -1 if there is none to take back.
func (l *local) personsLastLine() int {
	if l.session.Over() {
		return -1
	}
	return dotsgame.PersonsLastLine(l.game, l.match.Setup.Players)
}

func (l *local) askHint() {
	if l.personMoves() {
		l.session.UseHelp()
		l.hint()
	}
}

// undo takes back a person's last line, and the computers' replies to it.
func (l *local) undo() {
	if last := l.personsLastLine(); last >= 0 {
		for range len(l.game.History()) - last {
			l.live.Give(match.Command(dots.Undo))
		}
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
		l.handlePanel(e)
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

func (l *local) handlePanel(e input.Event) {
	switch {
	case l.controls.Handle(e) || !e.Is(input.Back):
	case l.page != frontPage:
		l.st.Sound(sounds.Back)
		l.turnTo(frontPage)
	default:
		l.st.GoBack()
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
	case e.Is(input.Reverse):
		l.showChains = !l.showChains
	case e.Is(input.Hint):
		l.askHint()
	case e.Is(input.Pause) || e.Is(input.Back):
		l.openPause()
	default:
		l.controls.Handle(e)
	}
}

func (l *local) Update() {
	if !l.sought {
		l.sought = true
		l.host.Records.FindSaves(dotsgame.ID, l.offer)
	}
	if l.playing() && l.pause == nil && l.st.Top() == ui.Screen(l) {
		l.live.Update()
	}
	if l.result != nil {
		l.result.Update()
	}
	l.controls.Resting = l.playing() && !l.controls.Typing()
}

func (l *local) Draw() {
	st := l.st
	status := l.status()
	l.drawBoard(l.playing())
	if !l.started {
		status = st.F("%s goes first.", l.marks[l.game.Turn()].name)
		if l.page == frontPage {
			// Translators: START is the label of a button on the screen.
			status += "\n" + st.T("Press START.")
		}
	}
	if l.offers != nil && l.message == "" && !l.started {
		status = l.savesStatus()
	}
	l.drawStatus(status)
	if l.playing() {
		l.drawAdvice(l.advice)
	}
	l.controls.Draw()
	switch {
	case l.pause != nil:
		play.DrawPauseMenu(st, boardArea(), l.pause, "Dots")
	case l.playing() && st.Input.Last != input.Mouse:
		l.drawPrompts(lowerPrompts, ui.Says(input.Reverse, st.T("Chains")), ui.Says(input.Hint, st.T("Hint")), ui.Says(input.Pause, st.T("Menu")))
	case l.playing():
		l.drawPrompts(lowerPrompts, ui.Says(input.Reverse, st.T("Chains")), ui.Says(input.Back, st.T("Menu")))
	default:
		l.drawPrompts(lowerPrompts, ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
	}
	if l.result != nil {
		l.result.Draw()
	}
}

func (l *local) Close() {
	l.controls.Commit()
	l.dropHint()
	if l.started {
		l.session.Close()
	} else {
		l.session.Discard()
	}
}
