//go:build unix

package main

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"snakepit/bench/internal/target"
)

// botWord, as the first argument, makes this program a bot. The second says which.
const botWord = "as-bot"

func botCommand(kind string) string {
	self, err := os.Executable()
	target.Check(err)
	return "'" + strings.ReplaceAll(self, "'", `'\''`) + "' " + botWord + " " + kind
}

// faults are the kinds of bot that forfeit. The forking ones first start three children that sleep.
var faults = []string{"late", "crashing", "flooding", "endless-line", "wrong", "forking-late", "forking-crashing", "forking-wrong"}

// beBot plays as one kind of bot. A kind that is a number moves at random, with that seed.
func beBot(kind string) {
	kind, forks := strings.CutPrefix(kind, "forking-")
	if forks {
		startSleepers()
	}
	if kind == "asleep" {
		time.Sleep(time.Minute)
		return
	}
	if kind == "busy" {
		for parent := os.Getppid(); os.Getppid() == parent; {
			burn(100 * time.Millisecond)
		}
		return
	}
	kind, thinks := strings.CutPrefix(kind, "thinking-")
	seed, _ := strconv.ParseUint(kind, 10, 64)
	random, in := rand.New(rand.NewPCG(seed, 0)), bufio.NewScanner(os.Stdin)
	in.Buffer(nil, 1<<20)
	turn := 0
	for in.Scan() {
		if !bytes.Contains(in.Bytes(), []byte(`"type":"turn"`)) {
			continue
		}
		turn++
		if turn == 2 {
			misbehave(kind)
		}
		if thinks {
			burn(thinkersLimit / 2)
		}
		switch kind {
		case "circling":
			fmt.Println([]string{"right", "down", "left", "up"}[turn/2%4])
		case "first":
			_, rest, _ := bytes.Cut(in.Bytes(), []byte(`"moves":["`))
			move, _, _ := bytes.Cut(rest, []byte(`"`))
			fmt.Println(string(move))
		default:
			var state struct{ Moves []string }
			target.Check(json.Unmarshal(in.Bytes(), &state))
			fmt.Println(state.Moves[random.IntN(len(state.Moves))])
		}
	}
}

func startSleepers() {
	for range 3 {
		sleeper := exec.Command(os.Args[0], botWord, "asleep")
		sleeper.Stdout, sleeper.Stderr = os.Stdout, os.Stderr
		target.Check(sleeper.Start())
	}
}

func misbehave(kind string) {
	switch kind {
	case "late":
		time.Sleep(time.Minute)
	case "crashing":
		os.Exit(3)
	case "wrong":
		fmt.Println("sideways")
	case "flooding", "endless-line":
		text := map[string]string{"flooding": "h0,0\n", "endless-line": "h"}[kind]
		for {
			_, err := os.Stdout.WriteString(strings.Repeat(text, 1000))
			target.Check(err)
		}
	}
}

// burn uses processor time, however long that takes by the clock.
func burn(amount time.Duration) {
	used := func() time.Duration {
		var usage syscall.Rusage
		target.Check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	for until := used() + amount; used() < until; {
		sha256.Sum256(make([]byte, 4096))
	}
}
