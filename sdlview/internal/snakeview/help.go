package snakeview

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
)

func help(st *ui.Stage) []play.HelpPage {
	garden := func() *art.World { return st.Art.World(rules.Garden, rules.Garden) }
	head := art.Piece{Ahead: rules.East, Behind: rules.West, Nose: art.Tile, Tail: art.Far}.Variant()
	apple := func(at gfx.Rect) { st.Sprite(garden().Apple, 0, at) }
	wall := func(at gfx.Rect) { st.Sprite(garden().Wall, 0, at) }
	player := func(at gfx.Rect) { st.Sprite(garden().Snake.Sheet, head, at) }
	rival := func(at gfx.Rect) { st.Sprite(garden().Rival.Sheet, head, at) }
	bonus := func(b rules.Bonus) func(gfx.Rect) {
		return func(at gfx.Rect) { st.Sprite(st.Art.Bonus, uint32(b), at) }
	}
	return []play.HelpPage{
		{Title: "Snake Pit", Tips: []play.Tip{
			{Icon: apple, Text: "Eat every apple to win. Each one makes you longer, and scores 10 × speed × growth."},
			{Icon: wall, Text: "Walls are deadly, and so is your own body. The cell that your tail is leaving is safe."},
			{Icon: rival, Text: "Rivals wander about and never die. They will not run into you: do not run into them."},
			{Icon: player, Text: "In Classic, every press steps at once, so tap ahead to hurry. A wide snake eats all that it covers, and only its bright spine can crash."},
		}},
		{Title: "Snake Pit Arcade", Tips: []play.Tip{
			{Icon: apple, Text: "Each quick bite lengthens your chain, and multiplies the next, up to ×8. Let the timer run out, and it breaks."},
			{Icon: player, Text: "Hold Dash to go twice as fast, and carry a chain across a gap. About to crash? You have an instant left to turn."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Mouse, 0, at) }, Text: "The coil: shut a creature in with your body, walls helping, and it bursts into points. It beats bosses too."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Medal, uint32(arcade.GoldMedal), at) }, Text: "A quick, clean run wins silver or gold. Your best comes back as a ghost."},
		}},
		{Title: "On the board", Tips: []play.Tip{
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Portal, 1, at) }, Text: "A well sends you out of its twin. A gap in the wall leads to the far side."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Fitting, uint32(rules.BrassKey), at) }, Text: "A key opens every door of its colour."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Fitting, uint32(rules.GateTile(rules.East)), at) }, Text: "A gate lets you in only the way it points."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Beetle, 0, at) }, Text: "Beetles and hunters are a crash. Coil them."},
			{Icon: bonus(rules.DoublePoints), Text: "Bonuses do not wait. A coin doubles points, a potion halves you, a heart is a life."},
		}},
		{Title: "Snake Pit Party", Tips: []play.Tip{
			{Icon: player, Text: "Up to four play at once, each on a pad or on one of the three sets of keys."},
			{Icon: rival, Text: "Length is power: of two heads that meet, the longer lives. A dash burns length, and drops it as apples."},
			{Icon: wall, Text: "After twenty seconds the walls close in. The last one alive takes the round."},
			{Icon: func(at gfx.Rect) { st.Sprite(st.Art.Power, 0, at) }, Text: "A shield stops one crash, a ghost passes through snakes, and scissors cut through them."},
		}},
	}
}
