//go:build linux

package xrig

import (
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// CountDraws counts the times that anything is drawn in the window over a
// period, even what is there already. A frame is one draw or several.
func (w *Window) CountDraws(period time.Duration) (int, error) {
	if err := w.desktop.extend(); err != nil {
		return 0, err
	}
	conn := w.desktop.conn
	watch, err := damage.NewDamageId(conn)
	if err != nil {
		return 0, err
	}
	if err := damage.CreateChecked(conn, watch, xproto.Drawable(w.id), damage.ReportLevelRawRectangles).Check(); err != nil {
		return 0, err
	}
	w.takeDraws(watch) // a new watch reports the whole window once

	draws := 0
	for end := time.Now().Add(period); time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
		draws += w.takeDraws(watch)
	}
	return draws, damage.DestroyChecked(conn, watch).Check()
}

// takeDraws empties the queue of events, and counts those of one watch.
func (w *Window) takeDraws(watch damage.Damage) (draws int) {
	for {
		event, err := w.desktop.conn.PollForEvent()
		if event == nil && err == nil {
			return draws
		}
		if drawn, ok := event.(damage.NotifyEvent); ok && drawn.Damage == watch {
			draws++
		}
	}
}
