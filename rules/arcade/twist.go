package arcade

import "snakepit/rules"

// Twist is what sets a day's Daily apart, in the third edition of the rules.
type Twist uint8

// Their order and number decide every day's twist, and must not change.
const (
	mouseHunt Twist = iota
	hunted
	beetleMarch
	wormholes
	oneWay
	theVault
	toadHall
	noEdges
	catAndMouse
	rushHour
	meltdown
	twistCount
)

// recipe is a twist as data.
type recipe struct {
	name, about string
	layout      layout
	cast        string // tiles to scatter, each with a twin on the far side of the board
	boss        rules.Boss
	ringEvery   int // one trail in so many is a ring
	// The scores for the medals, in thousands. bench/daily measures them against the computers.
	bronze, silver, gold int
}

// recipes are never changed.
var recipes = [twistCount]recipe{
	mouseHunt: {
		name: "Mouse Hunt", about: "Mice everywhere. Loop right round one to coil it, for far more than a bite.",
		cast: "mmm", ringEvery: 2, bronze: 20, silver: 42, gold: 75,
	},
	hunted: {
		name: "Hunted", about: "Two hunters prowl, and then pounce. Coil one, and it stays away for a while.",
		cast: "r", ringEvery: 6, bronze: 10, silver: 32, gold: 60,
	},
	beetleMarch: {
		name: "Beetle March", about: "Beetles patrol the trails. Slip between them, or coil them.",
		cast: "~!~!", ringEvery: 6, bronze: 15, silver: 42, gold: 75,
	},
	wormholes: {
		name: "Wormholes", about: "A wall splits the board, and the portals are the only way across.",
		layout: split, cast: "12m", ringEvery: 5, bronze: 18, silver: 44, gold: 70,
	},
	oneWay: {
		name: "One Way", about: "Gates open one way only. Leave an apple behind, and you go round again.",
		layout: gated, cast: "m", ringEvery: 5, bronze: 15, silver: 32, gold: 60,
	},
	theVault: {
		name: "The Vault", about: "Take the key and raid the vault. Its apples count triple, and it fills again.",
		layout: vaulted, cast: "km", ringEvery: 6, bronze: 18, silver: 41, gold: 70,
	},
	toadHall: {
		name: "Toad Hall", about: "Dodge the Toad's tongue, and coil it for a feast of points. It always comes back.",
		layout: laired, boss: rules.Toad, ringEvery: 2, bronze: 20, silver: 50, gold: 85,
	},
	noEdges: {
		name: "No Edges", about: "Every edge leads to the far side, and so do the trails.",
		layout: edgeless, cast: "m", ringEvery: 5, bronze: 20, silver: 46, gold: 80,
	},
	catAndMouse: {
		name: "Cat and Mouse", about: "You hunt the mice, and the hunters hunt you.",
		cast: "rmm", ringEvery: 3, bronze: 10, silver: 34, gold: 65,
	},
	rushHour: {
		name: "Rush Hour", about: "One-way gates, and beetles in the traffic.",
		layout: gated, cast: "!~!", ringEvery: 6, bronze: 12, silver: 36, gold: 65,
	},
	meltdown: {
		name: "Meltdown", about: "The Core's beams sweep a board with portals. Coil it between the blasts.",
		layout: laired, boss: rules.Core, cast: "1", ringEvery: 2, bronze: 15, silver: 44, gold: 75,
	},
}

// Name is the twist's title.
func (t Twist) Name() string { return recipes[t].name }

// About is what to read before starting.
func (t Twist) About() string { return recipes[t].about }

// TwistOf is the twist of a date, as in 20261225. The twists are dealt like
// a pack of cards, so each comes round soon, and none comes twice running.
func TwistOf(day int) Twist {
	number := dayNumber(day)
	deal := number / uint64(twistCount)
	order := shuffledTwists(deal)
	if order[0] == shuffledTwists(deal - 1)[twistCount-1] {
		order[0], order[1] = order[1], order[0]
	}
	return order[number%uint64(twistCount)]
}

func shuffledTwists(deal uint64) (order [twistCount]Twist) {
	random := rules.NewRand(deal, rules.LevelHash{})
	for t := range twistCount {
		place := random.Intn(int(t) + 1)
		order[t] = order[place]
		order[place] = t
	}
	return order
}

// dayNumber numbers a date, so that each day is one more than the last. It starts the year
// in March, so that a leap day comes last, and adds 400 years, so that no year is negative.
func dayNumber(day int) uint64 {
	year, month := day/10000+400, day/100%100-3
	if month < 0 {
		year, month = year-1, month+12
	}
	return uint64(365*year + year/4 - year/100 + year/400 + (153*month+2)/5 + day%100)
}

// DailyMedal is what a score earns in a date's Daily, with no board made.
func DailyMedal(day, score int) Medal {
	var l rules.Level
	recipes[TwistOf(day)].setMedals(&l)
	return MedalFor(&l, score)
}

func (r *recipe) setMedals(l *rules.Level) {
	l.Bronze, l.Silver, l.Gold = 1000*r.bronze, 1000*r.silver, 1000*r.gold
}
