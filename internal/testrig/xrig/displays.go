//go:build linux

package xrig

import (
	"errors"
	"os"
	"path/filepath"
)

// Xorg is the server itself. Debian's wrapper for it admits only a user at a console.
const xorg = "/usr/lib/xorg/Xorg"

// It touches no real card, keyboard or mouse.
const xorgConfig = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Virtual 2048 768
  EndSubSection
EndSection
`

// The size of each of NewTwoDisplays' displays.
const (
	DisplayWidth  = 1024
	DisplayHeight = 768
)

// CheckTwoDisplays reports what NewTwoDisplays needs and cannot find.
func CheckTwoDisplays() error {
	_, server := os.Stat(xorg)
	_, driver := os.Stat("/usr/lib/xorg/modules/drivers/dummy_drv.so")
	return errors.Join(server, driver)
}

// NewTwoDisplays starts a desktop with two displays side by side. Xvfb has only
// one, so this is Xorg's dummy card, whose picture cannot be read: Screen is nil.
func NewTwoDisplays() (*Desktop, error) {
	return withManager(newDesktop(func(d *Desktop) error {
		if err := os.WriteFile(filepath.Join(d.home.Dir, "xorg.conf"), []byte(xorgConfig), 0o644); err != nil {
			return err
		}
		if err := d.startServer(xorg, "-config", filepath.Join(d.home.Dir, "xorg.conf"), "-configdir", d.home.Dir,
			"-logfile", filepath.Join(d.home.Dir, "xorg.log"), "-novtswitch", "-sharevts"); err != nil {
			return err
		}
		if _, err := d.run("xrandr", "--addmode", "DUMMY1", "1024x768"); err != nil {
			return err
		}
		if _, err := d.run("xrandr", "--output", "DUMMY0", "--mode", "1024x768", "--primary",
			"--output", "DUMMY1", "--mode", "1024x768", "--right-of", "DUMMY0"); err != nil {
			return err
		}
		// The second output counts as connected only once someone has probed for it.
		_, err := d.run("xrandr", "--query")
		return err
	}))
}
