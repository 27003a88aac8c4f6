//go:build linux

package xrig

import (
	"errors"

	"github.com/jezek/xgb/xproto"
)

// SwallowWindows acts as a window manager that never shows a window, until it is released.
func (d *Desktop) SwallowWindows() (release func() error, err error) {
	root := xproto.Setup(d.conn).DefaultScreen(d.conn).Root
	claim := func(mask uint32) error {
		return xproto.ChangeWindowAttributesChecked(d.conn, root, xproto.CwEventMask, []uint32{mask}).Check()
	}
	return func() error { return claim(0) }, claim(xproto.EventMaskSubstructureRedirect)
}

// AwaitRequest waits until SwallowWindows has swallowed a request to show a window.
func (d *Desktop) AwaitRequest() error {
	return Await(func() error {
		event, _ := d.conn.PollForEvent()
		if _, asked := event.(xproto.MapRequestEvent); !asked {
			return errors.New("no window has asked to be shown")
		}
		return nil
	})
}

// Freeze makes the server answer no other program, for as long as the desktop lasts.
func (d *Desktop) Freeze() error { return xproto.GrabServerChecked(d.conn).Check() }

// StopServer takes the X server away from under its programs, as a logout does.
func (d *Desktop) StopServer() { _ = d.server.Stop() }
