package input

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"snakepit/internal/store/textfile"
)

// rawAxis is an axis of a joystick that has no mapping.
type rawAxis struct {
	rest   int
	pushed bool
}

// handleRaw reports what an unmapped joystick does, in the words of SDL's mappings.
func (d *Devices) handleRaw(event sdl.Event, now time.Duration) {
	switch e := event.(type) {
	case *sdl.JoyButtonEvent:
		if e.State == sdl.PRESSED {
			d.sendRaw(e.Which, fmt.Sprintf("b%d", e.Button), now)
		}
	case *sdl.JoyHatEvent:
		if bits.OnesCount8(e.Value) == 1 {
			d.sendRaw(e.Which, fmt.Sprintf("h%d.%d", e.Hat, e.Value), now)
		}
	case *sdl.JoyAxisEvent:
		index := d.find(e.Which)
		if index < 0 || int(e.Axis) >= len(d.pads[index].rawAxes) {
			return
		}
		axis, value := &d.pads[index].rawAxes[e.Axis], int(e.Value)
		moved := max(value-axis.rest, axis.rest-value)
		if moved < releaseTilt {
			axis.pushed = false
		} else if !axis.pushed && moved >= pressTilt && max(value, -value) >= pressTilt {
			axis.pushed = true
			sign := "+"
			if value < 0 {
				sign = "-"
			}
			d.sendRaw(e.Which, fmt.Sprintf("%sa%d", sign, e.Axis), now)
		}
	}
}

func (d *Devices) sendRaw(id sdl.JoystickID, control string, now time.Duration) {
	if index := d.find(id); index >= 0 && d.pads[index].controller == nil && d.focus.admitsPads(now) {
		d.PadUsedAt = now
		d.deliver(Event{Kind: Unmapped, Device: Device{Pad, index}, Action: Unbound, Text: control})
	}
}

// Mapping writes SDL's mapping for a joystick, from pairs such as "dpup:h0.1".
func (d *Devices) Mapping(device Device, controls []string) string {
	p := d.pads[device.Index]
	name := strings.ReplaceAll(textfile.Printable(p.joystick.Name()), ",", " ")
	// go-sdl2's JoystickGetGUIDString cuts a GUID short, so take its bytes. SDL
	// finds a mapping only if the checksum in them is moved to a field of its own.
	guid := *(*[16]byte)(unsafe.Pointer(&p.guid))
	if checksum := binary.LittleEndian.Uint16(guid[2:]); checksum != 0 {
		controls = append(slices.Clone(controls), fmt.Sprintf("crc:%04x", checksum))
		guid[2], guid[3] = 0, 0
	}
	return fmt.Sprintf("%x,%s,%s,", guid, name, strings.Join(controls, ","))
}

// AddMappings teaches SDL the lines of a gamecontrollerdb.txt, and returns the
// numbers of those that it could not read. SDL_GAMECONTROLLERCONFIG outranks them.
func (d *Devices) AddMappings(lines []string) (unread []int) {
	if !d.started || len(lines) == 0 {
		return nil
	}
	for i, line := range lines {
		line = strings.TrimSpace(line)
		_, platform, named := strings.Cut(line, "platform:")
		platform, _, _ = strings.Cut(platform, ",")
		if line == "" || line[0] == '#' || (named && !strings.EqualFold(platform, sdl.GetPlatform())) {
			continue
		}
		if sdl.GameControllerAddMapping(line) < 0 {
			unread = append(unread, i+1)
		}
	}
	d.rescan()
	return unread
}
