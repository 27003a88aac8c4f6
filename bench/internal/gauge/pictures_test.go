//go:build linux

package gauge

import (
	"testing"
	"time"
)

func TestPictureRate(t *testing.T) {
	const ms, period = time.Millisecond, 2 * time.Second
	for name, c := range map[string]struct {
		gaps       []time.Duration // between draws, over and over
		perSecond  float64
		unevenness time.Duration
	}{
		"even":                  {[]time.Duration{20 * ms}, 50, 0},
		"three draws a picture": {[]time.Duration{0, ms, 19 * ms}, 50, 0},
		"uneven":                {[]time.Duration{14 * ms, 26 * ms}, 50, 12 * ms},
		"one in five is lost":   {[]time.Duration{20 * ms, 20 * ms, 20 * ms, 40 * ms}, 40, 20 * ms},
		"frozen":                {[]time.Duration{time.Minute}, 0, period},
	} {
		var draws []time.Duration
		for at, i := time.Duration(0), 0; at <= period; at, i = at+c.gaps[i%len(c.gaps)], i+1 {
			draws = append(draws, at)
		}
		if perSecond, unevenness := PictureRate(draws, period); perSecond != c.perSecond || unevenness != c.unevenness {
			t.Errorf("%s: %v a second, uneven by %v; want %v and %v", name, perSecond, unevenness, c.perSecond, c.unevenness)
		}
	}
}
