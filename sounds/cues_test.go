package sounds

import (
	"fmt"
	"slices"
	"testing"
)

func TestCuesAreShortCleanAndEachTheirOwn(t *testing.T) {
	heard := map[string]bool{}
	for c := range cueCount {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			samples := checkSound(t, c.score(), c.WAV, 0.05, 0.5)
			checkRange(t, "last sample", samples[len(samples)-1], 0, 0)
			checkRange(t, "seconds", float64(len(samples))/SampleRate, 0.03, 0.81)
		})
		heard[string(c.WAV())] = true
	}
	if len(heard) != int(cueCount) || cueCount.WAV() != nil {
		t.Errorf("%d cues make %d sounds, or an unknown one makes any", cueCount, len(heard))
	}
}

func TestBitesRiseWithTheChainAndThenCircle(t *testing.T) {
	before := 0
	for chain := 1; chain <= 8; chain++ {
		samples, cycles := decode(BiteOf(chain).WAV()), 0
		for i := 1; i < len(samples); i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				cycles++
			}
		}
		if cycles <= before {
			t.Errorf("bite %d has %d cycles, after %d", chain, cycles, before)
		}
		before = cycles
	}
	for chain := 9; chain < 600; chain++ {
		if bite := BiteOf(chain); bite < 9 || bite > 12 || bite == BiteOf(chain-1) {
			t.Fatalf("a chain of %d has bite %d", chain, bite)
		}
	}
}

func TestEachEnergyAddsToTheBandWithoutClipping(t *testing.T) {
	for tune := Title; tune <= Parlour; tune++ {
		var before []int16
		for energy := Duet; energy <= Soaring; energy++ {
			stream, samples := tune.Stream(), make([]int16, 8*SampleRate)
			stream.SetEnergy(energy)
			if stream.Fill(samples); slices.Equal(samples, before) {
				t.Errorf("tune %d gains nothing at energy %d", tune, energy)
			}
			checkRange(t, "peak", float64(slices.Max(samples))/fullScale, 0.1, 0.75)
			before = samples
		}
	}
}
