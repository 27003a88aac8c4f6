// Package arcadeview shows the second edition's Arcade, Endless and Daily, for Snake Pit and Spampede alike.
package arcadeview

import (
	"math"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/ladder"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/runner"
	"snakepit/internal/session"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/pilot"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

// Arcade is one game's use of this package.
type Arcade struct {
	play.Host
	Game play.Game
}

// run is the screen of a live game: a view, with a tally after each level, a ghost and a coach.
type run struct {
	*play.View
	arcade   Arcade
	st       *ui.Stage
	board    *Board
	game     *arcade.Game
	table    match.Table   // of the level on the board
	prepared bool          // the level has its ghost and its score to beat
	medals   ladder.Medals // as the level began
	tally    *tally
	coach    coach
}

// Screen makes the screen on which a session is played.
func (a Arcade) Screen(s *session.Session) ui.Screen {
	r := &run{arcade: a, st: a.Stage, board: a.Board(s.Match), game: s.Match.Game.(*arcade.Game)}
	r.board.look = a.wornLook()
	parts := play.Parts{Board: r.board}
	if r.game.Options().Game == rules.ForSpampede {
		r.board.pilot = pilot.New(a.Stage, s.Match, s)
		parts.Controls = r.board.pilot
	}
	r.View = play.NewView(a.Stage, s, parts)
	s.Match.Listen(r.applied)
	return r
}

func (r *run) applied(match.Command) {
	r.coach.hear(r.game)
	if events := r.game.Events(); len(events) > 0 && events[0].Kind == arcade.LevelBegan {
		r.prepared, r.board.ghost, r.tally = false, nil, nil
	}
	if cleared := r.Session.Tally; cleared != nil && r.tally == nil {
		r.tally = newTally(r, cleared.Before)
	}
}

// onwardLabel is the label of the tally's first button, or "" if there is nowhere to go on to.
// A level played alone leads on only to the ending, or to entering a name for a contest.
func (r *run) onwardLabel() string {
	switch {
	case !r.Session.Over():
		return r.st.T("Next level")
	case len(r.game.Options().Levels) > 1 || r.endsTheGame() || r.Current().Setup.IsContest():
		return r.st.T("Finish")
	}
	return ""
}

// endsTheGame reports whether the level on the board is the last of the game's own.
func (r *run) endsTheGame() bool {
	own := arcadegame.MainPack(r.table.Game).Levels
	return r.game.Level().Hash() == own[len(own)-1].Hash()
}

func (r *run) goOn() {
	r.tally = nil
	rival := r.Session.Rival
	if rival != nil && rival.Setup.Table() == r.table && !r.Session.Over() {
		r.Session.Rival = nil // the recording has no more levels
	}
	if r.Session.Over() && r.endsTheGame() {
		r.board.ending = newEnding(r.arcade, r.table.Game)
	}
	r.Session.GoOn(r.st.Now)
}

// prepare finds the level's score to beat and its ghost, once the tables are there.
func (r *run) prepare() {
	a, level := r.arcade, r.game.Level()
	whole := r.Current().Setup.Table() // of the run, not of this level
	r.table, r.prepared = whole, a.Records.Loaded()
	if r.game.Options().Mode == arcade.Campaign {
		r.table = arcadegame.LevelTable(whole.Game, level)
	}
	if !r.prepared {
		return
	}
	best := a.Records.Tables().Best(r.table).Points
	r.board.target = &target{best: best, held: max(best, a.Cleared(r.table).Any), racing: r.Session.Rival != nil}
	if a.Records.Lab != nil && whole.IsContest() && whole.Single {
		// In a contest the aim is the leader's score, so every medal counts as held.
		if leader := a.Records.Lab.Tables.Best(whole).Points; leader > 0 {
			r.board.target = &target{best: leader, held: math.MaxInt}
		}
	}
	isFirst := slices.Contains(arcadegame.MainPack(whole.Game).Levels[:coachedLevels], level)
	r.coach.on = isFirst && a.Cleared(r.table).Any == 0 && r.Session.IsPerson(0)
	r.medals = ladder.Of(a.User)
	r.findGhost()
}

// findGhost races the session's rival, or else the player's own best.
func (r *run) findGhost() {
	table, best := r.table, r.arcade.Best(r.table)
	if rival := r.Session.Rival; rival != nil {
		best = records.Score{Recording: rival}
	} else if !r.st.Settings.Ghost || !best.Ranks() || !games.TraitsOf(table.Kind).Raceable {
		return
	}
	r.arcade.Jobs.Go(func() func() {
		recording, err := best.Replay()
		if err != nil {
			return nil // the tables report a score that cannot be read
		}
		found := ghostOn(table, recording)
		return func() {
			if found != nil {
				found.name = play.ReplayName(r.st, recording)
			}
			if r.table == table {
				r.board.ghost = found
			}
		}
	})
}

func (r *run) Handle(e input.Event) {
	var choice play.Choice
	switch {
	case r.tally != nil:
		choice = r.tally.handle(e)
		if r.tally.goesOn {
			r.goOn()
		}
	case e.Is(input.Undo) && !r.InMenu() && r.game.Tally().Beats > 0:
		choice = play.Retry
	default:
		choice = r.View.Handle(e)
	}
	r.arcade.Follow(choice, r.Session, r.arcade.Screen)
}

func (r *run) Update() {
	if !r.prepared {
		r.prepare()
	}
	r.View.Update()
	if r.tally != nil {
		r.tally.update()
	}
	if !r.prepared { // the update has opened the next level
		r.prepare()
	}
	r.board.FollowGhost(r.Session.Runner)
}

func (r *run) Draw() {
	r.View.Draw()
	s := r.Session
	switch {
	case r.tally != nil:
		r.tally.draw()
	case r.InMenu():
	case !s.Paused() && (s.State() <= runner.Waiting || r.game.Tally().Beats == 0):
		r.board.DrawCard()
	default:
		r.board.drawStatus(&r.coach)
	}
}
