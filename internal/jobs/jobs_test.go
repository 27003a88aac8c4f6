package jobs

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestAResultRunsOnlyWhenTheLoopAsks(t *testing.T) {
	woken := make(chan struct{}, 1)
	q, ran := New(func() { woken <- struct{}{} }), false
	q.Go(func() func() { return func() { ran = true } })
	if <-woken; ran || !q.Busy() {
		t.Fatalf("before Finish: ran %v, busy %v", ran, q.Busy())
	}
	if !q.Finish() || !ran || q.Busy() || q.Finish() {
		t.Errorf("after Finish: ran %v, busy %v", ran, q.Busy())
	}
}

func TestTheLoopIsWokenOnceForAllThatWaits(t *testing.T) {
	wakes := 0
	q := New(func() { wakes++ })
	q.Wake()
	q.Wake()
	q.Finish()
	q.Wake()
	q.Finish()
	q.StopWaking()
	q.Wake()
	if wakes != 2 || !q.Finish() {
		t.Errorf("woken %d times, want 2, with the last post kept", wakes)
	}
}

func TestDiskWorkAndItsResultsKeepTheirOrder(t *testing.T) {
	q := New(func() {})
	var want, worked, finished []int
	for i := range 100 {
		want = append(want, i)
		q.OnDisk(func() func() {
			worked = append(worked, i)
			return func() { finished = append(finished, i) }
		})
	}
	if q.Settle(); !slices.Equal(worked, want) || !slices.Equal(finished, want) {
		t.Errorf("worked %v\nfinished %v", worked, finished)
	}
}

func TestFlushWaitsForAWriteThatAResultStarts(t *testing.T) {
	q, written := New(func() {}), false
	q.OnDisk(func() func() {
		return func() { q.OnDisk(func() func() { written = true; return nil }) }
	})
	if !q.Flush(t.Context()) || !written {
		t.Error("the second write was left")
	}
}

func TestFlushGivesUpOnADiskThatHangs(t *testing.T) {
	q := New(func() {})
	q.OnDisk(func() func() { <-t.Context().Done(); return nil })
	ctx, cancel := context.WithCancel(t.Context())
	if cancel(); q.Flush(ctx) {
		t.Error("Flush says that the write finished")
	}
}

func TestAPanicMovesToTheLoopWithItsTrace(t *testing.T) {
	woken := make(chan struct{}, 1)
	q := New(func() { woken <- struct{}{} })
	q.Spawn(func() { panic("no apples") })
	<-woken
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "no apples") || !strings.Contains(cause, "jobs_test.go") {
			t.Errorf("the loop's panic is %q", cause)
		}
	}()
	q.Finish()
}
