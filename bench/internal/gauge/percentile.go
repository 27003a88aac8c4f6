//go:build linux

// Package gauge takes the readings that the benchmarks share.
package gauge

import (
	"slices"
	"time"
)

// Percentile is the least of the times that so many in a hundred do not exceed.
func Percentile(times []time.Duration, percent int) time.Duration {
	return slices.Sorted(slices.Values(times))[(len(times)*percent+99)/100-1]
}
