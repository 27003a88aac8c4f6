package replay

import (
	"reflect"
	"testing"
	"time"
)

func TestASeekAgreesWithSteppingThere(t *testing.T) {
	r, err := Load("testdata/v1-arcade.replay")
	if err != nil {
		t.Fatal(err)
	}
	seeker, _ := r.Cursor()
	for _, percent := range []time.Duration{50, 10, 10, 100, 0, 70} {
		to := r.Length() * percent / 100
		stepper, _ := r.Cursor()
		for !stepper.Ended() {
			if _, due := stepper.Next(); due > to || stepper.Step() != nil {
				break
			}
		}
		if err := seeker.Seek(to); err != nil || !reflect.DeepEqual(seeker.Match.Game, stepper.Match.Game) || seeker.Ended() != (percent == 100) {
			t.Errorf("at %d%% a seek gives %v, and steps %v (%v)", percent, seeker.Match.Standing(), stepper.Match.Standing(), err)
		}
	}
}
