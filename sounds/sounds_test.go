package sounds

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"
)

// decode returns a WAV file's samples as fractions of full scale.
func decode(wav []byte) []float64 {
	samples := make([]float64, (len(wav)-headerSize)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(wav[headerSize+2*i:]))) / fullScale
	}
	return samples
}

func checkRange(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	if got < low || got > high || math.IsNaN(got) {
		t.Errorf("%s = %.4f, want %g to %g", what, got, low, high)
	}
}

func checkHeader(t *testing.T, wav []byte) {
	t.Helper()
	want := binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(wav)-8))
	want = append(want, "WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x22\x56\x00\x00\x44\xac\x00\x00\x02\x00\x10\x00data"...)
	want = binary.LittleEndian.AppendUint32(want, uint32(len(wav)-44))
	if !bytes.HasPrefix(wav, want) {
		t.Fatalf("header = %q, want %q", wav[:min(len(wav), 44)], want)
	}
}

// checkSound checks what effects and tunes have in common, and returns the samples.
func checkSound(t *testing.T, s score, render func() []byte, minPeak, maxPeak float64) []float64 {
	t.Helper()
	wav := render()
	checkHeader(t, wav)
	if !bytes.Equal(wav, render()) {
		t.Error("two renderings differ")
	}
	samples := decode(wav)
	for i, v := range s {
		if v.length != len(samples) {
			t.Errorf("voice %d lasts %d samples, want %d", i, v.length, len(samples))
		}
	}
	var peak, sum float64
	for _, sample := range samples {
		peak = max(peak, math.Abs(sample))
		sum += sample
	}
	checkRange(t, "peak", peak, minPeak, maxPeak)
	checkRange(t, "DC offset", sum/float64(len(samples)), -0.002, 0.002)
	return samples
}

func TestEffects(t *testing.T) {
	for e := range Effect(EffectCount) {
		t.Run(fmt.Sprint(e), func(t *testing.T) {
			samples := checkSound(t, e.score(), e.WAV, 0.1, 0.5)
			checkRange(t, "first sample", samples[0], 0, 0)
			checkRange(t, "last sample", samples[len(samples)-1], 0, 0)

			seconds := float64(len(samples)) / SampleRate
			if e == Clear || e == GameOver || e == Victory {
				checkRange(t, "seconds", seconds, 1, 3)
			} else {
				checkRange(t, "seconds", seconds, 0.03, 0.8)
			}
		})
	}
}

func TestTunes(t *testing.T) {
	for tune := Title; tune <= Parlour; tune++ {
		t.Run(fmt.Sprint(tune), func(t *testing.T) {
			samples := checkSound(t, tune.song().score(), tune.song().score().render, 0.4, 0.56)
			checkRange(t, "seconds", float64(len(samples))/SampleRate, 18, 30)
			checkRange(t, "step at the loop seam", samples[0]-samples[len(samples)-1], -0.03, 0.03)
		})
	}
}

// A tune rendered whole has its last echoes over its first bar, as a stream has from its second time round.
func TestAStreamLoopsItsTuneWithNoSeam(t *testing.T) {
	for tune := Title; tune <= Parlour; tune++ {
		whole := track(tune.song().score().render())
		want := make([]int16, whole.samples())
		whole.take(0, want)

		stream, got := tune.Stream(), make([]int16, len(want))
		for lap, size := range []int{len(got), 511, 4099} {
			for piece := range slices.Chunk(got, size) {
				stream.Fill(piece)
			}
			from := 0
			if lap == 0 {
				from = SampleRate
			}
			if !slices.Equal(got[from:], want[from:]) {
				t.Errorf("tune %d differs from its score on lap %d", tune, lap+1)
			}
		}
	}
}

func TestNothingToPlay(t *testing.T) {
	if Effect(EffectCount).WAV() != nil {
		t.Error("an unknown effect should render as nil")
	}
	for _, tune := range []Tune{Silence, Parlour + 1} {
		samples := []int16{1, 2, 3}
		if tune.Stream().Fill(samples); !slices.Equal(samples, []int16{0, 0, 0}) {
			t.Errorf("tune %d plays %v, want silence", tune, samples)
		}
	}
}

func BenchmarkASecondOfMusic(b *testing.B) {
	for tune := Title; tune <= Parlour; tune++ {
		b.Run(fmt.Sprint(tune), func(b *testing.B) {
			b.ReportAllocs()
			stream, second := tune.Stream(), make([]int16, SampleRate)
			for b.Loop() {
				stream.Fill(second)
			}
		})
	}
}

func BenchmarkAllEffects(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		for e := range Effect(EffectCount) {
			e.WAV()
		}
	}
}
