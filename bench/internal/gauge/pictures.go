//go:build linux

package gauge

import "time"

// Draws that are this far apart belong to different pictures. Those of one picture come much closer together.
const drawsApart = 4 * time.Millisecond

// pictureGaps groups draws into pictures, and returns the time from the start of each to the next.
func pictureGaps(draws []time.Duration) (gaps []time.Duration) {
	for i, start := 1, 0; i < len(draws); i++ {
		if draws[i]-draws[i-1] >= drawsApart {
			gaps, start = append(gaps, draws[i]-draws[start]), i
		}
	}
	return gaps
}

// PictureRate is how many pictures were shown in each second of a period, and
// the 99th percentile of how far a gap between two was from the usual one.
func PictureRate(draws []time.Duration, period time.Duration) (perSecond float64, unevenness time.Duration) {
	gaps := pictureGaps(draws)
	if len(gaps) == 0 {
		return 0, period
	}
	usual := Percentile(gaps, 50)
	for i, gap := range gaps {
		gaps[i] = (gap - usual).Abs()
	}
	return float64(len(gaps)) / period.Seconds(), Percentile(gaps, 99)
}
