//go:build unix

package sdlview

import (
	"runtime"
	"slices"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/cli/launch"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/testrig/virtualpad"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/play"
)

// BenchmarkPartyFrame times every frame in which four computers are steering,
// over two minutes of Party at 1920×1080 on the software renderer.
func BenchmarkPartyFrame(b *testing.B) {
	timeFrames(b, partyOf(match.Hard, match.Hard, match.Hard, match.Hard))
}

// BenchmarkPitFrame is the same for sixteen.
func BenchmarkPitFrame(b *testing.B) { timeFrames(b, pitOf(3, match.Medium)) }

func timeFrames(b *testing.B, setup match.Setup) {
	r := start(b, scaled(2), seeded(1), playing(setup))
	r.pass(30 * time.Second)
	r.settle()
	game, times, allocating := r.party(), make([]time.Duration, 0, 20_000), 0
	onMain(func() {
		var before, after runtime.MemStats
		for end := r.now + 2*time.Minute; r.now < end && !game.Standing().Over(); {
			r.now = min(r.st.Needs.WakeAt, r.now+time.Second/60) // with no time asked for, a computer is thinking
			textures, steps, running := r.st.Window.Textures(), game.Standing().Steps, game.Phase() == party.Running
			runtime.ReadMemStats(&before)
			began := time.Now()
			if err := r.loop.turn(nil); err != nil {
				b.Error(err)
			}
			took := time.Since(began)
			runtime.ReadMemStats(&after)
			if running && steps > 0 && game.Phase() == party.Running && r.st.Top().(*play.Screen).Session.State() == runner.Running {
				times = append(times, took)
				// A tile's first appearance makes its texture, which is no steady frame.
				if after.Mallocs > before.Mallocs && r.st.Window.Textures() == textures {
					allocating++
				}
			}
		}
	})
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(times)), "frames")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(allocating), "frames-that-allocate")
}

// BenchmarkStillScreenWithAPad runs the real loop in real time on the title
// screen, with a virtual pad attached, and the sound on but the music off.
// Set TEST_VIDEODRIVER=x11 for a desktop's figure: SDL's dummy driver polls, as KMS does.
func BenchmarkStillScreenWithAPad(b *testing.B) {
	r := start(b, func(o *launch.Options) { o.Settings.Mute, o.Settings.MusicVolume = false, 0 })
	r.plug(virtualpad.Gamepad)
	r.loop.clock, r.loop.nextPoll = newClock(), 0
	cpu := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	runUntil := func(end time.Duration) {
		onMain(func() {
			for r.loop.clock() < end && r.loop.turn(r.loop.wait()) == nil {
				continue
			}
		})
	}
	const settling, period = 6 * time.Second, 10 * time.Second
	runUntil(settling)
	frames, before := r.st.Window.Frames, cpu()
	runUntil(settling + period)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(cpu()-before).Seconds()/period.Seconds(), "%core")
	b.ReportMetric(float64(r.st.Window.Frames-frames), "frames")
}
