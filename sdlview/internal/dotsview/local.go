package dotsview

import (
	"slices"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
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
	host     play.Host
	started  bool
	controls *ui.Menu
	page     panelPage
	pause    *ui.Menu
	result   *play.Result
	session  *session.Session // of the game on the board
	games    int              // finished, for taking turns to start
	fixed    *match.Setup     // if the command line seated a program, the setup whose seats every game keeps

	offers     []*records.Save // the saved games that the player may resume
	takesOffer bool            // resume the first of them without asking
	savesRead  bool            // false when they must be read from the disk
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
	if !l.personHasDrawn() {
		l.reset(start)
		return
	}
	l.st.Ask(l.st.T("Give up this game for a new one?"), ui.Button(l.st.T("Play on"), nil), ui.Button(l.st.T("Give it up"), func() { l.reset(start) }))
}

// show gives up the game on the board, if it is unfinished, for another.
func (l *local) show(s *session.Session, started bool) {
	next := newTurns(l.host, s.Runner)
	next.wins = make([]int, len(next.marks))
	if l.turns != nil {
		l.dropHint()
		l.session.Discard()
		next.showChains = l.showChains
		isRematch := slices.Equal(l.match.Setup.Players, s.Match.Setup.Players) && l.game.Board() == next.game.Board()
		if isRematch {
			next.wins = l.wins
		}
	}
	l.turns, l.session, l.started = next, s, started
	l.result, l.pause = nil, nil
	s.Match.Listen(l.moved)
	l.buildControls()
}

func (l *local) moved(match.Command) {
	switch {
	case l.match.Standing().Over():
		l.games++
		if l.winner() != dots.Nobody {
			l.wins[l.winner()]++
		}
		l.offers, l.result = nil, play.NewResult(l.st, l.session, l.board, false)
		l.buildControls()
	case l.offers != nil && l.personHasDrawn():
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

func (l *local) personHasDrawn() bool { return l.personsLastLine() >= 0 }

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
			l.stopTyping()
		} else if _, steers := e.Dir(); !steers {
			l.controls.Handle(e)
		}
	default:
		l.handlePlay(e)
	}
}

func (l *local) stopTyping() { l.controls.SetFocus(l.controls.Focus) }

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
		l.stopTyping()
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
	if !l.savesRead {
		l.savesRead = true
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

func (l *local) statusBeforeStart() string {
	if l.offers != nil && l.message == "" {
		return l.savesStatus()
	}
	status := l.st.F("%s goes first.", l.marks[l.game.Turn()].name)
	if l.page == frontPage {
		// Translators: START is the label of a button on the screen.
		status += "\n" + l.st.T("Press START.")
	}
	return status
}

func (l *local) Draw() {
	st := l.st
	l.drawBoard(l.playing())
	if l.started {
		l.drawStatus(l.status())
	} else {
		l.drawStatus(l.statusBeforeStart())
	}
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
