package roomview

import (
	"slices"
	"strconv"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/room"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/internal/words"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/ui"
)

// desk is the host's controls.
type desk struct {
	*screen
	host   *room.Host
	plan   room.Plan
	boards []boards
	chosen int // index in boards
}

// boards is a choice of what a Cup plays.
type boards struct {
	name     string
	playlist func() room.Playlist
}

func newDesk(s *screen, host *room.Host, asked room.Plan) *desk {
	d := &desk{screen: s, host: host, plan: asked}
	if asked.Event == "" {
		d.plan = room.Plan{Event: room.Cup, Rounds: room.UsualRounds, RoundTime: room.UsualRoundTime}
	}
	if asked.Event != room.Pit {
		d.plan.Fill = room.UsualFill
	}
	if asked.Playlist != nil {
		d.boards = append(d.boards, boards{s.st.C("a Cup's boards: those named on the command line", "As launched"), func() room.Playlist { return asked.Playlist }})
	}
	grades := [room.GradeCount]string{s.st.C("a Cup's boards", "Easy"), s.st.C("a Cup's boards", "Middling"), s.st.C("a Cup's boards", "Hard")}
	for grade, name := range grades {
		d.boards = append(d.boards, boards{name, func() room.Playlist { return room.ReadyMade(room.Grade(grade), s.st.Settings.Games) }})
	}
	dirs := []string{s.Home.LevelsDir(), s.st.Machine.Levels}
	s.Jobs.Spawn(func() { // the lab's folder may hang
		packs := findPacks(dirs)
		s.Jobs.Post(func() { d.boards = append(d.boards, packs...) })
	})
	return d
}

// findPacks lists the packs in some folders. A faulty one is left out: the My levels screen explains it.
func findPacks(dirs []string) (packs []boards) {
	for _, dir := range dirs {
		_, folders, _ := store.LevelFiles(dir)
		for _, folder := range folders {
			name := textfile.Printable(store.PackName(folder))
			if levels, _, err := store.LoadPack(folder); err == nil {
				packs = append(packs, boards{name, func() room.Playlist { return room.FromPack(name, levels) }})
			}
		}
	}
	return packs
}

func (d *desk) start() {
	switch {
	case d.guest.State.Present() == 0:
		d.st.Notify(d.st.T("Nobody has joined yet."))
	case d.guest.State.Unfinished():
		d.host.Next()
	default:
		d.startAfresh()
	}
}

func (d *desk) startAfresh() {
	plan := d.plan
	if plan.Event == room.Pit {
		plan.Knockout, plan.Playlist = false, nil
	} else {
		plan.Playlist = d.boards[d.chosen].playlist()
	}
	d.st.Report(words.Mark("cannot start"), d.host.Start(plan))
}

// summary says what Start will start.
func (d *desk) summary() string {
	if s := d.guest.State; s.Unfinished() {
		return d.st.F("Next: round %d of %d, where the evening stopped.", s.Round+1, s.Rounds)
	}
	if d.plan.Event == room.Pit {
		return d.st.F("Next: the Pit. Rounds: %d.", d.plan.Rounds)
	}
	name, seconds := d.boards[d.chosen].name, int(d.plan.RoundTime.Seconds())
	if d.plan.Knockout {
		return d.st.F("Next: a knockout Cup. Boards: %s. Rounds: %d, of %d s.", name, d.plan.Rounds, seconds)
	}
	// Translators: the name of a set of boards, the number of rounds, and the seconds that each lasts.
	return d.st.F("Next: a Cup. Boards: %s. Rounds: %d, of %d s.", name, d.plan.Rounds, seconds)
}

func (d *desk) toggle(label string, isOn func() bool, set func(bool)) *ui.Item {
	return ui.Choice(label, func() string { return d.st.OnOff(isOn()) }, func(int) { set(!isOn()) })
}

func (d *desk) openEvent() {
	const step, longest = 15 * time.Second, 12
	st, p := d.st, &d.plan
	start := d.closing(st.T("Start"), d.startAfresh)
	if d.guest.State.Unfinished() {
		start.Label = st.T("Start this, in place of the last")
	}
	start.Disabled = func() bool { return d.guest.State.Present() == 0 }
	name, other := st.C("a room's event", "Cup"), room.Pit
	if p.Event == room.Pit {
		name, other = st.C("a room's event", "Pit"), room.Cup
	}
	event := ui.Choice(st.C("a competition in a room", "Event"), func() string { return name }, func(int) {
		p.Event = other
		d.openEvent() // which has other rows
	})
	event.Disabled = func() bool { return p.Event == room.Cup && d.st.Settings.Allows(snakegame.ID) != nil } // the Pit is part of Snake Pit
	rounds := ui.Choice(st.T("Rounds"), func() string { return strconv.Itoa(p.Rounds) }, func(by int) { p.Rounds = 1 + enum.Cycle(p.Rounds-1, by, room.MaxRounds) })
	if p.Event == room.Pit {
		fill := ui.Choice(st.T("Computers"), func() string {
			if p.Fill == 0 {
				return st.C("computers", "None")
			}
			return st.N(p.Fill, "Up to %d snake", "Up to %d snakes")
		}, func(by int) {
			sizes := []int{0, room.UsualFill, 10, party.PitSeats}
			p.Fill = sizes[enum.Cycle(slices.Index(sizes, p.Fill), by, len(sizes))]
		})
		d.openPanel(st.T("All on one board"), event, rounds, fill, start)
		return
	}
	d.openPanel(st.T("Each on their own board"), event,
		ui.Choice(st.T("Boards"), func() string { return d.boards[d.chosen].name }, func(by int) { d.chosen = enum.Cycle(d.chosen, by, len(d.boards)) }),
		rounds,
		// Translators: each round lasts some seconds.
		ui.Choice(st.T("Each lasts"), func() string { return st.F("%d s", int(p.RoundTime.Seconds())) }, func(by int) {
			p.RoundTime = step * time.Duration(1+enum.Cycle(int(p.RoundTime/step)-1, by, longest))
		}),
		d.toggle(st.T("Knockout"), func() bool { return p.Knockout }, func(on bool) { p.Knockout = on }),
		start,
	)
}
