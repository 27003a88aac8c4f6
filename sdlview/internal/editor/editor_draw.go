package editor

import (
	"fmt"

	"snakepit/rules"
	"snakepit/rules/party"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
	"snakepit/sdlview/internal/play"
	"snakepit/sdlview/internal/ui"
	"snakepit/sounds"
)

// Draw draws the map, its faults and the panel.
func (e *Editor) Draw() {
	st, grid := e.st, e.grid()
	st.Needs.Tune = sounds.Parlour
	st.Fill(gfx.Whole(), st.Art.Panel)
	st.Fill(mapArea(), gfx.Black)
	e.look.DrawLevel(st, e.level, grid)
	for _, head := range e.level.Starts() {
		arrow := grid.Rect(head.Toward(head.Ahead)).Centre()
		st.Text(arrow.X, arrow.Y-4, gfx.Ink(gfx.Tiny, st.Art.Accent).Centred(), play.Arrow(head.Ahead))
	}
	for _, flaw := range e.flaws {
		st.Outline(grid.Rect(flaw.Cell).Inset(-2), 2, st.Art.Bad)
	}
	if e.panel.Resting {
		st.Outline(grid.Rect(e.cursor).Inset(-1), 2, gfx.White)
	}

	e.drawStatus()
	e.drawPanel()
	e.drawPrompts()
}

// status is the map's first fault, or else the tool in hand and that all is well.
func (e *Editor) status() (string, gfx.Color) {
	st, heads := e.st, len(e.level.Starts())
	switch {
	case !e.panel.Resting && e.panel.Focus.Field == e.hint && e.hint.Text != "": // its field shows only the end
		return e.hint.Text, st.Art.Text
	case len(e.flaws) > 0:
		flaw := e.flaws[0]
		return fmt.Sprintf("%d,%d: %s", flaw.Row+1, flaw.Col+1, st.Explain(flaw.Cause)), st.Art.Bad
	case heads > 1 && e.level.Game.Includes(rules.ForSnake):
		// Translators: %s is the editor's tool in hand, and %d is from 2 to 16 players.
		return st.F("%s. No faults: ready to play, and an arena for %d in Party.", toolNames(st)[e.tool], min(heads, party.PitSeats)), st.Art.Good
	}
	// Translators: %s is the editor's tool in hand.
	return st.F("%s. No faults: ready to play.", toolNames(st)[e.tool]), st.Art.Good
}

func (e *Editor) drawStatus() {
	text, color := e.status()
	area, pen := gfx.R(12, 479, 940, 28), e.st.Growing(gfx.Ink(gfx.Small, color), 28)
	area.Y += (area.H - pen.Height(area, text)) / 2
	e.st.Paragraph(area, pen, text)
}

func (e *Editor) drawPanel() {
	st := e.st
	title := st.T("Level editor")
	if e.unsaved() {
		title += "*"
	}
	st.Text(826, 17, st.Heading(gfx.Normal).Centred().Fitting(252), title)
	st.Fill(gfx.R(704, 96, 244, 2), st.Art.Edge)
	st.Hint(gfx.R(708, 246, 236, 118), gfx.Ink(gfx.Small, st.Art.Dim), e.panel.Focus.About)
	e.panel.Draw()
}

func (e *Editor) drawPrompts() {
	st := e.st
	exit := ui.Says(input.Back, st.T("Exit"))
	switch {
	case !e.panel.Resting:
		st.Prompts(ui.Says(input.Confirm, st.T("Select")), ui.Says(input.Back, st.C("go back to the level's map", "Map")))
	case st.Input.Last == input.Pad:
		st.Prompts(ui.Says(input.Confirm, st.T("Paint")), ui.Says(input.Pause, st.C("go to the editor's options", "Panel")), exit)
	default:
		// Translators: one line, of at most 100 letters. The keys' names stay as they are.
		keys := st.T("Space paints, Shift drags, Del erases, Tab: panel, T: test, Ctrl+Z/S")
		st.Text(12, 515, st.Growing(gfx.Ink(gfx.Small, st.Art.Dim), 18).Within(816), keys)
		st.PromptsWithin(gfx.Width-15, 510, 110, exit)
	}
}

func (e *Editor) drawTool(t tool, item *ui.Item, focused bool) {
	st, look := e.st, e.look
	world := st.Art.World(e.level.World, look.Home)
	fill, edge := st.Art.Back, st.Art.Edge
	if t == e.tool {
		fill, edge = st.Art.Raised, st.Art.Accent
	}
	if focused {
		edge = gfx.White
	}
	st.Box(item.Rect, fill, edge)
	icon := item.Centred(2*art.Tile, 2*art.Tile)
	head := art.Piece{Ahead: rules.East, Behind: rules.West, Nose: art.Tile, Tail: art.Tile}.Variant()
	tile := t.tiles()[0]
	switch t {
	case wallTool:
		st.Sprite(world.Wall, 0, icon)
	case floorTool:
		st.Outline(icon.Inset(4), 1, st.Art.Dim)
	case startTool:
		st.Sprite(look.Skin(world).Sheet, head, icon)
	case partyStartTool:
		st.Text(item.Right()-16, item.Y+3, gfx.Ink(gfx.Normal, st.Art.Accent).Shadowed(), "+")
		st.Sprite(look.Skin(world).Sheet, head, gfx.R(item.X+4, item.Bottom()-28, 25, 25))
	case portalTool:
		st.Sprite(st.Art.Portal, 1, icon)
	case gateTool, spotTool:
		st.Sprite(st.Art.Fitting, uint32(tile), icon)
	case lairTool:
		look.DrawTile(st, e.level, tile, gfx.R(icon.X, icon.Y, art.Tile, art.Tile))
	default:
		look.DrawTile(st, e.level, tile, icon)
	}
	if t < numberedTools {
		st.Number(item.X+3, item.Y+3, gfx.Ink(gfx.Tiny, st.Art.Text).Shadowed(), int(t)+1)
	}
}
