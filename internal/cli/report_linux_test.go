package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/tournament/handin"
	"snakepit/internal/tournament/report"
)

// messyClass has three bots that work, one that fails late, and three that cannot play.
func messyClass(t *testing.T) {
	t.Helper()
	saying := func(text string) string {
		return strings.Replace(firstMoveBot, "\n", "\necho \""+text+"\" >&2\n", 1)
	}
	writeExecutable(t, "class/Ann", saying("secret-of-Ann $0"))
	writeExecutable(t, "class/ann", strings.ReplaceAll(saying("secret-of-ann"), "\n", "\r\n"))
	write(t, "class/<i>o'brien/run", "\ufeffexec sh bot\r\n")
	write(t, "class/<i>o'brien/bot", firstMoveBot)
	writeExecutable(t, "class/late", strings.Replace(saying("<script>secret-of-late</script>"),
		"move=", `n=$((n+1)); [ $n = 4 ] && echo '<b>oops' && continue; move=`, 1))
	write(t, "class/con.py", "print('secret-of-con'")
	writeExecutable(t, "class/quits", "#!/bin/sh\necho secret-of-quits >&2\nexit 3")
	write(t, "class/unbuilt/run", "exec sh bot")
	write(t, "class/unbuilt/build", "echo secret-of-unbuilt; exit 1")
	write(t, "class/unbuilt/bot", "echo secret-of-unbuilt >&2")
}

// interruptAfter sends the signal once a journal has so many games.
func interruptAfter(t *testing.T, journal string, games int) {
	for t.Context().Err() == nil {
		if data, _ := os.ReadFile(journal); strings.Count(string(data), "\n") > games {
			_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func TestAMessyClassIsInterruptedAndResumed(t *testing.T) {
	t.Run("unconfined", func(t *testing.T) { interruptAndResume(t, "") })
	t.Run("confined", func(t *testing.T) {
		workshop, err := handin.NewWorkshop(true)
		if err != nil {
			t.Skip(err)
		}
		workshop.Close()
		interruptAndResume(t, " --confine")
	})
}

func interruptAndResume(t *testing.T, flags string) {
	freshHome(t)
	messyClass(t)
	line := "tournament dots" + flags + " --rows 2 --cols 2 --bots class --players easy --games 4 --move-time 20s --json --report "
	unbroken := run(t, 0, line+"whole --seed 5")
	if strings.Count(unbroken.stderr, "cannot play") != 3 || strings.Contains(unbroken.stderr, "secret") {
		t.Error(unbroken.stderr)
	}
	for _, s := range standingsIn(t, unbroken) {
		broken := s.Player == "con.py" || s.Player == "quits" || s.Player == "unbuilt"
		if s.CannotPlay != broken || broken != (s.Mean == 0) || (broken || s.Player == "late") != (s.Forfeits > 0) {
			t.Errorf("%+v", s)
		}
	}

	go interruptAfter(t, "out/journal.jsonl", 3)
	wantIn(t, run(t, 1, line+"out --seed 5").stdout, `"partial":true`)
	wantIn(t, read(t, "out/index.html"), "are partial")
	journal := read(t, "out/journal.jsonl")
	write(t, "out/journal.jsonl", journal[:len(journal)-20]) // as a kill in mid-write leaves it
	missing := 40 - (strings.Count(journal, "\n") - 2)
	resumed := run(t, 0, line+"out")
	wantIn(t, resumed.stderr, fmt.Sprintf("Played %d of %d\n", missing, missing))
	if again := run(t, 0, line+"out"); resumed.stdout != unbroken.stdout || again.stdout != unbroken.stdout || strings.Contains(again.stderr, "Played") {
		t.Errorf("unbroken:\n%sresumed:\n%sagain:\n%s%s", unbroken.stdout, resumed.stdout, again.stdout, again.stderr)
	}

	here, _ := os.Getwd()
	for folder, faults := range map[string][]string{
		"Ann": {"=== Game", "secret-of-Ann"}, "ann-2": {"secret-of-ann"}, "i-o-brien": {"&lt;i&gt;o&#39;brien"},
		"late":  {"&lt;b&gt;oops", "&lt;script&gt;secret-of-late", "The turn that it was sent", "snakepit-replay"},
		"con_":  {"SyntaxError", "secret-of-con"},
		"quits": {"could not play", "secret-of-quits"}, "unbuilt": {"could not play", "secret-of-unbuilt"},
	} {
		files, _ := filepath.Glob("out/entrants/" + folder + "/*")
		all := ""
		for _, file := range files {
			all += read(t, file)
			if strings.HasSuffix(file, ".json") {
				run(t, 0, "verify "+file)
			}
		}
		wantIn(t, all, faults...)
		all = strings.ReplaceAll(all, "secret-of-"+strings.Trim(folder, "_-2"), "")
		for _, leak := range []string{"secret-of", here, "bwrap"} {
			if strings.Contains(all, leak) {
				t.Errorf("%s holds %q", folder, leak)
			}
		}
	}
	pages := read(t, "out/index.html") + read(t, "out/entrants/late/index.html")
	for _, markup := range []string{"<script", "<b>oops", "<i>o", "are partial"} {
		if strings.Contains(pages, markup) {
			t.Errorf("the pages hold %q", markup)
		}
	}
}

func TestOnlyChangedAndLateHandInsPlayAgain(t *testing.T) {
	freshHome(t)
	writeExecutable(t, "class/bob", firstMoveBot)
	writeExecutable(t, "class/cat", "#!/bin/sh\necho started >>starts")
	const line = "tournament dots --rows 2 --cols 2 --bots class --players easy,medium --games 2 --move-time 20s --report out"
	wantIn(t, run(t, 0, line).stderr, "Played 6 of 6", "cat cannot play")
	if starts := read(t, "starts"); starts != "started\n" {
		t.Errorf("%q", starts)
	}
	write(t, "out/entrants/cat/comments.txt", "See me.")
	writeExecutable(t, "class/cat", firstMoveBot)
	wantIn(t, run(t, 0, line).stderr, "Played 6 of 6")
	writeExecutable(t, "class/ann", firstMoveBot)
	write(t, "class/<dan>/main.py", "")
	wantIn(t, run(t, 0, line).stderr, "Played 8 of 8")
	wantIn(t, read(t, "out/index.html"), "not marked", "&lt;dan&gt;: left out")
	writeExecutable(t, "class/bob", firstMoveBot+"# mended\n")
	wantIn(t, run(t, 0, line).stderr, "Played 8 of 8")
	if files, _ := filepath.Glob("out/entrants/cat/*"); len(files) != 2 || filepath.Base(files[0]) != "comments.txt" {
		t.Errorf("%q", files)
	}
	summary, err := report.Load("out")
	if err != nil || summary.Partial || len(summary.Standings) != 5 || len(summary.Best) == 0 {
		t.Fatalf("%+v, %v", summary, err)
	}
	wantIn(t, summary.Title, "Dots classic: 2×2")
	run(t, 0, "verify "+summary.Best[0])
	wantIn(t, read(t, "out/marks.csv"), "rank,player,", ",ann,")

	for flag, want := range map[string]string{"--games 4": "--games 2", "--rows 3": "another game, board", "--seed 1": "--seed", "--move-time 1s": "--move-time 20s"} {
		wantIn(t, run(t, 1, line+" "+flag).stderr, want)
	}
	wantIn(t, run(t, 1, line+" --report class").stderr, "is not a report")
	wantIn(t, run(t, 2, "tournament dots --players easy,exec:true --confine").stderr, "cannot confine exec:true")
}

func TestAJournalOfVersion1IsTakenUp(t *testing.T) {
	journal := read(t, "testdata/journal-1.jsonl")
	freshHome(t)
	const line = "tournament dots --rows 2 --cols 2 --players easy,medium --games 2"
	write(t, "out/journal.jsonl", journal)
	if r := run(t, 0, line+" --report out"); strings.Contains(r.stderr, "Played") || r.stdout != run(t, 0, line+" --seed 7").stdout {
		t.Error(r.stdout, r.stderr)
	}
	write(t, "out/journal.jsonl", strings.Replace(journal, `"version":1`, `"version":2`, 1))
	wantIn(t, run(t, 1, line+" --report out").stderr, "newer version")
}

func TestWithoutAReportStderrIsLabelled(t *testing.T) {
	freshHome(t)
	writeExecutable(t, "class/ann", firstMoveBot+"printf bye >&2")
	writeExecutable(t, "class/bob", "#!/bin/sh\necho oops >&2")
	r := run(t, 0, "tournament dots --rows 2 --cols 2 --bots class --players easy --games 2 --move-time 20s")
	if !strings.Contains(r.stderr, "[ann] bye\n") || strings.Count(r.stderr, "[bob] oops\n") != 1 {
		t.Error(r.stderr)
	}
}
