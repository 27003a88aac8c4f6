package records

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/internal/store"
	"snakepit/internal/words"
)

func archiveDir(home store.Home) string { return filepath.Join(home.Data, "games") }

// Archive stores a finished game, of a kind that keeps them all.
func (k *Keeper) Archive(recording *replay.Replay) {
	name, setup := fileNameFor(recording), recording.Setup
	if !setup.Practice { // named by its seed, so that no game is counted twice
		name = fmt.Sprintf("%s-%d%s", setup.Kind().Game, setup.Seed, replayExt)
	}
	k.write(filepath.Join(archiveDir(k.home), name), recording, words.Mark("cannot keep the game"), nil)
}

// FindArchived calls found with a game's finished matches.
func (k *Keeper) FindArchived(game match.GameID, found func([]match.Finished)) {
	k.jobs.OnDisk(func() func() {
		finished, problems := LoadArchive(k.home, game)
		return func() {
			k.reportOnce(words.Mark("a game is left out"), errors.Join(problems...))
			found(finished)
		}
	})
}

// LoadArchive reads a game's finished matches, newest first. One that is damaged is reported and left alone.
func LoadArchive(home store.Home, game match.GameID) (finished []match.Finished, problems []error) {
	entries, _ := os.ReadDir(archiveDir(home)) // no folder, no games
	for _, entry := range slices.Backward(entries) {
		if !strings.HasSuffix(entry.Name(), replayExt) {
			continue
		}
		r, m, err := rerunFile(filepath.Join(archiveDir(home), entry.Name()))
		if err != nil {
			problems = append(problems, err)
		} else if r.Setup.Kind().Game == game && m.Standing().Over() {
			finished = append(finished, match.Finished{Match: m, Date: r.Date})
		}
	}
	slices.SortStableFunc(finished, func(a, b match.Finished) int { return b.Date.Compare(a.Date) })
	return finished, problems
}
