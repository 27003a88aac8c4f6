package tournament

import (
	"context"
	"io"
	"slices"

	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
)

// A trial is the opening of a game against the computer. Only a program that forfeits before its
// second answer fails it: one with a later fault may win other games, and plays them all.
const (
	trialSteps   = 12
	trialAnswers = 2
)

// Unfit is why an entry cannot play.
type Unfit struct {
	Seat               // the cause, its stderr or its build's output, and the turn that it was sent
	Trial *match.Match // nil if it could not be built
}

// Builder gives the command that starts an entry's program.
type Builder func(ctx context.Context, entry Entry, output io.Writer) (command string, err error)

// Prepare builds and tries each program, so many at once, and marks the entries that cannot play.
// One that has played an earlier game needs no trial.
func (t Tournament) Prepare(ctx context.Context, atOnce int, build Builder) error {
	type version struct{ name, fingerprint string }
	hasPlayed := map[version]bool{}
	for _, record := range t.Earlier {
		for _, seat := range record.Seats {
			hasPlayed[version{seat.Name, seat.Fingerprint}] = true
		}
	}
	return inParallel(ctx, atOnce, slices.Values(t.everyone()), func(ctx context.Context, i int) (err error) {
		entry := &t.Entries[i]
		if entry.Player != match.Program {
			return nil
		}
		output := &Log{Name: entry.Command, Echo: t.Echo}
		entry.Run, err = build(ctx, *entry, output)
		text := output.Text()
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			entry.Unfit = &Unfit{Seat: Seat{Cause: textfile.Printable(err.Error()), Stderr: text}}
			return nil
		case !hasPlayed[version{entry.Name, entry.Fingerprint}]:
			entry.Unfit, err = t.try(ctx, *entry)
		}
		return err
	})
}

// try plays an entry's trial. It returns nil if the entry passes.
func (t Tournament) try(ctx context.Context, entry Entry) (*Unfit, error) {
	const tried, computer = 0, 1
	t.Entries = []Entry{tried: entry, computer: {Name: "computer", Entrant: match.Entrant{Player: match.Computer}}}
	f := fixture{seed: t.Setup.Seed, entries: slices.Repeat([]int{computer}, t.seats())}
	f.entries[0] = tried
	game, err := t.play(ctx, f, trialSteps)
	if err != nil || !game.Seats[0].Forfeited || game.Seats[0].Answers >= trialAnswers {
		return nil, err
	}
	return &Unfit{game.Seats[0], game.Match}, nil
}
