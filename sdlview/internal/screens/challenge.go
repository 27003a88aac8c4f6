package screens

import (
	"time"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
)

// challenge is a board that everyone plays until a last day: a contest, or the Daily.
type challenge struct {
	name   string
	setup  match.Setup
	table  match.Table
	last   match.Day
	closes time.Duration // on that day, or 0 at its end
}

// contests are those that run now, in a game on offer.
func (a *arcade) contests() (running []challenge) {
	for _, c := range a.st.Machine.ContestsAt(a.Now()) {
		if setup := c.Setup(); a.st.Settings.Allows(setup.Kind().Game) == nil {
			running = append(running, challenge{c.Name, setup, setup.Table(), c.Last, c.Closes})
		}
	}
	return running
}

func (a *arcade) daily() []challenge {
	today := a.Today()
	setup := match.Solo(arcadegame.Daily{Day: today}, match.Human)
	return []challenge{{today.String(), setup, setup.Table(), today, 0}}
}

// followContests asks for a picture when a contest opens or closes, and reads the teacher's folder every labRefresh.
func (a *arcade) followContests() {
	st, now := a.st, match.ClockOf(a.Now())
	for _, c := range st.Machine.Contests {
		if c.First == a.Today() && c.Opens > now {
			st.WakeAt(st.Now + c.Opens - now)
		}
		if c.Last == a.Today() && c.Closes > now {
			st.WakeAt(st.Now + c.Closes - now)
		}
	}
	live := st.Machine.Live
	if live == nil || a.readingContests || st.ScheduleWake(a.contestsAt) {
		return
	}
	a.readingContests = true
	a.Jobs.Spawn(func() {
		live.Reload() // faults in the files are for the teacher, so the player is not told of them
		a.Jobs.Post(func() {
			st.Machine.Lab = live.Current()
			a.readingContests, a.contestsAt = false, st.Now+labRefresh
		})
	})
}

// wakeAtMidnight asks for a picture when the day changes, since every deadline then reads differently.
func (a *arcade) wakeAtMidnight() {
	now := a.Now()
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	a.st.WakeAt(a.st.Now + midnight.Sub(now))
}

// terms says what is to be played.
func (c challenge) terms(st *ui.Stage) string {
	game := games.Title(c.table.Game)
	switch o := c.setup.Options.(type) {
	case arcadegame.Campaign:
		if len(o.Levels) > 1 {
			return st.N(len(o.Levels), "%s: %d level in one run.", "%s: %d levels in one run.", game, len(o.Levels))
		}
		name := match.FirstCharacters(o.Levels[0].Name, match.MaxName)
		if games.IsBuiltin(o.Table()) {
			name = st.T(o.Levels[0].Name)
		}
		// Translators: a game's name, and the name of the level to be cleared.
		return st.F("%s: clear %s.", game, name)
	case snakegame.Classic:
		// Translators: the last %s is a list of options, such as "20 apples, 1 rival".
		return st.F("%s Classic: speed %d, %s.", game, o.Speed, games.Variant(st.Catalogue, o.Table()))
	case arcadegame.Daily:
		return st.T("Three minutes on today's board.")
	}
	return st.F("%s Classic.", game)
}

// contestStrip is the title's way into the contests.
func (a *arcade) contestStrip() *ui.Item {
	st := a.st
	return &ui.Item{
		Rect: gfx.R(180, 158, 600, 28), Label: st.T("Contest"), About: st.T("One board for everyone. Race the leader."),
		Do:       func() { st.Push(a.newContest(st.T("Contest"), a.contests)) },
		Disabled: func() bool { return len(a.contests()) == 0 },
		Paint:    a.drawContestStrip,
	}
}

// drawContestStrip draws nothing once the last contest has ended.
func (a *arcade) drawContestStrip(item *ui.Item, focused bool) {
	st, running := a.st, a.contests()
	if len(running) == 0 {
		return
	}
	fill, edge, ink, aside := st.Art.Panel, st.Art.Accent, st.Art.Accent, st.Art.Text
	if focused {
		fill, edge, ink, aside = st.Art.Accent, gfx.White, st.Art.Back, st.Art.Back
	}
	note, _ := a.deadline(running[0].last, running[0].closes)
	name, y := st.F("Contest: %s", running[0].name), item.Centre().Y
	if len(running) > 1 {
		// Translators: more contests.
		note = st.N(len(running)-1, "and %d more", "and %d more")
	}
	st.Box(item.Rect, fill, edge)
	room := item.W - 24
	if (gfx.Length(name)+gfx.Length(note)+1)*gfx.Small <= room {
		st.Text(item.Right()-12, y-gfx.Small/2, gfx.Ink(gfx.Small, aside).Righted(), note)
		room -= (gfx.Length(note) + 1) * gfx.Small
	}
	size := sizeToFit(name, room, gfx.Normal, gfx.Small)
	st.Text(item.X+12, y-size/2, gfx.Ink(size, ink).Within(room), name)
}
