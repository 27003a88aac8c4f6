package records

import (
	"snakepit/internal/match"
	"snakepit/rules/arcade"
)

// Played is a player's best on one day's board.
type Played struct {
	Clear
	Older int // the best under another edition of the rules, which dealt a different board that day
}

// Diary holds the days whose boards were played on the day itself.
type Diary map[match.Day]Played

// Diary picks out the days of a mode. A day that was played under other rules is still a day played.
func (p Progress) Diary(kind match.Kind) Diary {
	diary := Diary{}
	for table, best := range p {
		if table.Day == 0 || table.Game != kind.Game || table.Mode != kind.Mode || table.IsContest() {
			continue
		}
		played := diary[table.Day]
		if table.Edition == kind.Edition {
			played.Clear = best
		} else {
			played.Older = max(played.Older, best.Any)
		}
		diary[table.Day] = played
	}
	return diary
}

// Has reports whether a day was played.
func (d Diary) Has(day match.Day) bool { return d[day] != Played{} }

// Counts reports whether a day keeps a streak. That takes a medal. Under the older rules, which had no medals, any score will do.
func (d Diary) Counts(day match.Day) bool {
	played := d[day]
	return played.Older > 0 || (played.Any > 0 && arcade.DailyMedal(int(day), played.Any) > arcade.NoMedal)
}

// RunTo is the length of the streak that ends on a day.
func (d Diary) RunTo(day match.Day) int {
	count := 0
	for d.Counts(day.Plus(-count)) {
		count++
	}
	return count
}

// Streak is the run of days that is still alive. It is not broken until today is over.
func (d Diary) Streak(today match.Day) int { return max(d.RunTo(today), d.RunTo(today.Plus(-1))) }

// BestStreak is the longest run of days.
func (d Diary) BestStreak() int {
	best := 0
	for day := range d {
		if !d.Counts(day.Plus(1)) {
			best = max(best, d.RunTo(day))
		}
	}
	return best
}
