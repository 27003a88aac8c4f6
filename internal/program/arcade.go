package program

import (
	"snakepit/rules"
	"snakepit/rules/arcade"
)

type arcadeThings struct {
	Lives      int        `json:"lives"`
	Chain      int        `json:"chain"`
	ChainBeats int        `json:"chain_beats"`
	TimeLeft   int        `json:"ms_left,omitempty"`
	Mice       []place    `json:"mice"`
	Beetles    []place    `json:"beetles"`
	Boss       *bossState `json:"boss,omitempty"`
}

type bossState struct {
	Cells    []place `json:"cells"`
	Health   int     `json:"health"`
	Armoured bool    `json:"armoured"`
	Danger   []place `json:"danger"` // where it is about to strike, or is striking
}

func arcadeState(game *arcade.Game) *gridState {
	level, own := game.Level(), bodyOf(game.Body(), game.Heading())
	own.Growing = game.Owed()
	things := &arcadeThings{Lives: game.Lives(), Chain: game.Chain().Length, ChainBeats: game.Chain().Left, Mice: []place{}, Beetles: []place{}}
	if game.Options().Mode == arcade.Daily {
		things.TimeLeft = game.TimeLeft()
	}
	s := &gridState{Food: placesOf(game.Food().All()), Snakes: []snakeBody{own}, arcadeThings: things}
	s.Map = drawMap(level.Rows, level.Cols, func(c rules.Cell) rules.Tile { return arcadeTile(game, c) })
	for _, creature := range game.Creatures() {
		switch {
		case creature.Gone:
		case creature.Kind == arcade.Mouse:
			things.Mice = append(things.Mice, placeOf(creature.At(0).Cell))
		case creature.Kind == arcade.Beetle:
			things.Beetles = append(things.Beetles, placeOf(creature.At(0).Cell))
		default:
			s.Snakes = append(s.Snakes, bodyOf(&creature, creature.At(0).Ahead))
		}
	}
	if p := game.Pickup(); p.Left > 0 {
		kind := map[rules.Bonus]string{arcade.Golden: "golden", rules.Shrink: "shrink", rules.DoublePoints: "double", rules.ExtraLife: "life"}[p.Bonus]
		s.Pickup = &pickupState{kind, placeOf(p.Cell), p.Left}
	}
	if boss := game.Boss(); boss != nil && boss.Alive() {
		things.Boss = bossStateOf(boss, level)
	}
	return s
}

// arcadeTile keeps the gates, the keys that are still there, and the doors that are still shut.
func arcadeTile(game *arcade.Game, c rules.Cell) rules.Tile {
	tile := game.Level().At(c)
	_, isGate := tile.Gate()
	isShut := (tile == rules.BrassDoor || tile == rules.SilverDoor) && game.Keys()&arcade.KeyFor(tile) == 0
	if isGate || isShut || game.LooseKeys().Has(c) {
		return tile
	}
	return ground(tile)
}

func bossStateOf(boss *arcade.BossState, level *rules.Level) *bossState {
	s := &bossState{Cells: []place{}, Health: boss.Health, Armoured: boss.Armoured, Danger: []place{}}
	body := arcade.Area{Corner: boss.Corner, Rows: arcade.BossSide, Cols: arcade.BossSide}
	for i := range level.Tiles {
		c := rules.Cell{Row: i / level.Cols, Col: i % level.Cols}
		if boss.IsDown() && body.Has(c) {
			s.Cells = append(s.Cells, placeOf(c))
		}
		if boss.Threatens(c) {
			s.Danger = append(s.Danger, placeOf(c))
		}
	}
	return s
}
