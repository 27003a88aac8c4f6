package roomview

import (
	"time"

	"snakepit/internal/match"
	"snakepit/internal/room"
	"snakepit/sdlview/internal/arcadeview"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// screen is a room, from the call until it is left. On the host's machine it has the host's menus too.
type screen struct {
	Rooms
	st     *ui.Stage
	guest  *room.Guest
	people []person
	desk   *desk // nil unless this machine hosts
	skins  [room.MaxPlayers]art.Skin

	scene   scene
	showing sceneKey
	panel   *panel      // a menu over the scene, or nil
	told    room.Reason // the trouble at the last update, so that it is sounded once
}

// scene is what is on show in one phase.
type scene interface {
	handle(input.Event) bool
	update()
	draw()
}

// sceneKey holds all that calls for another scene when it changes.
type sceneKey struct {
	phase room.Phase
	round *room.Round
	plays bool
	ended bool
}

func (r Rooms) newScreen() *screen {
	s := &screen{Rooms: r, st: r.Stage}
	for n := range s.skins {
		s.skins[n] = s.st.Art.Wear(art.NthOutfit(n))
	}
	return s
}

// Join makes the screen of a guest.
func (r Rooms) Join(call room.Call) ui.Screen {
	s := r.newScreen()
	s.dial(call)
	return s
}

// HostRoom opens a room, and makes its big screen.
func (r Rooms) HostRoom(inv room.Invitation, plays bool) (ui.Screen, error) {
	inv.Report = func(err error) { r.Jobs.Post(func() { r.Stage.Report("", err) }) }
	host, err := room.Open(inv)
	if err != nil {
		return nil, err
	}
	s := r.newScreen()
	s.desk = newDesk(s, host, inv.Plan)
	s.dial(host.OwnCall(!plays))
	return s, nil
}

func (s *screen) dial(call room.Call) {
	s.closePeople()
	s.guest = room.Join(call, s.Jobs)
	s.people = []person{{Guest: s.guest}}
	s.guest.Report = func(err error) { s.st.Report("", err) }
	s.scene, s.showing = notice{s}, sceneKey{}
}

// outfitNumber picks the colour and pattern that a player keeps all evening.
func outfitNumber(id int) int { return (max(id, 1) - 1) % room.MaxPlayers }

func (s *screen) skin(id int) art.Skin { return s.skins[outfitNumber(id)] }

// view is that of the game in a round of a Cup.
func (s *screen) view() play.Game { return cupGame{s.Views[s.guest.Round.Setup.Kind().Game]} }

// cupGame is a game whose boards leave the right of the bar to the room.
type cupGame struct{ play.Game }

func (g cupGame) Board(m *match.Match) play.Board {
	board := g.Game.Board(m).(*arcadeview.Board)
	board.InRoom = true
	return board
}

// timeLeft counts down to the end of this player's own time, and then through any extra time for Slow assist.
func (s *screen) timeLeft() time.Duration {
	if s.inExtraTime() {
		return max(s.guest.PhaseEnds-s.st.Now, 0)
	}
	return max(s.guest.OwnTimeEnds()-s.st.Now, 0)
}

// secondsLeft rounds up, and asks for a picture when it next changes.
func (s *screen) secondsLeft() int {
	left := s.timeLeft()
	if left > 0 {
		s.st.WakeAt(s.st.Now + (left-1)%time.Second + 1)
	}
	return int((left + time.Second - 1) / time.Second)
}

func (s *screen) Update() {
	st, g := s.st, s.guest
	st.TouchedAt = st.Now // nobody touches a big screen, and a kiosk must not take it for abandoned
	s.updatePeople()
	asksCode := g.Trouble == room.NeedsCode || g.Trouble == room.WrongCode
	if asksCode && st.Top() == ui.Screen(s) {
		st.Replace(s.askCode(g.Call, g.Trouble))
		return
	}
	if g.Trouble == room.HostLost && s.told != g.Trouble {
		st.Sound(sounds.Refuse)
	}
	s.told = g.Trouble
	s.chooseScene()
	s.scene.update()
	st.Needs.InPlay = st.Needs.InPlay || (g.Joined && !g.Ended)
	if s.showing.phase == room.Playing && !g.Ended {
		st.Needs.Footer = play.Footer()
	}
	st.Needs.Lavish = g.State.Phase == room.Playing // a whole room is watching, or steering against the clock
	st.Needs.Silent = g.State.Silent && s.desk == nil
}

func (s *screen) chooseScene() {
	g := s.guest
	key := sceneKey{phase: g.State.Phase, round: g.Round, plays: g.Try != nil, ended: g.Ended}
	if key.phase == room.Ready || key.phase == room.TimeUp {
		key.phase = room.Playing
	}
	if key.phase != room.Playing {
		key.plays = false
	}
	awaitsRound := g.Round == nil && g.State.Phase != room.Lobby && !g.Ended // the host sends it after its welcome
	if key == s.showing || awaitsRound {
		return
	}
	s.showing = key
	entersPit := g.Snake != nil && g.State.Phase == room.Ready
	if key.plays || key.phase == room.Podium || entersPit {
		for s.st.Top() != ui.Screen(s) { // a dialog would take the steering keys
			s.st.Pop()
		}
	}
	switch {
	case g.Ended || !g.Joined:
		s.scene = notice{s}
		if g.Ended {
			s.panel = nil
		}
	case key.phase == room.Lobby:
		s.scene = newLobby(s)
	case key.phase == room.Playing && g.Round.Heats != nil:
		s.scene = newPitScene(s)
		if entersPit {
			s.panel = nil
			s.warnOfThePit()
		}
	case key.phase == room.Playing && key.plays:
		s.scene, s.panel = &cupPlay{screen: s}, nil
		if len(s.people) > 1 {
			s.st.Notify(s.st.F("A Cup takes a whole screen, so only %s plays here.", g.Call.Name))
		}
	case key.phase == room.Playing:
		s.scene = newWall(s)
	case key.phase == room.Results:
		s.scene = newResults(s)
	default:
		s.scene = newPodium(s)
	}
}

func (s *screen) Handle(e input.Event) {
	leaves := e.Is(input.Pause) || e.Is(input.Back)
	switch {
	case s.panel != nil:
		if !s.panel.menu.Handle(e) && leaves {
			s.st.Sound(sounds.Back)
			s.closePanel()
		}
	case s.scene.handle(e) || !leaves:
	case !s.guest.Joined || s.guest.Ended:
		s.st.GoBack()
	default:
		s.openMenu()
	}
}

func (s *screen) Draw() {
	st := s.st
	s.scene.draw()
	if s.panel != nil {
		s.panel.draw(st)
	}
	if s.guest.Trouble == room.HostLost {
		bar, pen := play.Footer(), st.Growing(gfx.Ink(gfx.Small, st.Art.Text), gfx.Normal)
		st.Box(bar, st.Art.Raised, st.Art.Bad)
		st.Text(bar.Centre().X, bar.Centre().Y-gfx.Small/2, pen.Centred().Fitting(bar.W-12), st.T(room.HostLost.Error()))
	}
}

func (s *screen) Close() {
	s.closePeople()
	if s.desk != nil {
		host := s.desk.host
		s.Jobs.OnDisk(func() func() {
			host.Close()
			return nil
		})
	}
}

// Guest is this machine's place in the room.
func (s *screen) Guest() *room.Guest { return s.guest }
