package sdlview

import (
	"image"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/settings"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/ui"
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

func fullscreen(o *launch.Options) { o.Settings.Fullscreen = true }

// roll pushes a mouse or a trackball, whose place in the window says nothing.
func (r *rig) roll(right, down int) {
	push(sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: 1, Y: 1, XRel: int32(right), YRel: int32(down)})
	r.turn()
}

func TestOnATurnedScreenThePointerFollowsTheHand(t *testing.T) {
	for _, by := range []settings.Rotation{90, 180, 270} {
		r := start(t, fullscreen, rotated(by))
		for _, step := range []struct{ push, want gfx.Point }{
			{gfx.Point{X: 30}, gfx.Point{X: 510, Y: 270}},
			{gfx.Point{X: 5000, Y: 5000}, gfx.Point{X: 952, Y: 532}},
			{gfx.Point{Y: -9}, gfx.Point{X: 952, Y: 523}},
			{gfx.Point{X: -5000, Y: -5000}, gfx.Point{}},
		} {
			if r.roll(step.push.X, step.push.Y); r.st.Input.Pointer != step.want {
				t.Fatalf("at %d degrees a push of %v leads to %v, not %v", by, step.push, r.st.Input.Pointer, step.want)
			}
		}
		target := r.find("Settings").Centre()
		r.roll(target.X, target.Y)
		r.mouse(sdl.MOUSEBUTTONDOWN, sdl.BUTTON_LEFT, gfx.Point{})
		r.mouse(sdl.MOUSEBUTTONUP, sdl.BUTTON_LEFT, gfx.Point{})
		r.expect("Picture")
		r.close()
	}
}

func TestOnATurnedScreenAFingerIsWhereItTouches(t *testing.T) {
	r := start(t, fullscreen, rotated(90))
	at := r.turned(r.find("Settings").Centre())
	x, y := int32(at.X), int32(at.Y)
	push(sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, Which: sdl.TOUCH_MOUSEID, X: x, Y: y, XRel: 1})
	if r.turn(); r.st.Input.Pointer != r.st.Window.Logical(x, y) {
		t.Errorf("the finger is taken to be at %v", r.st.Input.Pointer)
	}
	r.roll(-5000, -5000)
	push(sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, Which: sdl.TOUCH_MOUSEID, Button: sdl.BUTTON_LEFT, X: x, Y: y})
	push(sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONUP, Which: sdl.TOUCH_MOUSEID, Button: sdl.BUTTON_LEFT, X: x, Y: y})
	r.turn()
	r.expect("Picture")
}

func TestOnATurnedScreenTheGameDrawsTheArrow(t *testing.T) {
	if gfx.IsSDL3() {
		t.Skip("on sdl2-compat's dummy driver, a window does not stay fullscreen")
	}
	r := start(t, fullscreen, rotated(90))
	r.roll(-5000, -5000)
	target := r.find("Settings").Centre()
	r.roll(target.X, target.Y)
	r.mouse(sdl.MOUSEBUTTONDOWN, sdl.BUTTON_LEFT, target)
	r.mouse(sdl.MOUSEBUTTONUP, sdl.BUTTON_LEFT, target)
	r.roll(5000, 5000) // where most of it is off the canvas
	r.pass(3 * time.Second)
	bare := r.pixels()

	r.roll(-5000, -5000)
	if size := difference(r.pixels(), bare).Size(); size.X == 0 || r.loop.cursorShown {
		t.Errorf("the arrow covers %v, and the system's is shown: %v", size, r.loop.cursorShown)
	}
	frames := r.st.Window.Frames
	if r.pass(3 * time.Second); r.st.Window.Frames != frames || r.st.Needs.WakeAt != ui.Never {
		t.Errorf("a resting arrow costs %d pictures, and a wake at %v", r.st.Window.Frames-frames, r.st.Needs.WakeAt)
	}
	if r.roll(5000, 5000); !difference(r.pixels(), bare).Empty() {
		t.Errorf("the arrow leaves a trail in %v", difference(r.pixels(), bare))
	}
	if r.key(sdl.SCANCODE_F11); r.loop.mouseTaken || !r.loop.cursorShown {
		t.Error("a window does not give the mouse back")
	}
}
