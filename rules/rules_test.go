package rules

import (
	"slices"
	"testing"
)

func draws(r Rand) []int { return []int{r.Intn(1 << 16), r.Intn(1 << 16), r.Intn(1 << 16)} }

// Every stored replay depends on these numbers.
func TestTheGeneratorsSequenceIsFixed(t *testing.T) {
	// The top 16 bits of SplitMix64's first outputs from state 0.
	if got, want := draws(Rand{}), []int{0xe220, 0x6e78, 0x06c4}; !slices.Equal(got, want) {
		t.Errorf("from state 0: got %x, want %x", got, want)
	}
	if got, want := draws(NewRand(1, LevelHash{2}, 3, 4)), []int{45489, 621, 13295}; !slices.Equal(got, want) {
		t.Errorf("seeded: got %v, want %v", got, want)
	}
}

func TestBodyMovesAndReversesAllRoundItsRing(t *testing.T) {
	want := []Cell{{0, 1}, {0, 0}}
	body := NewBody(NewRoom(2, 2), want[1], East)
	body.Advance(want[0], East)
	for step := range 40 {
		d := body.Head().Ahead
		if step%13 == 12 {
			body.Reverse()
			slices.Reverse(want)
		} else {
			to := want[0].Toward(d)
			body.Advance(to, d)
			if left := body.Retract(); left != want[1] {
				t.Fatalf("step %d: the tail left %v, want %v", step, left, want[1])
			}
			want = []Cell{to, want[0]}
		}
		head, tail := body.Head(), body.Tail()
		if head.Cell != want[0] || tail.Cell != want[1] || head.Toward(head.Ahead.Opposite()) != tail.Cell {
			t.Fatalf("step %d: head %v and tail %v, want %v facing away from %v", step, head, tail, want[0], want[1])
		}
	}
}

func TestCellSetGivesEachCellOnce(t *testing.T) {
	room := NewRoom(3, 4)
	set, taken := room.Reachable(Cell{}), map[Cell]bool{}
	set.Add(Cell{1, 1})
	var random Rand
	for range room.Size() {
		c, ok := set.Take(&random)
		if !ok || taken[c] || set.Has(c) {
			t.Fatalf("took %v (%v) after %v", c, ok, taken)
		}
		taken[c] = true
	}
	if c, ok := set.Take(&random); ok {
		t.Errorf("took %v from an empty set", c)
	}
}
