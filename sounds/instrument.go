package sounds

import "math"

// Every note fades in and out, because a sudden start or stop is a click.
const (
	attackSamples  = SampleRate * 3 / 1000
	releaseSamples = SampleRate * 15 / 1000
)

const (
	vibratoHertz = 5.5
	echoVolume   = 0.3 // relative to the note itself
	blockSize    = 64  // samples, about 3 ms
	inaudible    = 1.0 / 4096
)

// An instrument says how notes sound. Only wave and volume are required.
type instrument struct {
	wave     waveform
	volume   float64 // as a fraction of full scale
	halfLife float64 // seconds in which a note loses half its volume
	slide    float64 // semitones the pitch moves over the length of a note
	vibrato  float64 // how far the pitch wavers, as a fraction of it
	echo     float64 // seconds until a note is heard again, more quietly
}

// A tone is a pitch on an instrument.
type tone struct {
	instrument instrument
	hertz      float64
}

// A note is a tone with a place in time, measured in samples.
type note struct {
	tone
	start, end int
	member     member
}

// play mixes the note and its echo into the track. It works a block at a
// time: pitch changes too slowly to need working out for every sample, and
// short, simple loops run faster than one that does everything.
func (n note) play(out track) {
	in := n.instrument
	length := n.end - n.start
	volume, decay := in.volume, in.decayPerSample()
	echoDelay := samplesIn(in.echo)
	osc := oscillator{wave: in.wave, random: noiseSeed}
	var buffer [blockSize]float64

	for done := 0; done < length && volume > inaudible; done += blockSize {
		block := buffer[:min(blockSize, length-done)]
		osc.fill(block, n.hertzAt(done)/SampleRate)
		for i := range block {
			block[i] *= volume * fade(done+i, length)
			volume *= decay
		}
		out.mix(n.start+done, block, 1)
		if echoDelay > 0 {
			out.mix(n.start+done+echoDelay, block, echoVolume)
		}
	}
}

// hertzAt is the pitch at sample i of the note, after slide and vibrato.
func (n note) hertzAt(i int) float64 {
	hertz := n.hertz
	if slide := n.instrument.slide; slide != 0 {
		progress := float64(i) / float64(n.end-n.start)
		hertz *= math.Exp2(slide * progress / semitonesPerOctave)
	}
	cycles := float64(i) * (vibratoHertz / SampleRate)
	return hertz * (1 + n.instrument.vibrato*triangleAt(cycles-math.Floor(cycles)))
}

func (in instrument) decayPerSample() float64 {
	if in.halfLife == 0 {
		return 1
	}
	return math.Exp2(-1 / (in.halfLife * SampleRate))
}

// fade is the gain at sample i of a note: 0 at both ends and 1 in the middle.
func fade(i, length int) float64 {
	gain := 1.0
	if i < attackSamples {
		gain = float64(i) / attackSamples
	}
	if left := length - 1 - i; left < releaseSamples {
		gain *= float64(left) / releaseSamples
	}
	return gain
}
