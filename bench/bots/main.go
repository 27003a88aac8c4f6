//go:build unix

// Bots measures programs as players, and prints a Markdown table with a verdict on each target.
// It is its own bot, and reads Linux's /proc.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/tournament"
)

func under(what string, figure, limit float64) {
	target.PrintRow(what, fmt.Sprintf("%.3g", figure), fmt.Sprint("under ", limit), figure < limit)
}

func exactly(what string, figure, want int) {
	target.PrintRow(what, strconv.Itoa(figure), strconv.Itoa(want), figure == want)
}

var groups = []string{"moves", "quick", "python", "load", "faults"}

func main() {
	if len(os.Args) == 3 && os.Args[1] == botWord {
		beBot(os.Args[2])
		return
	}
	binary := flag.String("binary", "bin/snakepit", "the program that runs the tournaments")
	rows := flag.String("rows", strings.Join(groups, ","), "the groups of rows to measure")
	class := flag.Int("class", 30, "how many bots play in the timed tournaments; the targets are for 30")
	flag.Parse()
	load, err := os.ReadFile("/proc/loadavg")
	target.Check(err)
	fmt.Printf("%d cores, with a load of %s at the start.\n\n", runtime.NumCPU(), strings.Fields(string(load))[0])
	fmt.Println(target.Heading)
	games := *class * (*class - 1) / 2 * 10
	for group := range strings.SplitSeq(*rows, ",") {
		switch group {
		case "moves":
			under("A move in Dots on 5×5, ms", moveCost(fiveByFive(), 100, "first", "first"), 0.2)
			under("A move in Classic Snake Pit, ms", moveCost(snakegame.Classic{Speed: 5, Growth: 2, Apples: 10}, 5, "circling"), 0.2)
			under("A move in Endless, ms", moveCost(arcadegame.Endless{}, 5, "circling"), 0.2)
		case "quick":
			under(fmt.Sprintf("%d quick bots, %d games of Dots on 5×5, s", *class, games), quickClass(*binary, *class), 120)
		case "python":
			under(fmt.Sprintf("%d copies of `starter.py`, %d games of Dots on 5×5, s", *class, games), pythonClass(*binary, *class), 240)
		case "load":
			underLoad(*binary)
		case "faults":
			faulty()
		default:
			target.Check(fmt.Errorf("-rows has no %q; choose from %s", group, strings.Join(groups, ", ")))
		}
	}
}

func fiveByFive() dotsgame.Options { return dotsgame.Options{Rows: 5, Cols: 5} }

func entrant(kind string) match.Entrant {
	return match.Entrant{Player: match.Program, Command: botCommand(kind)}
}

// moveCost is the mean time, in milliseconds, from step to step once the bots have started.
// It includes the rules' work, so the pipe's own cost is less.
func moveCost(options match.Options, games int, kinds ...string) float64 {
	const warmUp = 4
	var entrants []match.Entrant
	for _, kind := range kinds {
		entrants = append(entrants, entrant(kind))
	}
	var spent time.Duration
	moves := 0
	for seed := range games {
		setup := match.Setup{Options: options, Seed: uint64(seed), Permit: &match.Permit{MoveTime: time.Second, Stderr: os.Stderr}}
		setup.Seat(entrants...)
		m, err := match.New(setup)
		target.Check(err)
		steps, last := 0, time.Now()
		m.Listen(func(match.Command) {
			now := m.Standing().Steps
			if now <= steps {
				return
			}
			steps = now
			if steps > warmUp {
				spent += time.Since(last)
				moves++
			}
			last = time.Now()
		})
		target.Check(runner.Simulate(context.Background(), m, 2000))
		if m.Result().Seats[0].Forfeited {
			target.Check(fmt.Errorf("the %s bot forfeited", kinds[0]))
		}
	}
	return spent.Seconds() * 1000 / float64(moves)
}

// faulty plays in this process, whose descriptors can be counted afterwards.
func faulty() {
	// A finalizer would close what had leaked.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	before := descriptors()
	forfeits := 0
	for i := range 100 {
		t := tournament.Tournament{
			Setup:   match.Setup{Options: fiveByFive(), Permit: &match.Permit{MoveTime: 100 * time.Millisecond, Stderr: io.Discard}},
			Entries: []tournament.Entry{{Name: "faulty", Entrant: entrant(faults[i%len(faults)])}, {Name: "easy", Entrant: match.Entrant{Player: match.Easy}}},
			Games:   1,
		}
		results, err := t.Play(context.Background(), 1, func(tournament.Game) error { return nil })
		target.Check(err)
		forfeits += results.Standings[1].Forfeits
	}
	time.Sleep(200 * time.Millisecond) // for the last that were killed to go
	exactly("Forfeits by 100 faulty bots", forfeits, 100)
	exactly("Processes that they left", survivors(), 0)
	exactly("Descriptors that they left", descriptors()-before, 0)
}

func descriptors() int {
	open, err := os.ReadDir("/proc/self/fd")
	target.Check(err)
	return len(open)
}

// survivors counts the bots that still run, and the children that were never waited for.
func survivors() (count int) {
	processes, err := filepath.Glob("/proc/[0-9]*")
	target.Check(err)
	self, err := os.Executable()
	target.Check(err)
	for _, process := range processes {
		// One that has just ended reads as empty.
		command, _ := os.ReadFile(process + "/cmdline")
		status, _ := os.ReadFile(process + "/status")
		if bytes.HasPrefix(command, []byte(self+"\x00"+botWord)) || bytes.Contains(status, fmt.Appendf(nil, "\nPPid:\t%d\n", os.Getpid())) {
			count++
		}
	}
	return count
}
