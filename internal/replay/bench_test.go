package replay

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"snakepit/internal/games/snakegame"
	"snakepit/internal/match"
	"snakepit/rules"
	"snakepit/rules/snake"
)

// circling is the file of a Classic game whose snake goes round a square.
func circling(b *testing.B, steps int) []byte {
	const side, interval = 13, 50 * time.Millisecond
	m, err := match.New(match.Setup{Seed: 1, Players: []match.Player{match.Human}, Options: snakegame.Classic{Speed: 10, Growth: 2, Apples: 10}})
	for i := 0; i < steps && err == nil; i++ {
		at := time.Duration(i) * interval
		if i%side == 0 {
			err = m.Apply(match.Command(snake.Turn(0, (rules.East+rules.Dir(i/side))%rules.DirCount)), at)
		}
		if err == nil {
			err = m.Apply(match.Tick, at+interval)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	data, err := Of(m, "Circle", time.Unix(0, 0)).Encode()
	if err != nil {
		b.Fatal(err)
	}
	return data
}

// BenchmarkVerify goes from a file's bytes to its verdict.
func BenchmarkVerify(b *testing.B) {
	for _, steps := range []int{maxSteps / 10, maxSteps} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			data := circling(b, steps)
			b.ReportAllocs()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			for b.Loop() {
				r, err := Decode(data)
				if err == nil {
					_, err = r.Verify()
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			runtime.ReadMemStats(&after)
			total := float64(steps) * float64(b.N)
			b.ReportMetric(total/b.Elapsed().Seconds(), "steps/s")
			b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/total, "B/step")
		})
	}
}
