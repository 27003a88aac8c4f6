package art

import "testing"

func TestStoredOutfitsKeepTheirLooks(t *testing.T) {
	for stored := range Outfit(32) {
		if stored.Color() != int(stored)/4 || stored.Pattern() != int(stored)%4 {
			t.Errorf("outfit %d has colour %d and pattern %d", stored, stored.Color(), stored.Pattern())
		}
	}
}

func TestACrowdSharesNoPatternAndALargeOneNoOutfit(t *testing.T) {
	patterns, outfits := map[int]bool{}, map[Outfit]bool{}
	for n := range 128 {
		outfits[NthOutfit(n)] = true
		if n < 16 {
			patterns[NthOutfit(n).Pattern()] = true
		}
	}
	if len(patterns) != 16 || len(outfits) != 128 {
		t.Errorf("16 wear %d patterns, and 128 wear %d outfits", len(patterns), len(outfits))
	}
}
