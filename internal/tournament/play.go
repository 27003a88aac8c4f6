package tournament

import (
	"context"
	"iter"
	"slices"
	"sync"

	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/store/textfile"
)

// Results are a tournament's games so far, in the order of its schedule, and the standings that they give.
type Results struct {
	Records   []Record
	Standings []Standing
	Partial   bool
}

// Play plays the games that are missing, so many at once, and reports each as it ends, one at a time.
// An error ends the tournament, and every program in it; the results are then those so far.
func (t Tournament) Play(ctx context.Context, atOnce int, report func(Game) error) (Results, error) {
	var reporting sync.Mutex
	var played []Record
	err := inParallel(ctx, atOnce, t.schedule(), func(ctx context.Context, f fixture) error {
		if _, settled := t.settled(f); settled {
			return nil
		}
		game, err := t.play(ctx, f, runner.MaxSteps)
		if err != nil {
			return err
		}
		reporting.Lock()
		defer reporting.Unlock()
		played = append(played, game.Record)
		return report(game)
	})
	return t.Results(played...), err
}

// Results ranks the entries by the given records, together with the walkovers and the earlier games.
func (t Tournament) Results(records ...Record) Results {
	for f := range t.schedule() {
		if record, settled := t.settled(f); settled {
			records = append(records, record)
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return a.Number - b.Number })
	seats := map[string][]Seat{}
	for _, record := range records {
		for _, seat := range record.Seats {
			seats[seat.Name] = append(seats[seat.Name], seat)
		}
	}
	standings := make([]Standing, len(t.Entries))
	for i, entry := range t.Entries {
		standings[i] = Tally(entry.Name, seats[entry.Name], t.ByScore())
		standings[i].CannotPlay = entry.Unfit != nil
	}
	return Results{Records: records, Standings: ranked(standings), Partial: len(records) < t.Size()}
}

func (t Tournament) play(ctx context.Context, f fixture, steps int) (Game, error) {
	permit := match.Permit{}
	if t.Setup.Permit != nil {
		permit = *t.Setup.Permit
	}
	permit.Launches = make([]*match.Launch, len(f.entries))
	logs := make([]*Log, len(f.entries))
	for seat, i := range f.entries {
		entry := t.Entries[i]
		logs[seat] = &Log{Name: entry.Command, Echo: t.Echo}
		if entry.Unfit != nil {
			entry.Run = "exit" // where all play together it still needs a seat, which this forfeits at once
		}
		if entry.Player == match.Program {
			permit.Launches[seat] = &match.Launch{Command: entry.Run, Stderr: logs[seat]}
		}
	}
	t.Setup.Permit = &permit
	game, err := t.start(f)
	if err != nil {
		return game, err
	}
	if err := runner.Simulate(ctx, game.Match, steps); err != nil {
		return game, err
	}
	for i, result := range game.Match.Result().Seats {
		entry := t.Entries[f.entries[i]]
		seat := Seat{Name: entry.Name, Fingerprint: entry.Fingerprint, Outcome: result.Outcome, Score: result.Score, Forfeited: result.Forfeited}
		if launch := permit.Launches[i]; launch != nil {
			seat.Answers, seat.Thought, seat.Longest = launch.Answers, launch.Thought, launch.Longest
			seat.Cause, seat.Stderr = textfile.Printable(launch.Cause), logs[i].Text()
			if seat.Forfeited {
				seat.Turn = string(launch.Turn)
			}
		}
		if entry.Unfit != nil {
			seat = absent(entry.Name)
		}
		game.Seats = append(game.Seats, seat)
	}
	return game, nil
}

// inParallel works on so many items at once, until the first error.
func inParallel[T any](ctx context.Context, atOnce int, items iter.Seq[T], work func(context.Context, T) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var working sync.WaitGroup
	places := make(chan struct{}, atOnce)
	for item := range items {
		places <- struct{}{}
		if ctx.Err() != nil {
			break
		}
		working.Go(func() {
			if err := work(ctx, item); err != nil {
				fail(err)
			}
			<-places
		})
	}
	working.Wait()
	return context.Cause(ctx)
}
