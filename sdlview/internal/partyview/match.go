package partyview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// teams is the chosen sides: nil for all alone, or else P1 with one partner against the rest.
func (l *Lobby) teams() (teams []int) {
	partner := l.sides % l.seats()
	for seat := 0; partner > 0 && l.seats() > party.MinSeats && seat < l.seats(); seat++ {
		if teams = append(teams, 1); seat == 0 || seat == partner {
			teams[seat] = 0
		}
	}
	return teams
}

func (l *Lobby) teamsLabel() string {
	var sides [2][]string
	for seat, team := range l.teams() {
		sides[team] = append(sides[team], seatLabel(seat))
	}
	if sides[0] == nil {
		return "Off"
	}
	return strings.Join(sides[0], "+") + " v " + strings.Join(sides[1], "+")
}

func (l *Lobby) matchMenu() ui.Screen {
	st, arenas := l.st, partygame.Arenas()
	fewest := max(party.MinSeats-len(l.guests), 0)
	computers := ui.Choice("Computers", func() string { return strconv.Itoa(l.computers) }, func(by int) {
		l.computers = fewest + enum.Cycle(l.computers-fewest, by, party.MaxSeats-len(l.guests)-fewest+1)
	})
	skill := ui.Choice("Their skill", func() string { return st.Settings.PartySkill.Title() }, func(by int) {
		st.Change(func(s *settings.Settings) { s.PartySkill = match.Easy + enum.Cycle(s.PartySkill-match.Easy, by, 3) })
	})
	skill.Disabled = func() bool { return l.computers == 0 }
	teams := ui.Choice("Teams", l.teamsLabel, func(by int) { l.sides = enum.Cycle(l.sides%l.seats(), by, l.seats()) })
	teams.Disabled = func() bool { return l.seats() <= party.MinSeats }
	arena := ui.Choice("Arena", func() string {
		if l.arena == 0 {
			return "All in turn"
		}
		return arenas[l.arena-1].Name
	}, func(by int) { l.arena = enum.Cycle(l.arena, by, len(arenas)+1) })
	start := ui.Button("Start", func() {
		st.Pop()
		l.begin()
	})
	menu := ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(30, 90, 520, 48), 8,
		start, computers, skill, teams, arena,
		st.Dial("Rounds to win", &st.Settings.PartyRounds, 1, party.MaxRounds, 1), st.Switch("Pick-ups", &st.Settings.PartyPickups),
	)...)
	return ui.NewMenuScreen("The match", menu, func() { l.drawMatchNotes(arenas[max(l.arena-1, 0)]) })
}

func (l *Lobby) drawMatchNotes(arena *rules.Level) {
	st, panel := l.st, gfx.R(575, 90, 355, 384)
	st.Panel(panel)
	l.game.About().Look.DrawLevel(st, arena, art.GridFilling(gfx.R(panel.X, panel.Y+12, panel.W, 180), arena.Rows, arena.Cols))
	for power, words := range [...]string{party.Shield: "Stops one crash", party.Ghost: "Pass through snakes", party.Scissors: "Cut through snakes"} {
		y := panel.Y + 208 + 40*power
		st.Sprite(st.Art.Power, uint32(power), gfx.R(panel.X+20, y, 30, 30))
		st.Text(panel.X+62, y+9, gfx.Ink(gfx.Small, st.Art.Text), words)
	}
	st.Text(panel.Centre().X, panel.Bottom()-38, gfx.Ink(gfx.Small, st.Art.Accent).Centred(), "Dashing burns your length")
}

func (l *Lobby) begin() {
	st, options := l.st, partygame.Usual()
	options.Rounds, options.Teams, options.NoPickups = st.Settings.PartyRounds, l.teams(), !st.Settings.PartyPickups
	if l.arena > 0 {
		options.Arenas = options.Arenas[l.arena-1 : l.arena]
	}
	for _, outfit := range l.outfits() {
		options.Outfits = append(options.Outfits, int(outfit))
	}
	players := append(make([]match.Player, len(l.guests)), slices.Repeat([]match.Player{st.Settings.PartySkill}, l.computers)...)
	s, err := l.Start(match.Setup{Options: options, Players: players})
	st.Report("cannot start the game", err)
	if err == nil {
		st.Push(l.screenOf(s))
	}
}

// matchScreen is a match of the lobby's guests.
type matchScreen struct {
	*play.View
	lobby *Lobby
}

func (l *Lobby) screenOf(s *session.Session) ui.Screen {
	board := NewBoard(l.st, s.Match)
	parts := play.Parts{Board: board, AgainLabel: "Rematch"}
	for _, g := range l.guests {
		parts.Seating = append(parts.Seating, g.device)
	}
	s.Match.Listen(func(match.Command) {
		if s.Over() {
			board.footnote = l.countWinners(s.Match.Result().Seats)
		}
	})
	return matchScreen{play.NewView(l.st, s, parts), l}
}

func (m matchScreen) Handle(e input.Event) {
	choice := m.View.Handle(e)
	if e.Kind == input.PadFound { // it may have come back to a seat, or taken one over
		for seat, device := range m.Seating {
			m.lobby.guests[seat].device = device
		}
		m.lobby.lightPads()
	}
	m.lobby.Follow(choice, m.Session, m.lobby.screenOf)
}

// countWinners adds a match to the evening's tally, and words that.
func (l *Lobby) countWinners(seats []match.SeatResult) string {
	var tally []string
	for seat, g := range l.guests {
		if seats[seat].Outcome == rules.Win {
			g.matches++
		}
		tally = append(tally, fmt.Sprintf("%s:%d", seatLabel(seat), g.matches))
	}
	if slices.ContainsFunc(seats[len(l.guests):], func(s match.SeatResult) bool { return s.Outcome == rules.Win }) {
		l.computerWins++
	}
	if l.computers > 0 {
		tally = append(tally, fmt.Sprintf("CPU:%d", l.computerWins))
	}
	return "Wins so far\n" + strings.Join(tally, " ")
}
