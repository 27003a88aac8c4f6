package spampedeview

import (
	"snakepit/internal/match"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// pilot is the controls that both boards have: steering, reverse, the seeker and the autopilot.
type pilot struct {
	st     *ui.Stage
	game   *spampede.Game
	live   *play.Live // nil for someone who is only watching
	seeker seeker
}

func newPilot(st *ui.Stage, m *match.Match) *pilot {
	return &pilot{st: st, game: m.Game.(*spampede.Game)}
}

func (p *pilot) onAutopilot() bool { return p.live != nil && p.live.Person(0) == nil }

// setAutopilot hands the game to the computer, or takes it back.
func (p *pilot) setAutopilot(on bool) {
	switch {
	case on == p.onAutopilot():
	case on:
		p.live.Match.Setup.Practice = true
		p.live.Seat(0, match.Computer)
	default:
		p.live.Seat(0, match.Human)
	}
}

func (p *pilot) act(e input.Event) bool {
	_, steers := e.Dir()
	switch {
	case p.live.Paused() && (e.Is(input.Hint) || e.Is(input.Confirm) || e.Is(input.Back) || e.Kind == input.Click):
		if !p.seeker.finish(p.st.Now) {
			p.live.Resume(p.st.Now)
		}
	case p.live.Paused() || p.game.Phase() != spampede.Running:
		return false
	case e.Is(input.Reverse):
		p.live.Give(match.Command(spampede.Reverse))
	case e.Is(input.Hint):
		p.live.Match.Setup.Practice = true
		p.live.Pause(p.st.Now)
		p.seeker.start(p.game, p.st.Now)
	case e.Is(input.Autopilot):
		p.setAutopilot(!p.onAutopilot())
		p.st.Sound(sounds.Select)
	case steers && !e.Repeat && p.live.Match.Setup.Players[0] == match.Human:
		p.setAutopilot(false)
		return false
	default:
		return false
	}
	return true
}

// applied makes the sound of a command, and keeps the seeker's path true.
func (p *pilot) applied() {
	p.seeker.follow(p.game)
	switch p.game.Event() {
	case spampede.Ate:
		p.st.Sound(sounds.Eat)
	case spampede.Teleported:
		p.st.Sound(sounds.Portal)
	case spampede.Reversed:
		p.st.Sound(sounds.Reverse)
	case spampede.Died:
		p.st.Sound(sounds.Crash)
	}
}

func (p *pilot) seeking() bool { return p.live != nil && p.live.Paused() && p.seeker.showing }

// drawStatus says what the seeker or the centipede is doing, and reports whether there was anything to say.
func (p *pilot) drawStatus(box gfx.Rect) bool {
	text := ""
	switch {
	case p.seeking():
		text = p.seeker.caption(p.st.Now)
	case p.game.Waiting():
		text = "Boxed in! Reverse again."
	default:
		return false
	}
	p.st.Box(box, p.st.Art.Back.Alpha(230), floodColor)
	p.st.Text(box.Centre().X, box.Centre().Y-5, gfx.Ink(gfx.Small, p.st.Art.Text).Centred(), text)
	return true
}

// drawPrompts draws the prompts of play, ending at x.
func (p *pilot) drawPrompts(x, y int) {
	switch {
	case p.seeking():
		p.st.PromptsAt(x, y, ui.Says(input.Confirm, "Go on"))
	case p.live != nil && !p.live.Over():
		autopilot := "Autopilot"
		if p.onAutopilot() {
			autopilot = "Take over"
		}
		p.st.PromptsAt(x, y, ui.Says(input.Reverse, "Reverse"), ui.Says(input.Hint, "Seeker"), ui.Says(input.Autopilot, autopilot))
	}
}

// consolation is something kind to say to the bereaved.
func consolation(steps int) string {
	lines := [...]string{
		"Never mind. There is always more spam.",
		"Chin up! All those legs did their best.",
		"Bad luck. That one came out of nowhere.",
		"So close! The spam will keep.",
	}
	return lines[steps%len(lines)]
}
