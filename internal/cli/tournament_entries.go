package cli

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	"snakepit/internal/cli/command"
	"snakepit/internal/match"
	"snakepit/internal/store/textfile"
	"snakepit/internal/tournament"
	"snakepit/internal/tournament/handin"
)

func (c *tournamentCommand[F]) handIns(w World) (found []handin.HandIn, leftOut []error, err error) {
	if c.Bots == "" {
		return nil, nil, nil
	}
	found, leftOut, err = handin.Find(c.Bots)
	if err != nil {
		return nil, nil, err
	}
	w.Warn(leftOut...)
	if len(found) == 0 {
		return nil, nil, fmt.Errorf("%s: there are no bots in it", c.Bots)
	}
	return found, leftOut, nil
}

// entries lists the players and then the hand-ins, which it also gives by their entries' names.
func (c *tournamentCommand[F]) entries(found []handin.HandIn) ([]tournament.Entry, map[string]handin.HandIn, error) {
	entries, err := c.players()
	if err != nil {
		return nil, nil, err
	}
	first := len(entries)
	for _, h := range found {
		entries = append(entries, tournament.Entry{Name: h.Name, Entrant: match.Entrant{Player: match.Program}, Fingerprint: h.Fingerprint()})
	}
	for i := range entries {
		printable := textfile.Printable(strings.ToValidUTF8(entries[i].Name, "?"))
		entries[i].Name = cmp.Or(strings.TrimSpace(printable), "?")
	}
	tournament.Distinguish(entries)
	handIns := map[string]handin.HandIn{}
	for i, h := range found {
		entry := &entries[first+i]
		entry.Command = entry.Name
		handIns[entry.Name] = h
	}
	return entries, handIns, nil
}

func (c *tournamentCommand[F]) players() (entries []tournament.Entry, err error) {
	var names []string
	if flags, ok := any(c.Game).(command.TournamentFlags); ok {
		names, err = flags.ForTournament()
	}
	if err != nil {
		return nil, err
	}
	for _, entrant := range c.Game.Entrants() {
		entry := tournament.Entry{Name: entrant.String(), Entrant: entrant}
		switch {
		case !entrant.Player.IsComputer():
			return nil, command.Usagef("a tournament has no seat for a %s player", entrant)
		case entrant.Player != match.Program:
		case c.Confine:
			return nil, command.Usagef("--confine cannot confine %s; put it in the --bots folder", entrant)
		default:
			entry.Command = cmp.Or(entrant.Name(), "?")
			entry.Run = entrant.Command
			entry.Fingerprint = commandFingerprint(entrant.Command)
			if c.Report != "" { // a report goes to the class, so it must not show a whole command line
				entry.Name = entry.Command
			}
		}
		entries = append(entries, entry)
	}
	for i, name := range names {
		entries[i].Name = cmp.Or(match.CleanName(name), entries[i].Name)
	}
	return entries, nil
}

// commandFingerprint changes with a command, and with the files that it plainly names.
func commandFingerprint(line string) string {
	digest := sha256.New()
	for word := range strings.FieldsSeq(line) {
		fmt.Fprintln(digest, word)
		path := strings.Trim(word, `"'`)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			fmt.Fprintln(digest, handin.HandIn{Path: path}.Fingerprint())
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil)[:10])
}
