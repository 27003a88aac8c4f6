package spampedeview

import (
	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/search"
	"snakepit/internal/games/spampedegame/spampedebot"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// centipede is what the pilot needs of either edition's rules.
type centipede interface {
	Standing() rules.Standing
	Waiting() bool
	head() rules.Cell
	seek() search.Flood
}

type firstGame struct{ *spampede.Game }

func (g firstGame) head() rules.Cell   { return g.Body().Head().Cell }
func (g firstGame) seek() search.Flood { return spampedebot.Seek(g.Game) }

type secondGame struct{ *arcade.Game }

func (g secondGame) head() rules.Cell   { return g.Body().At(0).Cell }
func (g secondGame) seek() search.Flood { return arcadebot.Seek(g.Game) }

// Both editions number it alike.
const reverse = match.Command(spampede.Reverse)

// pilot is Spampede's own controls: reverse, the seeker and the autopilot.
type pilot struct {
	st     *ui.Stage
	game   centipede
	live   *play.Live // nil for someone who is only watching
	seeker seeker
}

func (p *pilot) attach(session *play.Session) {
	p.live, session.Act = session.Live, p.act
	session.Match.Listen(func(match.Command) { p.seeker.follow(p.game.head()) })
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
	case p.live.Paused() || p.live.State() >= runner.Resting:
		return false
	case e.Is(input.Reverse):
		if p.live.Person(0) != nil && p.live.State() != runner.Waiting {
			p.live.Give(reverse)
		}
	case e.Is(input.Hint):
		p.live.Match.Setup.Practice = true
		p.live.Pause(p.st.Now)
		p.seeker = seeker{p.game.seek(), true, p.st.Now, p.game.head()}
	case e.Is(input.Autopilot) && p.live.Match.Setup.Players[0] != match.Program:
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

// sound makes the sound of a first-edition event.
func sound(st *ui.Stage, event spampede.Event) {
	switch event {
	case spampede.Ate:
		st.Sound(sounds.Eat)
	case spampede.Teleported:
		st.Sound(sounds.Portal)
	case spampede.Reversed:
		st.Sound(sounds.Reverse)
	case spampede.Died:
		st.Sound(sounds.Crash)
	}
}

// drawOverArcade puts words over the maze only when they are needed.
func (p *pilot) drawOverArcade() {
	if p.seeking() || p.game.Waiting() {
		p.st.Fill(gfx.R(0, gfx.Height-25, gfx.Width, 25), p.st.Art.Back) // over any line of advice
	}
	if p.drawStatus(gfx.R(230, 508, 500, 30)); p.seeking() {
		p.drawPrompts(gfx.Width-10, 517)
	} else if p.onAutopilot() && p.live.Match.Setup.Players[0] == match.Human {
		p.st.Fill(gfx.R(0, gfx.Height-25, 128, 25), p.st.Art.Back.Alpha(220))
		p.st.Text(10, gfx.Height-18, gfx.Ink(gfx.Small, p.st.Art.Good), "AUTOPILOT")
	}
}

func (p *pilot) seeking() bool { return p.live != nil && p.live.Paused() && p.seeker.showing }

// drawStatus says what the seeker or the centipede is doing.
func (p *pilot) drawStatus(box gfx.Rect) {
	text := ""
	switch {
	case p.seeking():
		text = p.seeker.caption(p.st.Now)
	case p.game.Waiting():
		text = "Boxed in! Reverse again."
	default:
		return
	}
	p.st.Box(box, p.st.Art.Back.Alpha(230), floodColor)
	p.st.Text(box.Centre().X, box.Centre().Y-5, gfx.Ink(gfx.Small, p.st.Art.Text).Centred(), text)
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
