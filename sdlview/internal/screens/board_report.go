package screens

import (
	"fmt"

	"snakepit/internal/games"
	"snakepit/internal/jobs"
	"snakepit/internal/replay"
	"snakepit/internal/tournament/report"
	"snakepit/internal/words"
)

// reportBoard gives the board a tournament's standings and best games, which may still be changing.
type reportBoard struct {
	*words.Catalogue
	jobs    *jobs.Queue
	dir     string
	summary report.Summary
	games   []boardGame
	trouble error
	loading bool
}

func (r *reportBoard) reload() {
	if r.loading { // the folder may hang
		return
	}
	r.loading = true
	r.jobs.Spawn(func() {
		summary, err := report.Load(r.dir)
		var best []boardGame
		if err == nil {
			best = r.loadGames(summary.Best)
		}
		r.jobs.Post(func() {
			r.loading, r.trouble = false, err
			if err == nil {
				r.summary, r.games = *summary, best
			}
		})
	})
}

// loadGames passes over a replay that cannot be read.
func (r *reportBoard) loadGames(paths []string) (best []boardGame) {
	for _, path := range paths {
		recording, err := replay.Load(path)
		if err == nil {
			best = append(best, boardGame{recording: recording, caption: r.captionOf(recording), toTheEnd: true})
		}
	}
	return best
}

func (r *reportBoard) captionOf(recording *replay.Replay) string {
	names := recording.Setup.Names
	switch len(names) {
	case 0, 1:
		return r.F("%s scores %d", recording.Name, recording.Result.Score)
	case 2:
		return r.F("%s against %s", names[0], names[1])
	}
	return r.N(len(names), "A game of %d player", "A game of %d players")
}

// turn does nothing: a report has one table.
func (*reportBoard) turn(int) {}

// follow never stops a game, even if there is a better one by now.
func (*reportBoard) follow() (withdrawn bool) { return false }

func (r *reportBoard) length() int { return len(r.summary.Standings) }

func (r *reportBoard) bestGames() []boardGame { return r.games }

func (r *reportBoard) row(index int) standing {
	entrant, leader := r.summary.Standings[index], r.summary.Standings[0]
	s := standing{place: entrant.Rank, name: entrant.Player, points: fmt.Sprintf("%.1f%%", 100*entrant.Mean)}
	if r.summary.ByScore {
		s.points = fmt.Sprintf("%.1f", entrant.Mean)
	}
	if leader.Mean > 0 {
		s.share = min(max(entrant.Mean/leader.Mean, 0), 1)
	}
	return s
}

func (r *reportBoard) headings() (name, under string) {
	under = r.summary.Title
	if len(r.games) > 0 { // the report has its title only in English
		under = games.SetupTitle(r.Catalogue, r.games[0].recording.Setup)
	}
	if r.summary.Partial {
		return r.N(r.summary.Games, "Partial: %d of %d game", "Partial: %d of %d games", r.summary.Played, r.summary.Games), under
	}
	return r.T("Final standings"), under
}

func (r *reportBoard) footnotes() (trouble, aside string) {
	if r.trouble != nil {
		trouble = r.T("The report cannot be read, so this may be old.")
	}
	if r.summary.ByScore {
		return trouble, r.T("Mean score")
	}
	return trouble, r.T("Share of the points")
}

func (r *reportBoard) notice() (news, advice string) {
	switch {
	case r.trouble != nil:
		return r.T("The report cannot be read"), r.Explain(r.trouble)
	case r.summary.Version == 0:
		return r.T("Reading the report"), r.dir
	}
	return r.T("No games yet"), r.T("The standings will show here as the tournament is played.")
}
