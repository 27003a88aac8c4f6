package sdlview

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
)

var (
	lookSizes = flag.String("look.sizes", "960x540", "the sizes of the pictures that SCREENSHOTS saves, with commas between")
	lookTheme = func() (theme *settings.Theme) {
		theme = new(settings.Theme)
		flag.TextVar(theme, "look.theme", settings.ArcadeTheme, "the theme that each test starts in")
		return theme
	}()
)

// look checks that no text is cut off, off the canvas or in a file's words. With
// SCREENSHOTS set to a folder, it also saves the picture there, for a person to judge.
func (r *rig) look(name string) {
	r.t.Helper()
	if !*lookTour {
		r.checkDrawOnlyReads()
	}
	r.pass(250 * time.Millisecond)
	if r.checkWords(); r.st.Needs.Menu != nil {
		r.checkRows(r.st.Needs.Menu)
	}
	r.checkText(name)
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	defer r.resize(r.windowSize())
	sizes := strings.Split(*lookSizes, ",")
	for _, words := range sizes {
		var size sdl.Point
		if _, err := fmt.Sscanf(words, "%dx%d", &size.X, &size.Y); err != nil {
			r.t.Fatalf("-look.sizes: %q: %v", words, err)
		}
		path := filepath.Join(folder, name)
		if len(sizes) > 1 {
			path += "@" + words
		}
		r.resize(size)
		r.savePicture(path + ".png")
	}
}

// deckWidth is that of a 1280×800 screen, which the canvas fills from side to side.
const deckWidth = 1280

// checkText checks the screen's text at both sizes.
func (r *rig) checkText(name string) {
	r.t.Helper()
	r.checkTranslated(name)
	for range 2 {
		for _, phrase := range r.st.Phrases() {
			if strings.HasSuffix(phrase.Text, "…") || !holds(gfx.Whole(), phrase.At) {
				r.t.Errorf("%s: %q at %v is clipped (large text: %t)", name, phrase.Text, phrase.At, r.st.Settings.LargeText)
			}
			if high := phrase.At.H * deckWidth / gfx.Width; high < 12 {
				r.t.Errorf("%s: %q is %d pixels high at 1280×800", name, phrase.Text, high)
			}
		}
		if !r.crowded {
			r.checkNothingOverlaps()
			r.checkNothingSpills()
		}
		r.st.Settings.LargeText = !r.st.Settings.LargeText
		r.redraw()
	}
}

// checkNothingSpills fails a screen on which text runs over the edge of its box.
func (r *rig) checkNothingSpills() {
	r.t.Helper()
	var boxes []gfx.Rect
	for _, mark := range r.marksOnTop() {
		if mark.Fill>>24 == 0xff && mark.At.W >= 60 && mark.At.H >= 24 { // not a prompt's key, which reads as one phrase with its label
			boxes = append(boxes, mark.At)
		}
		if gfx.Length(mark.Text) < 3 {
			continue
		}
		for _, box := range slices.Backward(boxes) {
			if box.Overlaps(mark.At.Inset(1)) {
				if !holds(box.Inset(-3), mark.At) {
					r.t.Errorf("%T has %q %v over the edge of %v (large text: %t)", r.st.Top(), mark.Text, mark.At, box, r.st.Settings.LargeText)
				}
				break
			}
		}
	}
}

// redraw describes the picture again, and leaves the screen's needs as they were.
func (r *rig) redraw() {
	needs := r.st.Needs
	onMain(func() {
		if err := r.st.Window.Begin(); err != nil {
			r.t.Error(err)
		}
		r.st.Draw()
	})
	r.st.Needs = needs
}

func (r *rig) windowSize() (size sdl.Point) {
	onMain(func() { size.X, size.Y = r.st.Window.SDL().GetSize() })
	return size
}

func (r *rig) resize(size sdl.Point) {
	if size != r.windowSize() {
		onMain(func() { r.st.Window.SDL().SetSize(size.X, size.Y) })
		r.turn()
	}
}

func (r *rig) savePicture(path string) {
	file, err := os.Create(path)
	if err == nil {
		defer file.Close()
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, r.pixels())
	}
	if err != nil {
		r.t.Error(err)
	}
}
