//go:build linux

package xrig

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/jezek/xgb/xproto"
)

// Window is a program's window.
type Window struct {
	desktop *Desktop
	id      xproto.Window
}

// AwaitWindow waits until a process has a window that is on show and has the keyboard.
func (d *Desktop) AwaitWindow(p *Process) (*Window, error) {
	// By process, because xdotool cannot read the title of an SDL window.
	return d.awaitWindow("--pid", strconv.Itoa(p.PID()))
}

func (d *Desktop) awaitWindow(by, value string) (*Window, error) {
	w := &Window{desktop: d}
	return w, Await(func() error {
		found, err := d.run("xdotool", "search", "--onlyvisible", "--limit", "1", by, value)
		if err != nil {
			return fmt.Errorf("no window: %w", err)
		}
		if _, err := fmt.Sscan(found, &w.id); err != nil {
			return err
		}
		focus, err := xproto.GetInputFocus(d.conn).Reply()
		if err != nil || focus.Focus == w.id {
			return err
		}
		// GTK gives the keyboard to a child of its window.
		tree, err := xproto.QueryTree(d.conn, w.id).Reply()
		if err == nil && !slices.Contains(tree.Children, focus.Focus) {
			return fmt.Errorf("window %d does not have the keyboard", w.id)
		}
		return err
	})
}

// Bounds is where the window is on the screen, without its frame.
func (w *Window) Bounds() (image.Rectangle, error) {
	size, err := xproto.GetGeometry(w.desktop.conn, xproto.Drawable(w.id)).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	at, err := xproto.TranslateCoordinates(w.desktop.conn, w.id, size.Root, 0, 0).Reply()
	if err != nil {
		return image.Rectangle{}, err
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY))), nil
}
