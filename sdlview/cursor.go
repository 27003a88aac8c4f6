package sdlview

import (
	"github.com/veandco/go-sdl2/sdl"

	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

const arrowWidth, arrowHeight = 8, 12

var arrow = gfx.NewSheet("arrow", arrowWidth, arrowHeight, func(p *gfx.Picture, _ uint32) {
	p.Stamp(map[rune]gfx.Color{'#': gfx.Black, 'o': gfx.White},
		"#       ",
		"##      ",
		"#o#     ",
		"#oo#    ",
		"#ooo#   ",
		"#oooo#  ",
		"#ooooo# ",
		"#oooooo#",
		"#ooo####",
		"#o#oo#  ",
		"## #o#  ",
		"    ##  ",
	)
})

// showCursor shows or hides the system's arrow. On a turned screen that one would
// lie on its side, so the game takes the mouse and draws its own over the picture.
func (l *loop) showCursor() {
	st, needs := l.st, l.st.Needs
	shown := !needs.Steering && !needs.Silent && !st.Settings.Kiosk && st.Input.Last != input.Pad
	if !shown && st.Input.Last == input.Mouse {
		shown = st.ScheduleWake(l.cursorUntil) // the mouse has just moved
	}

	taken := st.Window.IsMountedTurned()
	if taken != l.mouseTaken {
		l.mouseTaken = taken
		sdl.SetRelativeMouseMode(taken) // if refused, the mouse still works until it meets the screen's edge
	}
	if taken && shown {
		st.Sprite(arrow, 0, gfx.R(st.Input.Pointer.X, st.Input.Pointer.Y, 2*arrowWidth, 2*arrowHeight))
	}
	if system := shown && !taken; system != l.cursorShown {
		l.cursorShown = system
		toggle := sdl.DISABLE
		if system {
			toggle = sdl.ENABLE
		}
		_, _ = sdl.ShowCursor(toggle) // some displays have no cursor
	}
}
