package dotsview

import (
	"cmp"
	"context"
	"slices"
	"time"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/match"
	"snakepit/internal/words"
	"snakepit/rules"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// review steps through a finished game, and shows what each line cost as the expert works that out.
type review struct {
	*board
	host   play.Host
	played *match.Match
	lines  []dots.Line
	at     int                  // how many of them are on the board
	judged []*dotsbot.Judgement // for each line; nil until it has been
	moved  bool                 // by the player, after which the review does not move by itself
	busy   bool                 // the expert is still judging
	stop   context.CancelFunc
	slip   *slip // the next line, if it cost something
}

func newReview(host play.Host, played *match.Match) *review {
	game := played.Game.(*dots.Game).Clone()
	r := &review{host: host, played: played, lines: game.History(), judged: make([]*dotsbot.Judgement, len(game.History()))}
	r.goTo(len(r.lines))
	ctx, stop := context.WithCancel(context.Background())
	r.stop, r.busy = stop, game.Options().Seats == 2 && len(r.lines) > 0
	if r.busy {
		host.Jobs.Go(func() func() {
			err := dotsbot.Review(ctx, game.Clone(), func(i int, j dotsbot.Judgement) { host.Jobs.Post(func() { r.learn(i, j) }) })
			return func() {
				r.busy = false
				if ctx.Err() == nil {
					host.Stage.Report(words.Mark("cannot review the game"), err)
				}
			}
		})
	}
	return r
}

// Close stops the expert.
func (r *review) Close() {
	r.stop()
	r.dropSlip()
}

func (r *review) learn(i int, j dotsbot.Judgement) {
	r.judged[i] = &j
	if !r.moved && r.decisive() >= 0 {
		r.goTo(r.decisive())
	}
	r.explainSlip()
}

// matchAt is a new match of practice with the game's first lines drawn.
func (r *review) matchAt(lines int, players []match.Player) *match.Match {
	setup := r.played.Setup
	setup.Practice, setup.Players, setup.Permit = true, players, nil
	m, _ := match.New(setup) // it has made a match before, and these lines were drawn in it
	for _, line := range r.lines[:lines] {
		_ = m.Apply(match.Command(dots.Draw(line)), m.Elapsed()+time.Second/2)
	}
	return m
}

func (r *review) goTo(lines int) {
	chainsShown := r.board != nil && r.showChains
	r.at = min(max(lines, 0), len(r.lines))
	r.board = newBoard(r.host.Stage, r.matchAt(r.at, r.played.Setup.Players))
	r.showChains, r.plainLast = chainsShown, r.at < len(r.lines)
	r.explainSlip()
}

// moversLead is the final lead, with best play, of the seat that drew a line.
func moversLead(j *dotsbot.Judgement) int {
	if j.Seat == 1 {
		return -j.Lead
	}
	return j.Lead
}

// decisive is the last line with which a seat that did not win threw away a win or a tie, or -1.
func (r *review) decisive() int {
	result := r.played.Result()
	for i, j := range slices.Backward(r.judged) {
		if j == nil {
			break
		}
		lead := moversLead(j)
		if result.Seats[j.Seat].Outcome != rules.Win && j.Loss > 0 && cmp.Compare(lead-j.Loss, 0) < cmp.Compare(lead, 0) {
			return i
		}
	}
	return -1
}

// toMistake goes to the next line, one way or the other, that cost something.
func (r *review) toMistake(by int) {
	for i := r.at + by; i >= 0 && i < len(r.lines); i += by {
		if j := r.judged[i]; j != nil && j.Loss > 0 {
			r.goTo(i)
			return
		}
	}
	r.st.Sound(sounds.Refuse)
}

// playOn takes the game up from here. A program, or someone who was across the network, becomes the expert.
func (r *review) playOn() {
	players := slices.Clone(r.played.Setup.Players)
	for seat, player := range players {
		if player == match.Remote || player == match.Program {
			players[seat] = match.Expert
		}
	}
	r.st.Push(newLocal(r.host, r.host.Play(r.matchAt(r.at, players))))
}

func (r *review) Handle(e input.Event) {
	d, steers := e.Dir()
	by := rules.Cell{}.Toward(d)
	graph := graphArea()
	switch {
	case e.Is(input.Back):
		r.st.GoBack()
	case e.Is(input.Reverse):
		r.showChains = !r.showChains
	case e.Is(input.Confirm) && r.at < len(r.lines):
		r.playOn()
	case e.Kind == input.Click && len(r.marks) == 2 && graph.Has(e.At):
		r.goTo((e.At.X - graph.X) * len(r.lines) / graph.W)
	case e.Kind == input.Scroll:
		r.goTo(r.at + e.Steps)
	case steers && by.Row != 0:
		r.toMistake(by.Row)
	case steers:
		r.goTo(r.at + by.Col)
	default:
		return
	}
	r.moved = true
}

// comment is what there is to say of the next line.
func (r *review) comment() string {
	if r.at == len(r.lines) {
		return r.st.T("The end of the game. Step back to see how it went.")
	}
	name, j := r.marks[r.game.Turn()].name, r.judged[r.at]
	if j == nil {
		return r.st.F("%s drew the dashed line.", name)
	}
	lost := (j.Loss + 1) / 2 // a box that changes hands moves the lead by two
	switch {
	case j.Loss == 0 && j.Exact:
		return r.st.F("%s drew the dashed line. None was better.", name)
	case j.Loss == 0:
		return r.st.F("%s drew the dashed line. It looks fine.", name)
	case j.Exact:
		return r.st.N(lost, "%s's line cost %d box.", "%s's line cost %d boxes.", name, lost)
	}
	return r.st.N(lost, "%s's line may have cost %d box.", "%s's line may have cost %d boxes.", name, lost)
}

func (r *review) Draw() {
	st := r.st
	r.drawTable(r.drawChoice)
	r.drawHeading(st.C("the heading of a look back at a game", "Review"), st.F("Line %d of %d", min(r.at+1, len(r.lines)), len(r.lines)))
	box := gfx.R(play.SidebarLeft, 194, play.SidebarWidth, 68)
	if len(r.marks) == 2 {
		r.drawScores(46)
		r.drawGraph()
	} else {
		r.drawCards()
		box.Y = cardArea(len(r.marks)).Y
	}
	title := ""
	switch {
	case r.showChains:
		title = r.countChains()
	case r.at == r.decisive():
		title = st.T("This line decided the game")
	case r.busy:
		title = st.T("The expert is still looking")
	}
	st.Box(box, st.Art.Back, st.Art.Edge)
	st.Text(box.Centre().X, box.Y+8, gfx.Ink(gfx.Small, st.Art.Accent).Centred().Within(box.W-8), title)
	st.Hint(gfx.R(box.X+8, box.Y+26, box.W-16, box.H-30), gfx.Ink(gfx.Small, st.Art.Text).Centred(), r.comment())
	if r.slip != nil {
		r.drawOption(gfx.R(box.X, 266, box.W, 104), r.slip.played)
		r.drawOption(gfx.R(box.X, 374, box.W, 104), r.slip.better)
	}
	r.drawPrompts(upperPrompts,
		ui.Says(input.Left, ""), ui.Says(input.Right, st.C("go a line on or back in a review", "Step")),
		ui.Says(input.Up, ""), ui.Says(input.Down, st.C("mistakes in a review", "Slips")),
		ui.Says(input.Reverse, st.T("Chains")))
	r.drawPrompts(lowerPrompts, ui.Says(input.Confirm, st.T("Play from here")), ui.Says(input.Back, st.T("Back")))
}

// drawChoice marks the line that was drawn next, and a better one if there was one.
func (r *review) drawChoice(f field) {
	switch {
	case r.slip != nil:
		for _, o := range [...]option{r.slip.played, r.slip.better} {
			r.drawMarked(f.span(o.line), f.thickness(), f.size, o)
		}
	case r.at < len(r.lines):
		r.drawDashes(f.span(r.lines[r.at]), f.thickness()+1, r.st.Art.Text)
	}
}
