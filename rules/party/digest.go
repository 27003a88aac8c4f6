package party

// digest is FNV-1a taken a word at a time, with a shift that carries high bits down again.
type digest uint64

func (d *digest) addWord(word uint64) {
	*d = (*d ^ digest(word)) * 0x100000001b3
	*d ^= *d >> 29
}

func (d *digest) add(numbers ...int) {
	for _, n := range numbers {
		d.addWord(uint64(n))
	}
}

func (d *digest) addFlags(flags ...bool) {
	for _, set := range flags {
		if set {
			d.addWord(1)
		} else {
			d.addWord(0)
		}
	}
}

// Digest is a cheap hash of the whole state, the same on every machine. It finds accidents, not forgeries.
func (g *Game) Digest() uint64 {
	d := digest(0xcbf29ce484222325)
	random := g.random // a copy, whose next numbers stand for its state
	d.add(random.Intn(1<<31-1), random.Intn(1<<31-1))
	d.add(int(g.phase), g.round, g.rotation, g.winner, g.steps, g.time, g.beats, g.closed)
	d.add(int(g.pickup.Power), g.pickup.Cell.Row, g.pickup.Cell.Col, g.pickup.Left)
	d.add(g.wins[:]...)
	d.add(g.order...)
	for row := range g.arena.Rows {
		d.addWord(g.walls[row])
		d.addWord(g.closing[row])
		d.addWord(g.apples[row])
	}
	for _, s := range g.snakes {
		d.addFlags(s.Alive, s.Held, s.Dashing, s.Stepped, s.Shield, s.cameBack, s.retired)
		d.add(int(s.Heading), s.GhostLeft, s.ScissorsLeft, s.SafeLeft, s.BackIn, s.Kills, s.Eaten, s.Points, s.owed, s.Body.Len())
		for i := range s.Body.Len() {
			segment := s.Body.At(i)
			d.add(segment.Row, segment.Col, int(segment.Ahead), int(segment.Behind))
		}
	}
	return uint64(d)
}
