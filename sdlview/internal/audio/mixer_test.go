package audio

import (
	"slices"
	"testing"

	"snakepit/sounds"
)

// hear is the next half second from a player's mixer.
func hear(p *Player) []int16 {
	samples := make([]int16, sounds.SampleRate/2)
	p.mixer.fill(samples)
	return samples
}

func isSilent(samples []int16) bool { return slices.Max(samples) == 0 }

func loudPlayer() *Player {
	p := NewPlayer()
	p.Set(Wish{Effects: 100})
	return p
}

func TestASoundWaitsForTheWishOfItsOwnTurnOnly(t *testing.T) {
	for _, muted := range []bool{false, true} {
		p := NewPlayer()
		if p.Play(sounds.Count); muted {
			p.Set(Wish{})
		}
		p.Set(Wish{Effects: 100})
		if p.mixer.attach(); isSilent(hear(p)) != muted {
			t.Errorf("muted is %v, and yet silent is %v", muted, !muted)
		}
	}
}

func TestCopiesThatWaitedAreNoLouderThanOne(t *testing.T) {
	one, many := loudPlayer(), loudPlayer()
	one.Play(sounds.Move)
	for range 20 {
		many.Play(sounds.Move)
	}
	one.mixer.attach()
	many.mixer.attach()
	if want := hear(one); isSilent(want) || !slices.Equal(hear(many), want) {
		t.Error("they do not sound the same")
	}
}

func TestADeviceThatIsClosingLeavesASoundForTheNext(t *testing.T) {
	p := loudPlayer()
	p.mixer.attach()
	p.mixer.fill(make([]int16, quietSamples))
	if p.mixer.holdDevice() {
		t.Fatal("the device is held through the silence")
	}
	p.Play(sounds.Move)
	if !isSilent(hear(p)) || !p.mixer.holdDevice() {
		t.Fatal("the closing device took the sound")
	}
	if p.mixer.attach(); isSilent(hear(p)) {
		t.Error("the next device did not get it")
	}
}

func TestASoundThatMuteCutOffDoesNotComeBack(t *testing.T) {
	p := loudPlayer()
	p.mixer.attach()
	p.Play(sounds.Victory)
	p.mixer.fill(make([]int16, bufferSamples))
	p.Play(sounds.Move)
	p.Set(Wish{})
	p.Set(Wish{Effects: 100})
	if p.mixer.attach(); !isSilent(hear(p)) {
		t.Error("it came back")
	}
}

func TestNoDeviceIsHeldForEffectsThatAreOff(t *testing.T) {
	p := NewPlayer()
	p.Set(Wish{Music: 100, Ready: true})
	if p.Play(sounds.Eat); p.mixer.holdDevice() {
		t.Error("it is held")
	}
}
