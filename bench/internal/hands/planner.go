package hands

import (
	"slices"

	"snakepit/internal/games/arcadegame/arcadebot"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

const (
	horizon = 900 // beats
	// How many lines are kept at each beat: for a route, and for getting over a slip.
	learningWidth, mendingWidth = 200, 32
	// A wary planner keeps so many lines, and looks only so many beats ahead.
	waryWidth, stretch = 48, 50
	// Any bolder, and it seldom lives to the end.
	waryCaution = 400
	// After one line has cleared the level, the others get this many beats to do better.
	lastChance = 30
	// A way back to the old route may lose this much, and so many are tried.
	smallLoss, rejoinings = 150, 12
	// A mouse that is bitten can no longer be coiled.
	perMouse = 300
	// So that closing a loop is never worth less than having nearly closed it.
	perCatch = 400
)

// plan is a way to clear a level. With no score, it only stays alive for a while.
type plan struct {
	steps        []*step
	score, worth int
	lasts        int // with no score: the beat up to which it can be trusted
}

// planner is a beam search in the real rules, which tries only what the hands can press.
type planner struct {
	judge    arcadebot.Judge
	caution  float64 // the points that it would give to avoid a slip
	coiling  bool    // it values a loop before it is closed
	wary     bool    // it keeps a way out, and plans a stretch at a time
	surveyor surveyor
	spare    []*line
}

func (p *planner) learn(start *board) plan {
	return p.search(p.root(start, rested(), 0), learningWidth, plan{}, 0)
}

func (p *planner) mend(from *board, recent tempo, now int, old plan, needs int) plan {
	if p.wary {
		return p.search(p.root(from, recent, now), waryWidth, plan{}, 0)
	}
	return p.search(p.root(from, recent, now), mendingWidth, old, max(old.score-smallLoss, needs))
}

func (p *planner) root(from *board, recent tempo, now int) *line {
	return &line{board: *from.clone(), fingers: fingers{tempo: recent, free: now + 1}, route: p.judge.Route(&from.game)}
}

// search stops early at a line that rejoins the old plan and scores enough.
func (p *planner) search(root *line, width int, old plan, enough int) (best plan) {
	onRoute := map[place]int{}
	for i, s := range slices.Backward(old.steps) {
		onRoute[s.at] = i
	}
	lines, tried := []*line{root}, 0
	first, longest := root.game.Tally().Beats, plan{}
	var furthest *step
	end := horizon
	if p.wary {
		end = stretch
	}
	for beat := 0; beat < end && len(lines) > 0; beat++ {
		for _, l := range lines {
			i, rejoins := onRoute[placeOf(&l.game)]
			if !rejoins || !l.game.StepIsDue() || tried == rejoinings {
				continue
			}
			tried++
			found := p.follow(l, old.steps[i:])
			if found.score >= enough {
				p.spare = append(p.spare, lines...)
				return found
			}
			best = better(best, found)
		}
		furthest, longest.lasts = lines[0].last, first+beat/2
		var won plan
		lines, won = p.extend(lines)
		lines = p.keepBest(lines, width)
		if won.score > 0 {
			best, end = better(best, won), min(end, beat+lastChance)
		}
	}
	p.spare = append(p.spare, lines...)
	if best.score == 0 {
		longest.steps = stepsTo(furthest)
		return longest
	}
	return best
}

func stepsTo(last *step) (steps []*step) {
	for s := last; s != nil; s = s.before {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	return steps
}

func better(a, b plan) plan {
	if b.worth > a.worth {
		return b
	}
	return a
}

func (p *planner) follow(from *line, steps []*step) plan {
	l := p.copyOf(from)
	defer func() { p.spare = append(p.spare, l) }()
	for _, s := range steps {
		if !l.playing() || !l.play(s.move) {
			break
		}
		for l.playing() && !l.game.StepIsDue() {
			l.wait()
		}
	}
	return p.planOf(l)
}

func (p *planner) planOf(l *line) (found plan) {
	if !l.won() {
		return found
	}
	found.steps, found.score = stepsTo(l.last), l.game.Standing().Score
	found.worth = max(found.score-int(p.caution*l.slips), 1)
	return found
}

func (p *planner) copyOf(from *line) *line {
	if len(p.spare) == 0 {
		p.spare = append(p.spare, new(line))
	}
	l := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	l.copyFrom(from)
	return l
}

// extend plays every line on by a beat, in every way.
func (p *planner) extend(lines []*line) (next []*line, won plan) {
	var room [7]move
	for _, from := range lines {
		points := from.game.Tally().Points
		if !from.game.StepIsDue() {
			from.wait()
			next = p.judged(next, from, points)
			continue
		}
		for _, m := range from.moves(room[:0]) {
			l := p.copyOf(from)
			if !l.play(m) {
				p.spare = append(p.spare, l)
				continue
			}
			won = better(won, p.planOf(l))
			next = p.judged(next, l, points)
		}
		p.spare = append(p.spare, from)
	}
	return next, won
}

// judged adds a line to a list, if it is still in play.
func (p *planner) judged(list []*line, l *line, pointsBefore int) []*line {
	if !l.playing() {
		p.spare = append(p.spare, l)
		return list
	}
	g := &l.game
	if g.Tally().Points != pointsBefore {
		l.route = p.judge.Route(g)
	}
	l.worth = p.judge.Worth(g, l.route) - int(p.caution*l.slips)
	for i := range g.Creatures() {
		c := &g.Creatures()[i]
		if c.Kind == arcade.Mouse && !c.Gone {
			l.worth += perMouse
		}
		if p.coiling && !c.Gone {
			l.worth += loopWorth(g, c.At(0).Cell)
		}
	}
	if p.coiling {
		l.worth += perCatch * g.Tally().Catches
	}
	return append(list, l)
}

// loopWorth grows with the sides on which the body lies near a cell, while the head is at hand to close the rest.
func loopWorth(g *arcade.Game, at rules.Cell) int {
	const reach, atHand = 3, 5
	if at.Distance(g.Body().At(0).Cell) > atHand {
		return 0
	}
	sides := 0
	for d := range rules.DirCount {
		to, open := g.Next(at, d)
		for steps := 1; open && steps < reach && !g.Body().Covers(to); steps++ {
			to, open = g.Next(to, d)
		}
		if open && g.Body().Covers(to) {
			sides++
		}
	}
	return [...]int{0, 30, 130, 260, 380}[sides]
}

func (p *planner) isTrapped(l *line) bool { return p.wary && !p.surveyor.hasRoom(&l.game) }

// likeness is what two lines share if only one is worth keeping.
type likeness struct {
	at          place
	tail        rules.Cell
	left, route int
}

func (p *planner) keepBest(lines []*line, width int) []*line {
	slices.SortStableFunc(lines, func(a, b *line) int { return b.worth - a.worth })
	seen, crowding := make(map[likeness]bool, width), make(map[rules.Cell]int, width)
	perCell, kept := 3+width/64, lines[:0]
	for _, l := range lines {
		g := &l.game
		like := likeness{at: placeOf(g), left: g.Motion().Left, route: l.route}
		if g.Options().Game == rules.ForSpampede || g.Boss().Alive() || len(g.Creatures()) > 0 {
			like.tail = g.Body().At(min(g.Body().Len()-1, 12)).Cell
		}
		if len(kept) == width || seen[like] || crowding[like.at.head.Cell] == perCell || p.isTrapped(l) {
			p.spare = append(p.spare, l)
			continue
		}
		seen[like] = true
		crowding[like.at.head.Cell]++
		kept = append(kept, l)
	}
	return kept
}
