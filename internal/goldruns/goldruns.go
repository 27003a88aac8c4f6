// Package goldruns holds a run that earns gold on each built-in level, to watch and to race.
// `go run ./bench/campaign -hands -record internal/goldruns/runs.txt` makes them.
package goldruns

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"
	"time"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
)

// Name is who a gold run says it is by.
const Name = "Gold run"

// Each line of runs is a level's key, a seed and the commands. A letter stands for
// a row of ticks (a is 1, z is 26), and a digit is the number of any other command.
//
//go:embed runs.txt
var runs string

// Levels lists the levels that have a gold run, each as a run by itself.
func Levels() (all []arcadegame.Campaign) {
	for _, pack := range []arcadegame.Pack{arcadegame.MainPack(snakegame.ID), arcadegame.MainPack(spampedegame.ID), arcadegame.CoilsPack()} {
		for i := range pack.Levels {
			all = append(all, pack.From(i+1).Alone())
		}
	}
	return all
}

// Of is a level's gold run, or nil if it has none.
func Of(game match.GameID, level *rules.Level) *replay.Replay {
	hash := level.Hash()
	for _, options := range Levels() {
		if options.Game == game && options.Levels[0].Hash() == hash {
			return read(options)
		}
	}
	return nil
}

// Key is the word that begins a level's line in runs.txt.
func Key(options arcadegame.Campaign) string {
	return fmt.Sprintf("%s-%02d", cmp.Or(options.Pack, string(options.Game)), options.Level)
}

func read(options arcadegame.Campaign) *replay.Replay {
	_, line, found := strings.Cut("\n"+runs, "\n"+Key(options)+" ")
	if !found {
		return nil
	}
	r, err := play(options, line)
	if err != nil {
		panic(err) // the runs are part of the program and a test plays them all, so this is a broken build
	}
	return r
}

// play gives a line's commands at the game's own pace.
func play(options arcadegame.Campaign, line string) (*replay.Replay, error) {
	setup := match.Solo(options, match.Hard)
	var letters string
	if _, err := fmt.Sscan(line, &setup.Seed, &letters); err != nil {
		return nil, err
	}
	m, err := match.New(setup)
	if err != nil {
		return nil, err
	}
	clock, now := m.Rules.(match.Clocked), time.Duration(0)
	for _, command := range decode(letters) {
		at := now + clock.Interval()
		if command == match.Tick {
			now = at
		}
		if err := m.Apply(command, at); err != nil {
			return nil, fmt.Errorf("%s: %w", Key(options), err)
		}
	}
	return replay.Of(m, Name, time.Time{}), nil
}

func decode(letters string) (commands []match.Command) {
	for _, letter := range letters {
		if letter < 'a' {
			commands = append(commands, match.Command(letter-'0'))
			continue
		}
		for range letter - 'a' + 1 {
			commands = append(commands, match.Tick)
		}
	}
	return commands
}

// Line writes a run as a line of runs.txt.
func Line(options arcadegame.Campaign, seed uint64, commands []match.Command) string {
	var letters []byte
	for _, command := range commands {
		switch last := len(letters) - 1; {
		case command != match.Tick:
			letters = append(letters, '0'+byte(command))
		case last >= 0 && letters[last] >= 'a' && letters[last] < 'z':
			letters[last]++
		default:
			letters = append(letters, 'a')
		}
	}
	return fmt.Sprintf("%s %d %s\n", Key(options), seed, letters)
}
