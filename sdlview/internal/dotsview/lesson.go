package dotsview

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"snakepit/internal/games/dotsgame"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/games/dotsgame/lessons"
	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/runner"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

const (
	lessonBox = 150 // the largest size of a box
	// Confirm is ignored for this long after a lesson is won: the player may still be pressing it to take a chain.
	moralGuard = 600 * time.Millisecond
)

// lesson is the screen of one lesson. A line is drawn only if it is a best one.
type lesson struct {
	*turns
	lessons.Lesson
	list   *lessonList
	place  int
	ctx    context.Context
	cancel context.CancelFunc

	refused dots.Line // the wrong line just tried
	why     string    // it was refused
	onward  *ui.Menu  // nil until the lesson is won
	wonAt   time.Duration
}

// lessonMatch sets up a lesson's position against the expert.
func lessonMatch(st *ui.Stage, l lessons.Lesson) *match.Match {
	m := play.SceneMatch(match.Setup{
		Options: dotsgame.On(l.Board, l.First()), Practice: true,
		Players: []match.Player{match.Human, match.Expert}, Names: []string{st.T("You"), st.T("Computer")},
	})
	for _, line := range l.Drawn {
		_ = m.Apply(match.Command(dots.Draw(line)), 0) // a diagram has each line once
	}
	return m
}

func newLesson(list *lessonList, place int) *lesson {
	l := &lesson{Lesson: list.all[place], list: list, place: place, refused: noLine}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.turns = newTurns(list.host, runner.New(lessonMatch(list.host.Stage, l.Lesson), list.host.Jobs))
	l.boxSize, l.showChains = lessonBox, list.showChains
	l.live.Referee = l.referee
	return l
}

// referee lets the computer's lines through, and has the player's judged first.
func (l *lesson) referee(c match.Command) {
	if !l.personMoves() {
		l.live.Give(c)
		l.st.WakeAt(l.st.Now)
		return
	}
	l.list.host.NotePlayed(records.LastPlayed{Game: dotsgame.ID, Entry: lessonsKey})
	line, position := l.cursor, l.game.Clone()
	l.jobs.Go(func() func() {
		verdict, err := lessons.Judge(l.ctx, position, line)
		return func() {
			switch {
			case l.ctx.Err() != nil:
			case verdict.Best:
				l.refused, l.why = noLine, ""
				l.live.Give(c)
			default:
				l.st.Report(words.Mark("cannot judge the line"), err)
				l.refused, l.message = line, ""
				l.why = strings.TrimSpace(l.st.Of(verdict.Fault) + " " + l.st.Of(verdict.Outcome))
				l.st.Sound(sounds.Refuse)
				l.live.Forget()
				l.live.Retry()
			}
		}
	})
}

// say puts a message in place of the last refusal.
func (l *lesson) say(message string) { l.refused, l.why, l.message = noLine, "", message }

func (l *lesson) showBestLine() {
	if !l.personMoves() {
		return
	}
	drawn := slices.Clone(l.game.History())
	l.jobs.Go(func() func() {
		best, err := dotsbot.Analyse(l.ctx, l.Board, drawn)
		return func() {
			if err == nil && len(drawn) == len(l.game.History()) {
				l.hinted, l.cursor = best.Move, best.Move
				l.say(l.st.T("Try the marked line."))
			}
		}
	})
}

// succeed ends the lesson. The computer plays out the rest for both sides, to show what was won.
func (l *lesson) succeed() {
	l.live.Referee = nil
	l.live.Seat(lessons.Player, match.Expert)
	l.st.Sound(sounds.Clear)
	l.list.markDone(l.place)
	first := ui.Button(l.st.T("All lessons"), l.st.Pop)
	if next := l.list.after(l.place); next >= 0 {
		first = ui.Button(l.st.T("Next lesson"), func() { l.switchTo(next) })
	}
	again := ui.Button(l.st.T("Again"), func() { l.switchTo(l.place) })
	l.onward = ui.NewMenu(l.st, gfx.Normal, ui.Row(gfx.R(play.SidebarLeft, 456, play.SidebarWidth, 44), 8, first, again)...)
	l.wonAt = l.st.Now
}

func (l *lesson) switchTo(place int) {
	l.st.Pop()
	l.list.open(place)
}

func (l *lesson) Handle(e input.Event) {
	switch {
	case e.Is(input.Back) || e.Is(input.Pause):
		l.st.GoBack()
	case e.Is(input.Undo):
		l.switchTo(l.place)
	case e.Is(input.Reverse):
		l.showChains = !l.showChains
		l.list.showChains = l.showChains
	case l.onward != nil:
		if !e.Is(input.Confirm) || l.st.Now >= l.wonAt+moralGuard {
			l.onward.Handle(e)
		}
	case e.Is(input.Hint):
		l.showBestLine()
	case l.handle(e):
		tried := e.Is(input.Confirm) || e.Kind == input.Click
		if tried && l.personMoves() && l.game.DrawnBy(l.cursor) != dots.Nobody {
			l.say(l.st.T("That line is already drawn."))
		}
	}
}

func (l *lesson) Update() {
	if l.onward == nil && l.Made(l.game) {
		l.succeed()
	}
	l.live.Update()
}

func (l *lesson) Close() {
	l.cancel()
	l.live.Close()
}

func (l *lesson) Draw() {
	st := l.st
	l.drawTable(l.drawAttempt)
	st.Text(play.SidebarLeft+8, 16, gfx.Ink(gfx.Small, st.Art.Dim).Within(270), st.T(l.Topic))
	st.Text(play.SidebarLeft+play.SidebarWidth-8, 16, gfx.Ink(gfx.Small, st.Art.Dim).Righted().Within(116), st.F("%d of %d", l.place+1, len(l.list.all)))
	st.Text(play.SidebarLeft+8, 38, st.Heading(gfx.Large).Fitting(play.SidebarWidth-16), st.T(l.Title))
	l.drawScores(76)
	if l.onward != nil {
		l.drawMoral()
		return
	}
	l.drawSpeech(gfx.R(play.SidebarLeft, 126, play.SidebarWidth, 166), st.Art.Edge, gfx.Normal, st.T(l.Task))
	reply := gfx.R(play.SidebarLeft, 298, play.SidebarWidth, 152)
	if l.why != "" {
		l.drawSpeech(reply, st.Art.Bad, gfx.Normal, l.why)
	} else if l.personMoves() {
		st.Hint(reply.Inset(12), gfx.Ink(gfx.Normal, st.Art.Dim).Centred(), cmp.Or(l.message, st.T("Your turn.")))
	}
	if l.showChains {
		pen := gfx.Ink(gfx.Small, st.Art.Accent).Centred().Within(reply.W)
		st.Text(reply.Centre().X, reply.Bottom()+9, pen, l.countChains())
	}
	l.drawPrompts(upperPrompts, ui.Says(input.Hint, st.T("Hint")), ui.Says(input.Undo, st.T("Start over")))
	if st.Input.Last == input.Mouse {
		l.drawPrompts(lowerPrompts, ui.Says(input.Reverse, st.T("Chains")), ui.Says(input.Back, st.T("Back")))
	} else {
		l.drawPrompts(lowerPrompts, ui.Says(input.Reverse, st.T("Chains")), ui.Says(input.Confirm, st.C("draw a line", "Draw")), ui.Says(input.Back, st.T("Back")))
	}
}

// drawAttempt adds the refused line to the pointers.
func (l *lesson) drawAttempt(f field) {
	if l.onward != nil {
		return
	}
	l.drawPointers(f)
	if l.refused != noLine {
		l.drawDashes(f.span(l.refused), f.thickness(), l.st.Art.Bad)
	}
}

func (l *lesson) drawMoral() {
	st, panel := l.st, gfx.R(play.SidebarLeft, 128, play.SidebarWidth, 320)
	st.Box(panel, st.Art.Back, st.Art.Good)
	l.drawInMiddle(panel.Centred(panel.W-24, 184), gfx.Ink(gfx.Normal, st.Art.Text), st.T(l.Moral))
	st.Text(panel.Centre().X, panel.Y+30, gfx.Ink(gfx.Large, st.Art.Good).Centred().Fitting(panel.W-24), st.T("Well played!"))
	ending := st.T("Watch it play out.")
	if l.game.Standing().Over() {
		ending = st.F("You win %d-%d.", l.game.Score(lessons.Player), l.game.Score(lessons.Computer))
	}
	st.Text(panel.Centre().X, panel.Bottom()-44, gfx.Ink(gfx.Normal, st.Art.Accent).Centred().Within(panel.W-24), ending)
	l.onward.Draw()
	l.drawPrompts(lowerPrompts, ui.Says(input.Reverse, st.T("Chains")), ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.T("Back")))
}
