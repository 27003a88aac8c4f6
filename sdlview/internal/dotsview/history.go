package dotsview

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	recentPerPage = 6
	recordRows    = 14
)

// history is the record of wins and losses, beside the games themselves. Choosing one reviews it.
type history struct {
	ui.Still
	host   play.Host
	games  ui.Pager[match.Finished]
	record []dotsgame.Record
	menu   *ui.Menu // nil while there are no games
	fresh  bool     // false when the games must be read again
	loaded bool
}

func newHistory(host play.Host) *history {
	return &history{host: host, games: ui.Pager[match.Finished]{PerPage: recentPerPage}}
}

func (h *history) Update() {
	if h.fresh {
		return
	}
	h.fresh = true
	h.host.Records.FindArchived(dotsgame.ID, func(games []match.Finished) {
		if h.loaded && len(games) == len(h.games.All) {
			return // a new menu would lose the focus
		}
		h.games.All, h.record, h.loaded = games, dotsgame.RecordOf(games), true
		h.turnPage(0)
	})
}

func (h *history) turnPage(by int) {
	if len(h.games.All) == 0 {
		return
	}
	st := h.host.Stage
	h.games.Turn(by)
	var items []*ui.Item
	if h.games.Pages() > 1 {
		items = append(items, ui.Choice("", func() string { return h.games.Caption(st) }, h.turnPage))
	}
	for _, game := range h.games.OnPage() {
		item := ui.Button(st.T("Review"), func() {
			h.fresh = false // playing on may add a game
			st.Push(newReview(h.host, game.Match))
		})
		item.Paint = func(item *ui.Item, focused bool) { h.drawGame(game, item, focused) }
		items = append(items, item)
	}
	h.menu = ui.NewMenu(st, gfx.Small, ui.Column(gfx.R(28, 112, 464, 50), 4, items...)...)
}

func (h *history) Handle(e input.Event) {
	handled := h.menu != nil && h.menu.Handle(e)
	if !handled && e.Is(input.Back) {
		h.host.Stage.GoBack()
	}
}

func (h *history) Draw() {
	st := h.host.Stage
	st.Needs.Tune = sounds.Parlour
	st.Page(st.T("My games"))
	st.Prompts(ui.Says(input.Confirm, st.T("Review")), ui.Says(input.Back, st.T("Back")))
	if h.menu == nil {
		if h.loaded {
			st.Text(gfx.Width/2, 260, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Within(gfx.Width-40), st.T("Finish a game, and it will be here."))
		}
		return
	}
	heading := gfx.Ink(gfx.Small, st.Art.Accent)
	st.Panel(gfx.R(20, 76, 480, 420))
	st.Text(36, 90, heading, st.T("Recent games"))
	h.menu.Draw()
	st.Panel(gfx.R(510, 76, 430, 420))
	st.Text(526, 90, heading.Within(172), st.C("heads a column of opponents", "Against"))
	// Translators: these three head columns of numbers, and have room for 8 letters each.
	for column, title := range [...]string{st.C("games", "Won"), st.C("games", "Lost"), st.C("games", "Tied")} {
		st.Text(774+76*column, 90, heading.Righted().Within(64), title)
	}
	for i, r := range h.record[:min(len(h.record), recordRows)] {
		y, pen := 120+26*i, gfx.Ink(gfx.Small, st.Art.Text)
		st.Text(526, y, pen.Within(206), pairingWords(st, r.Pairing))
		for column, count := range [...]int{r.Wins, r.Losses, r.Ties} {
			st.Number(774+76*column, y, pen.Righted(), count)
		}
	}
}

func pairingWords(st *ui.Stage, p dotsgame.Pairing) string {
	opponent := st.T(p.Opponent.Title())
	if p.Opponent == match.Remote {
		opponent = st.T("Network")
	}
	if p.Seats > 2 {
		// Translators: an opponent, the board's size and the number of players. P is short for players.
		return st.F("%s, %dx%d, %dP", opponent, p.Rows, p.Cols, p.Seats)
	}
	return fmt.Sprintf("%s, %dx%d", opponent, p.Rows, p.Cols)
}

func (h *history) drawGame(game match.Finished, item *ui.Item, focused bool) {
	st, result := h.host.Stage, game.Result()
	st.DrawFocus(item, focused)
	var scores []string
	for _, seat := range result.Seats {
		scores = append(scores, strconv.Itoa(seat.Score))
	}
	pen, verdict := gfx.Ink(gfx.Small, st.Art.Text), strings.Join(scores, "-")
	if seat, alone := dotsgame.Person(game.Match); alone {
		outcome := result.Seats[seat].Outcome
		pen.Color = [...]gfx.Color{rules.Win: st.Art.Good, rules.Lose: st.Art.Bad, rules.Tie: st.Art.Text}[outcome]
		// Translators: how a game ended for the player. %s is its score, such as 5-4.
		verdict = [...]string{rules.Win: st.F("Won %s", verdict), rules.Lose: st.F("Lost %s", verdict), rules.Tie: st.F("Tied %s", verdict)}[outcome]
	}
	board := game.Match.Game.(*dots.Game).Board()
	names := namesOf(st, game.Setup)
	lineUp := names[0]
	for _, name := range names[1:] {
		lineUp = st.F("%s v %s", lineUp, name)
	}
	st.Text(item.X+8, item.Y+9, gfx.Ink(gfx.Small, st.Art.Text).Within(item.W-16), lineUp)
	st.Text(item.X+8, item.Y+29, pen.Within(232), verdict)
	st.Text(item.Right()-8, item.Y+29, gfx.Ink(gfx.Small, st.Art.Dim).Righted(), fmt.Sprintf("%dx%d  %s", board.Rows, board.Cols, game.Date.Local().Format(time.DateOnly)))
}
