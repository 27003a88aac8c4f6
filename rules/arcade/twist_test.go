package arcade

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snakepit/rules"
)

// dateAfter is so many days after the start of 2027.
func dateAfter(days int) int {
	date := time.Date(2027, time.January, 1+days, 0, 0, 0, 0, time.UTC)
	return date.Year()*10000 + int(date.Month())*100 + date.Day()
}

func twisted(t *testing.T, day int) *rig {
	t.Helper()
	return open(t, Options{Game: rules.ForSnake, Mode: Daily, Day: day, Twisted: true})
}

func firstDayOf(t *testing.T, twist Twist) *rig {
	t.Helper()
	days := 0
	for TwistOf(dateAfter(days)) != twist {
		days++
	}
	return twisted(t, dateAfter(days))
}

func TestNoTwistComesTwiceRunningOrStaysAway(t *testing.T) {
	var lastSeen [twistCount]int
	for days := range 80 * 366 { // past 2100, which is no leap year
		twist := TwistOf(dateAfter(days))
		if twist == TwistOf(dateAfter(days-1)) || days-slices.Min(lastSeen[:]) > 2*int(twistCount) {
			t.Fatalf("%d has %s, and the twists were last seen at %v", dateAfter(days), twist.Name(), lastSeen)
		}
		lastSeen[twist] = days
	}
}

func TestEveryTwistedBoardIsNewWholeAndHasNoDeadEnd(t *testing.T) {
	seen := map[rules.LevelHash]bool{}
	for days := range 3 * 365 {
		r := twisted(t, dateAfter(days))
		level, day := r.Level(), r.Options().Day
		fail := func(why string) { t.Fatalf("%d (%s) %s\n%s", day, level.Name, why, r.picture()) }
		if seen[level.Hash()] {
			fail("has been seen before")
		}
		seen[level.Hash()] = true
		for _, tile := range r.board.recipe.cast {
			if len(level.Cells(rules.Tile(tile))) < 2 {
				fail("lacks its " + string(tile))
			}
		}
		if r.board.keys.and(&r.board.outside) != r.board.keys {
			fail("has a key behind a door")
		}
		r.keys = Brass
		open := cellsOf(level.Find(func(t rules.Tile) bool { return t != rules.Wall && !t.IsPortal() }))
		if r.joinedTo(r.board.start.Cell, open) != open {
			fail("has a cell with no way there and back")
		}
		for c := range open.All() {
			exits := 0
			for d := range rules.DirCount {
				if r.next(spotOf(c), d) != nowhere {
					exits++
				}
			}
			if exits < 2 {
				fail(fmt.Sprint("has a dead end at ", c))
			}
		}
	}
}

// joinedTo is the cells that can be reached from one, and that lead back to it.
func (r *rig) joinedTo(start rules.Cell, open Cells) Cells {
	there := cellsOf([]rules.Cell{start})
	back := there
	for before := 0; before < there.Len()+back.Len(); {
		before = there.Len() + back.Len()
		for c := range open.All() {
			for d := range rules.DirCount {
				to := r.next(spotOf(c), d)
				if to != nowhere && there.Has(c) {
					there.add(to)
				}
				if to != nowhere && back.has(to) {
					back.add(spotOf(c))
				}
			}
		}
	}
	return there.and(&back)
}

func TestATrailIsNeverLaidUnderAWanderingSnake(t *testing.T) {
	random := rules.NewRand(1, rules.LevelHash{})
	for days := range 2 * int(twistCount) {
		r := twisted(t, dateAfter(days))
		for r.Phase() != Over {
			if r.Phase() == Running {
				r.nextTrail()
			}
			if r.foodOut == 0 || r.food.and(&r.body.cells) != (Cells{}) {
				t.Fatalf("%d has no trail, or one under the snake\n%s", r.Options().Day, r.picture())
			}
			r.give(Turn(rules.Dir(random.Intn(int(rules.DirCount)))))
			r.give(Tick)
		}
	}
}

func TestADailysMedalsAreItsLevels(t *testing.T) {
	for twist := range twistCount {
		r := firstDayOf(t, twist)
		level := r.Level()
		want(t, "name", level.Name, twist.Name())
		for i, score := range []int{level.Bronze, level.Silver, level.Gold} {
			want(t, "medal", DailyMedal(r.Options().Day, score), Medal(i+1))
			want(t, "medal for a point less", MedalFor(level, score-1), Medal(i))
		}
	}
}

// idle lets beats go by for all but the snake.
func (r *rig) idle(beats int) {
	for range beats {
		r.bringBack()
	}
}

func TestWhatIsCaughtComesBackButNotBesideTheHead(t *testing.T) {
	r := firstDayOf(t, hunted)
	hunter := &r.Creatures()[0]
	hunter.Gone = true
	r.idle(awayBeats - 1)
	want(t, "gone, before its time", hunter.Gone, true)
	r.body.place(hunter.home.at+1, rules.West)
	r.idle(1)
	want(t, "gone, with the head at its home", hunter.Gone, true)
	r.body.place(hunter.home.at+returnDistance*maxCols, rules.West)
	r.idle(1)
	want(t, "gone", hunter.Gone, false)

	r = firstDayOf(t, toadHall)
	for range BossHealth {
		r.squeezeBoss(true)
	}
	want(t, "the boss lives", r.Boss().Alive(), false)
	r.idle(awayBeats)
	want(t, "its health", r.Boss().Health, BossHealth)
}

func TestTheVaultShutsOnlyOnceItIsEmptyAndTheSnakeIsOut(t *testing.T) {
	r := firstDayOf(t, theVault)
	hoard := r.board.hoard
	r.collect(r.pick(r.LooseKeys()))
	r.idle(2 * awayBeats)
	want(t, "the hoard on offer", r.food.and(&hoard), hoard)
	for c := range hoard.All() {
		r.body.place(spotOf(c), rules.East)
		r.collect(spotOf(c))
	}
	r.idle(2 * awayBeats)
	want(t, "keys, with the snake inside", r.Keys(), Brass)
	r.body.place(spotOf(r.board.start.Cell), rules.East)
	r.idle(1)
	want(t, "keys", r.Keys(), 0)
	want(t, "loose keys", r.LooseKeys().Len(), 1)
	want(t, "the hoard", *r.Guarded(), hoard)
}

func TestALoopShowsWhenItIsNearlyClosed(t *testing.T) {
	r := snake(t, `game:snake
		#############
		#...........#
		#.>.........#
		#...........#
		#...........#
		#....m......#
		#...........#
		#...........#
		#...........#
		#..........@#
		#############`)
	r.owed = 30
	r.creatures[0].left = 127 // it sits still
	r.play("eeeeeesssssswwwwwwn")
	want(t, "with a gap of four", r.NearlyCoiled(0), false)
	r.play("nn")
	want(t, "with a gap of two", r.NearlyCoiled(0), true)
	want(t, "allocations", testing.AllocsPerRun(5, func() { r.NearlyCoiled(0) }), 0)
	want(t, "a creature that is not there", r.NearlyCoiled(1), false)
	r.play("nn")
	want(t, "catches", r.count(Caught), 1)
	want(t, "once it is caught", r.NearlyCoiled(0), false)
}
