package arcadebot

import (
	"cmp"
	"context"
	"slices"

	"snakepit/rules"
	"snakepit/rules/arcade"
)

// How far the planner looks, in beats, and how many lines of play it keeps at each.
// A campaign's level is planned whole. The open-ended modes are planned as they go, so must be quick.
const (
	levelHorizon, levelWidth = 700, 160
	openHorizon, openWidth   = 70, 40
	// After one line has cleared the level, the others get this long to do better.
	lastChance = 30
	// So that the lines differ, few may have the head on one cell.
	linesPerCell = 6
)

// planner searches ahead in the real rules, keeping the most promising lines: a beam search.
// It dashes on the straight and lets go for each turn, so a person's hands could follow its routes.
type planner struct {
	judge   Judge
	careful forager
	plan    []move
	// Where the game should be when plan[0] is wanted.
	life  life
	beats int

	lines, next []*line
	spare       []*line    // dropped lines, whose memory is used again
	history     []decision // of all the lines, as a tree
	crowding    map[rules.Cell]int
	seen        map[position]bool
}

// line is one imagined way to play.
type line struct {
	game  arcade.Game
	last  int32 // its latest decision in the history, or -1
	worth int
	route int // see Judge.Route
}

type decision struct {
	move
	before int32 // the decision that it follows, or -1
}

// position sums up a line. Of several with the same position, only the best is kept.
type position struct {
	head, tail  rules.Segment
	eaten, left int
	route       int
}

func (p *planner) decide(ctx context.Context, g *arcade.Game) move {
	if g.Options().Mode == arcade.Endless && 4*g.Body().Len() > len(g.Level().Tiles) {
		return p.careful.decide(ctx, g) // so long a snake can trap itself further ahead than the search looks
	}
	if len(p.plan) == 0 || p.life != lifeOf(g) || p.beats != g.Tally().Beats {
		p.search(ctx, g)
		p.life, p.beats = lifeOf(g), g.Tally().Beats
	}
	if len(p.plan) == 0 {
		return carryOn(g)
	}
	m := p.plan[0]
	p.plan, p.beats = p.plan[1:], p.beats+1
	return m
}

func (p *planner) search(ctx context.Context, g *arcade.Game) {
	horizon, width := levelHorizon, levelWidth
	if g.Options().Mode != arcade.Campaign {
		horizon, width = openHorizon, openWidth
	}
	if p.seen == nil {
		p.seen, p.crowding = map[position]bool{}, map[rules.Cell]int{}
	}
	p.history = p.history[:0]
	p.spare = append(p.spare, p.lines...)
	root := p.newLine(g)
	root.last, root.route = -1, p.judge.Route(g)
	p.lines = append(p.lines[:0], root)
	// The last decisions of the most promising line, and of the best line that cleared the level.
	best, winner := int32(-1), int32(-1)
	winningScore := -1
	for beat := 0; beat < horizon && len(p.lines) > 0 && ctx.Err() == nil; beat++ {
		best = p.lines[0].last
		for _, l := range p.extend(width) {
			if score := l.game.Standing().Score; score > winningScore {
				winner, winningScore = l.last, score
				horizon = min(horizon, beat+lastChance)
			}
		}
	}
	if winner < 0 {
		// The end of a line that did not finish is the least certain part of it.
		p.plan = p.movesTo(best)
		p.plan = p.plan[:(len(p.plan)+1)/2]
	} else {
		*p = planner{plan: p.movesTo(winner)} // the level is planned, so the search's memory can go
	}
}

func (p *planner) movesTo(last int32) (moves []move) {
	for ; last >= 0; last = p.history[last].before {
		moves = append(moves, p.history[last].move)
	}
	slices.Reverse(moves)
	return moves
}

func (p *planner) newLine(from *arcade.Game) *line {
	var l *line
	if n := len(p.spare) - 1; n >= 0 {
		l, p.spare = p.spare[n], p.spare[:n]
	} else {
		l = new(line)
	}
	l.game.CopyFrom(from)
	return l
}

// choices are the moves worth trying before the next beat.
func choices(g *arcade.Game, list []move) []move {
	if !g.StepIsDue() {
		return append(list, carryOn(g))
	}
	for i, d := range ways(g) {
		if g.Safe(d) {
			list = append(list, move{heading: d, dash: i == 0})
		}
	}
	justAte := g.Chain().Left > 0 && g.Chain().Left >= g.Chain().Full-1
	if canReverse(g) && (len(list) == 0 || justAte) {
		list = append(list, move{reverse: true})
	}
	return list
}

// extend plays every line on by a beat and keeps the best. It returns those that won, which are valid until the next call.
func (p *planner) extend(width int) (won []*line) {
	var room [4]move
	p.next = p.next[:0]
	for _, from := range p.lines {
		for _, m := range choices(&from.game, room[:0]) {
			l := p.newLine(&from.game)
			m.play(&l.game)
			if l.game.Phase() != arcade.Running && !hasWon(&l.game) {
				p.spare = append(p.spare, l)
				continue
			}
			l.last, l.route = int32(len(p.history)), from.route
			p.history = append(p.history, decision{m, from.last})
			if hasWon(&l.game) {
				won = append(won, l)
				continue
			}
			if l.game.Tally().Points != from.game.Tally().Points {
				l.route = p.judge.Route(&l.game)
			}
			l.worth = p.judge.Worth(&l.game, l.route)
			p.next = append(p.next, l)
		}
	}
	p.spare = append(append(p.spare, p.lines...), won...)
	p.keepBest(width)
	return won
}

func (p *planner) keepBest(width int) {
	slices.SortFunc(p.next, func(a, b *line) int { return cmp.Or(b.worth-a.worth, int(a.last-b.last)) })
	clear(p.seen)
	clear(p.crowding)
	p.lines = p.lines[:0]
	for _, l := range p.next {
		g := &l.game
		at := position{head(g), rules.Segment{}, g.Tally().Eaten, g.Motion().Left, l.route}
		if canReverse(g) || g.Boss().Alive() {
			at.tail = g.Body().At(min(g.Body().Len()-1, 12))
		}
		if len(p.lines) == width || p.seen[at] || p.crowding[at.head.Cell] == linesPerCell {
			p.spare = append(p.spare, l)
			continue
		}
		p.seen[at] = true
		p.crowding[at.head.Cell]++
		p.lines = append(p.lines, l)
	}
}
