package roomview

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snakepit/internal/enum"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/room"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/ui"
)

// desk is the host's controls.
type desk struct {
	*screen
	host   *room.Host
	plan   room.Plan
	boards []boards
	chosen int // of those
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
		d.boards = append(d.boards, boards{"As launched", func() room.Playlist { return asked.Playlist }})
	}
	for grade, name := range [room.GradeCount]string{"Easy", "Middling", "Hard"} {
		d.boards = append(d.boards, boards{name, func() room.Playlist { return room.ReadyMade(room.Grade(grade), s.st.Settings.Games) }})
	}
	dirs := []string{s.Home.LevelsDir(), s.st.Machine.Levels}
	s.Jobs.Spawn(func() { // the lab's folder may hang
		packs := findPacks(dirs)
		s.Jobs.Post(func() { d.boards = append(d.boards, packs...) })
	})
	return d
}

// findPacks lists the packs in some folders. My levels is where a faulty one is explained.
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
		d.st.Notify("Nobody has joined yet.")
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
	d.st.Report("cannot start", d.host.Start(plan))
}

// summary says what Start will start.
func (d *desk) summary() string {
	if s := d.guest.State; s.Unfinished() {
		return fmt.Sprintf("Next: round %d of %d, where the evening stopped.", s.Round+1, s.Rounds)
	}
	if d.plan.Event == room.Pit {
		return fmt.Sprintf("Next: the Pit. Rounds: %d.", d.plan.Rounds)
	}
	words := "Next: a Cup. Boards: %s. Rounds: %d, of %d s."
	if d.plan.Knockout {
		words = "Next: a knockout Cup. Boards: %s. Rounds: %d, of %d s."
	}
	return fmt.Sprintf(words, d.boards[d.chosen].name, d.plan.Rounds, int(d.plan.RoundTime.Seconds()))
}

func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

func toggle(label string, isOn func() bool, set func(bool)) *ui.Item {
	return ui.Choice(label, func() string { return onOff(isOn()) }, func(int) { set(!isOn()) })
}

func (d *desk) openEvent() {
	const step, longest = 15 * time.Second, 12
	p := &d.plan
	start := d.closing("Start", d.startAfresh)
	if d.guest.State.Unfinished() {
		start.Label = "Start this, in place of the last"
	}
	start.Disabled = func() bool { return d.guest.State.Present() == 0 }
	event := ui.Choice("Event", func() string { return map[room.Event]string{room.Cup: "Cup", room.Pit: "Pit"}[p.Event] }, func(int) {
		p.Event = map[room.Event]room.Event{room.Cup: room.Pit, room.Pit: room.Cup}[p.Event]
		d.openEvent()
	})
	event.Disabled = func() bool { return p.Event == room.Cup && d.st.Settings.Allows(snakegame.ID) != nil }
	rounds := ui.Choice("Rounds", func() string { return strconv.Itoa(p.Rounds) }, func(by int) { p.Rounds = 1 + enum.Cycle(p.Rounds-1, by, room.MaxRounds) })
	if p.Event == room.Pit {
		fill := ui.Choice("Computers", func() string {
			if p.Fill == 0 {
				return "None"
			}
			return fmt.Sprintf("Up to %d snakes", p.Fill)
		}, func(by int) {
			sizes := []int{0, room.UsualFill, 10, party.PitSeats}
			p.Fill = sizes[enum.Cycle(slices.Index(sizes, p.Fill), by, len(sizes))]
		})
		d.openPanel("All on one board", event, rounds, fill, start)
		return
	}
	d.openPanel("Each on their own board", event,
		ui.Choice("Boards", func() string { return d.boards[d.chosen].name }, func(by int) { d.chosen = enum.Cycle(d.chosen, by, len(d.boards)) }),
		rounds,
		ui.Choice("Each lasts", func() string { return fmt.Sprintf("%d s", int(p.RoundTime.Seconds())) }, func(by int) {
			p.RoundTime = step * time.Duration(1+enum.Cycle(int(p.RoundTime/step)-1, by, longest))
		}),
		toggle("Knockout", func() bool { return p.Knockout }, func(on bool) { p.Knockout = on }),
		start,
	)
}
