package screens

import (
	"fmt"

	"snakepit/internal/jobs"
	"snakepit/internal/replay"
	"snakepit/internal/tournament/report"
)

// reportBoard gives the board a tournament's standings and best games, which may still be changing.
type reportBoard struct {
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
		var games []boardGame
		if err == nil {
			games = loadGames(summary.Best)
		}
		r.jobs.Post(func() {
			r.loading, r.trouble = false, err
			if err == nil {
				r.summary, r.games = *summary, games
			}
		})
	})
}

// loadGames passes over a replay that cannot be read.
func loadGames(paths []string) (games []boardGame) {
	for _, path := range paths {
		recording, err := replay.Load(path)
		if err == nil {
			games = append(games, boardGame{recording: recording, caption: captionOf(recording), toTheEnd: true})
		}
	}
	return games
}

func captionOf(recording *replay.Replay) string {
	names := recording.Setup.Names
	switch len(names) {
	case 0, 1:
		return fmt.Sprintf("%s scores %d", recording.Name, recording.Result.Score)
	case 2:
		return fmt.Sprintf("%s against %s", names[0], names[1])
	}
	return fmt.Sprintf("A game of %d players", len(names))
}

// turn does nothing: a report has one table.
func (*reportBoard) turn(int) {}

// follow lets a game be seen out, even if there is a better one by now.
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
	if r.summary.Partial {
		return fmt.Sprintf("Partial: %d of %d games", r.summary.Played, r.summary.Games), r.summary.Title
	}
	return "Final standings", r.summary.Title
}

func (r *reportBoard) footnotes() (trouble, aside string) {
	if r.trouble != nil {
		trouble = "The report cannot be read, so this may be old."
	}
	if r.summary.ByScore {
		return trouble, "Mean score"
	}
	return trouble, "Share of the points"
}

func (r *reportBoard) notice() (news, advice string) {
	switch {
	case r.trouble != nil:
		return "The report cannot be read", r.trouble.Error()
	case r.summary.Version == 0:
		return "Reading the report", r.dir
	}
	return "No games yet", "The standings will show here as the tournament is played."
}
