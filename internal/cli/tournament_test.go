//go:build unix

package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/tournament"
	"snakepit/internal/tournament/handin"
)

// firstMoveBot is a shell script that gives the first legal answer.
const firstMoveBot = `#!/bin/sh
while read -r line; do
	case $line in *'"type":"turn"'*) move=${line#*'"moves":["'}; echo "${move%%'"'*}" ;; esac
done
`

func standingsIn(t *testing.T, r result) (standings []tournament.Standing) {
	t.Helper()
	for line := range strings.Lines(r.stdout) {
		var s tournament.Standing
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		standings = append(standings, s)
	}
	return standings
}

func writeExecutable(t *testing.T, path, text string) {
	t.Helper()
	write(t, path, text)
	if err := os.Chmod(path, 0o755); err != nil {
		t.Fatal(err)
	}
}

func TestATournamentOfAClassFolder(t *testing.T) {
	starter := read(t, "../../docs/bots/starter.py")
	freshHome(t)
	write(t, "class/random.py", starter) // which the starter must not import
	writeExecutable(t, `class/=o'brien, "$(touch oops)"`, firstMoveBot)
	write(t, "class/two words/run", "exec sh ./bot")
	write(t, "class/two words/bot", firstMoveBot)
	writeExecutable(t, "class/easy", "#!/bin/sh\nexit 1")
	write(t, "class/notes.txt", "")
	write(t, "class/.hidden.py", "")
	const line = "tournament dots --rows 2 --cols 2 --bots class --players easy --games 2 --seed 1 --move-time 20s"

	r := run(t, 0, line+" --json --replays out/games")
	wantIn(t, r.stderr, "notes.txt: left out", "Played 12 of 12\n")
	standings := standingsIn(t, r)
	if last := standings[len(standings)-1]; len(standings) != 5 || last.Player != "easy (2)" || last.Forfeits != 8 || last.Mean != 0 {
		t.Fatal(r.stdout)
	}
	if strings.Count(r.stdout, `"forfeits":0,`) != 4 || strings.Contains(r.stderr, "\r") {
		t.Error(r.stdout, r.stderr)
	}
	if _, err := os.Stat("oops"); err == nil {
		t.Error("a file's name was run")
	}
	wantIn(t, run(t, 0, line+" --csv").stdout, "rank,player,mean,", `,"'=o'brien, ""$(touch oops)""",`)

	if err := os.RemoveAll("class"); err != nil {
		t.Fatal(err)
	}
	replays, _ := filepath.Glob("out/games/*.json")
	if len(replays) != 12 {
		t.Errorf("replays: %q", replays)
	}
	for _, replay := range replays {
		run(t, 0, "verify "+replay)
	}
}

func TestASoloTournamentRanksByScoreOnTheSameSeeds(t *testing.T) {
	freshHome(t)
	const game = " snake --level 1 --single --games 3 --seed 5 --players "
	total := 0
	for _, s := range standingsIn(t, run(t, 0, "simulate"+game+"easy")) {
		total += s.Score
	}
	r := run(t, 0, "tournament"+game+"exec:false,easy --json")
	if s := standingsIn(t, r); s[0].Player != "easy" || s[0].Score != total || s[1].Player != "exec:false" || s[1].Forfeits != 3 {
		t.Errorf("want easy first, with %d:\n%s", total, r.stdout)
	}
	wantIn(t, run(t, 0, "tournament"+game+"easy").stdout, "95% interval", "from seed 5", "Student's t")
	wantIn(t, run(t, 0, "tournament dots --rows 2 --cols 2 --players easy,easy,easy,easy,easy --names Ann").stdout, "  Ann\n", "  easy (4)\n", "Wilson")
}

func TestTournamentMistakes(t *testing.T) {
	freshHome(t)
	for line, want := range map[string]string{
		"dots":                               "--players or --bots",
		"dots --players easy":                "two players",
		"dots --players easy,human":          "human",
		"dots --players easy,hard --games 0": "--games",
		"snake --players computer,easy":      "easy cannot enter: this mode",
		"dots --players easy,bot.py":         `exec:COMMAND, in which a comma is \,`,
		"snake --players easy,hard --teams":  "--teams",
	} {
		wantIn(t, run(t, 2, "tournament "+line).stderr, want)
	}
	wantIn(t, run(t, 1, "tournament dots --bots .").stderr, "no bots")
	wantIn(t, run(t, 1, "tournament dots --bots missing").stderr, "missing")
}

func TestInterruptingATournamentEndsItsBots(t *testing.T) {
	freshHome(t)
	writeExecutable(t, "class/stuck", "#!/bin/sh\necho $$ >>pids\nkill -INT "+strconv.Itoa(os.Getpid())+"\nexec sleep 60")
	// One game, so that the one signal comes while the tournament listens for it.
	wantIn(t, run(t, 1, "tournament snake --bots class --games 1 --move-time 0").stderr, "interrupted")
	pid, err := strconv.Atoi(strings.TrimSpace(read(t, "pids")))
	if err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(20 * time.Second); syscall.Kill(pid, 0) == nil; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the bot still runs")
		}
	}
}

// buildOnce gives the command that starts a hand-in, which each tournament with --bots would compile anew.
func buildOnce(t *testing.T, path string) string {
	t.Helper()
	workshop, err := handin.NewWorkshop(false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(workshop.Close)
	command, err := workshop.Build(t.Context(), handin.HandIn{Path: path}, t.Output())
	if err != nil {
		t.Fatal(err)
	}
	return command
}

func TestTheStarterBotsPlayEveryGame(t *testing.T) {
	for runtime, file := range map[string]string{"python3": "starter.py", "javac": "Starter.java"} {
		t.Run(file, func(t *testing.T) {
			if _, err := exec.LookPath(runtime); err != nil && runtime == "javac" {
				t.Skip("there is no JDK; make check-dist installs one")
			}
			source := read(t, "../../docs/bots/"+file)
			freshHome(t)
			write(t, "class/"+file, source)
			writeExecutable(t, "built", "#!/bin/sh\n"+buildOnce(t, "class/"+file))
			for _, game := range []string{"dots --rows 2 --cols 2 --players easy,", "snake --apples 3 --players ", "spampede --level 1 --single --players "} {
				r := run(t, 0, "tournament "+game+"exec:./built --games 1 --seed 1 --move-time 20s --json")
				for _, s := range standingsIn(t, r) {
					if s.Forfeits > 0 || s.Score == 0 && !strings.HasPrefix(game, "dots") {
						t.Errorf("%s: %s%s", game, r.stdout, r.stderr)
					}
				}
			}
		})
	}
}

func TestARunScriptSurvivesWindowsAndZip(t *testing.T) {
	starter := read(t, "../../docs/bots/starter.py")
	freshHome(t)
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	write(t, "class/plain/run", crlf("\ufeff# Mine\nexec sh bot\n"))
	writeExecutable(t, "class/shell/run", crlf("#!/bin/sh\ncd \"$(dirname \"$0\")\"\nexec sh bot\n"))
	write(t, "class/plain/bot", firstMoveBot)
	write(t, "class/shell/bot", firstMoveBot)
	write(t, "class/unzipped/run", "#!/usr/bin/env python3\n"+starter)
	writeExecutable(t, "class/python/run", crlf("#!/usr/bin/env python3\n"+starter))
	writeExecutable(t, "class/file", crlf(firstMoveBot))
	write(t, "class/bare/run", "#!python3\n"+starter)
	write(t, "class/flagged/run", crlf("#!/usr/bin/env python3 -u\n"+starter))
	r := run(t, 0, "tournament dots --rows 1 --cols 1 --bots class --games 1 --move-time 20s --json")
	if strings.Count(r.stdout, `"forfeits":0,`) != 7 {
		t.Error(r.stdout, r.stderr)
	}
}
