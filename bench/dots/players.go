//go:build unix

package main

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"syscall"
	"time"

	"snakepit/bench/internal/target"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/rules/dots"
)

type player func(game *dots.Game, seed uint64) dots.Line

// release is the program that build-release made. It ends with this one.
type release struct {
	questions *json.Encoder
	answers   *json.Decoder
}

func startRelease(program string) release {
	cmd := exec.Command(program)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	target.Check(err)
	out, err := cmd.StdoutPipe()
	target.Check(err)
	target.Check(cmd.Start())
	return release{json.NewEncoder(in), json.NewDecoder(out)}
}

func (r release) player(name string) player {
	return func(game *dots.Game, seed uint64) (line dots.Line) {
		target.Check(r.questions.Encode(map[string]any{"Player": name, "Options": game.Options(), "Lines": game.History(), "Seed": seed}))
		target.Check(r.answers.Decode(&line))
		return line
	}
}

func computer(level dotsbot.Level) player {
	return func(game *dots.Game, seed uint64) dots.Line {
		line, err := dotsbot.Move(context.Background(), game, level, seed)
		target.Check(err)
		return line
	}
}

func usage() (processor time.Duration, peakMiB float64) {
	var used syscall.Rusage
	target.Check(syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano()), float64(used.Maxrss) / 1024
}

// stopwatch counts processor time, which other programs disturb less than the clock's.
type stopwatch struct {
	total, slowest time.Duration
	moves          int
}

func (s *stopwatch) timed(p player) player {
	return func(game *dots.Game, seed uint64) dots.Line {
		before, _ := usage()
		line := p(game, seed)
		after, _ := usage()
		s.total += after - before
		s.slowest = max(s.slowest, after-before)
		s.moves++
		return line
	}
}
