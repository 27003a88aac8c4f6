package sdlview

import (
	"flag"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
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
	r.checkDrawOnlyReads()
	r.pass(250 * time.Millisecond)
	if r.checkWords(); r.st.Needs.Menu != nil {
		r.checkRows(r.st.Needs.Menu)
	}
	for _, phrase := range r.st.Phrases() {
		if at := phrase.At; strings.HasSuffix(phrase.Text, "…") || at.X < 0 || at.Y < 0 || at.Right() > gfx.Width || at.Bottom() > gfx.Height {
			r.t.Errorf("%s: %q at %v is clipped", name, phrase.Text, at)
		}
	}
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
