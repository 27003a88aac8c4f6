package arcadeview

import (
	"cmp"
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Run is the screen of a live game: a session, with a tally after each level, a ghost, and a save if it is left.
type Run struct {
	*play.Session
	Picture *Board
	// DrawOver, if set, draws over the board in play.
	DrawOver func()

	arcade   Arcade
	st       *ui.Stage
	game     *arcade.Game
	asBegun  match.Setup
	rival    *replay.Replay // chosen from a table, in place of the player's own best
	table    match.Table    // of the level on the board
	prepared bool           // the level has its ghost and its score to beat
	tally    *tally
	coach    coach
	save     *records.Save // that the run was resumed from
}

// Screen makes the screen on which a new match is played.
func (a Arcade) Screen(m *match.Match) ui.Screen { return a.run(m, nil) }

func (a Arcade) run(m *match.Match, rival *replay.Replay) *Run {
	r := &Run{Picture: a.Board(m), arcade: a, st: a.Stage, game: m.Game.(*arcade.Game), asBegun: m.Setup, rival: rival}
	r.Session = play.NewSession(a.Host, a.Game, m, r.Picture)
	r.Restart = r.retry
	if campaign, isCampaign := m.Setup.Options.(match.Campaign); isCampaign {
		r.Next.Do = func() {
			if r.game.Standing().Outcome == rules.Win {
				r.replaceWith(campaign.From(0))
			} else {
				r.replaceWith(campaign.From(r.game.Stage()))
			}
		}
	}
	m.Listen(r.applied)
	if a.Fit != nil {
		a.Fit(r)
	}
	return r
}

// resume goes on with a saved run.
func (a Arcade) resume(save *records.Save) {
	if m := save.Match; m.Clocked.Rest() > 0 { // it was left between levels or lives, so open the next board
		a.Stage.Report("cannot resume", m.Apply(match.Tick, m.Elapsed()))
	}
	r := a.run(save.Match, nil)
	r.save = save
	save.Write(save.Match, a.Stage.Settings.Name) // which claims it
	a.Stage.Push(r)
}

func (r *Run) replaceWith(options match.Options) {
	setup := r.asBegun
	setup.Options = options
	r.st.Pop()
	r.arcade.start(setup, r.rival)
}

// retry starts the level again: within the run if that goes on, and otherwise as a new one.
func (r *Run) retry() {
	campaign, isCampaign := r.asBegun.Options.(match.Campaign)
	switch {
	case !isCampaign:
		r.replaceWith(r.asBegun.Options)
	case r.Over() || len(campaign.Levels) == 1:
		r.replaceWith(campaign.From(r.game.Stage()))
	default:
		r.closeTally()
		r.st.Report("cannot restart", r.Runner.Restart(match.Command(arcade.Restart), r.st.Now))
	}
}

func (r *Run) applied(c match.Command) {
	events, g := r.game.Events(), r.game
	r.coach.hear(g)
	if len(events) > 0 && events[0].Kind == arcade.LevelBegan {
		r.prepared, r.Picture.ghost = false, nil
	}
	switch campaign, isCampaign := r.asBegun.Options.(match.Campaign); {
	case !isCampaign || c != match.Tick:
	case g.Standing().Outcome == rules.Lose && len(campaign.Levels) > 1:
		r.Next.Label = "Continue"
	case g.Phase() == arcade.Cleared || g.Standing().Outcome == rules.Win:
		r.cleared(campaign)
	}
}

// cleared ranks the level alone, and shows a person its tally.
func (r *Run) cleared(campaign match.Campaign) {
	before := r.arcade.best(r.table)
	if levels := replay.Of(r.Match, "", time.Time{}).ClearedLevels(); len(levels) > 0 {
		if alone, err := levels[len(levels)-1].Rerun(); err == nil {
			r.arcade.Rank(alone)
		}
	}
	r.keep()
	if r.Match.Setup.Players[0] != match.Human {
		return
	}
	next, menu := ui.Button("Next level", r.goOn), ui.Button("Menu", r.Quit)
	items := []*ui.Item{next, ui.Button("Retry", r.retry), menu}
	if r.game.Phase() == arcade.Over {
		if next.Label = "Finish"; len(campaign.Levels) == 1 && !endsThePack(campaign) && !r.asBegun.IsContest() { // which asks for a name
			items = items[1:]
		}
		r.arcade.Record(r.Match)
	}
	r.tally, r.Held = newTally(r.Picture, before, items), true
}

// endsThePack reports whether a run's last level is the last of the game's own.
func endsThePack(c match.Campaign) bool {
	own := match.MainPack(c.Game).Levels
	return c.Levels[len(c.Levels)-1].Hash() == own[len(own)-1].Hash()
}

func (r *Run) closeTally() { r.tally, r.Held = nil, false }

func (r *Run) goOn() {
	r.closeTally()
	if campaign := r.asBegun.Options.(match.Campaign); r.game.Phase() == arcade.Over && endsThePack(campaign) {
		r.Picture.ending = newEnding(r.arcade, campaign.Game)
	}
	r.Resume(r.st.Now)
	r.Go(r.st.Now)
}

// prepare finds the level's score to beat and its ghost, once the tables are there.
func (r *Run) prepare() {
	a, level, o := r.arcade, r.game.Level(), r.Match.Setup.Options
	r.table = o.Table()
	if _, isCampaign := o.(match.Campaign); isCampaign {
		r.table = match.LevelTable(o.Kind().Game, level)
	}
	if r.prepared = a.Records.Loaded(); !r.prepared {
		return
	}
	if r.Picture.toBeat = a.Records.Tables().Best(r.table).Points; r.Picture.toBeat == 0 && r.table.Single {
		r.Picture.toBeat, _ = arcade.Targets(level)
	}
	if lab, whole := a.Records.Lab, r.asBegun.Table(); lab != nil && whole.IsContest() && whole.Single {
		r.Picture.toBeat = cmp.Or(lab.Tables.Best(whole).Points, r.Picture.toBeat)
	}
	table, best, recording := r.table, a.best(r.table), r.rival
	r.coach.on = !best.Ranks() && r.Person(0) != nil && slices.Contains(match.MainPack(o.Kind().Game).Levels[:coachedLevels], level)
	if recording == nil && (!r.st.Settings.Ghost || !best.Ranks() || o.Kind().Mode == match.Endless) {
		return
	}
	a.Jobs.Go(func() func() {
		if recording == nil {
			var err error
			if recording, err = best.Replay(); err != nil {
				return nil // the tables report a score that cannot be read
			}
		}
		recorded := ghostOn(table, recording)
		return func() {
			if recorded != nil && r.table == table {
				r.Picture.ghost = &ghost{Ghost: recorded}
			}
		}
	})
}

// ghostOn finds the last part of a recording that was played for a table.
func ghostOn(table match.Table, recording *replay.Replay) *replay.Ghost {
	for _, part := range slices.Backward(append([]*replay.Replay{recording}, recording.ClearedLevels()...)) {
		if part.Setup.Options.Table() == table {
			return replay.NewGhost(part)
		}
	}
	return nil
}

// Handle works the tally, or else the session.
func (r *Run) Handle(e input.Event) {
	switch {
	case r.tally != nil:
		r.tally.handle(e, r.retry)
	case e.Is(input.Undo) && !r.InMenu() && r.game.Tally().Beats > 0:
		r.retry()
	default:
		r.Session.Handle(e)
	}
}

// Update runs the game.
func (r *Run) Update() {
	if !r.prepared {
		r.prepare()
	}
	if r.Session.Update(); r.tally != nil {
		r.Pause(r.st.Now)
		r.tally.update()
	}
	if !r.prepared {
		r.prepare()
	}
	if g := r.Picture.ghost; g != nil && r.State() == runner.Running {
		g.follow(r.game, r.Progress())
	}
}

// Draw draws the game, and the tally or the card of a board that is waiting.
func (r *Run) Draw() {
	r.Session.Draw()
	switch {
	case r.tally != nil:
		r.tally.draw()
	case r.InMenu():
	case !r.Paused() && (r.State() <= runner.Waiting || r.game.Tally().Beats == 0):
		r.Picture.drawCard()
	default:
		if r.coach.draw(r.st, r.game); r.DrawOver != nil {
			r.DrawOver()
		}
	}
}

// keep saves a person's run of several levels that can go on, and removes the save of one that cannot.
func (r *Run) keep() {
	campaign, isCampaign := r.asBegun.Options.(match.Campaign)
	switch {
	case !isCampaign || len(campaign.Levels) == 1 || r.st.Settings.Kiosk || r.asBegun.Players[0] != match.Human:
	case r.game.Phase() == arcade.Over && r.save != nil:
		r.save.Remove()
	case r.game.Phase() != arcade.Over && r.game.Standing().Score > 0:
		if r.save == nil {
			r.save = r.arcade.Records.NewSave(campaign.Game)
		}
		r.save.Write(r.Match, r.st.Settings.Name)
	}
}

// Close keeps the score and the run.
func (r *Run) Close() {
	r.Session.Close()
	if r.keep(); r.save != nil {
		r.save.Close()
	}
}
