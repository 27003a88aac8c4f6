package pilot

import (
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
)

// DrawFloor draws the search, under everything that moves.
func (p *Pilot) DrawFloor(cells art.Grid) { p.seeker.draw(p.st, cells, p.seeking()) }

// DrawBeside draws the pilot's words under a board that leaves room for them.
func (p *Pilot) DrawBeside(board gfx.Rect) {
	p.drawStatus(gfx.R(board.X, board.Bottom()+12, board.W, 32))
	p.drawPrompts(board.Right(), board.Bottom()+60, board.W)
}

// DrawOver puts words over a maze that fills the screen, only when they are needed.
func (p *Pilot) DrawOver() {
	p.drawStatus(gfx.R(230, 508, 500, 30))
	if p.seeking() {
		p.drawPrompts(gfx.Width-10, 513, 210)
	} else if p.hasTakenOver() {
		p.st.Text(10, gfx.Height-22, gfx.Ink(gfx.Small, p.st.Art.Good).Within(210), p.st.T("AUTOPILOT"))
	}
}

// Speaks reports whether DrawOver has anything to say.
func (p *Pilot) Speaks() bool { return p.seeking() || p.game.Waiting() || p.hasTakenOver() }

// drawStatus says what the seeker or the centipede is doing.
func (p *Pilot) drawStatus(box gfx.Rect) {
	var text string
	switch {
	case p.seeking():
		text = p.seeker.caption(p.st)
	case p.game.Waiting():
		text = p.st.T("Boxed in! Reverse again.")
	default:
		return
	}
	p.st.Box(box, p.st.Art.Back.Alpha(230), FloodColor)
	p.st.Text(box.Centre().X, box.Centre().Y-5, p.st.Growing(gfx.Ink(gfx.Small, p.st.Art.Text), box.H-10).Centred().Within(box.W-12), text)
}

// drawPrompts draws the prompts of play, ending at x.
func (p *Pilot) drawPrompts(x, y, width int) {
	switch {
	case p.seeking():
		p.st.PromptsWithin(x, y, width, ui.Says(input.Confirm, p.st.T("Go on")))
	case p.run != nil && !p.run.Over():
		autopilot := p.st.T("Autopilot")
		if p.onAutopilot() {
			// Translators: take the controls back from the autopilot.
			autopilot = p.st.T("Take over")
		}
		p.st.PromptsWithin(x, y, width, ui.Says(input.Reverse, p.st.T("Reverse")), ui.Says(input.Hint, p.st.T("Seeker")), ui.Says(input.Autopilot, autopilot))
	}
}
