//go:build linux

package xrig

import (
	"image"
	"strconv"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Press taps keys in order, a gap apart. A key is a name such as "Up" or
// "alt+Return", or the number of a physical key.
func (d *Desktop) Press(gap time.Duration, keys ...string) error {
	_, err := d.run("xdotool", append([]string{"key", "--delay", strconv.Itoa(int(gap.Milliseconds()))}, keys...)...)
	return err
}

// Key is a physical key, as Xvfb numbers them.
type Key byte

// The arrow keys, and the one that retries.
const (
	Up    Key = 111
	Left  Key = 113
	Right Key = 114
	Down  Key = 116
	U     Key = 30
)

// Tap presses and releases a key, and does not wait for the server. Unlike
// Press it starts no process, so it can be timed. Call Extend first.
func (d *Desktop) Tap(key Key) {
	for _, event := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		xtest.FakeInput(d.conn, event, byte(key), xproto.TimeCurrentTime, xproto.WindowNone, 0, 0, 0)
	}
}

// Click clicks the left button on a pixel of the screen.
func (d *Desktop) Click(at image.Point) error {
	_, err := d.run("xdotool", "mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y), "click", "1")
	return err
}

// SetLayout changes the keyboard's layout to one such as "ru".
func (d *Desktop) SetLayout(layout string) error {
	_, err := d.run("setxkbmap", layout)
	return err
}

// Keysym is the symbol that a physical key gives in the layout now in force.
func (d *Desktop) Keysym(key xproto.Keycode) (xproto.Keysym, error) {
	mapping, err := xproto.GetKeyboardMapping(d.conn, key, 1).Reply()
	if err != nil {
		return 0, err
	}
	return mapping.Keysyms[0], nil
}
