//go:build linux

package windowtest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestThereIsSound(t *testing.T) {
	g := newGame(t)
	tape := g.tapeSound("sound.raw")
	g.launch("--scale=1")
	g.await(func() error {
		if !hasSound(t, tape) {
			return errors.New("there is only silence")
		}
		return nil
	})
}

func TestMuteIsSilent(t *testing.T) {
	g := newGame(t)
	tape := g.tapeSound("sound.raw")
	g.playAndScore("--mute")
	g.see(picture.showsLoss)
	g.quit()
	if hasSound(t, tape) {
		t.Error("there was sound")
	}
}

func TestWithNoAudioTheGameSaysSoAndPlays(t *testing.T) {
	g := newGame(t)
	g.tapeSound("no-such-folder/sound.raw") // a device that will not open
	g.playAndScore()
	g.awaitMessage("no sound")
	g.quit()
}

// tapeSound makes SDL's audio device a file in the home, and returns its path.
func (g *game) tapeSound(name string) string {
	path := filepath.Join(g.home.Dir, name)
	g.env = append(g.env, "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+path)
	return path
}

func hasSound(t *testing.T, tape string) bool {
	t.Helper()
	samples, err := os.ReadFile(tape)
	if !errors.Is(err, fs.ErrNotExist) {
		must(t, err)
	}
	return slices.ContainsFunc(samples, func(b byte) bool { return b != 0 })
}
