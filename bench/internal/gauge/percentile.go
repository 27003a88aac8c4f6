//go:build linux

// Package gauge takes the readings that the benchmarks share.
package gauge

import (
	"slices"
	"time"
)

// Percentile is the nearest-rank percentile of some times: 50 gives the median, and 100 the longest.
func Percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}
