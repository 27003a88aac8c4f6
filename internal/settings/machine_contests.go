package settings

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/rivo/uniseg"

	"snakepit/internal/games"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/store"
	"snakepit/internal/store/textfile"
	"snakepit/levels"
	"snakepit/rules"
)

const contestKey Key = "contest"

const maxContestName = 24

func classicKeys() []Key { return []Key{"speed", "growth", "apples", "rivals", "wide"} }

// contestSection is one [[contest]] of a file.
type contestSection struct {
	doc    *document
	index  int
	values map[Key]any
}

// readContests adds a file's contests. One with a fault is left out whole:
// without the wrong key it would be played on a board that the teacher did not choose.
func (l *Lab) readContests(doc *document) (problems []error) {
	value, sets := doc.values[contestKey]
	delete(doc.values, contestKey)
	list, isList := value.([]any)
	if sets && !isList {
		list = []any{value}
	}
	for i, item := range list {
		table, isTable := item.(map[string]any)
		if !isTable {
			return append(problems, doc.problem(contestKey, errors.New("begin each contest with a line [[contest]]")))
		}
		section := contestSection{doc, i, map[Key]any{}}
		for name, value := range table {
			section.values[keyOf(name)] = value
		}
		contest, err := section.contest()
		_, taken := l.ContestNamed(contest.Name)
		if err == nil && taken {
			err = section.fault("name", errors.New("another contest has this name"))
		}
		if err != nil {
			problems = append(problems, err)
		} else {
			l.Contests = append(l.Contests, contest)
		}
	}
	return problems
}

// fault points at a key's line, or at the heading if the key is not there.
func (s contestSection) fault(key Key, cause error) error {
	line, section := 1, -1
	for _, e := range s.doc.entriesOf(contestKey) {
		isHeading := e.kind != unstable.KeyValue && len(e.path) == 1
		if isHeading {
			section++
		}
		if section < 0 || (section == s.index && (isHeading || keyOf(e.path[1]) == key)) {
			line = lineAt(s.doc.text, e.start)
		}
	}
	return fmt.Errorf("%s:%d: contest: %s: %w", s.doc.path, line, textfile.Printable(string(key)), cause)
}

func (s contestSection) has(key Key) bool { return s.values[key] != nil }

func (s contestSection) contest() (c match.Contest, err error) {
	var title string
	var first, last moment
	var seed int
	needed := map[Key]any{"name": &c.Name, "game": &title, "seed": &seed, "first": &first, "last": &last}
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		if needed[key] == nil && key != "level" && key != "pack" && key != SlowAssistKey && !slices.Contains(classicKeys(), key) {
			return c, s.fault(key, errors.New("unknown key; the machine's own keys go above the first [[contest]]"))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(needed)) {
		if !s.has(key) {
			return c, s.fault(key, errors.New("is missing"))
		}
		if err := decodeInto(s.values[key], needed[key]); err != nil {
			return c, s.fault(key, err)
		}
	}
	c.Name, c.Seed = strings.TrimSpace(textfile.Printable(c.Name)), uint64(seed)
	c.First, c.Opens, c.Last, c.Closes = first.day, first.clock, last.day, last.clock
	if last.timed && last.clock == 0 { // closing at 00:00 is closing at the end of the day before
		c.Last = c.Last.Plus(-1)
	}
	game := contestGame(title)
	switch {
	case c.Name == "" || uniseg.GraphemeClusterCount(c.Name) > maxContestName:
		return c, s.fault("name", fmt.Errorf("must have 1 to %d characters", maxContestName))
	case game == "":
		return c, s.fault("game", errors.New("must be snake or spampede"))
	case seed < 0:
		return c, s.fault("seed", errors.New("must not be negative"))
	case c.Last < c.First:
		return c, s.fault("last", fmt.Errorf("%s is before the first day, %s", c.Last, c.First))
	case c.HasClosed(c.First.Date().Add(c.Opens)):
		return c, s.fault("last", fmt.Errorf("must be later than %s", c.First.At(c.Opens)))
	}
	if c.SlowAssist, err = s.grants(); err != nil {
		return c, err
	}
	if s.has("level") || s.has("pack") {
		c.Options, err = s.campaign(game)
	} else {
		c.Options, err = s.classic(game)
	}
	if err != nil {
		return c, err
	}
	if _, err := match.New(c.Setup()); err != nil {
		return c, s.fault("game", err)
	}
	return c, nil
}

// grants are the accounts that may have Slow assist. One needs no brackets, and a number no quotes.
func (s contestSection) grants() ([]string, error) {
	list, isList := s.values[SlowAssistKey].([]any)
	if !isList && s.has(SlowAssistKey) {
		list = []any{s.values[SlowAssistKey]}
	}
	var accounts []string
	for _, account := range list {
		switch account.(type) {
		case string, int64:
			accounts = append(accounts, fmt.Sprint(account))
		default:
			return nil, s.fault(SlowAssistKey, errors.New(`must list accounts, as in ["ann", "bob"]`))
		}
	}
	return separated(accounts), nil
}

// contestGame knows a game that has contests by its id or its title. It gives "" for any other.
func contestGame(name string) match.GameID {
	squeezed := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), "")) }
	for _, game := range []match.GameID{snakegame.ID, spampedegame.ID} {
		if squeezed(name) == string(game) || squeezed(name) == squeezed(games.Title(game)) {
			return game
		}
	}
	return ""
}

// classic starts from the program's defaults and not the machine's, which may change while a contest runs.
func (s contestSection) classic(game match.GameID) (match.Options, error) {
	if game == spampedegame.ID {
		return spampedegame.Classic{}, s.refuseClassicKeys()
	}
	chosen := Defaults()
	for _, key := range classicKeys() {
		if !s.has(key) {
			continue
		}
		if err := chosen.set(key, s.values[key], nil); err != nil {
			return nil, s.fault(key, err)
		}
	}
	return chosen.ClassicSnake(nil).Options, nil
}

func (s contestSection) refuseClassicKeys() error {
	if i := slices.IndexFunc(classicKeys(), s.has); i >= 0 {
		return s.fault(classicKeys()[i], errors.New("is only for Snake Pit Classic, which has no level or pack"))
	}
	return nil
}

// campaign is a whole pack, one of its levels, or a level file.
func (s contestSection) campaign(game match.GameID) (match.Options, error) {
	if err := s.refuseClassicKeys(); err != nil {
		return nil, err
	}
	pack, err := s.pack(game)
	if err != nil {
		return nil, s.fault("pack", err)
	}
	written := s.values["level"]
	if text, quoted := written.(string); quoted && !store.Exists(s.path(text)) {
		if number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); err == nil {
			written = number
		}
	}
	switch level := written.(type) {
	case nil:
		return pack.From(1), nil
	case int64:
		if level < 1 || level > int64(len(pack.Levels)) {
			return nil, s.fault("level", fmt.Errorf("must be 1 to %d, not %d", len(pack.Levels), level))
		}
		return pack.From(int(level)).Alone(), nil
	case string:
		if s.has("pack") {
			return nil, s.fault("level", errors.New("with a pack, it must be a number"))
		}
		own, _, err := levels.Review(s.path(level))
		if err == nil && !own.Game.Includes(arcadegame.Audience(game)) {
			err = fmt.Errorf("its header says that it is not a level for %s", games.Title(game))
		}
		if err != nil {
			return nil, s.fault("level", err)
		}
		return arcadegame.Campaign{Game: game, Levels: []*rules.Level{own}}, nil
	}
	return nil, s.fault("level", errors.New("must be a number, or a file's path in quotes"))
}

func (s contestSection) pack(game match.GameID) (arcadegame.Pack, error) {
	name := "campaign"
	if s.has("pack") {
		if err := decodeInto(s.values["pack"], &name); err != nil {
			return arcadegame.Pack{}, err
		}
	}
	switch strings.ToLower(name) {
	case "":
		return arcadegame.Pack{}, errors.New(`must name a folder, "campaign" or "originals"`)
	case "campaign":
		return arcadegame.MainPack(game), nil
	case arcadegame.Originals:
		return arcadegame.OriginalPack(game), nil
	}
	list, _, err := store.LoadPack(s.path(name))
	if err != nil {
		return arcadegame.Pack{}, err
	}
	list = store.Suiting(arcadegame.Audience(game), list)
	if len(list) == 0 {
		return arcadegame.Pack{}, fmt.Errorf("%s has no level for %s", s.path(name), games.Title(game))
	}
	return arcadegame.Pack{Game: game, Name: match.CleanName(filepath.Base(name)), Levels: list}, nil
}

// path reads a relative path from the folder of the contest's file.
func (s contestSection) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(s.doc.path), name)
}
