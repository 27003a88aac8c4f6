package arcadegame

import (
	"snakepit/internal/games/grid"
	"snakepit/rules"
	"snakepit/rules/arcade"
)

// state is the board as a program is told it.
type state struct {
	grid.State
	Lives      int          `json:"lives"`
	Chain      int          `json:"chain"`
	ChainBeats int          `json:"chain_beats"`
	TimeLeft   int          `json:"ms_left,omitempty"`
	Mice       []grid.Place `json:"mice"`
	Beetles    []grid.Place `json:"beetles"`
	Boss       *bossState   `json:"boss,omitempty"`
}

type bossState struct {
	Kind     string       `json:"kind"`
	Cells    []grid.Place `json:"cells"`
	Health   int          `json:"health"`
	Armoured bool         `json:"armoured"`
	Danger   []grid.Place `json:"danger"`              // where it is about to strike, or is striking
	StrikeIn *int         `json:"strike_in,omitempty"` // beats until Danger kills; nil while there is none
}

func (a adapter) State() any {
	game := a.game
	level, own := game.Level(), grid.SnakeOf(game.Body(), game.Heading())
	own.Growing = game.Owed()
	s := state{Lives: game.Lives(), Chain: game.Chain().Length, ChainBeats: game.Chain().Left, Mice: []grid.Place{}, Beetles: []grid.Place{}}
	if game.Options().Mode == arcade.Daily {
		s.TimeLeft = game.TimeLeft()
	}
	s.Food, s.Snakes = grid.PlacesOf(game.Food().All()), []grid.Snake{own}
	s.Map = grid.DrawMap(level.Rows, level.Cols, func(c rules.Cell) rules.Tile { return shownTile(game, c) })
	for _, creature := range game.Creatures() {
		switch {
		case creature.Gone:
		case creature.Kind == arcade.Mouse:
			s.Mice = append(s.Mice, grid.PlaceOf(creature.At(0).Cell))
		case creature.Kind == arcade.Beetle:
			s.Beetles = append(s.Beetles, grid.PlaceOf(creature.At(0).Cell))
		default:
			other := grid.SnakeOf(&creature, creature.At(0).Ahead)
			other.Growing = creature.Owed()
			s.Snakes = append(s.Snakes, other)
		}
	}
	if p := game.Pickup(); p.Left > 0 {
		kind := map[rules.Bonus]string{arcade.Golden: "golden", rules.Shrink: "shrink", rules.DoublePoints: "double", rules.ExtraLife: "life"}[p.Bonus]
		s.Pickup = &grid.Pickup{Kind: kind, At: grid.PlaceOf(p.Cell), Beats: p.Left}
	}
	if boss := game.Boss(); boss != nil && boss.Alive() {
		s.Boss = bossStateOf(boss, level)
	}
	return s
}

// shownTile keeps the gates, the keys that are still there, and the doors that are still shut.
func shownTile(game *arcade.Game, c rules.Cell) rules.Tile {
	tile := game.Level().At(c)
	_, isGate := tile.Gate()
	isShut := (tile == rules.BrassDoor || tile == rules.SilverDoor) && game.Keys()&arcade.KeyFor(tile) == 0
	if isGate || isShut || game.LooseKeys().Has(c) {
		return tile
	}
	return grid.Ground(tile)
}

func bossStateOf(boss *arcade.BossState, level *rules.Level) *bossState {
	s := &bossState{Cells: []grid.Place{}, Health: boss.Health, Armoured: boss.Armoured, Danger: []grid.Place{}}
	s.Kind = [...]string{rules.Toad: "toad", rules.Sphinx: "sphinx", rules.Core: "core"}[boss.Kind]
	body := arcade.Area{Corner: boss.Corner, Rows: arcade.BossSide, Cols: arcade.BossSide}
	for i := range level.Tiles {
		c := rules.Cell{Row: i / level.Cols, Col: i % level.Cols}
		if boss.IsDown() && body.Has(c) {
			s.Cells = append(s.Cells, grid.PlaceOf(c))
		}
		if boss.Threatens(c) {
			s.Danger = append(s.Danger, grid.PlaceOf(c))
		}
	}
	if len(s.Danger) > 0 {
		s.StrikeIn = new(int)
		if boss.Act == arcade.Warning {
			*s.StrikeIn = boss.Motion.Left
		}
	}
	return s
}
