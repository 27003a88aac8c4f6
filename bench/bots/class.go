//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/match"
)

const thinkersLimit = 100 * time.Millisecond

// mark is the part of a standing that must not depend on the machine.
type mark struct {
	Player                                           string
	Rank, Games, Wins, Ties, Losses, Forfeits, Score int
}

func playDots(binary string, flags ...string) (marks []mark) {
	printed, err := exec.Command(binary, append([]string{"tournament", "dots", "--seed", "1", "--json"}, flags...)...).Output()
	target.Check(err)
	for line := range bytes.Lines(printed) {
		var m mark
		target.Check(json.Unmarshal(line, &m))
		marks = append(marks, m)
	}
	return marks
}

// players enters bots that move at random, each by a seed of its own.
func players(prefix string, bots int) string {
	var commands []string
	for i := range bots {
		commands = append(commands, match.ProgramPrefix+botCommand(prefix+strconv.Itoa(i)))
	}
	return "--players=" + strings.Join(commands, ",")
}

func tournamentTime(binary string, bots int, entrants string) (seconds float64) {
	began := time.Now()
	marks := playDots(binary, "--rows", "5", "--cols", "5", "--games", "10", entrants)
	seconds = time.Since(began).Seconds()
	if len(marks) != bots {
		target.Check(fmt.Errorf("%d of %d bots have a standing", len(marks), bots))
	}
	for _, m := range marks {
		if m.Forfeits > 0 || m.Games != (bots-1)*10 {
			target.Check(fmt.Errorf("a bot did not play all its games: %+v", m))
		}
	}
	return seconds
}

func quickClass(binary string, bots int) (seconds float64) {
	return tournamentTime(binary, bots, players("", bots))
}

func pythonClass(binary string, bots int) (seconds float64) {
	starter, err := os.ReadFile("docs/bots/starter.py")
	target.Check(err)
	dir, err := os.MkdirTemp("", "class")
	target.Check(err)
	for i := range bots {
		target.Check(os.WriteFile(filepath.Join(dir, fmt.Sprintf("student%d.py", i)), starter, 0o600))
	}
	seconds = tournamentTime(binary, bots, "--bots="+dir)
	target.Check(os.RemoveAll(dir))
	return seconds
}

// underLoad plays one tournament twice. The second time, three busy processes compete for each core.
func underLoad(binary string) {
	const bots = 4
	flags := []string{"--rows", "3", "--cols", "3", "--games", "2", "--move-time", thinkersLimit.String(), players("thinking-", bots)}
	idle := playDots(binary, flags...)
	for range 3 * runtime.NumCPU() {
		busy := exec.Command(os.Args[0], botWord, "busy")
		target.Check(busy.Start())
		defer func() {
			target.Check(busy.Process.Kill())
			_ = busy.Wait() // it was killed
		}()
	}
	same := 0
	for i, loaded := range playDots(binary, flags...) {
		if loaded == idle[i] && loaded.Forfeits == 0 && loaded.Games > 0 {
			same++
		}
	}
	exactly("Of 4 bots that think for half their limit, those with no forfeit and the same standing on loaded cores as on idle", same, bots)
}
