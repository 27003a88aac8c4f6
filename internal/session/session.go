package session

import (
	"slices"
	"time"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/runner"
	"snakepit/rules"
)

// Session is one run, from before its first move until it is closed.
type Session struct {
	*runner.Runner
	// Rival is the recording that is being raced, or nil.
	Rival *replay.Replay
	// Tally is set from when a person clears a level until they go on. The clock waits meanwhile.
	Tally *Tally
	// Late is set for a run that was meant to rank, but began after its contest or its day had ended.
	Late bool

	user      User
	asked     match.Setup // as it was at the start, before any help made it practice; a retry starts from this
	table     match.Table
	dealtOn   match.Day
	begun     bool
	outOfTime bool // its table was not open when it was dealt, or when it began
	closed    bool
	piloted   bool // a computer has had the first seat, on this level
	save      *records.Save
	entry     *records.Entry  // of the finished run, if it has a place
	verdict   records.Verdict // on the finished run, in a contest
}

// Tally is a level that has just been cleared.
type Tally struct {
	// Before is the player's best there, until now.
	Before records.Score
	// Level is its recording, cut out of the run.
	Level *replay.Replay
}

// Play makes the session of a match. Nothing is kept until its first command.
func (u User) Play(m *match.Match) *Session {
	u.Records.Load() // so that the tables are there by the end
	s := &Session{Runner: runner.New(m, u.Jobs), user: u, asked: m.Setup, table: m.Setup.Table(), dealtOn: u.Today()}
	s.save = u.Records.NewSave(s.table.Game)
	s.checkInTime()
	s.applySlowAssist()
	s.reloadContest()
	m.Listen(s.afterCommand)
	return s
}

// UseHelp keeps the run off the tables from now on. It saves at once,
// or the player could take a hint, kill the program, and resume a run that still ranks.
func (s *Session) UseHelp() {
	if s.Match.Setup.Practice || s.Over() {
		return
	}
	s.Match.Setup.Practice = true
	s.saveRun()
}

// checkInTime makes the run practice if its contest or its day is not open now.
func (s *Session) checkInTime() {
	if !s.user.isOpen(s.table) {
		s.Late = s.table.IsContest() || s.table.Day == s.dealtOn
		s.outOfTime = true
		s.Match.Setup.Practice = true
	}
}

// CountsForItsDay reports whether the run is a player's own go at a day's board, begun on that day.
func (s *Session) CountsForItsDay() bool {
	return s.table.Day != 0 && !s.outOfTime && s.isLocal() && !s.user.Settings.Kiosk
}

// Diary is the player's days in the run's mode.
func (s *Session) Diary() records.Diary { return s.user.Diary(s.table.Kind) }

// HidesWhenPaused reports whether a pause would give time to plan, on a board where others are ranked too.
func (s *Session) HidesWhenPaused() bool { return s.table.SharesOneBoard() && s.Match.Setup.MayRank() }

// begin is called at the first command. It checks the time again, since the board may have waited past midnight.
func (s *Session) begin() {
	s.begun = true
	s.checkInTime()
	setup := &s.Match.Setup
	if setup.IsContest() && setup.Began.IsZero() {
		setup.Began = s.user.Now().UTC().Truncate(time.Second)
	}
	// The title offers to continue what was played last. A Daily and a contest have their own
	// entries there, and it cannot start a single level or a network game, so those are not noted.
	if s.isLocal() && !s.table.SharesOneBoard() && !s.table.Single {
		s.user.NotePlayed(records.LastPlayed{Game: s.table.Game, Entry: records.KeyOf(s.table.Mode), Pack: setup.Pack(), Choices: s.table.Choices})
	}
}

// isLocal reports whether a person plays, and no seat is remote or a student's program. A save could not bring those back.
func (s *Session) isLocal() bool {
	players := s.Match.Setup.Players
	return slices.Contains(players, match.Human) && !slices.Contains(players, match.Remote) && !slices.Contains(players, match.Program)
}

// Over reports whether the match has ended.
func (s *Session) Over() bool { return s.Match.Standing().Over() }

// GoOn leaves a tally, for the next level or the result.
func (s *Session) GoOn(now time.Duration) {
	s.Tally = nil
	s.Resume(now)
	s.Go(now)
}

// GoesOnward reports whether Again starts from the level on which the run was lost.
func (s *Session) GoesOnward() bool {
	_, staged := s.Match.Rules.(match.Staged)
	return staged && !s.table.Single && !s.table.IsContest() && s.Match.Standing().Outcome == rules.Lose
}

// Again closes the session, and starts the one that follows its result.
func (s *Session) Again() (*Session, error) {
	if s.GoesOnward() {
		return s.replace(s.Match.Rules.(match.Staged).Onward())
	}
	return s.replace(s.asked.Options)
}

// Retry starts the board again. In a run of levels that goes on, it returns the same session. Otherwise it closes it.
func (s *Session) Retry(now time.Duration) (*Session, error) {
	run, staged := s.Match.Rules.(match.Staged)
	if !staged {
		return s.replace(s.asked.Options)
	}
	if restart, within := run.Restart(); within && !s.Over() {
		s.Tally = nil
		return s, s.Restart(restart, now)
	}
	if s.table.IsContest() { // a contest ranks only runs from its first level
		return s.replace(s.asked.Options)
	}
	return s.replace(run.Onward())
}

// replace closes the session and starts another. A run of today's Daily moves on to the new board after midnight.
func (s *Session) replace(options match.Options) (*Session, error) {
	s.Close()
	setup := s.asked
	setup.Options = options
	if daily, dated := options.(match.Dated); dated && s.table.Day == s.dealtOn {
		setup.Options = daily.On(s.user.Today())
	}
	next, err := s.user.Start(setup)
	if err == nil {
		next.Rival = s.Rival
	}
	return next, err
}
