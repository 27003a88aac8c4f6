//go:build linux

package xrig

import (
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

// Draws watches the window for a period, and lists the time of each draw, even one that changes no pixel.
// The times are the server's, in whole milliseconds. One picture may take several draws. Call Extend first.
func (w *Window) Draws(period time.Duration) (draws []time.Duration, _ error) {
	conn := w.desktop.conn
	watch, err := damage.NewDamageId(conn)
	if err != nil {
		return nil, err
	}
	if err := damage.CreateChecked(conn, watch, xproto.Drawable(w.id), damage.ReportLevelRawRectangles).Check(); err != nil {
		return nil, err
	}
	w.takeDraws(watch) // a new watch reports the whole window once

	for end := time.Now().Add(period); time.Now().Before(end); {
		time.Sleep(50 * time.Millisecond)
		draws = append(draws, w.takeDraws(watch)...)
	}
	return draws, damage.DestroyChecked(conn, watch).Check()
}

// takeDraws empties the queue of events, and keeps the times of those of one watch.
func (w *Window) takeDraws(watch damage.Damage) (draws []time.Duration) {
	for {
		event, err := w.desktop.conn.PollForEvent()
		if event == nil && err == nil {
			return draws
		}
		if drawn, ok := event.(damage.NotifyEvent); ok && drawn.Damage == watch {
			draws = append(draws, time.Duration(drawn.Timestamp)*time.Millisecond)
		}
	}
}
