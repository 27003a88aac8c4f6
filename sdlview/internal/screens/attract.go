package screens

import (
	"context"
	"time"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/internal/words"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
)

const (
	attractAfter   = 30 * time.Second // on the title screen
	abandonedAfter = 90 * time.Second // anywhere else in a kiosk
	tableTime      = 8 * time.Second
	demoTime       = 35 * time.Second
	demoSteps      = 500
)

// watchIdleness starts the attract mode when nobody is there.
func (a *arcade) watchIdleness() {
	st := a.st
	_, attracting := st.Top().(*attract)
	atFullTitle := st.Depth() == 1 && st.Settings.Fullscreen
	if attracting || !atFullTitle && !st.Settings.Kiosk {
		return
	}
	patience := abandonedAfter
	if atFullTitle {
		patience = attractAfter
	}
	if !st.ScheduleWake(st.TouchedAt + patience) {
		a.startAttract()
	}
}

func (a *arcade) startAttract() {
	a.st.PopTo(1)
	a.st.Push(&attract{arcade: a, began: a.st.Now})
}

// leave answers Select+Start. A kiosk cannot be quit that way.
func (a *arcade) leave() {
	if a.st.Settings.Kiosk {
		a.startAttract()
	} else {
		a.st.Quit()
	}
}

// attract shows each game in turn: its table, and then the computer playing
// it. The computer plays ahead of time, while the table is up. It is silent.
type attract struct {
	*arcade
	began time.Duration
	turn  int         // how many games have been shown
	table match.Table // of the coming game
	until time.Duration
	ready *replay.Replay // the computer's game, once it has been played
	demo  *play.Watch    // nil while the table is up
	stop  context.CancelFunc
}

func (a *attract) Handle(e input.Event) {
	// The fingers that pressed Select+Start are still on the buttons.
	if e.IsPerson() && a.st.Now > a.began+time.Second/2 {
		a.st.Pop()
	}
}

func (a *attract) Update() {
	st := a.st
	switch {
	case st.Now < a.until && a.demo == nil: // the table stays up
	case st.Now < a.until:
		a.demo.Update()
		if a.demo.Ended() {
			a.until = min(a.until, st.Now+4*time.Second)
		}
		st.Needs.InPlay = false // the screen saver may end the show
	case a.demo == nil && a.ready != nil:
		demo, err := play.NewWatch(st, a.views[a.table.Game], a.ready)
		st.Report(words.Mark("cannot show a game"), err)
		a.demo, a.ready, a.until = demo, nil, st.Now+demoTime
		st.WakeAt(st.Now)
	default:
		a.nextGame()
	}
	st.WakeAt(a.until)
}

func (a *attract) nextGame() {
	a.Close()
	if a.turn%len(a.games) == 0 {
		a.reloadTables()
	}
	setup := a.games[a.turn%len(a.games)].Demo(a.turn / len(a.games))
	setup.Seed = match.RandomSeed()
	ctx, stop := context.WithCancel(context.Background())
	a.turn++
	a.table, a.until = setup.Table(), a.st.Now+tableTime
	a.demo, a.stop = nil, stop
	if campaign, isCampaign := setup.Options.(arcadegame.Campaign); isCampaign {
		a.table = arcadegame.MainPack(campaign.Game).From(1).Table()
	}
	a.Jobs.Go(func() func() {
		m, err := match.New(setup)
		if err == nil {
			err = runner.Simulate(ctx, m, demoSteps)
		}
		return func() {
			if err == nil && ctx.Err() == nil {
				a.ready = replay.Of(m, a.st.T(match.Computer.Title()), time.Time{})
			}
		}
	})
}

func (a *attract) Close() {
	if a.stop != nil {
		a.stop()
	}
}

// rows are the scores that go with the coming game: the lab's, or else the player's own.
func (a *attract) rows() []records.Score {
	if shared := a.labTables()[a.table]; len(shared) > 0 {
		return shared
	}
	return a.Records.Tables()[a.table]
}

// drawTable shows the coming game's table or, if that is empty, its poster.
func (a *attract) drawTable() {
	st, rows, game := a.st, a.rows(), a.views[a.table.Game]
	if len(rows) == 0 {
		st.Page(st.T("Coming up"))
		game.DrawPoster(gfx.Point{X: (gfx.Width - play.PosterWidth) / 2, Y: 120})
		st.Text(gfx.Width/2, 335, st.Heading(gfx.Huge).Centred(), games.Title(a.table.Game))
		st.Text(gfx.Width/2, 405, gfx.Ink(gfx.Normal, st.Art.Text).Centred().Fitting(gfx.Width-40), game.About().Tagline)
		return
	}
	st.Page(st.T("High scores"))
	st.Text(gfx.Width/2, 82, gfx.Ink(gfx.Large, st.Art.Good).Centred().Fitting(gfx.Width-40), games.TableTitle(st.Catalogue, a.table, games.Variant(st.Catalogue, a.table)))
	drawScorePanel(st)
	for rank := range records.TableSize {
		drawScore(st, rows, rank)
	}
}

func (a *attract) Draw() {
	st := a.st
	if a.demo != nil {
		a.demo.DrawMatch()
	} else {
		a.drawTable()
	}
	st.Needs.Silent = true
	st.Box(gfx.R(600, 508, 350, 30), st.Art.Accent, gfx.White)
	st.Text(775, 516, gfx.Ink(gfx.Normal, st.Art.Back).Centred().Fitting(338), st.T("Press any button"))
}
