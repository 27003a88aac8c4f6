//go:build linux

package xrig

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"syscall"
)

// Color is 0xRRGGBB.
type Color uint32

func (c Color) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// Screen is the server's own picture, mapped into memory. It is live, so a
// reader may catch half a frame: look until the picture is as expected.
type Screen struct {
	Bounds image.Rectangle

	file   []byte
	pixels []byte
	stride int
}

// xwdHeader opens the file that Xvfb keeps its picture in. A name, a colour
// table and the pixels follow.
type xwdHeader struct {
	Size                       uint32 // including the name
	_                          [3]uint32
	Width, Height              uint32
	_                          uint32
	BigEndianPixels            uint32
	_                          [3]uint32
	BitsPerPixel, BytesPerLine uint32
	_                          [6]uint32
	Colors                     uint32
}

const xwdColorSize = 12

func mapScreen(path string) (*Screen, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var header xwdHeader
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if header.BitsPerPixel != 32 || header.BigEndianPixels != 0 {
		return nil, fmt.Errorf("%s: the pixels are not 32-bit little-endian", path)
	}
	start, stride := int(header.Size+header.Colors*xwdColorSize), int(header.BytesPerLine)
	data, err := syscall.Mmap(int(file.Fd()), 0, start+stride*int(header.Height), syscall.PROT_READ, syscall.MAP_SHARED)
	if err != nil {
		return nil, fmt.Errorf("mapping %s: %w", path, err)
	}
	return &Screen{image.Rect(0, 0, int(header.Width), int(header.Height)), data, data[start:], stride}, nil
}

func (s *Screen) unmap() { _ = syscall.Munmap(s.file) }

// At is a pixel's colour. Off the screen, everything is black.
func (s *Screen) At(p image.Point) Color {
	if !p.In(s.Bounds) {
		return 0
	}
	return Color(binary.LittleEndian.Uint32(s.pixels[p.Y*s.stride+4*p.X:]) & 0xffffff)
}

// Count tells how many pixels of an area have each colour.
func (s *Screen) Count(area image.Rectangle) map[Color]int {
	counts := map[Color]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			counts[s.At(image.Pt(x, y))]++
		}
	}
	return counts
}

// Capture copies an area of the screen.
func (s *Screen) Capture(area image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := s.At(image.Pt(x, y))
			picture.SetRGBA(x, y, color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff})
		}
	}
	return picture
}

// SavePNG writes a picture, and makes its folder if need be.
func SavePNG(path string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return errors.Join(encoder.Encode(file, picture), file.Close())
}
