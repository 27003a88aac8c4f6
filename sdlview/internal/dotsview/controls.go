package dotsview

import (
	"cmp"
	"slices"
	"strconv"

	"snakepit/internal/enum"
	"snakepit/internal/match"
	"snakepit/internal/settings"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

func buttonRow() gfx.Rect { return gfx.R(play.SidebarLeft, 417, play.SidebarWidth, 34) }

// panelPage is a part of the sidebar's menu, all of which would be too long to show at once.
type panelPage uint8

const (
	frontPage panelPage = iota
	playersPage
	boardPage
)

// buildControls makes the sidebar's menu for the state that the game is in.
func (l *local) buildControls() {
	if l.controls != nil {
		l.controls.Commit()
	}
	if l.started {
		l.page = frontPage
	}
	l.namesEditable = l.page == frontPage
	l.playersEditable = !l.started && (l.page == playersPage || l.page == frontPage && len(l.marks) == 2)
	var items []*ui.Item
	for seat := range l.marks {
		if l.namesEditable && !l.match.Setup.Players[seat].IsComputer() {
			items = append(items, l.nameItem(seat))
		}
		if l.playersEditable {
			items = append(items, l.playerItem(seat))
		}
	}
	rows := l.pageRows()
	items = append(items, ui.Column(buttonRow().Moved(0, -38*len(rows)), 4, rows...)...)
	buttons := ui.Row(buttonRow(), 8, l.buttons()...)
	l.controls = ui.NewMenu(l.st, gfx.Small, append(items, buttons...)...)
	l.controls.ValueWidth = 16 * gfx.Small
	l.controls.SetFocus(buttons[0])
}

func (l *local) turnTo(page panelPage) {
	l.page = page
	l.buildControls()
	if page != frontPage {
		l.controls.SetFocus(l.controls.ItemAt(buttonRow().Moved(0, -38*len(l.pageRows())).Centre()))
	}
}

// pageRows are the rows between the cards and the buttons.
func (l *local) pageRows() []*ui.Item {
	st := l.st
	switch {
	case l.started:
		return nil
	case l.page == playersPage:
		return l.seatRows()
	case l.page == boardPage:
		return []*ui.Item{
			l.remaking(st.Dial(l.st.T("Rows:"), &st.Settings.DotsRows, 1, dots.MaxSide, 1)),
			l.remaking(st.Dial(l.st.T("Columns:"), &st.Settings.DotsCols, 1, dots.MaxSide, 1)),
			l.boxSizeItem(),
		}
	}
	board := l.game.Board()
	return []*ui.Item{
		ui.Button(l.st.F("Players: %d", len(l.marks)), func() { l.turnTo(playersPage) }),
		ui.Button(l.st.F("Board: %d by %d", board.Rows, board.Cols), func() { l.turnTo(boardPage) }),
	}
}

func (l *local) buttons() []*ui.Item {
	start := ui.Button(l.st.T("START"), func() { l.resetIfSure(true) })
	if l.started {
		start.Label = l.st.T("RESTART")
	}
	switch {
	case l.page != frontPage:
		return []*ui.Item{ui.Button(l.st.T("Done"), func() { l.turnTo(frontPage) })}
	case len(l.offers) == 1 && !l.started:
		return []*ui.Item{start, ui.Button(l.st.T("Saved game"), l.chooseSave), ui.Button(l.st.T("Delete"), l.deleteOnlySave)}
	case l.offers != nil && !l.started:
		return []*ui.Item{start, ui.Button(l.st.T("Saved game"), l.chooseSave)}
	case !l.started:
		return []*ui.Item{start}
	case l.result != nil:
		return []*ui.Item{start, ui.Button(l.st.T("Review"), func() { l.st.Push(newReview(l.host, l.match)) }), ui.Button(l.st.T("New game"), func() { l.reset(false) })}
	}
	second := &ui.Item{Label: l.st.T("Undo"), Do: l.undo, Disabled: l.cannotUndo}
	if l.offers != nil {
		second = ui.Button(l.st.T("Saved game"), l.chooseSave)
	}
	return []*ui.Item{start, second, {Label: l.st.T("Hint"), Do: l.askHint, Disabled: func() bool { return !l.personMoves() }}}
}

func (l *local) cannotUndo() bool { return l.personsLastLine() < 0 }

func (l *local) nameItem(seat int) *ui.Item {
	names := func() []string { // one for every seat
		all := make([]string, max(len(l.st.Settings.DotsNames), len(l.marks)))
		copy(all, l.st.Settings.DotsNames)
		return all
	}
	field := ui.NameField(names()[seat], func(name string) {
		all := names()
		all[seat] = name
		l.st.Change(func(s *settings.Settings) { s.DotsNames = all })
		l.rename(l.nextSetup().Names)
	})
	field.Placeholder = l.st.F("Player %d", seat+1)
	card := cardArea(seat)
	return &ui.Item{Rect: gfx.R(card.X+74, card.Y+3, 240, 29), Field: field}
}

func (l *local) playerItem(seat int) *ui.Item {
	kinds := []match.Player{match.Human, match.Easy, match.Medium, match.Hard, match.Expert}
	if len(l.marks) > 2 {
		kinds = kinds[:3] // the stronger ones fight for control, which needs two seats
	}
	item := ui.Choice("", func() string { return l.st.T(kindOf(l.match.Setup.Players[seat])) }, func(by int) {
		players := slices.Clone(l.st.Settings.DotsPlayers)
		players[seat] = kinds[enum.Cycle(slices.Index(kinds, players[seat]), by, len(kinds))]
		l.st.Change(func(s *settings.Settings) { s.DotsPlayers = players })
	})
	card := cardArea(seat)
	item.Rect = gfx.R(card.X+74, card.Y+32, 240, 25)
	return l.seatingItem(item)
}

func (l *local) seatRows() []*ui.Item {
	st := l.st
	seats := ui.Choice(l.st.T("Players:"), func() string { return strconv.Itoa(len(l.marks)) }, func(by int) {
		players := make([]match.Player, 2+enum.Cycle(len(l.marks)-2, by, dots.MaxSeats-1))
		copy(players, st.Settings.DotsPlayers)
		for seat, player := range players {
			if len(players) > 2 && (player > match.Medium || player == match.Computer) {
				players[seat] = match.Medium
			}
		}
		st.Change(func(s *settings.Settings) { s.DotsPlayers = players })
	})
	first := ui.Choice(l.st.T("Starts:"), l.starterLabel, func(by int) {
		st.Change(func(s *settings.Settings) { s.DotsFirst = enum.Cycle(s.DotsFirst, by, len(l.marks)+1) })
	})
	return []*ui.Item{l.seatingItem(seats), l.remaking(first)}
}

func (l *local) starterLabel() string {
	if l.st.Settings.DotsFirst == 0 {
		return l.st.T("In turn")
	}
	return l.marks[l.game.Options().First].name
}

// boxSizeItem goes by fives from the smallest size to the largest, and then to "Fit".
func (l *local) boxSizeItem() *ui.Item {
	const step, sizes = 5, (settings.LargestBox-settings.SmallestBox)/5 + 1
	st := l.st
	return ui.Choice(l.st.T("Box size:"), func() string {
		if st.Settings.DotsBox == 0 {
			return l.st.T("Fit")
		}
		return strconv.Itoa(st.Settings.DotsBox)
	}, func(by int) {
		size := min(cmp.Or(st.Settings.DotsBox, l.field().size), settings.LargestBox)
		place := enum.Cycle((size-settings.SmallestBox)/step, by, sizes+1)
		size = settings.SmallestBox + step*place
		if place == sizes {
			size = 0
		}
		if st.Settings.DotsBox == 0 && size == 0 {
			size = settings.SmallestBox
		}
		st.Change(func(s *settings.Settings) { s.DotsBox = size })
	})
}

// seatingItem is for a control that changes who plays.
func (l *local) seatingItem(item *ui.Item) *ui.Item {
	l.remaking(item).Disabled = func() bool { return l.fixed != nil }
	return item
}

// remaking is for a control that makes it another game: the board follows each change.
func (l *local) remaking(item *ui.Item) *ui.Item {
	adjust := item.Adjust
	item.Adjust = func(by int) {
		adjust(by)
		l.reset(false)
		l.controls.SetFocus(l.controls.ItemAt(item.Centre()))
	}
	return item
}

func (l *local) openPause() {
	closing := func(label string, do func()) *ui.Item {
		return ui.Button(label, func() {
			l.pause = nil
			do()
		})
	}
	second := closing(l.st.T("Undo"), l.undo)
	second.Disabled = l.cannotUndo
	if l.offers != nil {
		second = closing(l.st.T("Saved game"), l.chooseSave)
	}
	l.pause = play.NewPauseMenu(l.st, boardArea(),
		closing(l.st.T("Resume"), func() {}), second,
		closing(l.st.T("Restart"), func() { l.resetIfSure(true) }),
		closing(l.st.T("New game"), func() { l.resetIfSure(false) }),
		closing(l.st.T("Save and quit"), l.st.Pop),
	)
}
