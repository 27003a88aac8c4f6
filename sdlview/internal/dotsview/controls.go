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
	l.playersEditable = !l.started && (l.page == playersPage || (l.page == frontPage && len(l.marks) == 2))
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
	ui.Column(buttonRow().Moved(0, -38*len(rows)), 4, rows...)
	buttons := ui.Row(buttonRow(), 8, l.buttons()...)
	l.controls = ui.NewMenu(l.st, gfx.Small, slices.Concat(items, rows, buttons)...)
	l.controls.ValueWidth = 16 * gfx.Small
	if l.page == frontPage {
		l.controls.SetFocus(buttons[0])
	} else {
		l.controls.SetFocus(rows[0])
	}
}

func (l *local) turnTo(page panelPage) {
	l.page = page
	l.buildControls()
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
	st := l.st
	start := ui.Button(st.T("START"), func() { l.resetIfSure(true) })
	if l.started {
		start.Label = st.T("RESTART")
	}
	saved := ui.Button(st.T("Saved game"), l.chooseSave)
	switch {
	case l.page != frontPage:
		return []*ui.Item{ui.Button(st.T("Done"), func() { l.turnTo(frontPage) })}
	case !l.started && l.offers == nil:
		return []*ui.Item{start}
	case !l.started && len(l.offers) == 1:
		return []*ui.Item{start, saved, ui.Button(st.T("Delete"), l.deleteOnlySave)}
	case !l.started:
		return []*ui.Item{start, saved}
	case l.result != nil:
		review := ui.Button(st.T("Review"), func() { st.Push(newReview(l.host, l.match)) })
		return []*ui.Item{start, review, ui.Button(st.T("New game"), func() { l.reset(false) })}
	}
	hint := &ui.Item{Label: st.T("Hint"), Do: l.askHint, Disabled: func() bool { return !l.personMoves() }}
	if l.offers != nil {
		return []*ui.Item{start, saved, hint}
	}
	return []*ui.Item{start, {Label: st.T("Undo"), Do: l.undo, Disabled: l.cannotUndo}, hint}
}

func (l *local) cannotUndo() bool { return !l.personHasDrawn() }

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
		kinds = kinds[:3] // Hard and Expert can play only against one other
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
		if st.Settings.DotsBox == 0 && size == 0 { // a step from "Fit" must not end on "Fit"
			size = settings.SmallestBox
		}
		st.Change(func(s *settings.Settings) { s.DotsBox = size })
	})
}

// seatingItem is remaking, for a control that changes who plays. It is disabled while a program has a seat.
func (l *local) seatingItem(item *ui.Item) *ui.Item {
	l.remaking(item).Disabled = func() bool { return l.fixed != nil }
	return item
}

// remaking makes a control set up a new game after each change, so that the board shows the choice.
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
