//go:build linux

package main

import (
	"reflect"
	"testing"
	"time"
)

func TestAComparisonNoticesWhatTheHostMissed(t *testing.T) {
	var c comparison
	c.add(&diary{Score: 30, Tries: [][]int64{{10, 20}}}, &diary{Score: 30, Tries: [][]int64{{15, 27}}})
	c.add(&diary{Score: 50, Tries: [][]int64{{10, 20}, {90}}}, &diary{Score: 40, Tries: [][]int64{{19}}})
	c.add(&diary{}, &diary{})
	c.add(nil, &diary{})
	want := comparison{agreed: 2, scored: 1, lags: []time.Duration{5, 7, 9}, missing: 2}
	if !reflect.DeepEqual(c, want) {
		t.Errorf("got %+v, want %+v", c, want)
	}
}
