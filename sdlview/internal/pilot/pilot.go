// Package pilot is Spampede's own controls, in either edition: reverse, the Spam Seeker and the autopilot.
package pilot

import (
	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/internal/games/grid"
	"snakepit/internal/games/search"
	"snakepit/internal/games/spampedegame/spampedebot"
	"snakepit/internal/match"
	"snakepit/internal/runner"
	"snakepit/internal/session"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/spampede"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// centipede is what the pilot needs of either edition's rules.
type centipede interface {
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

// Pilot is the controls of one centipede.
type Pilot struct {
	st     *ui.Stage
	game   centipede
	run    *session.Session // nil for someone who is only watching
	seeker seeker
}

// New makes the controls of a match. The session is nil for a match that is only being watched.
func New(st *ui.Stage, m *match.Match, run *session.Session) *Pilot {
	p := &Pilot{st: st, run: run}
	if game, isSecond := m.Game.(*arcade.Game); isSecond {
		p.game = secondGame{game}
	} else {
		p.game = firstGame{m.Game.(*spampede.Game)}
	}
	m.Listen(func(match.Command) { p.seeker.follow(p.game.head()) })
	return p
}

func (p *Pilot) onAutopilot() bool { return p.run != nil && !p.run.IsPerson(0) }

// setAutopilot hands the game to the computer, or takes it back.
func (p *Pilot) setAutopilot(on bool) {
	switch {
	case on == p.onAutopilot():
	case on:
		p.run.UseHelp()
		p.run.Seat(0, match.Computer)
	default:
		p.run.Seat(0, match.Human)
	}
}

// Handle reports whether an event of play was for the pilot.
func (p *Pilot) Handle(e input.Event) bool {
	_, steers := e.Dir()
	switch {
	case p.run.Paused() && (e.Is(input.Hint) || e.Is(input.Confirm) || e.Is(input.Back) || e.Kind == input.Click):
		// One press skips to the end of the search, and the next resumes play.
		if p.seeker.spreading(p.st.Now) {
			p.seeker.skip(p.st.Now)
		} else {
			p.seeker.showing = false
			p.run.Resume(p.st.Now)
		}
	case p.run.Paused() || p.run.State() >= runner.Resting:
		return false
	case e.Is(input.Reverse):
		if p.run.IsPerson(0) && p.run.State() != runner.Waiting {
			p.st.Report(words.Mark("the rules refused a move"), p.run.Give(grid.Reverse, p.st.Now))
		}
	case e.Is(input.Hint):
		p.run.UseHelp()
		p.run.Pause(p.st.Now)
		p.seeker = seeker{Flood: p.game.seek(), showing: true, began: p.st.Now, head: p.game.head()}
	case e.Is(input.Autopilot) && p.run.Match.Setup.Players[0] != match.Program:
		p.setAutopilot(!p.onAutopilot())
		p.st.Sound(sounds.Select)
	case steers && !e.Repeat && p.run.Match.Setup.Players[0] == match.Human:
		p.setAutopilot(false)
		return false // so that the same press also steers
	default:
		return false
	}
	return true
}

// Sound makes the sound of a first-edition event.
func Sound(st *ui.Stage, event spampede.Event) {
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

// hasTakenOver reports whether the computer is playing a game that a person began.
func (p *Pilot) hasTakenOver() bool {
	return p.onAutopilot() && p.run.Match.Setup.Players[0] == match.Human
}

func (p *Pilot) seeking() bool { return p.run != nil && p.run.Paused() && p.seeker.showing }

// Consolation is something kind to say after a loss.
func Consolation(st *ui.Stage, steps int) string {
	lines := [...]string{
		st.T("Never mind. There is always more spam."),
		st.T("Chin up! All those legs did their best."),
		st.T("Bad luck. That one came out of nowhere."),
		st.T("So close! The spam will keep."),
	}
	return lines[steps%len(lines)]
}
