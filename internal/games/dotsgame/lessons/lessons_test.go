package lessons

import (
	"slices"
	"strings"
	"testing"

	"snakepit/internal/games/dotsgame/dotsbot"
	"snakepit/rules/dots"
)

func begin(t *testing.T, l Lesson, names ...string) *dots.Game {
	t.Helper()
	game, err := dots.New(dots.Options{Board: l.Board, Seats: 2, First: l.First()})
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range l.Drawn {
		draw(t, game, line)
	}
	for _, name := range names {
		draw(t, game, lineNamed(t, l, name))
	}
	return game
}

func draw(t *testing.T, game *dots.Game, line dots.Line) {
	t.Helper()
	if err := game.Apply(dots.Draw(line)); err != nil {
		t.Fatal(err)
	}
}

func lineNamed(t *testing.T, l Lesson, name string) dots.Line {
	t.Helper()
	line, err := l.Board.Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func named(id string) Lesson {
	all := All()
	return all[slices.IndexFunc(all, func(l Lesson) bool { return l.ID == id })]
}

func TestTheSolverChecksEveryLesson(t *testing.T) {
	seen := map[string]bool{"": true}
	for _, l := range All() {
		t.Run(l.ID, func(t *testing.T) {
			if seen[l.ID] || l.Topic == "" || l.Title == "" || l.Task == "" || l.Moral == "" {
				t.Errorf("the id is taken, or words are missing: %+v", l)
			}
			seen[l.ID] = true
			game := begin(t, l)
			if game.Turn() != Player || game.Score(Player)+game.Score(Computer) > 0 || l.Made(game) {
				t.Fatal("it must start with the player to move, and no box taken")
			}
			var best, wrong []string
			for line := range l.Board.Lines() {
				if game.DrawnBy(line) != dots.Nobody {
					continue
				}
				verdict, err := Judge(t.Context(), game, line)
				if err != nil {
					t.Fatal(err)
				} else if verdict.Best {
					best = append(best, l.Board.Name(line))
				} else {
					wrong = append(wrong, l.Board.Name(line))
				}
			}
			if len(best) == 0 || len(wrong) == 0 {
				t.Errorf("the best lines are %v, and the wrong ones %v", best, wrong)
			}
			for !game.Standing().Over() {
				analysis, err := dotsbot.Analyse(t.Context(), l.Board, game.History())
				if err != nil || !analysis.Exact {
					t.Fatalf("after %v, the solver says %+v (%v)", game.History(), analysis, err)
				}
				draw(t, game, analysis.Move)
			}
			t.Logf("%v wins %d-%d", best, game.Score(Player), game.Score(Computer))
			if lead(game) <= 0 {
				t.Error("best play does not win")
			}
		})
	}
}

func TestAWrongLineIsExplained(t *testing.T) {
	for _, c := range []struct{ id, played, line, want string }{
		{"go-again", "", "h2,0", "There is a box that you should take first. You would lose 0-6."},
		{"small-gift", "", "v0,0", "That offers 5 boxes, and fewer will do. You would lose 1-5."},
		{"hard-hearted", "", "v0,3", "That gift lets the computer choose who opens the next chain. You would lose 2-4."},
		{"safe-line", "", "v0,0", "That is a third side, and you have a safe line. You would lose 1-5."},
		{"one-chain", "", "h0,1", "Safe for now, but the chains come out the computer's way. You would lose 2-7."},
		{"cut-it-short", "", "v1,0", "Safe for now, but you need to give something away first. You would lose 2-7."},
		{"double-cross", "v0,2", "v0,1", "Tempting! But then you must open what is left. You would lose 3-6."},
	} {
		l := named(c.id)
		verdict, err := Judge(t.Context(), begin(t, l, strings.Fields(c.played)...), lineNamed(t, l, c.line))
		if err != nil || verdict.Best || verdict.Fault.String()+" "+verdict.Outcome.String() != c.want {
			t.Errorf("%s: got %+v (%v), want %q", c.id, verdict, err, c.want)
		}
	}
}

func TestAPointIsMadeAfterSoManyWholeTurns(t *testing.T) {
	l := named("double-cross")
	l.Turns = 1
	if l.Made(begin(t, l, "v0,2")) || !l.Made(begin(t, l, "v0,2", "v0,0")) {
		t.Error("a turn ends with the line that takes no box")
	}
}

func TestNextSkipsWhatIsDoneAndComesRound(t *testing.T) {
	all := []Lesson{{ID: "a"}, {ID: "b"}, {ID: "c"}}
	got := []int{Next(all, []string{"a"}, 0), Next(all, []string{"c", "gone"}, 2), Next(all, []string{"a", "b", "c"}, 1)}
	if want := []int{1, 0, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
