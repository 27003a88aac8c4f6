package rules

// The tiles of the second edition. To the first, they are floor.
const (
	BrassKey    Tile = 'k' // opens every BrassDoor
	BrassDoor   Tile = 'K'
	SilverKey   Tile = 'q'
	SilverDoor  Tile = 'Q'
	BonusSpot   Tile = '$' // where a timed bonus appears
	Mouse       Tile = 'm'
	RowBeetle   Tile = '~' // patrols its row
	ColBeetle   Tile = '!' // patrols its column
	Hunter      Tile = 'r'
	Lair        Tile = 'G' // the top left of a place where the boss sits
	GuardedFood Tile = 'o' // food that the boss gives up as it is beaten
)

const gateTiles = "A}U{"

// GateTile is a gate that can be entered only by heading d.
func GateTile(d Dir) Tile { return Tile(gateTiles[d]) }

// Gate is the way that a gate lets things through, if the tile is one.
func (t Tile) Gate() (Dir, bool) {
	for d := range DirCount {
		if t == GateTile(d) {
			return d, true
		}
	}
	return 0, false
}

// IsCreature reports whether the tile is where a mouse, a beetle or a hunter starts.
func (t Tile) IsCreature() bool { return t == Mouse || t == RowBeetle || t == ColBeetle || t == Hunter }

// Boss is what lives in a level's lairs.
type Boss uint8

// The bosses.
const (
	Toad Boss = iota
	Sphinx
	Core
)

// Cells lists, in reading order, the cells that have a tile.
func (l *Level) Cells(tile Tile) []Cell { return l.Find(func(t Tile) bool { return t == tile }) }

// FoodCount is how much must be eaten to clear the level.
func (l *Level) FoodCount() int { return l.Food + len(l.Cells(Food)) + len(l.Cells(GuardedFood)) }
