package session

import (
	"cmp"
	"slices"

	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
)

// afterCommand keeps whatever a command has earned, at the moment that it is earned.
func (s *Session) afterCommand(match.Command) {
	if !s.begun {
		s.begin()
	}
	if run, staged := s.Match.Rules.(match.Staged); staged && s.Match.Setup.Players[0] == match.Human {
		s.followLevel(run)
	}
	game, saveable := s.Match.Rules.(match.Saveable)
	switch {
	case s.Over():
		s.finish()
	case saveable && game.AtCheckpoint():
		s.keepRun()
	}
}

// keepRun writes the score so far as well as the save. The rest of the run may not rank:
// it may be resumed after its contest has closed, or be given help.
func (s *Session) keepRun() {
	s.enter()
	s.keepDay()
	s.saveRun()
}

// finish writes the result before the save goes, so that a kill between the two loses nothing.
func (s *Session) finish() {
	switch {
	case !games.TraitsOf(s.table.Kind).Archived:
		s.entry = s.enter()
	case slices.Contains(s.Match.Setup.Players, match.Human):
		s.user.Records.Archive(s.recording())
	}
	if s.table.IsContest() {
		s.verdict = records.VerdictOf(s.Match, s.recording())
		s.reloadContest()
	}
	s.keepDay()
	s.save.Retire()
	s.user.Records.Record(s.Match, s.recording())
}

// followLevel keeps a level when it is cleared, unless a computer played any of it.
func (s *Session) followLevel(run match.Staged) {
	if run.Opened() {
		s.piloted = false
	} else if !s.IsPerson(0) {
		s.piloted = true
	}
	_, _, cleared := run.Cleared()
	if cleared && !s.piloted {
		s.keepLevel()
	}
}

// keepLevel ranks the level that has just been cleared by itself, and notes the progress.
func (s *Session) keepLevel() {
	levels := s.recording().ClearedLevels()
	level := levels[len(levels)-1]
	alone, err := level.Rerun()
	if err != nil {
		return
	}
	s.Tally = &Tally{Before: s.user.Best(level.Setup.Table()), Level: level}
	s.Hold()
	s.user.Records.Enter(alone, level)
	if !s.user.Settings.Kiosk {
		s.user.Records.NoteClear(alone, level)
	}
}

// keepDay marks the calendar, even for a run that had help.
func (s *Session) keepDay() {
	if s.CountsForItsDay() {
		s.user.Records.NoteClear(s.Match, s.recording())
	}
}

func (s *Session) enter() *records.Entry { return s.user.Records.Enter(s.Match, s.recording()) }

// saveRun saves a run that can be taken up again. A kiosk saves no game for one, since the next player is someone else.
func (s *Session) saveRun() {
	game, saveable := s.Match.Rules.(match.Saveable)
	if !saveable || !s.isLocal() || (s.user.Settings.Kiosk && games.TraitsOf(s.table.Kind).Solo) {
		return
	}
	if game.WorthSaving() {
		s.save.Write(s.recording())
	} else {
		s.save.Remove()
	}
}

// recording is the match as it stands, under the player's name. In a kiosk, the last name typed is someone else's.
func (s *Session) recording() *replay.Replay {
	setup, name := s.Match.Setup, s.user.Settings.Name
	if s.user.Settings.Kiosk {
		name = ""
	}
	if seat := slices.Index(setup.Players, match.Human); seat >= 0 && seat < len(setup.Names) {
		name = cmp.Or(setup.Names[seat], name)
	}
	return replay.Of(s.Match, name, s.user.Now())
}

// Rank is the finished run's place in its table, or 0 if it has none. It is not known until the disk has answered.
func (s *Session) Rank() (rank int, known bool) {
	if s.entry == nil {
		return 0, true
	}
	return s.entry.Rank()
}

// reloadContest asks for a contest's table as it is now.
func (s *Session) reloadContest() {
	if lab := s.user.Records.Lab; lab != nil && s.table.IsContest() {
		lab.Reload()
	}
}

// Place is the player's place in the class, after a run at a contest. It is zero until the lab's table is read.
// If inClass is true, a screen shows this and not Rank, which only compares the player's own runs.
func (s *Session) Place() (place records.Place, inClass bool) {
	if !s.table.IsContest() || s.user.Records.Lab == nil || s.user.Settings.Kiosk {
		return records.Place{}, false
	}
	table := s.table
	if contest, found := s.user.Lab.ContestNamed(table.Contest.Name); found {
		table.Contest.Name = contest.Name // a save or a rival may have the name in an older encoding
	}
	return s.user.Records.Place(table, s.verdict), true
}

// Name puts a name on the finished run's score.
func (s *Session) Name(name string) {
	if s.entry == nil {
		return
	}
	s.entry.Rename(name)
	s.user.Records.Record(s.Match, replay.Of(s.Match, name, s.user.Now()))
}

// Close keeps an unfinished run as it stands: its score so far, and its save.
func (s *Session) Close() {
	if !s.closed && !s.Over() {
		s.keepRun()
		s.user.Records.Record(s.Match, s.recording())
	}
	s.release()
}

// Discard closes the session, and throws its unfinished game away.
func (s *Session) Discard() {
	if !s.closed && !s.Over() {
		s.save.Remove()
	}
	s.release()
}

func (s *Session) release() {
	s.closed = true
	s.Runner.Close()
	s.save.Close()
}
