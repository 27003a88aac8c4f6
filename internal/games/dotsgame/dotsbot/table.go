package dotsbot

// infinity is beyond any value.
const infinity = 1000

// entry is what is known of a position: bounds on its value, and the strand to try first.
type entry struct {
	key          uint64
	lower, upper int16
	best         int16
}

// table is a transposition table. Its length is a power of two, and a newer
// entry replaces an older one.
type table []entry

func (t table) slot(key uint64) *entry { return &t[key&uint64(len(t)-1)] }

func (t table) find(key uint64) entry {
	if known := t.slot(key); known.key == key {
		return *known
	}
	return entry{key: key, lower: -infinity, upper: infinity}
}

// key identifies a graph searched with so many detours. It ignores where
// independent chains lie on the board, so many positions share one entry.
func (g graph) key(detours int) uint64 {
	const odd = 0x9e3779b97f4a7c15
	key := uint64(detours+1) * odd
	for _, s := range g {
		key = (key ^ uint64(s)) * odd
		key ^= key >> 32
	}
	return key
}
