package screens

import (
	"time"

	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/ui"
)

// The title's snakes take this many steps each time it appears. Then they rest, so that an idle title costs nothing.
const (
	crawlSteps = 28
	crawlStep  = 160 * time.Millisecond
)

// crawler is a snake that goes round and round beside the game's name.
type crawler struct {
	body  *rules.Body
	route string // a closed loop, in the arrows of a level's heads
	next  int    // in the route
}

func newCrawler(tail rules.Cell, route string, length int) crawler {
	return crawler{art.Posed(tail, route[:length]), route, length}
}

func (c *crawler) step() {
	d, _ := rules.Tile(c.route[c.next]).Heading()
	c.body.Advance(c.body.Head().Toward(d), d)
	c.body.Retract()
	c.next = (c.next + 1) % len(c.route)
}

// crawl is the title's two snakes and their clock.
type crawl struct {
	snakes [2]crawler
	left   int // steps
	stepAt time.Duration
}

func newCrawl() crawl {
	return crawl{snakes: [...]crawler{
		newCrawler(rules.Cell{Row: 3, Col: 1}, "^^>>v>^>vv<<<<", 9),
		newCrawler(rules.Cell{Row: 1, Col: 30}, "<<<<vv>^>v>>^^", 10),
	}, stepAt: -crawlStep}
}

func (c *crawl) wake() { c.left = crawlSteps }

func (c *crawl) update(st *ui.Stage) {
	if c.left == 0 || st.Settings.ReducedMotion || st.Now < c.stepAt+crawlStep {
		return
	}
	c.stepAt += crawlStep
	if st.Now > c.stepAt+crawlStep {
		c.stepAt = st.Now
	}
	c.left--
	for i := range c.snakes {
		c.snakes[i].step()
	}
}

func (c *crawl) draw(st *ui.Stage, world *art.World) {
	pose := art.Pose{Glide: art.Tile}
	if into := st.Now - c.stepAt; into < crawlStep {
		pose.Glide = int(into * art.Tile / crawlStep)
		st.Animate()
	}
	large := art.Grid{Size: 2 * art.Tile}
	large.DrawBody(st.Canvas, c.snakes[0].body, world.Snake, pose)
	large.DrawBody(st.Canvas, c.snakes[1].body, world.Rival, pose)
}
