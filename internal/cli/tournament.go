package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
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
)

const mostTournamentGames = 1_000_000

type tournamentCommand[F command.GameFlags] struct {
	Game     F                    `embed:""`
	Programs command.ProgramFlags `embed:""`
	Bots     string               `placeholder:"DIR" help:"Enter each executable, .py, .java and .jar file in a folder, and each subfolder with a run file."`
	Games    int                  `default:"10" placeholder:"N" help:"How many games each pair plays, or in a Pit or a mode for one, each player. The default is 10."`
	Seed     *uint64              `placeholder:"N" help:"The first seed. Everyone gets the same ones."`
	Replays  string               `placeholder:"DIR" help:"Write every game's replay in a folder."`
	JSON     bool                 `name:"json" xor:"format" help:"Print one JSON object for each player."`
	CSV      bool                 `name:"csv" xor:"format" help:"Print CSV, with a header."`
}

func (c *tournamentCommand[F]) Run(w World) error {
	t, err := c.plan(w)
	if err != nil {
		return err
	}
	if c.Replays != "" {
		if err := os.MkdirAll(c.Replays, 0o777); err != nil {
			return textfile.About(c.Replays, err)
		}
	}
	standings, err := c.play(w, t)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return command.PrintJSON(w, standingRows(t, standings)...)
	case c.CSV:
		return printStandingsCSV(w, standingRows(t, standings))
	}
	return printStandings(w.Stdout, t, standings)
}

func (c *tournamentCommand[F]) plan(w World) (t tournament.Tournament, _ error) {
	if c.Games < 1 || c.Games > mostTournamentGames {
		return t, command.Usagef("--games must be 1 to %d, not %d", mostTournamentGames, c.Games)
	}
	entries, err := c.entries(w)
	if err != nil {
		return t, err
	}
	game, together := command.GameFlags(c.Game), false
	if flags, sized := game.(command.SizedFlags); sized {
		game, together = flags.ForEntrants(len(entries))
	}
	setup, err := computersSetup(w, game, c.Seed)
	if err != nil {
		return t, err
	}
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

func (c *tournamentCommand[F]) entries(w World) (entries []tournament.Entry, err error) {
	var names []string
	if flags, bear := any(c.Game).(command.TournamentFlags); bear {
		names, err = flags.ForTournament()
	}
	if err != nil {
		return nil, err
	}
	for _, entrant := range c.Game.Entrants() {
		if !entrant.Player.IsComputer() {
			return nil, command.Usagef("a tournament has no seat for a %s player", entrant)
		}
		entries = append(entries, tournament.Entry{Name: entrant.String(), Entrant: entrant})
	}
	for i, name := range names {
		entries[i].Name = cmp.Or(match.CleanName(name), entries[i].Name)
	}
	if c.Bots != "" {
		found, warnings, err := handin.Find(c.Bots)
		if err != nil {
			return nil, err
		}
		w.Warn(warnings...)
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: there are no bots in it", c.Bots)
		}
		for _, h := range found {
			line, err := new(handin.Workshop).Build(context.Background(), h, w.Stderr)
			if err != nil {
				return nil, err
			}
			entries = append(entries, tournament.Entry{Name: h.Name, Entrant: match.Entrant{Player: match.Program, Command: line}})
		}
	}
	for i := range entries {
		entries[i].Name = strings.TrimSpace(textfile.Printable(entries[i].Name))
	}
	tournament.Distinguish(entries)
	return entries, nil
}

func (c *tournamentCommand[F]) play(w World, t tournament.Tournament) ([]tournament.Standing, error) {
	ctx, stop := untilInterrupted()
	defer stop()
	meter := command.NewProgress(w.Stderr, "Played %d of %d", t.Size())
	defer meter.Finish()
	w.Stderr = meter
	t.Setup.Permit = c.Programs.Permit(w)
	standings, err := t.Play(ctx, runtime.GOMAXPROCS(0), func(game tournament.Game) error {
		meter.Advance()
		if c.Replays == "" {
			return nil
		}
		recording := replay.Of(game.Match, match.CleanName(game.Names[0]), time.Now())
		return records.Export(filepath.Join(c.Replays, replayName(game, t.Size())), recording)
	})
	if err != nil && ctx.Err() != nil {
		err = errors.New("the tournament was interrupted")
	}
	return standings, err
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
