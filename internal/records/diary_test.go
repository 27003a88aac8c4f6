package records

import (
	"maps"
	"testing"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/match"
)

func TestStreaks(t *testing.T) {
	diary := Diary{}
	for _, day := range []match.Day{20231230, 20231231, 20240101, 20240102, 20240228, 20240229, 20240301, 20240303} {
		diary[day] = Played{Clear: Clear{Any: 20000}}
	}
	diary[20240103], diary[20240302] = Played{Clear: Clear{Any: 10}}, Played{Clear: Clear{Any: 9999}} // short of bronze
	for today, want := range map[match.Day]int{20231229: 0, 20240101: 3, 20240102: 4, 20240103: 4, 20240104: 0, 20240301: 3, 20240302: 3, 20240303: 1} {
		if got := diary.Streak(today); got != want {
			t.Errorf("on %v the streak is %d, not %d", today, got, want)
		}
	}
	if got := diary.BestStreak(); got != 4 {
		t.Errorf("the best streak is %d", got)
	}
}

func TestAPlainDailyIsADayPlayedButItsPointsAreKeptApart(t *testing.T) {
	progress := Progress{
		arcadegame.PlainDaily{Day: 20240101}.Table(): {900, 900},
		arcadegame.PlainDaily{Day: 20240102}.Table(): {800, 800},
		arcadegame.Daily{Day: 20240102}.Table():      {50, 70},
		arcadegame.Endless{}.Table():                 {5, 5},
	}
	want := Diary{20240101: {Older: 900}, 20240102: {Clear{50, 70}, 800}}
	if got := progress.Diary(arcadegame.Daily{}.Kind()); !maps.Equal(got, want) || got.Streak(20240102) != 2 {
		t.Errorf("the diary is %+v", got)
	}
}
