//go:build !windows

package settings

// MachineFile is where the admin's settings are. No variable moves it, or a user could lift the locks.
func MachineFile() string { return "/etc/snakepit/config.toml" }
