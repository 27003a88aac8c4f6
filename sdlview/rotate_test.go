package sdlview

import (
	"image"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
)

func rotated(by settings.Rotation) func(*launch.Options) {
	return func(o *launch.Options) { o.Settings.Rotate = by }
}

// turned finds where the mouse must be to point at a place on a canvas that may be rotated.
func (r *rig) turned(at gfx.Point) gfx.Point {
	quarters := r.st.Settings.Rotate.Quarters()
	if quarters == 0 {
		return at
	}
	var width, height int32
	onMain(func() { width, height = r.st.Window.SDL().GetSize() })
	// Each of the window's axes moves the mouse along one of the canvas's.
	miss := func(x, y int32) int {
		got := r.st.Window.Logical(x, y)
		return (got.X-at.X)*(got.X-at.X) + (got.Y-at.Y)*(got.Y-at.Y)
	}
	var bestX, bestY int32
	for x := range width {
		if miss(x, 0) < miss(bestX, 0) {
			bestX = x
		}
	}
	for y := range height {
		if miss(0, y) < miss(0, bestY) {
			bestY = y
		}
	}
	return gfx.Point{X: int(bestX), Y: int(bestY)}
}

func turnedRight(picture *image.NRGBA) *image.NRGBA {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	turned := image.NewNRGBA(image.Rect(0, 0, h, w))
	for y := range h {
		for x := range w {
			turned.SetNRGBA(h-1-y, x, picture.NRGBAAt(x, y))
		}
	}
	return turned
}

func TestARotatedGameIsTheSamePictureTurned(t *testing.T) {
	var want *image.NRGBA
	for _, by := range []settings.Rotation{0, 90, 180, 270} {
		r := start(t, playing(classicSnake()), seeded(1), scaled(1.4), rotated(by))
		r.key(sdl.SCANCODE_UP)
		r.pass(time.Second) // of pictures that are painted only where they change
		got := r.pixels()
		if want != nil && (got.Rect != want.Rect || !difference(got, want).Empty()) {
			t.Fatalf("at %d degrees the picture of %v differs in %v", by, got.Rect, difference(got, want))
		}
		want = turnedRight(got)
		r.close()
	}
}

func TestTheRotationSettingTurnsThePictureAndTheMouse(t *testing.T) {
	r := start(t)
	r.click("Settings", "Picture")
	r.look("settings-rotation")
	r.click("Rotation")
	r.pass(time.Second)
	r.expect("Right")
	if size := r.pixels().Rect.Size(); size.X >= size.Y {
		t.Errorf("the window is %v", size)
	}
	for by, corner := range map[settings.Rotation]gfx.Point{90: {X: 539}, 180: {X: 959, Y: 539}, 270: {Y: 959}} {
		r.close()
		r = start(t, scaled(1), rotated(by))
		if at := r.st.Window.Logical(int32(corner.X), int32(corner.Y)); at != (gfx.Point{}) {
			t.Errorf("at %d degrees the top left corner is taken for %v", by, at)
		}
	}
}

func TestARememberedWindowTurnsWithItsRotation(t *testing.T) {
	options := launch.Options{Settings: settings.Settings{WindowWidth: 800, WindowHeight: 450, Rotate: 90}}
	place := placeFor(options)
	if width, height := place.Upright(); place.Width != 450 || place.Height != 800 || width != 800 || height != 450 {
		t.Errorf("it opens at %dx%d, and would be remembered as %dx%d", place.Width, place.Height, width, height)
	}
}
