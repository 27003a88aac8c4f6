//go:build linux

package xrig

import (
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Key is a physical key, as Xvfb numbers them.
type Key byte

// The arrow keys.
const (
	Up    Key = 111
	Left  Key = 113
	Right Key = 114
	Down  Key = 116
)

// Keyboard types through XTEST. Unlike Press it starts no process, so a tap can be timed.
type Keyboard struct{ conn *xgb.Conn }

// Keyboard returns the desktop's keyboard.
func (d *Desktop) Keyboard() (Keyboard, error) { return Keyboard{d.conn}, d.extend() }

// Tap presses and releases a key, and does not wait for the server.
func (k Keyboard) Tap(key Key) {
	for _, event := range []byte{xproto.KeyPress, xproto.KeyRelease} {
		xtest.FakeInput(k.conn, event, byte(key), xproto.TimeCurrentTime, xproto.WindowNone, 0, 0, 0)
	}
}
