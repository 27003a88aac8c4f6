package editor

import (
	"slices"

	"snakepit/rules"
	"snakepit/sdlview/internal/ui"
)

// tool is what the brush paints.
type tool uint8

const (
	wallTool tool = iota
	floorTool
	startTool
	foodTool
	portalTool
	gateTool
	keyTool
	doorTool
	spotTool
	mouseTool
	beetleTool
	hunterTool
	lairTool
	guardedTool
	partyStartTool
	toolCount
)

// The first tools have the keys 1 to 9.
const numberedTools = 9

// toolNames names each tool for what it paints.
func toolNames(st *ui.Stage) [toolCount]string {
	return [toolCount]string{
		wallTool:       st.C("a thing on a level's map", "Wall"),
		floorTool:      st.C("a thing on a level's map", "Floor"),
		startTool:      st.C("a thing on a level's map", "Start"),
		foodTool:       st.C("a thing on a level's map", "Food"),
		portalTool:     st.C("a thing on a level's map", "Portal"),
		gateTool:       st.C("a thing on a level's map", "Gate"),
		keyTool:        st.C("a thing on a level's map", "Key"),
		doorTool:       st.C("a thing on a level's map", "Door"),
		spotTool:       st.C("a thing on a level's map", "Bonus spot"),
		mouseTool:      st.C("a thing on a level's map", "Mouse"),
		beetleTool:     st.C("a thing on a level's map", "Beetle"),
		hunterTool:     st.C("a thing on a level's map", "Hunter"),
		lairTool:       st.C("a thing on a level's map", "Boss's lair"),
		guardedTool:    st.C("a thing on a level's map", "Boss's food"),
		partyStartTool: st.C("a thing on a level's map", "Party start"),
	}
}

// tiles are those that a tool paints. Used on a cell that has one of them, it paints the next in the list.
func (t tool) tiles() []rules.Tile {
	heads := []rules.Tile{rules.HeadTile(rules.East), rules.HeadTile(rules.South), rules.HeadTile(rules.West), rules.HeadTile(rules.North)}
	return [toolCount][]rules.Tile{
		wallTool: {rules.Wall}, floorTool: {rules.Floor}, foodTool: {rules.Food}, portalTool: {'1'},
		startTool: heads, partyStartTool: heads,
		gateTool: {rules.GateTile(rules.East), rules.GateTile(rules.South), rules.GateTile(rules.West), rules.GateTile(rules.North)},
		keyTool:  {rules.BrassKey, rules.SilverKey}, doorTool: {rules.BrassDoor, rules.SilverDoor}, spotTool: {rules.BonusSpot},
		mouseTool: {rules.Mouse}, beetleTool: {rules.RowBeetle, rules.ColBeetle}, hunterTool: {rules.Hunter},
		lairTool: {rules.Lair}, guardedTool: {rules.GuardedFood},
	}[t]
}

// drags reports whether a held button paints a line of the tool's tile.
func (t tool) drags() bool {
	return t == wallTool || t == floorTool || t == foodTool || t == guardedTool
}

// tileFor decides what a tool leaves on a cell. The start tool moves the first start, so it
// also erases the old one from l. The party start tool adds another.
func tileFor(t tool, l *rules.Level, at rules.Cell) rules.Tile {
	tiles := t.tiles()
	again := slices.Index(tiles, l.At(at))
	switch {
	case t == portalTool:
		return nextPortal(l, at)
	case t == startTool && again < 0:
		heading := rules.East
		if starts := l.Starts(); len(starts) > 0 {
			old := starts[0]
			heading = old.Ahead
			l.Tiles[old.Row*l.Cols+old.Col] = rules.Floor
		}
		return rules.HeadTile(heading)
	case t == partyStartTool && again < 0 && 2*at.Col >= l.Cols:
		return rules.HeadTile(rules.West) // away from the nearer wall
	}
	return tiles[(again+1)%len(tiles)]
}

// nextPortal completes a pair, or else begins one.
func nextPortal(l *rules.Level, at rules.Cell) rules.Tile {
	if l.At(at).IsPortal() {
		return l.At(at)
	}
	for _, uses := range [...]int{1, 0} {
		for _, digit := range []rules.Tile("1234567890") {
			if len(l.Cells(digit)) == uses {
				return digit
			}
		}
	}
	return l.At(at) // all ten pairs are in use
}
