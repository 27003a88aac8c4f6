package dotsview

import (
	"cmp"
	"slices"
	"strings"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// network is the screen of a game against another machine. The host's table
// is the truth: a line appears here when the table has it.
type network struct {
	*turns
	host    play.Host
	session *session.Session
	asked   launch.Network
	link    *dotsnet.Link

	tally    [2]int
	round    int
	seated   bool   // both players have arrived
	trouble  string // why no line can be drawn now, if none can
	ended    bool   // the link is closed for good
	result   *play.Result
	buttons  *ui.Menu
	pause    *ui.Menu // the menu, or a question from the other side
	question string
}

func newNetwork(host play.Host, asked launch.Network, board dots.Board) *network {
	st := host.Stage
	n := &network{host: host, asked: asked, round: -1}
	table := dotsnet.Table{Board: board}
	table.Names[n.seat()] = asked.Name
	n.begin(table)
	n.buttons = ui.NewMenu(st, gfx.Small, ui.Row(buttonRow(), 8,
		&ui.Item{Label: st.T("RESTART"), Do: n.askRestart, Disabled: func() bool { return n.trouble != "" }},
		&ui.Item{Label: st.T("Review"), Do: func() { st.Push(newReview(host, n.match)) }, Disabled: func() bool { return n.result == nil }},
		ui.Button(st.T("Leave"), st.Pop),
	)...)
	notify := func(e dotsnet.Event) { host.Jobs.Post(func() { n.hear(e) }) }
	if !asked.Hosts {
		n.link, n.trouble = dotsnet.Join(asked.Address, asked.Name, notify), st.T("Asking to join.")
		return n
	}
	invitation := dotsnet.Invitation{Address: asked.Address, Name: asked.Name, Board: board, AcceptFirst: asked.AcceptFirst}
	link, err := dotsnet.Host(invitation, notify)
	n.link, n.trouble = link, st.T("Waiting for a player.")
	if err != nil {
		st.Report(words.Mark("cannot host"), err)
		n.trouble, n.ended = st.T("Cannot host a game."), true
	}
	return n
}

func (n *network) seat() int {
	if n.asked.Hosts {
		return 0
	}
	return 1
}

func (n *network) begin(table dotsnet.Table) {
	setup := match.Setup{Options: dotsgame.On(table.Board, table.First), Names: table.Names[:], Permit: n.asked.Permit}
	entrants := []match.Entrant{{Player: match.Remote}, {Player: match.Remote}}
	entrants[n.seat()] = n.asked.Player
	setup.Seat(entrants...)
	s, err := n.host.Start(setup)
	if err != nil {
		n.host.Stage.Report(words.Mark("cannot start the game"), err)
		return
	}
	if n.session != nil {
		n.session.Discard()
	}
	m := s.Match
	n.turns, n.session, n.result = newTurns(n.host, s.Runner), s, nil
	n.wins = n.tally[:]
	m.Listen(func(match.Command) {
		if m.CutShort() { // the protocol cannot tell the other side of a forfeit, so we leave
			n.trouble, n.ended = n.st.T("The program has forfeited."), true
			n.link.Close()
		}
	})
	n.live.Referee = func(c match.Command) { n.link.Draw(dots.Line(c) - 1) } // the inverse of dots.Draw
}

func (n *network) hear(e dotsnet.Event) {
	if n.ended {
		return
	}
	switch e.Kind {
	case dotsnet.Knocked:
		n.ask(n.st.F("%s asks to join.", e.Text), n.link.Admit)
	case dotsnet.RestartAsked:
		n.ask(n.st.F("%s asks to restart.", n.marks[1-n.seat()].name), n.link.AnswerRestart)
	case dotsnet.KnockWithdrawn:
		n.dropQuestion()
	case dotsnet.Readdressed: // Draw asks the link for its addresses
	case dotsnet.Synced:
		n.sync(e.Table)
	case dotsnet.Lost:
		n.trouble = n.st.T("The connection dropped. Waiting to resume.")
	case dotsnet.RestartDeclined:
		n.message = n.st.T("The other player wants to play on.")
	case dotsnet.Refused:
		n.live.Retry()
		n.st.Notify(n.st.Explain(e.Why()))
	case dotsnet.Closed:
		n.dropQuestion()
		n.trouble, n.ended = n.st.T("The connection is closed."), true
		n.st.Report("", e.Why())
	}
}

// sync brings the board up to the table. It starts afresh unless the table only adds lines.
func (n *network) sync(table dotsnet.Table) {
	history := n.game.History()
	if table.Round != n.round || len(history) > len(table.Moves) || !slices.Equal(history, table.Moves[:len(history)]) {
		n.dropQuestion()
		n.begin(table)
		n.st.Sound(sounds.Join)
		n.host.NotePlayed(records.LastPlayed{Game: dotsgame.ID, Entry: [...]records.EntryKey{hostKey, joinKey}[n.seat()]})
	}
	n.round, n.seated, n.trouble = table.Round, true, ""
	for _, line := range table.Moves[len(n.game.History()):] {
		n.live.Give(match.Command(dots.Draw(line)))
	}
	n.live.Retry() // a line sent as the connection dropped may never have arrived
	if n.game.Standing().Over() && n.result == nil {
		if leaders := n.game.Leaders(); len(leaders) == 1 {
			n.tally[leaders[0]]++
		}
		n.result = play.NewResult(n.st, n.session, n.board, false)
	}
}

func (n *network) ask(question string, answer func(yes bool)) {
	reply := func(label string, yes bool) *ui.Item {
		return ui.Button(label, func() {
			n.dropQuestion()
			answer(yes)
		})
	}
	n.st.Sound(sounds.Join)
	// Declining comes first, so that a press meant for the board agrees to nothing.
	n.question, n.pause = question, play.NewPauseMenu(n.st, boardArea(), reply(n.st.T("Decline"), false), reply(n.st.T("Accept"), true))
}

func (n *network) dropQuestion() {
	if n.question != "" {
		n.question, n.pause = "", nil
	}
}

func (n *network) askRestart() {
	n.pause = nil
	if n.trouble == "" {
		n.link.AskRestart()
		n.message = n.st.T("You asked to restart. Waiting for an answer.")
	}
}

func (n *network) playing() bool { return n.trouble == "" && n.result == nil }

func (n *network) Handle(e input.Event) {
	n.buttons.Resting = n.playing()
	leaves := e.Is(input.Pause) || e.Is(input.Back)
	switch {
	case n.pause != nil:
		if !n.pause.Handle(e) && leaves {
			n.pause.Items[0].Do() // Resume, or Decline
		}
	case n.result != nil && n.result.Guarded():
	case n.playing() && n.handle(e):
	case n.buttons.Handle(e):
	case leaves && n.seated && !n.ended && n.result == nil:
		n.pause = play.NewPauseMenu(n.st, boardArea(),
			ui.Button(n.st.T("Resume"), func() { n.pause = nil }), ui.Button(n.st.T("Restart"), n.askRestart), ui.Button(n.st.T("Leave game"), n.st.Pop))
	case e.Is(input.Back):
		n.st.GoBack()
	}
}

func (n *network) Update() {
	if n.playing() {
		n.live.Update()
	}
	if n.result != nil {
		n.result.Update()
	}
	n.buttons.Resting = n.playing()
	restart, leave := n.buttons.Items[0], n.buttons.Items[2]
	if n.trouble != "" && (n.result == nil || n.buttons.Focus == restart) { // the focus may be on a disabled button
		n.buttons.Focus = leave
	}
}

func (n *network) Draw() {
	st := n.st
	n.drawBoard(n.playing())
	if n.asked.Hosts && !n.seated && !n.ended {
		addresses := n.link.Addresses()
		// Translators: the addresses follow. "Join a game" is an entry in the menu.
		y := st.Hint(gfx.R(play.SidebarLeft, 195, play.SidebarWidth, 110), gfx.Ink(gfx.Small, st.Art.Dim).Centred(),
			st.T("On the other machine, choose Join a game. Pick this one from the list, or type"))
		st.Paragraph(gfx.R(play.SidebarLeft, y+12, play.SidebarWidth, buttonRow().Y-y-16), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(),
			strings.Join(addresses[:min(len(addresses), 3)], "\n"))
	}
	n.drawStatus(cmp.Or(n.trouble, n.message, n.status()))
	n.buttons.Draw()
	if n.result != nil {
		n.result.Draw()
	}
	if n.pause != nil {
		play.DrawPauseMenu(st, boardArea(), n.pause, cmp.Or(n.question, "Dots"))
	} else {
		n.drawPrompts(lowerPrompts, ui.Says(input.Back, st.T("Menu")))
	}
}

func (n *network) Close() {
	if n.link != nil {
		n.link.Close()
	}
	n.ended = true
	if n.seated {
		n.session.Close()
	} else {
		n.session.Discard()
	}
}
