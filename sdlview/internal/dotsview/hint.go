package dotsview

import (
	"cmp"
	"context"

	"snakepit/internal/games/dotsgame/chains"
	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/internal/words"
	"snakepit/rules/dots"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
)

func (t *turns) hint() {
	if !t.personMoves() || t.cancelHint != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancelHint, t.advice = cancel, t.st.T("Looking for the best line.")
	position, seed := t.game.Clone(), t.match.Setup.Seed
	t.jobs.Go(func() func() {
		line, sureness, err := advise(ctx, position, seed)
		return func() {
			if err == nil && ctx.Err() == nil {
				t.hinted, t.cursor = line, line
				t.advice = t.st.Of(chains.Reason(position, line)) + " " + t.st.Of(sureness)
			}
		}
	})
}

func (t *turns) dropHint() {
	if t.cancelHint != nil {
		t.cancelHint()
	}
	t.cancelHint, t.hinted, t.advice = nil, noLine, ""
}

// advise finds a good line for the mover, and says how sure that is.
func advise(ctx context.Context, position *dots.Game, seed uint64) (line dots.Line, sureness *words.Phrase, err error) {
	sureness = words.Say("This is a guess.")
	if position.Options().Seats > 2 {
		line, err = dotsbot.Move(ctx, position, dotsbot.Medium, seed)
		return line, sureness, err
	}
	best, err := dotsbot.Analyse(ctx, position.Board(), position.History())
	if best.Exact {
		mover := position.Turn()
		sureness = outlook(best.Value + position.Score(mover) - position.Score(1-mover))
	}
	return best.Move, sureness, err
}

// outlook says how the game ends with best play, given the mover's final lead in boxes.
func outlook(lead int) *words.Phrase {
	switch {
	case lead > 0:
		// Translators: by so many boxes.
		return words.Count(lead, "Certain: with best play you win by %d.", "Certain: with best play you win by %d.")
	case lead < 0:
		return words.Count(-lead, "Certain: with best play you lose by %d.", "Certain: with best play you lose by %d.")
	}
	return words.Say("Certain: with best play you tie.")
}

// drawAdvice says a few lines in the panel above the buttons, with the count of the chains if they are on show.
func (b *board) drawAdvice(text string) {
	if b.showChains {
		text = cmp.Or(text, b.countChains())
	}
	if text != "" {
		b.drawSpeech(gfx.R(play.SidebarLeft, 326, play.SidebarWidth, 88), b.st.Art.Good, gfx.Small, text)
	}
}
