package pace

import (
	"slices"
	"testing"
	"time"
)

// animate shows pictures that each take a time, for ten seconds, and returns the gaps of the last second.
func animate(p *Pacer, cost time.Duration) (gaps []time.Duration) {
	now := p.Next()
	for end := now + 10*time.Second; now < end; {
		p.Shown(now, cost)
		next := max(p.Next(), now+cost)
		if next > end-time.Second && next <= end {
			gaps = append(gaps, next-now)
		}
		now = next
	}
	return gaps
}

func TestPicturesAreEvenAndAsManyAsTheMachineCanDraw(t *testing.T) {
	for _, c := range []struct {
		name    string
		refresh int
		cost    time.Duration
		want    int
	}{
		{"no GPU", 0, time.Millisecond, 60},
		{"a GPU at 144 Hz", 144, time.Second / 144, 144},
		{"a GPU too slow for 144 Hz", 144, 12 * time.Millisecond, 72},
		{"software OpenGL", 0, 9 * time.Millisecond, 30},
		{"a very slow machine", 0, 40 * time.Millisecond, 20},
	} {
		var p Pacer
		p.Set(c.refresh, false)
		gaps := animate(&p, c.cost)
		if len(gaps) < c.want-1 || len(gaps) > c.want+1 || slices.Max(gaps)-slices.Min(gaps) > time.Millisecond {
			t.Errorf("%s: %d pictures a second, %v to %v apart; want %d", c.name, len(gaps), slices.Min(gaps), slices.Max(gaps), c.want)
		}
	}
}

func TestTheRateComesBackWhenTheMachineDoes(t *testing.T) {
	var p Pacer
	animate(&p, 9*time.Millisecond)
	if gaps := animate(&p, time.Millisecond); len(gaps) < 59 {
		t.Errorf("%d pictures a second", len(gaps))
	}
}

func TestALavishPacerKeepsTheRateForAsLongAsItCan(t *testing.T) {
	for cost, want := range map[time.Duration]int{9 * time.Millisecond: 60, 20 * time.Millisecond: 30} {
		var p Pacer
		p.Set(0, true)
		if gaps := animate(&p, cost); len(gaps) < want-1 || len(gaps) > want+1 {
			t.Errorf("%d pictures a second at %v each, want %d", len(gaps), cost, want)
		}
	}
}

func TestAWindowThatWasCoveredHasItsFullRateAtOnce(t *testing.T) {
	for _, refresh := range []int{60, 144, 360} {
		for _, wait := range []time.Duration{49 * time.Millisecond, 10 * time.Second / time.Duration(refresh), time.Second} {
			var p Pacer
			p.Set(refresh, false)
			for range 6 {
				animate(&p, wait)
			}
			at := p.Next() + wait
			p.Shown(at, time.Millisecond)
			if gap := p.Next() - at; gap > time.Second/time.Duration(refresh) {
				t.Errorf("at %d Hz, after waits of %v, pictures are %v apart", refresh, wait, gap)
			}
		}
	}
}
