//go:build linux

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"
	"time"
)

const (
	frameTime = 50 * time.Millisecond
	mostBytes = 1_500_000
	unchanged = 0 // the transparent colour's place in a palette
)

// An animation is a GIF in which each frame holds only what has changed.
type animation struct{ gif.GIF }

// add appends a scene, which has a palette of its own.
func (a *animation) add(frames []*image.RGBA) {
	palette, index := paletteOf(frames)
	var shown []uint8
	for _, frame := range frames {
		if shown == nil {
			shown = make([]uint8, frame.Rect.Dx()*frame.Rect.Dy())
		}
		changes, area := image.NewPaletted(frame.Rect, palette), image.Rectangle{}
		for i := range shown {
			x, y := i%frame.Rect.Dx(), i/frame.Rect.Dx()
			if c := index[frame.RGBAAt(x, y)]; c != shown[i] {
				shown[i], changes.Pix[i] = c, c
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if !area.Empty() {
			changes.Pix, changes.Rect = changes.Pix[changes.PixOffset(area.Min.X, area.Min.Y):], area
			a.Image = append(a.Image, changes)
			a.Delay = append(a.Delay, 0)
			a.Disposal = append(a.Disposal, gif.DisposalNone)
		}
		a.Delay[len(a.Delay)-1] += int(frameTime / (10 * time.Millisecond)) // a GIF counts hundredths of a second
	}
}

// paletteOf keeps the commonest colours, which is nearly all of pixel art, and gives every colour its nearest.
func paletteOf(frames []*image.RGBA) (color.Palette, map[color.RGBA]uint8) {
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for p := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{R: p[0], G: p[1], B: p[2], A: p[3]}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	palette := color.Palette{unchanged: color.Transparent}
	for _, c := range colours[:min(len(colours), 255)] {
		palette = append(palette, c)
	}
	index := map[color.RGBA]uint8{}
	for _, c := range colours {
		index[c] = uint8(1 + palette[1:].Index(c))
	}
	return palette, index
}

func (a *animation) write(path string) error {
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &a.GIF); err != nil {
		return err
	}
	if file.Len() > mostBytes {
		return fmt.Errorf("the animation has %d bytes, and a README should load no more than %d", file.Len(), mostBytes)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
