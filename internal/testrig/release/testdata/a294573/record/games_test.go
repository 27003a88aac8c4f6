package release

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakepit/internal/match"
	"snakepit/internal/records"
	"snakepit/internal/replay"
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/rules/dots"
	"snakepit/rules/party"
)

const everyTile = `name: Every tile
author: Zoë
hint: Mind the hunter.
world: temple
interval: 120
growth: 1
food: 40
rivals: 2
bonus: shrink, double, life
silver: 900
gold: 4000

########..########
#>..@....1.....m.#
#..##...$....2...#
#.k.....}...$....#
....~...{..q......
#.2...A.U......!.#
#..$.1.....$...r.#
#K###..........#Q#
#.@.#..........#@#
#K###..........#Q#
#................#
########..########
`

// recorder keeps games, and what they reach between them.
type recorder struct {
	digests strings.Builder
	reached facts
}

func (r *recorder) keep(name string, p *played) {
	check(records.WriteReplay(filepath.Join(out, "games", name+".replay"), replay.Of(p.Match, "Computer", day)))
	fmt.Fprintln(&r.digests, name, strings.Join(p.trace.Marks(), " "))
	maps.Copy(r.reached, p.reached)
}

// reach keeps one more game, unless a fact has been reached already.
func (r *recorder) reach(fact string, setup match.Setup, s style) {
	if !r.reached[fact] {
		r.keep(strings.NewReplacer(" ", "-", ":", "").Replace(fact), seek(setup, s, fact))
	}
}

func solo(options match.Options) match.Setup { return match.Solo(options, match.Human) }

func own(game match.GameID, text string) match.Setup {
	return solo(match.Campaign{Game: game, Levels: parse(text)})
}

func builtin(game match.GameID, number, count int) match.Setup {
	run := match.MainPack(game).From(number)
	run.Levels = run.Levels[:count]
	return solo(run)
}

func partyOf(seats int, o match.PartyOptions) match.Setup {
	return match.Setup{Options: o, Players: make([]match.Player, seats)}
}

func dotsGame(seed uint64) match.Setup {
	options := match.DotsOptions{Board: dots.Board{Rows: 3, Cols: 4}, First: 1}
	return match.Setup{Options: options, Seed: seed, Players: []match.Player{match.Human, match.Hard}, Names: []string{"Zoë", "Bit"}}
}

func contests() []match.Contest {
	return []match.Contest{
		{Name: "Winter cup", Options: match.MainPack(match.Snake).From(1).Alone(), Seed: 12},
		{Name: "Old school", Options: match.SnakeClassic{Speed: 7, Growth: 4, Apples: 10}, Seed: 34},
	}
}

// grid is a level's map, which can be drawn on.
type grid [][]byte

func newGrid(rows, cols int, tile string) (g grid) {
	for range rows {
		g = append(g, bytes.Repeat([]byte(tile), cols))
	}
	return g
}

func (g grid) put(row, col int, tiles string) { copy(g[row][col:], tiles) }
func (g grid) String() string                 { return string(bytes.Join(g, []byte("\n"))) + "\n" }

// pen is a level with a room of so many cells, which the snake shuts by passing its mouth.
func pen(cells int, occupant string) string {
	g := newGrid(12, 16, "#")
	g.put(1, 0, ".>............@.")
	g.put(2, 4, ".")
	for i := range cells - 1 {
		g.put(3+i/5, 2+i%5, ".")
	}
	g.put(5, 3, occupant)
	return "name: Pen\n\n" + g.String()
}

func TestRecordGames(t *testing.T) {
	check(os.RemoveAll(filepath.Join(out, "games")))
	r := &recorder{reached: facts{}}
	r.recordLimits()
	r.recordCampaigns()
	r.recordEndlessAndDaily()
	r.recordDeaths()
	r.recordParties()
	r.recordContestsAndForfeits()
	for _, fact := range everything() {
		if !r.reached[fact] {
			t.Errorf("no game reaches %q", fact)
		}
	}
	check(os.WriteFile(filepath.Join(out, "games", "digests.txt"), []byte(r.digests.String()), 0o644))
}

// recordLimits plays just either side of the limits that ordinary play seldom meets.
func (r *recorder) recordLimits() {
	for _, cells := range []int{25, 26} {
		r.keep(fmt.Sprint("pen-", cells), seek(own(match.Snake, pen(cells, "m")), style{ticks: 16}))
	}
	for _, cells := range []int{36, 37} {
		r.keep(fmt.Sprint("pen-", cells), seek(own(match.Snake, pen(cells, "G")), style{ticks: 16}))
	}
	for _, interval := range []int{150, 298, 898} {
		text := fmt.Sprintf("interval: %d\n\n########\n#@.>...#\n#..#####\n########\n", interval)
		r.keep(fmt.Sprint("grace-snake-", interval), seek(own(match.Snake, text), style{ticks: 200}, "snake arcade lose"))
		r.keep(fmt.Sprint("grace-spampede-", interval), seek(own(match.Spampede, text), style{ticks: 200}, "spampede arcade lose"))
	}
	crowd := newGrid(6, 14, ".")
	crowd.put(0, 0, ">...@")
	crowd.put(2, 0, "m.m.m.m.m.m")
	crowd.put(4, 0, "~.!.mmmmmm.r")
	r.keep("crowd", seek(own(match.Snake, "rivals: 3\n\n"+crowd.String()), style{bot: match.Medium, ticks: 40}))
	largest := newGrid(34, 62, ".")
	largest.put(33, 55, ">...@")
	r.keep("largest", seek(own(match.Snake, largest.String()), style{ticks: 20}, "snake arcade win"))
	room := newGrid(9, 12, ".")
	room.put(0, 0, ">")
	r.keep("full-of-food", seek(own(match.Snake, "food: 100\n\n"+room.String()), style{bot: match.Medium, ticks: 40}))
	var rivals match.Campaign
	for food := 1; food <= 8; food++ {
		rivals.Levels = append(rivals.Levels, parse(fmt.Sprintf("rivals: 3\nfood: %d\n\n%s", food, room[:4]))...)
	}
	r.keep("rivals", seek(solo(rivals), style{bot: match.Medium, ticks: 3000}, "snake arcade win"))
	lives := parse("food: 30\ngrowth: 1\nbonus: life\n\n" + room[:6].String())
	r.keep("most-lives", seek(solo(match.Campaign{Levels: lives, Lives: arcade.MaxLives}), style{bot: match.Medium, ticks: 300}, "took life"))

	firstLives := match.FirstArcade{Levels: parse("food: 45\ngrowth: 1\nbonus: life\n\n" + room[:6].String())}
	r.keep("first-most-lives", seek(solo(firstLives), style{bot: match.Computer, ticks: 200}, "first edition, lives 5"))
	fast := match.FirstArcade{Game: match.Spampede, Levels: parse("food: 20\ngrowth: 1\ninterval: 50\n\n" + room.String())}
	r.keep("first-fastest", seek(solo(fast), style{bot: match.Computer, ticks: 200}))
}

func (r *recorder) recordCampaigns() {
	for _, name := range []string{
		"snake-07", "snake-09", "snake-10", "snake-14", "snake-16", "snake-20", "snake-21", "snake-24", "snake-30",
		"spampede-04", "spampede-07", "spampede-09", "spampede-12",
	} {
		r.keep("gold-"+name, follow(name))
	}
	for _, game := range []match.GameID{match.Snake, match.Spampede} {
		name := game.String()
		r.keep(name+"-campaign", seek(builtin(game, 1, 3), style{bot: match.Medium, slips: 40, ticks: 4000}, name+" arcade win"))
		r.keep(name+"-lost-lives", seek(builtin(game, 5, 2), style{bot: match.Easy, slips: 3, ticks: 1500}, name+" arcade lose"))
		r.keep(name+"-every-tile", seek(own(game, everyTile), style{bot: match.Medium, slips: 30, ticks: 900}, "both keys", "took double"))
		again := []match.Command{match.Command(arcade.Restart), match.Tick, match.Tick, match.Tick}
		r.keep(name+"-restart", seek(builtin(game, 2, 2), style{bot: match.Medium, ram: "wall", ticks: 12, last: again}))
		r.keep(name+"-originals", seek(solo(match.OriginalPack(game).From(8).Alone()), style{bot: match.Medium, ticks: 300}))
	}
	for _, name := range slices.Sorted(maps.Values(bonusNames)) {
		r.reach("took "+name, own(match.Snake, everyTile), style{bot: match.Medium, ticks: 600})
	}
	for _, name := range creatureNames {
		r.reach("caught "+name, own(match.Snake, everyTile), style{bot: match.Medium, slips: 30, ticks: 600})
	}
	reverse, north := match.Command(arcade.Reverse), match.Command(arcade.Turn(rules.North))
	backUp := slices.Concat([]match.Command{reverse}, make([]match.Command, 6), []match.Command{north}, make([]match.Command, 10))
	r.reach("waited", own(match.Spampede, "########\n#>....@#\n####...#\n########\n"), style{ticks: 4, last: backUp})
	sphinx := strings.Replace("boss: sphinx\n"+pen(30, "G"), ".>.", "k>.", 1)
	r.reach(arcadeEvent(arcade.BossShrugged), own(match.Snake, sphinx), style{ticks: 16})
}

func (r *recorder) recordEndlessAndDaily() {
	careless := style{bot: match.Medium, slips: 60, ticks: 2500}
	r.keep("endless-walls", seek(solo(match.EndlessOptions{}), careless, "endless, wrap false, lost", "ate 30"))
	r.keep("endless-wrap", seek(solo(match.EndlessOptions{Wrap: true}), careless, "endless, wrap true, lost", "ate 30"))
	r.keep("daily", seek(solo(match.DailyOptions{Day: 20261201}), style{bot: match.Medium, slips: 40, ticks: 5000}, "snake daily win", "ate 60", arcadeEvent(arcade.Died)))
	for date := match.Day(20270101); date <= 20270106; date++ {
		r.keep(fmt.Sprint("daily-", date), seek(solo(match.DailyOptions{Day: date}), style{bot: match.Medium, ticks: 250}))
	}
}

func (r *recorder) recordDeaths() {
	for i, name := range bossNames {
		lair := builtin(match.Snake, 10*(i+1), 1)
		r.reach("struck by "+name, lair, style{bot: match.Easy, slips: 6, ticks: 500})
		r.reach("ran into "+name, lair, style{bot: match.Easy, slips: 6, ram: name, ticks: 500})
	}
	for _, name := range obstacles {
		r.reach("ran into "+name, own(match.Snake, everyTile), style{bot: match.Medium, ram: name, ticks: 250})
	}
}

func (r *recorder) recordParties() {
	usual := match.UsualParty()
	whole := style{bot: match.Medium, slips: 25, ticks: 6000}
	for i, teams := range [][]int{nil, {0, 1, 0, 1}} {
		name := []string{"party-alone", "party-teams"}[i]
		o := match.PartyOptions{Arenas: usual.Arenas, Rounds: 2, Teams: teams, Outfits: []int{3, 1, 0, 2}[:3+i]}
		r.keep(name, seek(partyOf(3+i, o), whole, partyKind(i == 1, true), "snake party win"))
		o.NoPickups, o.Rounds, o.Arenas = true, 1, usual.Arenas[i:i+2]
		r.keep(name+"-plain", seek(partyOf(3+i, o), whole, partyKind(i == 1, false), "snake party lose"))
	}
	round := style{bot: match.Medium, slips: 60, ticks: 900}
	for i, arena := range usual.Arenas {
		o := match.PartyOptions{Arenas: []*rules.Level{arena}, Rounds: 1}
		r.keep(fmt.Sprint("party-arena-", i+1), seek(partyOf(2+i%3, o), round, "walls closed on "+arena.Name))
	}
	lawn := match.PartyOptions{Arenas: usual.Arenas[:1], Rounds: 1}
	for _, fact := range []string{"took shield", "took ghost", "took scissors", "party: wall", "party: itself", "party: another"} {
		r.reach(fact, partyOf(4, lawn), round)
	}
	r.reach("party: shield with two ways", partyOf(4, lawn), style{bot: match.Medium, ram: "wall", ticks: 200})
	lane := match.PartyOptions{Arenas: parse("food: 3\ngrowth: 1\n\n###########\n#>.......<#\n#.........#\n#.........#\n###########\n"), Rounds: 1}
	r.reach("party: outweighed by one", partyOf(2, lane), style{ticks: 20})
	for kind := range party.WallsClosed + 1 {
		r.reach(partyEvent(kind), partyOf(4, lawn), round)
	}
	// At these paces a beat ends on the very millisecond of a warning or a closing, or just before it.
	for _, interval := range []int{100, 142, 162, 206} {
		arena := *usual.Arenas[0]
		arena.Interval, arena.Food = interval, 1
		o := match.PartyOptions{Arenas: []*rules.Level{&arena}, Rounds: 1}
		r.keep(fmt.Sprint("party-pace-", interval), seek(partyOf(2, o), style{bot: match.Medium, ticks: 50_000 / interval}, "walls closed at 24 s"))
	}
	// Going straight on, these two stay just ahead of the walls until there is no floor.
	field := newGrid(34, 62, ".")
	field.put(16, 44, ">")
	field.put(17, 17, "<")
	slow := match.PartyOptions{Arenas: parse("interval: 1000\nfood: 1\n\n" + field.String()), Rounds: 1}
	r.keep("party-last-wall", seek(partyOf(2, slow), style{ticks: 104}, "party: no floor left"))
	burn := append([]match.Command{match.Command(party.Dash(0, true))}, make([]match.Command, 20)...)
	open := match.PartyOptions{Arenas: parse("food: 1\n\n>...........\n............\n...........<\n"), Rounds: 1}
	r.keep("party-burnt-out", seek(partyOf(2, open), style{ticks: 10, last: burn}, "party: too short to dash"))
	duel := match.PartyOptions{Arenas: parse("food: 1\n\n#####\n#>.<#\n#...#\n#...#\n#####\n"), Rounds: party.MaxRounds}
	r.keep("party-drawn", seek(partyOf(2, duel), style{ticks: 5000}, "snake party tie"))
}

func (r *recorder) recordContestsAndForfeits() {
	for i, contest := range contests() {
		setup := contest.Setup()
		setup.Attempt = 77
		r.keep(fmt.Sprint("contest-", i+1), play(setup, style{bot: match.Computer, ticks: 400}))
	}
	program, medium := match.Entrant{Player: match.Program, Command: "python3 bot.py"}, match.Entrant{Player: match.Medium}
	alone := solo(match.EndlessOptions{})
	alone.Seat(program)
	r.keep("forfeit-endless", seek(alone, style{bot: match.Medium, ticks: 60, last: []match.Command{match.Forfeit(0)}}, "forfeit ends it"))
	board := dotsGame(0)
	board.Seat(program, medium)
	r.keep("forfeit-dots", seek(board, style{bot: match.Medium, ticks: 9, last: []match.Command{match.Forfeit(0)}}, "forfeit ends it"))
	three := partyOf(3, match.PartyOptions{Arenas: match.Arenas()[:1], Rounds: 1})
	three.Seat(medium, program, medium)
	playOn := append([]match.Command{match.Forfeit(1)}, make([]match.Command, 200)...)
	r.keep("forfeit-party", seek(three, style{bot: match.Medium, ticks: 40, last: playOn}, "forfeit plays on"))
}
