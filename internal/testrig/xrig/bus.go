//go:build linux

package xrig

import (
	"fmt"
	"os"
	"path/filepath"
)

// busConfig lists no services, so the bus starts no process of its own.
const busConfig = `<busconfig>
  <type>session</type>
  <listen>unix:path=%s</listen>
  <policy context="default">
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
    <allow own="*"/>
  </policy>
</busconfig>`

func (h Home) bus() string { return filepath.Join(h.Dir, "bus") }

// StartBus gives the programs of this home a session bus. It needs dbus-daemon.
func (h Home) StartBus() (*Process, error) {
	config := filepath.Join(h.Dir, "bus.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, busConfig, h.bus()), 0o644); err != nil {
		return nil, err
	}
	daemon, err := Start(h.Command("dbus-daemon", "--nofork", "--config-file", config))
	if err != nil {
		return nil, err
	}
	if err := awaitFile(h.bus()); err != nil {
		_ = daemon.Stop() // its stderr says more than its status
		return nil, fmt.Errorf("starting dbus-daemon: %w\n%s", err, daemon.Stderr())
	}
	return daemon, nil
}
