package partyview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"snakepit/internal/enum"
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/session"
	"snakepit/internal/settings"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

func (l *Lobby) isPit() bool { return l.seats() > party.MaxSeats }

// usual is the default match for the seats taken: a Party or a Pit, with all its arenas in turn.
func (l *Lobby) usual() partygame.Options {
	if l.isPit() {
		return partygame.Pit(l.seats(), party.DefaultRounds)
	}
	return partygame.Usual()
}

// arenas are the built-in ones, and then the player's own that have a head for every seat.
func (l *Lobby) arenas() []*rules.Level {
	tooSmall := func(arena *rules.Level) bool { return len(arena.Starts()) < l.seats() }
	return slices.Concat(l.usual().Arenas, slices.DeleteFunc(slices.Clone(l.ownArenas), tooSmall))
}

// chosenArena is nil for all in turn.
func (l *Lobby) chosenArena() *rules.Level {
	if slices.Contains(l.arenas(), l.arena) {
		return l.arena
	}
	return nil
}

func (l *Lobby) arenaLabel() string {
	switch {
	case l.chosenArena() == nil:
		// Translators: every arena, one after another.
		return l.st.T("All in turn")
	case slices.Contains(l.ownArenas, l.arena):
		return match.CleanName(l.arena.Name)
	}
	return l.st.T(l.arena.Name)
}

func (l *Lobby) cycleArena(by int) {
	choices := append([]*rules.Level{nil}, l.arenas()...)
	l.arena = choices[enum.Cycle(slices.Index(choices, l.chosenArena()), by, len(choices))]
}

// teamChoices counts the ways to form teams. The first is to have none.
func (l *Lobby) teamChoices() int {
	switch {
	case l.seats() <= party.MinSeats:
		return 1
	case l.isPit():
		return 2
	}
	return l.seats()
}

// teams is the chosen sides: nil for all alone, or else P1 with one partner against the rest. A Pit is dealt into halves.
func (l *Lobby) teams() []int {
	partner := l.sides % l.teamChoices()
	if partner == 0 {
		return nil
	}
	teams := make([]int, l.seats())
	for seat := range teams {
		if l.isPit() {
			teams[seat] = seat % 2
		} else if seat != 0 && seat != partner {
			teams[seat] = 1
		}
	}
	return teams
}

func (l *Lobby) teamsLabel() string {
	var sides [2][]string
	for seat, team := range l.teams() {
		sides[team] = append(sides[team], l.nameOf(seat))
	}
	switch {
	case sides[0] == nil:
		return l.st.OnOff(false)
	case l.isPit():
		// Translators: v is versus: the sizes of two teams.
		return l.st.F("%d v %d", len(sides[0]), len(sides[1]))
	}
	// Translators: v is versus: players' names.
	return l.st.F("%s v %s", strings.Join(sides[0], "+"), strings.Join(sides[1], "+"))
}

func (l *Lobby) roundsLabel() string {
	if l.isPit() {
		return l.st.T("Rounds")
	}
	return l.st.T("Rounds to win")
}

func (l *Lobby) matchMenu() ui.Screen {
	st, fewest := l.st, max(party.MinSeats-len(l.guests), 0)
	rounds := st.Dial(l.roundsLabel(), &st.Settings.PartyRounds, 1, party.MaxRounds, 1)
	computers := ui.Choice(st.T("Computers"), func() string { return strconv.Itoa(l.computers) }, func(by int) {
		l.computers = fewest + enum.Cycle(l.computers-fewest, by, party.PitSeats-len(l.guests)-fewest+1)
		rounds.Label = l.roundsLabel()
	})
	skill := ui.Choice(st.T("Their skill"), func() string { return st.T(st.Settings.PartySkill.Title()) }, func(by int) {
		st.Change(func(s *settings.Settings) { s.PartySkill = match.Easy + enum.Cycle(s.PartySkill-match.Easy, by, 3) })
	})
	skill.Disabled = func() bool { return l.computers == 0 }
	teams := ui.Choice(st.T("Teams"), l.teamsLabel, func(by int) { l.sides = enum.Cycle(l.sides%l.teamChoices(), by, l.teamChoices()) })
	teams.Disabled = func() bool { return l.teamChoices() == 1 }
	arena := ui.Choice(st.T("Arena"), l.arenaLabel, l.cycleArena)
	start := ui.Button(st.T("Start"), func() {
		st.Pop()
		l.begin()
	})
	menu := ui.NewMenu(st, gfx.Normal, ui.Column(gfx.R(30, 90, 520, 48), 8,
		start, computers, skill, teams, arena, rounds, st.Switch(st.T("Pick-ups"), &st.Settings.PartyPickups),
	)...)
	return ui.NewMenuScreen(st.T("The match"), menu, l.drawMatchNotes)
}

func (l *Lobby) drawMatchNotes() {
	st, panel, arena := l.st, gfx.R(575, 90, 355, 384), cmp.Or(l.chosenArena(), l.usual().Arenas[0])
	st.Panel(panel)
	l.game.About().Look.DrawLevel(st, arena, art.GridFilling(gfx.R(panel.X, panel.Y+12, panel.W, 180), arena.Rows, arena.Cols))
	for power, use := range [...]string{party.Shield: st.T("Stops one crash"), party.Ghost: st.T("Pass through snakes"), party.Scissors: st.T("Cut through snakes")} {
		y := panel.Y + 208 + 40*power
		st.Sprite(st.Art.Power, uint32(power), gfx.R(panel.X+20, y, 30, 30))
		st.Text(panel.X+62, y+9, st.Growing(gfx.Ink(gfx.Small, st.Art.Text), 30).Within(panel.W-70), use)
	}
	st.Hint(gfx.R(panel.X+8, panel.Bottom()-50, panel.W-16, 42), gfx.Ink(gfx.Small, st.Art.Accent).Centred(), st.T("Dashing burns your length"))
	note := st.T("The last one alive takes the round. More than four snakes make a Pit.")
	if l.isPit() {
		note = st.T("A Pit: kills and lasting earn points, and the dead come back.")
	}
	st.Hint(gfx.R(30, 484, gfx.Width-45, 22), gfx.Ink(gfx.Small, st.Art.Text), note)
}

func (l *Lobby) begin() {
	st, options := l.st, l.usual()
	options.Rounds, options.Teams, options.NoPickups = st.Settings.PartyRounds, l.teams(), !st.Settings.PartyPickups
	if l.chosenArena() != nil {
		options.Arenas = match.Levels{l.arena}
	}
	for _, outfit := range l.outfits() {
		options.Outfits = append(options.Outfits, int(outfit))
	}
	players := append(make([]match.Player, len(l.guests)), slices.Repeat([]match.Player{st.Settings.PartySkill}, l.computers)...)
	s, err := l.Start(match.Setup{Options: options, Players: players})
	st.Report(words.Mark("cannot start the game"), err)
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
	var wins tally
	var seating []input.Device
	for _, g := range l.guests {
		wins, seating = append(wins, &g.matches), append(seating, g.device)
	}
	for seat := len(l.guests); seat < l.seats(); seat++ {
		wins = append(wins, &l.computerWins[seat])
	}
	parts := partsOf(l.st, s, wins)
	parts.Seating = seating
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
