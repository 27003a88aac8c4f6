//go:build linux

package windowtest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"snakepit/internal/testrig/xrig"
)

// slowSpeakers makes the audio device a pipe, which does not open until someone listens.
func (g *game) slowSpeakers() string {
	path := g.tapeSound("speakers")
	must(g.t, syscall.Mkfifo(path, 0o600))
	return path
}

func TestADeviceThatNeverOpensHoldsUpNeitherPlayNorLeaving(t *testing.T) {
	g := newGame(t)
	g.slowSpeakers()
	g.playAndScore()
	g.see(picture.showsLoss)
	g.quit()
}

func TestASlowDeviceSwallowsNoSound(t *testing.T) {
	g := newGame(t)
	path := g.slowSpeakers()
	must(t, os.MkdirAll(g.files.Config, 0o700))
	must(t, os.WriteFile(g.files.SettingsFile(), []byte("music_volume = 0\n"), 0o600))
	// The board is so full that a step eats. Once paused, the game makes no more sounds.
	g.launch("--scale=1", "--apples=870")
	g.press("Up", "Up", "p")
	time.Sleep(400 * time.Millisecond)
	pipe, err := os.OpenFile(path, os.O_RDWR, 0) // for writing too, so that a read waits for the game
	must(t, err)
	defer pipe.Close()
	must(t, pipe.SetReadDeadline(time.Now().Add(xrig.Patience)))
	for samples := make([]byte, 4096); slices.Max(samples) == 0; {
		_, err := pipe.Read(samples)
		must(t, err)
	}
}

// soundServer is a PulseAudio that only one game knows of, with a sink that plays to nobody.
type soundServer struct {
	g       *game
	socket  string
	process *xrig.Process
}

func (g *game) newSoundServer() *soundServer {
	for _, tool := range []string{"pulseaudio", "parec"} {
		if _, err := exec.LookPath(tool); err != nil {
			g.t.Skipf("`make test` installs what is missing: %v", err)
		}
	}
	s := &soundServer{g: g, socket: filepath.Join(g.home.Dir, "pulse.socket")}
	g.env = append(g.env, "SDL_AUDIODRIVER=pulseaudio", "PULSE_SERVER=unix:"+s.socket)
	return s
}

func (s *soundServer) start() {
	s.g.t.Helper()
	process, err := xrig.Start(s.g.home.Command("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"--realtime=no", "--high-priority=no", "-L", "module-null-sink sink_name=nobody",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+s.socket))
	must(s.g.t, err)
	s.g.t.Cleanup(func() { _ = process.Stop() }) // it may have been stopped already
	s.process = process
}

// awaitSound listens to the sink until something plays.
func (s *soundServer) awaitSound() {
	s.g.t.Helper()
	s.g.await(func() error {
		cmd := s.g.home.Command("parec", "--server=unix:"+s.socket, "--device=nobody.monitor", "--latency-msec=50")
		out, err := cmd.StdoutPipe()
		must(s.g.t, err)
		must(s.g.t, cmd.Start())
		defer func() { _, _ = cmd.Process.Kill(), cmd.Wait() }()
		defer time.AfterFunc(3*time.Second, func() { _ = cmd.Process.Kill() }).Stop()
		for samples := make([]byte, 4096); slices.Max(samples) == 0; {
			if _, err := out.Read(samples); err != nil {
				return errors.New("the server plays nothing")
			}
		}
		return nil
	})
}

// launchWithMusic starts a game that waits for its player, and so keeps its tune.
func (g *game) launchWithMusic() {
	g.start("dots", "--scale=1")
}

func TestSoundComesWhenTheServerStartsLate(t *testing.T) {
	g := newGame(t)
	server := g.newSoundServer()
	g.launchWithMusic()
	g.awaitMessage("no sound")
	server.start()
	server.awaitSound()
	g.quit()
}

func TestSoundComesBackWhenTheServerRestarts(t *testing.T) {
	g := newGame(t)
	server := g.newSoundServer()
	server.start()
	g.await(func() error { _, err := os.Stat(server.socket); return err })
	g.launchWithMusic()
	server.awaitSound()
	for _, end := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		must(t, syscall.Kill(server.process.PID(), end))
		_ = server.process.Wait() // it tells of the signal
		server.start()
		server.awaitSound()
	}
	g.quit()
}
