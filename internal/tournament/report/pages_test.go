package report

import (
	"testing"
	"time"

	"snakepit/internal/tournament"
)

// A seat's count already leaves out the first answer, as its time does.
func TestMeanThinkingTimeIsOverEveryTimedAnswer(t *testing.T) {
	e := entrant{Games: []game{
		{Seat: tournament.Seat{Answers: 2, Thought: 200 * time.Millisecond}},
		{Seat: tournament.Seat{Answers: 3, Thought: 300 * time.Millisecond}},
	}}
	e.sumUp()
	if e.Thinking != 100*time.Millisecond {
		t.Errorf("the mean is %s", e.Thinking)
	}
}

func TestAPageNamesNoFolderOfTheTeachers(t *testing.T) {
	r := &Report{private: hiding(nil)}
	for printed, want := range map[string]string{
		`File "/tmp/snakepit-bots-12/345/ann.py", line 1`:                 `File "ann.py", line 1`,
		`sh: /var/tmp/snakepit-bots-12/345/bo/run: not found`:             `sh: bo/run: not found`,
		`File "C:\Users\Ms Lee\Temp\snakepit-bots-1\2\ann.py", line 1`:    `File "ann.py", line 1`,
		`File "/srv/ms lee/env/lib/python3.11/json/decoder.py", line 337`: `File "python3.11/json/decoder.py", line 337`,
		`File "C:\Users\lee\Python312\Lib\json\decoder.py", line 337`:     `File "Lib\json\decoder.py", line 337`,
		`3/4 of my moves are in /lib/moves`:                               `3/4 of my moves are in /lib/moves`,
	} {
		if got := r.withoutPaths(printed); got != want {
			t.Errorf("%s is shown as %s, want %s", printed, got, want)
		}
	}
}
