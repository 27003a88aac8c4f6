package session

import (
	"os/user"

	"snakepit/internal/games"
	"snakepit/internal/match"
)

// GrantsSlow reports whether this account's runs rank in a table though Slow assist is on.
// The lab's readers check it again, by who owns the posted file.
func (u User) GrantsSlow(table match.Table) bool {
	contest, found := u.Lab.ContestNamed(table.Contest.Name)
	if !found || len(contest.SlowAssist) == 0 {
		return false
	}
	account, err := user.Current()
	return err == nil && contest.GrantsSlow(account.Username, account.Uid)
}

// applySlowAssist makes a slowed run practice, unless its contest grants the assist.
func (s *Session) applySlowAssist() {
	setup := &s.Match.Setup
	s.Slow = s.user.Settings.SlowAssist && s.Match.Clocked != nil
	slowed := s.Slow || setup.Slowed // a saved run may have been slowed before
	setup.Slowed = slowed && setup.IsContest()
	if !slowed || s.user.GrantsSlow(s.table) {
		return
	}
	wouldRank := setup.MayRank() && games.TraitsOf(s.table.Kind).Solo
	setup.Practice = true
	if wouldRank && s.user.WarnOfSlow != nil {
		s.user.WarnOfSlow()
	}
}
