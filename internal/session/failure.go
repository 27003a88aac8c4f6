package session

import "snakepit/rules"

// IsFirstFailure reports whether the run was lost, and is alone in its table. Such a run is not worth asking a name for.
func (s *Session) IsFirstFailure() bool {
	setup := &s.Match.Setup
	if s.Match.Standing().Outcome != rules.Lose || setup.IsContest() {
		return false
	}
	for _, score := range s.user.Records.Tables()[setup.Table()] {
		if score.Seed != setup.RunID() {
			return false
		}
	}
	return true
}
