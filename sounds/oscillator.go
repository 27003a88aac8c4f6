package sounds

import "math"

// A waveform is one of the raw tones of an 8-bit sound chip.
type waveform uint8

const (
	triangle waveform = iota // soft, like a flute
	square                   // hollow, like a clarinet
	pulse                    // bright and reedy
	noise                    // a hiss at high pitches, a rumble at low ones
)

// noiseSeed is fixed so that every rendering is the same.
const noiseSeed = 0x9E3779B9

// An oscillator repeats a waveform at a pitch that may change as it goes.
type oscillator struct {
	wave   waveform
	phase  float64 // how far through a cycle, from 0 up to 1
	random uint32
}

// fill writes the next samples, each one step (a fraction of a cycle) apart.
func (o *oscillator) fill(block []float64, step float64) {
	phase := o.phase
	for i := range block {
		phase += step
		if phase >= 1 {
			phase--
		}
		switch o.wave {
		case triangle:
			block[i] = triangleAt(phase)
		case square:
			block[i] = pulseAt(phase, step, 0.5)
		case pulse:
			block[i] = pulseAt(phase, step, 0.25)
		case noise:
			block[i] = o.noiseAt(phase, step)
		}
	}
	o.phase = phase
}

// noiseAt picks a new size each cycle, by xorshift. It spends half the cycle
// above zero and half below, so even a short burst has no DC offset.
func (o *oscillator) noiseAt(phase, step float64) float64 {
	if phase < step {
		o.random ^= o.random << 13
		o.random ^= o.random >> 17
		o.random ^= o.random << 5
	}
	level := float64(int32(o.random)) * (1.0 / math.MaxInt32)
	if phase < 0.5 {
		return level
	}
	return -level
}

func triangleAt(phase float64) float64 {
	return 4*math.Abs(phase-0.5) - 1
}

// pulseAt is high for the fraction duty of each cycle. Its two levels are
// chosen to average zero.
func pulseAt(phase, step, duty float64) float64 {
	level, sinceFall := -2*duty, phase-duty
	if phase < duty {
		level += 2
		sinceFall++
	}
	return level + roundEdge(phase, step) - roundEdge(sinceFall, step)
}

// roundEdge softens the samples either side of a jump at phase 0 (the
// PolyBLEP method). A sheer jump has harmonics too high for the sample rate,
// and they would fold back as out-of-tune whistles.
func roundEdge(phase, step float64) float64 {
	switch {
	case phase < step:
		nearness := 1 - phase/step
		return -nearness * nearness
	case phase > 1-step:
		nearness := 1 - (1-phase)/step
		return nearness * nearness
	default:
		return 0
	}
}
