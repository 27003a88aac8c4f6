// Assignments measures how well the assignments in docs/bots.md tell weak bots from strong ones.
// It runs each command line of the guide on a class of three: a random bot, the starter and a bot that looks ahead.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"snakepit/bench/internal/target"
)

func main() {
	if len(os.Args) == 3 && os.Args[1] == botWord {
		target.Check(beBot(botKind(os.Args[2])))
		return
	}
	binary := flag.String("binary", "bin/snakepit", "the program to measure")
	guide := flag.String("guide", "docs/bots.md", "the page that sets the assignments")
	flag.Parse()
	target.Check(measureAll(*binary, *guide))
}

func measureAll(binary, guide string) error {
	text, err := os.ReadFile(guide)
	if err != nil {
		return err
	}
	lines := regexp.MustCompile(`(?m)^snakepit (tournament .*) --bots class\b`).FindAllSubmatch(text, -1)
	if len(lines) == 0 {
		return fmt.Errorf("%s sets no assignments", guide)
	}
	class, err := os.MkdirTemp("", "class")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(class) }() // at worst, litter in the temporary folder
	if err := enrol(class); err != nil {
		return err
	}
	for _, line := range lines {
		if err := measure(binary, string(line[1]), class); err != nil {
			return err
		}
	}
	return nil
}

// enrol fills a folder with the three hand-ins.
func enrol(class string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	for _, kind := range []botKind{random, lookAhead} {
		script := fmt.Sprintf("#!/bin/sh\nexec '%s' %s %s\n", strings.ReplaceAll(self, "'", `'\''`), botWord, kind)
		if err := os.WriteFile(filepath.Join(class, string(kind)), []byte(script), 0o700); err != nil {
			return err
		}
	}
	starter, err := os.ReadFile("docs/bots/starter.py")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(class, "starter.py"), starter, 0o600)
}

// standing is a line of a tournament's JSON.
type standing struct {
	Player          string
	Mean, Low, High float64
	Games, Forfeits int
}

// measure plays one assignment, and judges whether it tells the weakest bot from the strongest.
func measure(binary, line, class string) error {
	tournament := exec.Command(binary, append(strings.Fields(line), "--bots", class, "--json")...)
	var complaints bytes.Buffer
	tournament.Stderr = &complaints
	output, err := tournament.Output()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", line, err, &complaints)
	}
	fmt.Printf("\n`%s`\n\n| Player | Mean | 95%% interval | Games | Forfeits |\n|---|--:|---|--:|--:|\n", line)
	standings := map[string]standing{}
	for text := range bytes.Lines(output) {
		var row standing
		if err := json.Unmarshal(text, &row); err != nil {
			return err
		}
		fmt.Printf("| %s | %.2f | %.2f to %.2f | %d | %d |\n", row.Player, row.Mean, row.Low, row.High, row.Games, row.Forfeits)
		standings[row.Player] = row
	}
	weak, strong := standings[string(random)], standings[string(lookAhead)]
	if weak.Games == 0 || strong.Games == 0 {
		return fmt.Errorf("%s: a bot played no games\n%s", line, &complaints)
	}
	fmt.Println("\n" + target.Heading)
	target.PrintRow("The foot of the look-ahead bot's interval", fmt.Sprintf("%.2f", strong.Low),
		fmt.Sprintf("above the random bot's top, %.2f", weak.High), strong.Low > weak.High)
	return nil
}
