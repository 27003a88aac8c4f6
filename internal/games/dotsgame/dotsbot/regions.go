package dotsbot

import "slices"

// regions splits a graph as nimstring sees it, smallest first. The short chains are left as a heap.
func (g graph) regions() (regions []graph, heap int) {
	// Union-find: the junctions of a region share a leader.
	var leader [ground]node // 0 for a junction that leads, and otherwise one more than its leader
	lead := func(n node) node {
		for leader[n] != 0 {
			n = leader[n] - 1
		}
		return n
	}
	for _, s := range g {
		if low, high := s.ends(); high < ground && s.coins() < longStrand && lead(low) != lead(high) {
			leader[lead(high)] = lead(low) + 1
		}
	}
	var leaders []node
	add := func(junction node, s strand) {
		i := slices.Index(leaders, lead(junction))
		if i < 0 {
			i = len(leaders)
			leaders = append(leaders, lead(junction))
			regions = append(regions, nil)
		}
		regions[i] = append(regions[i], s)
	}
	for _, s := range g {
		low, high := s.ends()
		switch {
		case s.coins() >= longStrand:
			for _, end := range [...]node{low, high} {
				if end < ground {
					add(end, newStrand(end, ground, longStrand))
				}
			}
		case s.isIndependent():
			heap ^= 1
		default:
			add(low, s)
		}
	}
	slices.SortStableFunc(regions, func(a, b graph) int { return len(a) - len(b) })
	return regions, heap
}

// shortTies counts the short strands that end at a junction, which are what makes a search long.
func (g graph) shortTies() (count int) {
	for _, s := range g {
		if s.coins() < longStrand && !s.isIndependent() {
			count++
		}
	}
	return count
}

// largestRegion is the most short strands in one region.
func (g graph) largestRegion() (most int) {
	regions, _ := g.regions()
	for _, part := range regions {
		most = max(most, part.shortTies())
	}
	return most
}
