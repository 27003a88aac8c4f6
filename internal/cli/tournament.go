package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"snakepit/internal/cli/command"
	"snakepit/internal/games"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/internal/store/textfile"
	"snakepit/internal/tournament"
	"snakepit/internal/tournament/handin"
	"snakepit/internal/tournament/report"
)

const mostTournamentGames = 1_000_000

type tournamentCommand[F command.GameFlags] struct {
	Game     F                    `embed:""`
	Programs command.ProgramFlags `embed:""`
	Bots     string               `placeholder:"DIR" help:"Enter each executable, .py, .java and .jar file in a folder, and each subfolder with a run file."`
	Games    int                  `default:"10" placeholder:"N" help:"How many games each pair plays, or in a Pit or a mode for one, each player. The default is 10."`
	Seed     *uint64              `placeholder:"N" help:"The first seed. Everyone gets the same ones."`
	Report   string               `placeholder:"DIR" help:"Write the standings, the marks and each entrant's feedback in a folder. Run again, it plays only what is missing."`
	Confine  bool                 `help:"Run each bot of --bots in a sandbox, with limits on memory and processes. It needs bubblewrap."`
	Replays  string               `placeholder:"DIR" help:"Write every game's replay in a folder."`
	JSON     bool                 `name:"json" xor:"format" help:"Print one JSON object for each player."`
	CSV      bool                 `name:"csv" xor:"format" help:"Print CSV, with a header."`
}

func (c *tournamentCommand[F]) Run(w World) error {
	found, leftOut, err := c.handIns(w)
	if err != nil {
		return err
	}
	entries, handIns, err := c.entries(found)
	if err != nil {
		return err
	}
	t, err := c.plan(w, entries)
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	workshop, err := handin.NewWorkshop(c.Confine)
	if err != nil {
		return err
	}
	defer workshop.Close()
	var folder *report.Report
	if c.Report == "" {
		t.Echo = &sharedWriter{out: w.Stderr}
	} else {
		home, _ := os.UserHomeDir()
		folder, err = report.Open(c.Report, &t, report.Options{
			SeedChosen: c.Seed != nil, Confined: c.Confine, Private: []string{c.Bots, ".", home}, LeftOut: leftOut,
		})
		if err != nil {
			return err
		}
		defer folder.Close()
	}
	if c.Replays != "" {
		if err := os.MkdirAll(c.Replays, 0o777); err != nil {
			return textfile.About(c.Replays, err)
		}
	}
	err = t.Prepare(ctx, runtime.GOMAXPROCS(0), func(ctx context.Context, entry tournament.Entry, output io.Writer) (string, error) {
		if h, handedIn := handIns[entry.Name]; handedIn {
			return workshop.Build(ctx, h, output)
		}
		return entry.Run, nil
	})
	if ctx.Err() != nil {
		return errors.New("the tournament was interrupted before play")
	}
	if err != nil {
		return err
	}
	for _, entry := range t.Entries {
		if entry.Unfit != nil {
			w.Warn(fmt.Errorf("%s cannot play: %s", entry.Command, entry.Unfit.Cause))
		}
	}
	results, err := c.play(ctx, w, t, folder)
	if ctx.Err() != nil {
		err = interruption(results, folder)
	}
	// The report is written before anything is printed, since the terminal may have been closed.
	reportErr := writeReport(w, folder, t, results)
	if folder != nil && reportErr == nil {
		fmt.Fprintf(w.Stderr, "The report is in %s\n", folder.Page())
	}
	return cmp.Or(reportErr, c.print(w, t, results), err)
}

// interruption is the error of a tournament that a signal stopped. It is nil if every game was decided by then.
func interruption(results tournament.Results, folder *report.Report) error {
	switch {
	case !results.Partial:
		return nil
	case folder == nil:
		return errors.New("the tournament was interrupted; with --report, one can be taken up again")
	}
	return errors.New("the tournament was interrupted; the same command plays the rest")
}

func (c *tournamentCommand[F]) print(w World, t tournament.Tournament, results tournament.Results) error {
	switch {
	case c.JSON:
		return command.PrintJSON(w, standingRows(t, results)...)
	case c.CSV:
		return printStandingsCSV(w, standingRows(t, results))
	case results.Partial:
		fmt.Fprintf(w.Stdout, "These standings are partial: %d of %d games are decided.\n\n", len(results.Records), t.Size())
	}
	return printStandings(w.Stdout, t, results.Standings)
}

func writeReport(w World, folder *report.Report, t tournament.Tournament, results tournament.Results) error {
	if folder == nil {
		return nil
	}
	marks := bytes.NewBufferString("\ufeff") // a byte order mark tells a spreadsheet that this is UTF-8
	w.Stdout = marks
	if err := printStandingsCSV(w, standingRows(t, results)); err != nil {
		return err
	}
	return folder.Write(t, results, marks.Bytes())
}

func (c *tournamentCommand[F]) plan(w World, entries []tournament.Entry) (t tournament.Tournament, _ error) {
	if c.Games < 1 || c.Games > mostTournamentGames {
		return t, command.Usagef("--games must be 1 to %d, not %d", mostTournamentGames, c.Games)
	}
	game, together := command.GameFlags(c.Game), false
	if flags, sized := game.(command.SizedFlags); sized {
		game, together = flags.ForEntrants(len(entries))
	}
	setup, err := computersSetup(w, game, c.Seed)
	if err != nil {
		return t, err
	}
	setup.Permit = c.Programs.Permit(w)
	t = tournament.Tournament{Setup: setup, Entries: entries, Games: c.Games, Solo: games.TraitsOf(setup.Kind()).Solo, Together: together}
	switch {
	case len(t.Entries) == 0:
		return t, command.Usagef("a tournament needs --players or --bots")
	case t.Size() == 0:
		return t, command.Usagef("this tournament needs two players or more")
	}
	if err := t.Check(); err != nil {
		return t, command.Usagef("%w", err)
	}
	return t, nil
}

func (c *tournamentCommand[F]) play(ctx context.Context, w World, t tournament.Tournament, folder *report.Report) (tournament.Results, error) {
	missing := t.Missing()
	if missing == 0 {
		return t.Results(), nil
	}
	// The pages are marked partial at once. If this run were killed, those of the last run would look final.
	if err := writeReport(w, folder, t, t.Results()); err != nil {
		return t.Results(), err
	}
	meter := command.NewProgress(w.Stderr, "Played %d of %d", missing)
	defer meter.Finish()
	if folder == nil {
		t.Echo = meter
	}
	return t.Play(ctx, runtime.GOMAXPROCS(0), func(game tournament.Game) error {
		meter.Advance()
		for i, seat := range game.Seats {
			if folder == nil && seat.Cause != "" {
				fmt.Fprintf(meter, "snakepit: %s forfeits game %d: %s\n", game.Match.Setup.Entrant(i).Command, game.Number, seat.Cause)
			}
		}
		if c.Replays != "" {
			recording := replay.Of(game.Match, match.CleanName(game.Names[0]), time.Now())
			if err := records.Export(filepath.Join(c.Replays, replayName(game, t.Size())), recording); err != nil {
				return err
			}
		}
		if folder == nil {
			return nil
		}
		return folder.Add(game)
	})
}

// sharedWriter lets several bots write at once.
type sharedWriter struct {
	mu  sync.Mutex
	out io.Writer
}

func (s *sharedWriter) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.out.Write(text)
}

// replayName is unique and sorts by the game's number, and is safe in any shell and file system.
func replayName(game tournament.Game, games int) string {
	const longest = 24
	number := fmt.Sprintf("%0*d", len(strconv.Itoa(games)), game.Number)
	if len(game.Names) > 2 {
		return number + "-all.json"
	}
	var names []string
	for _, name := range game.Names {
		words := strings.FieldsFunc(strings.TrimPrefix(name, match.ProgramPrefix), func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		// A command's end tells more than its start.
		letters := []rune(strings.Join(words, "_"))
		names = append(names, string(letters[max(len(letters)-longest, 0):]))
	}
	return number + "-" + strings.Join(names, "-v-") + ".json"
}
