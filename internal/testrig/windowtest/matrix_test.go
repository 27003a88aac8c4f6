//go:build linux

package windowtest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"snakepit/internal/testrig/xrig"
	"snakepit/rules"
)

const (
	accent  xrig.Color = 0xffd83d // of headings, and of the button that has the focus
	victory xrig.Color = 0x7cf04e
)

func TestPlatformShowsTheWholeTitleWithNoKeyPressed(t *testing.T) {
	onEachPlatform(t, func(g *game) {
		want := softwareTitle(g.t)
		g.xdotool("mousemove", "0", "0") // off the menu
		g.open()
		g.await(func() error { return g.picture().resembles(want) })
		g.quit()
	})
}

// softwareTitle is the title as the software renderer draws it on X11.
func softwareTitle(t *testing.T) (title *image.RGBA) {
	t.Helper()
	g := gameOn(t, newDesktop(t, 1280, 720))
	g.env = []string{"SDL_RENDER_DRIVER=software", "LD_LIBRARY_PATH="}
	g.xdotool("mousemove", "0", "0")
	g.open()
	g.await(func() error {
		p, last := g.picture(), title
		if err := errors.Join(p.spansTheScreen(), p.hasHeading()); err != nil {
			return err
		}
		if title = p.screen.Capture(p.screen.Bounds); last == nil || !bytes.Equal(last.Pix, title.Pix) {
			return errors.New("the title is still being drawn")
		}
		return nil
	})
	g.quit()
	return title
}

func (p picture) hasHeading() error {
	left, right := p.screen.Count(p.area(200, 30, 140, 60)), p.screen.Count(p.area(620, 30, 140, 60))
	if left[accent] == 0 || right[accent] == 0 {
		return errors.New("the title has no heading")
	}
	return nil
}

// resembles allows for renderers that round differently as they blend, and for a mouse pointer.
func (p picture) resembles(want *image.RGBA) error {
	const rounding, pointer = 8, 32 * 32
	got, wrong := p.screen.Capture(want.Rect), 0
	for i := 0; i < len(want.Pix); i += 4 {
		for c := i; c < i+3; c++ {
			if max(got.Pix[c], want.Pix[c])-min(got.Pix[c], want.Pix[c]) > rounding {
				wrong++
				break
			}
		}
	}
	if wrong > pointer {
		return fmt.Errorf("%d of %d pixels are not the software renderer's", wrong, len(want.Pix)/4)
	}
	return nil
}

const shortLevel = `interval: 100

################
#..............#
#...>....@.....#
#..............#
#....@......@..#
#..............#
################
`

func TestPlatformPlaysArcadeToItsEnd(t *testing.T) {
	onEachPlatform(t, func(g *game) {
		level := filepath.Join(g.home.Dir, "short.txt")
		writeFile(g.t, level, shortLevel)
		g.open("play", "snake", "--level", level, "--players=computer", "--seed=1", "--record", g.record)
		var resumedAt time.Time
		g.await(func() error {
			_, err := os.Stat(g.record)
			if err != nil && g.picture().showsPauseMenu() && time.Since(resumedAt) > resumeRetry {
				g.t.Log("a stall paused the game")
				g.press("p")
				resumedAt = time.Now()
			}
			return err
		})
		g.await(func() error { return g.picture().showsVictory() })
		g.quit()
		if standing := g.recorded().Standing(); standing.Outcome != rules.Win {
			g.t.Errorf("the game ended with %+v, want a win", standing)
		}
	})
}

// showsPauseMenu looks for its first button, in the middle of an Arcade board.
func (p picture) showsPauseMenu() bool { return p.hasLine(accent, 240, 300) }

// showsVictory looks for the edge of the banner.
func (p picture) showsVictory() error {
	if !p.hasLine(victory, 380, 300) {
		return errors.New("the victory is not on the screen")
	}
	return nil
}

// hasLine looks for a level line of one colour, centred on the canvas and above some row of it.
func (p picture) hasLine(color xrig.Color, length, above int) bool {
	area := p.area((canvasWidth-length)/2, 0, length, above)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := image.Rect(area.Min.X, y, area.Max.X, y+1)
		if p.screen.At(row.Min) == color && p.screen.Count(row)[color] == row.Dx() {
			return true
		}
	}
	return false
}
