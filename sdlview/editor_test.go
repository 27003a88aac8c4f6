package sdlview

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/games/arcadegame"
	"snakepit/internal/games/spampedegame"
	"snakepit/internal/store"
	"snakepit/rules"
	"snakepit/sdlview/internal/art"
	"snakepit/sdlview/internal/gfx"
	"snakepit/sdlview/internal/input"
)

// editorCell is where a cell of a new level is on the editor's screen.
func editorCell(row, col int) gfx.Point {
	return art.GridFilling(gfx.R(10, 50, 680, 425), 17, 32).Rect(rules.Cell{Row: row, Col: col}).Centre()
}

func (r *rig) ownLevels() []store.OwnLevel {
	r.t.Helper()
	own, err := r.options.Home.OwnLevels()
	if err != nil {
		r.t.Fatal(err)
	}
	return own
}

func TestALevelDrawnSavedAndReopenedIsTheSameAndPlays(t *testing.T) {
	r := start(t)
	r.click("Snake Pit", "My levels", "New level")
	r.mouse(sdl.MOUSEBUTTONDOWN, sdl.BUTTON_LEFT, editorCell(5, 5))
	r.move(editorCell(5, 20))
	r.mouse(sdl.MOUSEBUTTONUP, sdl.BUTTON_LEFT, editorCell(5, 20))
	r.mouse(sdl.MOUSEBUTTONDOWN, sdl.BUTTON_RIGHT, editorCell(5, 10))
	r.mouse(sdl.MOUSEBUTTONUP, sdl.BUTTON_RIGHT, editorCell(5, 10))
	r.click("5") // the portal
	r.clickAt(editorCell(8, 8))
	r.expect("9,9: unpaired portal")
	r.look("editor-fault")
	r.key(sdl.SCANCODE_T)
	r.expect("Mend the fault")
	r.clickAt(editorCell(14, 26))
	r.expect("No faults")

	// With the keyboard: food beside the portal, and a wall that is undone.
	r.key(sdl.SCANCODE_4, sdl.SCANCODE_LEFT, sdl.SCANCODE_SPACE, sdl.SCANCODE_1, sdl.SCANCODE_UP)
	r.chord(sdl.KMOD_LSHIFT, sdl.SCANCODE_UP)
	r.chord(sdl.KMOD_LSHIFT, sdl.SCANCODE_UP)
	r.chord(sdl.KMOD_LCTRL, sdl.SCANCODE_Z)
	r.click("My level")
	r.write("Café #1")
	r.click("Words 1/5", "32", "Test")
	tested := r.match().Setup.Options.(arcadegame.Campaign).Levels[0]
	r.keyboard()(pause, up, confirm)
	r.look("editor")

	r.click("Exit")
	r.look("editor-unsaved")
	r.click("Save")
	r.settle()
	r.settle()
	r.look("my-levels")
	r.choose(r.keyboard(), "Café #1", "Play")
	played := r.match().Setup.Options.(arcadegame.Campaign).Levels[0]
	if played.Hash() != tested.Hash() || played.Name != "Café #1" || played.Cols != 33 {
		t.Errorf("drew %+v, and got back %+v", tested, played)
	}
	for cell, want := range map[rules.Cell]rules.Tile{
		{Row: 5, Col: 12}: rules.Wall, {Row: 5, Col: 10}: rules.Floor, {Row: 8, Col: 8}: '1', {Row: 14, Col: 25}: rules.Food,
		{Row: 12, Col: 25}: rules.Floor, {Row: 3, Col: 31}: rules.Floor, {Row: 3, Col: 32}: rules.Wall,
	} {
		if got := played.At(cell); got != want {
			t.Errorf("%v is %c, not %c", cell, got, want)
		}
	}
	r.loseEveryLife(r.keyboard(), up)
}

func TestDraggingWithShiftLeavesGatesFacingOneWay(t *testing.T) {
	r := start(t)
	r.click("Snake Pit", "My levels", "New level")
	r.key(sdl.SCANCODE_6) // the gate
	for range 3 {
		r.chord(sdl.KMOD_LSHIFT, sdl.SCANCODE_UP)
	}
	r.close()
	if gates := r.ownLevels()[0].Level.Cells(rules.GateTile(rules.East)); len(gates) != 4 {
		t.Errorf("of four gates, only %v face east", gates)
	}
}

func TestLeavingTheEditorNeverLosesWork(t *testing.T) {
	r := start(t)
	r.click("Spampede", "My levels", "New level", "5")
	r.clickAt(editorCell(3, 3))
	push(sdl.QuitEvent{Type: sdl.QUIT})
	r.turn()
	r.expect("not saved")
	r.click("Stay")
	r.close() // as a signal does, with no time to ask
	if own := r.ownLevels(); len(own) != 1 || own[0].Fault == nil || own[0].Level.At(rules.Cell{Row: 3, Col: 3}) != '1' {
		t.Errorf("the folder holds %+v", own)
	}
}

func TestADroppedFileIsPlayedOrExplained(t *testing.T) {
	r := start(t)
	path := filepath.Join(t.TempDir(), "maze.txt")
	drop := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		// Only SDL can make a drop event, since SDL's allocator must own its text.
		onMain(func() { r.loop.handle(&sdl.DropEvent{Type: sdl.DROPFILE, File: path}) })
		r.settle()
	}
	drop("###\n#?#\n###")
	r.expect("unknown character")
	drop("3 7\n*******\n PS  D\n*******")
	r.click("Spampede")
	r.key(sdl.SCANCODE_RIGHT)
	r.await("Level clear!")
	if m := r.match(); m.Setup.Kind().Game != spampedegame.ID || m.Setup.Table().Levels == (rules.LevelHash{}) {
		t.Errorf("played for the table %v", m.Setup.Table())
	}
}

func TestEachToolPaintsItsTilesInTurn(t *testing.T) {
	tools := []struct {
		label string
		tiles []rules.Tile
	}{
		{"Gate", []rules.Tile{rules.GateTile(rules.East), rules.GateTile(rules.South), rules.GateTile(rules.West), rules.GateTile(rules.North)}},
		{"Key", []rules.Tile{rules.BrassKey, rules.SilverKey}},
		{"Door", []rules.Tile{rules.BrassDoor, rules.SilverDoor}},
		{"Bonus spot", []rules.Tile{rules.BonusSpot}},
		{"Mouse", []rules.Tile{rules.Mouse}},
		{"Beetle", []rules.Tile{rules.RowBeetle, rules.ColBeetle}},
		{"Hunter", []rules.Tile{rules.Hunter}},
		{"Boss's lair", []rules.Tile{rules.Lair}},
		{"Boss's food", []rules.Tile{rules.GuardedFood}},
	}
	withEachDevice(t, func(t *testing.T, r *rig, press hands) {
		r.choose(press, "Snake Pit", "My levels", "New level")
		press(up, up, up)
		press(slices.Repeat([]input.Action{left}, 15)...)
		var want []rules.Tile
		for _, tool := range tools {
			press(pause)
			r.choose(press, tool.label)
			for i, tile := range tool.tiles {
				press(right, right)
				for range i + 1 {
					press(confirm)
				}
				want = append(want, tile)
			}
		}
		r.look("editor-tools")
		r.close() // which saves it
		level := r.ownLevels()[0].Level
		got := slices.DeleteFunc(slices.Clone(level.Tiles), func(tile rules.Tile) bool { return !slices.Contains(want, tile) })
		if !slices.Equal(got, want) {
			t.Errorf("painted %c, not %c", got, want)
		}
	})
}
