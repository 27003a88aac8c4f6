//go:build linux

package xrig

import (
	"fmt"
	"net"
	"os"
	"time"
)

// Patience is how long the rig waits for anything. Only a failure takes that
// long, so it can be generous to a busy machine.
const Patience = 30 * time.Second

// Await calls check until it returns nil. If Patience runs out first, it
// returns check's last complaint.
func Await(check func() error) error {
	deadline := time.Now().Add(Patience)
	for {
		err := check()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			return fmt.Errorf("after %v: %w", Patience, err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// AwaitListener waits until a program takes TCP connections at an address.
func AwaitListener(address string) error {
	return Await(func() error {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			return err
		}
		return conn.Close()
	})
}

func awaitFile(path string) error {
	return Await(func() error {
		_, err := os.Stat(path)
		return err
	})
}
