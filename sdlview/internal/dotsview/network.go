package dotsview

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/dotsgame/dotsnet"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/session"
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
		&ui.Item{Label: "RESTART", Do: n.askRestart, Disabled: func() bool { return n.trouble != "" }},
		&ui.Item{Label: "Review", Do: func() { st.Push(newReview(host, n.match)) }, Disabled: func() bool { return n.result == nil }},
		ui.Button("Leave", st.Pop),
	)...)
	notify := func(e dotsnet.Event) { host.Jobs.Post(func() { n.hear(e) }) }
	if !asked.Hosts {
		n.link, n.trouble = dotsnet.Join(asked.Address, asked.Name, notify), "Asking to join."
		return n
	}
	var err error
	n.trouble = "Waiting for a player."
	if n.link, err = dotsnet.Host(dotsnet.Invitation{Address: asked.Address, Name: asked.Name, Board: board, AcceptFirst: asked.AcceptFirst}, notify); err != nil {
		st.Report("cannot host", err)
		n.trouble, n.ended = "Cannot host a game.", true
	}
	return n
}

func (n *network) seat() int {
	if n.asked.Hosts {
		return 0
	}
	return 1
}

// Current is the match on the board.
func (n *network) Current() *match.Match { return n.match }

func (n *network) begin(table dotsnet.Table) {
	setup := match.Setup{Options: dotsgame.On(table.Board, table.First), Names: table.Names[:], Permit: n.asked.Permit}
	entrants := []match.Entrant{{Player: match.Remote}, {Player: match.Remote}}
	entrants[n.seat()] = n.asked.Player
	setup.Seat(entrants...)
	s, err := n.host.Start(setup)
	if err != nil {
		n.host.Stage.Report("cannot start the game", err)
		return
	}
	if n.session != nil {
		n.session.Discard()
	}
	m := s.Match
	n.turns, n.session, n.result = newTurns(n.host, s.Runner), s, nil
	n.wins = n.tally[:]
	m.Listen(func(match.Command) {
		if m.CutShort() { // the other side knows of no forfeit, so we leave
			n.trouble, n.ended = "The program has forfeited.", true
			n.link.Close()
		}
	})
	n.live.Referee = func(c match.Command) { n.link.Draw(dots.Line(c) - 1) }
}

func (n *network) hear(e dotsnet.Event) {
	if n.ended {
		return
	}
	switch e.Kind {
	case dotsnet.Knocked:
		n.ask(cmp.Or(e.Text, "Someone")+" asks to join.", n.link.Admit)
	case dotsnet.RestartAsked:
		n.ask(n.marks[1-n.seat()].name+" asks to restart.", n.link.AnswerRestart)
	case dotsnet.KnockWithdrawn:
		n.dropQuestion()
	case dotsnet.Readdressed: // the next picture shows them
	case dotsnet.Synced:
		n.sync(e.Table)
	case dotsnet.Lost:
		n.trouble = "The connection dropped. Waiting to resume."
	case dotsnet.RestartDeclined:
		n.message = "The other player wants to play on."
	case dotsnet.Refused:
		n.live.Retry()
		n.st.Notify(e.Text)
	case dotsnet.Closed:
		n.dropQuestion()
		n.trouble, n.ended = "The connection is closed.", true
		n.st.Report("", errors.New(e.Text))
	}
}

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
	n.question, n.pause = question, play.NewPauseMenu(n.st, boardArea(), reply("Decline", false), reply("Accept", true))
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
		n.message = "You asked to restart. Waiting for an answer."
	}
}

func (n *network) playing() bool { return n.trouble == "" && n.result == nil }

func (n *network) Handle(e input.Event) {
	n.buttons.Resting = n.playing()
	leaves := e.Is(input.Pause) || e.Is(input.Back)
	switch {
	case n.pause != nil:
		if !n.pause.Handle(e) && leaves {
			n.pause.Items[0].Do()
		}
	case n.result != nil && n.result.Guarded():
	case n.playing() && n.handle(e):
	case n.buttons.Handle(e):
	case leaves && n.seated && !n.ended && n.result == nil:
		n.pause = play.NewPauseMenu(n.st, boardArea(),
			ui.Button("Resume", func() { n.pause = nil }), ui.Button("Restart", n.askRestart), ui.Button("Leave game", n.st.Pop))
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
	if n.trouble != "" && (n.result == nil || n.buttons.Focus == n.buttons.Items[0]) {
		n.buttons.Focus = n.buttons.Items[2]
	}
}

func (n *network) Draw() {
	st := n.st
	n.drawBoard(n.playing())
	if n.asked.Hosts && !n.seated && !n.ended {
		addresses := n.link.Addresses()
		y := st.Paragraph(gfx.R(play.SidebarLeft, 205, play.SidebarWidth, 0), gfx.Ink(gfx.Small, st.Art.Dim).Centred(),
			"On the other machine, choose Join a game. Pick this one from the list, or type")
		st.Paragraph(gfx.R(play.SidebarLeft, y+12, play.SidebarWidth, 0), gfx.Ink(gfx.Normal, st.Art.Accent).Centred(),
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
		st.Prompts(ui.Says(input.Back, "Menu"))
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
