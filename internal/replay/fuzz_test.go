package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"snakepit/internal/games/firstedition"
	"snakepit/internal/match"
	"snakepit/levels"
	"snakepit/rules"
)

// A replay that is accepted survives being saved, and plays out the same twice.
func FuzzReplay(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.replay")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
		// The fields that no fixture has, and a forfeit.
		for _, more := range []string{`"contest":{"name":"Week 1","board":"0123456789abcdef"},"attempt":7,`, `"no_pickups":true,`} {
			f.Add(bytes.Replace(data, []byte(`"seed":`), []byte(more+`"seed":`), 1))
		}
		f.Add(bytes.Replace(data, []byte(`"commands":"`), []byte(`"commands":"65280 `), 1))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil {
			return
		}
		if data, err = r.Encode(); err != nil {
			t.Fatal(err)
		}
		again, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		if again.Name != r.Name || !again.Date.Equal(r.Date) || again.Result != r.Result || !reflect.DeepEqual(again.Log, r.Log) {
			t.Fatalf("%+v came back as %+v", r, again)
		}
		m, err := r.Rerun()
		if err != nil {
			return
		}
		twin, err := again.Rerun()
		if err != nil || twin.Standing() != m.Standing() || twin.Ranks() != m.Ranks() || twin.Detail() != m.Detail() || m.Elapsed() < 0 {
			t.Fatalf("%+v after %v plays out otherwise once saved (%v)", m.Standing(), m.Elapsed(), err)
		}
	})
}

func TestAPartyOfEndlessDrawsIsCutShort(t *testing.T) {
	wide := strings.Repeat(".", levels.MaxCols) + "\n"
	for _, board := range []string{"><", "food: 2000\n><\n" + strings.Repeat(wide, levels.MaxRows-1)} {
		level, err := levels.Parse("f", []byte(board))
		if err != nil {
			t.Fatal(err)
		}
		r := Replay{
			Setup: match.Setup{Players: make([]match.Player, 2), Options: firstedition.Party{Levels: []*rules.Level{level}}},
			Log:   []match.Run{{Count: maxSteps}},
		}
		if m, err := r.Rerun(); err == nil || m.Standing().Outcome != rules.Tie || m.Standing().Steps > maxSteps/50 {
			t.Errorf("%.12q: %+v (%v), want an early tie", board, m.Standing(), err)
		}
	}
}

func TestPaddingCostsMemoryInProportion(t *testing.T) {
	const size = 1 << 20
	for _, padding := range []string{
		`"names":[` + strings.Repeat(`"",`, size/3) + `""]`,
		`"levels":[` + strings.Repeat(`"",`, size/3) + `""]`,
		`"commands":"` + strings.Repeat(" ", size) + `"`,
	} {
		data := []byte(`{"format":"snakepit-replay","version":1,"rules":1,` + padding + "}")
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _ = Decode(data) // refusing it and reading it are both right
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 8*size {
			t.Errorf("%.12s took %d bytes", padding, used)
		}
	}
}
