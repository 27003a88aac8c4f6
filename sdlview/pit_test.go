package sdlview

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/cli/launch"
	"snakepit/internal/games/partygame"
	"snakepit/internal/match"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/partyview"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

func pitOf(rounds int, first match.Player) match.Setup {
	players := slices.Repeat([]match.Player{match.Medium}, party.PitSeats)
	players[0] = first
	return match.Setup{Options: partygame.Pit(party.PitSeats, rounds), Players: players}
}

// hurryTo plays on with few pictures.
func (r *rig) hurryTo(phase party.Phase) {
	for limit := r.now + 5*time.Minute; r.party().Phase() != phase && r.now < limit; r.settle() {
		r.now += 100 * time.Millisecond
	}
}

func TestAPartysLobbyFillsAPitThatEndsOnAPodium(t *testing.T) {
	r := start(t, seeded(1))
	r.st.Settings.PartyRounds = 2
	r.click("Snake Pit", "Party")
	r.key(sdl.SCANCODE_UP, sdl.SCANCODE_RETURN, sdl.SCANCODE_DOWN, sdl.SCANCODE_LEFT)
	r.expect("15", "A Pit")
	r.look("pit-match")
	r.key(sdl.SCANCODE_UP, sdl.SCANCODE_RETURN)
	r.look("pit-countdown")
	r.expect("YOU", "Walls in 30")
	patterns := map[int]bool{}
	for _, outfit := range r.match().Setup.Options.(partygame.Options).Outfits {
		patterns[art.Outfit(outfit).Pattern()] = true
	}
	if len(patterns) != party.PitSeats {
		t.Errorf("sixteen snakes wear %d patterns", len(patterns))
	}

	r.await("Back in 2")
	r.look("pit-dead")
	r.await("Back in 1")
	r.hurryTo(party.RoundOver)
	r.expect("Rounds to go: 1")
	r.await("SLOW MOTION")
	r.look("pit-standings")
	for seat := 1; seat < party.PitSeats; seat++ {
		r.expect(partyview.ComputerName(seat))
	}
	r.hurryTo(party.Over)
	r.awaitPodium("P1 ★0", "of 16", "Rematch")
	r.look("pit-podium")
	first := r.match()
	r.key(sdl.SCANCODE_RETURN)
	if r.match() == first || !r.party().Options().Pit {
		t.Error("one press did not bring a rematch")
	}
	r.key(sdl.SCANCODE_ESCAPE)
	r.click("Quit game")
	r.expect("Zig")
	r.look("pit-lobby")
}

func TestAPartyShowsATurnBeforeItsStep(t *testing.T) {
	r := start(t, seeded(1), playing(pitOf(1, match.Human)))
	r.step()
	r.step()
	beats, turn := r.party().Beats(), r.party().Snakes()[0].Heading.Right()
	r.expectNo(play.Arrow(turn))
	r.key(input.DefaultBindings().Keys[turn][0])
	r.expect(play.Arrow(turn))
	if r.party().Beats() != beats {
		t.Fatal("the game moved on, so this shows nothing")
	}
}

func TestTheReplayOfAPartyOfSixteenHasEveryName(t *testing.T) {
	m := namedPit(t)
	playBeats(t, m, 5000)
	file, err := replay.Of(m, "Host", time.Now()).Encode()
	if err != nil {
		t.Fatal(err)
	}
	read, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, func(o *launch.Options) { o.Replay = read })
	r.look("pit-replay")
	r.expect(m.Setup.Names...)
}

// heats is a screen of small boards.
type heats struct {
	ui.Still
	st     *ui.Stage
	boards []*partyview.Board
}

func (heats) Handle(input.Event) {}

func (h heats) Update() {
	for _, board := range h.boards {
		board.Update()
	}
}

func (h heats) Draw() {
	h.st.Animate()
	h.st.Fill(gfx.Whole(), h.st.Art.Back)
	for _, board := range h.boards {
		board.Draw(0.5)
	}
}

// playBeats lets computers play every seat.
func playBeats(t *testing.T, m *match.Match, beats int) {
	t.Helper()
	var bots []match.Bot
	for seat := range m.Setup.Players {
		bots = append(bots, m.Rules.Computer(seat, match.Medium))
	}
	for ; beats > 0 && !m.Standing().Over(); beats-- {
		var commands []match.Command
		for _, bot := range bots {
			commands, _ = bot(t.Context(), commands)
		}
		for _, c := range append(commands, match.Tick) {
			if err := m.Apply(c, m.Elapsed()+10*time.Millisecond); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func namedPit(t *testing.T) *match.Match {
	t.Helper()
	setup := pitOf(1, match.Medium)
	for seat := range party.PitSeats {
		setup.Names = append(setup.Names, fmt.Sprintf("Guest %c", 'A'+seat))
	}
	m, err := match.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestASmallPartyBoardKeepsEveryNameInItsArea(t *testing.T) {
	r, m, area := start(t), namedPit(t), gfx.R(485, 40, 470, 230)
	board := partyview.NewBoardIn(r.st, m, area)
	m.Listen(board.Applied)
	r.st.Push(&heats{st: r.st, boards: []*partyview.Board{board}})
	r.pass(time.Second)
	for !m.Standing().Over() {
		r.pass(50 * time.Millisecond)
		for _, phrase := range r.st.Phrases() {
			if at := phrase.At; !area.Has(gfx.Point{X: at.X, Y: at.Y}) || at.Right() > area.Right() || at.Bottom() > area.Bottom() {
				t.Fatalf("%q at %v is outside %v", phrase.Text, at, area)
			}
		}
		for seat, s := range m.Game.(*party.Game).Snakes() {
			if s.Alive {
				r.expect(m.Setup.Names[seat])
			}
		}
		if m.Game.(*party.Game).Beats() == 200 {
			r.look("pit-heat")
		}
		playBeats(t, m, 20)
	}
}

func TestAPartyBoardMadeMidMatchShowsTheLastKillAndTheWinner(t *testing.T) {
	r, m := start(t), namedPit(t)
	playBeats(t, m, 100)
	board := partyview.NewBoard(r.st, m)
	m.Listen(board.Applied)
	playBeats(t, m, 5000)
	r.st.Push(&heats{st: r.st, boards: []*partyview.Board{board}})
	r.pass(time.Second)
	r.expect("SLOW MOTION")
	winner := slices.IndexFunc(m.Result().Seats, func(s match.SeatResult) bool { return s.Outcome == rules.Win })
	if banner, _ := board.Banner(); !strings.Contains(banner.Lines[0], m.Setup.Names[winner]) {
		t.Errorf("seat %d won, and the banner is %+v", winner, banner)
	}
}

func TestAPartyOfSixteenIsDrawnWithoutAllocating(t *testing.T) {
	r, m := start(t), namedPit(t)
	board := partyview.NewBoard(r.st, m)
	m.Listen(board.Applied)
	snakes := m.Game.(*party.Game).Snakes()
	for !slices.ContainsFunc(snakes, func(s *party.Snake) bool { return s.BackIn > 0 }) {
		playBeats(t, m, 1)
	}
	for seat, s := range snakes { // so that the living and the dead are both someone's
		if seat < 2 || !s.Alive {
			board.Own = append(board.Own, partyview.Own{Seat: seat, Figure: s.Body, Glide: 0.5, Next: s.Heading.Right()})
		}
	}
	onMain(func() {
		allocations := testing.AllocsPerRun(10, func() {
			_ = r.st.Window.Begin()
			board.Draw(0.5)
		})
		if allocations > 0 {
			t.Errorf("a picture allocates %v times", allocations)
		}
	})
}
